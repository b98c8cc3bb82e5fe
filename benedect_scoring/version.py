"""The version of the tasks, which lm-eval prints beside each score."""

# Raise it whenever the same answers, or the same model, would get another score.
TASK_VERSION = 3
