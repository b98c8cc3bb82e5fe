"""Attention for a pass that reads pieces of several sequences, packed into one row.

Each layer lines up the keys that it knows from the sequence read last, and then those of this
pass. A sequence is a list of indices in that line, so sequences that begin alike share indices.
"""

from dataclasses import dataclass
from functools import cache, partial

import numpy as np
import torch
from torch import Tensor

from benedect.prefix import pages
from benedect.prefix.attention import Layer
from benedect.prefix.cache import PrefillCache, Slots
from benedect.prefix.devices import upload
from benedect.prefix.tiles import Indices, Tile, TiledAttention


@dataclass
class Piece:
    """Positions of a sequence to compute. Its last piece names its decoding row, if it has one."""

    start: int
    end: int
    row: int | None = None


class Prefill:
    def __init__(
        self, prefill_cache: PrefillCache, pieces: list[Piece], slots: Slots | None
    ) -> None:
        self.prefill_cache, self.pieces, self.slots = prefill_cache, pieces, slots
        self.known = free = pieces[0].start
        self.sequences: list[Tile] = []
        indices: Indices = np.arange(self.known)
        for piece in pieces:
            new = np.arange(free, free + piece.end - piece.start)
            indices, free = np.concatenate([indices[: piece.start], new]), free + len(new)
            self.sequences.append(Tile(len(new), indices))
        self.changed = slice(min(piece.start for piece in pieces), pieces[-1].end)
        # Shared by the layers and freed with this pass: a document's masks together are quadratic.
        self._attention = cache(partial(TiledAttention, self.sequences, self.known))
        arrays = [self.sequences[-1].indices[self.changed], self._copies()]
        self._uploaded = cache(lambda device: [upload(array, device) for array in arrays])

    def __call__(self, layer: Layer, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        stored = self.prefill_cache.layer(layer.index, (key, value))
        pairs = zip(stored, (key, value), strict=True)
        lines = [torch.cat([old[:, : self.known], new], dim=1) for old, new in pairs]
        self._keep(layer.index, lines)
        return self._attention(layer.window, query.device)(layer, query, *lines)

    def _keep(self, layer: int, lines: list[Tensor]) -> None:
        """Stores the last sequence for the next pass, and whole prompts for decoding."""
        changed, (page, place, indices) = self._uploaded(lines[0].device)
        for target, line in zip(self.prefill_cache.layers[layer], lines, strict=True):
            target[:, self.changed] = line.index_select(1, changed)
        if self.slots:
            key, value = (line.index_select(1, indices) for line in lines)
            self.slots.layer(layer, key, value).write(page, place, key, value)

    def _copies(self) -> Indices:
        """A column for each token that no page holds yet: its page, its place, and its index."""
        parts = [np.empty((3, 0), np.int64)]
        for piece, sequence in zip(self.pieces, self.sequences, strict=True):
            if self.slots and piece.row is not None:
                row = self.slots.rows[piece.row]
                column, place = np.divmod(np.arange(row.unwritten, row.length), pages.SIZE)
                indices = sequence.indices[row.unwritten :]
                parts.append(np.stack([np.array(row.pages)[column], place, indices]))
        return np.concatenate(parts, axis=1)
