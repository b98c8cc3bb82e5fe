"""The adapter for any LM: all that a task may ask of a back end, and what we change in every one.

- A chat template that writes today's date gets a fixed one.
- An end-of-text token that the tokenizer appends to a prompt is left out.
- `think_end_token` is off, since `generation` applies it.
- Each response is kept as soon as the LM reports it, and an LM that reports late gets few at once.
- --use_cache keeps the answers of different models apart.
"""

import logging
import weakref
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import cached_property, partial
from types import SimpleNamespace
from typing import Any, ClassVar, TypeVar

from lm_eval.api.instance import Instance
from lm_eval.api.model import CacheHook, CachingLM
from more_itertools import chunked, map_reduce

from benedect_scoring.attempts import Attempt
from lm_eval_tasks.benedect.harness.attempts import Request
from lm_eval_tasks.benedect.harness.attributes import replace_attributes
from lm_eval_tasks.benedect.harness.backends import cache_key, chat_templates
from lm_eval_tasks.benedect.harness.backends.answer_cache import AnswerCache
from lm_eval_tasks.benedect.harness.backends.arrivals import Arrivals, Store
from lm_eval_tasks.benedect.harness.backends.reply import Reply
from lm_eval_tasks.benedect.harness.invocation import Invocation, current_invocation
from lm_eval_tasks.benedect.harness.progress import Progress
from lm_eval_tasks.benedect.harness.tracking import TrackedPrompt

logger = logging.getLogger("lm_eval.benedect")

# Attributes of the LM, each with what stands in its place while it answers our requests.
Replacements = dict[str, Any]
_Key = TypeVar("_Key")


def without_cache(evaluated: Any) -> Any:
    """The LM itself, where --use_cache has wrapped it."""
    return evaluated.lm if isinstance(evaluated, CachingLM) else evaluated


