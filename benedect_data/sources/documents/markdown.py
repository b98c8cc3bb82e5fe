"""Markdown, with pipe tables as people type them."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from benedect_data.sources.documents.blocks import Source, UnreadableError
from benedect_data.sources.documents.html import blocks_of_html
from benedect_data.sources.documents.styles import HIDING_TAGS
from benedect_data.sources.documents.texts import decoded

if TYPE_CHECKING:
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_inline import StateInline

MAX_NESTING = 100

_FRONT_MATTER = re.compile(
    r"(?s)\A\s*(?:---[ \t]*\n(?:#.[^\n]*\n)*[\w-]+:.*?\n(?:---|\.\.\.)|\+\+\+\n.*?\n\+\+\+)[ \t]*\n"
)
_FOOTNOTE = re.compile(r"\[\^([^\s\[\]]{1,40})\]")
_DEFINITION = re.compile(rf"(?m)^ {{0,3}}({_FOOTNOTE.pattern}):")
_PIPE = re.compile(r"(?<!\\)\|")
_DELIMITER = re.compile(r"[-–—=|+:\s]+")
_OTHER_BLOCK = re.compile(r"(?:#{1,6}|[-+*]) +[^|\s]|>(?! ?\d)|```|~~~")


def read_markdown(path: Path) -> list[Source]:
    from markdown_it import MarkdownIt

    text = re.sub(r"\r\n?", "\n", decoded(path.read_bytes())) + "\n"
    # A footnote would pass for the definition of a link, which shows nothing.
    text = _DEFINITION.sub(r"\n\1 ", _FRONT_MATTER.sub("", text))
    parser = MarkdownIt("js-default", {"html": True, "maxNesting": MAX_NESTING})
    parser.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    parser.inline.ruler.before("link", "footnote", _footnote)
    parser.inline.ruler.before("emphasis", "times", _times)
    tokens = parser.parse(text)
    # The parser drops what lies deeper.
    if any(token.level >= MAX_NESTING - 1 for token in tokens):
        raise UnreadableError(f"its lists or quotes nest {MAX_NESTING} deep. Flatten them")
    markup = parser.renderer.render(tokens, parser.options, {})
    # Prose that mentions <title> must not hide all that follows.
    closed = set(re.findall(r"</([\w:-]+)", markup.lower()))
    unclosed = "|".join(sorted({*HIDING_TAGS, "plaintext"} - closed))
    return [Source(blocks_of_html(re.sub(rf"(?i)<(?=(?:{unclosed})[\s>])", "&lt;", markup)))]


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Replaces GFM's rule, which needs an exact delimiter row and drops a row's extra cells."""

    def row(number: int) -> str:
        if number >= end or state.sCount[number] < state.blkIndent:
            return ""
        line = state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]
        return line.rstrip() if _PIPE.search(line) else ""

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
    state.push("table_open", "table", 1)
    for line in lines:
        cells = _PIPE.split(line)
        # Without outer pipes, a leading one follows an empty cell.
        if not cells[0] and (second[0] == "|" or len(cells) > len(_PIPE.split(second))):
            del cells[0]
        state.push("tr_open", "tr", 1)
        for cell in cells:
            state.push("td_open", "td", 1)
            inline = state.push("inline", "", 0)
            inline.content, inline.children = cell.strip().replace("\\|", "|"), []
            state.push("td_close", "td", -1)
        state.push("tr_close", "tr", -1)
    state.push("table_close", "table", -1)
    return True


def _footnote(state: StateInline, silent: bool) -> bool:
    mark = _FOOTNOTE.match(state.src, state.pos, state.posMax)
    if not mark:
        return False
    if not silent:
        state.push("sup_open", "sup", 1)
        state.push("text", "", 0).content = mark[1] if mark[1].isdigit() else f"[{mark[1]}]"
        state.push("sup_close", "sup", -1)
    state.pos = mark.end()
    return True


def _times(state: StateInline, silent: bool) -> bool:
    """As emphasis, the stars of 2*3*4 would leave 234."""
    if not re.fullmatch(r"\d\*\d", state.src[max(state.pos - 1, 0) : state.pos + 2]):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True
