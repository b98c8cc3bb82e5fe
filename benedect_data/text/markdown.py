"""Markdown in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence

from benedect_data.text.printable import one_line

# An underscore inside a word is no markup, and is common in names.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~#$!]|(?<![^\W_])_|_(?![^\W_])|:(?=//)")


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [map(escape, header), ["---"] * len(header), *(map(escape, row) for row in rows)]
    return "\n".join("| " + " | ".join(cells) + " |" for cells in lines)
