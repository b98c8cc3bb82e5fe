"""The lines of a table as its cells, with wrapped labels joined and headers over their columns."""

from dataclasses import replace
from itertools import pairwise

from benedect_data.sources.documents.blocks import Block, Text
from benedect_data.sources.documents.grid import Cell, table_of
from benedect_data.sources.documents.pdf.columns import Column, columns_of
from benedect_data.sources.documents.pdf.phrases import Line, Phrase

# The phrases of a row, by their columns.
_Row = dict[int, Phrase]
# A heading, with its first and last column.
_Span = tuple[Phrase, int, int]


def table_from(header: list[Line], body: list[Line]) -> list[Block] | None:
    """None where the lines are better read as paragraphs than as a table that may be wrong."""
    columns = columns_of(body)
    if columns is None:
        return None
    rows: list[_Row] = [{} for _ in body]
    for index, column in enumerate(columns):
        for phrase, row in sorted(column.members, key=lambda member: member[0].left):
            _add(rows[row], {index: phrase})
    rows = _unwrapped(rows, columns)
    amounts = sum(any(phrase.figure for phrase in row.values()) for row in rows)
    if len(columns) < 2 or amounts < (1 if header else 2):
        return None
    cells = [
        [Cell(Text(row[index].text if index in row else "")) for index in range(len(columns))]
        for row in rows
    ]
    return table_of(_header_cells(header, columns) + cells)


def _joined(first: Phrase, second: Phrase) -> Phrase:
    gap = "" if first.text[-1] == "-" and first.text[-2:-1].isalpha() else " "
    return replace(
        second,
        text=first.text + gap + second.text,
        left=min(first.left, second.left),
        right=max(first.right, second.right),
        order=first.order,
        figure=False,
    )


def _add(row: _Row, more: _Row) -> None:
    for index, phrase in more.items():
        row[index] = _joined(row[index], phrase) if index in row else phrase


def _unwrapped(lines: list[_Row], columns: list[Column]) -> list[_Row]:
    rows: list[_Row] = []
    full = [any(columns[index].figures for index in line) for line in lines]
    pairs = zip(pairwise(lines), pairwise(full), strict=True)
    pitch = min((_drop(*pair) for pair, both in pairs if all(both)), default=0)
    for line, following in zip(lines, [*lines[1:], {}], strict=True):
        if rows and _is_one_row(rows[-1], line, following, columns, pitch if pitch < 4 else 0):
            _add(rows[-1], line)
        else:
            rows.append(line)
    return rows


def _drop(upper: _Row, lower: _Row) -> float:
    """In ems. It is vast across a page break."""
    if not lower:
        return 99
    low = next(iter(lower.values()))
    drop = (low.y - max(phrase.y for phrase in upper.values())) / low.size
    return drop if drop > 0 else 99


def _is_one_row(
    row: _Row, line: _Row, following: _Row, columns: list[Column], pitch: float
) -> bool:
    """`pitch` is the least distance between rows of figures."""
    filled = [any(columns[index].figures for index in part) for part in (row, line)]
    drop = _drop(row, line)
    if drop > 1.6 or any(columns[index].figures for index in row.keys() & line.keys()):
        return False
    if all(filled):
        return drop < 0.7
    if not row.keys() & line.keys():
        # A label and its figures, of which one is at the top of the row and one lower down.
        return drop < 0.95 or (drop < _drop(line, following) - 0.1 and 0 not in line)
    index = min(row.keys() & line.keys())
    upper, lower = row[index], line[index]
    if filled[0]:
        within = upper.last < lower.order < max(phrase.last for phrase in row.values())
        next_is_lower = index in following and following[index].text[0].islower()
        return (
            index > 0
            or (within and len(row) > 1 and row[max(row)].order - lower.order < 30)
            or (lower.text[0].islower() and upper.text[0].isupper() and not next_is_lower)
        )
    if upper.text.endswith(":") or upper.bold != lower.bold:
        return False
    if lower.text[0].islower() or upper.text.endswith((",", " and", " of", "-")):
        return True
    if drop < 0.9 * pitch:
        return True
    # The next word would have had no room.
    word = (lower.right - lower.left) * (len(lower.text.split()[0]) + 1) / len(lower.text)
    room = _reach(columns[index + 1]) if index + 1 < len(columns) else columns[index].right
    return upper.right + word > max(columns[index].right, room - 4 * upper.size) and drop < 1.3


