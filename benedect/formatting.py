"""Numbers and tables as people read them, and as CSV and LaTeX in which text stays text."""

import csv
import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benedect_data.text.inert import inert as inert
from benedect_data.text.inert import one_line

MISSING = "-"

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


def percent(share: float | None, sign: str = "") -> str:
    return MISSING if share is None or math.isnan(share) else f"{100 * share:{sign}.1f}"


def with_interval(
    value: float, low: float, high: float, *, metric: str = "", sign: str = ""
) -> str:
    """In percent, except a margin, which is in nats."""
    shown = [
        f"{x:{sign}.2f}" if metric == "margin" else percent(x, sign) for x in (value, low, high)
    ]
    return shown[0] if math.isnan(low) else f"{shown[0]} ({shown[1]} to {shown[2]})"


def p_value(p: float | None) -> str:
    return MISSING if p is None or math.isnan(p) else "<0.001" if p < 0.001 else f"{p:.3f}"


def to_json(value: Any) -> str:
    return json.dumps(_without_nan(value), indent=2)


def _without_nan(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nan(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_without_nan(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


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
    return _without_nan(value)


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
