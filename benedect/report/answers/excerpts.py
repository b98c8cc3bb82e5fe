"""The parts of a text that a card shows: all of it or, of a long one, those around its marks."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

_LONGEST_PASSAGE = 2400
_LONGEST_DOCUMENT = 20_000
_LONGEST_BLOCK = 1500
# Less is not worth leaving out, and often gives a table's unit.
_SHORTEST_GAP = 200
_BLOCK = re.compile(r".+(?:\n.+)*")
_LINE = re.compile(".+")

Stretch = tuple[int, int]


class Mark(NamedTuple):
    start: int
    end: int
    # The page's legend explains each.
    role: str


def of_passage(passage: str, marks: Sequence[Mark]) -> list[Stretch]:
    if len(passage) <= _LONGEST_PASSAGE:
        return [(0, len(passage))]
    reach = _LONGEST_PASSAGE // (2 * len(marks))
    return _merged(_around(passage, mark, reach) for mark in marks)


def of_document(passage: str, marks: Sequence[Mark]) -> list[Stretch]:
    if len(passage) <= _LONGEST_DOCUMENT:
        return [(0, len(passage))]
    return _merged(_marked_blocks(passage, sorted(marks)))


def _marked_blocks(passage: str, marks: list[Mark]) -> Iterator[Stretch]:
    """Each with its heading. A long table keeps its head and its marked rows."""

    def marks_in(part: re.Match[str]) -> list[Mark]:
        return marks[bisect_left(marks, (part.start(),)) : bisect_left(marks, (part.end(),))]

    heading: list[Stretch] = []
    for block in _BLOCK.finditer(passage):
        is_short = len(block[0]) <= _LONGEST_BLOCK
        if is_short and block[0].startswith("#"):
            heading = [block.span()]
        if not (own := marks_in(block)):
            continue
        yield from heading
        if is_short:
            yield block.span()
        elif block[0].startswith("|"):
            lines = enumerate(_LINE.finditer(passage, *block.span()))
            yield from (line.span() for at, line in lines if at < 2 or marks_in(line))
        else:
            yield from (_around(passage, mark, _LONGEST_BLOCK // 6) for mark in own)


def _around(text: str, mark: Mark, reach: int) -> Stretch:
    """In whole words, so that no other number is cut in two."""
    start, end = max(mark.start - reach, 0), min(mark.end + reach, len(text))
    if start and (space := text.find(" ", start, mark.start)) >= 0:
        start = space + 1
    if end < len(text) and (space := text.rfind(" ", mark.end, end)) >= 0:
        end = space
    return start, end


def _merged(stretches: Iterable[Stretch]) -> list[Stretch]:
    merged: list[Stretch] = []
    for start, end in sorted(stretches):
        if merged and start - merged[-1][1] < _SHORTEST_GAP:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged
