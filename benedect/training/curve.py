"""From a sweep's stored scores to the points of its curves, and what must be said beside them."""

import math
from dataclasses import dataclass
from typing import Any

from benedect.analysis.paired import paired_difference
from benedect.analysis.presentation import tracked_metrics
from benedect.training.progress import predecessors
from benedect.training.stored import Scored
from benedect_scoring import diagnosis
from benedect_scoring.kinds import kind_of
from benedect_scoring.metrics import Metric


@dataclass(frozen=True)
class Line:
    """One metric of one task over a run's checkpoints, on all docs or on those of one family."""

    task: str
    metric: Metric
    family: str | None
    points: list[dict[str, Any]]

    @property
    def is_tracked(self) -> bool:
        return self.metric in tracked_metrics(kind_of(self.task))


def lines_of(results: list[Scored]) -> list[Line]:
    tasks = results[0].docs
    return [_line(task, m, None, results) for task in tasks for m in kind_of(task).metrics]


def family_lines_of(results: list[Scored]) -> list[Line]:
    return [
        _line(task, metric, family, results)
        for task in results[0].docs
        for metric in tracked_metrics(kind_of(task))
        for family in results[0].families_in(task)
    ]


def _line(task: str, metric: Metric, family: str | None, results: list[Scored]) -> Line:
    """Each point has its change from the checkpoint before."""
    line = Line(task, metric, family, [])
    for result, before in zip(results, predecessors(results), strict=True):
        now = result.by_doc(task, metric, family)
        estimate = metric.estimate(now.values())
        low, high = metric.interval(estimate)
        point: dict[str, Any] = {"task": task, "metric": metric.name, "step": result.known_step}
        point |= {"n": estimate.n, "value": estimate.value, "low": low, "high": high}
        point |= dict.fromkeys(("change", "change_low", "change_high", "p"))
        if before and line.is_tracked:
            change = paired_difference(metric, now, before.by_doc(task, metric, family))
            point |= {"change": change.value, "p": change.p}
            point |= {"change_low": change.low, "change_high": change.high}
        point |= {"task_version": result.settings.task_version}
        point |= {"checkpoint": result.place.name, "tokens": result.tokens}
        line.points.append(point | ({"family": family} if family else {}))
    return line


def cautions_about(results: list[Scored]) -> list[str]:
    notes = []
    for result in results:
        for task, docs in result.docs.items():
            found = []
            if cut := result.cut.get(task):
                found = [
                    f"{caution} That is a flag of lm_eval, so score this checkpoint with lm_eval."
                    for caution in diagnosis.cautions(
                        cut.answers, cut.prompts, len(docs), cut.passages
                    )
                ]
            values = (score[-1] for scores in docs.values() for score in scores.values())
            if not all(math.isfinite(value) for value in values if value is not None):
                found.append(
                    "its scores are NaN. The weights have diverged or, in float16, overflowed: "
                    "try --dtype float32 with another --out."
                )
            notes += [f"{result.place.name}, {task}: {text}" for text in found]
    return notes
