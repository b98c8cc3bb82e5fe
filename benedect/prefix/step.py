"""Attention for a pass that decodes: one new token for each row.

One softmax spans a row's prefix and its own positions. The rows of a prefix meet its keys as
one longer query, so the number of calls depends on neither the rows nor the prefixes.
"""

from collections import defaultdict
from functools import cache, partial

import numpy as np
import torch
from torch import Tensor

from benedect.prefix.attention import Layer, as_mask, out_of_sight, without_autocast
from benedect.prefix.cache import Slots
from benedect.prefix.devices import upload
from benedect.prefix.prefixes import Prefix


class Step:
    def __init__(self, slots: Slots) -> None:
        self.slots = slots
        self._layout = cache(partial(_Layout, slots))

    def __call__(self, layer: Layer, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        layout, own = self._layout(layer.window, query.device), self.slots.own
        keys, values = (t[: len(own.lengths), :, : layout.width] for t in own.layers[layer.index])
        keys[layout.rows, :, layout.places] = key.transpose(0, 1)
        values[layout.rows, :, layout.places] = value.transpose(0, 1)
        shared_keys, shared_values = self.slots.shared.layers[layer.index]
        # [row, key head, query head of that key head, width]
        grouped = query.transpose(0, 1).unflatten(1, (len(key), -1)).float()
        with without_autocast(query.device):
            products = [layout.times(grouped, shared_keys.float().mT), grouped @ keys.float().mT]
            weights = layer.weights(torch.cat(products, dim=-1), layout.mask)
            output = layout.times(weights[..., : -layout.width], shared_values.float())
            output += weights[..., -layout.width :] @ values.float()
        return output.flatten(1, 2).to(value.dtype)


class _Layout:
    """Where the rows stand and what they see, for the layers with one window on one device."""

    def __init__(self, slots: Slots, window: int | None, device: torch.device) -> None:
        self.width = slots.own.width
        rows_of: dict[Prefix, list[int]] = defaultdict(list)
        columns = []
        for row, (prefix, place) in enumerate(zip(slots.followed, slots.own.lengths, strict=True)):
            seat = len(rows_of[prefix])
            columns.append((row, place, prefix.length, slots.stored.index(prefix), seat))
            rows_of[prefix].append(row)
        uploaded = upload(np.transpose(columns), device)
        self.rows, self.places, prefix_lengths, self.prefixes, self.seats = uploaded
        # [prefix, seat]. Row 0 fills the empty seats.
        seats = max(map(len, rows_of.values()))
        members = [rows_of[each] + [0] * (seats - len(rows_of[each])) for each in slots.stored]
        self.members = upload(members, device)

        places, lengths = self.places[:, None], prefix_lengths[:, None]
        shared = torch.arange(slots.shared.width, device=device)
        hidden = [
            out_of_sight(lengths + places - shared, window) | (shared >= lengths),
            out_of_sight(places - torch.arange(self.width, device=device), window),
        ]
        self.mask = as_mask(torch.cat(hidden, dim=1))[:, None, None]

    def times(self, by_row: Tensor, by_prefix: Tensor) -> Tensor:
        """Each row's matrices times those of its prefix: [row or prefix, head, ..., ...]."""
        alone = len(by_prefix) == 1
        seated = by_row[None] if alone else by_row[self.members]
        product = seated.transpose(1, 2).flatten(2, 3) @ by_prefix
        product = product.unflatten(2, (seated.shape[1], -1)).transpose(1, 2)
        return product[0] if alone else product[self.prefixes, self.seats]
