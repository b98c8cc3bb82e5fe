"""Finding the folder of a run that stopped, and never that of one that is still going."""

import os
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs
from filelock import BaseFileLock, FileLock, Timeout

from benedect_data.exceptions import BenedectError
from benedect_data.storage.cache_folder import cache_folder

SWITCH = "BENEDECT_RESUME"
_NAME = "unfinished"
# Only the first rank makes it, so what other machines keep of a finished run is never taken up.
_MARK = "claimed"

# Held until the run ends or the process does. A program that tries again finds its own here.
_held: dict[Path, BaseFileLock] = {}


def is_switched_off() -> bool:
    return os.environ.get(SWITCH, "").strip().lower() in ("0", "false", "no", "off")


def root() -> Path:
    """A cluster's shared cache may be read-only, or another user's."""
    for cache in _caches():
        with suppress(OSError):
            cache.mkdir(parents=True, exist_ok=True)
            (folder := cache / _NAME).mkdir(mode=0o700, exist_ok=True)
            with tempfile.TemporaryFile(dir=folder):
                return folder
    raise BenedectError(
        f"Cannot keep answers in {cache / _NAME}, so a failure would lose them all. Set "
        f"BENEDECT_CACHE to a folder that has room and that you can write to, or {SWITCH}=0."
    )


def claim(parent: Path, setup: str) -> str:
    """The name of a folder for this set-up, which no other process then takes."""
    stopped = sorted(mark.parent for mark in parent.glob(f"{setup}-*/{_MARK}"))
    for folder in stopped:
        if _take(folder):
            return folder.name
    _take(folder := parent / f"{setup}-{uuid.uuid4().hex[:8]}")
    (folder / _MARK).touch()
    return folder.name


def release(folder: Path) -> None:
    if lock := _held.pop(folder, None):
        lock.release()


def _take(folder: Path) -> bool:
    if folder not in _held:
        lock = FileLock(folder / "lock", blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            return False
        except NotImplementedError:  # as on some clusters' file systems
            return True
        _held[folder] = lock
    return True


def _caches() -> Iterator[Path]:
    with suppress(BenedectError):
        yield cache_folder()
    yield Path(platformdirs.user_cache_dir("benedect"))
