"""Hashing a file of any size, as `hashlib.file_digest` does from Python 3.11."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any


def hash_file(path: Path, algorithm: Callable[[], Any] = hashlib.sha256) -> str:
    hasher = algorithm()
    with path.open("rb") as file:
        while block := file.read(2**20):
            hasher.update(block)
    return hasher.hexdigest()
