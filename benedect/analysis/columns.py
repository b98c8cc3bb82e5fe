"""Runs as a grid: a row for each model, and a column for each task on each dataset."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from statistics import fmean
from typing import Any, NamedTuple

from more_itertools import all_equal, map_reduce

from benedect.analysis import paper
from benedect.analysis.cautions import cautions_of
from benedect.analysis.presentation import Presentation, floor_of, presentation_of, short_task
from benedect.analysis.runs import Measurement, Run, by_mode, estimate_without_rows
from benedect_scoring.estimates import Observation, clustered_mean
from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.kinds.base import AnyKind
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.kinds.verdict import Verdicts
from benedect_scoring.metrics import Metric
from benedect_scoring.paper_prompts import MAIN_TASK, PROMPT_TASKS

LEADING_DATA = "provable"
PEOPLE, FLOOR, CHANCE = "People (paper)", "Floor", "Chance"


class Column(NamedTuple):
    task: str
    data_key: str

    @property
    def kind(self) -> AnyKind:
        return kind_of(self.task)

    @property
    def presentation(self) -> Presentation:
        return presentation_of(self.kind)


@dataclass(frozen=True, eq=False)
class Result:
    """What one cell shows: a run, or the mean of the 24 full tasks, which the suite estimates."""

    runs: Sequence[Run]

    @property
    def run(self) -> Run:
        return self.runs[0]

    @property
    def is_mean(self) -> bool:
        return len(self.runs) > 1

    @cached_property
    def column(self) -> Column:
        return Column(SUITE_TASK if self.is_mean else self.run.task, self.run.data.key)

    @cached_property
    def metric(self) -> Metric:
        return self.column.kind.headline

    @cached_property
    def by_doc(self) -> dict[str, Observation]:
        """Empty without samples."""
        return _mean_by_doc([run.headline_by_doc for run in self.runs])

    @cached_property
    def score(self) -> Measurement:
        if not self.is_mean:
            return self.run.headline
        return self._mean(self.metric, self.by_doc, [run.headline for run in self.runs])

    @property
    def attempts(self) -> int | None:
        """At each row. None for a mean of runs that differ in that."""
        return self.run.attempts if all_equal(run.attempts for run in self.runs) else None

    @cached_property
    def over_attempts(self) -> dict[Metric, Measurement]:
        """By the majority, by any attempt and by all. Empty for one attempt."""
        kind = self.column.kind
        added = kind.metrics_with(self.attempts or 1, has_tokens=False)[len(kind.metrics) :]
        return {metric: found for metric in added if (found := self._measured(metric))}

    @cached_property
    def tokens(self) -> Measurement | None:
        """Generated in an attempt."""
        has_counts = all(run.tokens for run in self.runs)
        return self._measured(self.column.kind.answer_tokens) if has_counts else None

    @property
    def attempts_and_tokens(self) -> dict[str, Any]:
        """For JSON. Empty for one attempt with no count of tokens."""
        found = {metric.name: score for metric, score in self.over_attempts.items()}
        found |= {self.column.kind.answer_tokens.name: self.tokens} if self.tokens else {}
        if not found and self.attempts == 1:
            return {}
        return {"attempts": self.attempts, **{name: own._asdict() for name, own in found.items()}}

    @property
    def horizon_as_json(self) -> dict[str, Any]:
        """Empty for a run that has none."""
        return {"horizon": self.run.horizon.as_json()} if self.run.horizon else {}

    def observations(self, metric: Metric) -> dict[str, Observation]:
        """By doc, for a metric that is a mean. Empty without samples."""
        each = []
        for run in self.runs:
            own = next(other for other in run.metrics if other.name == metric.name)
            each.append({answer.id: answer.observation(own) for answer in run.answers})
        return _mean_by_doc(each)

    def _measured(self, metric: Metric) -> Measurement | None:
        if any(run.fault or metric.name not in run.scores for run in self.runs):
            return None
        each = [run.scores[metric.name] for run in self.runs]
        return self._mean(metric, self.observations(metric), each) if self.is_mean else each[0]

    def _mean(
        self, metric: Metric, by_doc: dict[str, Observation], each: list[Measurement]
    ) -> Measurement:
        if by_doc:
            return Measurement.of(metric, clustered_mean(by_doc.values()))
        # The standard error of a mean is at most the mean of the standard errors.
        value, stderr = fmean(own.value for own in each), fmean(own.stderr for own in each)
        docs = self.run.docs_scored
        return Measurement.of(metric, estimate_without_rows(value, stderr, docs, docs))

    @property
    def merit(self) -> float:
        return self.metric.merit(self.score.value)

    @property
    def refused(self) -> float:
        """The share of replies."""
        return fmean(run.refused and run.share_of(run.refused) for run in self.runs)

    @property
    def cautions(self) -> list[str]:
        return [f"{r.task}: " * self.is_mean + text for r in self.runs for text in cautions_of(r)]

    @property
    def references(self) -> dict[str, float]:
        """What its score is held against."""
        kind, data = self.column.kind, self.run.data
        asked_as_people_were = isinstance(kind, Verdicts) and paper.applies_to(data.name)
        found = {
            PEOPLE: paper.people().accuracy if asked_as_people_were else None,
            FLOOR: kind.floor(data.floors) if self.is_mean else floor_of(self.run),
            # On documents the floor stands for it, as it is at least the share of clean ones.
            CHANCE: None if kind.takes_documents else self.metric.chance,
        }
        return {name: value for name, value in found.items() if value is not None}

    def only_on(self, docs: set[str]) -> "Result":
        kept = ([answer for answer in run.answers if answer.id in docs] for run in self.runs)
        return Result([replace(run, answers=own) for run, own in zip(self.runs, kept, strict=True)])


GridRow = dict[Column, Result]


def _mean_by_doc(each: list[dict[str, Observation]]) -> dict[str, Observation]:
    def mean(doc: str) -> float | None:
        values = [value for own in each if (value := own[doc].value) is not None]
        return fmean(values) if values else None

    if len(each) == 1:
        return each[0]
    return {doc: own._replace(value=mean(doc)) for doc, own in each[0].items()} if all(each) else {}


def rows_of(
    runs: Iterable[Run],
    model: Callable[[Run], Hashable] = lambda run: run.row_name or run.name,
    variant: Callable[[Run], Hashable] = lambda run: run.name,
) -> list[GridRow]:
    """A model has one row, unless its variants would need the same cell. Then each has its own.

    So a model that had a chat template for one task and none for another is still one model.
    Its modes, such as thinking and not thinking, are always apart.
    """
    rows = []
    models = map_reduce(runs, model).values()
    for own in (one_mode for whole in models for one_mode in by_mode(whole).values()):
        collide = len(set(map(_column_of, own))) < len(own)
        for alike in map_reduce(own, variant).values() if collide else [own]:
            # Even one variant can have been run twice.
            turns = zip_longest(*map_reduce(alike, _column_of).values())
            rows += [_with_means([run for run in turn if run]) for turn in turns]
    return rows


def runs_in(row: GridRow) -> list[Run]:
    return list(dict.fromkeys(run for result in row.values() for run in result.runs))


def _column_of(run: Run) -> Column:
    return Column(run.task, run.data.key)


def _with_means(runs: list[Run]) -> GridRow:
    row = {_column_of(run): Result([run]) for run in runs}
    by_data = map_reduce((run for run in runs if run.task in PROMPT_TASKS), lambda r: r.data.key)
    for prompted in by_data.values():
        sizes = {run.docs_scored for run in prompted}
        docs = {frozenset(run.headline_by_doc) for run in prompted if run.answers}
        if len(prompted) == len(PROMPT_TASKS) and len(sizes) == 1 and len(docs) <= 1:
            mean = Result(prompted)
            suite = row.get(mean.column)
            if suite is None or suite.run.docs_scored <= mean.run.docs_scored:
                row[mean.column] = mean
    return row


def task_order(task: str) -> tuple[bool, bool, int]:
    is_on_front_page = presentation_of(kind_of(task)).is_on_front_page
    return task != SUITE_TASK, not is_on_front_page, list(known_tasks()).index(task)


def headings_of(rows: Sequence[GridRow]) -> dict[Column, str]:
    """The columns to show, in order. The 24 prompts of a mean show as it and the main prompt."""
    shown: dict[Column, str] = {}
    for row in rows:
        folded = {_column_of(run) for r in row.values() if r.is_mean for run in r.runs}
        for column, result in row.items():
            if column.task == MAIN_TASK or column not in folded:
                shown.setdefault(column, result.run.data.name)
    names = {column.data_key: name for column, name in reversed(shown.items())}
    uses = Counter(names.values())

    def order(column: Column) -> tuple[object, ...]:
        name = names[column.data_key]
        return task_order(column.task), name != LEADING_DATA, name, column.data_key

    def heading(column: Column) -> str:
        name, metric = names[column.data_key], column.kind.headline
        hashes = (part[:6] for part in column.data_key.split())
        twin = f" {', labels '.join(hashes)}" if uses[name] > 1 else ""
        unit = "" if metric.is_share else f", {metric.name} in {metric.unit.name}"
        return f"{short_task(column.task)} on {name}{twin}{unit}"

    return {column: heading(column) for column in sorted(shown, key=order)}
