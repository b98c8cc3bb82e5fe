"""The tables on a sheet, and the titles and notes around them."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise

from benedect_data.sources.documents.blocks import Block, Paragraph, Text, UnreadableError
from benedect_data.sources.documents.grid import MAX_CELLS, Cell, table_of
from benedect_data.sources.documents.texts import CURRENCY
from benedect_data.sources.documents.workbook.sheets import SheetCell

# Each list of cells here is in the order of rows, and then of columns.
_Row = list[SheetCell]

_YEAR = re.compile(r"(?:19|20)\d\d[A-Za-z*⁰¹²³⁴-⁹]?|[$€£]['’]?000s?")
_SIGN = re.compile(CURRENCY)
_TOTAL = re.compile(r"(?i)\b(?:sub)?totals?\b|\b(?:net|sum|summe|gesamt)\b")
_LABEL = re.compile(r"[^\W\d]{2}|[^\W\d]\d|\d[-/]\d")
# Tables are told apart across and down in turn, so many times at most.
_MAX_CUTS = 6


def blocks_in(cells: list[SheetCell]) -> tuple[list[Block], list[str]]:
    """Also gives the range of each table that is left out because it hides figures."""
    blocks: list[Block] = []
    left_out = []
    for region in _regions(cells, _MAX_CUTS):
        seen = [cell for cell in region if not cell.hidden]
        rows = _rows(seen)
        if len(rows) == 1 and sum(map(_is_amount, seen)) < 2:
            gap = "; " if sum(cell.figure for cell in seen) > 1 else " "
            blocks.append(Paragraph(Text(gap.join(cell.text for cell in seen))))
        elif rows and _hides_parts(region, seen):
            left_out.append(_range(region))
        elif rows:
            blocks += table_of(_grid(rows))
    return blocks, left_out


def _rows(cells: list[SheetCell]) -> list[_Row]:
    return [list(row) for _, row in groupby(cells, lambda cell: cell.row)]


def _is_amount(cell: SheetCell) -> bool:
    return cell.figure and not _YEAR.fullmatch(cell.text)


def _has_amounts(row: _Row) -> bool:
    total = _TOTAL.match(row[0].text) and all(cell.figure for cell in row[1:]) and row[1:]
    return bool(total) or any(map(_is_amount, row))


def _regions(cells: list[SheetCell], cuts: int) -> Iterator[list[SheetCell]]:
    parts = _side_by_side(cells)
    if len(parts) == 1:
        parts = [[cell for row in rows for cell in row] for rows in _stacked(_rows(cells))]
    for part in parts:
        yield from _regions(part, cuts - 1) if cuts and len(parts) > 1 else [part]


def _side_by_side(cells: list[SheetCell]) -> list[list[SheetCell]]:
    """An empty column parts two tables if labels follow it. Before figures it is only a spacer."""
    columns: dict[int, list[SheetCell]] = defaultdict(list)
    for cell in cells:
        columns[cell.column].append(cell)
    rows = {cell.row for cell in cells if _is_amount(cell)}
    # How many more rows a cut before a column parts from their figures than one a column earlier.
    parted: Counter[int] = Counter()
    for left, right in pairwise(cells):
        if left.row == right.row and (_is_amount(right) or _SIGN.fullmatch(right.text)):
            parted.update({left.column + 1: 1, right.column + 1: -1})
    orphans = list(accumulate(parted[column] for column in range(max(columns, default=0) + 1)))
    starts: list[int] = []
    amounts, labelled = False, set[int]()
    for before, column in pairwise(sorted(columns)):
        amounts |= any(map(_is_amount, columns[before]))
        labelled |= {cell.row for cell in columns[before]} & rows
        own = [cell for cell in columns[column] if cell.row in rows] or columns[column]
        labels = sum(
            bool(_YEAR.fullmatch(cell.text) if cell.figure else _LABEL.search(cell.text))
            for cell in own
        )
        apart = column > before + 1 and not any(
            cell.last_column >= column - 1 for cell in columns[before] if cell.row in rows
        )
        follow = labels > max(len(own) / 2, orphans[column])
        if rows and apart and follow and (amounts or len(labelled) < len(rows) / 2):
            starts.append(column)
            amounts, labelled = False, set()
    parts: list[list[SheetCell]] = [[] for _ in range(len(starts) + 1)]
    for cell in cells:
        parts[bisect_right(starts, cell.column)].append(cell)
    return parts


def _blanks(upper: _Row, lower: _Row) -> int:
    return lower[0].row - max(cell.last_row for cell in upper) - 1


def _stacked(rows: list[_Row]) -> Iterator[list[_Row]]:
    """Tables, and a part of its own for each row outside them."""
    table: list[_Row] = []
    words: list[_Row] = []
    for row in rows:
        if not _has_amounts(row):
            words.append(row)
        elif table and _goes_on(table, words, row):
            table += [*words, row]
            words = []
        else:
            start = _header_start(words, row)
            yield from _closed(table, words[:start])
            table, words = [*words[start:], row], []
    yield from _closed(table, words)


def _is_header(row: _Row, amounts: _Row) -> bool:
    """Whether a row of words reaches over the figures, as a section's label does not."""
    first = next((cell.column for cell in amounts[1:] if cell.figure), amounts[-1].column)
    return row[-1].column >= first or (len(row) > 1 and row[-1].last_column >= first)


