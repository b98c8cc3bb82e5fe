"""Random choices that no Python release, machine or input order can move."""

import hashlib
import random
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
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


class Rng:
    """A stream of random choices that its keys decide.

    Python promises the sequence of `Random.random` for an integer seed, and of no other method. So
    all is made from that, with no function whose last bit depends on the platform.
    """

    def __init__(self, *keys: object) -> None:
        self._fraction = random.Random(int(digest(*keys), 16)).random

    def happens(self, probability: float) -> bool:
        return self._fraction() < probability

    def below(self, count: int) -> int:
        return int(self._fraction() * count)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._fraction())

    def by_weight(self, weights: Mapping[T, float]) -> Iterator[T]:
        """All the keys, drawn one after another with chances in proportion to their weights."""
        left = dict(weights)
        while left:
            ends = list(accumulate(left.values()))
            drawn = list(left)[bisect(ends, self._fraction() * ends[-1], hi=len(ends) - 1)]
            del left[drawn]
            yield drawn

    def between(self, low: float, high: float) -> float:
        """Over a wide range every doubling is as likely as the next, as with real quantities."""
        if low <= 0 or high <= 4 * low:
            return low + (high - low) * self._fraction()
        doublings = int(high / low).bit_length()
        while True:
            value = low * (1 << self.below(doublings)) * (1 + self._fraction())
            if value <= high:
                return value
