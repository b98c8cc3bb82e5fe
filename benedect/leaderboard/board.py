"""The leaderboard's tables. Only entries of one task version, on the same rows, share one."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from more_itertools import map_reduce

from benedect.analysis.columns import LEADING_DATA, Column, Result, headings_of
from benedect.analysis.presentation import presentation_of
from benedect.analysis.ranking import RANKS_NOTE
from benedect.leaderboard.data_names import DataNames
from benedect.leaderboard.entrants import Entrant, entrants_among
from benedect.leaderboard.horizons import HORIZON_HEADING, horizon_cell
from benedect.leaderboard.older_submissions import is_rescored, rescored_remark
from benedect.leaderboard.ranked_table import model_row, ranked_table, reference_row
from benedect.leaderboard.spending import (
    ATTEMPTS_HEADING,
    TOKENS_HEADING,
    TOKENS_NOTE,
    Spending,
    attempts_cell,
)
from benedect.leaderboard.standings import Contest
from benedect.leaderboard.task_ranking import TaskRanking
from benedect.leaderboard.verification import Entry
from benedect.render.tables import Cell, Row, Table
from benedect.report import terms
from benedect.report.grid import CAUTION, Grid
from benedect_data.exceptions import BenedectError
from benedect_scoring.kinds.suite import SUITE_TASK

_Cell = TypeVar("_Cell", bound=str | Cell)


class Division:
    def __init__(self, entries: Sequence[Entry], rank_on: str | None, names: DataNames) -> None:
        self.task_version, self.limit = entries[0].run.task_version, entries[0].limit
        self.id = f"v{self.task_version}-{f'first-{self.limit}' if self.limit else 'whole'}"
        self.entrants, self.names = entrants_among(entries), names
        self._docs_are = {presentation_of(entry.run.kind).docs_are for entry in entries}
        rows = [entrant.results for entrant in self.entrants]
        # JSON's keys, which tell datasets of one name apart by their hashes.
        self._keys = headings_of(rows)
        ranked_on = self._ranked_on = self._column_to_rank_on(list(self._keys), rank_on)
        front = (
            c for c in self._keys if c.presentation.is_on_front_page or c.task == ranked_on.task
        )
        self.columns = list(dict.fromkeys([ranked_on, *front]))
        self._grid = Grid(rows, {column: names.heading(column) for column in self.columns})
        self._ranking = self._grid.rankings[ranked_on]
        self.ranked_by = self._grid.headings[ranked_on]
        self._spending = {c: Spending(names.heading(c), self.results_in(c)) for c in self.columns}
        shown = (result for results in self._grid.results.values() for result in results)
        self._has_attempts = any(result.attempts != 1 for result in shown)

    def _column_to_rank_on(self, columns: list[Column], data: str | None) -> Column:
        def preference(column: Column) -> tuple[object, ...]:
            runs = [result.run for result in self.results_in(column)]
            names = {name for run in runs for name in (run.data.name, run.data.signature)}
            return data in names, column.task == SUITE_TASK, LEADING_DATA in names, len(runs)

        return max(columns, key=preference)

    def results_in(self, column: Column) -> dict[Result, Entrant]:
        return {e.results[column]: e for e in self.entrants if column in e.results}

    @property
    def scope(self) -> str:
        docs = " or ".join(sorted(self._docs_are, reverse=True))
        return f"Partial runs: the first {self.limit:,} {docs}" if self.limit else "Whole runs"

    @property
    def title(self) -> str:
        older = f", task version {self.task_version}, rescored"
        return self.scope + older * is_rescored(self.task_version)

    @property
    def remark(self) -> str:
        """With what its scores can be compared."""
        rows = (
            "These scores are not comparable with those on more or fewer texts."
            if self.limit
            else "Each model answered all of the data."
        )
        version = f"The rules for asking and scoring are those of task version {self.task_version}."
        return f"{rows} {version} {rescored_remark(self.task_version)}".strip()

    @cached_property
    def _in_order(self) -> list[Entrant]:
        places: dict[Result | None, int] = {r: i for i, r in enumerate(self._ranking.results)}
        return sorted(
            self.entrants,
            key=lambda e: (places.get(e.results.get(self._ranked_on), len(places)), e.name),
        )

    @cached_property
    def front_page(self) -> dict[str, Table]:
        """By id: the ranked models, and apart from them those that lack the score to rank by."""
        grid = self._grid
        (*header,) = self._figures(
            grid.headings.values(),
            lambda _: HORIZON_HEADING,
            lambda _: TOKENS_HEADING,
            ATTEMPTS_HEADING,
        )
        explanations = {grid.headings[c]: self.names.explanation(c) for c in self.columns}
        has_marks = any(_mark(e, column) for e in self.entrants for column in self.columns)
        notes = [
            *[RANKS_NOTE] * (len(self._ranking.results) > 1),
            " ".join(grid.sentences()),
            *[terms.HORIZON.meaning] * any(column.kind.takes_documents for column in self.columns),
            *[terms.ATTEMPTS.meaning] * self._has_attempts,
            *[TOKENS_NOTE] * bool(self.charted),
            *[f"{CAUTION} See the note on the model's page."] * has_marks,
            self.names.signatures(self.columns),
        ]
        references = [
            reference_row(name, self._figures(grid.reference_cells(name), _blank, _blank, ""))
            for name in grid.references
        ]
        rows, count = list(map(self._row, self._in_order)), len(self._ranking.results)
        note = "\n".join(filter(None, notes))
        why = f"These have no score for {self.ranked_by}. Each model's page has all its scores."
        parts = {
            "ranked": (f"Ranked by {self.ranked_by}", rows[:count], note, references),
            "not-ranked": ("Not ranked", rows[count:], why, []),
        }
        return {
            f"{self.id}-{part}": ranked_table(title, header, own, text, below, explanations)
            for part, (title, own, text, below) in parts.items()
            if own
        }

    def _row(self, entrant: Entrant) -> Row:
        results, grid = entrant.results, self._grid
        figures = self._figures(
            (grid.cell(results.get(column), _mark(entrant, column)) for column in grid.headings),
            lambda column: horizon_cell(results.get(column)),
            lambda column: self._spending[column].cell(results.get(column)),
            attempts_cell(results[column] for column in grid.headings if column in results),
        )
        return model_row(entrant, results.get(self._ranked_on), self._ranking, figures)

    def _figures(
        self,
        scores: Iterable[_Cell],
        horizon: Callable[[Column], _Cell],
        tokens: Callable[[Column], _Cell],
        attempts: _Cell,
    ) -> Iterator[_Cell]:
        """A score has its horizon and its tokens after it, where any model has them."""
        for (column, spending), score in zip(self._spending.items(), scores, strict=True):
            yield score
            if column.kind.takes_documents:
                yield horizon(column)
            if spending.has_tokens:
                yield tokens(column)
        if self._has_attempts:
            yield attempts

    @property
    def charted(self) -> list[Spending]:
        return [spending for spending in self._spending.values() if spending.chart]

    @cached_property
    def task_rankings(self) -> list[TaskRanking]:
        pairs = ((entrant, entry) for entrant in self.entrants for entry in entrant.entries)
        groups = map_reduce(pairs, lambda pair: (pair[1].run.data.title, pair[1].run.task))
        return [self._task_ranking(groups[key]) for key in sorted(groups)]

    def _task_ranking(self, entries: list[tuple[Entrant, Entry]]) -> TaskRanking:
        column = Result([entries[0][1].run]).column
        lacks_means = any(result.is_mean for result in self.results_in(column))
        return TaskRanking(entries, self.names, self.id, lacks_means)

    @property
    def tables(self) -> list[Table]:
        return [*self.front_page.values(), *(own.table for own in self.task_rankings)]

    @cached_property
    def contests(self) -> list[Contest]:
        """Every ranking once, and first those of the main table."""
        by_task = {own.contest.title: own.contest for own in self.task_rankings}
        main = {
            heading: Contest(
                heading,
                by_task[heading].id if heading in by_task and c != self._ranked_on else self.id,
                self.names.explanation(c),
                self._grid.rankings[c],
                self.results_in(c),
            )
            for c, heading in self._grid.headings.items()
        }
        return [*main.values(), *(own for title, own in by_task.items() if title not in main)]

    def as_json(self) -> dict[str, Any]:
        headings = {column: self._keys[column] for column in self.columns}
        models = [
            {
                "model": entrant.name,
                "settings": entrant.settings,
                "page": entrant.page,
                "rank_range": self._ranking.range_of(entrant.results[self._ranked_on])
                if self._ranked_on in entrant.results
                else None,
                "scores": {
                    heading: result.score._asdict()
                    | {"refused": result.refused, "cautions": result.cautions}
                    | self._spending[column].as_json(result)
                    | result.horizon_as_json
                    for column, heading in headings.items()
                    if (result := entrant.results.get(column))
                },
            }
            for entrant in self._in_order
        ]
        about = {"task_version": self.task_version, "limit": self.limit}
        about["rescored"] = is_rescored(self.task_version)
        return {**about, "ranked_by": headings[self._ranked_on], "models": models}


def divisions_of(entries: Sequence[Entry], rank_on: str | None) -> list[Division]:
    """The newest task version first, and within it the whole runs."""
    names = {name for entry in entries for name in (entry.run.data.name, entry.run.data.signature)}
    if rank_on is not None and rank_on not in names:
        signatures = ", ".join(sorted({entry.run.data.signature for entry in entries}))
        raise BenedectError(
            f"--rank-on is {rank_on!r}, and no entry has that data. Give the name or the "
            f"signature of one of these: {signatures}."
        )
    groups = map_reduce(entries, lambda e: (-e.run.task_version, -(e.limit or math.inf)))
    data_names = DataNames(entry.run for entry in entries)
    return [Division(groups[key], rank_on, data_names) for key in sorted(groups)]


def _blank(_: Column) -> str:
    return ""


def _mark(entrant: Entrant, column: Column) -> str:
    runs = entrant.results[column].runs if column in entrant.results else ()
    return CAUTION * any(e.remarks for e in entrant.entries if e.run in runs)
