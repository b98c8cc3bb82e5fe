"""From the templates of the content files to text.

    [a|b]        either, at random
    <rose|fell>  the first for a relation's claim and the second for its opposite
    {town}       a member of the relation, or else an invented name
    {20..90}     a number that takes part in no relation

A draft is a text in which only the exchange's own members and <|> are still open. The four rows
are all filled from one draft.
"""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from benedect_data.provable.exchanges import Exchange
from benedect_data.provable.invented_names import InventedNames
from benedect_data.provable.quantities import parse_quantity
from benedect_data.provable.relations import Fact
from benedect_data.seeding import Rng
from benedect_data.text.numbers import Span, to_float

_EITHER = re.compile(r"\[([^][]*)]")
_DIRECTION = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
_SLOT = re.compile(r"\{([^{}]+)}")
_MOST_DRAWS = 40


class NoDraftError(Exception):
    """No passage could be written around this exchange. Another exchange may do."""


class Stated(NamedTuple):
    """A fact as a passage has it."""

    fact: Fact
    # Empty in a draft for the fact under test, whose members are still open.
    numbers: dict[str, str]
    opposite: bool = False
    # Whom it is about, in a passage on many units.
    unit: str = ""


class Draft(NamedTuple):
    text: str
    # In the order in which a reader has all their members.
    facts: list[Stated]


class Writer:
    """Writes around an exchange, so that no other number can be taken for one of its members."""

    def __init__(
        self, exchange: Exchange, words: Mapping[str, list[str]], rng: Rng, *, may_repeat: bool
    ) -> None:
        self.names = InventedNames(words, rng)
        self._rng = rng
        self._may_repeat = may_repeat
        self._targets = exchange.target_numbers
        self._taken = {value for side in exchange.sides for value in side.values.values()}

    def write(self, template: str, keep: Collection[str] = (), **given: str) -> str:
        """Leaves the slots in `keep` open."""

        def word(slot: re.Match[str]) -> str:
            name = slot[1]
            if name in keep:
                return slot[0]
            if name[0].isdigit():
                return self._free_number(name)
            if name == "someone":
                return self.names.new_person()["person"]
            return given[name] if name in given else self.names[name]

        chosen = _EITHER.sub(lambda either: self._rng.choice(either[1].split("|")), template)
        return _SLOT.sub(word, chosen)

    def figures_for(self, fact: Fact) -> tuple[dict[str, str], bool]:
        """Consistent numbers for a fact that is not under test, and their direction."""
        for _ in range(_MOST_DRAWS):
            figures = fact.draw(self._rng)
            numbers = fact.spellings(figures)
            if self._take(numbers.values()):
                return numbers, figures.opposite
        raise NoDraftError

    def _free_number(self, description: str) -> str:
        quantity = parse_quantity(description)
        for _ in range(_MOST_DRAWS):
            value = min(max(quantity.draw({}, self._rng), quantity.low), quantity.high)
            if self._take([number := quantity.spell(value)]):
                return number
        raise NoDraftError

    def _take(self, numbers: Collection[str]) -> bool:
        """False if one of them has a value that is taken, or holds a target's digits."""
        values, text = set(map(to_float, numbers)), " ".join(numbers)
        if values & self._taken or any(target in text for target in self._targets):
            return False
        if not self._may_repeat:
            self._taken |= values
        return True


def directed(text: str, opposite: bool) -> str:
    return _DIRECTION.sub(r"\2" if opposite else r"\1", text)


def fill(draft: str, numbers: Mapping[str, str], opposite: bool) -> tuple[str, dict[str, Span]]:
    """The text, and where each number stands in it."""
    text, *rest = _SLOT.split(directed(draft, opposite))
    spans = {}
    for name, following in zip(rest[::2], rest[1::2], strict=True):
        spans[name] = Span(len(text), len(text) + len(numbers[name]), numbers[name])
        text += numbers[name] + following
    return text, spans
