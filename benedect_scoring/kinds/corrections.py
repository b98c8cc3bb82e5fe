"""Whether a correction mends a broken relation.

An equation has one right value, give or take its rounding. A comparison such as "rose from 40 to x"
holds for endlessly many, so there a correction must also be one that the passage could have had.
"""

import math
from collections.abc import Callable
from functools import partial

from benedect_data.provable import proofs
from benedect_data.text.numbers import value_of
from benedect_scoring.prompts import Doc

# How far a correction may lie beyond the nearest value that mends a comparison, as a factor.
_REACH = 2
# The same for years, in years, unless those of the relation lie further apart.
_REACH_IN_YEARS = 10
_YEARS = range(1000, 2200)
_FAR = 1e12
_JUST_INSIDE = 1e-9
_FLOAT_ERROR = 1e-14


def value_mends(doc: Doc, member: str, value: float) -> bool:
    if not doc.get("proof"):
        return value == value_of(doc["original_number"])
    holds = _relation(doc, member)
    return holds(value) and (_is_equation(doc) or _is_plausible(doc, member, value))


def range_mends(doc: Doc, member: str, low: float, high: float) -> bool:
    """Only a comparison, and only if it rules out the wrong number and each given end mends it."""
    if not doc.get("proof") or _is_equation(doc) or low >= high:
        return False
    ends = [end + abs(end) * step for end, step in ((low, _JUST_INSIDE), (high, -_JUST_INSIDE))]
    return not low < proofs.values(doc)[member] < high and all(
        value_mends(doc, member, end) for end in ends if math.isfinite(end)
    )


def holds_with(formula: str, values: proofs.Values, member: str, value: float) -> bool:
    """18.75 rounds to 18.8, although as floats they lie just over 0.05 apart."""
    nudges = (0, _FLOAT_ERROR, -_FLOAT_ERROR) if "abs(" in formula else (0,)
    return any(proofs.holds(formula, {**values, member: value * (1 + own)}) for own in nudges)


def _relation(doc: Doc, member: str) -> Callable[[float], bool]:
    return partial(holds_with, doc["proof"]["formula"], proofs.values(doc), member)


def _is_equation(doc: Doc) -> bool:
    return any(sign in doc["proof"]["formula"] for sign in ("abs(", "=="))


def _is_plausible(doc: Doc, member: str, value: float) -> bool:
    """Whether the passage bounds it on both sides, or it is near the bound or the original."""
    holds, values = _relation(doc, member), proofs.values(doc)
    wrong = values[member]
    rises = value > wrong
    if value <= 0:
        return False
    if not holds(_FAR if rises else 1 / _FAR):
        return True
    # One reach back towards the wrong number, the comparison must be broken again.
    if all(s.number.isdigit() and int(s.number) in _YEARS for s in proofs.members(doc).values()):
        reach = max(max(values.values()) - min(values.values()), _REACH_IN_YEARS)
        back = value - reach if rises else value + reach
    else:
        back = value / _REACH if rises else value * _REACH
    original = value_of(doc["original_number"]) if member == proofs.TARGET else None
    furthest = wrong if original is None else original
    return (back <= furthest if rises else back >= furthest) or not holds(back)
