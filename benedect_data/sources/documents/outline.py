"""Lines as they were laid out on pages, as the headings and paragraphs that they stand for."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import Enum

from benedect_data.sources.documents.blocks import Block, Heading, Paragraph, Table, Text
from benedect_data.sources.documents.lines import Line
from benedect_data.sources.documents.styles import Font
from benedect_data.sources.documents.texts import BULLET, SCALE, SENTENCE_END, joined


class Break(Enum):
    LINE = 1
    PAGE = 2


Item = Line | Table | Break

_DIVISIONS = [
    re.compile(r"(?i)part (?:[ivx]+|\d\d?)\b"),
    re.compile(r"(?i)item \d\d?[a-z]?\b"),
    re.compile(r"(?i)note \d\d?\b"),
]
_NUMBERED = re.compile(r"\d\d?\.? \D")
_PAGE_NUMBER = re.compile(r"(?i)(?:page |[-–—] ?|[a-z]-)?(\d{1,3})(?: of \d+| ?[-–—])?")
_CONTENTS = re.compile(r"(?i)(?:(?:back|return) to )?(?:(?:table of )?contents|index|top)")
_BULLET = re.compile(rf"{BULLET} ?")
# So many lines at the top and at the foot of a page may be furniture.
_EDGE = 3


def blocks_of(items: list[Item]) -> list[Block]:
    sizes: Counter[Font] = Counter()
    for item in items:
        if isinstance(item, Line) and item.font.size and not item.level:
            sizes[item.font] += len(item.content.text)
    # Where headings are all the text there is, they are not the body.
    plain = [font for font, _ in sizes.most_common() if not font.bold or sizes[font] > 1000]
    body = plain[0] if plain else Font()
    blocks: list[Block] = []
    # The rank and level of each heading that the next line is under.
    above: list[tuple[tuple[float, ...], int]] = []
    for item in _rejoined(_without_furniture(items), body):
        if isinstance(item, Table):
            blocks.append(item)
        elif rank := _rank(item, body):
            while above and above[-1][0] >= rank:
                above.pop()
            level = item.level or min(above[-1][1] + 1 if above else 1, 6)
            above.append((rank, level))
            blocks.append(Heading(level, item.content))
        else:
            blocks.append(Paragraph(_listed(item)))
    return blocks


def _listed(line: Line) -> Text:
    text, facts = line.content
    bullet = _BULLET.match(text)
    if not (bullet or line.item):
        return line.content
    cut = bullet.end() if bullet else 0
    moved = tuple(f._replace(start=max(f.start - cut, 0), end=max(f.end - cut, 0)) for f in facts)
    return joined([Text("-"), Text(text[cut:], moved)])


def _rank(line: Line, body: Font) -> tuple[float, ...] | None:
    """Where a heading stands among the others, the greatest first. None for other lines."""
    if line.level:
        return 0, line.level
    text, font = line.content.text, line.font
    if len(text) > 200 or line.item or font.link or line.content.facts or _BULLET.match(text):
        return None
    strong = font.bold > body.bold or font.size >= body.size * 1.15
    slight = font.underlined > body.underlined or font.italic > body.italic
    for depth, division in enumerate(_DIVISIONS):
        if division.match(text) and (strong or (slight and depth < 2) or text.isupper()):
            return 1, depth
    if not (strong or (slight and font.size >= body.size)):
        return None
    sentence = text[-1] in ".,;" and not text.endswith(("Inc.", "U.S.", "Ltd.", "Corp."))
    aside = text[0] in "([*" or (text[0].islower() and text.islower()) or SCALE.search(text)
    amount = re.search(r"[$€£] ?\d|\d[,.]\d{3}|\d ?%", text)
    if sentence or aside or amount or len(text) > 130 or not re.search(r"[^\W\d]{2}", text):
        return None
    if font.bold and _NUMBERED.match(text) and text[text.index(" ") - 1] == ".":
        return 1, len(_DIVISIONS)
    return 2, -round(font.size), -font.bold, font.italic, -text.isupper(), -font.underlined


def _without_furniture(items: list[Item]) -> list[Item]:
    """Drops page numbers, links to the contents, and what most pages begin or end with."""
    pages: list[list[int]] = [[]]
    for index, item in enumerate(items):
        if item is Break.PAGE and pages[-1]:
            pages.append([])
        elif not isinstance(item, Break):
            pages[-1].append(index)
    marks: dict[tuple[int, int], set[tuple[str, int | None]]] = {}
    for number, page in enumerate(pages):
        for foot, edge in enumerate((page[:_EDGE], page[: -_EDGE - 1 : -1])):
            for index in edge:
                line = items[index]
                if not isinstance(line, Line) or line.level or line.content.facts:
                    break
                marks[index, foot] = _marks(line.content.text, number, bool(foot))
    counts = Counter((foot, mark) for (_, foot), own in marks.items() for mark in own)
    dropped = set()
    for (index, foot), own in marks.items():
        for text, offset in own:
            least = max(3, len(pages) * 0.6) if offset is None else 3 if text else 2
            if counts[foot, (text, offset)] >= least:
                dropped.add(index)
    return [
        item
        for index, item in enumerate(items)
        if index not in dropped
        and not (
            isinstance(item, Line) and item.font.link and _CONTENTS.fullmatch(item.content.text)
        )
    ]


def _marks(text: str, page: int, foot: bool) -> set[tuple[str, int | None]]:
    """What a line would share with its like on other pages: its words, and a page number's lead."""
    if number := _PAGE_NUMBER.fullmatch(text):
        return {("", int(number[1]) - page)}
    if len(text) > 120 or SCALE.search(text):
        return set()
    marks: set[tuple[str, int | None]] = {(text, None)}
    if foot:
        for end in re.finditer(r"^\d{1,3}(?= )|(?<= )\d{1,3}(?=(?: of \d+)?$)", text):
            marks.add((text[: end.start()] + text[end.end() :], int(end[0]) - page))
    return marks


def _rejoined(items: list[Item], body: Font) -> Iterator[Line | Table]:
    """Joins the halves of a sentence that a page break or a line break split."""
    held: list[Line] = []
    gap: Break | None = None
    for item in [*items, Table([])]:
        if isinstance(item, Break):
            gap = Break.PAGE if gap is Break.PAGE else item
            continue
        if held and not (gap and isinstance(item, Line) and _continues(held[-1], item, gap, body)):
            yield held[0]._replace(content=joined(line.content for line in held))
            held = []
        if isinstance(item, Line):
            held.append(item)
        elif item.rows:
            yield item
        gap = None


def _continues(first: Line, second: Line, gap: Break, body: Font) -> bool:
    before, after = first.content.text, second.content.text
    if SENTENCE_END.search(before[-12:]) or second.item or _BULLET.match(after):
        return False
    if _rank(first, body) or _rank(second, body) or (before[-1].isdigit() and after[0].isdigit()):
        return False
    return after[0].islower() or (gap is Break.PAGE and len(before) > 100)
