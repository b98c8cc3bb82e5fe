"""From a sweep's stored scores to the points of its curve, and what must be said beside them."""

import math
from typing import Any

from benedect.analysis.paired import paired_difference
from benedect.training.stored import Scored
from lm_eval_tasks.benedect import diagnosis
from lm_eval_tasks.benedect.metrics import estimate_all, interval_of


def curve(results: list[Scored]) -> list[dict[str, Any]]:
    """One point for each task, metric and step, with its change from the step before."""
    points = []
    for task in results[0].docs:
        estimates = [estimate_all(list(result.docs[task].values())) for result in results]
        for metric in estimates[0]:
            for index, result in enumerate(results):
                estimate = estimates[index][metric]
                low, high = interval_of(metric, estimate)
                point = {"task": task, "metric": metric, "step": result.step, "n": estimate.n}
                point |= {"value": estimate.value, "low": low, "high": high}
                point |= dict.fromkeys(("change", "change_low", "change_high", "p"))
                if index and metric in ("accuracy", "margin"):
                    now, before = (_values(r, task, metric) for r in (result, results[index - 1]))
                    change = paired_difference(now, before)
                    point |= {"change": change.value, "p": change.p}
                    point |= {"change_low": change.low, "change_high": change.high}
                points.append(point | {"task_version": result.settings.task_version})
    return points


def _values(result: Scored, task: str, metric: str) -> dict[str, Any]:
    return {doc: scores[metric] for doc, scores in result.docs[task].items()}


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
