"""The leaderboard's tables. Only entries of one task version, on the same rows, share one."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from benedect.analysis import paper
from benedect.analysis.columns import LEADING_DATA, Column, Result, headings_of
from benedect.analysis.ranking import Ranking
from benedect.leaderboard.entrants import Entrant, entrants_among
from benedect.leaderboard.verification import Entry
from benedect.render.formatting import with_interval, with_refused
from benedect.render.tables import Cell, Row, Table
from benedect.report.grid import CAUTION, Grid
from benedect_data.exceptions import BenedectError
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.metrics import Metric
from benedect_scoring.version import TASK_VERSION

_NAMES = ("Rank", "Model", "Settings")


class Standing:
    """One task on one dataset, with every metric."""

    def __init__(self, entries: Sequence[tuple[Entrant, Entry]]) -> None:
        self._of = {Result([entry.run]): (entrant, entry) for entrant, entry in entries}
        self._ranking = Ranking(self._of)
        self._run = entries[0][1].run

    def as_json(self) -> dict[str, Any]:
        entries = []
        for result in self._ranking.results:
            run, ranks = result.run, self._ranking.range_of(result)
            entries.append(
                {"rank": ranks[0], "rank_range": ranks, "model": run.model, "file": run.file_name}
                | {"settings": run.settings, **self._of[result][1].as_json()}
                | {name: score._asdict() for name, score in run.scores.items()}
            )
        about = ("signature", "labels_hash", "task", "task_version")
        return {**{name: getattr(self._run, name) for name in about}, "entries": entries}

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
        with_paper = first.is_from_the_paper and paper.applies_to(first.data_name)
        references = [
            ["", name, "", metrics[0].format(value), *[""] * (len(metrics) - 1)]
            for name, value in self._references(with_paper)
        ]
        notes += [paper.caveat(first.signature)] if with_paper else []
        return Table(
            f"{first.task} on {first.data_title}, {_version(first.task_version)}",
            (*_NAMES, *map(_heading, metrics)),
            rows,
            "\n".join(notes),
            len(_NAMES),
            references,
        )

    def _references(self, with_paper: bool) -> list[tuple[str, float]]:
        """The rows to hold the entries against, best first."""
        run, headline = self._run, self._run.kind.headline
        floor = (run.floors.name.capitalize(), run.kind.floor(run.floors))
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
        front = [
            self._ranked_on,
            *(c for c in headings if c.presentation.is_on_front_page),
        ]
        self._grid = Grid(rows, {column: headings[column] for column in front})
        self._ranking = self._grid.rankings[self._ranked_on]

    def _column_to_rank_on(self, columns: list[Column], data: str | None) -> Column:
        def preference(column: Column) -> tuple[object, ...]:
            runs = [e.results[column].run for e in self.entrants if column in e.results]
            names = {name for run in runs for name in (run.data_name, run.signature)}
            return data in names, column.task == SUITE_TASK, LEADING_DATA in names, len(runs)

        return max(columns, key=preference)

    @property
    def title(self) -> str:
        runs = f"Partial runs: the first {self.limit:,} rows" if self.limit else "Whole runs"
        return f"{runs}, {_version(self.task_version)}"

    @property
    def remark(self) -> str:
        partial = "These scores are not comparable with those on other numbers of rows."
        old = (
            f"These answers are from task version {self.task_version}. They were rescored by "
            f"today's rules, and are still not comparable with those of version {TASK_VERSION}."
        )
        return " ".join([partial] * bool(self.limit) + [old] * (self.task_version < TASK_VERSION))

    @cached_property
    def _in_order(self) -> list[Entrant]:
        places = {id(result): place for place, result in enumerate(self._ranking.results)}
        return sorted(
            self.entrants,
            key=lambda e: (places.get(id(e.results.get(self._ranked_on)), len(places)), e.name),
        )

    @cached_property
    def front_page(self) -> list[Table]:
        """The ranked models, and apart from them those that lack the score to rank by."""
        grid, heading = self._grid, self._grid.headings[self._ranked_on]
        header = (*_NAMES, *grid.headings.values())
        ranked = [entrant for entrant in self._in_order if self._ranked_on in entrant.results]
        others = self._in_order[len(ranked) :]
        signatures = dict.fromkeys(results[0].run.data_title for results in grid.results.values())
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
    def standings(self) -> list[Standing]:
        groups = defaultdict(list)
        for entrant in self.entrants:
            for entry in entrant.entries:
                groups[entry.run.data_title, entry.run.task].append((entrant, entry))
        return [Standing(groups[key]) for key in sorted(groups)]

    @cached_property
    def task_tables(self) -> list[Table]:
        return [standing.table() for standing in self.standings]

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
        about["rescored"] = self.task_version < TASK_VERSION
        return {**about, "ranked_by": headings[self._ranked_on], "models": models}


def divisions_of(entries: Sequence[Entry], rank_on: str | None) -> list[Division]:
    """The newest task version first, and within it the whole runs."""
    names = {name for entry in entries for name in (entry.run.data_name, entry.run.signature)}
    if rank_on is not None and rank_on not in names:
        signatures = ", ".join(sorted({entry.run.signature for entry in entries}))
        raise BenedectError(
            f"--rank-on is {rank_on!r}, and no entry has that data. Give the name or the "
            f"signature of one of these: {signatures}."
        )
    groups = defaultdict(list)
    for entry in entries:
        groups[-entry.run.task_version, -(entry.limit or math.inf)].append(entry)
    return [Division(groups[key], rank_on) for key in sorted(groups)]


def _version(task_version: int) -> str:
    return f"task version {task_version}" + ", rescored" * (task_version < TASK_VERSION)


def _naming(
    entrant: Entrant, result: Result | None, ranking: Ranking, mark: str = ""
) -> list[Cell]:
    rank = (
        Cell(ranking.rank_text(result), order=ranking.results.index(result)) if result else Cell("")
    )
    return [rank, Cell(entrant.name, mark, link=entrant.page), Cell(entrant.settings)]


def _mark(entrant: Entrant, column: Column) -> str:
    runs = entrant.results[column].runs if column in entrant.results else ()
    return CAUTION * any(e.remarks for e in entrant.entries if any(e.run is run for run in runs))


def _heading(metric: Metric) -> str:
    unit = "" if metric.is_share else f" in {metric.unit.name}"
    return metric.label + unit + ("" if metric.chance is None else " (95% interval)")


def _cell(result: Result, metric: Metric) -> Cell:
    value, low, high, *_ = result.run.scores[metric.name]
    low = math.nan if metric.chance is None else low
    refused = with_refused(result.refused) if metric == result.metric else ""
    return Cell(with_interval(value, low, high, shown=metric.format) + refused, order=value)
