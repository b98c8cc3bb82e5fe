"""Dataset folders: Parquet, a card and a manifest."""

import hashlib
import json
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import BaseModel, ValidationError

from benedect_data import atomic
from benedect_data.card import render_card
from benedect_data.edition import Edition, Origin
from benedect_data.errors import BenedectError
from benedect_data.stats import Stats

FORMAT = 1
MANIFEST = "benedect.json"
ROWS_FILE = "test.parquet"
_CARD = "README.md"


class _Manifest(BaseModel):
    format: int
    name: str
    signature: str
    sha256: dict[str, str]
    origin: Origin
    stats: Stats


def write_folder(edition: Edition, folder: Path) -> None:
    check_replaceable(folder)
    with atomic.replacing_folder(folder) as staged:
        pq.write_table(edition.table, staged / ROWS_FILE, compression="zstd")
        (staged / _CARD).write_bytes(render_card(edition, ROWS_FILE).encode(errors="replace"))
        manifest = _Manifest(
            format=FORMAT,
            name=edition.name,
            signature=edition.signature,
            sha256={name: _sha256((staged / name).read_bytes()) for name in (ROWS_FILE, _CARD)},
            origin=edition.origin,
            stats=edition.stats,
        )
        (staged / MANIFEST).write_text(json.dumps(manifest.model_dump(), indent=2) + "\n")


def check_replaceable(folder: Path) -> None:
    """Only an empty folder, or one of ours that holds nothing of the user's, may be replaced."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    cure = "Choose another output folder, or remove this one yourself."
    if not (folder / MANIFEST).is_file():
        raise BenedectError(f"{folder} exists and benedect did not make it. {cure}")
    manifest = _read_manifest(folder)
    foreign = [
        path.name
        for path in sorted(folder.iterdir())
        if path.name != MANIFEST
        and not (path.is_file() and manifest.sha256.get(path.name) == _sha256(path.read_bytes()))
    ]
    if foreign:
        raise BenedectError(
            f"{folder} holds files that were added or changed after it was built "
            f"({', '.join(foreign[:5])}), and replacing it would lose them. {cure}"
        )


def read_folder(folder: Path) -> Edition:
    """The card may be edited; the rows may not."""
    manifest = _read_manifest(folder)
    changed = BenedectError(
        f"{folder} was changed after it was built: {ROWS_FILE} is missing or no longer matches "
        f"{MANIFEST}. Restore the folder, or build a new one with `benedect build`."
    )
    rows_file = folder / ROWS_FILE
    content = rows_file.read_bytes() if rows_file.is_file() else b""
    if _sha256(content) != manifest.sha256.get(ROWS_FILE):
        raise changed
    rows = pq.ParquetFile(pa.BufferReader(content)).read(use_threads=False).to_pylist()
    edition = Edition(manifest.name, rows, manifest.origin, manifest.stats)
    if edition.signature != manifest.signature:
        raise changed
    return edition


def _read_manifest(folder: Path) -> _Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise BenedectError(
            f"{folder} has no {MANIFEST}, so it is not a benedect dataset. To make one from text, "
            "run `benedect build OUT --corpus NAME=PATH`."
        )
    try:
        fields = json.loads(path.read_bytes())
        if fields["format"] <= FORMAT:
            return _Manifest.model_validate(fields)
    except (ValidationError, ValueError, KeyError, TypeError) as error:
        raise BenedectError(
            f"{path} is damaged. Restore it, or build the dataset again in a new folder."
        ) from error
    raise BenedectError(
        f"{folder} is in dataset format {fields['format']}, and this benedect reads up to format "
        f"{FORMAT}. Upgrade benedect."
    )


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
