"""Noticing from `usage` that a server has cut a prompt, as Ollama does without a word."""

import copy
from typing import Any

from lm_eval_tasks.benedect.harness.backends.api.connection import (
    BUDGET_FIELDS,
    Connection,
    FailedRequestError,
    Payload,
    RejectedError,
)
from lm_eval_tasks.benedect.harness.backends.api.usage import prompt_tokens
from lm_eval_tasks.benedect.harness.diagnosis import LongPromptError

# No server's context is shorter than this.
_SHORTEST_CONTEXT = 480
# Hardly any token spans two words.
_TOKENS_PER_WORD = 0.9
# Far more than the providers behind one router differ by in their templates.
_ADDED_WORDS = 192
_LEAST_GROWTH = 16


class TruncationCheck:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        # The most tokens that the server is known to read whole.
        self._read_whole = _SHORTEST_CONTEXT

    def check(self, payload: Payload, body: Any) -> None:
        if (counted := prompt_tokens(body)) is None:
            return
        prompt = payload.get("messages") or payload.get("prompt")
        if tokens := _tokens_in(prompt):
            is_cut = counted < tokens
        else:
            is_cut = counted < _TOKENS_PER_WORD * _words_in(prompt)
            is_cut = is_cut or self._is_its_limit(counted, payload)
        if is_cut:
            raise LongPromptError(
                f"The server cut a prompt: its usage shows that it read only {counted:,} tokens. "
                "Give it a longer context (for Ollama, OLLAMA_CONTEXT_LENGTH), or use shorter data."
            )

    def _is_its_limit(self, counted: int, payload: Payload) -> bool:
        """We cannot count its tokens, but can see whether a longer prompt counts as longer."""
        if counted <= self._read_whole or payload.get("echo"):
            return False
        longer: Payload = copy.deepcopy(payload)
        longer.update({name: 16 for name in BUDGET_FIELDS if name in payload})
        holder, key = (
            (longer["messages"][-1], "content") if "messages" in longer else (longer, "prompt")
        )
        if not isinstance(holder.get(key), str):  # Anthropic's, which rejects what is too long
            return False
        holder[key] += " and so on" * (_ADDED_WORDS // 3)
        try:
            again = self._connection.send(longer, _counted)
        except RejectedError:  # a server that rejects long prompts does not cut them
            again = counted + _LEAST_GROWTH
        self._read_whole = max(self._read_whole, again - _LEAST_GROWTH)
        return again < counted + _LEAST_GROWTH


def _counted(body: Any, payload: Payload) -> int:
    if (counted := prompt_tokens(body)) is None:
        raise FailedRequestError(f"its reply has no usage: {body}")
    return counted


def _tokens_in(prompt: Any) -> int:
    """0 unless it was sent as tokens."""
    first = prompt[0] if isinstance(prompt, list) and prompt else None
    return len(first) if isinstance(first, list) else 0


def _words_in(prompt: Any) -> int:
    if isinstance(prompt, dict):
        return _words_in(prompt.get("content") or prompt.get("text"))
    if isinstance(prompt, list):
        return sum(map(_words_in, prompt))
    return len(prompt.split()) if isinstance(prompt, str) else 0
