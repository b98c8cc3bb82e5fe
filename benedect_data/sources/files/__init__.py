"""Reading a corpus: a file, or a folder of files, in any of the formats that we know."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from html.entities import html5
from pathlib import Path

from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.acl import read_aasc, read_anthology
from benedect_data.sources.files.arrow import read_arrow
from benedect_data.sources.files.json_files import read_json
from benedect_data.sources.files.spreadsheets import read_delimited, read_workbook
from benedect_data.sources.files.text_column import NoTextError
from benedect_data.sources.files.text_files import read_text


def _read_lines(path: Path, text_column: str | None) -> list[str]:
    return [line for line in read_text(path).split("\n") if line.strip()]


_READERS: dict[str, Callable[[Path, str | None], list[str]]] = {
    ".txt": _read_lines,
    ".csv": read_delimited,
    ".tsv": read_delimited,
    ".xlsx": read_workbook,
    ".json": read_json,
    ".jsonl": read_json,
    ".ndjson": read_json,
    ".parquet": read_arrow,
    ".arrow": read_arrow,
    ".ss": read_aasc,
    ".xml": read_anthology,
}
_ABOUT_THE_CORPUS = {"readme", "license", "licence", "dataset_info", "dataset_dict", "state"}
_PARAGRAPHS_NOTE = (
    "Only the paragraphs of documents are passages. Their headings and tables are left out; "
    "--errors provable uses them."
)
_ENTITY = re.compile(r"&(?:#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|(?P<name>[A-Za-z0-9]+;))")


@dataclass
class Corpus:
    texts: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_corpus(path: Path, text_column: str | None = None) -> Corpus:
    if not path.exists():
        raise BenedectError(f"{path} does not exist. Check the path after NAME= in --corpus.")
    if not path.is_dir():
        return _read_file(path, text_column)
    corpus, last_error = Corpus(), None
    for file in filter(_is_data, visible_files(path)):
        try:
            own = _read_file(file, text_column)
        except NoTextError as error:
            corpus.notes.append(f"Left out {file.name}: {error.reason}.")
            last_error = error
        else:
            corpus.texts += own.texts
            corpus.notes += own.notes
    if not corpus.texts:
        raise last_error or BenedectError(f"{path} holds no passages. Add files with text to it.")
    return corpus


def visible_files(folder: Path) -> list[Path]:
    """At any depth, without those that programs keep for themselves."""
    return [
        file
        for file in sorted(folder.rglob("*"))
        if not any(part.startswith((".", "~$", "__")) for part in file.relative_to(folder).parts)
        and file.is_file()
    ]


def _is_data(file: Path) -> bool:
    # `Dataset.map` leaves these beside a saved dataset; they are not part of it.
    leftover = file.suffix == ".arrow" and file.name.startswith("cache-")
    return not (leftover or file.stem.lower() in _ABOUT_THE_CORPUS)


def _read_file(path: Path, text_column: str | None) -> Corpus:
    if reader := _READERS.get(path.suffix.lower()):
        return Corpus([_ENTITY.sub(_decode_entity, text) for text in reader(path, text_column)])
    return _read_paragraphs(path)


def _read_paragraphs(path: Path) -> Corpus:
    # Not at the top, because the readers of documents import this package.
    from benedect_data.sources.documents import SUFFIXES, read_documents
    from benedect_data.sources.documents.blocks import Paragraph, UnreadableError

    if path.suffix.lower() not in SUFFIXES:
        known = ", ".join(dict.fromkeys([*_READERS, *SUFFIXES]))
        raise NoTextError(f"{path}: unknown kind of file. Unpack it, or save it as one of {known}.")
    try:
        sources = read_documents(path)
    except UnreadableError as error:
        reason = str(error).rstrip(".")
        raise NoTextError(f"{path}: {reason}.", reason) from error
    blocks = [block for source in sources for block in source.blocks]
    texts = [block.content.text for block in blocks if isinstance(block, Paragraph)]
    notes = [f"{path.name}: {note}" for source in sources for note in source.notes]
    if not texts:
        reason = "it has no paragraphs. Use --errors provable for its tables"
        raise NoTextError(f"{path}: {reason}.", reason)
    return Corpus(texts, notes + [_PARAGRAPHS_NOTE] * (len(texts) < len(blocks)))


def _decode_entity(entity: re.Match[str]) -> str:
    """Whole entities only: `html.unescape` alone would make `©=2` of a link's `&copy=2`."""
    return html5.get(entity["name"], entity[0]) if entity["name"] else html.unescape(entity[0])
