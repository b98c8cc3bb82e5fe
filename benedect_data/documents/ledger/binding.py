"""From a formula and the place where it stands to a sum over cells."""

from benedect_data.documents.figures import Figure
from benedect_data.documents.ledger.cells import Cell, Filters, Place, Sum, UnfitError
from benedect_data.documents.ledger.formulas import Constant, Formula, OverRows

_CONSTANT = Figure(0)


def bind(formula: Formula, place: Place) -> Sum:
    slots: dict[Cell, str] = {}
    filters: Filters = []
    expression = _written(formula, place, slots, filters)
    return Sum(formula.relation, expression, list(slots), filters)


def _written(formula: Formula, place: Place, slots: dict[Cell, str], filters: Filters) -> str:
    table, line, column = place
    texts = []
    for part in formula.parts:
        if isinstance(part, OverRows):
            texts.append(_over_rows(part, place, slots, filters))
            continue
        if isinstance(part, Constant):
            cell = Cell(table.constant(part.name, line), _CONSTANT)
        else:
            own = table if part.section == table.name else table.chapter.table(part.section)
            row = own.line(part.row, line) if part.row else line
            assert row and (column or part.column), f"{table.name} has a formula with no cell"
            cell = own.cell(row, part.column or column or "")
        texts.append(slots.setdefault(cell, f"v[{len(slots)}]"))
    return formula.template.format(*texts)


def _over_rows(part: OverRows, place: Place, slots: dict[Cell, str], filters: Filters) -> str:
    table = place.table.chapter.table(part.rows.section)
    name = part.rows.row or ""
    own = table.line(name, place.line) if part.function == "rank" else None
    lines = table.lines[own.name if own else name]
    if only := part.filter:
        lines = [one for one in lines if only.admits(one.traits)]
        filters.append((table, only.column))
    column = part.rows.column or place.column
    terms = {one: _written(part.term, Place(table, one, column), slots, filters) for one in lines}
    if own and own not in terms:
        raise UnfitError("the row is not among those that are ranked")
    if own:
        ahead = (f"({term} > {terms[own]})" for one, term in terms.items() if one is not own)
        return f"({' + '.join(['1', *ahead])})"
    each = "({})" if part.function == "count" else "{}"
    return f"({' + '.join(map(each.format, terms.values())) or 0})"
