"""The check of one fact of a passage, and the correction that its figures alone suggest."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from benedect_data.provable.content import read_content
from benedect_data.provable.quantities import Quantity
from benedect_data.provable.templating import Stated, directed
from benedect_data.solutions.arithmetic import (
    Number,
    Term,
    Worked,
    number,
    rounded,
    solved_for,
    term_of,
    worked,
)
from benedect_data.solutions.writing import FOLDER, Check, Outcome

_COMPARISON = re.compile(" [<>]=? ")
# Beyond the decimals that the passage gives, for a result that is meant to be exact.
_MORE_PLACES = 2


class Correction(NamedTuple):
    member: str
    right: Number
    # How it follows from the other members, for an equation.
    worked: Worked | None = None


@cache
def claims() -> dict[str, str]:
    return read_content("claims", FOLDER)


def check_of(stated: Stated, holds: bool) -> Check:
    fact = stated.fact
    topic = directed(claims()[fact.relation.name], stated.opposite).format(**stated.numbers)
    members = _members(stated)
    if not fact.result:
        compared = _compared(stated, members)
        return Check(topic, compared, "", "true" if holds else "false", stated.unit)
    printed = members[fact.result]
    found = _like(fact.quantities[fact.result], printed, _expression(stated, members))
    outcome: Outcome = "same" if found.result.value == printed.value else "near"
    return Check(topic, found, printed.text, outcome if holds else "differs", stated.unit)


def corrections(stated: Stated) -> Iterator[Correction]:
    """For a fact that fails, the plainest first. They know nothing of which member was changed."""
    fact, members = stated.fact, _members(stated)
    if not fact.result:
        yield from _nearest(stated, members)
        return
    for name in (fact.result, *reversed(fact.free)):
        if found := worked_back(stated, name):
            quantity = fact.quantities[name]
            is_over_all = name == "pct" and fact.relation.family == "share" and found[0].value > 100
            if found.result.value > 0 and not is_over_all:
                yield Correction(name, _spelled(quantity, found.result), found)


def worked_back(stated: Stated, name: str) -> Worked | None:
    """One member of an equation from the others."""
    fact, members = stated.fact, _members(stated)
    assert fact.result
    term: Term | None = _expression(stated, members)
    if term and name != fact.result:
        term = solved_for(members[name], term, members[fact.result])
    try:
        return term and _like(fact.quantities[name], members[name], term)
    except ZeroDivisionError:
        return None


def _members(stated: Stated) -> dict[str, Number]:
    return {name: number(text) for name, text in stated.numbers.items()}


def _claim(stated: Stated) -> str:
    relation = stated.fact.relation
    return (stated.opposite and relation.opposite) or relation.claim


def _expression(stated: Stated, members: dict[str, Number]) -> Term:
    return term_of(_claim(stated).rpartition(" = ")[2], members)


def _like(quantity: Quantity, printed: Number, term: Term) -> Worked:
    """Written as the passage writes that member."""
    most = quantity.decimals + _MORE_PLACES * (not quantity.is_rounded)
    return worked(term, printed.places, most, has_commas="year" not in quantity.flags)


def _spelled(quantity: Quantity, result: Number) -> Number:
    """Nobody counts a part of a thing."""
    return rounded(result.value, 0) if quantity.is_count else result


def _sides(stated: Stated, members: dict[str, Number]) -> dict[str, Worked]:
    """By their expressions."""
    most = max(member.places for member in members.values()) + _MORE_PLACES
    sides = _COMPARISON.split(_claim(stated))
    return {side: worked(term_of(side, members), 0, most) for side in sides}


def _compared(stated: Stated, members: dict[str, Number]) -> Worked:
    """Any sum, and then how the sides really compare."""
    sides = _sides(stated, members)
    sums = [found.at_once for side, found in sides.items() if side not in members]
    for left, right in pairwise(side.result for side in sides.values()):
        sign = "<" if left.value < right.value else ">" if left.value > right.value else "="
        sums.append(f"{left.text} {sign} {right.text}")
    return Worked(right, " and ".join(sums), " and ".join(sums))


def _nearest(stated: Stated, members: dict[str, Number]) -> Iterator[Correction]:
    """Values around the bounds, for the member that the comparison bounds."""
    sides = _sides(stated, members)
    names = list(sides)
    name = names[1] if len(names) > 2 else next(own for own in names if own in members)
    quantity = stated.fact.quantities[name]
    step, has_commas = Fraction(1, 10**quantity.decimals), "year" not in quantity.flags
    bounds = (side.result.value for side in sides.values())
    values = {(bound // step + shift) * step for bound in bounds for shift in (-1, 0, 1)}
    for value in sorted(values, key=lambda value: (abs(value - members[name].value), value)):
        if value > 0:
            yield Correction(name, rounded(value, quantity.decimals, has_commas))
