"""Where named data is kept."""

import os
from pathlib import Path

import platformdirs

from benedect_data.exceptions import BenedectError


def cache_folder() -> Path:
    folder = Path(os.environ.get("BENEDECT_CACHE") or platformdirs.user_cache_dir("benedect"))
    try:
        folder.expanduser().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BenedectError(
            f"Cannot make the cache folder {folder} ({error.strerror}). "
            "Set BENEDECT_CACHE to a folder that you can write to."
        ) from error
    return folder.expanduser()
