"""lm-eval back ends for a model that is in memory, in whatever form training holds it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
import torch.distributed as dist
from torch import nn
from transformers import PreTrainedModel

from benedect.prefix.model import PrefixHFLM
from benedect.training.plain_module import PlainModel
from benedect.training.sharding import Lockstep, is_sharded, routed_through
from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness.diagnosis import ThinkingCutOffError


def unwrapped(model: Any) -> Any:
    """Without the wrappers that only training needs. torch.compile would redo each shape."""
    if not isinstance(model, nn.Module):
        raise BenedectError(f"Expected a torch.nn.Module, not {type(model).__name__}.")
    wrappers = ("DistributedDataParallel", "DataParallel", "DeepSpeedEngine")
    if any(kind.__name__ in wrappers for kind in type(model).__mro__):
        return unwrapped(model.module)
    return unwrapped(model._orig_mod) if "_orig_mod" in model._modules else model


@contextmanager
def back_end(model: Any, tokenizer: Any, **options: Any) -> Iterator["InMemoryLM"]:
    """`options` are `batch_size` and `max_length`."""
    inner = _transformers_model(model)
    lockstep = Lockstep(model) if is_sharded(model) else None
    if inner is None:
        if options["max_length"] is None:
            raise BenedectError(
                f"{type(model).__name__} is not a transformers model, so it does not say how many "
                "tokens it can read. Pass that number as max_length."
            )
        device = lockstep.device if lockstep else next(model.parameters()).device
        model = PlainModel(lockstep or model, device, options["max_length"], tokenizer.eos_token_id)
        model.require_causal()
    elif lockstep:
        if inner.config.is_encoder_decoder:
            raise BenedectError(
                "benedect cannot score a sharded encoder-decoder in memory. "
                "Score its checkpoints with `benedect sweep` instead."
            )
        model = routed_through(lockstep, inner)
    if inner is not None and lockstep is None:
        yield InMemoryLM(model, tokenizer=tokenizer, **options)
        return
    try:
        yield _WholePassesLM(model, lockstep, tokenizer=tokenizer, backend="causal", **options)
    except ThinkingCutOffError:  # on all ranks at once, and training goes on
        if lockstep:
            lockstep.finish()
        raise
    if lockstep:
        lockstep.finish()


def _transformers_model(model: nn.Module) -> Any:
    """The one that `model` is, or stands for as PEFT's and FSDP's wrappers do. Otherwise None."""
    inner: Any = next((part for part in model.modules() if isinstance(part, PreTrainedModel)), None)
    if inner is None or not hasattr(model, "can_generate"):
        return None
    if not inner.can_generate():
        raise BenedectError(
            f"{type(inner).__name__} is not a language model. "
            "benedect scores causal and sequence-to-sequence models."
        )
    return inner


class InMemoryLM(PrefixHFLM):
    may_resume = False

    def share_docs(self) -> None:
        """Among the ranks of the process group that training has set up."""
        self._rank, self._world_size = dist.get_rank(), dist.get_world_size()

    def all_gather(self, tensor: torch.Tensor) -> torch.Tensor:
        gathered = [torch.empty_like(tensor.reshape(-1)) for _ in range(self.world_size)]
        dist.all_gather(gathered, tensor.reshape(-1))
        return torch.cat(gathered)

    def barrier(self) -> None:
        dist.barrier()


class _WholePassesLM(InMemoryLM):
    """For a model that can only be called as a whole, so that no prefix can be shared."""

    engine = None
    _can_read_in_chunks = False

    def __init__(self, model: Any, lockstep: Lockstep | None, **options: Any) -> None:
        super().__init__(model, **options)
        self._lockstep = lockstep
        if lockstep:
            self._device = lockstep.device

    def _model_generate(self, *args: Any, **options: Any) -> Any:
        # transformers has a lockstep of its own, which assumes equally many calls of `generate`.
        return super()._model_generate(*args, **options, synced_gpus=False)

    def barrier(self) -> None:
        """lm-eval calls it after each type of request, before anything else that is collective."""
        if self._lockstep:
            self._lockstep.wait_for_the_others()
        super().barrier()
