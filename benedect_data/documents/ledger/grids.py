"""Which cells a section's table has, and where each gets its value and its form."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from benedect_data.documents import graph
from benedect_data.documents.figures import Figure
from benedect_data.documents.ledger.formulas import Formula, Reference, parse
from benedect_data.documents.ledger.kinds import Cells, Column, Kind


@dataclass(frozen=True)
class Recipe:
    # Each is a relation, and says whether it is the row's. The first gives the value.
    formulas: tuple[tuple[Formula, bool], ...]
    draw: Formula | None
    # Without digits.
    form: Figure
    before: str
    after: str
    plus: bool


@cache
def recipe_of(kind: Kind, name: str, row_name: str, column_name: str) -> Recipe | None:
    """None for a cell that is blank, or text."""
    section = kind.section(name)
    row, column = section.rows[row_name], section.columns[column_name]
    if column.text is not None or (row.only is not None and column_name not in row.only):
        return None
    own, adds = row.cells.get(column_name, Cells()), _adds(kind, name, column)
    if own.is_ or own.draw:
        formulas = [(parse(source, kind, name), True) for source in own.is_]
    else:
        formulas = [(parse(source, kind, name), True) for source in row.is_ if adds]
    across = (parse(source, kind, name) for source in column.is_ if not own.draw)
    formulas += [(f, False) for f in across if _applies(f, kind, name, row_name)]
    is_carried = bool(column.source and row.is_set)
    drawn = own.draw or (None if row.is_ or column.is_ else column.draw or row.draw)
    if not (formulas or drawn or is_carried):
        return None

    def setting(key: str, default: Any) -> Any:
        given = (getattr(part, key) for part in (own, row if adds else own, column))
        return next((value for value in given if value is not None), default)

    first = formulas[0][0] if formulas else None
    divides = any(formula.divides for formula, _ in formulas)
    is_tally = first is not None and first.relation in (graph.RANK, graph.COUNT)
    is_exact = setting("exact", is_tally or (section.exact and not divides))
    is_percent = first is not None and first.relation in (graph.SHARE, graph.GROWTH)
    return Recipe(
        formulas=tuple(formulas),
        draw=parse(drawn, kind, name) if drawn and not formulas else None,
        form=Figure(0, setting("decimals", int(is_percent)), is_exact=is_exact),
        before=setting("before", ""),
        after=setting("after", ""),
        plus=setting("plus", False),
    )


def _adds(kind: Kind, name: str, column: Column) -> bool:
    if column.adds is not None:
        return column.adds
    return all(parse(source, kind, name).adds for source in column.is_)


def _applies(formula: Formula, kind: Kind, name: str, row: str) -> bool:
    """A total has no rank, no share of itself, and no product where it has no price."""
    if formula.relation == graph.RANK:
        return kind.section(name).rows[row].is_set
    in_row = [p for p in formula.parts if isinstance(p, Reference) and p[:2] == (name, None)]
    if any(part._replace(row=row) in formula.parts for part in in_row):
        return False
    return all(part.column and recipe_of(kind, name, row, part.column) for part in in_row)


def layouts_of(kind: Kind, name: str) -> list[list[str]]:
    section = kind.section(name)
    return section.layouts or [list(section.columns)]


@cache
def figures_by_row(kind: Kind, name: str, layout: tuple[str, ...]) -> dict[str, int]:
    """A note has at most so many."""
    rows = kind.section(name).rows
    return {row: sum(bool(recipe_of(kind, name, row, c)) for c in layout) for row in rows}
