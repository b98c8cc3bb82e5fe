"""Runs a transformers model on packed tokens, with our attention in place of its own."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import torch
from more_itertools import constrained_batches
from torch import Tensor
from torch.overrides import TorchFunctionMode
from transformers import AttentionInterface

from benedect.prefix.attention import LastRead, Piece, Prefill, Slots, Step, Tokens, common_length

Attend = Callable[[int, Tensor, Tensor, Tensor, float], Tensor]

_IMPLEMENTATION = "benedect_prefix"
_FEW_ROWS = 8
_POSITIONS = ("position_ids", "cache_position")


@dataclass
class _Pass:
    attend: Attend
    layers_seen: int = 0


_current: ContextVar[_Pass] = ContextVar("benedect_pass")


def _attention(
    module: object,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None = None,
    *,
    scaling: float | None = None,
    **options: Any,
) -> tuple[Tensor, None]:
    # Any tensor but the positions changes the scores: a mask, a bias, sinks or a choice of keys.
    tensors = [attention_mask, *(options[name] for name in options if name not in _POSITIONS)]
    if (
        any(map(torch.is_tensor, tensors))
        or options.get("sliding_window")
        or options.get("softcap")
    ):
        raise NotImplementedError("its attention is not plain causal attention")
    current = _current.get()
    current.layers_seen += 1
    scale = query.shape[-1] ** -0.5 if scaling is None else scaling
    # Under autocast, rotated queries and keys come in a wider type than values.
    query, key = query.to(value.dtype), key.to(value.dtype)
    return current.attend(current.layers_seen - 1, query[0], key[0], value[0], scale)[None], None


AttentionInterface.register(_IMPLEMENTATION, _attention)


class _WeightsFirst(TorchFunctionMode):
    """Computes linear layers as W·xᵀ. For a few rows, MKL does that about twice as fast as x·Wᵀ."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func is torch.nn.functional.linear and len(args) == 3 and not kwargs:
            rows, weight, bias = args
            full = weight.dtype == rows.dtype == torch.float32
            if type(weight) is torch.nn.Parameter and full and not torch.is_autocast_enabled("cpu"):
                product = (weight @ rows.flatten(0, -2).T).T.contiguous()
                product = product.unflatten(0, rows.shape[:-1])
                return product if bias is None else product + bias
        return func(*args, **(kwargs or {}))


@dataclass(frozen=True)
class Reading:
    """A sequence to read, how many of its last positions need logits, and its decoding row."""

    tokens: Tokens
    logits: int
    row: int | None = None

    def logits_between(self, start: int, end: int) -> int:
        return max(end - max(start, len(self.tokens) - self.logits), 0)


@dataclass
class Engine:
    model: Any
    autocast: torch.dtype | None = None
    # Tokens and seconds by phase. On a GPU the split of seconds is only approximate.
    work: Counter[str] = field(default_factory=Counter)
    seconds: dict[str, float] = field(default_factory=lambda: {"prefill": 0.0, "decoding": 0.0})

    def read(
        self,
        last_read: LastRead,
        readings: Sequence[Reading],
        budget: int,
        slots: Slots | None = None,
    ) -> Iterator[Tensor]:
        """The readings' logits in order, computing at most `budget` tokens at a time.

        A long reading's logits come in several parts, and no part spans two readings.
        """
        pieces = (
            (reading, piece)
            for reading in readings
            for piece in _new_pieces(last_read, reading, budget)
        )
        for batch in constrained_batches(
            pieces, budget, get_len=lambda pair: pair[1].end - pair[1].start
        ):
            yield from self._prefill(last_read, batch, slots)

    def read_all(self, readings: Sequence[Reading], budget: int) -> Iterator[Tensor]:
        """As `read`, for sequences that will not be continued."""
        capacity = max((len(reading.tokens) for reading in readings), default=0)
        return self.read(LastRead(capacity), readings, budget)

    def step(self, slots: Slots, tokens: list[int]) -> Tensor:
        """Appends a token to each row, and gives the logits that follow it."""
        slots.make_room_for_a_token()
        positions = [slots.prefix + length for length in slots.lengths]
        step = Step(slots, self.model.device)
        logits = self._counted("decoding", step, tokens, positions, list(range(len(tokens))))
        slots.lengths = [length + 1 for length in slots.lengths]
        return logits

    def _prefill(
        self, last_read: LastRead, batch: Sequence[tuple[Reading, Piece]], slots: Slots | None
    ) -> Sequence[Tensor]:
        tokens: list[int] = []
        positions: list[int] = []
        wanted: list[int] = []
        counts: list[int] = []
        for reading, piece in batch:
            tokens += reading.tokens[piece.start : piece.end]
            positions += range(piece.start, piece.end)
            if count := reading.logits_between(piece.start, piece.end):
                wanted += range(len(tokens) - count, len(tokens))
                counts.append(count)
        prefill = Prefill(last_read, [piece for _, piece in batch], slots)
        # An output layer need not accept an empty input.
        logits = self._counted("prefill", prefill, tokens, positions, wanted or [0])
        return logits[: len(wanted)].split(counts)

    def _counted(
        self, phase: str, attend: Attend, tokens: list[int], positions: list[int], wanted: list[int]
    ) -> Tensor:
        started, device = time.perf_counter(), self.model.device
        thin = phase == "decoding" and device.type == "cpu" and 1 < len(tokens) <= _FEW_ROWS
        with _WeightsFirst() if thin else nullcontext():
            logits = self.forward(
                attend,
                input_ids=torch.tensor([tokens], device=device),
                position_ids=torch.tensor([positions], device=device),
                logits_to_keep=torch.tensor(wanted),
            )
        self.work[phase] += len(tokens)
        self.seconds[phase] += time.perf_counter() - started
        return logits

    def forward(self, attend: Attend, **inputs: Any) -> Tensor:
        """The model's logits for one packed row, with `attend` as its attention."""
        config = self.model.config.get_text_config()
        own_implementation = config._attn_implementation
        current = _Pass(attend)
        reset = _current.set(current)
        config._attn_implementation = _IMPLEMENTATION
        try:
            with torch.no_grad(), self.precision():
                logits = self.model(**inputs, use_cache=False).logits[0]
        finally:
            config._attn_implementation = own_implementation
            _current.reset(reset)
        if current.layers_seen != config.num_hidden_layers:
            raise NotImplementedError("not every layer is an attention layer")
        return logits

    def precision(self) -> torch.autocast:
        """As under `hf`, this also switches off an autocast that the caller has opened."""
        enabled = self.autocast is not None
        return torch.autocast(self.model.device.type, self.autocast, enabled=enabled)


def _new_pieces(last_read: LastRead, reading: Reading, budget: int) -> list[Piece]:
    """What must be computed of `reading`, which becomes the sequence read last."""
    end = len(reading.tokens)
    start = min(common_length(last_read.tokens, reading.tokens), end - reading.logits)
    last_read.tokens = reading.tokens
    pieces = [Piece(first, min(first + budget, end)) for first in range(start, end, budget)]
    pieces[-1].row = reading.row
    return pieces
