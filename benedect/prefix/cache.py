"""Where keys and values are kept between passes through the model."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from torch import Tensor

from benedect.prefix.devices import upload
from benedect.prefix.prefixes import Prefix, Tokens

# Rows are stored in multiples of this many positions.
_GROWTH = 16


@dataclass
class PrefillCache:
    """The keys and values of the sequence read last, by layer: [heads, position, width].

    Read in sorted order, each sequence overwrites only the part in which it differs from the one
    before, so every distinct prefix is computed once.
    """

    capacity: int
    tokens: Tokens = ()
    layers: list[list[Tensor]] = field(default_factory=list)

    def layer(self, index: int, like: Sequence[Tensor]) -> list[Tensor]:
        if index == len(self.layers):
            self.layers.append([t.new_empty(len(t), self.capacity, t.shape[-1]) for t in like])
        return self.layers[index]


@dataclass
class KeyValueRows:
    """Keys and values of several sequences, by layer: [row, heads, position, width]."""

    lengths: list[int] = field(default_factory=list)
    layers: list[list[Tensor]] = field(default_factory=list)

    @property
    def width(self) -> int:
        """Enough for the longest row and its next token."""
        return (max(self.lengths, default=0) // _GROWTH + 1) * _GROWTH

    def add(self, lengths: list[int]) -> None:
        kept = len(self.lengths)
        self.lengths += lengths
        self._reallocate(kept)

    def make_room_for_a_token(self) -> None:
        if self.width > self.layers[0][0].shape[2]:
            self.fit()

    def fit(self) -> None:
        self._reallocate(len(self.lengths))

    def layer(self, index: int, like: Sequence[Tensor]) -> list[Tensor]:
        if index == len(self.layers):
            self.layers.append(list(map(self._empty, like)))
        return self.layers[index]

    def drop(self, finished: Collection[int]) -> list[int]:
        """Fills the gaps with rows from the end, and returns where each remaining row came from."""
        remaining = len(self.lengths) - len(finished)
        gaps = sorted(row for row in finished if row < remaining)
        moved = [row for row in range(remaining, len(self.lengths)) if row not in finished]
        origins = list(range(remaining))
        for gap, row in zip(gaps, moved, strict=True):
            origins[gap] = row
        if gaps:
            tensors = [tensor for layer in self.layers for tensor in layer]
            devices = {tensor.device for tensor in tensors}
            moves = {device: tuple(upload([gaps, moved], device)) for device in devices}
            for tensor in tensors:
                targets, sources = moves[tensor.device]
                tensor[targets] = tensor[sources]
        self.lengths = [self.lengths[row] for row in origins]
        return origins

    def _empty(self, like: Tensor) -> Tensor:
        # Zeros, because masked positions are still multiplied, and 0 * NaN is NaN.
        return like.new_zeros(len(self.lengths), like.shape[-3], self.width, like.shape[-1])

    def _reallocate(self, kept: int) -> None:
        used = max(self.lengths[:kept], default=0)
        for index, old in enumerate(self.layers):
            self.layers[index] = list(map(self._empty, old))
            for new_tensor, old_tensor in zip(self.layers[index], old, strict=True):
                new_tensor[:kept, :, :used] = old_tensor[:kept, :, :used]


@dataclass
class Slots:
    """The rows that are being decoded: one copy of each prefix, and each row's own positions."""

    prefill_cache: PrefillCache
    shared: KeyValueRows = field(default_factory=KeyValueRows)
    own: KeyValueRows = field(default_factory=KeyValueRows)
    # The prefix in each row of `shared`, and the one that each row of `own` follows.
    stored: list[Prefix] = field(default_factory=list)
    followed: list[Prefix] = field(default_factory=list)
    # For each new prefix, the row whose prefill gives its keys and values.
    fills: dict[int, Prefix] = field(default_factory=dict)

    @property
    def lengths(self) -> list[int]:
        rows = zip(self.followed, self.own.lengths, strict=True)
        return [prefix.length + own for prefix, own in rows]

    def add(self, rows: Sequence[tuple[Prefix, int]]) -> None:
        """Makes space for rows, each with its prefix and whole length. They must be read next."""
        self.fills = {}
        for prefix, _ in rows:
            if prefix not in self.stored:
                self.stored.append(prefix)
                self.fills[len(self.followed)] = prefix
            self.followed.append(prefix)
        self.own.add([length - prefix.length for prefix, length in rows])
        if self.fills:
            self.shared.add([prefix.length for prefix in self.fills.values()])

    def drop(self, finished: Collection[int]) -> list[int]:
        """As `KeyValueRows.drop`. A prefix goes with its last row."""
        origins = self.own.drop(finished)
        self.followed = [self.followed[row] for row in origins]
        if unused := [i for i, prefix in enumerate(self.stored) if prefix not in self.followed]:
            self.stored = [self.stored[row] for row in self.shared.drop(unused)]
            self.shared.fit()
        return origins
