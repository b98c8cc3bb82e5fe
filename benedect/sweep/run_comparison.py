"""Which of several training runs is ahead, by paired tests on the docs that they share."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, takewhile
from typing import Any, NamedTuple

from benedect.analysis.paired import ALPHA, Difference, paired_difference
from benedect.analysis.presentation import presentation_of, tracked_metrics
from benedect.sweep.store import CheckpointRecord, Settings
from benedect_data.exceptions import BenedectError
from benedect_scoring.kinds import kind_of
from benedect_scoring.metrics import Metric

SCOPE = (
    "The intervals cover the choice of passages, not training seeds: the same recipe trained "
    "again may differ by more. The verdicts are corrected for their number."
)
_MUST_AGREE = ("task_version", "signature", "labels_hash", "tasks", "apply_chat_template")
_UNEQUAL_TOKENS = 1.05


class Gap(NamedTuple):
    """A run minus the first one, at one step."""

    run: str
    checkpoint: str
    task: str
    metric: Metric
    family: str | None
    difference: Difference

    def as_json(self) -> dict[str, Any]:
        about = self._asdict() | {"metric": self.metric.name}
        del about["difference"]
        return about | self.difference._asdict()


class _Progress(NamedTuple):
    """Equal for checkpoints of two runs that have come equally far, whatever their names."""

    stage: str
    unit: str
    step: int | None

    @classmethod
    def of(cls, record: CheckpointRecord) -> "_Progress":
        unit = "epoch" if record.checkpoint.scheme == "epoch" else "step"
        return cls(record.checkpoint.stage, unit, record.known_step)

    def __str__(self) -> str:
        if self.step is None:
            return "the final checkpoint"
        return f"{self.unit} {self.step:,}" + (f" of {self.stage}" if self.stage else "")


def _is_trained(record: CheckpointRecord) -> bool:
    """The first epoch may be called epoch 0, and a later stage may count from 0."""
    at = record.checkpoint
    return record.known_step != 0 or at.scheme == "epoch" or not at.in_first_stage


def require_comparable(settings: Mapping[str, Settings]) -> None:
    (first, theirs), *others = settings.items()
    for name, own in others:
        for field in _MUST_AGREE:
            if getattr(own, field) != getattr(theirs, field):
                raise BenedectError(
                    f"{first} and {name} cannot be compared: their {field} is "
                    f"{getattr(theirs, field)} and {getattr(own, field)}. Sweep both with the same "
                    "options, and with another --out if they have scores already."
                )


@dataclass(frozen=True)
class RunComparison:
    runs: Mapping[str, list[CheckpointRecord]]

    @cached_property
    def _first(self) -> str:
        return next(iter(self.runs))

    @cached_property
    def _by_progress(self) -> dict[str, dict[_Progress, CheckpointRecord]]:
        return {name: {_Progress.of(r): r for r in run} for name, run in self.runs.items()}

    @cached_property
    def _candidates(self) -> list[dict[str, CheckpointRecord]]:
        """For the verdict, the best first. Runs with other batch sizes may meet only in tokens."""
        runs = self._by_progress
        common = [at for at in runs[self._first] if all(at in run for run in runs.values())]
        steps = [{name: run[at] for name, run in runs.items()} for at in reversed(common)]
        ends = {name: records[-1] for name, records in self.runs.items()}
        tokens = [record.tokens or 0 for record in ends.values()]
        have_met = 0 < max(tokens) <= _UNEQUAL_TOKENS * min(tokens)
        return [*steps, ends] if have_met else steps

    @cached_property
    def _deciding(self) -> dict[str, CheckpointRecord]:
        """Where the verdict falls, if anywhere."""
        return next(filter(self._tells_runs_apart, self._candidates), {})

    def gaps(self) -> list[Gap]:
        """At every step that a run has in common with the first, and by family at the verdict."""
        found = []
        for task, metric in self._measures():
            for name in list(self.runs)[1:]:
                base, own = self._by_progress[self._first], self._by_progress[name]
                tests: list[tuple[CheckpointRecord, CheckpointRecord, str | None]]
                tests = [(own[at], base[at], None) for at in own if at in base]
                if self._deciding:
                    ours, theirs = self._deciding[name], self._deciding[self._first]
                    tests += [(ours, theirs, None)] * (_Progress.of(ours) != _Progress.of(theirs))
                    tests += [(ours, theirs, family) for family in ours.families_in(task)]
                found += [
                    Gap(name, a.name, task, metric, family, _gap(a, b, task, metric, family))
                    for a, b, family in tests
                ]
        return found

    def _measures(self) -> list[tuple[str, Metric]]:
        tasks = self.runs[self._first][0].docs
        return [(task, metric) for task in tasks for metric in tracked_metrics(kind_of(task))]

    def verdicts(self) -> list[str]:
        """The leader in each metric against each other run, corrected for all such tests."""
        if not self._deciding:
            return []
        pairs_of_runs = math.comb(len(self.runs), 2)
        alpha = ALPHA / (len(self._measures()) * pairs_of_runs)
        labels = {str(_Progress.of(record)) for record in self._deciding.values()}
        at = labels.pop() if len(labels) == 1 else "the end of each run"
        sentences = []
        for task, metric in self._measures():
            values = {
                name: metric.estimate(record.by_doc(task, metric).values()).value
                for name, record in self._deciding.items()
            }
            leader, *others = sorted(values, key=lambda name: -metric.merit(values[name]))
            for other in others:
                gap = _gap(self._deciding[leader], self._deciding[other], task, metric, None, alpha)
                claim = _claim(
                    leader, other, gap, alpha, metric, presentation_of(kind_of(task)).docs_are
                )
                sentences.append(f"At {at}, in the {metric.name} of {task}, {claim}")
        return sentences

    def cautions(self) -> list[str]:
        notes, firsts = [], [records[0].settings for records in self.runs.values()]
        rejected = takewhile(lambda found: found is not self._deciding, self._candidates)
        if duplicate := next(filter(None, map(self._duplicate_among, rejected)), None):
            notes.append(duplicate)
        if not self._deciding:
            notes.append(
                "There is no verdict, because the runs have no step in common at which each has "
                "trained weights of its own. Sweep a step after 0 that all of them have saved."
            )
        if len({settings.limit for settings in firsts}) > 1:
            notes.append("The runs differ in --limit. Differences are on the docs that both have.")
        if len({settings.dtype for settings in firsts}) > 1:
            notes.append("The runs were scored with different --dtype, which can move scores.")
        tokens = [record.tokens for record in self._deciding.values() if record.tokens]
        if tokens and max(tokens) > _UNEQUAL_TOKENS * min(tokens):
            notes.append(
                f"Where they are compared, the runs have seen {min(tokens):,} to {max(tokens):,} "
                "tokens, so one has trained for longer."
            )
        return notes

    def _tells_runs_apart(self, checkpoints: Mapping[str, CheckpointRecord]) -> bool:
        are_trained = all(map(_is_trained, checkpoints.values()))
        return are_trained and not self._duplicate_among(checkpoints)

    def _duplicate_among(self, checkpoints: Mapping[str, CheckpointRecord]) -> str | None:
        """A run may start from another's weights, but no training arrives at them."""
        for name, other in permutations(checkpoints, 2):
            own = checkpoints[name]
            keys = own.weight_keys
            for theirs in self.runs[other]:
                if _is_trained(own) and _is_trained(theirs) and keys & theirs.weight_keys:
                    return (
                        f"{name} at {_Progress.of(own)} and {other} at {_Progress.of(theirs)} have "
                        "identical weights, so no verdict rests on them. Unless the runs parted "
                        "only later, one is a copy."
                    )
        return None


