"""Where an answer ends, and its text, both as under `hf`."""

from typing import Any

from lm_eval.models.huggingface import HFLM
from lm_eval.models.utils import handle_stop_sequences, postprocess_generated_text
from more_itertools import always_iterable

from benedect_scoring.attempts import Attempt, Tokens


class Stops:
    def __init__(self, lm: HFLM, until: list[str], eos_token_id: Any) -> None:
        end_of_text = lm.tok_decode(lm.eot_token_id, skip_special_tokens=False)
        self._lm, self._strings = lm, handle_stop_sequences(until, eos=end_of_text)
        self._end_tokens = set(map(int, always_iterable(eos_token_id)))
        encoded = (lm.tokenizer.encode(s, add_special_tokens=False) for s in self._strings if s)
        self._lookback = max(map(len, encoded), default=0) + 2

    def is_finished(self, tokens: list[int]) -> bool:
        tail = self._lm.tokenizer.decode(tokens[-self._lookback :])
        return tokens[-1] in self._end_tokens or any(s in tail for s in self._strings if s)

    def text(self, tokens: list[int]) -> str:
        decode, think_end = self._lm.tok_decode, self._lm.think_end_token
        if not isinstance(think_end, int):
            return postprocess_generated_text(decode(tokens), self._strings, think_end)
        after = max((i + 1 for i, token in enumerate(tokens) if token == think_end), default=0)
        return postprocess_generated_text(decode(tokens[after:]).lstrip(), self._strings, None)

    def attempt(self, tokens: list[int], prompt_length: int) -> Attempt:
        """Of the tokens of an answer that is over."""
        is_finished = bool(tokens) and self.is_finished(tokens)
        spent = Tokens(len(tokens), prompt=prompt_length)
        return Attempt(self.text(tokens), "stop" if is_finished else "length", spent)
