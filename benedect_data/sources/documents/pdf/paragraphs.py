"""The lines outside tables as paragraphs, joined over the ends of lines, columns and pages."""

import math
import re
from collections import Counter
from itertools import groupby, pairwise

from benedect_data.sources.documents import lines, outline
from benedect_data.sources.documents.blocks import Table, Text
from benedect_data.sources.documents.pdf.phrases import Line
from benedect_data.sources.documents.pdf.tables import Item
from benedect_data.sources.documents.styles import Font
from benedect_data.sources.documents.texts import BULLET, SENTENCE_END

_ITEM = re.compile(rf"{BULLET}|[⁰¹²³⁴-⁹]+ ")
_NUMBERED = re.compile(r"(?:\(?(?:\d\d?|[a-z]|[ivx]+)[.)]|[-–*]) ")
_WORD = re.compile(r"[^\W\d]+")


def with_paragraphs(items: list[Item]) -> list[outline.Item]:
    pitch = _usual_pitch(items)
    prose = "\n".join(item.text for item in items if isinstance(item, Line)).lower()
    words = set(_WORD.findall(re.sub(r"(?<!\w)\w+-\n\w+", "", prose)))
    found: list[list[Line] | Table | Text] = []
    # What the last line left free before its margin.
    room = 0.0
    for is_flow, group in groupby(items, lambda item: item is not None):
        flow = list(group) if is_flow else []
        rights = sorted(item.right for item in flow if isinstance(item, Line))
        for index, item in enumerate(flow):
            if isinstance(item, Line):
                last = found[-1] if found else None
                if isinstance(last, list) and _goes_on(last, item, room, pitch if index else None):
                    last.append(item)
                else:
                    found.append([item])
                room = _room(item, flow[max(index - 2, 0) : index + 3], rights[-2:])
            elif item:
                found += (x if isinstance(x, Table) else x.content for x in item)
    return [_item(entry, words) for entry in found]


def _room(line: Line, near: list[Item], widest: list[float]) -> float:
    """A paragraph may be narrower than its page, and one line alone shows no margin."""
    if SENTENCE_END.search(line.text[-12:]):
        return widest[-1] - line.right if widest[0] > line.right - 6 * line.size else math.inf
    if line.right - line.left > 25 * line.size:
        return max(other.right for other in near if isinstance(other, Line)) - line.right
    return widest[-1] - line.right


def _usual_pitch(items: list[Item]) -> float:
    """The distance between the lines of a paragraph, in ems."""
    pitches = Counter(
        round((b.y - a.y) / b.size, 1)
        for a, b in pairwise(items)
        if isinstance(a, Line) and isinstance(b, Line) and b.text[0].islower()
    )
    return min(max(pitches, key=pitches.__getitem__, default=1.2), 2.5)


def _goes_on(paragraph: list[Line], line: Line, room: float, pitch: float | None) -> bool:
    """`pitch` is None at the top of a page or column."""
    last, text = paragraph[-1], line.text
    ended = SENTENCE_END.search(last.text[-12:])
    if abs(last.size - line.size) > 0.06 * line.size or _ITEM.match(text):
        return False
    if (ended and _NUMBERED.match(text)) or _has_cells(last) or _has_cells(line):
        return False
    lower = text[0].islower()
    if last.bold != line.bold and not lower:
        return False
    word = (line.right - line.left) * (len(text.split()[0]) + 1) / len(text)
    full = room < word + 2 * line.size and last.right - last.left > 10 * last.size
    if pitch is None:
        return not ended and (lower or (full and not last.bold))
    if line.y - last.y > max(pitch + 0.25, 1.45) * line.size:
        return False
    indented = len(paragraph) > 1 and line.left > last.left + 0.8 * line.size
    return (full and not (ended and indented)) or (lower and not ended)


def _has_cells(line: Line) -> bool:
    return any(b.left - a.right > 4 * a.size for a, b in pairwise(line.phrases))


def _item(entry: list[Line] | Table | Text, words: set[str]) -> outline.Item:
    if isinstance(entry, Table):
        return entry
    if isinstance(entry, Text):
        return lines.Line(entry, Font(size=0))
    parts = [line.text for line in entry]
    for index, (before, after) in enumerate(pairwise(parts[:])):
        parts[index] = _line_end(before, after, words)
    phrases = [phrase for line in entry for phrase in line.phrases]
    bold, italic = all(p.bold for p in phrases), all(p.italic for p in phrases)
    font = Font(size=round(entry[0].size * 2) / 2, bold=bold, italic=italic)
    return lines.Line(Text("".join(parts)), font)


def _line_end(line: str, following: str, words: set[str]) -> str:
    """A hyphen stays if the document has both halves as words, and never the whole."""
    if line[-1] not in "-–" or line[-2:-1] in " ":
        return line + " "
    head, tail = re.search(r"[^\W\d]{1,30}(?=-$)", line), _WORD.match(following)
    if not (head and tail and following[0].islower()):
        return line
    first, second = head[0].lower(), tail[0].lower()
    compound = first + second not in words and first in words and second in words
    return line if compound else line[:-1]