def _header_cells(header: list[Line], columns: list[Column]) -> list[list[Cell]]:
    """Each heading stands in the lowest row that is free in all of its columns."""
    levels: list[list[_Span]] = []
    heights = [0] * len(columns)
    lines = _stacked(header)
    for line in reversed(lines):
        spans = [_under(phrase, columns) for phrase in line]
        if levels:
            spans = _widened(spans, columns, levels[0], heights)
        for phrase, first, last in spans:
            height = max(heights[first : last + 1])
            if height == len(levels):
                levels.append([])
            levels[height].append((phrase, first, last))
            heights[first : last + 1] = [height + 1] * (last + 1 - first)
    rows = []
    for level in reversed(levels):
        row: list[Cell] = []
        at = 0
        for phrase, first, last in sorted(level, key=lambda span: span[1]):
            row += [Cell(Text(""))] * (first - at) + [Cell(Text(phrase.text), last + 1 - first)]
            at = last + 1
        rows.append(row)
    return rows


def _stacked(header: list[Line]) -> list[list[Phrase]]:
    """Joins the lines of each cell, which were drawn one after the other, on its last line."""
    lines: list[list[Phrase]] = []
    for line in header:
        lines.append([])
        for phrase in line.phrases:
            for above in lines[-4:-1]:
                for upper in above:
                    if _wraps(upper, phrase):
                        above.remove(upper)
                        phrase = _joined(upper, phrase)
            lines[-1].append(phrase)
    return [line for line in lines if line]


def _aligned(upper: Phrase, lower: Phrase) -> bool:
    left, right = upper.left - lower.left, upper.right - lower.right
    return min(abs(left), abs(right), abs(left + right) / 2) < 0.5 * lower.size


def _wraps(upper: Phrase, lower: Phrase) -> bool:
    next_drawn = lower.order == upper.last + 1
    return next_drawn and _aligned(upper, lower) and lower.y - upper.y < 1.5 * lower.size


def _reach(column: Column) -> float:
    """Where a column begins, with its currency signs."""
    return min([column.left, *(p.sign for p, _ in column.members[:50] if p.sign is not None)])


def _under(phrase: Phrase, columns: list[Column]) -> _Span:
    under = [i for i, column in enumerate(columns) if phrase.overlaps(column.left, column.right)]
    if under[1:] and not columns[under[0]].figures and phrase.left > columns[under[0]].left + 20:
        del under[0]
    if under:
        return phrase, under[0], under[-1]

    def distance(index: int) -> float:
        # Figures are set to the right, so the room before them is theirs.
        column = columns[index]
        return max(_reach(column) - phrase.right, 3 * (phrase.left - column.right))

    nearest = min(range(len(columns)), key=distance)
    return phrase, nearest, nearest


def _offset(phrase: Phrase, column: Column) -> float:
    return abs(phrase.left + phrase.right - _reach(column) - column.right)


def _widened(
    spans: list[_Span], columns: list[Column], lowest: list[_Span], heights: list[int]
) -> list[_Span]:
    """A heading over other headings covers a group that they repeat, or all it is centred over."""
    own = [span for span in spans if span[2] > 0]
    below = sorted((span for span in lowest if span[2] > 0), key=lambda span: span[1])
    names = [phrase.text for phrase, _, _ in below]
    if own and len(names) % len(own) == 0:
        size = len(names) // len(own)
        groups = [below[at : at + size] for at in range(0, len(below), size)]
        even = [(s[0], g[0][1], g[-1][2]) for s, g in zip(own, groups, strict=True)] if size else []
        fits = all(a[1] <= b[1] <= a[2] for a, b in zip(even, own, strict=False))
        if len(own) > 1 and even and fits and names == names[:size] * len(own):
            return [span for span in spans if span[2] == 0] + even
    # A lone heading over years is about all of them, unless it lines up with an outer one.
    years = len(own) == 1 < len(below) and all(phrase.figure for phrase, _, _ in below)
    if years and not any(_aligned(own[0][0], below[end][0]) for end in (0, -1)):
        return [span for span in spans if span[2] == 0] + [(own[0][0], below[0][1], below[-1][2])]
    lefts = [_reach(column) for column in columns]
    rights = [column.right for column in columns]
    for phrase, first, last in lowest:
        lefts[first], rights[last] = min(lefts[first], phrase.left), max(rights[last], phrase.right)
    widened: list[_Span] = []
    for index, (phrase, first, last) in enumerate(spans):
        low = max(widened[-1][2] + 1 if widened else 1, 1)
        high = spans[index + 1][1] if index + 1 < len(spans) else len(columns)
        # A column that is much nearer to another heading is not this one's.
        rivals = [span[0] for span in own if span[0] is not phrase]
        centred = [
            (start, end)
            for start in range(low, first + 1)
            for end in range(last, high)
            if abs(lefts[start] + rights[end] - phrase.left - phrase.right) < 3 * phrase.size
            and (start == end or all(heights[start : end + 1]))
            and not any(
                1.3 * _offset(rival, columns[at]) < _offset(phrase, columns[at])
                for rival in rivals
                for at in {start, end} - {first, last}
            )
        ]
        widest = max(centred, key=lambda span: span[1] - span[0], default=(first, last))
        widened.append((phrase, *widest))
    return widened
