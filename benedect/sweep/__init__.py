"""`benedect sweep`: scoring checkpoints on disk, and comparing training runs.

`plan` turns the runs that a user names into sweeps. A `Sweep` takes one run's checkpoints from a
source, and keeps one `CheckpointRecord` of scores for each in the `store`. `reuse` decides which
records still count, and `duplicates` which are left out of the curve. `summary` shows the rest.
"""
