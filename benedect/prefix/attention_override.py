"""Puts our attention in place of a transformers model's own.

The model sees one packed row of tokens with their positions, and no cache of its own. Our
attention alone knows where sequences begin and end.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from transformers import AttentionInterface

from benedect.prefix.attention import Layer

# Takes queries, keys and values as [head, token, width], and gives [token, head, width].
Attend = Callable[[Layer, Tensor, Tensor, Tensor], Tensor]

_IMPLEMENTATION = "benedect_prefix"
_POSITIONS = ("position_ids", "cache_position")


@dataclass
class _Pass:
    attend: Attend
    own_implementation: str
    layers_seen: int = 0


_current: ContextVar[_Pass] = ContextVar("benedect_pass")


@contextmanager
def attending_with(attend: Attend, model: Any) -> Iterator[None]:
    """For one pass through the model."""
    config = model.config.get_text_config()
    current = _Pass(attend, config._attn_implementation)
    reset = _current.set(current)
    config._attn_implementation = _IMPLEMENTATION
    try:
        yield
    finally:
        config._attn_implementation = current.own_implementation
        _current.reset(reset)
    if current.layers_seen != config.num_hidden_layers:
        raise NotImplementedError("not every layer is an attention layer")


def _attention(
    module: object,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None = None,
    *,
    scaling: float | None = None,
    sliding_window: int | None = None,
    softcap: float | None = None,
    s_aux: Tensor | None = None,
    **options: Any,
) -> tuple[Tensor, None]:
    # Any other tensor but the positions changes the scores: a mask, a bias or a choice of keys.
    tensors = [attention_mask, *(options[name] for name in options if name not in _POSITIONS)]
    if any(map(torch.is_tensor, tensors)):
        raise NotImplementedError("its attention is not plain causal attention")
    current = _current.get()
    layer = Layer(
        index=current.layers_seen,
        scale=query.shape[-1] ** -0.5 if scaling is None else scaling,
        window=sliding_window or None,
        # Where transformers lets Gemma 2 run with `sdpa`, `hf` leaves the cap out.
        softcap=None if current.own_implementation == "sdpa" else softcap or None,
        sinks=s_aux,
    )
    current.layers_seen += 1
    # Under autocast, rotated queries and keys come in a wider type than values.
    query, key = query.to(value.dtype), key.to(value.dtype)
    return current.attend(layer, query[0], key[0], value[0])[None], None


AttentionInterface.register(_IMPLEMENTATION, _attention)
