"""A trainer's reply, in a form that shows which part of it is thinking.

Trainers hand a reward neither the chat template's `<think>` nor the reply's special tokens.
"""

from collections.abc import Sequence
from typing import Any

from more_itertools import rstrip

from benedect_scoring import thinking
from benedect_scoring.rewards.keys import read_key


def decoded(tokenizer: Any, ids: Sequence[int]) -> str:
    """A reply with its special tokens, but for those that end it."""
    kept = rstrip(ids, lambda token: not tokenizer.decode([token], skip_special_tokens=True))
    return tokenizer.decode(list(kept), skip_special_tokens=False)


def with_its_thinking(key: str, prompt: str, reply: str, with_special_tokens: str = "") -> str:
    """`prompt` is the text that the model went on from."""
    # Gemma 4 and Magistral mark their thinking with special tokens.
    if not thinking.has_marker(reply) and thinking.has_marker(with_special_tokens):
        reply = with_special_tokens
    is_open = thinking.left_open(prompt, read_key(key)[1]["passage"])
    return thinking.opened(reply) if is_open else reply
