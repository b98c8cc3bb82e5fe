"""The entry point. Inspect loads it for every task of anyone's, so it imports nothing of ours."""

from inspect import signature
from itertools import product
from typing import Any

from inspect_ai import Task, task
from inspect_ai.scorer import Metric, SampleScore, Scorer, metric, scorer
from inspect_ai.solver import Solver, solver

# An older Inspect must get as far as our tasks, which then name the version that they need.
_UNREDUCED = {"scores": "unreduced"} if "scores" in signature(metric).parameters else {}


def _register(name: str) -> None:
    """As `benedect/NAME`, the task that lm-eval calls `benedect_NAME`."""

    @task(name=name)
    def own(data: str = "") -> Task:
        """`data` is a name, such as provable, or a path."""
        from benedect.adapters.inspect.insides import require_supported_version

        require_supported_version()
        from benedect.adapters.inspect.tasks import make_task

        return make_task(f"benedect_{name}", data, ask, reader, estimates())


_PROMPTS = product(("zero", "few"), ("", "_correct"), ("", "_step"), ("", "_cot"), ("", "_yn"))
for _name in ("locate", "suite", "audit", *map("".join, _PROMPTS)):
    if _name.startswith("few") or "cot" not in _name:  # only shots can show a chain of thought
        _register(_name)


@solver
def ask(task: str) -> Solver:
    """Asks once, within the task's budget, and with room for a model that thinks."""
    from benedect.adapters.inspect.asking import solver_for

    return solver_for(task)


@metric(name="estimates", **_UNREDUCED)
def estimates() -> Metric:
    """All the task's metrics, with clustered standard errors. Epochs are attempts."""
    # Inspect asks again and again while it runs, and each reply is read only once.
    read: dict[Any, Any] = {}

    def estimate(scores: list[SampleScore]) -> dict[str, float]:
        from benedect.adapters.inspect.scoring import estimates_of

        return estimates_of(scores, read)

    return estimate


def _reader(task: str, name: str) -> Scorer:
    """Scores one attempt. `name` is that of the filter in lm-eval."""
    from benedect.adapters.inspect.scoring import scorer_for

    return scorer_for(task, name)


# Inspect logs a scorer's name without its package, and `inspect score` looks up what was logged.
# A function of no module is registered without a package.
_reader.__module__ = ""
reader = scorer(metrics=[estimates()], name="benedect_reader")(_reader)
