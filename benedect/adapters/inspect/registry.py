"""The entry point. Inspect loads it for every task of anyone's, so it imports nothing of ours."""

from inspect_ai import Task, task
from inspect_ai.scorer import Metric, Scorer, metric, scorer
from inspect_ai.solver import Solver, solver


@task
def locate(data: str = "") -> Task:
    """Is any number in the passage wrong, which one, and what should it be?"""
    return _task("benedect_locate", data)


@task
def suite(data: str = "") -> Task:
    """Is this number an error? The paper's 24 prompts take turns."""
    return _task("benedect_suite", data)


@task
def zero_correct(data: str = "") -> Task:
    """Is this number correct? The paper's main prompt."""
    return _task("benedect_zero_correct", data)


@task
def audit(data: str = "") -> Task:
    """Which figures in a whole document are wrong, if any, and what should they be?"""
    return _task("benedect_audit", data)


@solver
def ask(task: str) -> Solver:
    """Asks once, within the task's budget, and with room for a model that thinks."""
    from benedect.adapters.inspect.asking import solver_for

    return solver_for(task)


@scorer(metrics=[])
def reader(task: str, name: str) -> Scorer:
    """Scores one attempt. `name` is that of the filter in lm-eval."""
    from benedect.adapters.inspect.scoring import scorer_for

    return scorer_for(task, name)


@metric(scores="unreduced")
def estimates(task: str) -> Metric:
    """All the task's metrics, with clustered standard errors. Epochs are attempts."""
    from benedect.adapters.inspect.scoring import metric_for

    return metric_for(task)


def _task(name: str, data: object) -> Task:
    from benedect.adapters.inspect.tasks import make_task

    return make_task(name, data, ask, reader, estimates)
