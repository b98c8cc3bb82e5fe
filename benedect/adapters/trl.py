"""The reward in the form that TRL calls. It does not import TRL."""

from collections.abc import Sequence
from typing import Any

from benedect.adapters.rollouts import decoded, with_its_thinking
from benedect_data.exceptions import BenedectError
from benedect_scoring.rewards import score
from benedect_scoring.rewards.replies import text_of

_THINKING = ("reasoning_content", "thinking")


def reward(completions: Sequence[object], key: Sequence[str], **kwargs: Any) -> list[float]:
    """The reward of `score` for each completion.

    TRL's other keywords show whether a reply began inside its thinking, so a function that wraps
    this one must pass them on.
    """
    if isinstance(key, str) or isinstance(completions, str) or len(completions) != len(key):
        raise BenedectError(
            "reward takes a list of completions and a list with a key for each. For one reply, "
            "use score(key, reply)."
        )
    # TRL hands over no tokenizer, but this is a method of its trainer.
    trainer = getattr(kwargs.get("log_metric"), "__self__", None)
    prompts, ids = (_column(kwargs, name, len(key)) for name in ("prompts", "completion_ids"))
    return [
        score(own, _whole_reply(own, completion, prompt, tokens, trainer)).reward
        for own, completion, prompt, tokens in zip(key, completions, prompts, ids, strict=True)
    ]


def _column(kwargs: dict[str, Any], name: str, size: int) -> Sequence[Any]:
    if (column := kwargs.get(name)) is None:
        return [None] * size
    if len(column) != size:
        raise BenedectError(
            f"reward got {size} completions and {len(column)} {name}. To score only some of a "
            "batch, pass only their `key`, `prompts` and `completion_ids`."
        )
    return column


def _is_parsed(messages: list[Any]) -> bool:
    """Whether TRL took the thinking out, as it does for tools and by a `response_template`."""
    return len(messages) > 1 or any(own.get(name) for own in messages for name in _THINKING)


def _whole_reply(key: str, completion: object, prompt: Any, ids: Any, trainer: Any) -> str:
    reply, processor = text_of(completion), getattr(trainer, "processing_class", None)
    if processor is None or prompt is None:
        return with_its_thinking(key, prompt, reply) if isinstance(prompt, str) else reply
    if isinstance(completion, list) and _is_parsed(completion):
        return reply
    tokenizer = getattr(processor, "tokenizer", processor)
    if not isinstance(prompt, str):
        settings = trainer.chat_template_kwargs | {"add_generation_prompt": True, "tokenize": False}
        prompt = processor.apply_chat_template(prompt, **settings)
    return with_its_thinking(key, prompt, reply, decoded(tokenizer, ids or []))
