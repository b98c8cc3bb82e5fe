"""The arithmetic of attention, with a layer's sliding window, soft cap and sinks.

Query heads that share keys attend as one longer query, so that keys are not copied. Queries and
scores therefore have the shape [batch, key head, tokens of each of its query heads, ...].
"""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention


@dataclass(frozen=True)
class Layer:
    """Which layer asks for attention, and how it turns scores into weights."""

    index: int
    scale: float
    # A token sees this many positions, its own included.
    window: int | None = None
    softcap: float | None = None
    # For each query head, a score that takes part in the softmax but has no value.
    sinks: Tensor | None = None

    def attend(self, query: Tensor, keys: Tensor, values: Tensor, visible: Tensor) -> Tensor:
        """`visible` is boolean, as under `hf`. Not every GPU kernel is safe with a mask of -inf,
        and torch works around that only when it converts the mask itself."""
        if self.softcap is None and self.sinks is None:
            return scaled_dot_product_attention(query, keys, values, visible, scale=self.scale)
        with without_autocast(query.device):
            weights = self.weights(query.float() @ keys.float().mT, as_mask(~visible))
            return (weights @ values.float()).to(values.dtype)

    def weights(self, products: Tensor, mask: Tensor) -> Tensor:
        """From the products of queries and keys, which it overwrites."""
        scores = products.mul_(self.scale)
        if self.softcap is not None:
            scores.div_(self.softcap).tanh_().mul_(self.softcap)
        scores += mask
        if self.sinks is None:
            return scores.softmax(-1)
        batch, key_heads, queries, _ = scores.shape
        sinks = self.sinks.float().view(key_heads, -1, 1)
        sinks = sinks.expand(batch, -1, -1, queries // sinks.shape[1]).flatten(2)
        return torch.cat([scores, sinks[..., None]], dim=-1).softmax(-1)[..., :-1]


def out_of_sight(distance: Tensor, window: int | None) -> Tensor:
    """Whether a key that stands `distance` positions before its query is hidden from it."""
    return distance < 0 if window is None else (distance < 0) | (distance >= window)


def as_mask(hidden: Tensor) -> Tensor:
    return torch.zeros_like(hidden, dtype=torch.float32).masked_fill_(hidden, -torch.inf)


def without_autocast(device: torch.device) -> torch.autocast:
    """Scores need float32, as inside the fused kernels that `hf` calls. With large query and key
    biases, half precision rounds away the differences between them, or overflows."""
    return torch.autocast(device.type, enabled=False)
