"""The numbers of an exchange: two consistent sets, each of which the other's target breaks."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from benedect_data.provable.difficulty import size_between
from benedect_data.provable.proofs import TARGET, compiled, holds
from benedect_data.provable.quantities import Quantity
from benedect_data.provable.relations import Fact, Figures
from benedect_data.seeding import Rng
from benedect_data.text.numbers import to_float

_FIRST_DRAWS = 6
_SECOND_DRAWS = 6
_DRAWS_FOR_LARGEST = 40


class SizeRange(NamedTuple):
    """Error sizes as `size_between` gives them, both ends included."""

    least: float
    most: float


@dataclass(frozen=True, eq=False)
class Exchange:
    fact: Fact
    target: str
    sides: tuple[Figures, Figures]

    @cached_property
    def size(self) -> float:
        first, second = (side.values[self.target] for side in self.sides)
        if not self.fact.quantities[self.target].is_point:
            return size_between(first, second)
        assert self.fact.relation.period
        period = min(compiled(self.fact.relation.period)(side.values) for side in self.sides)
        return round(abs(first - second) / period, 9)

    @cached_property
    def target_numbers(self) -> list[str]:
        spell = self.fact.quantities[self.target].spell
        return [spell(side.values[self.target]) for side in self.sides]


def draw_exchange(fact: Fact, target: str, sizes: SizeRange, rng: Rng) -> Exchange | None:
    for _ in range(_FIRST_DRAWS):
        first = fact.draw(rng)
        for _ in range(_SECOND_DRAWS):
            second = _neighbour(fact, first, target, sizes, rng)
            if not second:
                continue
            sides = (first, second) if rng.happens(0.5) else (second, first)
            exchange = Exchange(fact, target, sides)
            if sizes.least <= exchange.size <= sizes.most and _is_sound(exchange):
                return exchange
    return None


@cache
def largest_errors(fact: Fact) -> dict[str, float]:
    """By target, about the largest error that leaves both values natural."""
    rng = Rng("reach")
    draws = [fact.draw(rng) for _ in range(_DRAWS_FOR_LARGEST)]

    def widest(target: str) -> float:
        ordered = sorted(draws, key=lambda figures: figures.values[target])
        return Exchange(fact, target, (ordered[0], ordered[-1])).size

    return {target: widest(target) for target in fact.targets}


def _neighbour(
    fact: Fact, first: Figures, target: str, sizes: SizeRange, rng: Rng
) -> Figures | None:
    """One member slips, and those whose range depends on it stay, follow it or are drawn anew."""
    directly = target in fact.free and rng.happens(0.7)
    slipped = target if directly else rng.choice(list(fact.free))
    values: dict[str, float] = {}
    for name, quantity in fact.free.items():
        value = first.values[name]
        if name == slipped:
            value = _slip(quantity, value, values, sizes, rng)
        elif quantity.link and values[quantity.base] != first.values[quantity.base]:
            old_base, new_base = first.values[quantity.base], values[quantity.base]
            moved = (
                value * new_base / old_base
                if quantity.link == "of"
                else value + new_base - old_base
            )
            options = [quantity.snap(moved), quantity.draw(values, rng)]
            if quantity.admits(value, values):
                options += [value, value]
            value = rng.choice(options)
        values[name] = value
    if target in values and not fact.free[target].is_point:
        # Most slips miss the size, and this finds that out before the costlier checks.
        size = size_between(first.values[target], values[target])
        if not sizes.least <= size <= sizes.most:
            return None
    # A one-sided bound can be exchanged only if the words that set its direction change too.
    turns = bool(fact.relation.opposite) and not fact.result
    return fact.complete(Figures(values, first.opposite != turns))


def _slip(
    quantity: Quantity, value: float, values: dict[str, float], sizes: SizeRange, rng: Rng
) -> float:
    if quantity.is_point:
        nearby = value + rng.choice((-1, 1)) * (2 + rng.below(9))
        return quantity.snap(nearby) if rng.happens(0.5) else quantity.draw(values, rng)
    powers = [power for power in (10, 100, 1000) if sizes.least <= power - 1 <= sizes.most]
    if powers and rng.happens(0.7):
        factor: float = rng.choice(powers)
    elif sizes.least < 9 and rng.happens(0.5):
        return quantity.snap(_with_slipped_digit(value, quantity.decimals, rng))
    else:
        factor = 1 + rng.between(sizes.least, sizes.most)
    return quantity.snap(value * factor if rng.happens(0.5) else value / factor)


def _with_slipped_digit(value: float, decimals: int, rng: Rng) -> float:
    """One digit mistyped, or two that changed places."""
    digits = list(str(round(value * 10**decimals)))
    place = rng.below(len(digits))
    if place and rng.happens(0.4):
        digits[place - 1], digits[place] = digits[place], digits[place - 1]
    else:
        digits[place] = str(rng.below(10))
    return int("".join(digits)) / 10**decimals


def _is_sound(exchange: Exchange) -> bool:
    first, second = exchange.sides
    spellings = [exchange.fact.spellings(side) for side in exchange.sides]
    numbers = [side[name] for side in spellings for name in side if name != exchange.target]
    operands, operand_values = " ".join(numbers), set(map(to_float, numbers))
    return (
        not any(number in operands for number in exchange.target_numbers)
        and not any(side.values[exchange.target] in operand_values for side in exchange.sides)
        and _breaks(exchange, first, second)
        and _breaks(exchange, second, first)
    )


def _breaks(exchange: Exchange, right: Figures, other: Figures) -> bool:
    fact, target = exchange.fact, exchange.target
    wrong = other.values[target]
    formula = fact.formula(right, target)
    last_digit = 1 / 10 ** len(fact.quantities[target].spell(wrong).partition(".")[2])
    return (
        holds(formula, {**right.values, TARGET: right.values[target]})
        and not any(
            holds(formula, {**right.values, TARGET: wrong + nudge * last_digit})
            # A hair over one digit, so that no checker's floating point decides a tie.
            for nudge in (-1.001, -1, 0, 1, 1.001)
        )
        and fact.is_plainly_false(right.with_value(target, wrong))
    )
