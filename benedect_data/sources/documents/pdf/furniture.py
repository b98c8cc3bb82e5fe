"""Running heads, footers and page numbers, which recur at the edges of pages."""

import re
from collections import Counter, defaultdict

from benedect_data.sources.documents.pdf.phrases import Line
from benedect_data.sources.documents.texts import SCALE

_PAGE_NUMBER = re.compile(
    r"(?i)(?:page |[-–—] ?|[a-z]-)?(?:\d{1,4}(?: ?(?:of|/) ?\d+)?|[ivx]{1,5})(?: ?[-–—])?"
)
_NUMBER = re.compile(r"\d{1,9}")
# So many lines at each edge may be furniture.
_EDGE = 3
# So many lines further in tell whether one belongs to a table.
_INNER = 9
# How far a margin reaches into the page, in points.
_MARGIN = 80


def without_furniture(pages: list[list[Line]]) -> list[list[Line]]:
    seen: dict[str, dict[int, Line]] = defaultdict(dict)
    # How many more times a line is part of a table than not.
    tabular: Counter[str] = Counter()
    for number, page in enumerate(pages):
        for edge in (page, page[::-1]):
            for at, line in enumerate(edge[:_EDGE]):
                seen[_NUMBER.sub("#", line.text)][number] = line
                tabular[_NUMBER.sub("#", line.text)] += (
                    1 if _in_table(line, edge[at + 1 : at + _INNER]) else -1
                )
    least = min(3, max(2, len(pages) - 1))

    def is_furniture(line: Line, inner: list[Line], number: int, foot: bool) -> bool:
        text = line.text
        key = _NUMBER.sub("#", text)
        like = seen[key]
        near = [(n - number, like[n]) for n in range(number - 4, number + 5) if n in like]
        counting = [other for n, other in near if _counts_pages(line, other, n)]
        # A page number may stand right under a column of figures.
        if _PAGE_NUMBER.fullmatch(text) and sum(abs(o.y - line.y) < 2 for o in counting) > 1:
            return True
        if _in_table(line, inner) and (tabular[key] >= 0 or line.phrases[-1].amount):
            return False
        gap = abs(inner[0].y - line.y) / line.size if inner else 99
        in_margin = (line.phrases[0].depth if foot else line.y) < _MARGIN
        if _PAGE_NUMBER.fullmatch(text):
            return (foot or in_margin) and (gap > 1.7 or line.left > inner[0].left + line.size)
        if len(like) < least:
            return False
        if (foot or in_margin) and counting:
            return gap > 1.3
        repeats = any(n and o.text == text and abs(o.y - line.y) < 2 for n, o in near)
        # A title or a scale that every page repeats is wanted once.
        title = SCALE.search(text) or (inner and line.size > 1.15 * inner[-1].size)
        wanted = title and not any(n < 0 and other.text == text for n, other in near)
        return repeats and in_margin and not wanted

    kept = []
    for number, page in enumerate(pages):
        for foot in (True, False):
            page = page[::-1]
            cut = 0
            while cut < min(_EDGE, len(page)):
                # A page may hold nothing but the footer that the page before had no room for.
                if not is_furniture(page[cut], page[cut + 1 : cut + _INNER], number, foot):
                    break
                cut += 1
            page = page[cut:]
        kept.append(page)
    return kept


def _counts_pages(line: Line, other: Line, pages_on: int) -> bool:
    pairs = zip(_NUMBER.findall(line.text), _NUMBER.findall(other.text), strict=False)
    steps = [int(after) - int(before) for before, after in pairs if after != before]
    return len(steps) == 1 and bool(pages_on) and 0 < steps[0] / pages_on <= 1


def _in_table(line: Line, inner: list[Line]) -> bool:
    """Whether it is a row, or the header of a table that goes on over many pages."""
    if sum(phrase.amount for phrase in line.phrases) > 1:
        return True
    last, y = line.phrases[-1], line.y
    for other in inner:
        if abs(other.y - y) > (2.5 if len(line.phrases) < 4 else 4) * line.size or (
            len(line.phrases) == 1 and not last.figure
        ):
            return False
        if any(p.figure and p.overlaps(last.left, last.right) for p in other.phrases[1:]):
            return True
        y = other.y
    return False
