"""The words of one document: its invented names, and its choices among wordings."""

import re
from collections.abc import Callable, Sequence

from benedect_data.documents.ledger.kinds import Entry, Kind
from benedect_data.provable.invented_names import InventedNames
from benedect_data.seeding import Rng

SLOT = re.compile(r"\{([^{}]+)\}")
_CHOICE = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")
# The figures show no pandemic.
_YEARS = (*range(2012, 2020), *range(2023, 2027))
_FRESH = ("town", "name", "river", "month", "weekday")
_UNITS = """no one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


class Words:
    def __init__(self, kind: Kind, rng: Rng) -> None:
        self._kind, self._rng, self._names = kind, rng, InventedNames({}, rng)
        year = rng.choice(_YEARS)
        self.years = range(year - 2, year + 3)
        slots = ("year_before_last", "last_year", "year", "next_year", "year_after_next")
        self._kept = dict(zip(slots, map(str, self.years), strict=True))

    def choose(self, wordings: Sequence[str]) -> str:
        """One of them, with one of each [this|that] in it."""
        wording = self._rng.choice(wordings)
        while _CHOICE.search(wording):
            wording = _CHOICE.sub(lambda found: self._rng.choice(found[1].split("|")), wording)
        return wording

    def say(self, wordings: Sequence[str], local: dict[str, str]) -> str:
        """For text with no figures. `local` holds the words of one chapter."""
        return SLOT.sub(self._filler(local), self.choose(wordings))

    def _filler(self, local: dict[str, str]) -> Callable[[re.Match[str]], str]:
        def fill(slot: re.Match[str]) -> str:
            if (word := self.word(slot[1], local)) is None:
                raise ValueError(f"{self._kind.name} has no words for {slot[0]}")
            return word

        return fill

    def word(self, slot: str, local: dict[str, str]) -> str | None:
        """A slot with a capital gives its word with one."""
        if slot[0].isupper():
            word = self.word(slot[0].lower() + slot[1:], local)
            return word and word[0].upper() + word[1:]
        if slot in _FRESH:
            return self._names.new(slot)
        if slot == "person":
            return self._names.new_person()["person"]
        kept = local if slot in local or slot in self._kind.local else self._kept
        if slot not in kept and slot in self._kind.words:
            kept[slot] = self.say([entry.label for entry in self._kind.words[slot]], local)
        return kept.get(slot)

    def entries(self, name: str, count: int) -> list[Entry]:
        """Different ones, in the order of their list."""
        listed = self._kind.words[name]
        if is_endless(listed):
            return [self._rng.choice(listed) for _ in range(count)]
        drawn = sorted(self._rng.shuffled(range(len(listed))), key=lambda at: not listed[at].always)
        return [listed[at] for at in sorted(drawn[:count])]


def is_endless(entries: Sequence[Entry]) -> bool:
    """Whether each entry holds a name that is invented anew."""
    invented = ("{town}", "{name}", "{river}", "{person}")
    return all(any(slot in entry.label for slot in invented) for entry in entries)


def in_words(count: int) -> str:
    """A number in words is no figure, so nobody is asked to check it."""
    units = _UNITS.split()
    if count < len(units):
        return units[count]
    if count >= 100:
        hundreds, rest = divmod(count, 100)
        return f"{units[hundreds]} hundred" + f" and {in_words(rest)}" * bool(rest)
    tens, rest = divmod(count, 10)
    return _TENS.split()[tens - 2] + f"-{units[rest]}" * bool(rest)
