"""A stream of random choices that is the same on every machine.

Python promises the sequence of `Random.random` for an integer seed, and of no other method. So all
is made from that, with no logarithm or other function whose last bit depends on the platform.
"""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

from benedect_data.seeding import digest

T = TypeVar("T")


class Chance:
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

    def between(self, low: float, high: float) -> float:
        """Over a wide range every doubling is as likely as the next, as with real quantities."""
        if low <= 0 or high <= 4 * low:
            return low + (high - low) * self._fraction()
        doublings = int(high / low).bit_length()
        while True:
            value = low * (1 << self.below(doublings)) * (1 + self._fraction())
            if value <= high:
                return value
