"""Scoring models during and after training, through lm-eval."""
