"""Tables as LaTeX that needs only booktabs, laid out to fit a paper in the ACL's style."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from more_itertools import chunked

from benedect.render.tables import Cell, Table
from benedect_data.text.printable import one_line

_ESCAPES = {
    **{character: "\\" + character for character in "&%$#_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "*": "{*}"},
    **{"†": r"\dag{}", "‡": r"\ddag{}", "±": r"$\pm$", "–": "--"},
}
# All in points.
_WIDTHS = {"table": 219, "table*": 455}
_TEXT_SIZE, _DETAIL_SIZE, _PADDING = 9, 8, 3
# A name is broken into lines before a table takes both columns, but into none shorter than this.
_NARROWEST_NAME = {"table": 66, "table*": 60}
_LINES_ON_A_PAGE = 48


@dataclass(frozen=True)
class _Layout:
    environment: str
    details_below: bool
    widths: list[float]


def to_latex(table: Table, label: str = "") -> str:
    """One float or, where the table is too wide or too long for a page, several."""
    parts = [
        (page, layout) for part, layout in _narrow_parts(table) for page in _pages(part, layout)
    ]
    floats = []
    for index, (part, layout) in enumerate(parts):
        caption = f"{table.title}, continued." if index else f"{table.title}. {table.note}"
        floats.append(_float(part, layout, caption, "" if index else label))
    return "\n".join(floats)


def _narrow_parts(table: Table) -> Iterator[tuple[Table, _Layout]]:
    tried = (_fitted(table, name, below) for name in _WIDTHS for below in (False, True))
    first, end, count = table.figures.start, table.figures.stop, len(table.header)
    if layout := next(filter(None, tried), None):
        yield table, layout
    elif end - first < 2:
        yield table, _Layout("table*", True, [_NARROWEST_NAME["table*"]] * count)
    else:
        middle = (first + end + 1) // 2
        for figures in (range(first, middle), range(middle, count)):
            yield from _narrow_parts(table.only([*range(first), *figures]))


def _fitted(table: Table, environment: str, details_below: bool) -> _Layout | None:
    columns = zip(*(row for block in table.blocks for row in block), strict=True)
    wanted = [
        max(*map(_width, _pieces(name)), *(_cell_width(cell, details_below) for cell in column))
        for name, column in zip(table.header, columns, strict=True)
    ]
    room = _WIDTHS[environment] - 2 * _PADDING * (len(wanted) - 1)
    for limit in range(_WIDTHS[environment], _NARROWEST_NAME[environment] - 1, -1):
        widths = [w if i in table.figures else min(w, limit) for i, w in enumerate(wanted)]
        if sum(widths) <= room:
            spare = (room - sum(widths)) / len(wanted)  # so that fewer headings are broken
            return _Layout(environment, details_below, [w + spare for w in widths])
    return None


def _pages(table: Table, layout: _Layout) -> list[Table]:
    rows = [row for block in table.blocks for row in block]
    tallest = max(
        len(_lines(cell, width, layout.details_below))
        for row in rows
        for cell, width in zip(row, layout.widths, strict=True)
    )
    *others, last = chunked(table.rows, max(_LINES_ON_A_PAGE // tallest - len(table.references), 1))
    return [
        *(replace(table, rows=own, references=()) for own in others),
        replace(table, rows=last),
    ]


def _float(table: Table, layout: _Layout, caption: str, label: str) -> str:
    sides = "".join("r" if i in table.figures else "l" for i in range(len(table.header)))

    def line(row: Sequence[Cell], anchor: str = "t") -> str:
        stacks = (
            _stacked(_lines(cell, width, layout.details_below), side, anchor)
            for cell, width, side in zip(row, layout.widths, sides, strict=True)
        )
        return " & ".join(stacks) + r" \\"

    lines = [
        rf"\begin{{{layout.environment}}}[tp]",
        rf"\centering\footnotesize\setlength{{\tabcolsep}}{{{_PADDING}pt}}",
        rf"\begin{{tabular}}{{@{{}}{sides}@{{}}}}",
        r"\toprule",
        line([Cell(name) for name in table.header], "b"),
        *(text for block in table.blocks for text in (r"\midrule", *map(line, block))),
        r"\bottomrule",
        r"\end{tabular}",
        rf"\caption{{{_escaped(caption)}}}" + (rf"\label{{{label}}}" if label else ""),
        rf"\end{{{layout.environment}}}",
    ]
    return "\n".join(lines) + "\n"


def _lines(cell: Cell, width: float, details_below: bool) -> list[str]:
    lines = [_escaped(line) for line in _broken(one_line(cell.text), width)]
    lines = [rf"\textbf{{{line}}}" for line in lines] if cell.is_best else lines
    if not cell.detail:
        return lines
    detail = rf"{{\scriptsize {_escaped(cell.detail)}}}"
    return [*lines, detail] if details_below else [*lines[:-1], f"{lines[-1]} {detail}"]


def _stacked(lines: list[str], side: str, anchor: str) -> str:
    if len(lines) == 1:
        return lines[0]
    stack = r"\\".join(lines)
    return rf"\begin{{tabular}}[{anchor}]{{@{{}}{side}@{{}}}}{stack}\end{{tabular}}"


def _broken(text: str, width: float) -> list[str]:
    """At spaces and slashes; then at hyphens and underscores; and last of all anywhere."""

    def fitting(part: str, breaks: Sequence[str]) -> list[str]:
        if not breaks or _width(part) <= width:
            return [part]
        return [bit for piece in re.split(breaks[0], part) for bit in fitting(piece, breaks[1:])]

    lines = [""]
    for piece in fitting(text, ("(?<=[ /])", "(?<=[-_=])", "")):
        if lines[-1] and _width(lines[-1] + piece) > width:
            lines.append("")
        lines[-1] += piece
    return lines


def _pieces(heading: str) -> list[str]:
    return re.split("(?<=[ _-])", heading)


def _escaped(text: str) -> str:
    apart = re.sub("-(?=-)", "-\0", one_line(text))  # TeX would make a dash of two hyphens
    return "".join(_ESCAPES.get(character, character) for character in apart).replace("\0", "{}")


def _cell_width(cell: Cell, details_below: bool) -> float:
    text = _width(cell.text)
    detail = _width(" " + cell.detail) * _DETAIL_SIZE / _TEXT_SIZE
    return max(text, detail) if details_below else text + detail


def _width(text: str) -> float:
    return sum(map(_advance, text.rstrip()))


@cache
def _advance(character: str) -> float:
    """STIX, which comes with matplotlib, has the widths of Times."""
    from matplotlib.font_manager import FontProperties
    from matplotlib.textpath import text_to_path

    if not (character.isascii() and character.isprintable()):
        return _TEXT_SIZE
    font = FontProperties(family="STIXGeneral", size=_TEXT_SIZE, weight="normal", style="normal")
    # Between two bars, since only ink is measured.
    with_it, without = (
        text_to_path.get_text_width_height_descent(f"|{text}|", font, ismath=False)[0]
        for text in (character, "")
    )
    return 1.02 * (with_it - without)  # a little over, for kerning and for bold
