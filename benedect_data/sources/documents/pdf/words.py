"""The words that can be seen on a page, and where each stands, from PDFium's characters."""

import ctypes
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

from benedect_data.sources.documents.pdf.graphics import (
    Box,
    Graphics,
    colour_of,
    graphics_of,
    holds,
    is_black,
)

UNKNOWN = "\ufffd"
BLACKED_OUT = "█"

_BOLD = re.compile(rb"(?i)bold|black|heavy|demi|-medi\b|-bd|cmbx|cmb10|sfbx")
_ITALIC = re.compile(rb"(?i)ital|oblique|-it$|cmti|sfti")
_MONOSPACED = re.compile(rb"(?i)mono(?!type)|courier|consol|menlo|cmtt|sftt")
_UNMAPPED = re.compile("[\x00-\x1f\x7f-\x9f\ue000-\uf8ff]")
_PLAIN = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
    # PDFium marks a hyphen at the end of a line, and Word draws its bullets from private codes.
    | {"\x02": "-", "\ufffe": "-", "\xad": "-", "\uf0b7": "•", "\uf0a7": "•"}
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff", "")
)
_FEW_WORDS = 20


class Fault(Enum):
    SCAN = "a scan or picture"
    OCR = "a scan with text from OCR"
    UNMAPPED = "text that does not map to Unicode"


@dataclass(slots=True)
class Word:
    text: str
    left: float
    right: float
    # Its baseline, from the top of the page as one would hold it to read.
    y: float
    # From the foot of the page.
    depth: float
    size: float
    # The width of a space in its font.
    space: float
    bold: bool
    italic: bool
    # How many words were drawn before it. Cells and columns are mostly drawn one at a time.
    order: int


class Page(NamedTuple):
    words: list[Word]
    fault: Fault | None = None


def read_page(page: Any) -> Page:
    turns: dict[int, list[Word]] = defaultdict(list)
    invisible = 0
    graphics = graphics_of(page)
    pictured = graphics.pictured
    with closing(page.get_textpage()) as text:
        for turn, word in _words(text.raw, page.get_bbox(), graphics):
            if turn is None:
                invisible += 1
            elif word.text:
                turns[turn].append(word)
    # Text in another direction is a stamp or an axis, unless there is as much as in a table.
    main, *others = sorted(turns.values(), key=len, reverse=True) or [[]]
    words = list(main)
    for other in others:
        if len(other) > _FEW_WORDS:
            below = max(word.y for word in words) + 100
            for word in other:
                word.y += below
            words += other
    if (invisible > len(words) and pictured) or (words and graphics.painted_over):
        return Page([], Fault.OCR)
    # A scan may carry a line or two of real text, such as a stamp or a page number.
    if pictured > (0.8 if words else 0.2) and len({round(word.y) for word in words}) <= 2:
        return Page([], Fault.SCAN)
    if sum(UNKNOWN in word.text for word in words) > max(2, len(words) / 4):
        return Page([], Fault.UNMAPPED)
    return Page(words)


