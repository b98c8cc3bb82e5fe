"""An HTML table, whose cells may hold anything, as a table or as what it lays out."""

from dataclasses import dataclass, field
from itertools import pairwise

from benedect_data.sources.documents.blocks import Paragraph, Table, Text
from benedect_data.sources.documents.grid import Cell, table_of
from benedect_data.sources.documents.lines import Line, common_font
from benedect_data.sources.documents.outline import Item
from benedect_data.sources.documents.styles import Font
from benedect_data.sources.documents.texts import is_figure, joined

# A cell with several paragraphs and more characters than this is a page's column.
_LONG_CELL = 1000


@dataclass(slots=True)
class RawCell:
    columns: int = 1
    rows: int = 1
    items: list[Item] = field(default_factory=list)

    def lines(self) -> list[Line]:
        return [item for item in self.items if isinstance(item, Line)]


def items_of(rows: list[list[RawCell]]) -> list[Item]:
    inside = [item for row in rows for cell in row for item in cell.items]
    inner: list[Item] = [item for item in inside if isinstance(item, Table)]
    split = [part for row in rows for part in _unstacked(row)]
    cells = [_cells(row) for row in split]
    with_figures = sum(any(is_figure(cell.content.text) for cell in row) for row in cells)
    if with_figures < 2 and (inner or any(_is_page(cell) for row in rows for cell in row)):
        return inside
    blocks = table_of(cells)
    if blocks and isinstance(blocks[0], Table):
        # With no size, a note is neither a heading nor the measure of one.
        notes = [Line(note.content, Font(size=0)) for note in blocks if isinstance(note, Paragraph)]
        return [blocks[0], *inner, *notes]
    items: list[Item] = []
    for row in split:
        filled = [cell for cell in row if cell.lines()]
        if len(filled) > 1:
            # A bullet or a heading's number belongs to the first line beside it.
            *marks, (first, *rest) = (cell.lines() for cell in filled)
            lines = [*(line for mark in marks for line in mark), first]
            font = common_font({line.font for line in lines})
            items += [Line(joined(line.content for line in lines), font, first.level), *rest]
        elif filled:
            items += (item for item in filled[0].items if not isinstance(item, Table))
    return items + inner


def _is_page(cell: RawCell) -> bool:
    lines = cell.lines()
    long = sum(len(line.content.text) for line in lines) > _LONG_CELL
    return len(lines) > 1 and (long or any(line.level for line in lines))


def _unstacked(row: list[RawCell]) -> list[list[RawCell]]:
    """A row whose cells each stack as many lines, with figures among them, is so many rows."""
    stacks = [cell.lines() for cell in row]
    heights = {len(lines) for lines in stacks if lines}
    if len(heights) != 1 or heights == {1} or any(cell.rows > 1 for cell in row):
        return [row]
    if not any(lines and all(is_figure(line.content.text) for line in lines) for lines in stacks):
        return [row]
    return [
        [
            RawCell(cell.columns, 1, list(lines[at : at + 1]))
            for cell, lines in zip(row, stacks, strict=True)
        ]
        for at in range(heights.pop())
    ]


def _cells(row: list[RawCell]) -> list[Cell]:
    cells: list[Cell] = []
    last: int | None = None
    for cell in row:
        lines = cell.lines()
        content = _content(lines)
        # A raised "(1)" in a cell of its own is a footnote mark, and would pass for minus one.
        if last is not None and lines and _is_mark(lines, content):
            cells[last] = cells[last]._replace(content=joined([cells[last].content, content]))
            content = Text("")
        elif lines:
            last = len(cells)
        cells.append(Cell(content, cell.columns, cell.rows))
    return cells


def _is_mark(lines: list[Line], content: Text) -> bool:
    return content.text[0] in "([" and not content.facts and all(x.font.shift > 0 for x in lines)


def _content(lines: list[Line]) -> Text:
    texts = [line.content for line in lines]
    # With a space between them, 12 and 345 would be one number.
    stacked = any(
        is_figure(upper.text) and upper.text[-1].isdigit() and is_figure(lower.text)
        for upper, lower in pairwise(texts)
    )
    return texts[0] if len(texts) == 1 else joined(texts, "; " if stacked else " ")
