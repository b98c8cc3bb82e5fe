"""From the logs of lm-eval and Inspect to numbers. Nothing here needs a model."""
