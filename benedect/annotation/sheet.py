"""One person's file, format 1: JSON Lines with a header, their items, then their answers.

It holds the passages, so the person needs nothing else. Answers are only ever appended, and a
later answer to an item replaces an earlier one.
"""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Final, Literal

from pydantic import AfterValidator, BaseModel

from benedect_data.dataset.edition import Edition
from benedect_data.dataset.rows import ERROR_CLASSES, Row
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest
from benedect_data.sources.files.text_files import read_text
from benedect_data.storage import atomic
from benedect_data.storage.versioned import parse_versioned
from benedect_data.text.printable import one_line

FORMAT: Final = 1
KIND: Final = "benedect-annotation"

Mode = Literal["classify", "blind"]
_ALLOWED = {"classify": set(ERROR_CLASSES), "blind": {"error", "correct"}}


class Header(BaseModel):
    format: Literal[1]
    kind: Literal["benedect-annotation"]
    mode: Mode
    person: Annotated[str, AfterValidator(one_line)]
    signature: Annotated[str, AfterValidator(one_line)]


class Item(BaseModel, frozen=True):
    # Opaque, because a row's id tells whether it is an error.
    item: str
    passage: str
    start: int
    end: int

    @classmethod
    def of(cls, row: Row) -> "Item":
        return cls(
            item=digest(row["id"]), passage=row["passage"], start=row["start"], end=row["end"]
        )


class _Answer(BaseModel):
    answer_to: str
    labels: list[str]


@dataclass
class Sheet:
    path: Path
    header: Header
    items: list[Item]
    # By item: the classes, or in blind mode the one verdict.
    answers: dict[str, list[str]] = field(default_factory=dict)

    def save(self) -> None:
        answers = [_Answer(answer_to=item, labels=labels) for item, labels in self.answers.items()]
        atomic.write_file(self.path, "".join(map(_line, [self.header, *self.items, *answers])))

    def record(self, item: Item, labels: list[str]) -> None:
        """Returns once the answer is on disk."""
        with self.path.open("ab") as file:
            file.write(_line(_Answer(answer_to=item.item, labels=labels)).encode())
            file.flush()
            os.fsync(file.fileno())
        self.answers[item.item] = labels

    def answered_rows(self, edition: Edition) -> list[tuple[Row, list[str]]]:
        edition.require_twins("`benedect annotate`")
        rows = {digest(row["id"]): row for row in edition.rows}
        mismatch = any(i.item not in rows or i != Item.of(rows[i.item]) for i in self.items)
        if mismatch or not self.header.signature.endswith(f":{edition.hash}"):
            raise BenedectError(
                f"{self.path} was made for other data ({self.header.signature}, not "
                f"{edition.signature}), or its passages were edited. Name the data it was made for."
            )
        return [(rows[item], labels) for item, labels in self.answers.items()]


def _line(record: BaseModel) -> str:
    # In ASCII, which survives any mail program.
    return json.dumps(record.model_dump()) + "\n"


def is_sheet(path: Path) -> bool:
    if path.suffix.lower() != ".jsonl" or not path.is_file():
        return False
    with path.open("rb") as file:
        return KIND.encode() in file.read(2000).replace(b"\0", b"")


def sheets_in(path: Path) -> list[Path]:
    return sorted(filter(is_sheet, path.rglob("*"))) if path.is_dir() else [path]


def one_for_each_person(sheets: Iterable[Sheet]) -> list[Sheet]:
    """Joins a person's files on the same data, such as two rounds, or a copy sent half way."""
    joined: dict[tuple[str, ...], Sheet] = {}
    for sheet in sheets:
        header = sheet.header
        key = (header.person, header.mode, header.signature.rpartition(":")[2])
        known = joined.get(key, sheet)
        for item in known.answers.keys() & sheet.answers.keys():
            if set(known.answers[item]) != set(sheet.answers[item]):
                raise BenedectError(
                    f"{sheet.path} and another file of {header.person} answer item {item} "
                    "differently. Leave out the older file, or delete its answers to that item."
                )
        items = list(dict.fromkeys([*known.items, *sheet.items]))
        joined[key] = replace(known, items=items, answers=known.answers | sheet.answers)
    return list(joined.values())


def read_sheet(path: Path) -> Sheet:
    cure = "Name a file that `benedect annotate assign` wrote."
    if not path.is_file():
        raise BenedectError(f"{path} is not a file. {cure}")
    lines = [(n, line) for n, line in enumerate(read_text(path).split("\n"), 1) if line.strip()]
    header = parse_versioned(Header, FORMAT, lines[0][1] if lines else "", f"{path}, line 1", cure)
    sheet, items = Sheet(path, header, []), set()
    for number, line in lines[1:]:
        try:
            fields = json.loads(line)
            if "answer_to" not in fields:
                item = Item.model_validate(fields)
                if not 0 <= item.start < item.end <= len(item.passage):
                    raise ValueError("the number is outside the passage")
                sheet.items.append(item)
                items.add(item.item)
                continue
            answer = _Answer.model_validate(fields)
            if answer.answer_to not in items or not set(answer.labels) <= _ALLOWED[header.mode]:
                raise ValueError("unknown item or label")
            if header.mode == "blind" and len(answer.labels) != 1:
                raise ValueError("not one verdict")
            sheet.answers[answer.answer_to] = answer.labels
        except (ValueError, TypeError, RecursionError) as error:
            torn = '{"answer_to"'.startswith(line[:12]) and "}" not in line
            if not (torn and number == lines[-1][0]):  # a kill can tear only the last answer
                raise BenedectError(
                    f"{path}, line {number} is damaged. Get the file again, or delete that line."
                ) from error
    return sheet
