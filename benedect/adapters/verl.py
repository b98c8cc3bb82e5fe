"""The reward for verl: `reward.custom_reward_function.path=pkg://benedect.adapters.verl`."""

from typing import Any

from benedect.adapters.rollouts import with_its_thinking
from benedect_data.exceptions import BenedectError
from benedect_scoring import thinking
from benedect_scoring.rewards import score

# Where our reward manager puts the prompt and the reply, with their special tokens.
ROLLOUT = "benedect_rollout"
# verl's default manager adds this to `extra_info`.
_IN_A_RUN = "num_turns"


def compute_score(
    data_source: str,
    solution_str: str,
    ground_truth: str,
    extra_info: dict[str, Any] | None = None,
    opens_thinking: bool | None = None,
    **kwargs: Any,
) -> float:
    """For rows of `benedect export --layout verl`, whose `ground_truth` is the key.

    `opens_thinking` says whether the chat template does, where our reward manager is not used.
    """
    if not data_source.startswith("benedect/"):
        raise BenedectError(
            f"A row's data_source is {data_source!r}, and this reward is only for benedect/TASK. "
            "To mix data, write a compute_score that calls this one for those rows."
        )
    reply, extra_info = solution_str, extra_info or {}
    if rollout := extra_info.get(ROLLOUT):
        reply = with_its_thinking(ground_truth, rollout["prompt"], reply, rollout["reply"])
    elif opens_thinking:
        reply = thinking.opened(reply)
    elif opens_thinking is None and _IN_A_RUN in extra_info:
        raise BenedectError(
            "verl's own reward manager hides whether the chat template opens the thinking, so "
            "thinking that is cut off could pass for an answer. Add "
            "reward.reward_manager.source=importlib reward.reward_manager.name=RewardManager "
            "reward.reward_manager.module.path=pkg://benedect.adapters.verl_manager, or say it "
            "with +reward.custom_reward_function.reward_kwargs.opens_thinking=true or false."
        )
    return score(ground_truth, reply).reward
