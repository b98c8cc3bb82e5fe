"""A figure: a number as a document prints it, and the values for which it can stand."""

import math
from typing import NamedTuple

# How far a rounded figure may lie from its value, in units of its last digit.
RIGHTLY_ROUNDED = 0.5
# Errors must show even if every figure had been rounded the wrong way.
ROUNDED_EITHER_WAY = 1.0

# Nothing in a text need say that a count of this size is exact, so errors must not rest on that.
_COULD_BE_ROUNDED = 100

# A range of values, as its middle and its radius.
Box = tuple[float, float]


class Figure(NamedTuple):
    # Without sign, point or the zeros of rounding: 124 for 12.4, and 412 for "about 412,000".
    digits: int
    # Negative where it is rounded to tens or thousands.
    decimals: int = 0
    sign: int = 1
    # A count is exact, and money in thousands is not.
    is_exact: bool = False
    # What is printed for a value of 1, such as 1000 where a note to a table spells out thousands.
    scale: int = 1
    # The digits that could stand here without looking odd: no rank is beyond the number of rows.
    plausible: range = range(1, 10**15)

    def showing(self, value: float) -> "Figure":
        """Halves are rounded up, as people round them."""
        digits = math.floor(abs(value) / self.step + 0.5 + 1e-7)
        return Figure(digits, self.decimals, -1 if value < 0 and digits else 1, *self[3:])

    @property
    def unit(self) -> float:
        """Of its last digit, as it is printed."""
        return 1 / 10**self.decimals if self.decimals > 0 else 10**-self.decimals

    @property
    def step(self) -> float:
        """Of its last digit, in the terms of its relations."""
        return self.unit / self.scale

    @property
    def value(self) -> float:
        return self.sign * self.digits * self.step

    @property
    def number(self) -> str:
        return f"{self.digits * self.unit:,.{max(self.decimals, 0)}f}"

    @property
    def size(self) -> float:
        """The value of `number`, by which a reply names it."""
        return self.digits / 10**self.decimals if self.decimals > 0 else self.digits * self.unit

    @property
    def zeros(self) -> int:
        """At the end of its digits."""
        return len(str(self.digits)) - len(str(self.digits).rstrip("0"))

    def box(self, rounding: float) -> Box:
        step = self.step
        if self.is_exact:
            is_doubted = rounding == ROUNDED_EITHER_WAY and self.digits >= _COULD_BE_ROUNDED
            rounding = RIGHTLY_ROUNDED * is_doubted
        return self.sign * self.digits * step, rounding * step

    def could_round(self, other: "Figure") -> bool:
        """Whether it could pass for a coarser rounding of the other, as 34,000 for 33,700."""
        grain = max(10**self.zeros, 5 if self.decimals < 0 else 1)
        return self.decimals <= 0 and abs(self.size - other.size) < grain * self.unit
