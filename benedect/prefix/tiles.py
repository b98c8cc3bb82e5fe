"""Cuts the attention of a pass into tiles, and arranges them in calls that suit the device.

A GPU pays for each call and for each new shape, which cuDNN must plan. So it gets them side by side
in one call, padded to one of a few shapes. A CPU gets one call for each tile, with no padding.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from more_itertools import chunked
from numpy.typing import NDArray
from torch import Tensor

from benedect.prefix import devices
from benedect.prefix.attention import Layer, out_of_sight
from benedect.prefix.devices import upload

Indices = NDArray[np.int64]

_QUERIES_IF_PADDED = 64
_QUERIES_IF_EXACT = 192
# More pairs of a query and a key than this are spread over several calls, to bound memory.
_PAIRS_PER_CALL = 2**22


@dataclass
class Tile:
    """Consecutive queries of one sequence, and the indices of its keys. Their own come last."""

    queries: int
    indices: Indices

    def cut(self, most_queries: int, window: int | None) -> Iterator["Tile"]:
        length = len(self.indices)
        for start in range(length - self.queries, length, most_queries):
            end = min(start + most_queries, length)
            first_seen = 0 if window is None else max(start + 1 - window, 0)
            yield Tile(end - start, self.indices[first_seen:end])


@dataclass
class _Call:
    """Indices, [tile, query] and [tile, key], padded in front. `real_keys` marks the others."""

    queries: Tensor
    keys: Tensor
    real_keys: Tensor | None


class TiledAttention:
    """For the layers with one window on one device. The first `known` keys have no query."""

    def __init__(
        self, sequences: Sequence[Tile], known: int, window: int | None, device: torch.device
    ) -> None:
        self.known, self.window, self.device = known, window, device
        self.padded = devices.prefers_few_calls(device)
        self.calls: list[_Call] = []
        self._masks: dict[tuple[int, int], Tensor] = {}
        self._real: list[NDArray[np.bool_]] = []
        size = _QUERIES_IF_PADDED if self.padded else _QUERIES_IF_EXACT
        tiles = [tile for sequence in sequences for tile in sequence.cut(size, window)]
        if self.padded:
            keys = _power_of_two(max(size, *(len(tile.indices) for tile in tiles)))
            for batch in chunked(tiles, max(_PAIRS_PER_CALL // (size * keys), 1)):
                self._add_call(batch, _power_of_two(len(batch)), size, keys)
        else:
            for tile in tiles:
                self._add_call([tile], 1, tile.queries, len(tile.indices))
        self.real_queries = upload(np.flatnonzero(np.concatenate(self._real)), device)

    def __call__(self, layer: Layer, query: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        """Takes [head, token, width], and gives [token, head, width]."""
        groups = len(query) // len(keys)
        outputs = []
        for call in self.calls:
            grouped = _take(query, call.queries).unflatten(1, (-1, groups)).flatten(2, 3)
            mask = self._visible(call, groups)
            output = layer.attend(grouped, _take(keys, call.keys), _take(values, call.keys), mask)
            by_query = output.unflatten(2, (groups, -1)).permute(0, 3, 1, 2, 4)
            outputs.append(by_query.reshape(-1, len(query), values.shape[-1]))
        return torch.cat(outputs).index_select(0, self.real_queries)

    def _add_call(self, tiles: Sequence[Tile], count: int, queries: int, keys: int) -> None:
        indices = np.full((count, keys), -1)
        real = np.zeros((count, queries), bool)
        for row, tile in enumerate(tiles):
            indices[row, -len(tile.indices) :] = tile.indices
            real[row, -tile.queries :] = True
        self._real.append(real.ravel())
        uploaded = upload(indices, self.device)
        own = (uploaded[:, -queries:] - self.known).clamp(min=0)
        real_keys = (uploaded >= 0)[:, None, None] if self.padded else None
        self.calls.append(_Call(own, uploaded.clamp(min=0), real_keys))

    def _visible(self, call: _Call, groups: int) -> Tensor:
        queries, keys = shape = call.queries.shape[1], call.keys.shape[1]
        if shape not in self._masks:
            positions = torch.arange(keys, device=self.device, dtype=torch.int32)
            hidden = out_of_sight(positions[-queries:, None] - positions, self.window)
            self._masks[shape] = (~hidden).repeat(1, 1, groups, 1)
        mask = self._masks[shape]
        # A padded query may then see nothing and give NaN, but its output is never used.
        return mask if call.real_keys is None else mask & call.real_keys


def _take(line: Tensor, indices: Tensor) -> Tensor:
    """[tile, head, token, width], from [head, token, width]."""
    return line.index_select(1, indices.flatten()).unflatten(1, indices.shape).transpose(0, 1)


def _power_of_two(least: int) -> int:
    return 1 << (least - 1).bit_length()
