"""Which row comes where. A row's position says nothing about its answer."""

from functools import lru_cache

from benedect_data.seeding import Rng


def pair_and_label(seed: int, index: int) -> tuple[int, bool]:
    """Of each two rows one has an error, and a coin says which."""
    pair, place = divmod(index, 2)
    return pair, Rng(seed, "label", pair).below(2) == place


def in_turn(turn: int, count: int, *keys: object) -> int:
    """Which of so many has this turn. Each has one in every round, and each round is shuffled."""
    return _round(count, *keys, turn // count)[turn % count]


@lru_cache(maxsize=64)
def _round(count: int, *keys: object) -> list[int]:
    return Rng(*keys).shuffled(range(count))
