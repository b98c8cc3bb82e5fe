"""Dataset folders: Parquet, a card and a manifest."""

import hashlib
import json
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from benedect_data.dataset.edition import SCHEMAS, Edition
from benedect_data.dataset.validation import first_fault
from benedect_data.exceptions import BenedectError
from benedect_data.storage import atomic, older_folders
from benedect_data.storage.card import render_card
from benedect_data.storage.manifest import MANIFEST, RESTORE, Manifest, read_manifest

ROWS_FILE = "test.parquet"
_CARD = "README.md"


def write_folder(edition: Edition, folder: Path, others: dict[str, bytes] | None = None) -> None:
    parquet = pa.BufferOutputStream()
    pq.write_table(edition.table, parquet, compression="zstd")
    files = {
        ROWS_FILE: parquet.getvalue().to_pybytes(),
        _CARD: render_card(edition, ROWS_FILE).encode(errors="replace"),
        **(others or {}),
    }
    manifest = Manifest(
        format=edition.format,
        name=edition.name,
        signature=edition.signature,
        labels_hash=edition.labels_hash,
        sha256={name: _sha256(content) for name, content in files.items()},
        origin=edition.origin,
        stats=edition.stats,
    )
    files[MANIFEST] = json.dumps(manifest.model_dump(), indent=2).encode() + b"\n"
    with atomic.locked_folder(folder):
        _check_ours(folder)
        with atomic.replacing_folder(folder) as staged:
            for name, content in files.items():
                atomic.write_file(staged / name, content)


def check_replaceable(folder: Path) -> None:
    """Raises what `write_folder` would, before any long work."""
    if folder.exists():
        with atomic.locked_folder(folder):
            _check_ours(folder)


def folder_exists(folder: Path) -> bool:
    """First puts the folder back, if a killed build left it aside."""
    if atomic.was_left_aside(folder):
        with atomic.locked_folder(folder):
            return folder.exists()
    return folder.exists()


def _check_ours(folder: Path) -> None:
    """Only an empty folder, or one of ours that holds nothing of the user's, may be replaced."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    cure = "Choose another output folder, or remove this one yourself."
    if not (folder / MANIFEST).is_file():
        raise BenedectError(f"{folder} exists and benedect did not make it. {cure}")
    manifest = read_manifest(folder)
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
    manifest = read_manifest(folder)
    changed = BenedectError(
        f"{folder} was changed after it was built: {ROWS_FILE} is missing or no longer matches "
        f"{MANIFEST}. Restore the folder, or build a new one with `benedect build`."
    )
    rows_file = folder / ROWS_FILE
    content = rows_file.read_bytes() if rows_file.is_file() else b""
    if _sha256(content) != manifest.sha256.get(ROWS_FILE):
        raise changed
    rows = _read_rows(content, rows_file, manifest.format)
    edition = Edition(manifest.name, rows, manifest.origin, manifest.stats)
    if edition.signature != manifest.signature:
        raise changed
    older_folders.upgrade(manifest, edition)
    if edition.labels_hash != manifest.labels_hash:
        raise BenedectError(
            f"{folder} was changed after it was built: a column that scores depend on, such as "
            f"original_number, domain or passage_id, no longer matches {MANIFEST} (labels hash "
            f"{edition.labels_hash}, not {manifest.labels_hash}). {RESTORE}"
        )
    return edition


def _read_rows(content: bytes, path: Path, version: int) -> list[Any]:
    try:
        table = pq.ParquetFile(pa.BufferReader(content)).read(use_threads=False)
    except (pa.ArrowException, OSError) as error:
        raise BenedectError(f"{path} is not a Parquet file. {RESTORE}") from error
    if not table.num_rows or not table.schema.equals(SCHEMAS[version]):
        raise BenedectError(f"{path} has no rows in the columns of format {version}. {RESTORE}")
    rows = table.to_pylist()
    if fault := first_fault(rows):
        raise BenedectError(f"{path}, {fault}. {RESTORE}")
    return rows


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
