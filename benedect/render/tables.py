"""Tables, and their CSV and Markdown, in which text stays text."""

import csv
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from benedect.render.formatting import MISSING, percent, without_nan
from benedect_data.text import markdown


@dataclass(frozen=True)
class Cell:
    text: str
    # Set smaller, after the text or below it.
    detail: str = ""
    is_best: bool = False
    # A page in the same folder. It is never a user's text.
    link: str = ""
    # What a page sorts by, where that is not the text.
    order: float | None = None
    # The address of the answers behind it, in a report's page. Files leave it out.
    answers: str = ""

    def __str__(self) -> str:
        return f"{self.text} {self.detail}" if self.detail else self.text


Row = Sequence[str | Cell]


def cell_of(value: float, low: float, high: float, shown: Callable[[float], str] = percent) -> Cell:
    if math.isnan(value):
        return Cell(MISSING)
    return Cell(shown(value), "" if math.isnan(low) else f"[{shown(low)}, {shown(high)}]")


def cells(row: Row) -> list[Cell]:
    return [Cell(cell) if isinstance(cell, str) else cell for cell in row]


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Row]
    note: str = ""
    # How many leading columns hold words, and are set flush left.
    text_columns: int = 1
    # What the rows are held against. They stand below a rule, and are never sorted.
    references: Sequence[Row] = ()
    # How many last columns hold words too.
    trailing_text: int = 0
    # What a page says in a few plain words under a heading. Files leave it out.
    explanations: Mapping[str, str] = field(default_factory=dict)

    @property
    def figures(self) -> range:
        """The columns that hold no words."""
        return range(self.text_columns, len(self.header) - self.trailing_text)

    @property
    def blocks(self) -> list[list[list[Cell]]]:
        return [[cells(row) for row in rows] for rows in (self.rows, self.references) if rows]

    def only(self, columns: Sequence[int]) -> "Table":
        def kept(rows: Sequence[Row]) -> list[Row]:
            return [[row[column] for column in columns] for row in rows]

        return replace(
            self,
            header=[self.header[column] for column in columns],
            rows=kept(self.rows),
            references=kept(self.references),
            text_columns=sum(column < self.figures.start for column in columns),
            trailing_text=sum(column >= self.figures.stop for column in columns),
        )


def to_markdown(table: Table) -> str:
    """The table and its note, without the title."""

    def marked(cell: Cell) -> str:
        text = markdown.escape(cell.text)
        text = f"**{text}**" if cell.is_best else text
        text = f"[{text}]({cell.link})" if cell.link else text
        return f"{text} {markdown.escape(cell.detail)}" if cell.detail else text

    sides = ["---:" if i in table.figures else "---" for i in range(len(table.header))]
    rows = (map(marked, row) for block in table.blocks for row in block)
    lines = (f"| {' | '.join(row)} |" for row in (map(markdown.escape, table.header), sides, *rows))
    return "\n\n".join(["\n".join(lines), *map(markdown.escape, table.note.splitlines())])


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    # With the mark that tells Excel it is UTF-8.
    with path.open("w", newline="", encoding="utf-8-sig", errors="replace") as file:
        writer = csv.writer(file)
        writer.writerow(map(_csv_cell, header))
        writer.writerows(map(_csv_cell, row) for row in rows)


def _csv_cell(value: object) -> object:
    if isinstance(value, str):
        # A spreadsheet would run it as a formula.
        text = value.replace("\0", "\ufffd")
        return "'" + text if text.lstrip()[:1] in ("=", "+", "-", "@") else text
    return without_nan(value) if isinstance(value, float) else value
