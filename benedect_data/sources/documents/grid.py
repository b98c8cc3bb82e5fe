"""Raw cells with their spans, as the table that a reader sees."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from benedect_data.sources.documents.blocks import Block, Paragraph, Table, Text, UnreadableError
from benedect_data.sources.documents.texts import BULLET, CURRENCY, EMPTY, is_figure, joined

MAX_CELLS = 2_000_000

_OPENING = re.compile(rf"\(?{CURRENCY}\(?|\(")
_CLOSING = re.compile(r"(?:\)? ?(?:%|pts?|bps?)\)?|\))(?: ?[(\[]\w[)\]])?|[⁰¹²³⁴-⁹]+")
_YEAR = re.compile(r"(?:19|20)\d\d(?: ?(?:[(\[]\w[)\]]|[⁰¹²³⁴-⁹*]+|[A-Za-z]))?")
_MARK = re.compile(rf"{BULLET}|[(\[]?(?:\d\d?|[a-z]|[ivx]+)[)\].]|[⁰¹²³⁴-⁹*†‡]+|[☐☒☑]")


class Cell(NamedTuple):
    """As in HTML, the cells that it covers are absent from their rows."""

    content: Text
    columns: int = 1
    rows: int = 1


@dataclass(slots=True)
class _Placed:
    content: Text
    # It covers range(start, end) of the raw columns, and later of the columns that are left.
    start: int
    end: int
    rows: int
    figure: bool


def table_of(rows: Sequence[Sequence[Cell]]) -> list[Block]:
    """A table and the notes merged across its foot, or paragraphs if it only lays text out."""
    placed = _place(rows)
    _join_signs(placed)
    width = _narrow(placed)
    filled = [row for row in placed if row]
    if _is_layout(filled, width):
        return [Paragraph(joined([cell.content for cell in row])) for row in filled]
    _check_size(width * len(filled))
    notes: list[Block] = []
    while len(filled) - len(notes) > 1 and _is_note(placed[-1]):
        notes += (Paragraph(cell.content) for cell in placed.pop())
    return [Table(_fill(placed, width)), *reversed(notes)]


def _is_note(row: list[_Placed]) -> bool:
    return len(row) < 2 and all(c.start == 0 and c.end > 1 and not c.figure for c in row)


def _check_size(cells: int) -> None:
    if cells > MAX_CELLS:
        raise UnreadableError(
            f"a table covers more than {MAX_CELLS:,} cells. Split it, or mend its merged cells"
        )


def _place(rows: Sequence[Sequence[Cell]]) -> list[list[_Placed]]:
    """The cells that have text, each with its raw columns."""
    placed: list[list[_Placed]] = []
    free_from: dict[int, int] = {}
    area = 0
    for index, row in enumerate(rows):
        placed.append([])
        column = 0
        for content, columns, down in row:
            while free_from.get(column, 0) > index:
                column += 1
            end, down = column + max(columns, 1), max(min(down, len(rows) - index), 1)
            area += (end - column) * down
            _check_size(area)
            if down > 1:
                free_from.update(dict.fromkeys(range(column, end), index + down))
            if content.text:
                placed[-1].append(_Placed(content, column, end, down, is_figure(content.text)))
            column = end
    return placed


def _join_signs(rows: list[list[_Placed]]) -> None:
    """Gives each figure the currency, bracket or percent sign that stands in a cell beside it."""
    # A sign with figures right below it is the heading of their column.
    below: set[tuple[int, int]] = set()
    for row in reversed(rows):
        heading = not _has_amounts(row)
        signs = {i for i, cell in enumerate(row) if re.fullmatch(CURRENCY, cell.content.text)}
        trailing = len(row) - 1 in signs and all(i and row[i - 1].figure for i in signs)
        kept: list[_Placed] = []
        for index, cell in enumerate(row):
            closes = _CLOSING.fullmatch(cell.content.text) or (trailing and index in signs)
            heads = heading and (cell.start, cell.end) in below
            if closes and kept and kept[-1].figure and not heads:
                last = kept[-1]
                last.content = joined([last.content, cell.content], _gap(cell, 0))
                last.end = cell.end
                continue
            while cell.figure and kept and _OPENING.fullmatch(kept[-1].content.text):
                if heading and (kept[-1].start, kept[-1].end) in below:
                    break
                sign = kept.pop()
                cell.content = joined([sign.content, cell.content], _gap(sign, -1))
                cell.start = sign.start
            kept.append(cell)
        row[:] = kept
        below.update((cell.start, cell.end) for cell in row if cell.figure)


def _gap(sign: _Placed, side: int) -> str:
    return " " if sign.content.text[side].isalpha() else ""


def _has_amounts(row: list[_Placed]) -> bool:
    """Whether it has a figure that cannot be a year, and so is no row of headings."""
    return any(cell.figure and not _YEAR.fullmatch(cell.content.text) for cell in row)


def _narrow(rows: list[list[_Placed]]) -> int:
    """Moves the cells to the fewest columns that keep each where it was seen, and counts those."""
    cells = [cell for row in rows for cell in row]
    lines: list[int] = []
    for end, start in sorted({(cell.end, cell.start) for cell in cells}):
        if not lines or lines[-1] < start:
            lines.append(end - 1)
    for cell in cells:
        cell.start, cell.end = bisect_left(lines, cell.start), bisect_left(lines, cell.end)

    # Neighbours are one column if a row of figures bridges them and no row tells them apart,
    # as with indented labels, or a heading that stands over the currency signs alone.
    bridged: set[int] = set()
    clashes: dict[int, int] = defaultdict(lambda: -1)
    for row in rows:
        if _has_amounts(row):
            bridged.update(c for cell in row for c in range(cell.start + 1, cell.end))
        for left, right in pairwise(row):
            clashes[right.start] = max(clashes[right.start], left.end - 1)
    final: list[int] = []
    width = first = 0
    for column in range(len(lines)):
        if column not in bridged or clashes[column] >= first:
            width, first = width + 1, column
        final.append(width - 1)
    for cell in cells:
        cell.start, cell.end = final[cell.start], final[cell.end - 1] + 1
    return width


def _is_layout(rows: list[list[_Placed]], width: int) -> bool:
    if all(len(row) <= 2 for row in rows) and any(len(row) == 2 for row in rows):
        pairs = [row for row in rows if len(row) == 2]
        if all(_MARK.fullmatch(mark.content.text) and not text.figure for mark, text in pairs):
            return not any(row[0].figure for row in rows if len(row) == 1)
    if width < 2:
        return sum(row[0].figure for row in rows) < 2
    return len(rows) < 2 and not any(cell.figure for cell in rows[0][1:])


def _fill(rows: list[list[_Placed]], width: int) -> list[list[Text]]:
    filled = {index: [EMPTY] * width for index, row in enumerate(rows) if row}
    amounts = [_has_amounts(row) for row in rows]
    first_amounts = amounts.index(True) if True in amounts else len(rows)
    counts = [0] * width
    for cell in (cell for row in rows for cell in row if cell.figure):
        counts[cell.start] += cell.end - cell.start == 1
    for index, row in enumerate(rows):
        for cell in row:
            # Below the headings, a number such as 2010 beside a label may well be an amount.
            amount = cell.figure and (
                amounts[index] or (index > first_amounts and not row[0].figure)
            )
            label = not cell.figure and (amounts[index] or (len(row) == 1 and cell.start == 0))
            columns = range(cell.start, cell.end)
            at = next((c for c in columns if counts[c]), cell.start) if amount else cell.start
            copy = Text(cell.content.text)
            if not amount and not label:
                filled[index][cell.start : cell.end] = [copy] * len(columns)
            if label and amounts[index]:
                for lower in range(index + 1, min(index + cell.rows, len(rows))):
                    if lower in filled and filled[lower][at] is EMPTY:
                        filled[lower][at] = copy
            filled[index][at] = cell.content
    return list(filled.values())
