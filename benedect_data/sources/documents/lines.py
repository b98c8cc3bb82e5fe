"""Runs of styled text, as one line with its inline XBRL facts."""

import re
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from benedect_data.sources.documents.blocks import Fact, Text
from benedect_data.sources.documents.styles import Font

_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_SPACES = re.compile(r"\s+")
_SHIFTED = {
    1: str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻"),
    -1: str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}
_DIGITS = re.compile(r"[-−]?[0-9][-0-9,– ]*")
_SUFFIX = re.compile(r"(?i)st|nd|rd|th|er|re|ème|[%°ºª]")


class Tag(NamedTuple):
    """An `ix:nonFraction` element."""

    # Tells it from an equal element beside it.
    serial: int
    fact: Fact


class Run(NamedTuple):
    text: str
    font: Font
    tags: tuple[Tag, ...] = ()


class Line(NamedTuple):
    content: Text
    # What all of its words have in common.
    font: Font
    # That of the h1 to h6 that holds it.
    level: int = 0
    item: bool = False


def fact_of(attributes: Mapping[str, str]) -> Fact:
    def whole(name: str) -> int | None:
        value = attributes.get(name, "").strip()
        return int(value) if re.fullmatch(r"[-+]?\d{1,2}", value) else None

    key = " ".join(attributes.get(name, "") for name in ("name", "contextref", "unitref"))
    sign = -1 if attributes.get("sign") == "-" else 1
    return Fact(0, 0, key, whole("scale") or 0, sign, whole("decimals"))


def line_of(runs: list[Run]) -> Line | None:
    """None if there is nothing to see."""
    parts: list[str] = []
    spans: dict[Tag, tuple[int, int]] = {}
    fonts: set[Font] = set()
    at, last = 0, " "
    for shift, group in groupby(runs, lambda run: run.font.shift):
        cleaned = [(_SPACES.sub(" ", _UNSEEN.sub("", run.text)), run) for run in group]
        if shift:
            whole = "".join(text for text, _ in cleaned).strip()
            if _DIGITS.fullmatch(whole):
                cleaned = [(text.translate(_SHIFTED[shift]), run) for text, run in cleaned]
            elif whole and not _SUFFIX.fullmatch(whole) and (last.isdigit() or whole[0].isdigit()):
                cleaned.insert(0, (" ", Run(" ", Font())))
        for text, run in cleaned:
            if last == " ":
                text = text.lstrip()
            if not text:
                continue
            if text != " ":
                if any(map(str.isalnum, text)):
                    fonts.add(run.font)
                start, end = at + (text[0] == " "), at + len(text.rstrip())
                for tag in run.tags:
                    spans[tag] = spans.get(tag, (start, end))[0], end
            parts.append(text)
            at, last = at + len(text), text[-1]
    text = "".join(parts).rstrip()
    if not text:
        return None
    facts = (tag.fact._replace(start=start, end=end) for tag, (start, end) in spans.items())
    return Line(Text(text, tuple(facts)), common_font(fonts or {runs[0].font}))


def common_font(fonts: set[Font]) -> Font:
    """The least of each trait. Footnote marks count only where there is nothing else."""
    fonts = {font for font in fonts if not font.shift} or fonts
    return Font(*map(min, zip(*fonts, strict=True)))
