"""Standing between lm-eval's evaluator and its model, for our own requests only."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from lm_eval.api.instance import Instance

Ask = Callable[[list[Instance]], list[Any]]
# Takes the back end, the back end's own way to answer, and our requests.
Handler = Callable[[Any, Ask, list[Instance]], list[Any]]


def intercept(lm: Any, request_type: str, task: str, handler: Handler) -> None:
    """Sends the task's requests through `handler`, in the evaluator's one call for their type."""
    standing = vars(lm).get(request_type)
    if not isinstance(standing, _Interceptor):
        standing = _Interceptor(lm, request_type, handler, own_method=standing)
        setattr(lm, request_type, standing)
    standing.tasks.add(task)


def was_bypassed(lm: Any, request_type: str) -> bool:
    """Once the answers are in: whether the evaluator got them some other way."""
    return isinstance(vars(lm).get(request_type), _Interceptor)


def _back_end_of(lm: Any) -> Any:
    """The model itself, where --use_cache has wrapped it."""
    return lm.lm if "cache_db" in vars(lm) else lm


@dataclass
class _Interceptor:
    lm: Any
    request_type: str
    handler: Handler
    own_method: Ask | None
    tasks: set[str] = field(default_factory=set)

    def __call__(self, requests: list[Instance]) -> list[Any]:
        delattr(self.lm, self.request_type)
        if self.own_method:
            setattr(self.lm, self.request_type, self.own_method)
        ask = getattr(self.lm, self.request_type)
        ours = [request for request in requests if request.task_name in self.tasks]
        others = [request for request in requests if request.task_name not in self.tasks]
        to_ours = iter(self.handler(_back_end_of(self.lm), ask, ours) if ours else ())
        to_others = iter(ask(others) if others else ())
        return [next(to_ours if r.task_name in self.tasks else to_others) for r in requests]
