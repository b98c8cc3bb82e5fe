"""Solutions for provable passages: on one number, or on whether any is wrong."""

from functools import lru_cache
from typing import NamedTuple

from benedect_data.provable.exchanges import Exchange
from benedect_data.provable.proofs import TARGET, holds
from benedect_data.provable.templating import Draft, Stated
from benedect_data.seeding import Rng
from benedect_data.solutions.facts import Correction, check_of, corrections, worked_back
from benedect_data.solutions.writing import finding, phrase, written


def stated_in(exchange: Exchange, side: int, is_error: bool) -> Stated:
    figures = exchange.sides[side]
    target = {exchange.target: exchange.target_numbers[1 - side]} if is_error else {}
    return Stated(exchange.fact, exchange.fact.spellings(figures) | target, figures.opposite)


@lru_cache(maxsize=256)
def correction_in(exchange: Exchange, side: int) -> Correction | None:
    """The first that mends the side's erroneous passage."""
    figures, target = exchange.sides[side], exchange.target
    formula = exchange.fact.formula(figures, target)
    wrong = figures.values | {target: exchange.sides[1 - side].values[target]}
    for correction in corrections(stated_in(exchange, side, is_error=True)):
        values = wrong | {correction.member: float(correction.right.value)}
        if holds(formula, values | {TARGET: values[target]}):
            return correction
    return None


def can_be_solved(exchange: Exchange, side: int) -> bool:
    """Not if a result such as 18.75 misses by its rounding, which would be called impossible."""
    correction = correction_in(exchange, side)
    if correction is None or exchange.fact.result in (None, correction.member):
        return correction is not None
    return next(corrections(stated_in(exchange, side, True))).member != exchange.fact.result


class Case(NamedTuple):
    """A passage with all that its solutions need."""

    exchange: Exchange
    side: int
    is_error: bool
    draft: Draft

    def on_the_number(self, answer: str, budget: int, rng: Rng) -> str:
        """It checks the relation of the number that the prompt asks about."""
        facts, tested = self._facts()
        number = facts[tested].numbers[self.exchange.target]
        check = check_of(facts[tested], holds=not self.is_error)
        opening = phrase("one_number", rng, number=number)
        closing = phrase("number_conflicts" if self.is_error else "number_fits", rng, number=number)
        ending = f"{closing}\nSo the answer is {answer}."
        return written([check], [0], opening, lambda _: ending, budget, rng)

    def on_the_passage(self, budget: int, rng: Rng) -> str:
        facts, tested = self._facts()
        checks = [check_of(own, at != tested or not self.is_error) for at, own in enumerate(facts)]
        # A clean passage is solved by the steps of its erroneous twin, so that it takes as long.
        correction = correction_in(self.exchange, self.side)
        assert correction
        wrong, right = facts[tested].numbers[correction.member], correction.right.text
        slots = {"stated": wrong, "got": checks[tested].worked.result.text}
        if correction.worked is None:
            names = "bounds_hold", "change_to_the_bound"
        elif correction.member == self.exchange.fact.result:
            names = "all_hold", "change_the_result"
        else:
            names = "holds_backwards", "change_another"
            backwards = worked_back(facts[tested], correction.member)
            assert backwards
            slots["working"] = backwards.at_once
        opening, closing = phrase("passage", rng), phrase(names[self.is_error], rng, **slots)
        answer = finding(wrong, right) if self.is_error else finding("none", "none")
        return written(checks, [tested], opening, lambda _: f"{closing}\n\n{answer}", budget, rng)

    def _facts(self) -> tuple[list[Stated], int]:
        """With the place of the one under test."""
        facts = list(self.draft.facts)
        tested = next(at for at, own in enumerate(facts) if not own.numbers)
        stated = stated_in(self.exchange, self.side, self.is_error)
        facts[tested] = stated._replace(unit=facts[tested].unit)
        return facts, tested
