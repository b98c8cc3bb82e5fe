"""`benedect report`: the paper's analysis of any set of runs."""