def _words(text: Any, box: Box, graphics: Graphics) -> Iterator[tuple[int | None, Word]]:
    """Each word with its direction in quarter turns, or with None if it is invisible."""
    from pypdfium2 import raw

    rect, x, y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    west, south, east, north = box
    word, style, start, order = None, _Style(0, 0, 0, False, False, False), 0.0, 0

    def upright(turn: int) -> tuple[float, float, float, float]:
        if turn == 0:
            return x.value - west, rect.right - west, north - y.value, y.value - south
        if turn == 1:
            return y.value - south, rect.top - south, x.value - west, east - x.value
        if turn == 2:
            return east - x.value, east - rect.left, y.value - south, north - y.value
        return north - y.value, north - rect.bottom, east - x.value, x.value - west

    count = raw.FPDFText_CountChars(text)
    for index in range(count + 1):
        code = raw.FPDFText_GetUnicode(text, index) if index < count else 32
        char = chr(code) if code < 0x110000 else UNKNOWN
        # TeX often takes its dollar sign from a bitmap font, which has no map.
        if index < count and char != "$" and raw.FPDFText_HasUnicodeMapError(text, index) == 1:
            char = UNKNOWN
        if not char.isspace():
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            raw.FPDFText_GetLooseCharBox(text, index, rect)
            if graphics.strokes and _is_struck(text, index, rect, y.value, graphics):
                continue
            if graphics.bars and _is_blacked_out(text, index, rect, graphics.bars):
                char = BLACKED_OUT
            if word:
                left, right, baseline, _ = upright(style.turn or 0)
                # The letters of a ligature share an origin, and a letter drawn twice nearly does.
                if abs(baseline - word.y) < 0.1 * word.size and (
                    start - 0.1 * word.size < left < word.right + 0.15 * word.size
                ):
                    if char == word.text[-1] and 0 < abs(left - start) < 0.1 * word.size:
                        word.bold = True
                    else:
                        word.text += char
                    word.right, start = max(word.right, right), left
                    continue
        if word and style.turn is not None:
            width = north - south if style.turn % 2 else east - west
            if min(word.y, word.depth, word.right, width - word.left) >= 0:
                word.text = _cleaned(word.text)
                yield style.turn if style.visible else None, word
        word = None
        if not char.isspace():
            style = _style(text, index, rect)
            start, right, baseline, depth = upright(style.turn or 0)
            looks = style.size, style.space, style.bold, style.italic
            word = Word(char, start, right, baseline, depth, *looks, order)
            order += 1


def _is_blacked_out(text: Any, index: int, rect: Any, bars: list[Box]) -> bool:
    """The file still holds such text, and a dataset that is published must not."""
    from pypdfium2 import raw

    x, y = (rect.left + rect.right) / 2, (rect.bottom + rect.top) / 2
    under = any(holds(bar, x, y) for bar in bars)
    return under and is_black(raw.FPDFText_GetFillColor, text, index)


def _is_struck(text: Any, index: int, rect: Any, baseline: float, graphics: Graphics) -> bool:
    """A tracked deletion has a line of its own colour through it, which ends where words do."""
    x, height = (rect.left + rect.right) / 2, min(rect.top - baseline, 60)
    for y in range(round(baseline) + 1, round(baseline + height / 2) + 1):
        for (left, bottom, right, top), colour in graphics.strokes.get(y, ()):
            if left < x < right and right - left > top - bottom:
                from pypdfium2 import raw

                size = _style(text, index, rect).size
                ends = (
                    raw.FPDFText_GetCharIndexAtPos(text, at, y, size, size) for at in (left, right)
                )
                return (
                    0.18 < ((top + bottom) / 2 - baseline) / size < 0.45
                    and colour == colour_of(raw.FPDFText_GetFillColor, text, index)
                    and min(ends) >= 0
                )
    return False


class _Style(NamedTuple):
    # None if it is slanted, as a watermark is.
    turn: int | None
    size: float
    space: float
    bold: bool
    italic: bool
    visible: bool


def _style(text: Any, index: int, rect: Any) -> _Style:
    from pypdfium2 import raw

    matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(128)
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
    mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, index))
    nominal = raw.FPDFText_GetFontSize(text, index)
    quarters = math.atan2(matrix.b * nominal, matrix.a * nominal) / (math.pi / 2)
    turn = round(quarters) % 4
    size = abs(nominal * (matrix.c if turn % 2 else matrix.d))
    # A Type 3 font may have any size in name.
    height = rect.right - rect.left if turn % 2 else rect.top - rect.bottom
    size = max(size if size > height / 4 else height, 0.1)
    return _Style(
        turn if abs(quarters - round(quarters)) < 0.05 else None,
        size,
        size * (0.6 if _MONOSPACED.search(name.value) else 0.28),
        mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE or bool(_BOLD.search(name.value)),
        bool(_ITALIC.search(name.value)),
        mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE,
    )


def _cleaned(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    # PDFium gives the two halves of a surrogate pair as two characters.
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return _UNMAPPED.sub(UNKNOWN, text.translate(_PLAIN))
