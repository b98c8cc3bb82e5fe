"""How many tokens a text has: by a model's own tokenizer, or by a rule that needs none."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Protocol

from more_itertools import chunked

from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness.backends.chat_templates import on_a_fixed_day

Message = dict[str, str]

# About one token each: a word or part of a long one, two digits, a few marks, or the space before
# a number. Tokenizers differ most in numbers, of which they take from one to three digits.
_PIECE = re.compile(r"[A-Za-z]{1,10}|[0-9]{1,2}|[!-/:-@\[-`{-~]{1,2}| (?=[0-9])|\S")
_BATCH = 256


class TokenCounter(Protocol):
    def chat(self, messages: list[Message]) -> str:
        """The text that the model gets for them."""

    def counts(self, texts: Iterable[str]) -> Iterator[int]: ...


class Estimator:
    """`benchmarks/token_estimate.py` measures its error."""

    def chat(self, messages: list[Message]) -> str:
        # As in ChatML, with one mark for each special token.
        return "".join(f"<{m['role']}\n{m['content']} >\n" for m in messages) + "<assistant\n"

    def counts(self, texts: Iterable[str]) -> Iterator[int]:
        return (text.count("\n") + sum(map(_pieces, text.split("\n"))) for text in texts)


@lru_cache(maxsize=1024)  # most lines are those of the shots
def _pieces(line: str) -> int:
    return len(_PIECE.findall(line))


class Tokenizer:
    """It counts what `hf` gives the model."""

    def __init__(self, name: str) -> None:
        try:
            from transformers import AutoTokenizer
        except ImportError as error:
            raise BenedectError(
                "--tokenizer needs transformers. Install that, or leave it out for an estimate."
            ) from error
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        except Exception as error:  # each kind of tokenizer fails in its own way
            raise BenedectError(
                f"The tokenizer {name} does not load ({' '.join(str(error).split())[:200]}). Give "
                "a model's id on the Hub or its folder, or leave out --tokenizer for an estimate."
            ) from error

    def chat(self, messages: list[Message]) -> str:
        if not self._tokenizer.chat_template:
            raise BenedectError(
                f"{self._tokenizer.name_or_path} has no chat template. Leave out "
                "--apply-chat-template, or name the tokenizer of a chat model."
            )
        with on_a_fixed_day():
            return self._tokenizer.apply_chat_template(
                messages, tokenize=False, add_generation_prompt=True
            )

    def counts(self, texts: Iterable[str]) -> Iterator[int]:
        start = self._tokenizer.bos_token
        for batch in chunked(texts, _BATCH):
            has_start = bool(start) and batch[0].startswith(start)  # from a chat template
            encoded = self._tokenizer(batch, add_special_tokens=not has_start, verbose=False)
            yield from map(len, encoded["input_ids"])
