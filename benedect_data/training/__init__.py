"""Rows to train on, from content that no named edition uses, and their worked solutions."""
