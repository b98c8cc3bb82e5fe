"""One number of a story: the values that are natural for it, and how it is written.

The content files describe it in a few words, such as `200..900 by 10` or `0.1..0.6 of whole`:

    2.0..9.5       between those values, with as many decimals as the first has
    0.1..0.6 of a  relative to the member `a`, like `3..20 after a` and `3..20 before a`
    by 50          in steps of 50
    count          a whole number that is exact, and not a rounded measure
    year, point    a year, or another point in time such as a date or an hour
    trim           written without zeros at the end of its decimals
    rounded        a result that is rounded to its step; other draws are made to come out exactly
    about          a result that the text hedges, given to two significant digits from 100 up
"""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property

from benedect_data.seeding import Rng

_TERM = re.compile(
    r"""\s*(?:
          (?P<low>[\d.]+?)\.\.(?P<high>[\d.]+) (?:\ (?P<link>of|after|before)\ (?P<base>\w+))?
        | by\ (?P<step>[\d.]+)
        | (?P<flag>count|year|point|trim|rounded|about)
    )""",
    re.VERBOSE,
)
# How far a reader lets "about" stretch.
_ABOUT = 0.08
_NOISE = 1e-7


@dataclass(frozen=True)
class Quantity:
    low: float = 0.0
    high: float = math.inf
    step: float = 1.0
    decimals: int = 0
    # The range is a multiple of the base, or a distance from it, if there is one.
    link: str | None = None
    base: str = ""
    flags: frozenset[str] = frozenset()

    @cached_property
    def last_digit(self) -> float:
        return 1 / 10**self.decimals

    @cached_property
    def is_rounded(self) -> bool:
        return bool(self.flags & {"rounded", "about"})

    @cached_property
    def is_point(self) -> bool:
        """A year, a date or an hour: differences mean something, and ratios do not."""
        return bool(self.flags & {"year", "point"})

    @cached_property
    def is_count(self) -> bool:
        return "count" in self.flags and not self.decimals

    def bounds(self, values: Mapping[str, float]) -> tuple[float, float]:
        if not self.link:
            return self.low, self.high
        base = values[self.base]
        if self.link == "of":
            return base * self.low, base * self.high
        if self.link == "after":
            return base + self.low, base + self.high
        return base - self.high, base - self.low

    def draw(self, values: Mapping[str, float], rng: Rng) -> float:
        low, high = self.bounds(values)
        return self.snap(rng.between(low - self.step / 2, high + self.step / 2))

    def admits(self, value: float, values: Mapping[str, float]) -> bool:
        """Never 1, so that the plural of every template is right."""
        low, high = self.bounds(values)
        return low - _NOISE <= value <= high + _NOISE and value > 0 and value != 1

    def step_at(self, value: float) -> float:
        """A figure that follows "about" has two significant digits."""
        if "about" not in self.flags or value < 100:
            return self.step
        return max(self.step, 10 ** (len(str(int(value))) - 2))

    def snap(self, value: float) -> float:
        step = self.step_at(value)
        return round(float(round(value / step) * step), self.decimals)

    def spell(self, value: float) -> str:
        number = f"{value:{'' if 'year' in self.flags else ','}.{self.decimals}f}"
        trimmed = "trim" in self.flags and self.decimals
        return number.rstrip("0").rstrip(".") if trimmed else number

    def rounding_margin(self, value: float) -> float:
        """How far the truth could lie from the number as written, to the most lenient reader."""
        whole, _, fraction = self.spell(value).replace(",", "").partition(".")
        unit = 1 / 10 ** len(fraction)
        if not fraction and len(whole) > 2 and not self.is_point:
            unit = 10 ** (len(whole) - len(whole.rstrip("0")))
        if self.is_rounded:
            # More than a whole step, because some writers cut digits off and some round up.
            stretch = _ABOUT * value if "about" in self.flags else 0
            return max(1.5 * self.step_at(value), unit / 2, stretch)
        return 0 if self.is_count and unit == 1 else unit / 2


@cache
def parse_quantity(description: str) -> Quantity:
    """A later term overrides an earlier one. A step of 0 stands for one that was not given."""
    quantity = Quantity(step=0)
    if _TERM.sub("", description).strip():
        raise ValueError(f"{description!r} does not describe a quantity")
    for term in _TERM.finditer(description):
        if term["flag"]:
            quantity = replace(quantity, flags=quantity.flags | {term["flag"]})
        elif term["step"]:
            quantity = replace(quantity, step=float(term["step"]), decimals=_places(term["step"]))
        else:
            low, high = float(term["low"]), float(term["high"])
            quantity = replace(quantity, low=low, high=high, link=term["link"], base=term["base"])
            if not term["link"] and (not quantity.step or _places(term["low"])):
                places = _places(term["low"])
                quantity = replace(quantity, step=1 / 10**places, decimals=places)
    return quantity


def _places(number: str) -> int:
    return len(number.partition(".")[2])
