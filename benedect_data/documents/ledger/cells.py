"""The cells of a table, with their true values, and the sums that tie them together."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from benedect_data.documents.figures import Figure
from benedect_data.documents.rules import Tally, rule_of
from benedect_data.seeding import Rng

if TYPE_CHECKING:
    from benedect_data.documents.ledger.tables import Table

_FUNCTIONS = {"min": min, "max": max, "abs": abs, "round": lambda value: math.floor(value + 0.5)}
# A comparison must be clear however its two sides were rounded.
CLEAR = 1.6

# The columns of text by which a sum chose its rows.
Filters = list[tuple["Table", str]]


class UnfitError(Exception):
    """These values do not suit the wording, which others might."""


@dataclass(eq=False, slots=True)
class Cell:
    value: float
    form: Figure
    place: "Place | None" = None
    # None if it was drawn.
    sum: "Sum | None" = None
    # Its index in the graph, once it is printed.
    figure: int | None = None

    def __repr__(self) -> str:
        table, line, column = self.place or (None, None, None)
        return f"{table.name}.{line.name}.{column}" if table and line else "a constant"


class Sum(NamedTuple):
    """A formula with its cells."""

    relation: str
    # Over v[0], v[1] and so on.
    expression: str
    cells: list[Cell]
    filters: Sequence[tuple["Table", str]] = ()

    def value(self, rng: Rng | None = None) -> float:
        return _compiled(self.expression)([cell.value for cell in self.cells], rng and rng.between)

    def can_be_checked(self) -> bool:
        """Whether the document prints all that it rests on."""
        return all(cell.figure is not None for cell in self.cells) and all(
            column in table.chapter.layouts.get(table.name, ()) for table, column in self.filters
        )

    def is_clear(self) -> bool:
        """Whether a rank or a count comes out the same from the rounded figures, with no tie."""
        rule = rule_of(self.expression, len(self.cells))
        boxes = [(cell.value, cell.form.box(CLEAR)[1]) for cell in self.cells]
        return not isinstance(rule, Tally) or len({*(rule.solve(len(boxes), boxes) or ())}) == 1


@dataclass(eq=False, slots=True)
class Line:
    """One row of a table. Those of a set share their name."""

    name: str
    label: str
    index: int = 0
    # Constants and texts.
    traits: dict[str, Any] = field(default_factory=dict)
    cells: dict[str, Cell] = field(default_factory=dict)


class Place(NamedTuple):
    table: "Table"
    line: Line | None = None
    column: str | None = None


@cache
def _compiled(expression: str) -> Callable[[list[float], object], float]:
    """The content is part of the package, and never a user's file."""
    return eval(f"lambda v, between: {expression}", {"__builtins__": {}, **_FUNCTIONS})
