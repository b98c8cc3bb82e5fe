"""Attention over keys and values that several sequences share.

The model sees one packed row of tokens with their positions, and no cache of its own. These
classes stand in for its attention function, and they alone know where sequences begin and end.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

Tokens = Sequence[int]

# Free positions added to every decoding row at a time.
_GROWTH = 16


def common_length(first: Tokens, second: Tokens) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((i for i, (a, b) in pairs if a != b), min(len(first), len(second)))


@dataclass
class LastRead:
    """The keys and values of the sequence read last, by layer: [heads, position, width].

    Read in sorted order, each sequence overwrites only the part in which it differs from the one
    before, so every distinct prefix is computed once.
    """

    capacity: int
    tokens: Tokens = ()
    layers: list[tuple[Tensor, Tensor]] = field(default_factory=list)

    def layer(self, index: int, key: Tensor, value: Tensor) -> tuple[Tensor, Tensor]:
        if index == len(self.layers):
            keys, values = (t.new_empty(len(t), self.capacity, t.shape[-1]) for t in (key, value))
            self.layers.append((keys, values))
        return self.layers[index]


@dataclass
class Slots:
    """Each decoding row beyond the shared prefix, by layer: [row, heads, position, width]."""

    last_read: LastRead
    prefix: int
    lengths: list[int] = field(default_factory=list)
    layers: list[tuple[Tensor, Tensor]] = field(default_factory=list)

    def add(self, lengths: list[int]) -> None:
        kept = len(self.lengths)
        self.lengths += lengths
        self._reallocate(kept)

    def make_room_for_a_token(self) -> None:
        if max(self.lengths) == self.layers[0][0].shape[2]:
            self._reallocate(len(self.lengths))

    def layer(self, index: int) -> tuple[Tensor, Tensor]:
        if index == len(self.layers):
            keys, values = self.last_read.layers[index]
            self.layers.append((self._empty(keys), self._empty(values)))
        return self.layers[index]

    def drop(self, finished: set[int]) -> list[int]:
        """Fills the gaps with rows from the end, and returns where each remaining row came from."""
        remaining = len(self.lengths) - len(finished)
        gaps = sorted(row for row in finished if row < remaining)
        moved = [row for row in range(remaining, len(self.lengths)) if row not in finished]
        origins = list(range(remaining))
        for gap, row in zip(gaps, moved, strict=True):
            origins[gap] = row
        if gaps:
            for layer in self.layers:
                for tensor in layer:
                    tensor[gaps] = tensor[moved]
        self.lengths = [self.lengths[row] for row in origins]
        return origins

    def _empty(self, like: Tensor) -> Tensor:
        # Zeros, because masked positions are still multiplied, and 0 * NaN is NaN.
        width = max(self.lengths) + _GROWTH
        return like.new_zeros(len(self.lengths), like.shape[-3], width, like.shape[-1])

    def _reallocate(self, kept: int) -> None:
        used = max(self.lengths[:kept], default=0)
        for index, old in enumerate(self.layers):
            self.layers[index] = self._empty(old[0]), self._empty(old[1])
            for new_tensor, old_tensor in zip(self.layers[index], old, strict=True):
                new_tensor[:kept, :, :used] = old_tensor[:kept, :, :used]


@dataclass
class Piece:
    """Positions of a sequence to compute. Its last piece names its decoding row, if it has one."""

    start: int
    end: int
    row: int | None = None


@dataclass
class Prefill:
    last_read: LastRead
    pieces: list[Piece]
    slots: Slots | None = None
    # Shared by the layers and freed with this pass: a document's masks together are quadratic.
    masks: dict[tuple[int, int, torch.device], Tensor] = field(default_factory=dict)

    def __call__(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float
    ) -> Tensor:
        keys, values = self.last_read.layer(layer, key, value)
        output = query.new_empty(query.shape[1], len(query), value.shape[-1])
        offset = 0
        for piece in self.pieces:
            packed = slice(offset, offset + piece.end - piece.start)
            offset = packed.stop
            keys[:, piece.start : piece.end] = key[:, packed]
            values[:, piece.start : piece.end] = value[:, packed]
            attended = self._attend(query[:, packed], keys, values, piece, scale)
            output[packed] = attended.transpose(0, 1)
            if self.slots is not None and piece.row is not None:
                own = slice(self.slots.prefix, piece.end)
                for target, source in zip(self.slots.layer(layer), (keys, values), strict=True):
                    target[piece.row, :, : own.stop - own.start] = source[:, own]
        return output

    def _attend(
        self, query: Tensor, keys: Tensor, values: Tensor, piece: Piece, scale: float
    ) -> Tensor:
        heads, new, width = query.shape
        groups = heads // len(keys)
        keys, values = keys[None, :, : piece.end], values[None, :, : piece.end]
        if piece.start < new:
            # Dummy queries for the known part cost less than a mask and its slower kernel.
            padded = torch.nn.functional.pad(query, (0, 0, piece.start, 0))[None]
            return scaled_dot_product_attention(
                padded, keys, values, is_causal=True, scale=scale, enable_gqa=groups > 1
            )[0, :, piece.start :]
        place = (piece.start, piece.end, query.device)
        if place not in self.masks:
            mask = query.new_zeros(groups, new, piece.end)
            mask[..., piece.start :] = query.new_full((new, new), -torch.inf).triu(1)
            self.masks[place] = mask.flatten(0, 1)
        # Heads that share keys attend as one longer query, so that keys are not copied.
        grouped = query.reshape(1, -1, groups * new, width)
        attended = scaled_dot_product_attention(
            grouped, keys, values, self.masks[place], scale=scale
        )
        return attended.reshape(heads, new, -1)


class Step:
    """One new token for each row, attending to one copy of the prefix and to its own row."""

    def __init__(self, slots: Slots, device: torch.device) -> None:
        self.slots = slots
        self.width = max(slots.lengths) + 1
        self.rows = torch.arange(len(slots.lengths), device=device)
        self.places = torch.tensor(slots.lengths, device=device)
        self.hidden = torch.arange(self.width, device=device) > self.places[:, None, None, None]

    def __call__(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float
    ) -> Tensor:
        rows, places, hidden = (t.to(query.device) for t in (self.rows, self.places, self.hidden))
        count, prefix = len(rows), self.slots.prefix
        keys, values = (t[:count, :, : self.width] for t in self.slots.layers[layer])
        keys[rows, :, places] = key.transpose(0, 1)
        values[rows, :, places] = value.transpose(0, 1)
        shared_keys, shared_values = (t[:, :prefix] for t in self.slots.last_read.layers[layer])
        # In float32, as inside the fused kernels that `hf` calls. With large query and key biases,
        # half precision rounds away the differences between scores, or overflows.
        wide = (t.float() for t in (query, shared_keys, shared_values, keys, values))
        with torch.autocast(query.device.type, enabled=False):
            return _attend_to_both(*wide, hidden=hidden, scale=scale).to(value.dtype)


def _attend_to_both(
    query: Tensor,
    shared_keys: Tensor,
    shared_values: Tensor,
    keys: Tensor,
    values: Tensor,
    *,
    hidden: Tensor,
    scale: float,
) -> Tensor:
    """One softmax over the shared prefix and each row's own positions."""
    key_heads, prefix, _ = shared_keys.shape

    def by_head(tensor: Tensor) -> Tensor:
        return tensor.transpose(0, 1).flatten(1, 2)

    def by_row(tensor: Tensor) -> Tensor:
        return tensor.unflatten(1, (len(keys), len(query) // key_heads)).transpose(0, 1)

    # [row, key head, query head of that key head, width]
    grouped = (query.transpose(0, 1) * scale).unflatten(1, (key_heads, -1))
    own_scores = (grouped @ keys.mT).masked_fill_(hidden, -torch.inf)
    scores = torch.cat([by_row(by_head(grouped) @ shared_keys.mT), own_scores], dim=-1)
    weights = scores.softmax(-1)
    shared = by_row(by_head(weights[..., :prefix]) @ shared_values)
    return (weights[..., prefix:] @ values + shared).flatten(1, 2)
