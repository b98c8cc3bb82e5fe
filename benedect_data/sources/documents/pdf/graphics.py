"""What a page has besides text, where it bears on whether the text can be seen and trusted."""

import ctypes
from typing import Any, NamedTuple

# Left, bottom, right and top, as the file counts them.
Box = tuple[float, ...]
# Red, green, blue and alpha.
Colour = tuple[int, ...]

# A taller black box is a panel.
_MAX_BAR_HEIGHT = 40


class Graphics(NamedTuple):
    # The share of the page that images cover.
    pictured: float
    # Whether an image that fills the page lies over all of its text.
    painted_over: bool
    # Black bars, which people draw over text to hide it.
    bars: list[Box]
    # Thin level lines with their colours, by their height on the page to the nearest point.
    strokes: dict[int, list[tuple[Box, Colour]]]


def graphics_of(page: Any) -> Graphics:
    from pypdfium2 import raw

    width, height = page.get_size()
    area, covered = 0.0, False
    bars: list[Box] = []
    strokes: dict[int, list[tuple[Box, Colour]]] = {}
    for index in range(raw.FPDFPage_CountObjects(page.raw)):
        kind = raw.FPDFPageObj_GetType(handle := raw.FPDFPage_GetObject(page.raw, index))
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            covered = False
            continue
        left, bottom, right, top = box = _bounds(handle)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            # Some scanners wrap their image.
            covered = False
            if raw.FPDFFormObj_CountObjects(handle) <= 3:
                handle = raw.FPDFFormObj_GetObject(handle, 0)
                kind = raw.FPDFPageObj_GetType(handle)
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            share = (right - left) * (top - bottom) / (width * height or 1)
            area += share
            covered |= share > 0.8 and _is_opaque(page, handle)
        elif kind == raw.FPDF_PAGEOBJ_PATH and top - bottom <= 4:
            filled = _is_filled_box(handle)
            ink = raw.FPDFPageObj_GetFillColor if filled else raw.FPDFPageObj_GetStrokeColor
            strokes.setdefault(round((top + bottom) / 2), []).append((box, colour_of(ink, handle)))
        elif kind == raw.FPDF_PAGEOBJ_PATH and _is_filled_box(handle):
            if not is_black(raw.FPDFPageObj_GetFillColor, handle):
                # A light box on a black one leaves only a frame.
                bars = [b for b in bars if not holds(box, (b[0] + b[2]) / 2, (b[1] + b[3]) / 2)]
            elif top - bottom < _MAX_BAR_HEIGHT:
                bars.append(box)
    return Graphics(area, covered, bars, strokes)


def holds(box: Box, x: float, y: float) -> bool:
    return box[0] < x < box[2] and box[1] < y < box[3]


def colour_of(get_colour: Any, *what: Any) -> Colour:
    channels = [ctypes.c_uint() for _ in range(4)]
    get_colour(*what, *channels)
    return tuple(channel.value for channel in channels)


def is_black(get_colour: Any, *what: Any) -> bool:
    *colour, alpha = colour_of(get_colour, *what)
    return alpha == 255 and max(colour) < 40


def _bounds(handle: Any) -> Box:
    from pypdfium2 import raw

    sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(handle, *sides)
    return tuple(side.value for side in sides)


def _is_filled_box(path: Any) -> bool:
    from pypdfium2 import raw

    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    return bool(fill.value) and 4 <= raw.FPDFPath_CountSegments(path) <= 5


def _is_opaque(page: Any, image: Any) -> bool:
    """A watermark lies over the text too, and lets it show through."""
    from pypdfium2 import raw

    if raw.FPDFPageObj_HasTransparency(image):
        return False
    bitmap = raw.FPDFImageObj_GetRenderedBitmap(page.pdf.raw, page.raw, image)
    if not bitmap:
        return False
    corner_alpha = ctypes.string_at(raw.FPDFBitmap_GetBuffer(bitmap), 4)[3]
    raw.FPDFBitmap_Destroy(bitmap)
    return corner_alpha == 255
