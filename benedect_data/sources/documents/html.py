"""HTML and XHTML, with inline XBRL."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

from benedect_data.sources.documents.blocks import Block, Source, UnreadableError
from benedect_data.sources.documents.html_tables import RawCell, items_of
from benedect_data.sources.documents.lines import Run, Tag, fact_of, line_of
from benedect_data.sources.documents.outline import Break, Item, blocks_of
from benedect_data.sources.documents.styles import Box, Font, StyleSheet, box_of
from benedect_data.sources.documents.texts import decoded

MAX_DEPTH = 5000
# Browsers take no wider span.
_MAX_COLSPAN = 1000

_STYLE = re.compile(r"(?is)<style\b(?![^<>]*media=.?print)[^<>]*(?<!/)>(.*?)(?:</style|\Z)")
_CHARSET = re.compile(rb"""(?i)<(?:meta|\?xml)[^<>]*(?:charset|encoding)\s*=\s*["']?([-\w]+)""")
_CDATA = re.compile(r"(?s)<!\[CDATA\[(.*?)(?:\]\]>|\Z)")
_COLUMN_GAP = re.compile(r"(?<=\d)(?:\t|[ \t]{2,})(?=\d)")
_LEVELS = {f"h{level}": level for level in range(1, 7)}
_GONE = Box("none", Font())


def read_html(path: Path) -> list[Source]:
    data = path.read_bytes()
    return [Source(blocks_of_html(decoded(data, _encoding(data))))]


def _encoding(data: bytes) -> str:
    """UTF-8 where that fits, since editors leave an old declaration in. Else as in a browser."""
    if data.decode(errors="ignore").encode() == data:
        return "utf-8"
    declared = _CHARSET.search(data[:65536])
    name = declared[1].decode().lower() if declared else "latin1"
    return "cp1252" if name in ("latin1", "iso-8859-1", "ascii", "us-ascii") else name


def blocks_of_html(markup: str) -> list[Block]:
    from lxml import etree

    sheet = StyleSheet("".join(_STYLE.findall(markup)))
    # An HTML parser takes XHTML's literal text for a comment.
    markup = _CDATA.sub(lambda match: escape(match[1]), markup)
    reader = _Reader(sheet)
    # No tree is built, since libxml2 cuts a deep one short without a word.
    parser = etree.HTMLParser(target=reader, encoding="utf-8", huge_tree=True, no_network=True)
    etree.fromstring(markup.encode(errors="replace") or b" ", parser)
    for error in parser.error_log.filter_from_fatals():
        raise UnreadableError(
            f"its HTML cannot be read past line {error.line} ({error.message.strip()}). "
            "Open it in a browser, and save it again"
        )
    return blocks_of(reader.items)


@dataclass(slots=True)
class _Table:
    # What stands in it but in no cell, such as its caption, comes before it.
    before: list[Item]
    rows: list[list[RawCell]] = field(default_factory=list)
    foot: list[list[RawCell]] = field(default_factory=list)
    row: list[RawCell] | None = None
    # How many rows are in groups that have ended.
    grouped: int = 0


@dataclass(slots=True)
class _Element:
    tag: str
    box: Box
    # Where its lines go.
    items: list[Item]
    table: _Table | None = None
    level: int = 0
    tags: tuple[Tag, ...] = ()


class _Reader:
    """Takes the parser's events, and collects lines, tables and breaks."""

    def __init__(self, sheet: StyleSheet) -> None:
        self.items: list[Item] = []
        self._sheet = sheet
        self._open = [_Element("", Box("block", Font()), self.items)]
        self._runs: list[Run] = []
        self._facts = 0
        self._starts_item = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(self._open) > MAX_DEPTH:
            raise UnreadableError(
                f"its elements nest more than {MAX_DEPTH:,} deep. Close the tags that are left open"
            )
        parent = self._open[-1]
        is_hidden = "hidden" in attributes or attributes.get("role") == "doc-backlink"
        if parent.box.display == "none" or is_hidden:
            box = _GONE
        else:
            name = "a[href]" if tag == "a" and "href" in attributes else tag
            box = box_of(name, self._sheet.declared(tag, attributes), parent.box.font)
        element = _Element(tag, box, parent.items, parent.table, parent.level, parent.tags)
        if box.display != "none":
            self._enter(element, parent, attributes)
        self._open.append(element)

    def _enter(self, element: _Element, parent: _Element, attributes: Mapping[str, str]) -> None:
        tag, box, table = element.tag, element.box, element.table
        if box.display != "inline" or box.page_before or (tag == "br" and not element.level):
            self._end_line(Break.PAGE if box.page_before else Break.LINE if tag == "br" else None)
        elif box.gap_before or parent.box.flex or tag == "br":
            self.data(" ")
        element.level = _LEVELS.get(tag, element.level)
        if tag == "li":
            self._starts_item = True
        elif tag.endswith(":nonfraction"):
            self._facts += 1
            element.tags += (Tag(self._facts, fact_of(attributes)),)
        if box.display == "table":
            element.table = _Table(element.items)
        elif table and box.display.startswith("table-"):
            if box.display == "table-row" or table.row is None:
                table.row = []
                (table.foot if parent.tag == "tfoot" else table.rows).append(table.row)
            if box.display == "table-cell":
                columns = min(_span(attributes.get("colspan")) or 1, _MAX_COLSPAN)
                # A span of 0 rows reaches to the end.
                cell = RawCell(columns, _span(attributes.get("rowspan")) or 10**9)
                table.row.append(cell)
                element.items = cell.items

    def end(self, tag: str) -> None:
        element = self._open[-1]
        box, table = element.box, element.table
        if box.display not in ("inline", "none"):
            self._end_line()
        elif box.gap_after:
            self.data(" ")
        if table and box.display == "table":
            table.before += items_of(table.rows + table.foot)
        elif table and box.display == "table-row":
            table.row = None
        elif table and tag in ("thead", "tbody"):
            _end_row_group(table)
        if box.page_after:
            self._end_line(Break.PAGE)
        if tag == "li" and box.display != "none":
            self._starts_item = False
        self._open.pop()

    def data(self, text: str) -> None:
        element = self._open[-1]
        font = element.box.font
        if element.box.display == "none" or font.invisible or font.deleted:
            return
        if font.preformatted:
            # With one space between them, the columns 12 and 345 would be one number.
            text = _COLUMN_GAP.sub("; ", text)
        first, *others = text.split("\n") if font.preformatted else [text]
        self._runs.append(Run(first, font, element.tags))
        for line in others:
            self._end_line()
            self._runs.append(Run(line, font, element.tags))

    def close(self) -> None:
        self._end_line()

    def _end_line(self, then: Break | None = None) -> None:
        element = self._open[-1]
        if self._runs and (line := line_of(self._runs)):
            element.items.append(line._replace(level=element.level, item=self._starts_item))
            self._starts_item = False
        self._runs = []
        if then:
            element.items.append(then)


def _end_row_group(table: _Table) -> None:
    """No cell spans past the end of its `thead` or `tbody`."""
    for left, row in enumerate(reversed(table.rows[table.grouped :]), 1):
        for cell in row:
            cell.rows = min(cell.rows, left)
    table.grouped = len(table.rows)


def _span(value: str | None) -> int:
    digits = re.match(r"\s*(\d{1,9})", value) if value else None
    return int(digits[1]) if digits else 1
