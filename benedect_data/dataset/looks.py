"""What can be seen of a document's numbers without calculating, as a classifier's features."""

import re
from collections import Counter, defaultdict
from statistics import fmean, median
from typing import NamedTuple

from benedect_data.text.digits import shape_of
from benedect_data.text.numbers import number_spans, value_of

_YEAR = re.compile(r"(?:19|20)\d\d")
_DWARFS = 30


class _Number(NamedTuple):
    text: str
    value: float
    line: int
    # The first line of its table, and its column. Both are -1 in prose.
    table: int
    column: int


class Looks:
    def __init__(self, passage: str) -> None:
        self._passage, self._lines = passage, passage.split("\n")
        # By start. Years are left out, since no shortcut is needed to rule those out.
        self.figures: dict[int, _Number] = {}
        self._columns: dict[tuple[int, int], list[int]] = defaultdict(list)
        offset, table = 0, -1
        for at, line in enumerate(self._lines):
            table = -1 if not line.startswith("|") else at if table < 0 else table
            for start, _, text in number_spans(line) if at != table else ():
                if not _YEAR.fullmatch(text):
                    column = line.count("|", 0, start) if table >= 0 else -1
                    number = _Number(text, value_of(text) or 0, at, table, column)
                    self.figures[offset + start] = number
                    self._columns[table, column].append(offset + start)
            offset += len(line) + 1
        self._frequency = Counter(number.value for number in self.figures.values())

    def of_figure(self, start: int) -> list[float]:
        text, value, at, table, column = self.figures[start]
        line, digits = self._lines[at], text.replace(",", "").replace(".", "")
        fellows = [self.figures[own] for own in self._columns[table, column]] if table >= 0 else []
        usual = median(shape_of(own.text).magnitude for own in fellows) if fellows else 0
        after = self._passage[start + len(text) : start + len(text) + 1] or " "
        return [
            *shape_of(text),
            *(int(digits.lstrip("0")[:1] or 0), int(digits[-1]), len(set(digits)) / len(digits)),
            *(ord(self._passage[start - 1]), ord(after)),
            *(column, line.count("|") - column if table >= 0 else -1, "**" in line),
            *(at - table if fellows else -1, fellows[-1].line - at if fellows else -1),
            *(start / len(self._passage), len(self.figures)),
            *(self._frequency[value], sum(own.value == value for own in fellows), line.count(text)),
            shape_of(text).magnitude - usual,
        ]

    def of_document(self) -> list[float]:
        numbers = [number.text for number in self.figures.values()] or ["0"]
        shapes = zip(*map(shape_of, numbers), strict=True)
        return [
            *(len(numbers), len(self._passage) / len(numbers), len(self._lines) / len(numbers)),
            *(len(self._columns), len(self._columns.get((-1, -1), ())) / len(numbers)),
            len(self._frequency) / len(numbers),
            sum(count == 2 for count in self._frequency.values()) / len(numbers),
            *map(fmean, shapes),
            *(fmean(int(text[0]) for text in numbers), fmean(int(text[-1]) for text in numbers)),
        ]

    def outsized(self) -> set[int]:
        """The starts of the cells that are many times as large as any other in their column."""
        found = set()
        for (table, _), starts in self._columns.items():
            *others, largest = sorted(starts, key=lambda start: self.figures[start].value)
            if table >= 0 and len(others) >= 2:
                next_value = max(self.figures[others[-1]].value, 100)
                found |= {largest} if self.figures[largest].value > _DWARFS * next_value else set()
        return found
