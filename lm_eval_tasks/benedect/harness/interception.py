"""Standing between lm-eval's evaluator and its model, for our own requests only."""

from typing import Any

from lm_eval.api.instance import Instance

from lm_eval_tasks.benedect.harness.attributes import replace_attributes
from lm_eval_tasks.benedect.harness.routing import route


def intercept(lm: Any, task: Any) -> None:
    """In the evaluator's one call for their type, `respond` gets the requests of all our tasks."""
    interceptor = vars(lm).get(task.OUTPUT_TYPE)
    if not isinstance(interceptor, _Interceptor):
        interceptor = _Interceptor(lm, task.OUTPUT_TYPE)
    interceptor.tasks[task.config.task] = task


class _Interceptor:
    def __init__(self, lm: Any, request_type: str) -> None:
        self.tasks: dict[str, Any] = {}
        self._own_method = getattr(lm, request_type)
        self._replacement = replace_attributes(lm, **{request_type: self})

    def __call__(self, requests: list[Instance]) -> list[Any]:
        self._replacement.close()

        def answer(ours: list[Instance]) -> list[Any]:
            return self.tasks[ours[-1].task_name].respond(ours, self.tasks)

        return route(requests, lambda r: r.task_name in self.tasks, answer, self._own_method)
