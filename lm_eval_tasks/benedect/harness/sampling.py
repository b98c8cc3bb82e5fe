"""Draws that depend on an attempt's seed alone, and not on its batch, its rank or a restart."""

import xxhash


def uniform(seed: int, step: int) -> float:
    """From 0 up to 1, for the token that follows `step` generated ones.

    The token is the first, in the order of their ids, whose cumulative probability exceeds it.
    """
    return (xxhash.xxh3_64_intdigest(f"{seed} {step}".encode()) >> 11) / 2**53
