"""The processes of one command, which may share out the docs or hold parts of one model."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

from lm_eval_tasks.benedect.harness.backends.base import Backend
from lm_eval_tasks.benedect.harness.invocation import Invocation

_Value = TypeVar("_Value")


def _process_group() -> Any:
    dist = sys.modules.get("torch.distributed")
    is_up = dist and dist.is_available() and dist.is_initialized() and dist.get_world_size() > 1
    return dist if is_up else None


def own_rank() -> int:
    return dist.get_rank() if (dist := _process_group()) else 0


def gatherer(backend: Backend, invocation: Invocation) -> Callable[[Any], list[Any]] | None:
    """None in a program on several ranks, of which we cannot know that all are evaluating."""
    dist = _process_group()
    if dist is None:
        return (lambda value: [value]) if backend.ranks == 1 else None

    def gather(value: _Value) -> list[_Value]:
        gathered = [value] * dist.get_world_size()
        dist.all_gather_object(gathered, value)
        return gathered

    return gather if invocation.command or backend.ranks > 1 else None
