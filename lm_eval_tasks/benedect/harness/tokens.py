"""Keeping a tokenizer from adding tokens to our prompts, and from dropping them from answers."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

from benedect_scoring import thinking


def encode(lm: Any, text: str) -> list[int] | None:
    """None for a back end without a tokenizer."""
    try:
        tokens = lm.tok_encode(text)
    except Exception:  # each back end has its own way to say that it has none
        return None
    return tokens if tokens and isinstance(tokens[0], int) else None


@contextmanager
def without_appended_eos(lm: Any) -> Iterator[None]:
    """With `add_eos_token`, a causal model would be asked what follows the end of the text."""
    first, second = encode(lm, "a"), encode(lm, "7")
    appends = first and second and first != second and first[-1] == second[-1]
    if not (first and appends) or getattr(lm, "backend", None) == "seq2seq":
        yield
        return
    end, own_encode = first[-1], lm.tok_encode
    own_batch_encode: Any = getattr(lm, "tok_batch_encode", None)

    def trimmed(tokens: list[Any]) -> list[Any]:
        if tokens and isinstance(tokens[0], list):
            return list(map(trimmed, tokens))
        return tokens[:-1] if tokens[-1:] == [end] else tokens

    def batch_encode(*args: Any, **kwargs: Any) -> tuple[Any, Any]:
        tokens, mask = own_batch_encode(*args, **kwargs)  # padded on the left
        return (tokens[:, :-1], mask[:, :-1]) if (tokens[:, -1] == end).all() else (tokens, mask)

    with ExitStack() as stack:
        stack.enter_context(
            patch.object(lm, "tok_encode", lambda *a, **k: trimmed(own_encode(*a, **k)))
        )
        if own_batch_encode:
            stack.enter_context(patch.object(lm, "tok_batch_encode", batch_encode))
        yield


@contextmanager
def keeping_markers(lm: Any, own_closer: str | None) -> Iterator[None]:
    """`hf` decodes without special tokens, and some models mark their thinking with those."""
    own_decode = lm.tok_decode

    def is_marked(text: str) -> bool:
        return thinking.has_marker(text) or bool(own_closer and own_closer in text)

    def is_padding(token: int) -> bool:
        return not own_decode([token]) and not is_marked(own_decode([token], False))

    def decode(tokens: Any, skip_special_tokens: bool = True) -> str:
        if not (skip_special_tokens and is_marked(own_decode(tokens, False))):
            return own_decode(tokens, skip_special_tokens)
        start, end = 0, len(tokens)
        while end and is_padding(tokens[end - 1]):
            end -= 1
        if lm.backend == "seq2seq":  # whose output begins with a token of its own
            start = 1
        return own_decode(tokens[start:end], False)

    with patch.object(lm, "tok_decode", decode):
        yield
