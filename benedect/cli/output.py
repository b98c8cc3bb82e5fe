"""Results go to standard output, everything else to standard error. Users' text stays text."""

import json
import math
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

JsonFlag = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    """Without the characters that would drive a terminal."""
    return _CONTROL.sub("\ufffd", text)


def say(message: str) -> None:
    print(inert(message), file=sys.stderr)


def show(text: str = "") -> None:
    print(inert(text))


def show_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for index, name in enumerate(header):
        table.add_column(Text(inert(name)), justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(inert(cell)) for cell in row))
    show(f"\n{title}")
    Console(width=None if sys.stdout.isatty() else 200).print(table)


def to_json(value: Any) -> str:
    return json.dumps(_without_nan(value), indent=2)


def _without_nan(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nan(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_without_nan(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def working(message: str) -> AbstractContextManager[object]:
    return Console(stderr=True).status(Text(inert(message)))
