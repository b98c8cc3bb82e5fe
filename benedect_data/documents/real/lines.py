"""A table as lines of figures. What holds down its rows is sought across its columns alike."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple, TypeGuard

from benedect_data.documents.real.amounts import Amount
from benedect_data.documents.real.page import NIL, Grid

_SAYS_PERCENT = re.compile(r"(?<![\d\s])\s*%|^%|(?<!\d )\bper ?cent", re.IGNORECASE)
_EXCEPT = re.compile(r"\bexcept\b[^)]{0,60}", re.IGNORECASE)
_LONGEST_LABEL = 200


class Line(NamedTuple):
    label: str
    # For a row: the last row above it that has only a label.
    section: str
    # By crossing line: the index of an amount, NIL, or None.
    entries: list[int | None]
    is_percent: bool


class View(NamedTuple):
    lines: list[Line]
    crossing: list[Line]
    is_down: bool

    @property
    def turned(self) -> "View":
        return View(self.crossing, self.lines, not self.is_down)


def is_amount(entry: int | None) -> TypeGuard[int]:
    return entry is not None and entry != NIL


def rows_of(grid: Grid, amounts: Sequence[Amount]) -> View:
    """Only the rows and the columns that hold an amount."""
    has_amounts = [any(map(is_amount, row)) for row in grid.cells]
    header = list(takewhile(lambda at: not has_amounts[at], range(len(has_amounts))))
    numbers = [at for at, has in enumerate(has_amounts) if has]
    width = len(grid.cells[0])
    columns = [at for at in range(width) if any(is_amount(grid.cells[own][at]) for own in numbers)]
    heads = [_label(dict.fromkeys(grid.texts[own][at] for own in header)) for at in columns]

    labels, sections, section = [], [], ""
    for texts, cells, has in zip(grid.texts, grid.cells, has_amounts, strict=True):
        if has:
            first = next(at for at, entry in enumerate(cells) if entry is not None)
            labels.append(_label(texts[:first]))
            sections.append(section)
        elif texts[0] and NIL not in cells:
            section = _label(texts[:1])

    entries = [[grid.cells[number][at] for at in columns] for number in numbers]
    down = [list(column) for column in zip(*entries, strict=True)]
    by_column = [_in_percent(*own, amounts) for own in zip(heads, down, strict=True)]
    by_row = [_in_percent(label, [], amounts) for label in labels]

    def all_percent(own: list[int | None], by_itself: bool, by_others: list[bool]) -> bool:
        return all(
            amounts[entry].is_percent or ((by_itself or by_other) and not amounts[entry].is_money)
            for entry, by_other in zip(own, by_others, strict=True)
            if is_amount(entry)
        )

    return View(
        [
            Line(label, section, own, all_percent(own, said, by_column))
            for label, section, own, said in zip(labels, sections, entries, by_row, strict=True)
        ],
        [
            Line(head, "", own, all_percent(own, said, by_row))
            for head, own, said in zip(heads, down, by_column, strict=True)
        ],
        is_down=True,
    )


def _label(texts: Iterable[str]) -> str:
    return ", ".join(filter(None, texts))[-_LONGEST_LABEL:]


def _in_percent(label: str, entries: list[int | None], amounts: Sequence[Amount]) -> bool:
    """A column may have the sign only at its top."""
    own = [amounts[entry] for entry in entries if is_amount(entry)]
    is_marked = bool(own) and own[0].is_percent and not any(amount.is_money for amount in own)
    return is_marked or bool(_SAYS_PERCENT.search(_EXCEPT.sub("", label)))
