"""Long documents on the plain path: read a chunk at a time, through the model's own cache."""

import inspect
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch import Tensor

from benedect.prefix.engine import Engine, PrefillRequest


def read_all(engine: Engine, requests: Sequence[PrefillRequest], budget: int) -> Iterator[Tensor]:
    """As `Engine.read_all`, but with the model's own attention, and sharing nothing."""
    model = engine.model
    cache_name = cache_argument(model)
    for request in requests:
        cache, start = None, 0
        for chunk in torch.tensor([request.tokens], device=model.device).split(budget, dim=1):
            count = request.logits_between(start, start + chunk.shape[1])
            with torch.no_grad(), engine.precision():
                output = model(
                    chunk, use_cache=True, logits_to_keep=max(count, 1), **{cache_name: cache}
                )
            cache, start = output[cache_name], start + chunk.shape[1]
            if count:
                yield output.logits[0]


def cache_argument(model: Any) -> str:
    return "cache" if "cache" in forward_arguments(model) else "past_key_values"


def forward_arguments(model: Any) -> set[str]:
    base = model.get_base_model() if hasattr(model, "peft_config") else model
    return set(inspect.signature(base.forward).parameters)
