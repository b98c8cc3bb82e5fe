"""The back end itself: takes lm-eval's requests, and sends each down the shared or plain path."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cached_property, partial
from itertools import compress
from typing import Any

import torch
from accelerate.utils import compare_versions, find_executable_batch_size
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM
from tqdm import tqdm

from benedect.prefix import chunks, decoding, devices, likelihoods
from benedect.prefix.compatibility import obstacle_to_chunks, obstacle_to_sharing
from benedect.prefix.cpu_linear import FastLinearLayers
from benedect.prefix.encoding import EncodedRequest, RequestOptions, encode
from benedect.prefix.engine import Engine
from benedect.prefix.ranks import least_among_ranks, model_groups, require_same_passes
from benedect.prefix.scheduler import LONG_PROMPT, Row
from lm_eval_tasks.benedect.harness.attributes import replace_attributes
from lm_eval_tasks.benedect.harness.progress import Progress
from lm_eval_tasks.benedect.harness.tracking import TrackedPrompt

logger = logging.getLogger("lm_eval.benedect")
# A request's texts, and the tokens of its context and continuation.
_LikelihoodRequest = tuple[tuple[str, str] | None, list[int], list[int]]

_TOKENS_PER_PASS = 384
# Packing the weights takes about as long as it saves in this many steps.
_PASSES_BEFORE_PACKING = 70
# Early versions of `prefill_chunk_size` count padding as positions. This one is known not to.
_GENERATE_TAKES_CHUNKS = compare_versions("transformers", ">=", "5.27")


class PrefixHFLM(HFLM):
    """Takes the arguments of `hf`."""

    def __init__(self, pretrained: Any, *args: Any, **kwargs: Any) -> None:
        if not isinstance(pretrained, str):
            _skip_tying(pretrained)
        try:
            super().__init__(pretrained, *args, **kwargs)
        finally:
            if hasattr(self, "_model"):
                self.model.__dict__.pop("tie_weights", None)
        if isinstance(self.model, torch.nn.Module) and model_groups(self.model):
            require_same_passes(self.model, self.batch_size)
            # The ranks are one model, so each takes all the docs.
            self._rank, self._world_size = 0, 1
        elif hasattr(self, "accelerator"):
            # `hf` shards only over several GPUs of one machine.
            self._rank = self.accelerator.process_index
            self._world_size = self.accelerator.num_processes
        # In half precision, the likelihoods of twins round into ties.
        self.softmax_dtype: torch.dtype = self.softmax_dtype or torch.float32

    def _create_model(self, *args: Any, **kwargs: Any) -> None:
        super()._create_model(*args, **kwargs)
        _skip_tying(self.model)

    @cached_property
    def engine(self) -> Engine | None:
        engine, causal = Engine(self.model, self.mixed_precision_dtype), self.backend == "causal"
        if obstacle := obstacle_to_sharing(engine) if causal else "it is an encoder-decoder":
            logger.info("hf-prefix takes the plain path for this model: %s.", obstacle)
            return None
        logger.info(
            "hf-prefix takes the shared path for this model: it gave its own logits in a trial. "
            "%d of its %d layers have a sliding window.",
            sum(layer.window is not None for layer in engine.layers),
            len(engine.layers),
        )
        return engine

    @cached_property
    def _can_read_in_chunks(self) -> bool:
        causal = self.backend == "causal"
        obstacle = obstacle_to_chunks(self.model) if causal else "it is an encoder-decoder"
        if obstacle:
            logger.warning(
                "hf-prefix must give this model each long document whole, because %s. If memory "
                "runs out, use --batch_size 1, shorter documents or --model vllm.",
                obstacle,
            )
        return not obstacle

    def _reads_in_chunks(self, length: int) -> bool:
        return length > LONG_PROMPT and self._can_read_in_chunks

    def _plain_batches(self, longest: int) -> ExitStack:
        """`hf` counts a batch in rows, however long they are."""
        rows = self.batch_size
        if rows != "auto" and longest > LONG_PROMPT:
            rows = max(rows * LONG_PROMPT // longest, 1)
        return replace_attributes(self, batch_size_per_gpu=rows)

    def _loglikelihood_tokens(
        self,
        requests: list[_LikelihoodRequest],
        disable_tqdm: bool = False,
        override_bs: int | None = None,
    ) -> list[tuple[float, bool]]:
        causal = self.backend == "causal"
        lengths = [len(context) + (len(rest) - 1) * causal for _, context, rest in requests]
        self._warn_of_cut(sum(length > self.max_length for length in lengths), len(requests))
        if self.engine:
            return self._score(self.engine.read_all, requests, disable_tqdm)
        lengths = [min(length, self.max_length) for length in lengths]
        whole = [index for index, n in enumerate(lengths) if not self._reads_in_chunks(n)]
        with self._plain_batches(max((lengths[index] for index in whole), default=0)):
            members = [requests[index] for index in whole]
            scored = super()._loglikelihood_tokens(members, disable_tqdm, override_bs)
        results = dict(zip(whole, scored, strict=True))
        if long := [index for index in range(len(requests)) if index not in results]:
            read_all = partial(chunks.read_all, Engine(self.model, self.mixed_precision_dtype))
            scored = self._score(read_all, [requests[index] for index in long], disable_tqdm)
            results.update(zip(long, scored, strict=True))
        return [results[index] for index in range(len(requests))]

    def _score(
        self,
        read_all: Callable[..., Iterator[torch.Tensor]],
        requests: list[_LikelihoodRequest],
        quiet: bool,
    ) -> list[tuple[float, bool]]:
        pairs = [(context, continuation) for _, context, continuation in requests]
        results: dict[int, tuple[float, bool]] = {}

        def run(batch_size: int) -> None:
            read = partial(read_all, budget=_tokens_per_pass(batch_size, self.model.device))
            scored = likelihoods.score(read, pairs, self.max_length, self.softmax_dtype)
            hidden = quiet or self.rank != 0
            for index, result in tqdm(scored, "Scoring", len(pairs), disable=hidden):
                results[index] = result
                if requests[index][0] is not None:
                    self.cache_hook.add_partial("loglikelihood", requests[index][0], result)

        with FastLinearLayers(self.model):
            self._with_batch_size(run)
        return [results[index] for index in range(len(requests))]

    def generate_until(self, requests: list[Instance], disable_tqdm: bool = False) -> list[str]:
        encoded = encode(self, requests)
        self._warn_of_cut(sum(request.is_cut for request in encoded), len(encoded))
        shareable = set(filter(self._can_share, {request.options for request in encoded}))
        shared: dict[int, EncodedRequest] = {}
        plain: dict[object, list[int]] = defaultdict(list)
        for index, request in enumerate(encoded):
            if request.options in shareable:
                shared[index] = request
            else:
                plain[request.instance.task_name, request.options, request.is_cut].append(index)

        texts: dict[int, str] = {}
        if self.engine and shared:
            answers = self._generate(self.engine, [*shared.values()], disable_tqdm)
            texts.update(zip(shared, answers, strict=True))
        for group in plain.values():
            with self._plain_batches(max(len(encoded[index].tokens) for index in group)):
                answers = super().generate_until([requests[i] for i in group], disable_tqdm)
            texts.update(zip(group, answers, strict=True))
        return [texts[index] for index in range(len(requests))]

    def _can_share(self, options: RequestOptions) -> bool:
        if not self.engine:
            return False
        if names := ", ".join(options.unsupported()):
            logger.info("hf-prefix takes the plain path for generation with %s.", names)
        return not names

    def _generate(self, engine: Engine, requests: list[EncodedRequest], quiet: bool) -> list[str]:
        seeds = self._seeds(requests)
        rows = [Row(i, r.tokens, r.options.settings, seeds[i]) for i, r in enumerate(requests)]
        texts: dict[int, str] = {}

        def run(batch_size: int) -> None:
            budget = _tokens_per_pass(batch_size, self.model.device)
            unfinished = [row for row in rows if not row.has_ended]
            passes = decoding.decode(engine, unfinished, batch_size, budget)
            for count, advanced in enumerate(passes):
                if count == _PASSES_BEFORE_PACKING:
                    layers.pack()
                for row in advanced:
                    if (text := self._report(requests[row.index], row)) is not None:
                        texts[row.index] = text
                progress.add(sum(row.has_ended for row in advanced), len(advanced))

        hidden = quiet or self.rank != 0
        with Progress(len(requests), hidden) as progress, FastLinearLayers(self.model) as layers:
            self._with_batch_size(run)
        return [texts[index] for index in range(len(requests))]

    def _seeds(self, requests: list[EncodedRequest]) -> list[int]:
        """Those that are missing come from torch's generator, which greedy rows leave alone."""
        own = [getattr(request.instance.args[0], "seed", None) for request in requests]
        sampled = (request.options.settings.sampler.do_sample for request in requests)
        first = 0
        if None in compress(own, sampled):
            first = least_among_ranks(int(torch.randint(2**62, ())), self.model)
        return [first + index if seed is None else seed for index, seed in enumerate(own)]

    def _report(self, request: EncodedRequest, row: Row) -> str | None:
        """Tells of the row's newest token, and gives its text if that was the last."""
        prompt = request.instance.args[0]
        if isinstance(prompt, TrackedPrompt):
            prompt.on_tokens(1)
        if not row.has_ended:
            return None
        attempt = request.options.stops.attempt(row.generated, len(row.prompt))
        if isinstance(prompt, TrackedPrompt):
            prompt.on_attempt(attempt)
        self.cache_hook.add_partial("generate_until", request.instance.args, attempt.text)
        return attempt.text

    def _model_generate(
        self, context: Any, max_length: int, stop: list[str], **options: Any
    ) -> Any:
        if self.backend == "seq2seq":
            # `hf` adds the padded prompt's length, which a decoder does not repeat.
            max_length = max(max_length - context.shape[1], 1) + 1
        # The model's own max_new_tokens would override max_length, which holds the task's budget.
        options["max_new_tokens"] = None
        if _GENERATE_TAKES_CHUNKS and self._reads_in_chunks(context.shape[1]):
            options.setdefault("prefill_chunk_size", _TOKENS_PER_PASS)
        return super()._model_generate(context, max_length, stop, **options)

    def _with_batch_size(self, run: Callable[[int], None]) -> None:
        devices.keep_freed_memory()
        if self.batch_size == "auto":
            find_executable_batch_size(run, starting_batch_size=self.max_batch_size or 64)()
        else:
            run(self.batch_size)

    def _warn_of_cut(self, cut: int, total: int) -> None:
        if cut:
            place = f" on rank {self.rank}" if self.world_size > 1 else ""
            logger.warning("hf-prefix cut %d of %d prompts%s from the left.", cut, total, place)


def _skip_tying(model: Any) -> None:
    """`hf` ties the weights again, which overwrites FLAN-T5's own output layer. Loading has already
    tied those that belong together."""
    vars(model)["tie_weights"] = lambda: None


def _tokens_per_pass(batch_size: int, device: torch.device) -> int:
    per_row = 128 if devices.prefers_few_calls(device) else 64
    return max(_TOKENS_PER_PASS, per_row * batch_size)
