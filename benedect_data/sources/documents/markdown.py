"""Markdown, as people type it and as Pandoc writes it."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from benedect_data.sources.documents.blocks import Source, UnreadableError
from benedect_data.sources.documents.html import blocks_of_html
from benedect_data.sources.documents.markdown_tables import grid_table, pipe_table, ruled_table
from benedect_data.sources.documents.styles import HIDING_TAGS
from benedect_data.sources.documents.texts import decoded

if TYPE_CHECKING:
    from markdown_it.rules_core import StateCore
    from markdown_it.rules_inline import StateInline

MAX_NESTING = 100

_FRONT_MATTER = re.compile(
    r"(?s)\A\s*(?:---[ \t]*\n(?:#.[^\n]*\n)*[\w-]+:.*?\n(?:---|\.\.\.)|\+\+\+\n.*?\n\+\+\+)[ \t]*\n"
)
_FOOTNOTE = re.compile(r"\[\^([^\s\[\]]{1,40})\]")
_DEFINITION = re.compile(rf"(?m)^ {{0,3}}({_FOOTNOTE.pattern}):")
_SUPERSCRIPT = re.compile(r"\^([\w,*()\\]{1,12})\^")
_ATTRIBUTE = r'(?:[#.][-\w:.]+|[-\w]+="[^"{}]*")'
_ATTRIBUTES = rf"\{{\s*{_ATTRIBUTE}(?:\s+{_ATTRIBUTE})*\s*\}}"
_SPAN = re.compile(rf"(?<!!)\[([^\[\]]*)\]({_ATTRIBUTES})")
_UNSEEN = re.compile(r"\.(?:deletion|comment-start)\b")
_PANDOC_MARK = re.compile(rf"(?m){_ATTRIBUTES}|^:::.*|\A: +")


def read_markdown(path: Path) -> list[Source]:
    from markdown_it import MarkdownIt

    text = re.sub(r"\r\n?", "\n", decoded(path.read_bytes())) + "\n"
    # A footnote would pass for the definition of a link, which shows nothing.
    text = _DEFINITION.sub(r"\n\1 ", _FRONT_MATTER.sub("", text))
    parser = MarkdownIt("js-default", {"html": True, "maxNesting": MAX_NESTING})
    parser.block.ruler.at("table", pipe_table, {"alt": ["paragraph", "reference"]})
    parser.block.ruler.before("table", "grid", grid_table, {"alt": ["paragraph", "reference"]})
    parser.block.ruler.after("table", "ruled", ruled_table)
    parser.core.ruler.before("inline", "attributes", _without_attributes)
    parser.inline.ruler.before("link", "raised", _raised)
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


def _without_attributes(state: StateCore) -> None:
    """Pandoc's, such as a picture's size, and its marks for a division and for a caption."""
    for token in state.tokens:
        if token.type == "inline":
            text = _SPAN.sub(lambda s: "" if _UNSEEN.search(s[2]) else s[1], token.content)
            token.content = _PANDOC_MARK.sub("", text)


def _raised(state: StateInline, silent: bool) -> bool:
    place = state.src, state.pos, state.posMax
    mark = _FOOTNOTE.match(*place) or _SUPERSCRIPT.match(*place)
    if not mark:
        return False
    if not silent:
        is_named = mark.re is _FOOTNOTE and not mark[1].isdigit()
        state.push("sup_open", "sup", 1)
        state.push("text", "", 0).content = (
            f"[{mark[1]}]" if is_named else mark[1].replace("\\", "")
        )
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
