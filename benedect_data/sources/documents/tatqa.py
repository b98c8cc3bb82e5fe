"""TAT-QA's JSON: tables from company reports, each with the paragraphs around it."""

import re
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from benedect_data.sources.documents.blocks import (
    Block,
    Heading,
    Paragraph,
    Source,
    Table,
    Text,
    UnreadableError,
)
from benedect_data.sources.documents.texts import decoded
from benedect_data.text.printable import one_line

_ANNOUNCES_A_TABLE = re.compile(
    r"as follows|following (?:\w+ )?(?:table|is|are)|the following\W*(?:\(|$)|table below", re.I
)
_FOOTNOTE = re.compile(r"\(\w\)|\d\.? |\*")
_MOST_WORDS_OF_A_HEADING = 14


class _Table(BaseModel):
    uid: str
    table: list[list[str]]


class _Paragraph(BaseModel):
    order: int
    text: str


class _Record(BaseModel):
    table: _Table
    paragraphs: list[_Paragraph]


def read_tatqa(path: Path) -> list[Source]:
    try:
        records = TypeAdapter(list[_Record]).validate_json(decoded(path.read_bytes()))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise UnreadableError(
            f"it is not in TAT-QA's layout ({f'{place}: ' * bool(place)}{first['msg']}). Give a "
            "list of objects with table.uid, table.table and paragraphs, or use another format"
        ) from None
    return [Source(_blocks(record), record.table.uid) for record in records]


def _blocks(record: _Record) -> list[Block]:
    ordered = sorted(record.paragraphs, key=lambda own: own.order)
    texts = list(filter(None, (one_line(own.text) for own in ordered)))
    blocks: list[Block] = [
        Heading(2, Text(text)) if _is_a_heading(text) else Paragraph(Text(text)) for text in texts
    ]
    rows = [list(map(one_line, row)) for row in record.table.table if "".join(row).strip()]
    width = max(map(len, rows), default=0)
    if rows:
        table = Table([[Text(cell) for cell in row + [""] * (width - len(row))] for row in rows])
        blocks.insert(_place_of_the_table(texts), table)
    return blocks


def _is_a_heading(text: str) -> bool:
    is_short = len(text.split()) <= _MOST_WORDS_OF_A_HEADING
    is_other = text[0] in "(*•" or text[-1] in ".:;," or _ANNOUNCES_A_TABLE.search(text)
    return is_short and not is_other


def _place_of_the_table(texts: list[str]) -> int:
    """The data does not say. It goes after the words that announce it, or before its footnotes."""
    announced = (at + 1 for at, text in enumerate(texts) if _ANNOUNCES_A_TABLE.search(text))
    after_a_colon = (at + 1 for at, text in enumerate(texts) if text.endswith(":"))
    footnotes = (at for at, text in enumerate(texts) if at and _FOOTNOTE.match(text))
    first_prose = (at for at, text in enumerate(texts) if not _is_a_heading(text))
    place = next(announced, 0) or next(after_a_colon, 0) or next(footnotes, 0)
    place = place or next(first_prose, len(texts))
    # A scale such as "(in thousands)" may follow the announcement.
    return place + (place < len(texts) and bool(re.fullmatch(r"\([^()]*\):?", texts[place])))
