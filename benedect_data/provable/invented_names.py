"""The invented people and places of one passage, and the words that it keeps to throughout."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import cycle
from string import digits

from benedect_data.provable.content import read_content
from benedect_data.seeding import Rng

_PRONOUNS = {
    "women": {"he": "she", "his": "her", "him": "her"},
    "men": {"he": "he", "his": "his", "him": "him"},
}
_ENDINGS = {"town": "town_endings", "name": "surname_endings", "river": "river_endings"}


@cache
def _word_lists() -> dict[str, list[str]]:
    return {category: words.split() for category, words in read_content("names").items()}


class InventedNames:
    """`names["town"]` is the same town each time, and `names["town2"]` another."""

    def __init__(self, words: Mapping[str, Sequence[str]], rng: Rng) -> None:
        self._words = {"sexes": ["women men"], **_word_lists(), **words}
        # A match is between women or between men, and some stories are of a time or a trade.
        self._sexes = rng.choice(self._words["sexes"]).split()
        self._rng = rng
        self._stems = cycle(rng.shuffled(self._words["stems"]))
        self._taken: set[str] = set()
        self._slots: dict[str, str] = {}

    def __getitem__(self, slot: str) -> str:
        if slot[0].isupper():
            word = self[slot.lower()]
            return word[0].upper() + word[1:]
        if slot not in self._slots:
            category = slot.rstrip(digits)
            if category in ("person", "given", "surname", "he", "his", "him"):
                suffix = slot.removeprefix(category)
                self._slots |= {part + suffix: word for part, word in self.new_person().items()}
            else:
                self._slots[slot] = self.new(category)
        return self._slots[slot]

    def new_person(self) -> dict[str, str]:
        sex = self._rng.choice(self._sexes)
        given, surname = self.new(sex), self.new("name")
        return {
            "person": f"{given} {surname}",
            "given": given,
            "surname": surname,
            **_PRONOUNS[sex],
        }

    def new(self, category: str) -> str:
        """One that the passage does not have yet, while there is one."""
        options = self._words[_ENDINGS.get(category, category)]
        if category in _ENDINGS:
            stem = next(self._stems)
            # A doubled letter at the joint, as in Kesssey, would give the name away as made up.
            options = [stem + ending for ending in options if ending[0] != stem[-1]]
        word = self._rng.choice([word for word in options if word not in self._taken] or options)
        self._taken.add(word)
        return word
