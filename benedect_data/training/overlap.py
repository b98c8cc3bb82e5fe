"""The runs of 13 words that a text shares with a named edition, once digits are masked.

Case and punctuation do not count. A number is one word, and so are numbers with no word between
them, since any two tables have rows of the same length.
"""

import hashlib
import re
from collections.abc import Iterable
from functools import cache

import numpy as np
from filelock import FileLock
from more_itertools import chunked, consecutive_groups
from numpy.typing import NDArray

from benedect_data.named import PINS, resolve
from benedect_data.storage.cache_folder import cache_folder

RUN = 13
_WORD = re.compile(r"\d(?:[\W\d]*\d)?|[^\W\d]+")
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)

Hashes = NDArray[np.uint64]


def shared_runs(text: str, edition: str) -> list[str]:
    """Each as long as it goes, with # for the numbers."""
    words, known = _words(text), _runs_of(edition)
    runs = _hashed_runs(words)
    is_known = known[np.searchsorted(known, runs) % len(known)] == runs
    stretches = map(list, consecutive_groups(np.flatnonzero(is_known).tolist()))
    return [" ".join(words[starts[0] : starts[-1] + RUN]) for starts in stretches]


@cache
def _runs_of(edition: str) -> Hashes:
    """Sorted, and kept in the cache folder."""
    file = cache_folder() / f"runs-{edition}-{PINS[edition][0]}.npy"
    with FileLock(f"{file}.lock"):
        if not file.exists():
            rows = resolve(edition).rows
            # The twin of a clean passage differs from it in digits alone.
            passages = (row["passage"] for row in rows if not row.get("is_error"))
            np.save(partial := file.with_suffix(".partial.npy"), _distinct_runs(passages))
            partial.replace(file)
    return np.load(file, mmap_mode="r")


def _distinct_runs(texts: Iterable[str]) -> Hashes:
    batches = ([_hashed_runs(_words(text)) for text in batch] for batch in chunked(texts, 100))
    return np.unique(np.concatenate([np.unique(np.concatenate(batch)) for batch in batches]))


def _words(text: str) -> list[str]:
    return ["#" if word[0].isdigit() else word for word in _WORD.findall(text.lower())]


def _hashed_runs(words: list[str]) -> Hashes:
    hashes = np.fromiter(map(_hashed, words), np.uint64, len(words))
    runs = np.zeros(max(len(words) - RUN + 1, 0), np.uint64)
    for offset in range(RUN):
        runs = runs * _MULTIPLIER + hashes[offset : offset + len(runs)]
    return runs


@cache
def _hashed(word: str) -> int:
    return int.from_bytes(hashlib.blake2b(word.encode(), digest_size=8).digest(), "big")
