"""Which lines make a table: rows of figures, the labels among them and the header above."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from benedect_data.sources.documents.blocks import Block
from benedect_data.sources.documents.pdf.cells import table_from
from benedect_data.sources.documents.pdf.columns import Column, columns_of
from benedect_data.sources.documents.pdf.phrases import Line
from benedect_data.sources.documents.pdf.reading_order import levelled
from benedect_data.sources.documents.texts import BULLET

_CONTINUED = re.compile(r"(?i)\bcont(?:inued|['’]?d|\.)")
_CAPTION = re.compile(r"(?i)(?:tab(?:le|elle|leau|la)|exhibit|schedule|figure) [\dIVX]")
_SENTENCE = re.compile(r"(?<!Inc|Ltd)(?<![A-Z])\.$")
_FOOTNOTE = re.compile(r"[⁰¹²³⁴-⁹*†‡]")
_MAX_LABEL_LINES = 5
_MAX_FOOTNOTE_LINES = 30
_MAX_HEADER_LINES = 12


@dataclass(slots=True)
class _Region:
    header: list[Line]
    body: list[Line]
    # Those of its last page.
    columns: list[Column]
    # Those of the pages that it runs over.
    footnotes: list[Line] = field(default_factory=list)


# None ends a flow.
Item = Line | list[Block] | None


def with_tables(flows: list[list[Line]]) -> list[Item]:
    """An empty flow stands for a page that was left out, over which no table goes on."""
    items: list[Line | _Region | None] = []
    for before, flow in pairwise([[], *_with_overflow(flows)]):
        for item in _regions(flow):
            if not (before and isinstance(item, _Region) and _continue(items, item)):
                items.append(item)
        items.append(None)
    found: list[Item] = []
    for entry in items:
        if not isinstance(entry, _Region):
            found.append(entry)
        elif table := table_from(entry.header, entry.body):
            found += [table, *entry.footnotes]
        else:
            found += entry.header + entry.body + entry.footnotes
    return found


def _with_overflow(flows: list[list[Line]]) -> list[list[Line]]:
    """A sheet that is too wide prints its last columns on the next page, with no labels."""
    kept = flows[:1]
    for flow in flows[1:]:
        left, right = ([line for line in own if _is_row(line)] for own in (kept[-1], flow))
        bare = [all(line.phrases[0].amount for line in rows) for rows in (left, right)]
        level = len(left) == len(right) > 1 and all(
            abs(ours.y - theirs.y) < 1 for ours, theirs in zip(left, right, strict=True)
        )
        if bare != [False, True] or not level:
            kept.append(flow)
            continue
        gap = max(line.right for line in kept[-1]) - min(line.left for line in flow)
        _shift(flow, gap + 3 * right[0].size)
        kept[-1] = levelled(sorted(kept[-1] + flow, key=lambda line: line.y))
    return kept


def _shift(lines: list[Line], by: float) -> None:
    for phrase in (phrase for line in lines for phrase in line.phrases):
        phrase.left, phrase.right = phrase.left + by, phrase.right + by
        phrase.sign = phrase.sign and phrase.sign + by


def _is_row(line: Line) -> bool:
    """Whether it has an amount that stands apart. Justified prose has smaller gaps."""
    phrases = line.phrases
    if all(phrase.figure for phrase in phrases):
        return any(phrase.amount for phrase in phrases)
    if line.solid and len(phrases) > 2 and not phrases[-2].figure and not phrases[-1].led:
        return False
    # A total may happen to look like a year.
    total = _is_total(line)
    return any(
        (after.amount or (total and after.figure))
        and (
            after.led
            or after.left - before.right > 1.5 * after.size
            or (after is phrases[-1] and (before.figure or len(phrases) == 2))
        )
        for before, after in pairwise(phrases)
    )


def _is_total(line: Line) -> bool:
    return line.phrases[0].text.lower().startswith("total")


def _figures_begin(rows: list[Line]) -> float:
    return min(
        (phrase.left for line in rows for phrase in line.phrases[1:] if phrase.figure),
        default=rows[0].left,
    )


def _regions(flow: list[Line]) -> Iterator[Line | _Region]:
    rows = [index for index, line in enumerate(flow) if _is_row(line)]
    runs: list[list[int]] = []
    for index in rows:
        if runs and _goes_on([flow[i] for i in runs[-1][-8:]], flow[runs[-1][-1] : index + 1]):
            runs[-1].append(index)
        else:
            runs.append([index])
    done = 0
    for run, following in zip(runs, [*runs[1:], [len(flow)]], strict=False):
        columns = columns_of([flow[index] for index in run])
        if columns is None:
            continue
        start, end = run[0], run[-1] + 1
        while end < following[0] and _finishes(flow[end - 1], flow[end], columns):
            end += 1
        top, start = _header(flow, done, start, columns)
        yield from flow[done:top]
        yield _Region(flow[top:start], flow[start:end], columns)
        done = end
    yield from flow[done:]


def _goes_on(rows: list[Line], lines: list[Line]) -> bool:
    """Whether the last of `lines` is a row of the table that has `rows`, up to the first."""
    before, *between, row = lines
    gaps = [(b.y - a.y) / row.size for a, b in pairwise(lines)]
    if len(between) > _MAX_LABEL_LINES or max(gaps) > 4.5:
        return False
    edge = _figures_begin([*rows, row])
    pitch = max([1.6, *((b.y - a.y) / row.size for a, b in pairwise(rows))])
    for line, gap in zip(between, gaps, strict=False):
        if line.size > 1.15 * max(row.size, before.size):
            return False
        if line.right <= edge:
            continue
        if line.solid and line.left < edge:
            # A long label runs on under the figures, and so does a sentence between two tables.
            if _SENTENCE.search(line.text) or sum(other.right > edge for other in between) > 2:
                return False
        elif gap > min(pitch, 2.2) * 1.1 or line.bold > row.bold or _has_years(line):
            return False
    # The next table may follow with no header, and columns of its own.
    ours, theirs = ([p for p in line.phrases[1:] if p.figure] for line in (before, row))
    meet = any(a.overlaps(b.left - b.size, b.right + b.size) for a in ours for b in theirs)
    return meet or min(len(ours), len(theirs)) < 2 or len(rows) > 1 or max(gaps) < 2.5


def _has_years(line: Line) -> bool:
    years = [int(p.text[:4]) for p in line.phrases if p.figure and p.text[:4].isdigit()]
    return len(years) > 1 and all(abs(a - b) <= 1 for a, b in pairwise(years))


def _finishes(last: Line, line: Line, columns: list[Column]) -> bool:
    """Whether a line after the last amounts still belongs to the table."""
    gap, first = (line.y - last.y) / line.size, line.phrases[0]
    if not line.solid:
        lined_up = all(any(p.overlaps(c.left, c.right) for c in columns) for p in line.phrases)
        return gap < 2 and lined_up and line.bold <= last.bold and not _has_years(line)
    edge = next(column.left for column in columns if column.figures)
    drawn_within = first.order < last.phrases[-1].last
    return gap < 1.4 and line.right < edge and (drawn_within or first.text[0].islower())


def _header(flow: list[Line], done: int, start: int, columns: list[Column]) -> tuple[int, int]:
    """Where the header begins, and where the body does, with the labels over its first amounts."""
    edge = columns[1].left if len(columns) > 1 else columns[0].left
    labels_end = columns[0].right if len(columns) > 1 else columns[0].left - 8 * flow[start].size
    top = body = start
    for index in range(start - 1, max(done, start - _MAX_HEADER_LINES) - 1, -1):
        line, below = flow[index], flow[index + 1]
        first, gap = line.phrases[0], (below.y - line.y) / line.size
        if re.match(BULLET, line.text):
            break
        if gap > (3.6 if top == start else 2.6) or line.size > 1.25 * flow[start].size:
            break
        middle = (columns[0].left + min(labels_end, edge)) / 2
        if (line.solid and line.right < (labels_end + edge) / 2) or (
            first.left < middle and (line.solid or first.right > columns[-1].left)
        ):
            if top < start:
                # The header's first cell may have lines between those of the others.
                if gap > 1.4 or line.right > edge:
                    break
            elif line.right > edge or _SENTENCE.search(line.text):
                break
        elif _is_title(line, columns):
            break
        else:
            body = index + 1 if top == start else body
            top = index
    if top == start:
        # With no header above it, a label is known only by its lower-case second line.
        wrapped = start > done and flow[start].text[0].islower() and flow[start - 1].right < edge
        return start - wrapped, start - wrapped
    return top, body


def _is_title(line: Line, columns: list[Column]) -> bool:
    """A caption, or a line that is centred over the whole table and not over its figures."""
    left, right = columns[0].left, columns[-1].right
    if _CAPTION.match(line.text):
        return True
    centred = abs(line.left + line.right - left - right) < 3 * line.size
    over_labels = len(columns) < 3 or line.left < columns[1].left
    return line.solid and centred and (over_labels or len(line.text) > 25)


def _continue(items: list[Line | _Region | None], region: _Region) -> bool:
    """Adds a region to the table that the page before ended with, if it is the rest of that."""
    tail = items[-_MAX_FOOTNOTE_LINES:]
    at = max((i for i, item in enumerate(tail) if isinstance(item, _Region)), default=None)
    if at is None or None not in tail[at:]:
        return False
    table = tail[at]
    assert isinstance(table, _Region)
    end = tail.index(None, at)
    foot = next((i for i in range(at, end) if _is_footnote(tail[i])), end)
    footnotes = [x for x in tail[foot:end] if isinstance(x, Line)]
    between = tail[at:foot] + tail[end:]
    labels = [x for x in between if isinstance(x, Line) and not _CONTINUED.search(x.text)]
    # After a total, they are the notes of a table that has ended.
    if len(labels) > _MAX_LABEL_LINES or (footnotes and _is_total(table.body[-1])):
        return False
    edge = next(column.left for column in table.columns if column.figures)
    size = region.body[0].size
    if any(x.right > edge or _SENTENCE.search(x.text) or x.size > 1.1 * size for x in labels):
        return False
    if region.header and (labels or _words(region.header) != _words(table.header)):
        return False
    # Left and right pages may have different margins.
    ours, theirs = ([c for c in r.columns if c.figures] for r in (table, region))
    for shift in (0, ours[-1].right - theirs[-1].right):
        if _line_up(ours, theirs, shift, size) and (not shift or len(ours) == len(theirs)):
            after_break = tail[len(tail) - tail[::-1].index(None) :]
            _shift([x for x in after_break if isinstance(x, Line)] + region.body, shift)
            table.footnotes += footnotes
            table.body += labels + region.body
            del items[len(items) - len(tail) + at + 1 :]
            return True
    return False


def _is_footnote(item: Line | _Region | None) -> bool:
    return isinstance(item, Line) and bool(_FOOTNOTE.match(item.text))


def _words(lines: list[Line]) -> list[str]:
    return [line.text for line in lines if not _CONTINUED.search(line.text)]


def _line_up(ours: list[Column], theirs: list[Column], shift: float, size: float) -> bool:
    """Whether each column of the narrower has an edge or its centre where one of the wider has."""
    if len(ours) < len(theirs):
        ours, theirs, shift = theirs, ours, -shift

    def meet(a: Column, b: Column) -> bool:
        left, right = a.left - b.left - shift, a.right - b.right - shift
        return min(abs(left), abs(right), abs(left + right) / 2) < size

    return all(sum(meet(a, b) for a in ours) == 1 for b in theirs)
