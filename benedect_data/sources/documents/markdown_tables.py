"""Markdown's tables: with pipes as people type them, and ruled with dashes as Pandoc writes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

from benedect_data.sources.documents.texts import is_figure

if TYPE_CHECKING:
    from markdown_it.rules_block import StateBlock

_PIPE = re.compile(r"(?<!\\)\|")
_DELIMITER = re.compile(r"[-–—=|+:\s]+")
_OTHER_BLOCK = re.compile(r"(?:#{1,6}|[-+*]) +[^|\s]|>(?! ?\d)|```|~~~")
_BORDER = re.compile(r"\+(?:[-=:]+\+)+")
_RULE = re.compile(r" *-{3,}")
_COLUMNS_RULE = re.compile(r" *-{2,}(?: +-{2,})+")

# Each cell's Markdown, and how many columns it covers.
_Row = list[tuple[str, int]]


def pipe_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Replaces GFM's rule, which needs an exact delimiter row and drops a row's extra cells."""

    def row(number: int) -> str:
        line = _line(state, number, end).lstrip()
        return line if _PIPE.search(line) else ""

    head, second = row(start), row(start + 1)
    if not head or not second or _OTHER_BLOCK.match(head):
        return False
    delimited = _DELIMITER.fullmatch(second) is not None
    if not delimited and not head[0] == second[0] == "|":
        return False
    if silent:
        return True
    lines = [head]
    state.line = start + 1 + delimited
    while line := row(state.line):
        # A dash stands for zero, so "- | 5" is a row, and only long dashes are a rule.
        if _OTHER_BLOCK.match(line) and (second[0] == "|" or line[0] == "#"):
            break
        if not (_DELIMITER.fullmatch(line) and re.search("---|===", line)):
            lines.append(line)
        state.line += 1
    rows = [_PIPE.split(line) for line in lines]
    for cells in rows:
        # Without outer pipes, a leading one follows an empty cell.
        if not cells[0] and (second[0] == "|" or len(cells) > len(_PIPE.split(second))):
            del cells[0]
    _push(state, ([(cell, 1) for cell in cells] for cells in rows))
    return True


def grid_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Its cells are boxed in by `+---+` and `|`."""
    if not _BORDER.fullmatch(_line(state, start, end).lstrip()):
        return False
    lines: list[str] = []
    while (line := _line(state, start + len(lines), end).lstrip()).startswith(("+", "|")):
        lines.append(line)
    if silent or len(lines) < 3:
        return len(lines) >= 3
    corners = {
        at
        for line in lines
        for own in _BORDER.finditer(line)
        for at in range(*own.span())
        if line[at] == "+"
    }
    groups: list[list[_Row]] = []
    for line in lines:
        # A border stops short of a cell that is merged down.
        text = _BORDER.sub(lambda border: re.sub("[^+]", " ", border[0]).replace("+", "|"), line)
        if text != line:
            groups.append([])
        pipes = [pipe.start() for pipe in _PIPE.finditer(text)]
        fits = corners.issuperset(pipes)
        row = [
            (text[left + 1 : right], len(corners.intersection(range(left, right))) if fits else 1)
            for left, right in pairwise(pipes)
        ]
        groups[-1] += [row] * any(cell.strip() for cell, _ in row)
    state.line = start + len(lines)
    _push(state, (row for group in groups for row in _unwrapped(group)))
    return True


def ruled_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Its columns stand under runs of dashes. With a rule on top, blank lines may part its rows."""
    first = _line(state, start, end)
    framed = _is_rule(first)
    at = start + (not _COLUMNS_RULE.fullmatch(first))
    while framed and (line := _line(state, at, end)) and not _is_rule(line):
        at += 1
    if not _COLUMNS_RULE.fullmatch(rule := _line(state, at, end)):
        return False
    cuts = [run.start() for run in re.finditer("-+", rule)][1:]
    lines: list[str] = []
    for number in range(start + framed, end + 1):
        line = _line(state, number, end)
        if not line and (not framed or (lines and _is_rule(lines[-1]))):
            break
        # A word across two columns is prose, so the dashes were a mere rule.
        if number == end or (not _is_rule(line) and any(_splits(line, cut) for cut in cuts)):
            return False
        lines.append(line)
    edges = list(pairwise([0, *cuts, None]))
    rows: list[_Row] = []
    for is_text, group in groupby(lines, lambda line: bool(line) and not _is_rule(line)):
        cells = [[(line[left:right], 1) for left, right in edges] for line in group if is_text]
        rows += _unwrapped(cells) if "" in lines else cells
    state.line = number
    _push(state, rows)
    return True


def _line(state: StateBlock, number: int, end: int) -> str:
    if number >= end or state.sCount[number] < state.blkIndent:
        return ""
    return state.src[state.bMarks[number] : state.eMarks[number]].rstrip()


def _is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line) or _COLUMNS_RULE.fullmatch(line))


def _splits(line: str, cut: int) -> bool:
    return len(line) > cut and " " not in line[cut - 1 : cut + 1]


def _unwrapped(lines: list[_Row]) -> Iterator[_Row]:
    """Lines with nothing between them are one row, unless they stack figures."""
    columns = list(zip(*lines, strict=False))
    stacks = (
        sum(is_figure(re.sub(r"[\\*]", "", c).strip()) for c, _ in own) for own in columns[1:]
    )
    if len(set(map(len, lines))) != 1 or any(count > 1 for count in stacks):
        yield from lines
    else:
        yield [("\n".join(cell.strip() for cell, _ in own), own[0][1]) for own in columns]


def _push(state: StateBlock, rows: Iterable[_Row]) -> None:
    state.push("table_open", "table", 1)
    for row in rows:
        state.push("tr_open", "tr", 1)
        for cell, columns in row:
            state.push("td_open", "td", 1).attrSet("colspan", columns)
            inline = state.push("inline", "", 0)
            inline.content, inline.children = cell.strip().replace("\\|", "|"), []
            state.push("td_close", "td", -1)
        state.push("tr_close", "tr", -1)
    state.push("table_close", "table", -1)
