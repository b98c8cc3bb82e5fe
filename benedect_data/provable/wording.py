"""From the wordings of the content files to text.

    [a|b]        either, at random
    <rose|fell>  the first for a relation's claim and the second for its opposite
    {town}       a member of the relation, or else a role of the cast
    {20..90}     a number that takes part in no relation

A draft is a text in which only the exchange's own members and <|> are still open. The four rows
are all filled from one draft.
"""

import re
from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from benedect_data.provable.cast import Cast
from benedect_data.provable.chance import Chance
from benedect_data.provable.exchanges import Exchange
from benedect_data.provable.quantities import parse_quantity
from benedect_data.provable.relations import Fact, Figures
from benedect_data.text.numbers import Span

T = TypeVar("T")

_EITHER = re.compile(r"\[([^][]*)]")
_DIRECTION = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
_SLOT = re.compile(r"\{([^{}]+)}")
_MOST_DRAWS = 40


class CrowdedError(Exception):
    """Some other number could not be kept apart from the exchange's."""


class Writer:
    """Writes around an exchange, so that no other number can be taken for one of its members."""

    def __init__(self, exchange: Exchange, cast: Cast, chance: Chance, *, repeats: bool) -> None:
        self._cast = cast
        self._chance = chance
        self._repeats = repeats
        self._targets = exchange.target_numbers
        self._taken = {value for side in exchange.sides for value in side.values.values()}

    def write(self, wording: str, keep: Collection[str] = (), **roles: str) -> str:
        """Leaves the slots in `keep` open."""

        def word(slot: re.Match[str]) -> str:
            name = slot[1]
            if name in keep:
                return slot[0]
            if name[0].isdigit():
                return self._free_number(name)
            if name == "someone":
                return self._cast.new_person()["person"]
            return roles[name] if name in roles else self._cast[name]

        chosen = _EITHER.sub(lambda either: self._chance.choice(either[1].split("|")), wording)
        return _SLOT.sub(word, chosen)

    def figures_for(self, fact: Fact) -> tuple[dict[str, str], bool]:
        """Consistent numbers for a fact that is not under test, and their direction."""

        def draw() -> tuple[list[str], Figures]:
            figures = fact.draw(self._chance)
            return list(fact.spellings(figures).values()), figures

        figures = self._apart(draw)
        return fact.spellings(figures), figures.opposite

    def _free_number(self, description: str) -> str:
        quantity = parse_quantity(description)

        def draw() -> tuple[list[str], str]:
            value = min(max(quantity.draw({}, self._chance), quantity.low), quantity.high)
            return [quantity.spell(value)], quantity.spell(value)

        return self._apart(draw)

    def _apart(self, draw: Callable[[], tuple[list[str], T]]) -> T:
        for _ in range(_MOST_DRAWS):
            numbers, drawn = draw()
            values = {float(number.replace(",", "")) for number in numbers}
            text = " ".join(numbers)
            if self._taken.isdisjoint(values) and not any(t in text for t in self._targets):
                if not self._repeats:
                    self._taken |= values
                return drawn
        raise CrowdedError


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
