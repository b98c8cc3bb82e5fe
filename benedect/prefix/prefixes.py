"""Finds the prefixes that many prompts have in common, such as the shots of each task."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

Tokens = Sequence[int]

# Storing a prefix apart must save this many tokens, or it is not worth a group of its own.
_LEAST_SAVING = 256
# A group is not split for so few more tokens a prompt, such as the first digits of its number.
_NEGLIGIBLE_TOKENS = 3


@dataclass(frozen=True, eq=False)
class Prefix:
    """The first `length` tokens of some prompts, which are given by index in sorted order."""

    length: int
    prompts: Sequence[int] = ()


@dataclass
class _Run:
    """Neighbours among the sorted prompts, and the best groups within them."""

    places: range
    saving: int
    groups: list[range]


def common_length(first: Tokens, second: Tokens) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((i for i, (a, b) in pairs if a != b), min(len(first), len(second)))


def find_prefixes(prompts: Sequence[list[int]]) -> list[Prefix]:
    """One prefix for each prompt. Those in no group get the prefix that they all share."""
    order = sorted(range(len(prompts)), key=prompts.__getitem__)
    shared = [common_length(prompts[a], prompts[b]) for a, b in pairwise(order)]
    groups = [order[group.start : group.stop] for group in _best_groups(shared)]
    grouped = {index for group in groups for index in group}
    if rest := [index for index in order if index not in grouped]:
        groups.append(rest)

    def length(group: list[int]) -> int:
        # Each prompt keeps a token of its own, which gives its first logits.
        first, last = prompts[group[0]], prompts[group[-1]]
        return min(common_length(first, last), min(len(prompts[index]) for index in group) - 1)

    return [Prefix(length(group), group) for group in groups]


def _best_groups(shared: list[int]) -> list[range]:
    """Joins neighbours, the most alike first. `shared` counts each one's tokens with the next."""
    starting = [_Run(range(place, place + 1), 0, []) for place in range(len(shared) + 1)]
    ending = starting.copy()
    for place in sorted(range(len(shared)), key=lambda place: -shared[place]):
        left, right = ending[place], starting[place + 1]
        places = range(left.places.start, right.places.stop)
        run = _Run(places, left.saving + right.saving, left.groups + right.groups)
        # Two prompts do not count, so that twins alone make no group.
        saving = (len(places) - 2) * shared[place] - _LEAST_SAVING
        if saving > 0 and saving + _NEGLIGIBLE_TOKENS * len(places) > run.saving:
            run = _Run(places, saving, [places])
        starting[places[0]] = ending[places[-1]] = run
    return starting[0].groups