class Backend:
    """It serves one run. Without a model, it gives the defaults with which prompts are built."""

    # A kill loses at most so many responses of an LM that reports none until it returns.
    _most_at_once: ClassVar[int | None] = 256
    # Whether our bar takes the place of the LM's own.
    shows_tokens: ClassVar[bool] = False
    # Whether a request that is sent again is sure to draw the same.
    honours_seeds: ClassVar[bool] = False
    # Whether a reply can come without the thinking that led to it.
    may_remove_thinking: ClassVar[bool] = False

    def __init__(self, evaluated: Any) -> None:
        # Weak, since a task that is kept must not keep a model.
        self._evaluated = (lambda: None) if evaluated is None else weakref.ref(evaluated)
        self.kept: Store | None = None
        # Whether any rank goes on with a run that stopped.
        self.is_resumed = False
        # What a server called its model in the replies that were cached or kept.
        self._stored_models: set[str] = set()

    @property
    def lm(self) -> Any:
        return without_cache(self._evaluated())

    def check(self, chat: bool, generates: bool) -> None:
        """Stops the run if the scores would not be the model's."""

    # Asking

    def generate(self, requests: list[Request], progress: Progress | None = None) -> list[Reply]:
        found = self._ask(self._generate, requests, self._while_generating(), progress)
        return [reply or Reply(Attempt("")) for reply in found]

    def loglikelihoods(self, requests: list[Instance]) -> list[tuple[float, bool]]:
        return self._ask(self._score, requests, self._while_scoring())

    def with_budget(self, request: Request, most: int, least: int) -> Request:
        """A back end whose limit cannot be known beforehand may go down to `least` tokens."""
        return request.with_options(max_gen_toks=most)

    def _ask(
        self,
        ask: Callable[[list[Any], Arrivals], None],
        requests: list[Any],
        replacements: Replacements,
        progress: Progress | None = None,
    ) -> list[Any]:
        """`ask` gets the requests whose responses are neither cached nor kept."""
        stores: list[Store] = [self.kept] if self.kept else []
        if isinstance(evaluated := self._evaluated(), CachingLM):
            stores.insert(0, AnswerCache(evaluated.dbdict, self.identity.digest))
        arrivals = Arrivals(stores, self._stored_models, progress or Progress(0, quiet=True))
        missing = arrivals.take_stored(requests)
        if isinstance(evaluated, CachingLM) and (stored := len(requests) - len(missing)):
            logger.info("%d of %d answers come from the cache.", stored, len(requests))
        # Without ours in its place, the hook would store responses under lm-eval's keys.
        with replace_attributes(self.lm, cache_hook=CacheHook(None), **replacements):
            for part in chunked(missing, self._most_at_once if stores else None):
                ask(part, arrivals)
        return list(map(arrivals.get, requests))

    def _generate(self, requests: list[Request], arrivals: Arrivals) -> None:
        def on_text(request: Request, text: str | None) -> None:
            """The LM's text holds, with what was seen of it before. None may be a failure."""
            if text is not None:
                seen = (arrivals.get(request) or Reply(Attempt.from_stored(text))).attempt
                attempt = seen if seen.stored == text else seen._replace(text=text)
                arrivals.add(request, Reply(attempt))

        def on_partial(arguments: Sequence[Any], text: Any) -> None:
            if request := by_prompt.get(id(arguments[0])):
                on_text(request, text)

        tracked = [_tracked(request, arrivals) for request in requests]
        pairs = zip(tracked, requests, strict=True)
        by_prompt = {id(own.args[0]): request for own, request in pairs if own is not request}
        with _reporting_to(self.lm, on_partial):
            texts = self._generate_texts(tracked)
        for request, text in zip(requests, texts, strict=True):
            on_text(request, text)

    def _generate_texts(self, requests: list[Request]) -> Sequence[str | None]:
        return self.lm.generate_until(requests)

    def _score(self, requests: list[Instance], arrivals: Arrivals) -> None:
        by_texts = map_reduce(requests, lambda request: tuple(request.args))

        def on_partial(arguments: Sequence[Any], result: Any) -> None:
            for request in by_texts.get(tuple(arguments), ()):
                arrivals.add(request, result)

        with _reporting_to(self.lm, on_partial):
            results = self.lm.loglikelihood(requests)
        for request, result in zip(requests, results, strict=True):
            arrivals.add(request, result)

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
    def identity(self) -> cache_key.Identity:
        return cache_key.identity_of(self.lm, self._settings(), current_invocation().seeds)

    def is_identifiable(self, invocation: Invocation) -> bool:
        """Whether `identity` tells it from other models. A program's own LM may hide anything."""
        return invocation.is_built_by_name or self.identity.is_whole

    @property
    def may_resume(self) -> bool:
        """Not a model in training, whose weights never come again."""
        return getattr(self.lm, "may_resume", True)

    def _settings(self) -> list[Mapping[str, Any]]:
        """Beside the LM's attributes, these tell which model it is, and where its weights lie."""
        own = getattr(self.lm, "model_args", None)
        return [current_invocation().model_args, own if isinstance(own, Mapping) else {}]

    @property
    def default_sampling(self) -> Mapping[str, Any]:
        """The model's own settings, which hold where a request has none."""
        return {}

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

    def count_written(self, text: str) -> int | None:
        """Without the tokens that a tokenizer adds to any text. None without one."""
        if self._added_tokens is None:
            return None
        return max(len(self.encode(text) or ()) - self._added_tokens, 0)

    @cached_property
    def _added_tokens(self) -> int | None:
        return len(tokens) - 1 if (tokens := self.encode("a")) else None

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

    @property
    def ranks(self) -> int:
        """Among which the docs are divided."""
        return getattr(self.lm, "world_size", 1)

    def total(self, counts: Counter[_Key]) -> Counter[_Key]:
        """The sum over all ranks on rank 0, and nothing on the others. Every rank must call it."""
        if self.ranks == 1:
            return counts
        return sum(self.lm.gather_object(counts, dst=0) or [], Counter())

    def sums(self, *counts: int) -> list[int]:
        """The sums over all ranks on every rank, so that all stop together. All must call it."""
        if self.ranks == 1:
            return list(counts)
        import torch

        self.lm.barrier()
        gathered = self.lm.all_gather(torch.tensor(counts, device=self.lm.device))
        return gathered.reshape(-1, len(counts)).sum(0).tolist()


def _tracked(request: Request, arrivals: Arrivals) -> Request:
    if not isinstance(prompt := request.args[0], str):
        return request
    tracked = TrackedPrompt(prompt)
    tracked.seed, tracked.on_tokens = request.seed, partial(arrivals.add_tokens, request)
    tracked.on_attempt = lambda attempt: arrivals.add(request, Reply(attempt))
    return request.with_prompt(tracked)


def _reporting_to(lm: Any, report: Callable[[Any, Any], None]) -> AbstractContextManager[object]:
    """lm-eval's LMs give the hook each response as it comes, with the request's arguments."""
    hook = SimpleNamespace(add_partial=lambda _, arguments, response: report(arguments, response))
    return replace_attributes(lm, cache_hook=hook)
