"""The leaderboard's tables. Only entries of one task version, on the same rows, share one."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from more_itertools import map_reduce

from benedect.analysis import paper
from benedect.analysis.columns import LEADING_DATA, Column, Result, headings_of
from benedect.analysis.ranking import Ranking
from benedect.leaderboard.entrants import Entrant, entrants_among
from benedect.leaderboard.older_submissions import is_rescored, rescored_remark
from benedect.leaderboard.verification import Entry
from benedect.render.formatting import with_interval, with_refused
from benedect.render.tables import Cell, Row, Table
from benedect.report.grid import CAUTION, Grid
from benedect_data.exceptions import BenedectError
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.metrics import Metric
from benedect_scoring.paper_prompts import PROMPT_TASKS

_NAMES = ("Rank", "Model", "Settings")


class TaskRanking:
    """One task on one dataset, with every metric."""

    def __init__(self, entries: Sequence[tuple[Entrant, Entry]]) -> None:
        self._of = {Result([entry.run]): (entrant, entry) for entrant, entry in entries}
        self._ranking = Ranking(self._of)
        self._run = entries[0][1].run

    def as_json(self) -> dict[str, Any]:
        entries = []
        for result in self._ranking.results:
            (_, entry), run, ranks = self._of[result], result.run, self._ranking.range_of(result)
            entries.append(
                {"rank": ranks[0], "rank_range": ranks, "model": run.model, "file": entry.file_name}
                | {"settings": run.settings, **entry.as_json()}
                | {name: score._asdict() for name, score in run.scores.items()}
            )
        run = self._run
        data = {"signature": run.data.signature, "labels_hash": run.data.labels_hash}
        return {**data, "task": run.task, "task_version": run.task_version, "entries": entries}

    def table(self) -> Table:
        first = self._run
        metrics = [metric for metric in first.kind.metrics if not metric.needs_both_twins]
        rows = []
        notes: list[str] = []
        for result in self._ranking.results:
            (entrant, entry), mark = self._of[result], ""
            if entry.remarks:
                notes.append(f"Note {len(notes) + 1}: {' '.join(entry.remarks)}")
                mark = f"({'' if entry.is_confirmed else 'rescored, '}note {len(notes)})"
            figures = (_cell(result, metric) for metric in metrics)
            rows.append([*_naming(entrant, result, self._ranking, mark), *figures])
        with_paper = first.task in PROMPT_TASKS and paper.applies_to(first.data.name)
        references = [
            ["", name, "", metrics[0].format(value), *[""] * (len(metrics) - 1)]
            for name, value in self._references(with_paper)
        ]
        notes += [paper.caveat(first.data.signature)] if with_paper else []
        return Table(
            f"{first.task} on {first.data.title}, {_version(first.task_version)}",
            (*_NAMES, *map(_heading, metrics)),
            rows,
            "\n".join(notes),
            len(_NAMES),
            references,
        )

    def _references(self, with_paper: bool) -> list[tuple[str, float]]:
        """The rows to hold the entries against, best first."""
        run, headline = self._run, self._run.kind.headline
        floor = (run.data.floors.name.capitalize(), run.kind.floor(run.data.floors))
        rows = [floor, ("Chance", headline.chance)]
        if with_paper:
            rows += [(f"{row.model} (paper)", row.accuracy) for row in paper.rows_for(run.task)]
        known = [(name, value) for name, value in rows if value is not None]
        return sorted(known, key=lambda row: -headline.merit(row[1]))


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

    def _column_to_rank_on(self, columns: list[Column], data: str | None) -> Column:
        def preference(column: Column) -> tuple[object, ...]:
            runs = [e.results[column].run for e in self.entrants if column in e.results]
            names = {name for run in runs for name in (run.data.name, run.data.signature)}
            return data in names, column.task == SUITE_TASK, LEADING_DATA in names, len(runs)

        return max(columns, key=preference)

    @property
    def title(self) -> str:
        runs = f"Partial runs: the first {self.limit:,} rows" if self.limit else "Whole runs"
        return f"{runs}, {_version(self.task_version)}"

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
        header = (*_NAMES, *grid.headings.values())
        ranked = [entrant for entrant in self._in_order if self._ranked_on in entrant.results]
        others = self._in_order[len(ranked) :]
        signatures = dict.fromkeys(results[0].run.data.title for results in grid.results.values())
        has_marks = any(_mark(e, column) for e in self.entrants for column in grid.headings)
        notes = [
            *grid.sentences(),
            *[f"{CAUTION} See the note on the model's page."] * has_marks,
            f"Data: {', '.join(signatures)}.",
        ]
        references = [["", name, "", *grid.reference_cells(name)] for name in grid.references]
        rows, unranked = ([self._row(entrant) for entrant in own] for own in (ranked, others))
        why = f"These have no score for {heading}. Each model's page has all its scores."
        tables = [
            Table(f"Ranked by {heading}", header, rows, " ".join(notes), len(_NAMES), references),
            Table("Not ranked", header[1:], [row[1:] for row in unranked], why, len(_NAMES) - 1),
        ]
        return [table for table in tables if table.rows]

    def _row(self, entrant: Entrant) -> Row:
        results, grid = entrant.results, self._grid
        return [
            *_naming(entrant, results.get(self._ranked_on), self._ranking),
            *(grid.cell(results.get(column), _mark(entrant, column)) for column in grid.headings),
        ]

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


def _version(task_version: int) -> str:
    return f"task version {task_version}" + ", rescored" * is_rescored(task_version)


def _naming(
    entrant: Entrant, result: Result | None, ranking: Ranking, mark: str = ""
) -> list[Cell]:
    rank = (
        Cell(ranking.rank_text(result), order=ranking.results.index(result)) if result else Cell("")
    )
    return [rank, Cell(entrant.name, mark, link=entrant.page), Cell(entrant.settings)]


def _mark(entrant: Entrant, column: Column) -> str:
    runs = entrant.results[column].runs if column in entrant.results else ()
    return CAUTION * any(e.remarks for e in entrant.entries if e.run in runs)


def _heading(metric: Metric) -> str:
    unit = "" if metric.is_share else f" in {metric.unit.name}"
    return metric.label + unit + ("" if metric.chance is None else " (95% interval)")


def _cell(result: Result, metric: Metric) -> Cell:
    value, low, high, *_ = result.run.scores[metric.name]
    low = math.nan if metric.chance is None else low
    refused = with_refused(result.refused) if metric == result.metric else ""
    return Cell(with_interval(value, low, high, shown=metric.format) + refused, order=value)
