"""Where keys and values are kept between passes through the model."""

import heapq
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor

from benedect.prefix import pages
from benedect.prefix.devices import upload
from benedect.prefix.pages import Tokens

# In half precision, each key ends in two of these, by which a query shifts its products (step.py).
KEY_ENDING = 256.0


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


class LayerPages:
    """Keys as [page, head, width, place], and values as [page, head, place, width]."""

    def __init__(self, capacity: int, key: Tensor, value: Tensor) -> None:
        self._ending = 0 if key.dtype == torch.float32 else 2
        # Until a page is written, it takes none of a CPU's memory.
        self.keys = key.new_empty(capacity, len(key), key.shape[-1] + self._ending, pages.SIZE)
        self.values = value.new_empty(capacity, len(value), pages.SIZE, value.shape[-1])
        self._cleared = 0

    def clear_the_newest(self, taken: list[int]) -> None:
        """Masked places are still multiplied, and 0 * NaN is NaN."""
        if len(taken) > self._cleared:
            new, self._cleared = upload(taken[self._cleared :], self.keys.device), len(taken)
            self.keys.index_fill_(0, new, 0)
            self.values.index_fill_(0, new, 0)

    def write(self, page: Tensor, place: Tensor, key: Tensor, value: Tensor) -> None:
        """Takes [head, token, width], with a page and a place for each token."""
        if self._ending:
            key = torch.nn.functional.pad(key, (0, self._ending), value=KEY_ENDING)
        self.keys[page, :, :, place] = key.transpose(0, 1)
        self.values[page, :, place] = value.transpose(0, 1)


@dataclass
class Slot:
    """A row that is being decoded. Other rows hold its pages before position `unwritten`."""

    length: int
    pages: list[int]
    unwritten: int


class Slots:
    """The rows that are being decoded, in `capacity` pages. Those that begin alike share pages."""

    def __init__(self, prefill_cache: PrefillCache, capacity: int) -> None:
        self.prefill_cache, self.capacity = prefill_cache, capacity
        self.rows: list[Slot] = []
        self._layers: list[LayerPages] = []
        self._free = list(range(capacity))  # a heap, so that few pages are ever touched
        self._taken: list[int] = []
        self._readers: Counter[int] = Counter()
        self._named: dict[int, int] = {}

    def add(self, length: int, names: Sequence[int]) -> None:
        """Makes space for a row whose first pages have these names. It must be read next."""
        held = [self._named[name] for name in names if name in self._named]
        self._readers.update(held)
        new = [self._take() for _ in range(pages.needed(length) - len(held))]
        self._named.update(zip(names, held + new, strict=False))
        self.rows.append(Slot(length, held + new, len(held) * pages.SIZE))

    def add_a_token_to_each(self) -> None:
        for row in self.rows:
            row.length += 1
            if pages.needed(row.length) > len(row.pages):
                row.pages.append(self._take())

    def drop(self, rows: Collection[int]) -> None:
        """The others keep their order. A page goes with its last reader."""
        for page in (page for row in rows for page in self.rows[row].pages):
            self._readers[page] -= 1
            if not self._readers[page]:
                heapq.heappush(self._free, page)
        self._named = {name: page for name, page in self._named.items() if self._readers[page]}
        self.rows = [row for index, row in enumerate(self.rows) if index not in rows]

    def layer(self, index: int, key: Tensor, value: Tensor) -> LayerPages:
        if index == len(self._layers):
            self._layers.append(LayerPages(self.capacity, key, value))
        self._layers[index].clear_the_newest(self._taken)
        return self._layers[index]

    def _take(self) -> int:
        page = heapq.heappop(self._free)
        self._readers[page] = 1
        self._taken.append(page)
        return page
