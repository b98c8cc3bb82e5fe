"""The adapter for any LM: all that a task may ask of a back end, and what we change in every one.

- A chat template that writes today's date gets a fixed one.
- An end-of-text token that the tokenizer appends to a prompt is left out.
- `think_end_token` is off, since `generation` applies it.
- --use_cache keeps the answers of different models apart.
"""

import weakref
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from typing import Any, TypeVar

from lm_eval.api.instance import Instance
from lm_eval.api.model import CachingLM

from benedect_scoring.attempts import Attempt
from lm_eval_tasks.benedect.harness.attributes import replace_attributes
from lm_eval_tasks.benedect.harness.backends import cache_key, chat_templates
from lm_eval_tasks.benedect.harness.backends.answer_cache import AnswerCache
from lm_eval_tasks.benedect.harness.backends.reply import Reply
from lm_eval_tasks.benedect.harness.gen_kwargs import with_options
from lm_eval_tasks.benedect.harness.invocation import current_invocation
from lm_eval_tasks.benedect.harness.routing import Ask

# Attributes of the LM, each with what stands in its place while it answers our requests.
Replacements = dict[str, Any]
_Key = TypeVar("_Key")


def without_cache(evaluated: Any) -> Any:
    """The LM itself, where --use_cache has wrapped it."""
    return evaluated.lm if isinstance(evaluated, CachingLM) else evaluated


class Backend:
    """It serves one run. Without a model, it gives the defaults with which prompts are built."""

    def __init__(self, evaluated: Any) -> None:
        # Weak, since a task that is kept must not keep a model.
        self._evaluated = (lambda: None) if evaluated is None else weakref.ref(evaluated)

    @property
    def lm(self) -> Any:
        return without_cache(self._evaluated())

    def check(self, chat: bool, generates: bool) -> None:
        """Stops the run if the scores would not be the model's."""

    # Asking

    def generate(self, requests: list[Instance]) -> list[Reply]:
        found = self._ask(self._generate, requests, self._while_generating())
        return [
            one if isinstance(one, Reply) else Reply(Attempt.from_stored(one or ""))
            for one in found
        ]

    def loglikelihoods(self, requests: list[Instance]) -> list[tuple[float, bool]]:
        return self._ask(self.lm.loglikelihood, requests, self._while_scoring())

    def with_budget(self, request: Instance, most: int, least: int) -> Instance:
        """A back end whose limit cannot be known beforehand may go down to `least` tokens."""
        return with_options(request, max_gen_toks=most)

    def _generate(self, requests: list[Instance]) -> Sequence[Reply | str | None]:
        """Bare texts where the back end tells no more."""
        return self.lm.generate_until(requests)

    def _ask(self, ask: Ask, requests: list[Instance], replacements: Replacements) -> list[Any]:
        if isinstance(evaluated := self._evaluated(), CachingLM):
            ask = AnswerCache(evaluated.dbdict, self.lm, self._cache_key, ask)
        with replace_attributes(self.lm, **replacements):
            return list(ask(requests))

    # What we change

    def _while_generating(self) -> Replacements:
        # With it, finished and unfinished thinking would look the same.
        off = {"think_end_token": None} if self.think_end_token else {}
        return self._without_appended_eos() | off

    def _while_scoring(self) -> Replacements:
        return self._without_appended_eos()

    def _without_appended_eos(self) -> Replacements:
        """With `add_eos_token`, a causal model would be asked what follows the end of the text."""
        if (eos := self._appended_eos()) is None:
            return {}
        own_encode = self.lm.tok_encode

        def trimmed(tokens: list[Any]) -> list[Any]:
            if tokens and isinstance(tokens[0], list):
                return list(map(trimmed, tokens))
            return tokens[:-1] if tokens[-1:] == [eos] else tokens

        return {"tok_encode": lambda *args, **kwargs: trimmed(own_encode(*args, **kwargs))}

    def _appended_eos(self) -> int | None:
        first, second = self.encode("a"), self.encode("7")
        if self.is_encoder_decoder or not (first and second):
            return None
        return first[-1] if first != second and first[-1] == second[-1] else None

    def building_prompts(self) -> AbstractContextManager[object]:
        return chat_templates.on_a_fixed_day()

    # What it tells of its model

    @cached_property
    def _cache_key(self) -> str:
        return cache_key.digest_of(self.lm, self._settings(), current_invocation().seeds)

    def _settings(self) -> list[Mapping[str, Any]]:
        """Beside the LM's attributes, these tell which model it is, and where its weights lie."""
        own = getattr(self.lm, "model_args", None)
        return [current_invocation().model_args, own if isinstance(own, Mapping) else {}]

    @property
    def seed(self) -> object:
        """The one that `seed` in --model_args sets, where the back end has one."""
        return None

    @property
    def is_encoder_decoder(self) -> bool:
        return getattr(self.lm, "backend", None) == "seq2seq"

    @cached_property
    def max_length(self) -> int | None:
        """None unless it is known, and prompts can be measured against it."""
        length = self._stated_length() if self.encode("a") else None
        return length if isinstance(length, int) else None

    def _stated_length(self) -> object:
        return getattr(self.lm, "max_length", None)

    def encode(self, text: str) -> list[int] | None:
        """None for a back end without a tokenizer."""
        try:
            tokens = self.lm.tok_encode(text)
        except Exception:  # each back end has its own way to say that it has none
            return None
        return tokens if tokens and isinstance(tokens[0], int) else None

    def count_tokens(self, text: str) -> int:
        """Only where `max_length` is known."""
        return len(self.lm.tok_encode(text))

    @property
    def think_end_token(self) -> str | None:
        """The closer of thinking that the user has named, as text."""
        closer = getattr(self.lm, "think_end_token", None)
        if isinstance(closer, int):
            return self.lm.tokenizer.decode([closer], skip_special_tokens=False)
        return closer or None

    def chat_prompt(self, message: str) -> Any:
        """Text, or the messages themselves where a server applies the template."""
        return self.lm.apply_chat_template([{"role": "user", "content": message}])

    def asks_for_thinking(self, system_instruction: str | None) -> bool:
        return chat_templates.asks_for_thinking(self.lm, system_instruction)

    # Ranks

    def total(self, counts: Counter[_Key]) -> Counter[_Key]:
        """The sum over all ranks on rank 0, and nothing on the others. Every rank must call it."""
        if getattr(self.lm, "world_size", 1) == 1:
            return counts
        return sum(self.lm.gather_object(counts, dst=0) or [], Counter())

    def sums(self, *counts: int) -> list[int]:
        """The sums over all ranks on every rank, so that all stop together. All must call it."""
        if getattr(self.lm, "world_size", 1) == 1:
            return list(counts)
        import torch

        self.lm.barrier()
        gathered = self.lm.all_gather(torch.tensor(counts, device=self.lm.device))
        return gathered.reshape(-1, len(counts)).sum(0).tolist()
