"""Ranks that hold parts of one model. Unless they make the same passes, they hang or go wrong."""

from typing import Any

import torch
import torch.distributed as dist
from torch import nn

from benedect_data.exceptions import BenedectError


def has_ranks() -> bool:
    return dist.is_available() and dist.is_initialized()


def model_groups(model: nn.Module) -> list[Any]:
    """The process groups along which the model is split, in the same order on every rank."""
    # transformers' own mesh also covers pipelines, and versions whose shards are plain tensors.
    meshes = [getattr(part, "_device_mesh", None) for part in model.modules()]
    meshes += [getattr(weight, "device_mesh", None) for weight in model.parameters()]
    groups = [group for mesh in dict.fromkeys(meshes) if mesh for group in mesh.get_all_groups()]
    groups += [getattr(part, "mp_group", None) for part in model.modules()]  # DeepSpeed's
    return [group for group in dict.fromkeys(groups) if group and group.size() > 1]


def require_same_passes(model: nn.Module, batch_size: int | str) -> None:
    """Refuses what would not give the answers of the whole model."""
    if batch_size == "auto":
        raise BenedectError(
            "This model is split among ranks, and with --batch_size auto each would settle on its "
            "own batches. Give --batch_size a number."
        )
    if hasattr(model, "_pp_stage"):
        raise BenedectError(
            "Under pipeline parallelism, transformers generates wrong text for padded rows. Split "
            "the model with tp_plan=auto or parallelize=True instead."
        )


def least_among_ranks(number: int, model: Any) -> int:
    """Every rank that holds a part of the model must call it."""
    if not has_ranks():
        return number
    least = torch.tensor(number, device=model.device)
    for group in model_groups(model):
        dist.all_reduce(least, dist.ReduceOp.MIN, group)
    return int(least)
