"""The columns of a table, which show only in how its cells line up."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from benedect_data.sources.documents.pdf.phrases import Line, Phrase

_ODD = re.compile(r"\D*|.*%")
# A phrase, and the number of its line.
_Member = tuple[Phrase, int]


@dataclass(slots=True)
class Column:
    left: float
    right: float
    members: list[_Member]
    figures: bool

    @property
    def rows(self) -> set[int]:
        return {row for _, row in self.members}

    @property
    def crowded(self) -> bool:
        """Whether some row has a figure and more in it."""
        counts = Counter(row for _, row in self.members)
        return any(phrase.figure and counts[row] > 1 for phrase, row in self.members)


def columns_of(lines: list[Line]) -> list[Column] | None:
    """From left to right, or None if some figure could be in either of two."""
    members = [(phrase, row) for row, line in enumerate(lines) for phrase in line.phrases]
    words = [member for member in members if not member[0].figure]
    figures: list[Column] = []
    for column in _stacks((member for member in members if member[0].figure), True):
        # Years and note numbers among the labels are labels too.
        labels = sum(
            phrase is lines[row].phrases[0] and phrase.overlaps(column.left, column.right)
            for phrase, row in words
        )
        first = all(phrase is lines[row].phrases[0] for phrase, row in column.members)
        if labels >= len(column.members) or (labels and first):
            words += column.members
        else:
            figures.append(column)
    figures = _rejoined(figures)
    if not figures:
        return None
    between: dict[int, list[_Member]] = {}
    inside = []
    for phrase, row in words:
        under = [column for column in figures if phrase.overlaps(column.left, column.right)]
        is_label = (
            phrase is lines[row].phrases[0] and phrase.left < figures[0].left - 3 * phrase.size
        )
        if under and not is_label:
            inside.append((under[-1], (phrase, row)))
        else:
            place = sum(column.left < phrase.left for column in figures)
            between.setdefault(place, []).append((phrase, row))
    for column, member in inside:
        column.members.append(member)
    if any(column.crowded for column in figures):
        return None
    texts = [column for group in between.values() for column in _stacks(group, False)]
    return sorted(figures + texts, key=lambda column: column.left)


def _stacks(members: Iterable[_Member], figures: bool) -> list[Column]:
    columns: list[Column] = []
    for member in sorted(members, key=lambda member: member[0].left):
        phrase = member[0]
        if columns and phrase.left < columns[-1].right:
            columns[-1].right = max(columns[-1].right, phrase.right)
            columns[-1].members.append(member)
        else:
            columns.append(Column(phrase.left, phrase.right, [member], figures))
    return columns


def _rejoined(columns: list[Column]) -> list[Column]:
    """A dash or a percentage may be set apart from the other figures of its column."""
    for left, right in sorted(pairwise(columns), key=lambda pair: pair[1].left - pair[0].right):
        gap = (right.left - left.right) / left.members[0][0].size
        odd = any(all(_ODD.fullmatch(p.text) for p, _ in own.members) for own in (left, right))
        if gap < (4 if odd else 0.5) and not left.rows & right.rows:
            whole = Column(left.left, right.right, left.members + right.members, True)
            return _rejoined([whole if c is left else c for c in columns if c is not right])
    return columns
