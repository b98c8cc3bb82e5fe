"""Finds what sequences have in common: their first tokens, and whole pages of those."""

from collections.abc import Sequence

from more_itertools import sliced

Tokens = Sequence[int]

# Keys and values are stored and shared in pages of this many positions.
SIZE = 64


def common_length(first: Tokens, second: Tokens) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((i for i, (a, b) in pairs if a != b), min(len(first), len(second)))


def needed(length: int) -> int:
    return -(-length // SIZE)


def names(prompts: Sequence[Tokens]) -> list[list[int]]:
    """A number for each full page of each prompt, the same where they agree up to its end."""
    known: dict[tuple[int, ...], int] = {}

    def of(prompt: Tokens) -> list[int]:
        path = [-1]
        for page in sliced(prompt[: len(prompt) // SIZE * SIZE], SIZE):
            path.append(known.setdefault((path[-1], *page), len(known)))
        return path[1:]

    return list(map(of, prompts))
