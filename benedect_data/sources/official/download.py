"""The pinned release file: downloaded or copied into the cache, and verified at every use."""

import hashlib
import os
import time
from pathlib import Path

import requests
from filelock import FileLock
from tqdm import tqdm

from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.text_files import MAX_FILE_BYTES, check_size
from benedect_data.storage import atomic
from benedect_data.storage.cache_folder import cache_folder

FILE_NAME = "BeNEDect_partial.json"
COMMIT = "bee7c105adf8a01c40b79c5bccdb09f350074e73"
URL = f"https://raw.githubusercontent.com/cogma/BeNEDect/{COMMIT}/{FILE_NAME}"
BLOB_ID = "c2e3eb840e77ee7cf59a79a86bed603410296116"

# Two silent tries must end within the 15 seconds that a user is asked to wait.
_TIMEOUT_SECONDS = 5.0
_GIVE_UP_AFTER_SECONDS = 7.0
_TRIES = 4
_PAUSE_SECONDS = 0.25


def blob_id(content: bytes) -> str:
    """What `git hash-object` prints."""
    return hashlib.sha1(b"blob %d\0" % len(content) + content, usedforsecurity=False).hexdigest()


def pinned_file() -> Path:
    """Downloads it unless the cache has it."""
    path = cache_folder() / FILE_NAME
    with FileLock(f"{path}.lock"):
        if not (path.is_file() and blob_id(path.read_bytes()) == BLOB_ID):
            atomic.write_file(path, _download())
    return path


def cache_copy(copy: Path) -> None:
    """Takes the user's own copy of the pinned file."""
    if not copy.is_file():
        raise BenedectError(f"{copy} is not a file. --file takes your copy of {URL}")
    check_size(copy)
    content = copy.read_bytes()
    # Git on Windows checks text out with CRLF.
    for candidate in (content, content.replace(b"\r\n", b"\n")):
        if blob_id(candidate) == BLOB_ID:
            atomic.write_file(cache_folder() / FILE_NAME, candidate)
            return
    raise BenedectError(
        f"{copy} is not the pinned release (its git blob id is {blob_id(content)}, not {BLOB_ID}), "
        f"so it cannot become `official`. Any file in the release's layout loads by its path: "
        f"--metadata benedect_data={copy}\nThe pinned file is {URL}"
    )


def _download() -> bytes:
    if os.environ.get("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE"):
        raise _unavailable("it is not in the cache, and HF_HUB_OFFLINE is set")
    url = os.environ.get("BENEDECT_OFFICIAL_URL") or URL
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
                            raise _unavailable("the server sends far more than the pinned file")
        except requests.HTTPError:
            problem = f"the server answered {response.status_code}"
            if response.status_code < 500 and response.status_code not in (408, 429):
                break
        except requests.RequestException as error:
            # Not the error's text: a mirror's address may hold a password.
            problem = f"the download failed ({type(error).__name__})"
        else:
            if blob_id(bytes(content)) == BLOB_ID:
                return bytes(content)
            problem = "what arrived is not the pinned file"
        if time.monotonic() - last_progress > _GIVE_UP_AFTER_SECONDS:
            break
    raise _unavailable(problem)


def _unavailable(problem: str) -> BenedectError:
    return BenedectError(
        f"The official data is not available: {problem}. Either\n"
        f"  - get {URL}\n    and run `benedect fetch --file {FILE_NAME}`, or\n"
        "  - use the data that needs no download: --metadata benedect_data=public"
    )