def _has_years(row: _Row) -> bool:
    years = [int(cell.text[:4]) for cell in row if cell.figure and cell.text[:4].isdigit()]
    return len(years) > 1 and all(abs(a - b) <= 1 for a, b in pairwise(years))


def _goes_on(table: list[_Row], words: list[_Row], row: _Row) -> bool:
    blanks = [_blanks(*pair) for pair in pairwise([table[-1], *words, row])]
    for index, between in enumerate(words):
        if _is_header(between, row) and (any(blanks[: index + 1]) or _has_years(between)):
            return False
    # A further section has no header of its own, and keeps to the columns of the one above.
    headed = {cell.column for cell in table[0] + table[-1]} if not _has_amounts(table[0]) else set()
    section = all(cell.column in headed for cell in row if cell.figure)
    return max(blanks) <= (3 if section or (not words and _TOTAL.search(row[0].text)) else 1)


def _header_start(words: list[_Row], amounts: _Row) -> int:
    """How many of the rows of words above a table are no part of it."""
    start = len(words)
    for index, (row, below) in reversed(list(enumerate(pairwise([*words, amounts])))):
        found = start < len(words)
        if _blanks(row, below) > (0 if found else 2) or (found and not _is_header(row, amounts)):
            break
        if _is_header(row, amounts):
            start = index
    return start


def _closed(table: list[_Row], words: list[_Row]) -> Iterator[list[_Row]]:
    """Rows of several words go on the table above them, or make one of their own."""
    for row in words:
        if table and not (len(row) > 1 and len(table[-1]) > 1 and _blanks(table[-1], row) <= 0):
            yield table
            table = []
        table.append(row)
    if table:
        yield table


def _hides_parts(region: list[SheetCell], seen: list[SheetCell]) -> bool:
    """Whether a figure that is seen may be a total of some that are not."""
    last = max(cell.column for cell in seen)
    # Columns of workings to the right of a table are parts only if its total comes first.
    total_first = any(seen[0].column < c.column < last and _TOTAL.search(c.text) for c in seen)
    return any(map(_is_amount, seen)) and any(
        cell.hidden and cell.figure and (cell.column <= last or total_first)
        for cell in region
        if cell.column >= min(seen[0].column, seen[-1].column)
    )


def _range(cells: list[SheetCell]) -> str:
    from openpyxl.utils import get_column_letter

    columns = [cell.column for cell in cells]
    first, last = get_column_letter(min(columns)), get_column_letter(max(columns))
    return f"{first}{cells[0].row}:{last}{cells[-1].row}"


def _grid(rows: list[_Row]) -> list[list[Cell]]:
    """Counts only the rows and columns in which some cell begins."""
    numbers = [row[0].row for row in rows]
    columns = sorted({cell.column for row in rows for cell in row})
    if len(numbers) * len(columns) > MAX_CELLS:
        raise UnreadableError(f"a table covers more than {MAX_CELLS:,} cells. Split it")
    free_from = [0] * len(columns)
    grid: list[list[Cell]] = []
    for index, row in enumerate(rows):
        grid.append([])
        at = 0
        for cell in row:
            start, end = bisect_left(columns, cell.column), bisect_right(columns, cell.last_column)
            down = bisect_right(numbers, cell.last_row) - index
            grid[-1] += (Cell(Text("")) for free in free_from[at:start] if free <= index)
            grid[-1].append(Cell(Text(cell.text), end - start, down))
            free_from[start:end] = [index + down] * (end - start)
            at = end
    return grid
