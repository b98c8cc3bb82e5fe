"""For each column of the main table: its scores against tokens, and against smaller budgets."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from more_itertools import chunked

from benedect.analysis.budget_curve import budget_curve
from benedect.analysis.columns import Column, Result
from benedect.analysis.frontier import baselines, frontier_chart
from benedect.analysis.presentation import short_task
from benedect.analysis.runs import Measurement
from benedect.render.charts import BudgetChart, Series, TokenChart
from benedect.report.grid import CAUTION, MEAN
from benedect.report.main_table import PARTIAL, MainTable

BUDGET_COLUMNS = ("data", "model", "task", "budget", *Measurement._fields)
# More bands than this hide each other.
CURVES_IN_A_CHART = 5
_MARKS = {
    MEAN: "The mean of the 24 full tasks.",
    PARTIAL: "On fewer rows.",
    CAUTION: "The run has a caution, or another prompt.",
}


class TokenFigures:
    def __init__(self, main: MainTable, prefixes: Mapping[str, str]) -> None:
        """`prefixes` begin the files' names, and are by the data's key."""
        self._main, self._prefixes = main, prefixes
        self._curves = {
            result: curve
            for column in main.columns
            for result in main.results_in(column)
            if not result.is_mean and result.metric.is_share and (curve := budget_curve(result.run))
        }
        self.charts = [chart for column in main.columns for chart in self._charts(column)]

    def _charts(self, column: Column) -> Iterator[TokenChart]:
        main, results = self._main, self._main.results_in(column)
        start, end = self._prefixes[column.data_key], short_task(column.task)
        metric, heading = column.kind.headline, main.grid.headings[column]

        name, title = f"{start}{metric.name}-by-tokens-{end}", f"{metric.label} against tokens"
        title, label = f"{title}: {heading}", partial(_label, main)
        if chart := frontier_chart(results, name, title, label, colour=self._colour):
            yield replace(chart, footnote=footnote_on(main, [r for r in results if r.tokens]))
        with_curves = (result for result in results if result in self._curves)
        for number, some in enumerate(chunked(with_curves, CURVES_IN_A_CHART), 1):
            yield BudgetChart(
                f"{start}{metric.name}-by-budget-{end}" + f"-{number}" * (number > 1),
                f"{metric.label} that a smaller budget would have given: {heading}",
                f"{metric.label} (%)",
                [
                    Series(with_size(main, own), self._points(own), self._colour(own))
                    for own in some
                ],
                baselines(results),
                "An attempt cut off before its verdict is wrong. " + footnote_on(main, some),
            )

    def _colour(self, result: Result) -> str:
        return self._main.colours[result.run.name]

    def _points(self, result: Result) -> list[tuple[float, float, float, float]]:
        return [(budget, *score[:3]) for budget, score in self._curves[result].items()]

    def budget_rows(self) -> list[tuple[object, ...]]:
        return [
            (result.run.data.title, result.run.name, result.run.task, budget, *score)
            for result, curve in self._curves.items()
            for budget, score in curve.items()
        ]

    def as_json(self) -> list[dict[str, Any]]:
        return [
            {"model": r.run.name, "task": r.run.task, "signature": r.run.data.signature}
            | {"points": [{"budget": budget, **own._asdict()} for budget, own in curve.items()]}
            for r, curve in self._curves.items()
        ]


def _label(main: MainTable, result: Result) -> str:
    return f"{result.run.name} {_marks(main, result)}".strip()


def with_size(main: MainTable, result: Result) -> str:
    docs = f"{_label(main, result)}: {result.score.n:,} {result.column.presentation.docs_are}"
    return docs + f", {result.attempts} attempts at each" * (result.attempts != 1)


def _marks(main: MainTable, result: Result) -> str:
    return MEAN * result.is_mean + main.marks(result)


def footnote_on(main: MainTable, results: list[Result]) -> str:
    used = "".join(_marks(main, result) for result in results)
    return " ".join(f"{mark} {meaning}" for mark, meaning in _MARKS.items() if mark in used)
