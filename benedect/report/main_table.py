"""The table for a paper: a row for each model, and a column for each task on each dataset."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Any

from more_itertools import partition

from benedect.analysis import older_logs
from benedect.analysis.audits import tokens_per_figure
from benedect.analysis.cautions import cut_off_share
from benedect.analysis.columns import Column, GridRow, Result, headings_of, rows_of, runs_in
from benedect.analysis.frontier import frontier
from benedect.analysis.runs import Run
from benedect.render.formatting import percent
from benedect.render.tables import Cell, Row, Table
from benedect.report import terms
from benedect.report.attempts_table import attempts_table
from benedect.report.grid import CAUTION, Grid
from benedect.report.links import answers_of
from benedect.report.models import colours_of, models_of, name_of
from benedect_scoring.readings import REFUSED

PARTIAL = "†"
_CAUTION_NOTE = (
    f"{CAUTION} Answers or prompts were refused, lost, cut or unreadable, or the run was not "
    "standard."
)
_ATTEMPTS_NOTE = "With several attempts at each row, a score is their mean."
_AUDIT_NOTE = " A wrong audit that reached its budget counts as cut off, even if it can be read."
_SHARE_NOTES = {
    "strict": "Strict is the accuracy under the paper's rule for reading answers.",
    "unreadable": (
        "An unreadable answer counts as wrong, and some are so because the budget cut them off."
    ),
    "truncated": "A truncated prompt was too long for the model.",
    REFUSED: "A reply that the server refused or filtered counts as not right.",
}


class MainTable:
    def __init__(self, runs: Sequence[Run]) -> None:
        everyone = rows_of(run for run in runs if run.scores)
        models, people = map(list, partition(lambda row: runs_in(row)[0].is_human, everyone))
        if not models:
            models, people = people, []
        self.grid = Grid(models, headings_of(models))
        self.columns = list(self.grid.headings)
        self.people = [row for row in people if row.keys() & self.columns]
        self.rows = sorted(
            models, key=lambda row: [-row[c].merit if c in row else math.inf for c in self.columns]
        )
        self.models = models_of([*self.rows, *people])
        self.colours = colours_of(self.models)
        self._results = [row[c] for row in self.rows for c in self.columns if c in row]
        filters = (name for result in self._results for name in result.run.headline_by_filter)
        self._share_names = [*dict.fromkeys(filters), "unreadable", "cut_off", "truncated", REFUSED]

    @cached_property
    def table(self) -> Table:
        def cell(result: Result | None) -> Cell:
            link = answers_of(result.runs) if result else ""
            return replace(self.grid.cell(result, self.marks(result)), answers=link)

        def line(row: GridRow) -> Row:
            return [name_of(row), *(cell(row.get(column)) for column in self.columns)]

        references = [[name, *self.grid.reference_cells(name)] for name in self.grid.references]
        return Table(
            "Scores on BeNEDect",
            ("Model", *self.grid.headings.values()),
            [line(row) for row in self.rows],
            self._caption(),
            references=[*map(line, self.people), *references],
            explanations={
                heading: terms.of_column(column.task, self._fullest(column).run.data.name)
                for column, heading in self.grid.headings.items()
            },
        )

    def results_in(self, column: Column) -> list[Result]:
        """In the order of the rows."""
        return [row[column] for row in self.rows if column in row]

    def attempts(self, is_brief: bool = False) -> Table:
        columns = {heading: self.results_in(c) for c, heading in self.grid.headings.items()}
        return attempts_table(columns, is_brief, self.marks)

    def marks(self, result: Result | None) -> str:
        if result is None or result.run.is_human:
            return ""
        has_fewer = result.score.n < self._fullest(result.column).score.n
        is_unusual = result.cautions or not all(run.has_standard_prompt for run in result.runs)
        return PARTIAL * has_fewer + CAUTION * bool(is_unusual)

    def _fullest(self, column: Column) -> Result:
        return max(self.grid.results[column], key=lambda result: result.score.n)

    def _caption(self) -> str:
        results = self._results
        marks = "".join(map(self.marks, results))
        metrics = dict.fromkeys(r.metric.label for r in results if r.metric.is_share)
        lead = f"{' or '.join(metrics)} in percent" if metrics else "Scores"
        versions = sorted({run.task_version for result in results for run in result.runs})
        sentences = [
            f"{lead}, with 95% intervals.",
            _ATTEMPTS_NOTE * any(result.attempts != 1 for result in results),
            *self.grid.sentences(),
            f"{PARTIAL} On fewer rows than others in its column." * (PARTIAL in marks),
            _CAUTION_NOTE * (CAUTION in marks),
            f"Data: {'; '.join(self._data())}.",
            f"Task version {' and '.join(map(str, versions))}.",
        ]
        return " ".join(filter(None, sentences))

    def _data(self) -> Iterator[str]:
        for data in dict.fromkeys(column.data_key for column in self.columns):
            fullest = [self._fullest(column) for column in self.columns if column.data_key == data]
            sizes = dict.fromkeys(
                f"{r.score.n:,} of {r.run.docs_in_data:,} {r.column.presentation.docs_are}"
                if r.run.is_partial
                else f"{r.score.n:,} {r.column.presentation.docs_are}"
                for r in fullest
            )
            yield f"{fullest[0].run.data.title} ({' or '.join(sizes)})"

    @cached_property
    def details(self) -> Table:
        shares = [(result, _shares(result)) for result in self._results]
        names = [name for name in self._share_names if any(name in own for _, own in shares)]
        rows = [
            [
                *(result.run.name, self.grid.headings[result.column], f"{result.score.n:,}"),
                *(percent(own.get(name)) for name in names),
            ]
            for result, own in shares
            if own
        ]
        note = " ".join(["In percent.", *(_SHARE_NOTES[n] for n in _SHARE_NOTES if n in names)])
        note += _AUDIT_NOTE * any(column.kind.takes_documents for column in self.columns)
        header = ("Model", "Task", "n", *(name.replace("_", " ").capitalize() for name in names))
        return Table("What lies behind those scores", header, rows, note, text_columns=2)

    def _figures(self, result: Result) -> dict[str, Any]:
        is_best = self.grid.rankings[result.column].is_among_the_best(result)
        about: dict[str, Any] = {
            "thinking": result.run.thinking,
            "cautions": " ".join(result.cautions),
        }
        about |= result.attempts_and_tokens
        if result.tokens:
            about["is_on_frontier"] = result in frontier(self.grid.results[result.column])
        about |= result.horizon_as_json
        if spent := tokens_per_figure(result.run.answers):
            about["tokens_per_figure"] = spent._asdict()
        return {**result.score._asdict(), "is_best": is_best, **_shares(result), **about}

    def csv(self) -> tuple[list[str], list[list[object]]]:
        """The same rows, with each figure in a column of its own."""
        parts = ["value", "low", "high", "n", "is_best", *self._share_names, "thinking", "cautions"]
        table = self.as_json()
        rows = [
            (row["model"], {heading: _flat(cell) for heading, cell in row["cells"].items()})
            for row in table["rows"]
        ]
        found = sorted(
            (cell for _, cells in rows for cell in cells.values()), key=len, reverse=True
        )
        parts += dict.fromkeys(p for cell in found for p in cell if p not in (*parts, "stderr"))
        columns = list(product(self.grid.headings.values(), parts))
        for name, values in table["references"].items():
            rows.append((name, {heading: {"value": value} for heading, value in values.items()}))
        header = [heading if part == "value" else f"{heading}: {part}" for heading, part in columns]
        return ["model", *header], [
            [name, *(cells.get(heading, {}).get(part) for heading, part in columns)]
            for name, cells in rows
        ]

    def as_json(self) -> dict[str, Any]:
        headings = self.grid.headings
        return {
            "caption": f"{self.table.title}. {self.table.note}",
            "columns": {
                heading: {"task": c.task, "signature": self.grid.results[c][0].run.data.signature}
                for c, heading in headings.items()
            },
            "rows": [
                {
                    "model": name_of(row),
                    "cells": {headings[c]: self._figures(row[c]) for c in headings if c in row},
                }
                for row in (*self.rows, *self.people)
            ],
            "references": {
                name: {headings[column]: value for column, value in values.items()}
                for name, values in self.grid.references.items()
            },
        }


def _flat(figures: dict[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, own in figures.items():
        if name == "horizon":
            flat |= {name: own["text"], f"{name} interval": own["interval_text"]}
        elif isinstance(own, dict):
            flat |= {name: own["value"], f"{name} low": own["low"], f"{name} high": own["high"]}
        else:
            flat[name] = own
    return flat


def _shares(result: Result) -> dict[str, float]:
    """Those that apply to its kind, and that its logs tell."""
    each = [_shares_of(run) for run in result.runs]
    common = [name for name in each[0] if all(name in own for own in each)]
    found = {name: math.fsum(own[name] for own in each) / len(each) for name in common}
    return found | ({REFUSED: result.refused} if result.refused else {})


def _shares_of(run: Run) -> dict[str, float]:
    if run.is_human:
        return {}
    found = dict(run.headline_by_filter)
    if run.is_in_words:
        found["unreadable"] = run.unreadable_share
        found["cut_off"] = cut_off_share(run)
    if (truncated := older_logs.truncated_share(run)) is not None:
        found["truncated"] = truncated
    return found
