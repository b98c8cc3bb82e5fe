"""Following each row of a batch through transformers' `generate`, which `hf` hides from us."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import torch
from torch import Tensor

from lm_eval_tasks.benedect.harness.attributes import replace_attributes
from lm_eval_tasks.benedect.harness.sampling import uniform
from lm_eval_tasks.benedect.harness.stops import Stops
from lm_eval_tasks.benedect.harness.tracking import TrackedPrompt


@contextmanager
def tracking_rows(lm: Any) -> Iterator[None]:
    """`hf` encodes a batch, and then generates it."""
    own_encode, own_generate = lm.tok_batch_encode, lm._model_generate
    prompts: list[Any] = []

    def encode(strings: Sequence[str], *args: Any, **kwargs: Any) -> Any:
        prompts[:] = strings
        return own_encode(strings, *args, **kwargs)

    def generate(context: Tensor, max_length: int, stop: list[str], **options: Any) -> Any:
        is_ours = len(prompts) == len(context) and all(type(p) is TrackedPrompt for p in prompts)
        if not is_ours:
            return own_generate(context=context, max_length=max_length, stop=stop, **options)
        batch = _Batch(lm, prompts, context, stop, options)
        with batch.watching():
            output = own_generate(context=context, max_length=max_length, stop=stop, **options)
        batch.finish(output)
        return output

    with replace_attributes(lm, tok_batch_encode=encode, _model_generate=generate):
        yield


class _Batch:
    def __init__(
        self,
        lm: Any,
        prompts: list[TrackedPrompt],
        context: Tensor,
        stop: list[str],
        options: dict[str, Any],
    ) -> None:
        own = lm.model.generation_config
        self._model, self._prompts = lm.model, prompts
        self._stops = Stops(lm, [*stop], options.get("eos_token_id", own.eos_token_id))
        self._has_beams = (options.get("num_beams") or own.num_beams or 1) > 1
        self._lengths = options.get("attention_mask", torch.ones_like(context)).sum(1).tolist()
        # A decoder's output begins with a token of its own, and not with the prompt.
        self._has_decoder = lm.backend == "seq2seq"
        self._start = self._read = 1 if self._has_decoder else context.shape[1]
        self._running: dict[int, list[int]] = {row: [] for row in range(len(prompts))}

    def watching(self) -> ExitStack:
        """The rows of a beam search are no answers until it ends."""
        undo = ExitStack()
        if self._has_beams or not hasattr(self._model, "generate"):
            return undo
        own_generate = self._model.generate

        def generate(*args: Any, stopping_criteria: Any = (), **kwargs: Any) -> Any:
            criteria = type(stopping_criteria)([*stopping_criteria, self._after_step])
            return own_generate(*args, stopping_criteria=criteria, **kwargs)

        undo.enter_context(replace_attributes(self._model, generate=generate))
        inner = getattr(self._model, "get_base_model", lambda: self._model)()  # PEFT's
        # A processor that is passed in would come before the temperature and the cut-offs.
        own_processors = getattr(inner, "_get_logits_processor", None)
        if own_processors and self._prompts[0].seed is not None:

            def processors(*args: Any, **kwargs: Any) -> Any:
                found = own_processors(*args, **kwargs)
                return type(found)([*found, self._draw])

            undo.enter_context(replace_attributes(inner, _get_logits_processor=processors))
        return undo

    def finish(self, output: Tensor) -> None:
        self._first_tokens = output[:, : self._start]
        self._take(output)
        for row in [*self._running]:
            self._end(row)

    def _draw(self, input_ids: Tensor, scores: Tensor) -> Tensor:
        """Leaves `generate` only the token that each row's own seed picks."""
        step = input_ids.shape[1] - self._start
        wide = torch.float32 if scores.device.type == "mps" else torch.float64
        totals = scores.softmax(-1, dtype=wide).cumsum(-1)
        if not totals[:, -1].isfinite().all():  # on which `generate` stops
            return scores
        points = totals.new_tensor([[uniform(prompt.seed or 0, step)] for prompt in self._prompts])
        last = totals[:, -1:]
        picked = torch.searchsorted(totals, (points * last).minimum(last * (1 - 1e-7)), right=True)
        return torch.full_like(scores, -torch.inf).scatter_(1, picked, 0.0)

    def _after_step(self, input_ids: Tensor, *_: Any, **__: Any) -> Tensor:
        """A stopping criterion that stops nothing."""
        self._first_tokens = input_ids[:, : self._start]
        self._take(input_ids)
        return torch.zeros(len(input_ids), dtype=torch.bool, device=input_ids.device)

    def _take(self, sequences: Tensor) -> None:
        for column in sequences[:, self._read :].T.tolist():
            for row, tokens in [*self._running.items()]:
                tokens.append(column[row])
                self._prompts[row].on_tokens(1)
                if self._stops.is_finished(tokens):
                    self._end(row)
        self._read = max(self._read, sequences.shape[1])

    def _end(self, row: int) -> None:
        tokens = self._running.pop(row)
        attempt = self._stops.attempt(tokens, self._lengths[row])
        if self._has_decoder:
            text = self._stops.text(self._first_tokens[row].tolist() + tokens)
            attempt = attempt._replace(text=text)
        self._prompts[row].on_attempt(attempt)
