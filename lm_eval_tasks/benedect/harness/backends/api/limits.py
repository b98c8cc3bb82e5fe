"""How large a budget a server takes, as its rejections tell."""

import re
from typing import NamedTuple

from lm_eval_tasks.benedect.harness.backends.api.connection import Payload

TOO_MANY_TOKENS = re.compile(
    r"context.(?:length|size|window|limit)|too (?:large|long)|max_model_len|maximum allowed"
    r"|max_(?:\w+_)?tokens\b.{0,80}(?:exceed|at most|less than|range|<=|> \d)"
    r"|range of max_|exceeds?\b.{0,80}tokens",
    re.IGNORECASE,
)
# No budget can exceed these, so nothing is lost by going down to them at once.
_CEILING = re.compile(
    r"(?:supports at most |max_model_len=|context length (?:is|of) |range of max_\w+ \D{0,20}\[1, )"
    r"(\d{3,9})\b|> (\d{3,9}), which is the maximum",
    re.IGNORECASE,
)
_OF_THE_CONTEXT = re.compile(
    r"context length is (?P<context>\d{3,9}) tokens.{0,100}?(?<!at least )"
    r"\b(?P<prompt>\d{1,9}) (?:in the messages|in your prompt|input tokens)"
    r"|context limit: (?P<prompt_>\d{1,9}) \+ \d+ > (?P<context_>\d{3,9})"
)
_PROMPT_ALONE = re.compile(
    r"prompt is too long|messages resulted in|without any output tokens|available context size"
)
# So that prompts of about one length share a limit, and need no rejection of their own.
_STEP = 128
# Unlike characters, these take about as many tokens in a table as in prose.
_PIECE = re.compile(r"[^\W\d]+|\S")


class Limit(NamedTuple):
    tokens: int
    # Or else it may be what one prompt leaves of the context.
    holds_for_all: bool = False


def lower_limit(budget: int, reason: str) -> Limit:
    """After `budget` was too much: what the server's words leave, or else a step down."""
    if _PROMPT_ALONE.search(reason):
        return Limit(1)
    if found := _OF_THE_CONTEXT.search(reason):
        context, prompt = (int(found[name] or found[f"{name}_"]) for name in ("context", "prompt"))
        if (left := context - prompt) < budget:
            return Limit(max(left - left % _STEP, 1))
    if (found := _CEILING.search(reason)) and (ceiling := int(found[1] or found[2])) < budget:
        return Limit(ceiling, holds_for_all=True)
    # Any other number may be the prompt's length, and counts only within the step.
    named = (number for number in map(int, re.findall(r"\d{2,9}", reason)) if number < budget)
    return Limit(max([budget * 7 // 8, *named]))


class KnownLimits:
    """A longer prompt's limit says nothing of a shorter one's."""

    def __init__(self) -> None:
        self._shortest_prompts: dict[int, int] = {}

    def lowest_for(self, payload: Payload) -> Limit | None:
        if not (known := self._shortest_prompts.copy()):
            return None
        length = _length(payload)
        return min((Limit(most) for most, least in known.items() if least <= length), default=None)

    def add(self, limit: Limit, payload: Payload) -> None:
        length = 0 if limit.holds_for_all else _length(payload)
        known = self._shortest_prompts
        known[limit.tokens] = min(length, known.get(limit.tokens, length))


def _length(payload: Payload) -> int:
    prompt = payload.get("messages") or payload.get("prompt")
    if isinstance(prompt, list) and isinstance(prompt[0], list):  # sent as tokens
        return len(prompt[0])
    return len(_PIECE.findall(str(prompt)))
