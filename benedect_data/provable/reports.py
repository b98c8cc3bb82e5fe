"""Long reports. Each chapter has a paragraph on every unit, so a unit's figures lie far apart."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from benedect_data.provable.cast import Cast
from benedect_data.provable.chance import Chance
from benedect_data.provable.content import read_content
from benedect_data.provable.exchanges import Exchange
from benedect_data.provable.relations import Fact, relations
from benedect_data.provable.wording import Writer, directed

# Less than all that can be said of a unit, so that no two units are described alike.
_WORDS_PER_UNIT = 520
_FEWEST_UNITS = 2
_FEWEST_UNITS_IN_A_PART = 4
_PARTS = ("North", "South", "East", "West")


class Chapter(BaseModel):
    model_config = ConfigDict(extra="forbid")

    heading: str
    openings: list[str]
    # One of them names the unit, in a paragraph whose first sentence does not.
    leads: list[str]
    # An aside without a figure is an anecdote, and a report tells it of one unit at most.
    asides: list[list[str]]


class Thread(BaseModel):
    """A relation among figures of one unit. No figure is in two threads."""

    model_config = ConfigDict(extra="forbid")

    relation: str
    numbers: dict[str, str] = {}
    # By chapter, the sentences that state the members, each in several wordings.
    say: dict[str, list[str]]

    @cached_property
    def fact(self) -> Fact:
        return Fact(relations()[self.relation], self.numbers)


class Outline(BaseModel):
    model_config = ConfigDict(extra="forbid")

    title: str
    introductions: list[str]
    unit: str
    part: str
    chapters: dict[str, Chapter]
    threads: list[Thread]
    conclusions: list[str]


@cache
def report_outline(domain: str) -> Outline:
    return Outline(**read_content(f"reports/{domain}"))


@dataclass(frozen=True)
class Report:
    outline: Outline
    words: int

    @property
    def facts(self) -> list[Fact]:
        return [thread.fact for thread in self.outline.threads]

    def draft(self, exchange: Exchange, chance: Chance) -> str:
        return _Draft(self.outline, exchange, chance).write(self.words)


class _Sentence(NamedTuple):
    order: int
    text: str


class _Lead(NamedTuple):
    wording: str
    text: str


class _Draft:
    def __init__(self, outline: Outline, exchange: Exchange, chance: Chance) -> None:
        self._outline = outline
        self._exchange = exchange
        self._chance = chance
        self._cast = Cast({}, chance)
        self._writer = Writer(exchange, self._cast, chance, repeats=True)
        self._sentences: dict[tuple[str, str], list[_Sentence]] = defaultdict(list)
        self._paragraphs: dict[tuple[str, str], str] = {}
        self._leads: dict[tuple[str, str], _Lead] = {}
        self._decks: dict[int, list[str]] = {}
        self._length = 0

    def write(self, words: int) -> str:
        outline = self._outline
        count = max(_FEWEST_UNITS, round(words / _WORDS_PER_UNIT))
        units = [outline.unit.format(town=self._cast.new_town()) for _ in range(count)]
        front = [self._frame([outline.title]), self._frame(outline.introductions)]
        openings = {key: self._frame(chapter.openings) for key, chapter in outline.chapters.items()}
        conclusion = self._frame(outline.conclusions)
        self._describe(units, words)

        body = []
        for part, members in self._parts(units).items():
            for key, chapter in outline.chapters.items():
                if paragraphs := self._chapter(key, members):
                    body += [part + chapter.heading, openings.pop(key, ""), *paragraphs]
        return "\n\n".join(filter(None, [*front, *body, conclusion]))

    def _chapter(self, key: str, units: list[str]) -> list[str]:
        """Its paragraphs, of which no two neighbours open with the same lead."""
        places = [(key, u) for u in self._chance.shuffled(units) if (key, u) in self._paragraphs]
        for previous, place in pairwise(places):
            if previous in self._leads and place in self._leads:
                while self._leads[place].wording == self._leads[previous].wording:
                    del self._leads[place]
                    self._compose(*place)
        return [self._paragraphs[place] for place in places]

    def _frame(self, wordings: list[str]) -> str:
        text = self._writer.write(self._chance.choice(wordings))
        self._length += len(text.split())
        return text

    def _parts(self, units: list[str]) -> dict[str, list[str]]:
        """By the words that start their headings. Parts vary the distance at a given length."""
        counts = [n for n in (2, 4) if len(units) >= n * _FEWEST_UNITS_IN_A_PART]
        count = self._chance.choice([1, *counts])
        if count == 1:
            return {"": units}
        return {
            f"{self._outline.part.format(direction=direction)}: ": units[index::count]
            for index, direction in enumerate(_PARTS[:count])
        }

    def _describe(self, units: list[str], words: int) -> None:
        """The thread under test first, and then other topics until the report is long enough."""
        threads = self._outline.threads
        topics: list[dict[str, list[str]]] = [thread.say for thread in threads]
        turns = [len(units)] * len(threads)
        for key, chapter in self._outline.chapters.items():
            for wordings in chapter.asides:
                topics.append({key: wordings})
                turns.append(len(units) if "{" in wordings[0] else len(wordings))
        tested = self._chance.choice(units), [t.fact for t in threads].index(self._exchange.fact)
        others = [
            (unit, order)
            for order, count in enumerate(turns)
            for unit in self._chance.shuffled(units)[:count]
        ]
        others.remove(tested)
        for unit, order in [tested, *self._chance.shuffled(others)]:
            numbers: dict[str, str] = {}
            if (unit, order) != tested and order < len(threads):
                numbers, opposite = self._writer.figures_for(threads[order].fact)
            for key, wordings in topics[order].items():
                wording = self._deal(wordings)
                if "{unit}" in wording and self._paragraphs.get((key, unit), "").count(unit) > 1:
                    wording = self._deal(wordings)
                if numbers:
                    wording = directed(wording, opposite)
                keep = self._exchange.fact.quantities if (unit, order) == tested else ()
                text = self._writer.write(wording, keep, unit=unit, **numbers)
                self._sentences[key, unit].append(_Sentence(order, text))
                self._compose(key, unit)
            if self._length >= words:
                return

    def _compose(self, key: str, unit: str) -> None:
        place = key, unit
        texts = [text for _, text in sorted(self._sentences[place])]
        if unit in texts[0]:
            self._leads.pop(place, None)
        else:
            if place not in self._leads:
                wording = self._deal(self._outline.chapters[key].leads)
                self._leads[place] = _Lead(wording, self._writer.write(wording, unit=unit))
            texts.insert(0, self._leads[place].text)
        before = self._paragraphs.get(place, "")
        self._paragraphs[place] = " ".join(texts)
        self._length += self._paragraphs[place].count(" ") - before.count(" ") + (not before)

    def _deal(self, wordings: list[str]) -> str:
        """No wording comes again before all of them have had a turn."""
        if not self._decks.get(id(wordings)):
            self._decks[id(wordings)] = self._chance.shuffled(wordings)
        return self._decks[id(wordings)].pop()
