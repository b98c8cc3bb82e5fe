"""People's labels: who gets which rows, asking them, and merging what they said."""
