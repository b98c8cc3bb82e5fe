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

# From this many rows on, the pages that all of them share are read once, in a product of matrices.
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
        # [row, key head, query head of that key head, width]
        query = query.transpose(0, 1).unflatten(1, (len(key), -1))
        with without_autocast(query.device):
            if query.dtype == torch.float32:
                products = layout.products(query, stored.keys)
            else:
                products = _precise_products(layout, query, key, stored.keys)
            if common := len(layout.common) * pages.SIZE:
                keys = stored.keys.index_select(0, layout.common)[:, :, : key.shape[-1]]
                keys = keys.permute(1, 2, 0, 3).flatten(2)
                products = torch.cat([_times(query, keys), products], dim=-1)
            weights = layer.weights(products, layout.mask)
            output = layout.outputs(weights[..., common:], stored.values)
            if common:
                values = stored.values.index_select(0, layout.common).transpose(0, 1).flatten(1, 2)
                output += _times(weights[..., :common], values).flatten(1, 2)
        return output.to(value.dtype)


def _times(by_row: Tensor, by_head: Tensor) -> Tensor:
    return torch.einsum("rhqi,hij->rhqj", by_row.float(), by_head.float())


def _precise_products(layout: "_Layout", query: Tensor, key: Tensor, keys: Tensor) -> Tensor:
    """A sum comes back in half precision, which would lose the differences between large products,
    as in Qwen2. So each is taken less the query's product with its own key."""
    query = query / _SHRINK
    own = (query.float() * key.transpose(0, 1)[:, :, None]).sum(-1, keepdim=True) / KEY_ENDING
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
        self.mask = as_mask(out_of_sight(distances, window))[:, None, None]

        common = (table == table[0]).all(0).sum() if len(rows) >= _MANY_ROWS else 0
        self.common = upload(table[0, :common], device)
        if window is not None:
            ends = np.arange(1, table.shape[1] + 1) * pages.SIZE
            table = np.where(ends > newest[:, None] + 1 - window, table, -1)
        self._find_bags(table[:, common:], device, heads, key_heads, key_width)

    def _find_bags(
        self, table: np.ndarray, device: torch.device, heads: int, key_heads: int, key_width: int
    ) -> None:
        """One for each row, column of the table and head, and empty where there is no page. In
        this order, the heads that share keys read them while they are in the processor's cache."""
        self._shape, seen = (*table.shape, heads), table >= 0
        key_head = np.arange(heads) // (heads // key_heads)
        blocks = upload(table[seen][:, None] * key_heads + key_head, device, np.int32)
        self._rows, self._columns = upload(np.nonzero(seen), device)
        filled = np.repeat(seen.ravel(), heads)
        starts = upload(np.cumsum(filled) - filled, device, np.int32)

        def bags_of(lines: int) -> tuple[Tensor, Tensor]:
            within = torch.arange(lines, device=device, dtype=torch.int32)
            return (blocks[..., None] * lines + within).flatten(), starts * lines

        self._key_bags, self._value_bags = bags_of(key_width), bags_of(pages.SIZE)

    def products(self, query: Tensor, keys: Tensor) -> Tensor:
        sums = _sums(keys, *self._key_bags, query.index_select(0, self._rows))
        return sums.view(*self._shape, -1).transpose(1, 2).reshape(*query.shape[:3], -1)

    def outputs(self, weights: Tensor, values: Tensor) -> Tensor:
        by_page = weights.flatten(1, 2).unflatten(2, (-1, pages.SIZE))[self._rows, :, self._columns]
        sums = _sums(values, *self._value_bags, by_page.to(values.dtype))
        return sums.view(*self._shape, -1).sum(1)


def _sums(stored: Tensor, lines: Tensor, bags: Tensor, weights: Tensor) -> Tensor:
    table, weights = stored.flatten(0, -2), weights.flatten()
    return embedding_bag(lines, table, bags, mode="sum", per_sample_weights=weights)
