"""A metric: how rows' scores add up to it, and how people read it."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from benedect_scoring import reducers
from benedect_scoring.estimates import Estimate, Observation, Tag, clustered_mean
from benedect_scoring.prompts import Doc


@dataclass(frozen=True)
class Unit:
    name: str
    scale: float
    decimals: int
    # No interval reaches below it.
    least: float = -math.inf


PERCENT = Unit("percent", scale=100, decimals=1)
NATS = Unit("nats", scale=1, decimals=2)
TOKENS = Unit("tokens", scale=1, decimals=0, least=0)


@dataclass(frozen=True)
class Metric:
    name: str
    label: str
    higher_is_better: bool = True
    unit: Unit = PERCENT
    # What guessing gets. A metric without one only explains the others, and gets no curve.
    chance: float | None = None
    reduce: reducers.Reducer = reducers.mean
    # What else `terms` and `mean` need to know of a doc.
    tag: Callable[[Doc], Tag] | None = None
    # Turns the observations into the values that are averaged, in an order that the docs alone
    # decide. With that, any metric can be compared between two runs term by term.
    terms: Callable[[Iterable[Observation]], list[Observation]] = list
    mean: Callable[[Iterable[Observation]], Estimate] = clustered_mean
    # How many docs it takes, on average, to give it one value.
    docs_per_value: int = 1
    needs_both_twins: bool = False
    # Follows a model's name, and goes before the number of docs.
    phrase: str = "scores {value} in {label} on"

    @property
    def is_share(self) -> bool:
        return self.unit is PERCENT

    @property
    def is_mean(self) -> bool:
        """Of the docs' own scores."""
        return self.terms is list

    def estimate(self, observations: Iterable[Observation]) -> Estimate:
        return self.mean(self.terms(observations))

    def interval(self, estimate: Estimate) -> tuple[float, float]:
        low, high = estimate.share_interval() if self.is_share else estimate.interval()
        return max(low, self.unit.least), high

    def merit(self, value: float) -> float:
        """Higher for a better value, and lowest for none."""
        return -math.inf if math.isnan(value) else value if self.higher_is_better else -value

    def format(self, value: float, sign: str = "") -> str:
        return f"{self.unit.scale * value:{sign}.{self.unit.decimals}f}"

    def with_unit(self, value: float, extra_decimals: int = 0) -> str:
        number = f"{self.unit.scale * value:.{self.unit.decimals + extra_decimals}f}"
        return number + ("%" if self.is_share else f" {self.unit.name}")


ACCURACY = Metric("accuracy", "Accuracy", chance=0.5, phrase="is right on {value} of")
DETECTION_RATE = Metric("detection_rate", "Detection", docs_per_value=2)
FALSE_ALARM_RATE = Metric(
    "false_alarm_rate", "False alarms", higher_is_better=False, docs_per_value=2
)
GENERATION_ERROR = Metric("generation_error", "Unreadable", higher_is_better=False)


def units_note(metrics: Iterable[Metric]) -> str:
    others = {f"{m.name} in {m.unit.name}": None for m in metrics if not m.is_share}
    return "; ".join(["In percent", *others]) + "."
