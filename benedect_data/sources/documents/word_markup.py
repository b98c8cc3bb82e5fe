"""A Word document's XML as HTML, with its tracked changes accepted and its styles resolved."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from itertools import groupby
from typing import Any, NamedTuple

from benedect_data.sources.documents.texts import is_figure

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
# It repeats its sibling for older programs.
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_GONE = {W + "del", W + "moveFrom", W + "rt", _FALLBACK}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Characters of the Symbol font that change what a number says.
_SYMBOLS = {"2D": "−", "B1": "±", "B4": "×", "A3": "≤", "B3": "≥", "6D": "µ", "B0": "°", "25": "%"}
_CSS = {
    "b": "font-weight:bold",
    "i": "font-style:italic",
    "u": "text-decoration:underline",
}

Properties = dict[str, str]


class _Piece(NamedTuple):
    text: str
    css: str


@dataclass
class _Cell:
    html: str
    columns: int
    rows: int = 1


class Converter:
    def __init__(self, styles: Any, notes: Iterable[Any]) -> None:
        self._styles = {style.get(W + "styleId"): style for style in styles.iter(W + "style")}
        self._resolved: dict[str, Properties] = {}
        self._defaults = _properties(styles.find(f"{W}docDefaults/{W}rPrDefault/{W}rPr"))
        defaults = styles.iterfind(f"{W}style[@{W}type='paragraph'][@{W}default='1']")
        self._normal = next((style.get(W + "styleId") for style in defaults), "")
        self._notes = {(note.tag, note.get(W + "id")): note for part in notes for note in part}
        self._cited = 0
        # The footnotes and text boxes that follow the paragraph or table now being read.
        self._after: list[str] = []

    def html(self, parent: Any, mark: str = "") -> str:
        """`mark` is the number of the footnote that `parent` is."""
        outer, self._after = self._after, []
        html = "".join(self._blocks(parent, mark, top=True))
        self._after = outer
        return html

    def _blocks(self, parent: Any, mark: str = "", top: bool = False) -> Iterator[str]:
        pieces = [_Piece(mark, "vertical-align:super"), _Piece(" ", "")] if mark else []
        tabbed = False
        for block in _within(parent, "p", "tbl"):
            if block.tag == W + "tbl":
                html, row = _paragraph("p", pieces) + self._table(block), ""
            else:
                own = _properties(block.find(W + "pPr"))
                style = self._style(own.get("pStyle", self._normal))
                pieces += self._pieces(block, self._defaults | style)
                # With its mark deleted, a paragraph runs on into the next.
                if block.find(f"{W}pPr/{W}rPr/{W}del") is not None:
                    continue
                tag = _tag(style | own, pieces)
                row = _tabbed_row(pieces) if top and tag == "p" else ""
                html = row or _paragraph(tag, pieces)
            if tabbed != bool(row):
                yield "<table>" if row else "</table>"
            yield html
            pieces, tabbed = [], bool(row)
            if top and not row:
                yield from self._after
                self._after = []
        yield "</table>" * tabbed + _paragraph("p", pieces)
        if top:
            yield from self._after

    def _style(self, name: str) -> Properties:
        if name not in self._resolved:
            chain: dict[str, Any] = {}
            base = name
            while base in self._styles and base not in chain:
                chain[base] = self._styles[base]
                base = _properties(chain[base]).get("basedOn", "")
            found: Properties = {}
            for style in reversed(chain.values()):
                title = _properties(style).get("name", "").lower()
                if heading := re.fullmatch(r"heading ([1-9])|title", title):
                    found["outlineLvl"] = str(int(heading[1] or 1) - 1)
                found |= _properties(style.find(W + "pPr")) | _properties(style.find(W + "rPr"))
            self._resolved[name] = found
        return self._resolved[name]

    def _pieces(self, paragraph: Any, inherited: Properties) -> Iterator[_Piece]:
        for run in _within(paragraph, "r", _MATH + "oMath"):
            if run.tag != W + "r":
                yield _Piece(" ".join(["", *(t.text or "" for t in run.iter(_MATH + "t")), ""]), "")
                continue
            own = _properties(run.find(W + "rPr"))
            traits = inherited | self._style(own.get("rStyle", "")) | own
            if any(_on(traits, name) for name in ("vanish", "strike", "dstrike")):
                continue
            css = _css(traits)
            for child in run:
                name = str(child.tag).removeprefix(W)
                if name == "t":
                    yield _Piece((child.text or "").replace("\n", " "), css)
                elif name in _CHARACTERS:
                    yield _Piece(_CHARACTERS[name], css)
                elif name == "sym":
                    yield _Piece(_SYMBOLS.get(child.get(W + "char", "")[-2:].upper(), " "), css)
                elif name in ("footnoteReference", "endnoteReference"):
                    yield from self._cite(W + name.removesuffix("Reference"), child)
                elif name != "rPr":
                    self._after += [self.html(box) for box in _within(child, "txbxContent")]

    def _cite(self, kind: str, reference: Any) -> Iterator[_Piece]:
        note = self._notes.pop((kind, reference.get(W + "id")), None)
        if note is None:
            return
        mark = ""
        if reference.get(W + "customMarkFollows") not in ("1", "true"):
            self._cited += 1
            mark = str(self._cited)
            yield _Piece(mark, "vertical-align:super")
        html = self.html(note, mark)
        self._after.append(html)

    def _table(self, table: Any) -> str:
        rows: list[list[_Cell]] = []
        above: dict[int, _Cell] = {}
        for row in _within(table, "tr"):
            traits = _properties(row.find(W + "trPr"))
            if "del" in traits:
                continue
            column = int(traits.get("gridBefore", 0))
            cells = [_Cell("", column)] if column else []
            starts: dict[int, _Cell] = {}
            for element in _within(row, "tc"):
                own = _properties(element.find(W + "tcPr"))
                span = int(own.get("gridSpan", 1))
                if own.get("vMerge", "restart") != "restart" and column in above:
                    starts[column] = above[column]
                    above[column].rows += 1
                elif own.get("hMerge", "restart") != "restart" and cells:
                    cells[-1].columns += span
                else:
                    html = "" if "cellDel" in own else "".join(self._blocks(element))
                    starts[column] = _Cell(html, span)
                    cells.append(starts[column])
                column += span
            rows.append(cells)
            above = starts
        lines = (
            "".join(f"<td colspan={c.columns} rowspan={c.rows}>{c.html}</td>" for c in cells)
            for cells in rows
        )
        return "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def _within(parent: Any, *names: str) -> Iterator[Any]:
    """The outermost of these elements, through wrappers such as links and insertions."""
    for child in parent:
        if str(child.tag).removeprefix(W) in names:
            yield child
        elif child.tag not in _GONE:
            yield from _within(child, *names)


def _properties(element: Any) -> Properties:
    found: Properties = {}
    for child in () if element is None else element:
        if child.tag == W + "numPr":
            found |= _properties(child)
        found[str(child.tag).removeprefix(W)] = child.get(W + "val", "1")
    return found


def _on(traits: Properties, name: str) -> bool:
    return traits.get(name, "0") not in ("0", "false", "off", "none")


def _css(traits: Properties) -> str:
    css = [declaration for name, declaration in _CSS.items() if _on(traits, name)]
    if traits.get("sz", "").isdecimal():
        css.append(f"font-size:{int(traits['sz']) / 2}pt")
    if traits.get("vertAlign") in ("superscript", "subscript"):
        css.append("vertical-align:" + traits["vertAlign"].removesuffix("script"))
    elif traits.get("position", "").isdecimal() and int(traits["position"]) >= 5:
        css.append("vertical-align:super")
    return ";".join(css)


def _tag(traits: Properties, pieces: list[_Piece]) -> str:
    level = int(traits.get("outlineLvl", 9)) + 1
    if level < 10:
        return f"h{min(level, 6)}"
    # A numbered line in bold may be a heading.
    bold = all(_CSS["b"] in css for text, css in pieces if text.strip())
    return "li" if _on(traits, "numId") and not bold else "p"


def _paragraph(tag: str, pieces: Iterable[_Piece]) -> str:
    spans = "".join(
        f'<span style="{css}">{escape("".join(piece.text for piece in same))}</span>'
        for css, same in groupby(pieces, lambda piece: piece.css)
    )
    return f"<{tag}>{spans}</{tag}>".replace("\n", "<br>") if spans else ""


def _tabbed_row(pieces: list[_Piece]) -> str:
    """A line whose figures are set out with tabs, as a table's row. Otherwise empty."""
    fields = [list(g) for tab, g in groupby(pieces, lambda piece: piece.text == "\t") if not tab]
    texts = ["".join(piece.text for piece in field).strip() for field in fields]
    filled = [text for text in texts if text]
    if len(filled) < 2 or not is_figure(filled[-1]) or any("\n" in text for text in texts):
        return ""
    cells = [_paragraph("td", field) for field, text in zip(fields, texts, strict=True) if text]
    # A total or a row of years has no label, but a label may be indented.
    unlabelled = is_figure(filled[0]) and pieces[0].text == "\t"
    return "<tr>" + "<td></td>" * unlabelled + "".join(cells) + "</tr>"
