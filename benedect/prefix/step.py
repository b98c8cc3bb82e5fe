"""Attention for a pass that decodes: one new token for each row.

A query's products with a page of keys are a weighted sum of that page's lines, and so is its output
of the lines of its values. `embedding_bag` takes such sums in float32 from wherever the lines lie.
So no page is copied, converted or padded, and one call serves all rows, whatever they share.
"""

from functools import cache, partial

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from benedect.prefix import pages
from benedect.prefix.attention import Layer, as_mask, out_of_sight, without_autocast
from benedect.prefix.cache import KEY_ENDING, Slot, Slots
from benedect.prefix.devices import upload

# From this many rows on, the pages that all of them share are worth a product of matrices.
_MANY_ROWS = 16
# Keeps products within the range of float16. A power of two, so that it rounds nothing.
_SHRINK = 16


class Step:
    def __init__(self, slots: Slots) -> None:
        self.slots = slots
        self._layout = cache(partial(_Layout, slots.rows))

    def __call__(self, layer: Layer, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        stored = self.slots.layer(layer.index, key, value)
        layout = self._layout(layer.window, query.device, len(query), *stored.keys.shape[1:3])
        stored.write(layout.newest_pages, layout.newest_places, key, value)
        # [key head, query head of that key head, row, width]
        query = query.unflatten(0, (len(key), -1))
        with without_autocast(query.device):
            if query.dtype == torch.float32:
                products = layout.products(query, stored.keys)
            else:
                products = _precise_products(layout, query, key, stored.keys)
            if common := len(layout.common) * pages.SIZE:
                keys = stored.keys.index_select(0, layout.common)
                keys = keys[:, :, : key.shape[-1]].permute(1, 2, 0, 3)
                shared = query.flatten(1, 2).float() @ keys.flatten(2).float()
                products = torch.cat([shared.unflatten(1, query.shape[1:3]), products], dim=-1)
            weights = layer.weights(products.flatten(1, 2)[None], layout.mask)[0]
            output = layout.outputs(weights[..., common:], stored.values)
            if common:
                values = stored.values.index_select(0, layout.common).transpose(0, 1)
                output = output + weights[..., :common] @ values.flatten(1, 2).float()
        return output.view(-1, query.shape[2], value.shape[-1]).transpose(0, 1).to(value.dtype)


def _precise_products(layout: "_Layout", query: Tensor, key: Tensor, keys: Tensor) -> Tensor:
    """A sum comes back in half precision, which would lose the differences between large products,
    as in Qwen2. So each is taken less the query's product with its own key."""
    query = query / _SHRINK
    own = (query.float() * key[:, None]).sum(-1, keepdim=True) / KEY_ENDING
    coarse = own.to(query.dtype)
    fine = (own - coarse).to(query.dtype)
    products = layout.products(torch.cat([query, -coarse, -fine], dim=-1), keys).float()
    return products.add_(coarse.float() + fine, alpha=KEY_ENDING).mul_(_SHRINK)


class _Layout:
    """Which pages each row sees, for the layers with one window and shape on one device."""

    def __init__(
        self,
        rows: list[Slot],
        window: int | None,
        device: torch.device,
        heads: int,
        key_heads: int,
        key_width: int,
    ) -> None:
        newest = np.array([row.length - 1 for row in rows])
        table = np.full((len(rows), max(len(row.pages) for row in rows)), -1)
        for line, row in zip(table, rows, strict=True):
            line[: len(row.pages)] = row.pages
        last_pages = [row.pages[-1] for row in rows]
        uploaded = upload([newest, last_pages, newest % pages.SIZE], device)
        positions, self.newest_pages, self.newest_places = uploaded
        distances = positions[:, None] - torch.arange(table.shape[1] * pages.SIZE, device=device)
        self.mask = as_mask(out_of_sight(distances, window)).repeat(heads // key_heads, 1)

        common = (table == table[0]).all(0).sum() if len(rows) >= _MANY_ROWS else 0
        self.common = upload(table[0, :common], device)
        if window is not None:
            ends = np.arange(1, table.shape[1] + 1) * pages.SIZE
            table = np.where(ends > newest[:, None] + 1 - window, table, -1)
        self._find_bags(table[:, common:], device, heads, key_heads, key_width)

    def _find_bags(
        self, table: np.ndarray, device: torch.device, heads: int, key_heads: int, key_width: int
    ) -> None:
        """Products have a bag for each head, row and column of the table, empty where it has no
        page. Outputs have one for each head and row."""
        seen = np.tile(table.ravel() >= 0, heads)
        key_head = np.arange(heads) // (heads // key_heads)
        blocks = (table[table >= 0] * key_heads + key_head[:, None]).ravel()
        filled, columns = np.flatnonzero(seen), table.shape[1]
        on_device = upload([blocks, filled, filled // columns], device, np.int32)
        self._filled, self._queries = on_device[1:]
        starts = upload(np.cumsum(seen) - seen, device, np.int32)

        def lines(count: int) -> Tensor:
            within = torch.arange(count, device=device, dtype=torch.int32)
            return (on_device[0, :, None] * count + within).flatten()

        self._key_lines, self._key_bags = lines(key_width), starts * key_width
        self._value_lines, self._value_bags = lines(pages.SIZE), starts[::columns] * pages.SIZE

    def products(self, query: Tensor, keys: Tensor) -> Tensor:
        weights = query.flatten(0, 2).index_select(0, self._queries)
        return _sums(keys, self._key_lines, self._key_bags, weights).view(*query.shape[:3], -1)

    def outputs(self, weights: Tensor, values: Tensor) -> Tensor:
        seen = weights.to(values.dtype).reshape(-1, pages.SIZE).index_select(0, self._filled)
        return _sums(values, self._value_lines, self._value_bags, seen).view(*weights.shape[:2], -1)


def _sums(stored: Tensor, lines: Tensor, bags: Tensor, weights: Tensor) -> Tensor:
    table, weights = stored.flatten(0, -2), weights.flatten()
    return embedding_bag(lines, table, bags, mode="sum", per_sample_weights=weights)
