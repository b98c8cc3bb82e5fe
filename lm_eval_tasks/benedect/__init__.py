"""What lm-eval loads. This file runs at every interpreter start, so it imports nothing."""
