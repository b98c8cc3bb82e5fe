"""Scoring a model that is in memory, through lm-eval."""

DEFAULT_TASKS = ("benedect_pairs",)
# Generated, so that no model has met it on the web.
DEFAULT_DATA = "provable"

CUT_OFF = (
    "most of the model's first answers were cut off in their thinking. Score it with lm_eval, "
    "where --gen_kwargs sets a larger budget, or use benedect_pairs."
)
