"""Calling a model whose weights are split among the ranks, by FSDP or ZeRO-3.

Every forward pass gathers weights from all ranks, so all must make the same number of passes.
"""

import functools
from typing import Any

import torch
import torch.distributed as dist
from torch import nn
from transformers.modeling_utils import ALL_ATTENTION_FUNCTIONS

from benedect.prefix.ranks import has_ranks
from benedect_data.exceptions import BenedectError

# Along these, ranks would have to be given the same rows.
_UNSUPPORTED_DIMENSIONS = {"tp", "cp", "sp", "ep", "pp"}
# By package, where its engines and layers keep the number of ranks that share each pass.
_DEGREES = {
    "deepspeed": (
        *("mp_world_size", "sequence_parallel_size"),
        *("tp_world_size", "ep_size", "num_stages"),
    ),
    "transformers": ("_tp_size",),
}
UNSUPPORTED = (
    "benedect cannot score a model in memory under tensor, context, sequence, expert or pipeline "
    "parallelism, or on XLA. Score its checkpoints with `benedect sweep` instead."
)


def require_data_parallelism(model: nn.Module) -> None:
    """`model` is best given with its wrappers. It asks no other rank, so all raise alike."""
    if not has_ranks():
        return
    split: list[Any] = [weight for weight in model.parameters() if hasattr(weight, "device_mesh")]
    meshes = {weight.device_mesh for weight in split}
    meshes |= {vars(module).get("_device_mesh") for module in model.modules()} - {None}
    dimensions = {
        name
        for mesh in meshes
        for name, size in zip(mesh.mesh_dim_names or (), mesh.shape, strict=False)
        if size > 1
    }
    if (
        dimensions & _UNSUPPORTED_DIMENSIONS
        or any(sum(not p.is_replicate() for p in w.placements) > 1 for w in split)
        or (split and not _fsdp_2_modules(model))
        or any(map(_shares_passes, model.modules()))
    ):
        raise BenedectError(UNSUPPORTED)


def _shares_passes(module: nn.Module) -> bool:
    """These schemes leave the weights plain tensors, or whole."""
    packages = {kind.__module__.partition(".")[0] for kind in type(module).__mro__}
    degrees = (vars(module).get(name) for own in packages for name in _DEGREES.get(own, ()))
    # accelerate's context parallelism hooks into attention, and DeepSpeed's Ulysses replaces it.
    hooks = (getattr(hook, "__qualname__", "") for hook in module._forward_pre_hooks.values())
    attention = getattr(vars(module).get("config"), "_attn_implementation", None)
    return (
        any(degree and degree > 1 for degree in degrees)
        or any("context_parallel" in hook for hook in hooks)
        or "Ulysses" in getattr(ALL_ATTENTION_FUNCTIONS.get(attention), "__qualname__", "")
    )


def is_sharded(model: nn.Module) -> bool:
    if not has_ranks():
        return False
    from torch.distributed.fsdp import FullyShardedDataParallel

    is_fsdp_1 = any(isinstance(module, FullyShardedDataParallel) for module in model.modules())
    is_zero_3 = any(hasattr(weight, "ds_id") for weight in model.parameters())
    return is_fsdp_1 or is_zero_3 or bool(_fsdp_2_modules(model))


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
