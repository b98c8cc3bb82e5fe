"""What a figure shows. `drawing` draws it, and is imported late because matplotlib is slow."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Bar:
    series: str
    category: str
    is_false_alarm: bool
    value: float
    low: float
    high: float
    n: int


@dataclass(frozen=True)
class Chart:
    name: str
    title: str
    axis: str
    bars: list[Bar]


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
