"""Output files and folders. A command replaces only what it wrote itself, and never a link."""

import contextlib
import logging
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from benedect_data.exceptions import BenedectError
from benedect_data.storage import atomic
from benedect_data.storage.hashing import hash_file
from benedect_data.storage.versioned import parse_versioned

FORMAT = 2

_LISTING = ".benedect-files"
# A listing of format 1 is names only. This file among them tells which command wrote it.
_FORMAT_1_COMMANDS = {
    "report.json": "report",
    "leaderboard.md": "leaderboard",
    "sweep.csv": "sweep",
}
_FORMAT_1_SCRATCH = ".partial-????????"
_HUB_CACHE = re.compile(r"/(?:models|datasets|spaces)--[^/]+/(?:blobs|snapshots)(?:/|$)")


class _Written(BaseModel):
    command: str
    # What the file may hold: two while it is being replaced, and None where that is not known.
    hashes: list[str] | None


class _Listing(BaseModel):
    format: Literal[2] = 2
    files: dict[str, _Written]


def destination(path: Path) -> Path:
    """Where to write, so that a symbolic link stays one. Never where others share the content."""
    target = Path(os.path.realpath(path))
    if target.is_symlink():
        raise BenedectError(f"{path} is a link that leads back to itself. Name another file.")
    is_blob = path.is_symlink() and "blobs" in target.parts[-3:-1]
    if is_blob or _HUB_CACHE.search(target.as_posix()):
        raise BenedectError(
            f"{path} is in the Hub's cache, whose files other revisions share. Name a copy "
            "outside it, such as `hf download MODEL README.md --local-dir DIR` makes."
        )
    # As git-annex and DVC keep their shared files.
    if path.is_symlink() and target.exists() and not target.stat().st_mode & 0o222:
        raise BenedectError(f"{path} is a link to a read-only file. Name a copy of it.")
    return target


def write_file(path: Path, content: bytes) -> None:
    target = destination(path)
    mode = target.stat().st_mode if target.exists() else None
    atomic.write_file(target, content)
    if mode is not None:
        target.chmod(mode)


@contextlib.contextmanager
def publishing(folder: Path, command: str) -> Iterator[Path]:
    """Yields a scratch folder, whose files then replace `command`'s last output in `folder`."""
    if folder.exists() and not folder.is_dir():
        raise BenedectError(f"{folder} is a file. --out takes a folder.")
    destination(folder).mkdir(parents=True, exist_ok=True)
    prefix = f".partial-benedect-{command}-"
    for left_by_a_kill in [*folder.glob(f"{prefix}*"), *folder.glob(_FORMAT_1_SCRATCH)]:
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=prefix, dir=folder) as scratch:
        yield Path(scratch)
        _publish(Path(scratch), folder, command)


def _publish(scratch: Path, folder: Path, command: str) -> None:
    listed = _read_listing(folder)
    new = {path.name: _hash(path) for path in sorted(scratch.iterdir())}
    if links := [name for name in (*new, _LISTING) if (folder / name).is_symlink()]:
        raise BenedectError(
            f"Nothing in {folder} was replaced, because {links[0]} is a symbolic link. "
            "Choose another --out, or move or delete the link."
        )
    present = {name: _hash(folder / name) for name in {*new, *listed} if (folder / name).exists()}
    own = {name: written.hashes for name, written in listed.items() if written.command == command}
    unchanged = {name for name, hashes in own.items() if present[name] in (hashes or [])}
    differing = [name for name in sorted(present) if present[name] != new.get(name)]
    unknown = [name for name in differing if name in own and own[name] is None]
    if in_the_way := [name for name in differing if name in new.keys() - {*unchanged, *unknown}]:
        reasons = (f"{name} {_history(listed.get(name), command)}" for name in in_the_way)
        raise BenedectError(
            f"Nothing in {folder} was replaced, because {'; '.join(reasons)}. "
            "Choose another --out, or move or delete what is named here."
        )
    if unknown:
        _set_aside(folder, unknown)

    def entry(name: str, *versions: dict[str, str]) -> _Written:
        return _Written(command=command, hashes=[v[name] for v in versions if name in v])

    # Old and new content both count as ours until the end, so a kill blocks no later run.
    others = {name: written for name, written in listed.items() if name not in own}
    changing = {name: entry(name, present, new) for name in {*new, *unchanged}}
    _write_listing(others | changing, scratch, folder)
    for name in new:
        (scratch / name).replace(folder / name)
    for name in unchanged - new.keys():
        (folder / name).unlink()
    _write_listing(others | {name: entry(name, new) for name in new}, scratch, folder)


def _hash(path: Path) -> str:
    return hash_file(path) if path.is_file() else "not a file"


def _history(written: _Written | None, command: str) -> str:
    if written is None:
        return "is a file that benedect did not write"
    if written.command != command:
        return f"belongs to `benedect {written.command}`"
    return "was changed after benedect wrote it"


def _set_aside(folder: Path, names: list[str]) -> None:
    aside = Path(tempfile.mkdtemp(prefix="earlier-", dir=folder))
    for name in names:
        (folder / name).rename(aside / name)
    logging.getLogger(__name__).warning(
        "An earlier benedect did not record what its files held, so they were moved to %s. "
        "Delete that folder unless you had edited them.",
        aside,
    )


def _read_listing(folder: Path) -> dict[str, _Written]:
    """Only files that are in the folder, so that a listing can point nowhere else."""
    path = folder / _LISTING
    if not path.exists():
        return {}
    content = path.read_text(encoding="utf-8", errors="replace")
    names = {file.name for file in folder.iterdir() if not file.is_symlink()}
    if content.startswith("{"):
        cure = "Delete it, or choose another --out."
        files = parse_versioned(_Listing, FORMAT, content, str(path), cure).files
        return {name: written for name, written in files.items() if name in names}
    listed = content.splitlines()
    command = next((_FORMAT_1_COMMANDS[n] for n in listed if n in _FORMAT_1_COMMANDS), None)
    if command is None:
        return {}

    def is_edited(name: str) -> bool:
        # The listing was written last. A sweep has no other folder to go to, so it goes ahead.
        return command != "sweep" and (folder / name).stat().st_mtime > path.stat().st_mtime

    return {
        name: _Written(command=command, hashes=[] if is_edited(name) else None)
        for name in names.intersection(listed)
    }


def _write_listing(files: dict[str, _Written], scratch: Path, folder: Path) -> None:
    listing = _Listing(files=dict(sorted(files.items())))
    (scratch / _LISTING).write_text(listing.model_dump_json(), encoding="utf-8")
    (scratch / _LISTING).replace(folder / _LISTING)
