"""From lm-eval's logs to numbers. Nothing here needs a model."""
