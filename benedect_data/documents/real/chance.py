"""Telling a relation from a coincidence.

A pattern, such as "this row is the sum of those", is tried wherever it crosses a column. Each place
where it holds earns the bits that chance would have had to supply. The pattern pays the bits that
it takes to pick it from all that were tried, and to say where it holds. It must have enough left.
"""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from benedect_data.documents.graph import Relation

# What a pattern must have left. `benchmarks/real_documents.py` counts what gets past it by chance.
ENOUGH = 7.5
# What a place must earn alone, in a pattern that mostly fails.
_ENOUGH_FOR_A_PLACE = 5.0
_NEAR = 0.02
_EXEMPT = re.compile(
    r"%|\b(?:per|average|avg|mean|rate|price|ratio|margin|life|term|change|variance)\b", re.I
)


class Trial(NamedTuple):
    """A pattern at one place."""

    relation: Relation
    # Of the crossing line.
    label: str
    holds: bool
    bits: float
    # The result as it is printed, and as the other members give it.
    stated: float
    expected: float


class Slip(NamedTuple):
    relation: Relation
    # What the other members give for the result, as that is printed.
    expected: float


def is_exempt(trial: Trial) -> bool:
    """Prices, rates and changes need not follow the pattern of the amounts beside them."""
    return bool(_EXEMPT.search(trial.label))


def mostly_holds(trials: Sequence[Trial]) -> bool:
    """Where figures are alike, as from one quarter to the next, chance is kinder than it seems."""
    failed = sum(not own.holds and not is_exempt(own) for own in trials)
    return failed <= sum(own.holds for own in trials)


def surplus(trials: Sequence[Trial], cost: float) -> float:
    held = [trial.bits for trial in trials if trial.holds]
    places = math.log2(math.comb(len(trials), len(held)))
    # Rounded, so that no platform's last bit decides.
    return round(math.fsum(held) - places - cost, 6) if held else -math.inf


def bits_of(size: float, window: float) -> float:
    """The chance that a number of this size falls in a window, in bits."""
    return math.log2(max(size / window, 1))


def outcome(trials: Sequence[Trial]) -> tuple[list[Relation], list[Slip]]:
    """Of a pattern that is no coincidence: where it holds, and where it should have.

    One that holds nowhere is vouched for by a label or a tag.
    """
    held = [trial for trial in trials if trial.holds]
    if not held:
        return [], [Slip(trial.relation, trial.expected) for trial in trials]
    is_usual = 3 * len(held) >= 2 * len(trials)
    alike = {_without_digits(trial.label) for trial in held}
    slips = [
        Slip(trial.relation, trial.expected)
        for trial in trials
        if not trial.holds
        and (
            is_near(trial.stated, trial.expected)
            or ((is_usual or _without_digits(trial.label) in alike) and not is_exempt(trial))
        )
    ]
    return [own.relation for own in held if is_usual or own.bits >= _ENOUGH_FOR_A_PLACE], slips


def is_near(stated: float, expected: float) -> bool:
    """Within a little, or but for one digit or the order of its digits."""
    if abs(stated - expected) <= _NEAR * abs(expected):
        return True
    ours, theirs = (f"{abs(value):.6f}".rstrip("0") for value in (stated, expected))
    return len(ours.replace(".", "").strip("0")) >= 3 and is_mistyped(ours, theirs)


def is_mistyped(ours: str, theirs: str) -> bool:
    if len(ours) != len(theirs):
        return False
    differing = sum(a != b for a, b in zip(ours, theirs, strict=True))
    return differing <= 1 or (differing == 2 and sorted(ours) == sorted(theirs))


def _without_digits(label: str) -> str:
    return re.sub(r"[\d\s]", "", label)
