"""Runs a transformers model on packed tokens, with our attention in place of its own.

transformers' `generate_batch` gives the same texts, but takes five times as long on a CPU.
"""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import torch
from more_itertools import constrained_batches
from torch import Tensor

from benedect.prefix.attention import Layer
from benedect.prefix.attention_override import Attend, attending_with
from benedect.prefix.cache import PrefillCache, Slots
from benedect.prefix.devices import tokens_that_fit, upload
from benedect.prefix.pages import Tokens, common_length
from benedect.prefix.prefill import Piece, Prefill
from benedect.prefix.ranks import least_among_ranks
from benedect.prefix.step import Step


@dataclass(frozen=True)
class LayerInfo:
    window: int | None
    device: torch.device
    bytes_per_token: int


@dataclass(frozen=True)
class PrefillRequest:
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

    @cached_property
    def layers(self) -> list[LayerInfo]:
        """What each layer shows of itself in a pass over one token."""
        facts = []

        def note(layer: Layer, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
            facts.append(LayerInfo(layer.window, key.device, key.nbytes + value.nbytes))
            return value.new_zeros(1, len(query), value.shape[-1])

        self.forward(note, input_ids=upload([[0]], self.model.device))
        return facts

    def tokens_that_fit(self) -> int:
        """How many tokens' keys and values the free memory can take, on every rank of the model."""
        sizes: Counter[torch.device] = Counter()
        for layer in self.layers:
            sizes[layer.device] += layer.bytes_per_token
        return least_among_ranks(tokens_that_fit(sizes), self.model)

    def read(
        self,
        prefill_cache: PrefillCache,
        requests: Sequence[PrefillRequest],
        budget: int,
        slots: Slots | None = None,
    ) -> Iterator[Tensor]:
        """The requests' logits in order, one part for each pass of at most `budget` tokens."""
        pieces = (
            (request, piece)
            for request in requests
            for piece in _new_pieces(prefill_cache, request, budget)
        )
        for batch in constrained_batches(
            pieces, budget, get_len=lambda pair: pair[1].end - pair[1].start
        ):
            yield self._prefill(prefill_cache, batch, slots)

    def read_all(self, requests: Sequence[PrefillRequest], budget: int) -> Iterator[Tensor]:
        """As `read`, for sequences that will not be continued."""
        capacity = max((len(request.tokens) for request in requests), default=0)
        return self.read(PrefillCache(capacity), requests, budget)

    def step(self, slots: Slots, tokens: list[int]) -> Tensor:
        """Appends a token to each row, and gives the logits that follow it."""
        positions = [row.length for row in slots.rows]
        slots.add_a_token_to_each()
        return self._counted("decoding", Step(slots), tokens, positions, wanted=0)

    def _prefill(
        self,
        prefill_cache: PrefillCache,
        batch: Sequence[tuple[PrefillRequest, Piece]],
        slots: Slots | None,
    ) -> Tensor:
        tokens: list[int] = []
        positions: list[int] = []
        wanted: list[int] = []
        for request, piece in batch:
            tokens += request.tokens[piece.start : piece.end]
            positions += range(piece.start, piece.end)
            count = request.logits_between(piece.start, piece.end)
            wanted += range(len(tokens) - count, len(tokens))
        prefill = Prefill(prefill_cache, [piece for _, piece in batch], slots)
        # On the host, because the last layer can be on any device. An output layer need not
        # accept an empty input.
        kept = torch.tensor(wanted or [0])
        return self._counted("prefill", prefill, tokens, positions, kept)[: len(wanted)]

    def _counted(
        self,
        phase: str,
        attend: Attend,
        tokens: list[int],
        positions: list[int],
        wanted: Tensor | int,
    ) -> Tensor:
        """`wanted` picks the places that need logits, and 0 stands for all."""
        started = time.perf_counter()
        input_ids, position_ids = upload([[tokens], [positions]], self.model.device)
        logits = self.forward(
            attend, input_ids=input_ids, position_ids=position_ids, logits_to_keep=wanted
        )
        self.work[phase] += len(tokens)
        self.seconds[phase] += time.perf_counter() - started
        return logits

    def forward(self, attend: Attend, **inputs: Any) -> Tensor:
        """The model's logits for one packed row, with `attend` as its attention."""
        with attending_with(attend, self.model), torch.no_grad(), self.precision():
            return self.model(**inputs, use_cache=False).logits[0]

    def precision(self) -> torch.autocast:
        """As under `hf`, this also switches off an autocast that the caller has opened."""
        enabled = self.autocast is not None
        return torch.autocast(self.model.device.type, self.autocast, enabled=enabled)


def _new_pieces(prefill_cache: PrefillCache, request: PrefillRequest, budget: int) -> list[Piece]:
    """What must be computed of `request`, which becomes the sequence read last."""
    end = len(request.tokens)
    start = min(common_length(prefill_cache.tokens, request.tokens), end - request.logits)
    prefill_cache.tokens = request.tokens
    pieces = [Piece(first, min(first + budget, end)) for first in range(start, end, budget)]
    pieces[-1].row = request.row
    return pieces
