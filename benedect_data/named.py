"""From what a user calls their data, a name or a path, to its rows. Never a fallback."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from operator import itemgetter
from pathlib import Path

from filelock import FileLock

from benedect_data.builder import TextConfig, text_edition
from benedect_data.dataset.edition import DOCUMENT_NAMES, NAMES, Edition, local_name
from benedect_data.documents.ledger.config import CONFIGS as LEDGERS
from benedect_data.documents.ledger.generator import ledger_edition
from benedect_data.documents.real.editions import tatqa_edition
from benedect_data.exceptions import BenedectError
from benedect_data.provable.config import CONFIGS
from benedect_data.provable.generator import provable_edition
from benedect_data.sources.official.pinned import RELEASE
from benedect_data.sources.official.release import read_release
from benedect_data.sources.official.withheld import fill_in
from benedect_data.storage.cache_folder import cache_folder
from benedect_data.storage.folder import folder_exists, read_folder, write_folder

DEFAULT = "official"

# The hash in the signature, and the labels hash. The official data has only its file's blob id.
PINS = {
    "public": ("871cde42ffdb", "6b3e80057911"),
    "public-matched": ("1dc1d9c1f572", "1673fd08d9f8"),
    "provable": ("7985535a86e7", "3855385c651c"),
    "provable-1k": ("4ed44192ba38", "0ae4420c3ae0"),
    "provable-4k": ("480543b0b4e9", "1283b3b45311"),
    "provable-16k": ("a9d53ad336e8", "f68c855000c4"),
    "ledger": ("88ad1b5ac0de", "d17a42b2b7aa"),
    "ledger-long": ("13cf9563c1da", "23db2b345f23"),
    "tatqa": ("e2fbc4e997c1", "eaf899c19c04"),
}
_REINSTALL = "Reinstall benedect, and report it if that does not help."

Data = str | os.PathLike[str]


def chosen(data: Data | None = None) -> Data:
    return data or os.environ.get("BENEDECT_DATA") or DEFAULT


def resolve(data: Data | None = None) -> Edition:
    data = chosen(data)
    if isinstance(data, str) and data in NAMES:
        return _prepared(data)
    path = Path(data).expanduser()
    if not folder_exists(path):
        raise BenedectError(
            f"{str(data)!r} is neither a path that exists nor one of {', '.join(NAMES)}."
        )
    edition = _read(path)
    name = local_name(edition.name)
    return edition if name == edition.name else replace(edition, name=name)


def find_by_signature(signature: str, given: Sequence[Edition]) -> Edition:
    """The data that a file refers to: among `given`, or named. The file never names a path."""
    name, *_, data_hash = signature.split(":") if ":" in signature else (signature, "")
    candidates = list(given)
    if name in NAMES and not any(edition.hash == data_hash for edition in given):
        candidates.append(resolve(name))
    for edition in candidates:
        if edition.hash == data_hash:
            return edition
    known = (
        f", not {' or '.join(edition.signature for edition in candidates)}" if candidates else ""
    )
    raise BenedectError(f"it is for the data {signature}{known}. Name that data with --data.")


def named_rows_from_text(edition: Edition, config: TextConfig) -> dict[str, int]:
    """For a build with seed 0 from named text: how many rows of its named sibling it repeats."""
    source = "public" if config.uses_public_text else config.source or ""
    name = source.partition("-")[0] + ("-matched" if config.errors == "matched" else "")
    # The errors of `official` are the authors'.
    if config.seed or source not in NAMES or name == "official":
        return {}
    asked = itemgetter("passage", "start", "is_error")
    shared = len(set(map(asked, edition.rows)) & set(map(asked, resolve(name).rows)))
    return {name: shared} if shared else {}


def make_official_full(raw_data: Path) -> Edition:
    """Takes the place of any earlier build, whose raw data may have been another."""
    release = fill_in(read_release(RELEASE.path()), raw_data)
    edition = release.to_edition("official-full", "benedect fetch --raw-data DIR")
    write_folder(edition, _cached("official-full"))
    return edition


def _cached(name: str) -> Path:
    if name in DOCUMENT_NAMES:
        return cache_folder() / "named-1" / f"{name}-{PINS[name][1]}"
    return cache_folder() / "named-1" / (f"{name}-{PINS[name][0]}" if name in CONFIGS else name)


def _prepared(name: str) -> Edition:
    folder = _cached(name)
    if not folder_exists(folder):
        try:
            with FileLock(cache_folder() / f"{name}.lock"):
                if not folder.exists():
                    made = _make(name)
                    _check_pins(name, made, f"This installation makes {name} with", _REINSTALL)
                    write_folder(made, folder)
        except OSError as error:
            raise BenedectError(
                f"Cannot prepare {name} in {folder} ({error.strerror}). "
                "Set BENEDECT_CACHE to a folder that you can write to."
            ) from error
    cure = f"Delete {folder} to have it prepared again."
    try:
        edition = _read(folder)
    except BenedectError as error:
        raise BenedectError(f"The cached copy of {name} cannot be used. {cure}") from error
    _check_pins(name, edition, f"The cached copy of {name} has", cure)
    return edition


def _make(name: str) -> Edition:
    match name:
        case "official":
            return read_release(RELEASE.path()).to_edition(name, "benedect fetch")
        case "official-full":
            raise BenedectError(
                "official-full needs the passages that the authors withhold. Unpack MCTest, RACE "
                "and ReClor into one folder and run `benedect fetch --raw-data DIR`; given an "
                "empty folder, it says where to get them."
            )
        case "official-matched":
            config = TextConfig("matched", source="official", seed=0)
            return text_edition(name, config, resolve("official"))
        case "public":
            return text_edition(name, TextConfig("paper"))
        case "public-matched":
            return text_edition(name, TextConfig("matched"))
        case "tatqa":
            return tatqa_edition(name, seed=0)[0]
    if name in LEDGERS:
        return ledger_edition(name, LEDGERS[name])
    return provable_edition(name, CONFIGS[name])


def _check_pins(name: str, edition: Edition, subject: str, cure: str) -> None:
    rows, labels = PINS.get(name) or (edition.hash, edition.labels_hash)
    if edition.hash != rows:
        raise BenedectError(f"{subject} other rows (hash {edition.hash}, not {rows}). {cure}")
    if edition.labels_hash != labels:
        raise BenedectError(
            f"{subject} other labels (labels hash {edition.labels_hash}, not {labels}). {cure}"
        )


def _read(path: Path) -> Edition:
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    states = [file.stat() for file in files if file.exists()]
    stamps = tuple((s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for s in states)
    return _read_once(path, identity=(path.resolve(), stamps))


@lru_cache(maxsize=4)
def _read_once(path: Path, identity: object) -> Edition:
    """A run of 24 tasks reads its data once. Files that change get another `identity`."""
    if path.is_dir():
        return read_folder(path)
    return read_release(path).to_edition(local_name(path.stem), f"read from {path.name}")
