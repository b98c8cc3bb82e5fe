"""What submissions of formats 1 and 2 lack, and claims that older rules of scoring gave.

`analysis.older_logs` has the faults of the runs behind them.
"""

from collections.abc import Mapping
from typing import Any

from benedect.analysis.runs import Run
from benedect_scoring.version import TASK_VERSION


def has_no_labels_hash(fields: Mapping[str, Any]) -> bool:
    """By its format, so that no reader need look for one."""
    return fields.get("format") in (1, 2)


def may_lack_labels_hash(task_version: int) -> bool:
    return task_version < 3


def scored_version(stored: int | None, task_version: int) -> int:
    """Format 1 has none, since it held the scores that the task gave."""
    return stored or task_version


def excused_metrics(claimed: Mapping[str, float], run: Run, scored_version: int) -> set[str]:
    """Older rules may have given other scores, and fewer of them, but always the headline."""
    lacking = {run.kind.headline.name} - claimed.keys()
    return run.scores.keys() - lacking if scored_version < TASK_VERSION else set()


def unchecked_claims(claimed: Mapping[str, float], run: Run, scored_version: int) -> str:
    both = (
        f"{metric.name} claimed {metric.format(claimed[metric.name])}, "
        f"recomputed {metric.format(run.scores[metric.name].value)}"
        for metric in run.metrics
        if metric.name in claimed
    )
    return (
        "It was rescored by today's rules. The claimed scores, from the rules of "
        f"version {scored_version}, could not be checked: {'; '.join(both)}."
    )


def is_rescored(task_version: int) -> bool:
    return task_version < TASK_VERSION


def rescored_remark(task_version: int) -> str:
    return (
        f"These answers are from task version {task_version}. They were rescored by today's "
        f"rules, and are still not comparable with those of version {TASK_VERSION}."
    ) * is_rescored(task_version)
