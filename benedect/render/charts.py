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
class Curve:
    title: str
    axis: str
    chance: float | None
    # The step, the value and the two ends of its interval.
    points: list[tuple[int, float, float, float]]
