"""Results go to standard output, everything else to standard error. Users' text stays text."""

import sys
from contextlib import AbstractContextManager
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from benedect.analysis.keys import without_keys
from benedect.render.tables import Table
from benedect_data.text.printable import printable

JsonFlag = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Labels = Annotated[
    list[str] | None,
    typer.Option(
        metavar="RUN=NAME", help="Name a model, or the runs in a folder or file. Can be repeated."
    ),
]


def say(message: str) -> None:
    print(without_keys(printable(message)), file=sys.stderr)


def show(text: str = "") -> None:
    print(printable(text))


def show_table(table: Table) -> None:
    rows = [row for block in table.blocks for row in block]
    drawn = RichTable(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for index, name in enumerate(table.header):
        is_text = index not in table.figures
        # As wide as its cells or its header's longest word, so that only names ever wrap.
        width = max(map(len, [*name.split(), *(str(row[index]) for row in rows)]), default=0)
        drawn.add_column(
            Text(printable(name)),
            justify="left" if is_text else "right",
            overflow="fold",
            width=None if is_text else width,
        )
    for row in rows:
        drawn.add_row(*(Text(printable(str(cell)), "bold" if cell.is_best else "") for cell in row))
    show(f"\n{table.title}")
    needed = sum((column.width or 14) + 2 for column in drawn.columns)
    Console(width=max(Console().width, needed) if sys.stdout.isatty() else 200).print(drawn)
    if table.note:
        show(table.note)


def working(message: str) -> AbstractContextManager[object]:
    return Console(stderr=True).status(Text(without_keys(printable(message))))
