"""Text from users' files, made safe to show."""

import re

# They would drive a terminal, reorder what follows them, or break a file format.
_CONTROL = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u206f\ud800-\udfff\ufffe\uffff]"
)
# Ordinary in Arabic and Hebrew text, so they go without leaving a sign.
_DIRECTION_MARKS = re.compile(r"[\u061c\u200e\u200f]")


def printable(text: str) -> str:
    """Without control and bidirectional characters. Tabs and line feeds stay."""
    return _CONTROL.sub("\ufffd", _DIRECTION_MARKS.sub("", text))


def one_line(text: str) -> str:
    """For a name or a cell, which must not be able to start a line of its own."""
    return " ".join(printable(" ".join(text.split())).split())
