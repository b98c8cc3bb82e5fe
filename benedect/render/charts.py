"""What a figure shows. `drawing` draws it, and is imported late because matplotlib is slow."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Bar:
    series: str
    category: str
    is_false_alarm: bool
    value: float
    low: float = math.nan
    high: float = math.nan
    n: int = 0


class Group(NamedTuple):
    name: str
    bars: list[Bar]


@dataclass(frozen=True)
class Chart:
    name: str
    title: str
    axis: str
    bars: list[Bar]

    @property
    def series(self) -> list[str]:
        return list(dict.fromkeys(bar.series for bar in self.bars))

    def groups(self, in_order: Callable[[Iterable[str]], list[str]]) -> list[Group]:
        """The bars by category, with the false alarms last."""
        found = []
        for are_false_alarms, prefix in ((False, ""), (True, "false alarms: ")):
            bars = [bar for bar in self.bars if bar.is_false_alarm == are_false_alarms]
            for name in in_order({bar.category for bar in bars}):
                found.append(Group(prefix + name, [bar for bar in bars if bar.category == name]))
        return found


@dataclass(frozen=True)
class Series:
    # Series of one name have one colour.
    name: str
    # The position, the value and the two ends of its interval.
    points: list[tuple[float, float, float, float]]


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
            f"{point.label}: {point.score[0]:.1%} with {point.tokens[0]:,.0f} tokens"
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
