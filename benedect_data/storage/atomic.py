"""Writing so that a reader, a kill or a second writer never meets half a file or half a folder."""

import contextlib
import ctypes
import glob
import os
import shutil
import sys
import uuid
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock

# From Linux's headers, for renameat2.
_AT_FDCWD = -100
_RENAME_EXCHANGE = 2


def write_file(path: Path, content: str | bytes) -> None:
    """Also clears away what killed writers of `path` left."""
    path.parent.mkdir(parents=True, exist_ok=True)
    leftovers = _staged_for(path)
    staged = _new_staged(path)
    try:
        with staged.open("wb") as file:
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        staged.replace(path)
    except FileNotFoundError:
        # A writer that began after us has finished and cleared our file: its content stands.
        if not path.exists():
            raise
    else:
        for leftover in leftovers:
            with contextlib.suppress(OSError):
                leftover.unlink()
    finally:
        staged.unlink(missing_ok=True)


@contextlib.contextmanager
def locked_folder(path: Path) -> Iterator[None]:
    """Waits for other writers of `path`, and puts the folder back if a kill left it aside."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock")):
        if was_left_aside(path):
            _aside(path).rename(path)
        yield


def was_left_aside(path: Path) -> bool:
    path = path.resolve()
    # With no staged folder the replacement was finished, and someone has deleted `path` since.
    return not path.exists() and _aside(path).exists() and bool(_staged_for(path))


@contextlib.contextmanager
def replacing_folder(path: Path) -> Iterator[Path]:
    """Yields an empty folder that takes the place of `path`. Call it within `locked_folder`."""
    path = path.resolve()
    _clear_leftovers(path)
    staged = _new_staged(path)
    staged.mkdir()
    try:
        yield staged
        if not path.exists():
            staged.rename(path)
        elif not _exchange(staged, path):
            path.rename(_aside(path))
            staged.rename(path)
    finally:
        if was_left_aside(path):
            _aside(path).rename(path)
        _clear_leftovers(path)


def _exchange(first: Path, second: Path) -> bool:
    """Swaps two folders in one step, where the system and the file system can."""
    renameat2 = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    if renameat2 is None:
        return False
    return renameat2(_AT_FDCWD, bytes(first), _AT_FDCWD, bytes(second), _RENAME_EXCHANGE) == 0


def _clear_leftovers(path: Path) -> None:
    for folder in (_aside(path), *_staged_for(path)):
        shutil.rmtree(folder, ignore_errors=True)


def _aside(path: Path) -> Path:
    return path.with_name(f".{path.name}.previous.partial")


def _new_staged(path: Path) -> Path:
    return path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.partial")


def _staged_for(path: Path) -> list[Path]:
    return list(path.parent.glob(f".{glob.escape(path.name)}.{'[0-9a-f]' * 8}.partial"))
