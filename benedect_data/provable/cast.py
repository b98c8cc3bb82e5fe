"""The invented people and places of one text, and the words that it keeps to throughout."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import cycle

from benedect_data.provable.chance import Chance
from benedect_data.provable.content import read_content

_PRONOUNS = {
    "women": {"he": "she", "his": "her", "him": "her"},
    "men": {"he": "he", "his": "his", "him": "him"},
}
_ROLE = re.compile(r"([a-z_$]+)(\d?)")


@cache
def _names() -> dict[str, list[str]]:
    return {kind: words.split() for kind, words in read_content("names").items()}


class Cast:
    """`cast["town"]` is the same town each time, and `cast["town2"]` another."""

    def __init__(self, words: Mapping[str, Sequence[str]], chance: Chance) -> None:
        self._words = {"casts": ["women men"], **_names(), **words}
        # A match is between women or between men, and some stories are of a time or a trade.
        self._sexes = chance.choice(self._words["casts"]).split()
        self._chance = chance
        self._stems = cycle(chance.shuffled(self._words["stems"]))
        self._taken: set[str] = set()
        self._roles: dict[str, str] = {}

    def __getitem__(self, role: str) -> str:
        if role[0].isupper():
            word = self[role.lower()]
            return word[0].upper() + word[1:]
        if role not in self._roles:
            self._fill(role)
        return self._roles[role]

    def new_town(self) -> str:
        return self._invent("town_endings")

    def new_person(self) -> dict[str, str]:
        sex = self._chance.choice(self._sexes)
        given, surname = self._unused(self._words[sex]), self._invent("surname_endings")
        return {
            "person": f"{given} {surname}",
            "given": given,
            "surname": surname,
            **_PRONOUNS[sex],
        }

    def _fill(self, role: str) -> None:
        found = _ROLE.fullmatch(role)
        assert found, role
        kind, suffix = found.groups()
        if kind in ("person", "given", "surname", "he", "his", "him"):
            self._roles |= {part + suffix: word for part, word in self.new_person().items()}
        elif kind == "town":
            self._roles[role] = self.new_town()
        elif kind == "name":
            self._roles[role] = self._invent("surname_endings")
        elif kind == "river":
            self._roles[role] = self._invent("river_endings")
        else:
            self._roles[role] = self._unused(self._words[kind])

    def _invent(self, endings: str) -> str:
        stem = next(self._stems)
        # A doubled letter at the joint, as in Kesssey, would give the name away as made up.
        return self._unused([stem + end for end in self._words[endings] if end[0] != stem[-1]])

    def _unused(self, options: Sequence[str]) -> str:
        word = self._chance.choice([word for word in options if word not in self._taken] or options)
        self._taken.add(word)
        return word
