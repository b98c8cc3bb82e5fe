"""Calling a model whose weights are split among the ranks, by FSDP or ZeRO-3.

Every forward pass gathers weights from all ranks, so all must make the same number of passes.
"""

import functools
from typing import Any

import torch
import torch.distributed as dist
from torch import nn

from benedect_data.exceptions import BenedectError

# Along these, ranks would have to be given the same rows.
_UNSUPPORTED_DIMENSIONS = {"tp", "cp", "sp", "ep"}


def is_sharded(model: nn.Module) -> bool:
    if not (dist.is_available() and dist.is_initialized()):
        return False
    from torch.distributed.fsdp import FullyShardedDataParallel

    split: list[Any] = [weight for weight in model.parameters() if hasattr(weight, "device_mesh")]
    dimensions = {name for weight in split for name in weight.device_mesh.mesh_dim_names or ()}
    is_split_twice = any(sum(not p.is_replicate() for p in w.placements) > 1 for w in split)
    is_fsdp_2 = bool(_fsdp_2_modules(model))
    if dimensions & _UNSUPPORTED_DIMENSIONS or is_split_twice or (split and not is_fsdp_2):
        raise BenedectError(
            "benedect cannot score a model in memory under tensor, context or expert parallelism. "
            "Score its checkpoints with `benedect sweep` instead."
        )
    is_fsdp_1 = any(isinstance(module, FullyShardedDataParallel) for module in model.modules())
    return is_fsdp_1 or is_fsdp_2 or any(hasattr(weight, "ds_id") for weight in model.parameters())


class Lockstep:
    """Before each pass, the ranks tell each other whether any of them still has work."""

    def __init__(self, model: nn.Module) -> None:
        self._model = model
        # Weights may be offloaded to the CPU, but they are computed where the ranks communicate.
        on_gpu = "nccl" in dist.get_backend()
        own = next(model.parameters()).device
        self.device = torch.device("cuda", torch.cuda.current_device()) if on_gpu else own

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        self._any_rank_has_work(True)
        return self._model(*args, **kwargs)

    def wait_for_the_others(self) -> None:
        """Lends this rank's weights to those that have not finished."""
        while self._any_rank_has_work(False):
            with torch.no_grad():
                self._model(torch.zeros((1, 2), dtype=torch.long, device=self.device))

    def finish(self) -> None:
        self.wait_for_the_others()
        # Without a backward pass, FSDP 2 would keep the outermost weights gathered.
        for module in _fsdp_2_modules(self._model):
            module.reshard()

    def _any_rank_has_work(self, has_work: bool) -> bool:
        flag = torch.tensor(int(has_work), device=self.device)
        dist.all_reduce(flag, dist.ReduceOp.MAX)
        return bool(flag)


def routed_through(lockstep: Lockstep, inner: Any) -> Any:
    """A copy of the transformers model that `lockstep`'s holds, with every pass sent through that.

    `generate` calls the model that it belongs to, and so would skip the wrappers that gather
    weights. The copy shares all its layers with the original.
    """
    own_class: Any = next(kind for kind in type(inner).__mro__ if not _is_fsdp_2_class(kind))
    copy = object.__new__(own_class)
    nn.Module.__init__(copy)
    state = vars(inner).items()
    vars(copy).update({name: v for name, v in state if "hook" not in name and not callable(v)})

    @functools.wraps(copy.forward)  # `generate` chooses its arguments by the signature
    def forward(*args: Any, **kwargs: Any) -> Any:
        return lockstep(*args, **kwargs)

    copy.forward = forward
    return copy


def _is_fsdp_2_class(kind: type) -> bool:
    return any(base.__name__ == "FSDPModule" for base in kind.__mro__)


def _fsdp_2_modules(model: nn.Module) -> list[Any]:
    return [module for module in model.modules() if _is_fsdp_2_class(type(module))]
