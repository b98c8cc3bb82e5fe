"""Where each figure of a Markdown document stands, in the document's own words."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from benedect_data.text.numbers import Span


class Place(NamedTuple):
    # The headings above it, without the title.
    section: str
    # Both are empty outside a table.
    row: str = ""
    column: str = ""

    @property
    def cell(self) -> str:
        return self.row and f'{self.row} under "{self.column}"'


def places_of(passage: str, spans: Mapping[int, Span]) -> dict[int, Place]:
    waiting = deque(sorted(spans, key=lambda figure: spans[figure].start))
    places, start = {}, 0
    headings: list[str] = []
    heads: list[str] = []
    for line in passage.split("\n"):
        marks, _, heading = line.partition(" ")
        if marks.startswith("##"):
            headings[len(marks) - 2 :] = [heading]
        cells = [cell.strip(" *") for cell in line.split("|")] if marks == "|" else []
        heads = cells and (heads or cells)
        while waiting and (offset := spans[waiting[0]].start - start) < len(line):
            cell = (cells[1], heads[line.count("|", 0, offset)]) if cells else ()
            places[waiting.popleft()] = Place(" > ".join(headings), *cell)
        start += len(line) + 1
    return places
