"""Pinned files: downloaded or copied into the cache, and verified at every use."""

import hashlib
import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import requests
from filelock import FileLock
from tqdm import tqdm

from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.text_files import MAX_FILE_BYTES, check_size
from benedect_data.storage import atomic
from benedect_data.storage.cache_folder import cache_folder

# Two silent tries must end within the 15 seconds that a user is asked to wait.
_TIMEOUT_SECONDS = 5.0
_GIVE_UP_AFTER_SECONDS = 7.0
_TRIES = 4
_PAUSE_SECONDS = 0.25


def blob_id(content: bytes) -> str:
    """What `git hash-object` prints."""
    return hashlib.sha1(b"blob %d\0" % len(content) + content, usedforsecurity=False).hexdigest()


@dataclass
class PinnedFile:
    # The named data that is made from it.
    data: str
    url: str
    blob_id: str
    # Holds another address for the file or, with `mirror_is_folder`, for its folder.
    mirror_variable: str
    # What a user can do when the download fails.
    cure: str
    mirror_is_folder: bool = False

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]

    def path(self) -> Path:
        """Downloads it unless the cache has it."""
        path = cache_folder() / self.name
        with FileLock(f"{path}.lock"):
            if not (path.is_file() and blob_id(path.read_bytes()) == self.blob_id):
                atomic.write_file(path, _download(self))
        return path


def cache_copy(copy: Path, files: Sequence[PinnedFile], otherwise: str = "") -> PinnedFile:
    """Takes the user's own copy of one of `files`, under any name, and tells which it is.

    `otherwise` tells how to use a file that is none of them.
    """
    urls = " or ".join(file.url for file in files)
    if not copy.is_file():
        raise BenedectError(f"{copy} is not a file. --file takes your copy of {urls}")
    check_size(copy)
    content = copy.read_bytes()
    pinned = {file.blob_id: file for file in files}
    # Git on Windows checks text out with CRLF.
    for candidate in (content, content.replace(b"\r\n", b"\n")):
        if file := pinned.get(blob_id(candidate)):
            atomic.write_file(cache_folder() / file.name, candidate)
            return file
    raise BenedectError(
        f"{copy} is not a pinned file (its git blob id is {blob_id(content)}, not "
        f"{' or '.join(pinned)}), so it cannot become `{files[0].data}`. {otherwise}".rstrip()
        + f"\nGet {urls}"
    )


def _address(file: PinnedFile) -> str:
    mirror = os.environ.get(file.mirror_variable)
    if mirror and file.mirror_is_folder:
        return f"{mirror.rstrip('/')}/{file.name}"
    return mirror or file.url


def _download(file: PinnedFile) -> bytes:
    if os.environ.get("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE"):
        raise _unavailable(file, "it is not in the cache, and HF_HUB_OFFLINE is set")
    url = _address(file)
    last_progress = time.monotonic()
    for failures in range(_TRIES):
        time.sleep(_PAUSE_SECONDS * failures)
        content = bytearray()
        try:
            with requests.get(url, stream=True, timeout=_TIMEOUT_SECONDS) as response:
                response.raise_for_status()
                # The bar counts bytes as they are sent, which may be compressed.
                with tqdm(total=response.raw.length_remaining, unit="B", unit_scale=True) as bar:
                    for chunk in response.iter_content(2**16):
                        content += chunk
                        last_progress = time.monotonic()
                        bar.update(response.raw.tell() - bar.n)
                        if len(content) > MAX_FILE_BYTES:
                            raise _unavailable(
                                file, "the server sends far more than the pinned file"
                            )
        except requests.HTTPError:
            problem = f"the server answered {response.status_code}"
            if response.status_code < 500 and response.status_code not in (408, 429):
                break
        except requests.RequestException as error:
            # Not the error's text: a mirror's address may hold a password.
            problem = f"the download failed ({type(error).__name__})"
        else:
            if blob_id(bytes(content)) == file.blob_id:
                return bytes(content)
            problem = "what arrived is not the pinned file"
        if time.monotonic() - last_progress > _GIVE_UP_AFTER_SECONDS:
            break
    raise _unavailable(file, problem)


def _unavailable(file: PinnedFile, problem: str) -> BenedectError:
    return BenedectError(f"The {file.data} data is not available: {problem}. {file.cure}")
