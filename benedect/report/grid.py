"""Columns of scores with their rankings, as the main table and the leaderboard show them."""

import math
from collections.abc import Sequence
from functools import cached_property

from benedect.analysis.columns import CHANCE, FLOOR, PEOPLE, Column, GridRow, Result
from benedect.analysis.frontier import references_of
from benedect.analysis.ranking import Ranking
from benedect.render.formatting import MISSING, with_refused
from benedect.render.tables import Cell, cell_of

MEAN, CAUTION = "‡", "*"
MEAN_NOTE = f"{MEAN} The mean of the 24 full tasks, which the suite estimates."
_BOLD_NOTE = (
    "Bold marks the best in a column, and all that are not significantly worse (paired tests with "
    "clustered errors, p < 0.05, corrected by Holm's method)."
)
_FLOOR_NOTE = (
    "The floor is what can be scored from the number alone or, on provable data, without "
    "arithmetic."
)
_AUDIT_NOTE = (
    "An audit is right if it names every error in the document and nothing else. Its floor is what "
    "can be scored without arithmetic, by always answering none or by guessing."
)
_PEOPLE_NOTE = "People's score is from Sakamoto et al. (2025), on 600 passages."


class Grid:
    def __init__(self, rows: Sequence[GridRow], headings: dict[Column, str]) -> None:
        self.headings = headings
        self.results = {c: [row[c] for row in rows if c in row] for c in headings}
        self.rankings = {column: Ranking(results) for column, results in self.results.items()}

    def cell(self, result: Result | None, marks: str = "") -> Cell:
        if result is None or math.isnan(result.score.value):
            return Cell(MISSING + marks)
        score = cell_of(*result.score[:3], result.metric.format)
        return Cell(
            score.text + MEAN * result.is_mean + marks,
            (score.detail + with_refused(result.refused)).lstrip(", "),
            is_best=self.rankings[result.column].is_among_the_best(result),
            order=result.merit,
        )

    @cached_property
    def references(self) -> dict[str, dict[Column, float]]:
        found = {column: references_of(results) for column, results in self.results.items()}
        return {
            name: values
            for name in (PEOPLE, FLOOR, CHANCE)
            if (values := {column: own[name] for column, own in found.items() if name in own})
        }

    def reference_cells(self, name: str) -> list[str]:
        values = self.references[name]
        return [
            c.kind.headline.format(values[c]) if c in values else MISSING for c in self.headings
        ]

    def sentences(self) -> list[str]:
        """What the bold type and the reference rows mean."""
        has_rivals = any(len(ranking.results) > 1 for ranking in self.rankings.values())
        has_means = any(r.is_mean for results in self.results.values() for r in results)
        floors = self.references.get(FLOOR, {})
        return [
            *[_BOLD_NOTE] * has_rivals,
            *[_FLOOR_NOTE] * any(not column.kind.takes_documents for column in floors),
            *[_AUDIT_NOTE] * any(column.kind.takes_documents for column in self.headings),
            *[_PEOPLE_NOTE] * (PEOPLE in self.references),
            *[MEAN_NOTE] * has_means,
        ]
