"""What can be seen of a document's numbers without calculating, as a classifier's features."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from itertools import accumulate
from statistics import fmean, median
from typing import NamedTuple

from benedect_data.text.digits import shape_of
from benedect_data.text.notation import figures_in, plain

_DWARFS = 30
_PIPE = re.compile(r"(?<!\\)\|")
_WORD = re.compile(r"[^\W\d]{4}")


class Figure(NamedTuple):
    # With a point, and no groups.
    text: str
    printed: str
    value: float
    line: int
    # The first line of its table, and its column. Both are -1 in prose.
    table: int
    column: int
    # Unlike the 31 of a heading such as "March 31".
    is_a_cell: bool


class Looks:
    def __init__(self, passage: str, decimal_mark: str = ".") -> None:
        self._passage, self._lines, self._mark = passage, passage.split("\n"), decimal_mark
        self._offsets = list(accumulate((len(line) + 1 for line in self._lines), initial=0))
        # By line: the first line of its table, and where its cells end.
        self._tables: list[int] = []
        self._pipes: list[list[int]] = []
        # By start. Years are left out, since no shortcut is needed to rule those out.
        self.figures: dict[int, Figure] = {}
        self._columns: dict[tuple[int, int], list[int]] = defaultdict(list)
        table = -1
        for at, line in enumerate(self._lines):
            table = -1 if not line.startswith("|") else at if table < 0 else table
            self._tables.append(table)
            self._pipes.append([pipe.start() for pipe in _PIPE.finditer(line)] * (table >= 0))
            for place, _, printed in figures_in(line, decimal_mark) if at != table else ():
                figure = self.figures[self._offsets[at] + place] = self._figure(at, place, printed)
                self._columns[table, figure.column].append(self._offsets[at] + place)
        self._frequency = Counter(number.value for number in self.figures.values())

    def _figure(self, at: int, place: int, printed: str) -> Figure:
        text, table, pipes = plain(printed, self._mark), self._tables[at], self._pipes[at]
        column = bisect(pipes, place) if pipes else -1
        is_a_cell = 0 < column < len(pipes) and not _WORD.search(
            self._lines[at], pipes[column - 1], pipes[column]
        )
        return Figure(text, printed, float(text), at, table, column, is_a_cell)

    def has(self, value: float) -> bool:
        return value in self._frequency

    def of_figure(self, start: int, end: int) -> list[float]:
        """It need not be among `figures`, since an amount can look like a year."""
        at = bisect(self._offsets, start) - 1
        figure = self._figure(at, start - self._offsets[at], self._passage[start:end])
        text, printed, value, _, table, column, _ = figure
        line, digits = self._lines[at], text.replace(".", "")
        starts = self._columns.get((table, column), []) if table >= 0 else []
        fellows = [self.figures[own] for own in starts]
        usual = median(shape_of(own.text).magnitude for own in fellows) if fellows else 0
        after = self._passage[end : end + 1] or " "
        return [
            *shape_of(text),
            *(int(digits.lstrip("0")[:1] or 0), int(digits[-1]), len(set(digits)) / len(digits)),
            *(ord(self._passage[start - 1]), ord(after)),
            *(column, len(self._pipes[at]) - column if table >= 0 else -1, "**" in line),
            *(at - table if fellows else -1, fellows[-1].line - at if fellows else -1),
            *(start / len(self._passage), len(self.figures)),
            *(
                self._frequency[value],
                sum(own.value == value for own in fellows),
                line.count(printed),
            ),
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
            *(
                fmean(int(text.lstrip(".")[0]) for text in numbers),
                fmean(int(text[-1]) for text in numbers),
            ),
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
