"""From a sweep's stored scores to the points of its curves, and what must be said beside them."""

import math
from collections.abc import Callable, Collection
from itertools import groupby
from typing import Any, NamedTuple

from benedect.analysis.paired import paired_difference
from benedect.analysis.presentation import tracked_metrics
from benedect.sweep.checkpoints import Checkpoint
from benedect.sweep.store import CheckpointRecord
from benedect_scoring.kinds import kind_of
from benedect_scoring.metrics import Metric
from lm_eval_tasks.benedect.harness import diagnosis

_LIMITS_ARE_FIXED = "To change a limit, score this checkpoint with lm_eval."


class Line(NamedTuple):
    """One metric of one task over a run's checkpoints, on all docs or on those of one family."""

    run: str
    task: str
    metric: Metric
    family: str | None
    points: list[dict[str, Any]]

    @property
    def is_tracked(self) -> bool:
        return self.metric in tracked_metrics(kind_of(self.task))


def lines_of(run: str, records: list[CheckpointRecord]) -> list[Line]:
    lines = []
    for task in records[0].docs:
        kind, families = kind_of(task), records[0].families_in(task)
        lines += [Line(run, task, metric, None, []) for metric in kind.metrics]
        lines += [Line(run, task, m, f, []) for m in tracked_metrics(kind) for f in families]
    return [line._replace(points=_points(line, records)) for line in lines]


def _points(line: Line, records: list[CheckpointRecord]) -> list[dict[str, Any]]:
    """Each has its change from the checkpoint before."""
    task, metric, family, points = line.task, line.metric, line.family, []
    for index, record in enumerate(records):
        now = record.by_doc(task, metric, family)
        estimate = metric.estimate(now.values())
        low, high = metric.interval(estimate)
        point: dict[str, Any] = {"task": task, "metric": metric.name, "step": record.known_step}
        point |= {"n": estimate.n, "value": estimate.value, "low": low, "high": high}
        point |= dict.fromkeys(("change", "change_low", "change_high", "p"))
        if line.is_tracked and (before := _predecessor(record.checkpoint, records[:index])):
            change = paired_difference(metric, now, before.by_doc(task, metric, family))
            point |= {"change": change.value, "p": change.p}
            point |= {"change_low": change.low, "change_high": change.high}
        point |= {"task_version": record.settings.task_version}
        point |= {"checkpoint": record.name, "tokens": record.tokens}
        points.append(point | ({"family": family} if family else {}))
    return points


def _predecessor(
    checkpoint: Checkpoint, earlier: list[CheckpointRecord]
) -> CheckpointRecord | None:
    """What it was trained on from, where that can be told."""
    if not earlier:
        return None
    last = earlier[-1].checkpoint
    if not last.branch or (last.phase, last.branch) == (checkpoint.phase, checkpoint.branch):
        return earlier[-1]
    # A branch begins where the stage before ended. What follows branches may be their mean.
    trunk = [record for record in earlier if record.checkpoint.phase < checkpoint.phase]
    return trunk[-1] if trunk and not trunk[-1].checkpoint.branch else None


def common_axis(
    runs: Collection[list[CheckpointRecord]],
) -> tuple[str, Callable[[CheckpointRecord], int | None]]:
    """Its name and its count: tokens where all have them, since batch sizes may differ."""
    numbered = [record for run in runs for record in run if not record.checkpoint.is_final]
    if any(r.tokens for r in numbered) and all(r.tokens is not None for r in numbered):
        return "tokens", lambda record: record.tokens
    name = "epoch" if {record.checkpoint.scheme for record in numbered} == {"epoch"} else "step"
    return name, lambda record: record.known_step


def positions_of(
    run: list[CheckpointRecord], count: Callable[[CheckpointRecord], int | None]
) -> list[float]:
    """On the axis, counted through all the run's stages."""
    positions: list[float] = []
    offset = 0.0
    for _, members in groupby(run, lambda record: record.checkpoint.phase):
        stage, reached = list(members), max(positions, default=0)
        counts = [count(record) for record in stage]
        if counts == [None]:  # a final model that does not say when it was saved
            positions.append(reached * (1 + 1 / len(run)))
            continue
        own = [float(value or 0) for value in counts]
        # Some runs count on through their stages, and others begin each at zero.
        if positions and offset + min(own) <= reached and not stage[0].checkpoint.is_final:
            offset = reached
        positions += [offset + value for value in own]
    return positions


def cautions_about(records: list[CheckpointRecord]) -> list[str]:
    notes = []
    for record in records:
        for task, docs in record.docs.items():
            found = []
            if cut := record.cut.get(task):
                cut_off = diagnosis.CutOff(cut.answers, cut.by_context)
                found = diagnosis.cut_off_cautions(kind_of(task), cut_off, len(docs))
                found += diagnosis.truncation_cautions(cut.prompts, len(docs), cut.passages)
                found = [f"{own} {_LIMITS_ARE_FIXED}" for own in found]
            if not all(math.isfinite(value or 0) for value in record.values_in(task)):
                found.append(
                    "its scores are NaN. The weights have diverged or, in float16, overflowed: "
                    "try --dtype float32 with another --out."
                )
            notes += [f"{record.name}, {task}: {text}" for text in found]
    return notes
