"""From a sweep's stored scores to the points of its curve, and what must be said beside them."""

import math
from dataclasses import dataclass
from typing import Any

from benedect.analysis.paired import paired_difference
from benedect.render.charts import Curve
from benedect.training.stored import Scored
from lm_eval_tasks.benedect import diagnosis
from lm_eval_tasks.benedect.kinds import kind_of
from lm_eval_tasks.benedect.kinds.metric import Metric


@dataclass(frozen=True)
class Line:
    """One metric of one task over the steps."""

    task: str
    metric: Metric
    points: list[dict[str, Any]]

    @property
    def is_shown(self) -> bool:
        return self.metric.chance is not None or self.metric == kind_of(self.task).headline

    def curve(self) -> Curve:
        metric = self.metric
        axis = metric.name if metric.is_share else f"{metric.name} ({metric.unit.name})"
        points = [(p["step"], p["value"], p["low"], p["high"]) for p in self.points]
        return Curve(self.task, axis, metric.chance, points)


def lines_of(results: list[Scored]) -> list[Line]:
    tasks = results[0].docs
    return [_line(task, metric, results) for task in tasks for metric in kind_of(task).metrics]


def _line(task: str, metric: Metric, results: list[Scored]) -> Line:
    """Each point has its change from the step before."""
    line, before = Line(task, metric, []), None
    for result in results:
        now = result.by_doc(task, metric)
        estimate = metric.estimate(now.values())
        low, high = metric.interval(estimate)
        point = {"task": task, "metric": metric.name, "step": result.step, "n": estimate.n}
        point |= {"value": estimate.value, "low": low, "high": high}
        point |= dict.fromkeys(("change", "change_low", "change_high", "p"))
        if before and line.is_shown and metric.is_mean:
            change = paired_difference(now, before, mean=metric.estimate)
            point |= {"change": change.value, "p": change.p}
            point |= {"change_low": change.low, "change_high": change.high}
        line.points.append(point | {"task_version": result.settings.task_version})
        before = now
    return line


def cautions_about(results: list[Scored]) -> list[str]:
    notes = []
    for result in results:
        for task, docs in result.docs.items():
            found = []
            if cut := result.cut.get(task):
                found = [
                    f"{caution} That is a flag of lm_eval, so score this checkpoint with lm_eval."
                    for caution in diagnosis.cautions(cut.answers, cut.prompts, len(docs))
                ]
            values = (score[-1] for scores in docs.values() for score in scores.values())
            if not all(math.isfinite(value) for value in values if value is not None):
                found.append(
                    "its scores are NaN. The weights have diverged or, in float16, overflowed: "
                    "try --dtype float32 with another --out."
                )
            notes += [f"checkpoint-{result.step}, {task}: {text}" for text in found]
    return notes
