"""The reward for verl: `reward.custom_reward_function.path=pkg://benedect.adapters.verl`."""

from typing import Any

from benedect_data.exceptions import BenedectError
from benedect_scoring.rewards import score


def compute_score(
    data_source: str, solution_str: str, ground_truth: str, extra_info: Any = None, **kwargs: Any
) -> float:
    """For rows of `benedect export --layout verl`, whose `ground_truth` is the key."""
    if not data_source.startswith("benedect/"):
        raise BenedectError(
            f"A row's data_source is {data_source!r}, and this reward is only for benedect/TASK. "
            "To mix data, write a compute_score that calls this one for those rows."
        )
    return score(ground_truth, solution_str).reward
