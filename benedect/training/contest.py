"""Which of several training runs is ahead, by paired tests on the docs that they share."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, takewhile
from typing import Any, NamedTuple

from benedect.analysis.paired import ALPHA, Difference, paired_difference
from benedect.analysis.presentation import presentation_of, tracked_metrics
from benedect.training.copies import marks_of
from benedect.training.stored import Scored, Settings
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
        return {k: v for k, v in about.items() if k != "difference"} | self.difference._asdict()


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
class Contest:
    runs: Mapping[str, list[Scored]]

    @cached_property
    def _first(self) -> str:
        return next(iter(self.runs))

    @cached_property
    def _by_position(self) -> dict[str, dict[object, Scored]]:
        return {name: {r.position: r for r in results} for name, results in self.runs.items()}

    @cached_property
    def _common(self) -> list[dict[str, Scored]]:
        """The runs' checkpoints at each step that all have."""
        runs = self._by_position
        common = [at for at in runs[self._first] if all(at in run for run in runs.values())]
        return [{name: run[at] for name, run in runs.items()} for at in common]

    @cached_property
    def _candidates(self) -> list[dict[str, Scored]]:
        """For the verdict, the best first. Runs with other batch sizes may meet only in tokens."""
        ends = {name: results[-1] for name, results in self.runs.items()}
        tokens = [result.tokens or 0 for result in ends.values()]
        have_met = 0 < max(tokens) <= _UNEQUAL_TOKENS * min(tokens)
        return [*self._common[::-1], *([ends] if have_met else [])]

    @cached_property
    def _finish(self) -> dict[str, Scored]:
        """Where the verdict falls, if anywhere."""
        return next(filter(self._tells_runs_apart, self._candidates), {})

    def gaps(self) -> list[Gap]:
        """At every step that a run has in common with the first, and by family at the finish."""
        found = []
        for task, metric in self._measures():
            for name in list(self.runs)[1:]:
                base, own = self._by_position[self._first], self._by_position[name]
                tests: list[tuple[Scored, Scored, str | None]]
                tests = [(own[at], base[at], None) for at in own if at in base]
                if self._finish:
                    ours, theirs = self._finish[name], self._finish[self._first]
                    tests += [(ours, theirs, None)] * (ours.position != theirs.position)
                    tests += [(ours, theirs, family) for family in ours.families_in(task)]
                found += [
                    Gap(name, a.place.name, task, metric, family, _gap(a, b, task, metric, family))
                    for a, b, family in tests
                ]
        return found

    def _measures(self) -> list[tuple[str, Metric]]:
        tasks = self.runs[self._first][0].docs
        return [(task, metric) for task in tasks for metric in tracked_metrics(kind_of(task))]

    def verdicts(self) -> list[str]:
        """The leader in each metric against each other run, corrected for all such tests."""
        if not self._finish:
            return []
        pairs_of_runs = math.comb(len(self.runs), 2)
        alpha = ALPHA / (len(self._measures()) * pairs_of_runs)
        moments = {result.moment for result in self._finish.values()}
        at = moments.pop() if len(moments) == 1 else "the end of each run"
        sentences = []
        for task, metric in self._measures():
            values = {
                name: metric.estimate(result.by_doc(task, metric).values()).value
                for name, result in self._finish.items()
            }
            leader, *others = sorted(values, key=lambda name: -metric.merit(values[name]))
            for other in others:
                gap = _gap(self._finish[leader], self._finish[other], task, metric, None, alpha)
                claim = _claim(
                    leader, other, gap, alpha, metric, presentation_of(kind_of(task)).docs_are
                )
                sentences.append(f"At {at}, in the {metric.name} of {task}, {claim}")
        return sentences

    def cautions(self) -> list[str]:
        notes, firsts = [], [results[0].settings for results in self.runs.values()]
        passed_over = takewhile(lambda found: found is not self._finish, self._candidates)
        if copy := next(filter(None, map(self._copy_among, passed_over)), None):
            notes.append(copy)
        if not self._finish:
            notes.append(
                "There is no verdict, because the runs have no step in common at which each has "
                "trained weights of its own. Sweep a step after 0 that all of them have saved."
            )
        if len({settings.limit for settings in firsts}) > 1:
            notes.append("The runs differ in --limit. Differences are on the docs that both have.")
        if len({settings.dtype for settings in firsts}) > 1:
            notes.append("The runs were scored with different --dtype, which can move scores.")
        tokens = [result.tokens for result in self._finish.values() if result.tokens]
        if tokens and max(tokens) > _UNEQUAL_TOKENS * min(tokens):
            notes.append(
                f"Where they are compared, the runs have seen {min(tokens):,} to {max(tokens):,} "
                "tokens, so one has trained for longer."
            )
        return notes

    def _tells_runs_apart(self, checkpoints: Mapping[str, Scored]) -> bool:
        is_untrained = any(result.is_untrained for result in checkpoints.values())
        return not is_untrained and not self._copy_among(checkpoints)

    def _copy_among(self, checkpoints: Mapping[str, Scored]) -> str | None:
        """A run may start from another's weights, but no training arrives at them."""
        for name, other in permutations(checkpoints, 2):
            own = checkpoints[name]
            marks = marks_of(own)
            for theirs in self.runs[other]:
                if not (own.is_untrained or theirs.is_untrained) and marks & marks_of(theirs):
                    return (
                        f"{name} at {own.moment} and {other} at {theirs.moment} have identical "
                        "weights, so no verdict rests on them. Unless the runs parted only later, "
                        "one is a copy."
                    )
        return None


def _gap(
    a: Scored, b: Scored, task: str, metric: Metric, family: str | None, alpha: float = ALPHA
) -> Difference:
    sides = (result.by_doc(task, metric, family) for result in (a, b))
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