def _gap(
    a: CheckpointRecord,
    b: CheckpointRecord,
    task: str,
    metric: Metric,
    family: str | None,
    alpha: float = ALPHA,
) -> Difference:
    sides = (record.by_doc(task, metric, family) for record in (a, b))
    return paired_difference(metric, next(sides), next(sides), alpha)


def _claim(one: str, other: str, gap: Difference, alpha: float, metric: Metric, docs: str) -> str:
    if math.isnan(gap.p):
        return f"{one} and {other} cannot be compared: a score is NaN, or there are too few {docs}."
    size = f"{metric.format(abs(gap.value))} {'points' if metric.is_share else metric.unit.name}"
    if gap.p < alpha:
        ahead, behind = (one, other) if metric.merit(gap.value) > 0 else (other, one)
        return f"{ahead} is ahead of {behind} by {size}."
    undecided = f"{one} and {other} cannot be told apart on {gap.n:,} {docs}."
    if abs(gap.value) < 1e-12:
        return f"{undecided} Their scores are equal."
    if math.isnan(gap.detectable):
        return f"{undecided} Those are too few to say how many it would take."
    needed = float(f"{gap.n * (gap.detectable / gap.value) ** 2:.2g}")
    return (
        f"{undecided} If the gap of {size} is real, it would take about {needed:,.0f} to show it."
    )
