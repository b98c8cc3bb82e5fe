"""A relation among numbers, and a fact: that relation with the ranges of one story."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from pydantic import BaseModel

from benedect_data.provable.content import read_content
from benedect_data.provable.proofs import TARGET, compiled
from benedect_data.provable.quantities import Quantity, parse_quantity
from benedect_data.seeding import Rng

FAMILIES = ("restatement", "order", "sum", "share", "rate", "duration")

_MOST_DRAWS = 5000
# A result this near the middle of two steps could be rounded either way.
_NEAR_TIE = 0.46
# A correction of a figure that follows "about" may rest on a rough constant, such as 1.6 km a mile.
_ROUGH = 0.02


class Relation(BaseModel, extra="forbid", frozen=True):
    """An entry of content/relations.yaml, which explains the fields."""

    name: str
    family: str
    steps: int = 1
    claim: str
    opposite: str | None = None
    quantities: dict[str, str]
    targets: list[str] | None = None
    period: str | None = None


@cache
def relations() -> dict[str, Relation]:
    return {
        name: Relation(name=name, family=family, **fields)
        for family, entries in read_content("relations").items()
        for name, fields in entries.items()
    }


class Figures(NamedTuple):
    values: dict[str, float]
    # Whether they bear out the relation's opposite claim, and so take a template's other words.
    opposite: bool

    def with_value(self, name: str, value: float) -> "Figures":
        return Figures({**self.values, name: value}, self.opposite)


@dataclass(frozen=True, eq=False)
class Fact:
    relation: Relation
    ranges: Mapping[str, str]

    @cached_property
    def result(self) -> str | None:
        """The member that an equation computes from the others. A comparison has none."""
        name, equals, _ = self.relation.claim.partition(" = ")
        return name if equals else None

    @cached_property
    def quantities(self) -> dict[str, Quantity]:
        """In the order in which they can be drawn."""
        waiting = {
            name: parse_quantity(f"{self.relation.quantities[name]} {self.ranges.get(name, '')}")
            for name in {**self.ranges, **self.relation.quantities}
        }
        known: dict[str, Quantity] = {}
        for name in sorted(
            waiting, key=lambda name: (name == self.result, bool(waiting[name].link))
        ):
            known[name] = _with_step(waiting[name], known, is_result=name == self.result)
        return known

    @cached_property
    def free(self) -> dict[str, Quantity]:
        return {name: quantity for name, quantity in self.quantities.items() if name != self.result}

    @property
    def targets(self) -> list[str]:
        return self.relation.targets or list(self.quantities)

    @property
    def is_rounded(self) -> bool:
        return any(quantity.is_rounded for quantity in self.quantities.values())

    def spellings(self, figures: Figures) -> dict[str, str]:
        return {name: self.quantities[name].spell(value) for name, value in figures.values.items()}

    def draw(self, rng: Rng) -> Figures:
        for _ in range(_MOST_DRAWS):
            values: dict[str, float] = {}
            for name, quantity in self.free.items():
                values[name] = quantity.draw(values, rng)
            opposite = bool(self.relation.opposite) and rng.happens(0.5)
            if figures := self.complete(Figures(values, opposite)):
                return figures
        raise ValueError(f"No values of {self.relation.name} fit the ranges {self.ranges}")

    def complete(self, free: Figures) -> Figures | None:
        """With the result filled in, if all is then natural and plainly consistent."""
        values = free.values
        if not all(quantity.admits(values[name], values) for name, quantity in self.free.items()):
            return None
        if self.result:
            quantity = self.quantities[self.result]
            exact = self._evaluate(free)
            stated = quantity.snap(exact)
            allowed = _NEAR_TIE * quantity.step_at(exact) if quantity.is_rounded else 1e-6
            if abs(stated - exact) > allowed or not quantity.admits(stated, values):
                return None
            values = {**values, self.result: stated}
        elif not all(self._under_any_rounding(free)):
            return None
        return Figures(values, free.opposite) if len(set(values.values())) == len(values) else None

    def is_plainly_false(self, figures: Figures) -> bool:
        """Whether no rounding of any member, or of all of them at once, would mend it."""
        outcomes = list(self._under_any_rounding(figures))
        if not self.result:
            return not any(outcomes)
        stated = figures.values[self.result]
        margin = self.quantities[self.result].rounding_margin(stated) + 1e-6
        return not min(outcomes) - margin <= stated <= max(outcomes) + margin

    def formula(self, figures: Figures, target: str) -> str:
        """The proof for a passage with these figures, and for its erroneous twin."""
        formula = self._expression(figures)
        if self.result:
            formula = f"abs({formula} - {self.result}) <= {self._tolerance(figures)}"
        return re.sub(rf"\b{target}\b", TARGET, formula)

    def _expression(self, figures: Figures) -> str:
        claim = (figures.opposite and self.relation.opposite) or self.relation.claim
        return claim.rpartition(" = ")[2]

    def _evaluate(self, figures: Figures) -> float:
        return compiled(self._expression(figures))(figures.values)

    def _under_any_rounding(self, figures: Figures) -> Iterator[float]:
        """Each claim is monotonic in each member, so its extremes lie at the corners."""
        ends = []
        for name, quantity in self.free.items():
            value = figures.values[name]
            margin = quantity.rounding_margin(value)
            ends.append({value - margin, value + margin})
        evaluate = compiled(self._expression(figures))
        for corner in product(*ends):
            yield evaluate(dict(zip(self.free, corner, strict=True)))

    def _tolerance(self, figures: Figures) -> str:
        """Enough for the result's rounding, and for a measure corrected to its printed digits."""
        assert self.result
        result, exact = self.quantities[self.result], self._evaluate(figures)
        allowances = [result.step_at(exact) / 2 if result.is_rounded else result.last_digit / 2]
        if "about" in result.flags:
            allowances.append(_ROUGH * exact)
        for name, quantity in self.free.items():
            if not quantity.is_count:
                moved = figures.with_value(name, figures.values[name] + quantity.last_digit / 2)
                allowances.append(abs(self._evaluate(moved) - exact))
        return f"{float(f'{max(allowances):.3g}'):f}".rstrip("0").rstrip(".")


def _with_step(quantity: Quantity, known: Mapping[str, Quantity], *, is_result: bool) -> Quantity:
    """Unless it has a step, it is written like its base, or like the finest of the others."""
    if quantity.step:
        return quantity
    model = known[quantity.base] if quantity.link else max(known.values(), key=lambda q: q.decimals)
    return replace(
        quantity,
        step=model.last_digit if is_result else model.step,
        decimals=model.decimals,
        flags=quantity.flags | (model.flags & {"trim"}),
    )
