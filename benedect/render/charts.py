"""What a figure shows. `drawing` draws it, and is imported late because matplotlib is slow."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from more_itertools import map_reduce

from benedect.render.formatting import percent, token_count

_MOST_AT_ONCE, _FIRST = 14, 10
# What the files hold of a bar.
BAR_COLUMNS = ("series", "category", "is_false_alarm", "value", "low", "high", "n", "model", "task")


@dataclass(frozen=True)
class Bar:
    series: str
    category: str
    is_false_alarm: bool
    value: float
    low: float = math.nan
    high: float = math.nan
    n: int = 0
    # Both are empty for a bar that describes the data.
    model: str = ""
    task: str = ""
    # The address of the answers behind it, in a report's page.
    answers: str = ""

    @property
    def row(self) -> str:
        return "false alarms: " * self.is_false_alarm + self.category

    def as_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in BAR_COLUMNS}


class Panel(NamedTuple):
    title: str
    # Empty where it describes the data.
    task: str
    models: list[str]
    # By label, with an entry for each model.
    rows: dict[str, list[Bar | None]]


@dataclass(frozen=True)
class Chart:
    """Scores by slice."""

    name: str
    title: str
    axis: str
    bars: list[Bar]
    # In the order in which they are shown.
    categories: Sequence[str]
    # What they are slices of.
    by: str
    note: str = ""
    chance: float | None = None

    @property
    def rows(self) -> list[str]:
        """Their labels, with the false alarms last."""
        places = {name: place for place, name in enumerate(self.categories)}
        bars = sorted(self.bars, key=lambda b: (b.is_false_alarm, places.get(b.category, math.inf)))
        return list(dict.fromkeys(bar.row for bar in bars))

    @property
    def panels(self) -> list[Panel]:
        """One for each task, so that no two bars in it are of one model and one slice."""
        found, labels = [], self.rows
        for title, bars in map_reduce(self.bars, lambda bar: bar.task or bar.series).items():
            models = list(dict.fromkeys(bar.model for bar in bars))
            cells = {(bar.row, bar.model): bar for bar in bars}
            rows = {row: [cells.get((row, model)) for model in models] for row in labels}
            found.append(Panel(title, bars[0].task, models, rows))
        return found

    @property
    def parts(self) -> list["Chart"]:
        """A long one as its first categories and the rest. Overall false alarms go with those."""
        if len(self.categories) <= _MOST_AT_ONCE:
            return [self]
        first, rest = self.categories[:_FIRST], self.categories[_FIRST:]
        return [
            replace(self, categories=first, bars=[b for b in self.bars if b.category not in rest]),
            replace(self, categories=rest, bars=[b for b in self.bars if b.category in rest]),
        ]

    def as_json(self) -> dict[str, Any]:
        bars = [bar.as_json() for bar in self.bars]
        return {"name": self.name, "title": self.title, "axis": self.axis, "bars": bars}


@dataclass(frozen=True)
class Series:
    name: str
    # The position, the value and the two ends of its interval.
    points: list[tuple[float, float, float, float]]
    # Its model's, in a report. In a sweep, series of one name have one colour.
    colour: str = ""


@dataclass(frozen=True)
class Curve:
    title: str
    x_axis: str
    y_axis: str
    chance: float | None
    series: list[Series]


# A value and the two ends of its interval.
Span = tuple[float, float, float]


@dataclass(frozen=True)
class Point:
    label: str
    tokens: Span
    # As a share.
    score: Span
    is_on_frontier: bool
    # Its count of tokens is someone's word, which nothing has checked.
    is_claimed: bool = False
    # Its model's. Without one, its colour tells whether it is on the frontier.
    colour: str = ""


@dataclass(frozen=True)
class FrontierChart:
    """Scores against tokens, with a point for each model."""

    # Of its files.
    name: str
    title: str
    axis: str
    points: list[Point]
    # What the scores are held against, such as chance.
    references: dict[str, float]
    footnote: str = ""

    @property
    def description(self) -> str:
        """For those who cannot see it."""
        return " ".join(
            f"{point.label}: {percent(point.score[0])}% with {token_count(point.tokens[0])} tokens"
            f"{' as claimed' * point.is_claimed}{', on the frontier' * point.is_on_frontier}."
            for point in self.points
        )


@dataclass(frozen=True)
class BudgetChart:
    """Scores, as shares, against the budget of tokens, with a curve for each run."""

    name: str
    title: str
    axis: str
    curves: list[Series]
    references: dict[str, float]
    footnote: str = ""

    @property
    def description(self) -> str:
        def some(curve: Series) -> str:
            points = [p for p in curve.points[:-1] if p[1] and math.log2(p[0]).is_integer()]
            return ", ".join(f"{p[1]:.1%} at {p[0]:,.0f}" for p in (*points, curve.points[-1]))

        return " ".join(f"{curve.name}: {some(curve)} tokens." for curve in self.curves)


@dataclass(frozen=True)
class SizeChart:
    """Scores, as shares, against the figures in a document, with a curve for each run."""

    name: str
    title: str
    axis: str
    curves: list[Series]
    # The score at which the horizon is read.
    level: float
    # At each size, the score of the best way of guessing.
    floor: list[tuple[float, float]]
    footnote: str = ""

    @property
    def description(self) -> str:
        def points(curve: Series) -> str:
            return ", ".join(f"{value:.1%} at {size:,.0f}" for size, value, *_ in curve.points)

        return " ".join(f"{curve.name}: {points(curve)} figures." for curve in self.curves)


TokenChart = FrontierChart | BudgetChart
# A page shows these as pictures.
Picture = TokenChart | SizeChart
