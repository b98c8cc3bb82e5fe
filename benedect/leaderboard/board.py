"""The leaderboard's tables. Only entries of one task version, on the same rows, share one."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from more_itertools import map_reduce

from benedect.analysis.columns import LEADING_DATA, Column, Result, headings_of
from benedect.leaderboard.entrants import Entrant, entrants_among
from benedect.leaderboard.horizons import HORIZON_HEADING, HORIZON_NOTE, horizon_cell
from benedect.leaderboard.older_submissions import is_rescored, rescored_remark
from benedect.leaderboard.spending import (
    ATTEMPTS_NOTE,
    TOKENS_HEADING,
    TOKENS_NOTE,
    Spending,
    attempts_cell,
)
from benedect.leaderboard.task_ranking import NAMES, TaskRanking, naming, version_title
from benedect.leaderboard.verification import Entry
from benedect.render.tables import Cell, Row, Table
from benedect.report.grid import CAUTION, Grid
from benedect_data.exceptions import BenedectError
from benedect_scoring.kinds.suite import SUITE_TASK

_Cell = TypeVar("_Cell", bound=str | Cell)


class Division:
    def __init__(self, entries: Sequence[Entry], rank_on: str | None) -> None:
        self.task_version, self.limit = entries[0].run.task_version, entries[0].limit
        self.entrants = entrants_among(entries)
        rows = [entrant.results for entrant in self.entrants]
        headings = headings_of(rows)
        self._ranked_on = self._column_to_rank_on(list(headings), rank_on)
        front = [self._ranked_on, *(c for c in headings if c.presentation.is_on_front_page)]
        self._grid = Grid(rows, {column: headings[column] for column in front})
        self._ranking = self._grid.rankings[self._ranked_on]
        self._spending = {
            column: Spending(
                heading, {e.results[column]: e for e in self.entrants if column in e.results}
            )
            for column, heading in self._grid.headings.items()
        }
        shown = (result for results in self._grid.results.values() for result in results)
        self._has_attempts = any(result.attempts != 1 for result in shown)

    def _column_to_rank_on(self, columns: list[Column], data: str | None) -> Column:
        def preference(column: Column) -> tuple[object, ...]:
            runs = [e.results[column].run for e in self.entrants if column in e.results]
            names = {name for run in runs for name in (run.data.name, run.data.signature)}
            return data in names, column.task == SUITE_TASK, LEADING_DATA in names, len(runs)

        return max(columns, key=preference)

    @property
    def title(self) -> str:
        runs = f"Partial runs: the first {self.limit:,} rows" if self.limit else "Whole runs"
        return f"{runs}, {version_title(self.task_version)}"

    @property
    def remark(self) -> str:
        partial = "These scores are not comparable with those on other numbers of rows."
        return " ".join(
            filter(None, [partial * bool(self.limit), rescored_remark(self.task_version)])
        )

    @cached_property
    def _in_order(self) -> list[Entrant]:
        places: dict[Result | None, int] = {r: i for i, r in enumerate(self._ranking.results)}
        return sorted(
            self.entrants,
            key=lambda e: (places.get(e.results.get(self._ranked_on), len(places)), e.name),
        )

    @cached_property
    def front_page(self) -> list[Table]:
        """The ranked models, and apart from them those that lack the score to rank by."""
        grid, heading = self._grid, self._grid.headings[self._ranked_on]
        figures = self._figures(
            grid.headings.values(), lambda _: HORIZON_HEADING, lambda _: TOKENS_HEADING, "Attempts"
        )
        header = (*NAMES, *figures)
        ranked = [entrant for entrant in self._in_order if self._ranked_on in entrant.results]
        others = self._in_order[len(ranked) :]
        signatures = dict.fromkeys(results[0].run.data.title for results in grid.results.values())
        has_marks = any(_mark(e, column) for e in self.entrants for column in grid.headings)
        notes = [
            *grid.sentences(),
            *[HORIZON_NOTE] * any(column.kind.takes_documents for column in grid.headings),
            *[ATTEMPTS_NOTE] * self._has_attempts,
            *[TOKENS_NOTE] * bool(self.charted),
            *[f"{CAUTION} See the note on the model's page."] * has_marks,
            f"Data: {', '.join(signatures)}.",
        ]
        references = [
            ["", name, "", *self._figures(grid.reference_cells(name), _blank, _blank, "")]
            for name in grid.references
        ]
        rows, unranked = ([self._row(entrant) for entrant in own] for own in (ranked, others))
        why = f"These have no score for {heading}. Each model's page has all its scores."
        tables = [
            Table(f"Ranked by {heading}", header, rows, " ".join(notes), len(NAMES), references),
            Table("Not ranked", header[1:], [row[1:] for row in unranked], why, len(NAMES) - 1),
        ]
        return [table for table in tables if table.rows]

    def _row(self, entrant: Entrant) -> Row:
        results, grid = entrant.results, self._grid
        figures = self._figures(
            (grid.cell(results.get(column), _mark(entrant, column)) for column in grid.headings),
            lambda column: horizon_cell(results.get(column)),
            lambda column: self._spending[column].cell(results.get(column)),
            attempts_cell(results[column] for column in grid.headings if column in results),
        )
        return [*naming(entrant, results.get(self._ranked_on), self._ranking), *figures]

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
        return [TaskRanking(groups[key]) for key in sorted(groups)]

    @cached_property
    def task_tables(self) -> list[Table]:
        return [ranking.table() for ranking in self.task_rankings]

    def as_json(self) -> dict[str, Any]:
        headings = self._grid.headings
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
    return [Division(groups[key], rank_on) for key in sorted(groups)]


def _blank(_: Column) -> str:
    return ""


def _mark(entrant: Entrant, column: Column) -> str:
    runs = entrant.results[column].runs if column in entrant.results else ()
    return CAUTION * any(e.remarks for e in entrant.entries if e.run in runs)
