"""Random choices as hashes, so that no Python release, machine or input order can move them."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def digest(*keys: object) -> str:
    """16 hex digits that depend on every key."""
    text = "\x1f".join(map(str, keys))
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]


def choose(options: Sequence[T], *keys: object) -> T:
    return options[int(digest(*keys), 16) % len(options)]


def shuffled(items: Iterable[T], *keys: object, name: Callable[[T], object] = str) -> list[T]:
    return sorted(items, key=lambda item: digest(*keys, name(item)))
