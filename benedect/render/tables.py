"""Tables, and their CSV and LaTeX files, in which text stays text."""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benedect.render.formatting import without_nan
from benedect_data.text.inert import one_line

_LATEX = {
    **{character: "\\" + character for character in "&%$#_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "*": "{*}"},
}


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    # How many leading columns hold words, and are set flush left.
    text_columns: int = 1


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    # With the mark that tells Excel it is UTF-8.
    with path.open("w", newline="", encoding="utf-8-sig", errors="replace") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(map(_csv_cell, row) for row in rows)


def _csv_cell(value: object) -> object:
    if isinstance(value, str):
        # A spreadsheet would run it as a formula.
        text = value.replace("\0", "\ufffd")
        return "'" + text if text.lstrip()[:1] in ("=", "+", "-", "@") else text
    return without_nan(value)


def to_latex(table: Table) -> str:
    """Needs the booktabs package."""

    def escaped(text: str) -> str:
        return "".join(_LATEX.get(character, character) for character in one_line(text))

    def line(cells: Sequence[str]) -> str:
        return " & ".join(map(escaped, cells)) + r" \\"

    columns = "l" * table.text_columns + "r" * (len(table.header) - table.text_columns)
    lines = [
        *(r"\begin{table*}", r"\centering\scriptsize", rf"\begin{{tabular}}{{{columns}}}"),
        *(r"\toprule", line(table.header), r"\midrule", *map(line, table.rows), r"\bottomrule"),
        *(
            r"\end{tabular}",
            rf"\caption{{{escaped(f'{table.title}. {table.note}')}}}",
            r"\end{table*}",
        ),
    ]
    return "\n".join(lines) + "\n"
