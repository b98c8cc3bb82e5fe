"""Long passages on many units, such as towns or clubs.

Each chapter has a paragraph on every unit, so the figures of one unit lie far apart.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import pairwise

from pydantic import BaseModel

from benedect_data.provable.content import in_split, read_content
from benedect_data.provable.exchanges import Exchange
from benedect_data.provable.relations import Fact, relations
from benedect_data.provable.templating import Draft, Stated, Writer, directed
from benedect_data.seeding import Rng

# Less than all that can be said of a unit, so that no two units are described alike.
_WORDS_PER_UNIT = 520
_FEWEST_UNITS = 2
_FEWEST_UNITS_IN_A_PART = 4
_PARTS = ("North", "South", "East", "West")


class Chapter(BaseModel, extra="forbid"):
    heading: str
    introductions: list[str]
    # One of them names the unit, in a paragraph whose first sentence does not.
    leads: list[str]
    # An aside without a figure is an anecdote, and a passage tells it of one unit at most.
    asides: list[list[str]]


class SpreadStatement(BaseModel, extra="forbid"):
    """A relation among figures of one unit, spread over chapters. No figure is in two of them."""

    relation: str
    ranges: dict[str, str] = {}
    # By chapter: several ways to state the members that belong there.
    templates: dict[str, list[str]]

    @cached_property
    def fact(self) -> Fact:
        return Fact(relations()[self.relation], self.ranges)


class Outline(BaseModel, extra="forbid"):
    title: str
    introductions: list[str]
    unit: str
    part: str
    chapters: dict[str, Chapter]
    statements: list[SpreadStatement]
    conclusions: list[str]

    @property
    def facts(self) -> list[Fact]:
        return [statement.fact for statement in self.statements]

    def draft(self, exchange: Exchange, rng: Rng, *, words: int) -> Draft:
        return _Draft(self, exchange, rng).write(words)


@cache
def outline_of(domain: str, is_training: bool = False) -> Outline:
    return Outline(**read_content(in_split(f"outlines/{domain}", is_training)))


@dataclass
class _Paragraph:
    # Each after the index of its topic, which decides their order.
    sentences: list[tuple[int, str]] = field(default_factory=list)
    lead_template: str | None = None
    lead: str = ""
    text: str = ""


class _Draft:
    def __init__(self, outline: Outline, exchange: Exchange, rng: Rng) -> None:
        self._outline = outline
        self._tested = exchange.fact
        self._rng = rng
        self._writer = Writer(exchange, {}, rng, may_repeat=True)
        # By chapter and unit.
        self._paragraphs: dict[tuple[str, str], _Paragraph] = defaultdict(_Paragraph)
        self._unused: dict[int, list[str]] = {}
        self._length = 0
        # By unit and topic.
        self._facts: dict[tuple[str, int], Stated] = {}

    def write(self, words: int) -> Draft:
        outline = self._outline
        count = max(_FEWEST_UNITS, round(words / _WORDS_PER_UNIT))
        units = [outline.unit.format(town=self._writer.names.new("town")) for _ in range(count)]
        front = [self._one_of([outline.title]), self._one_of(outline.introductions)]
        introductions = {key: self._one_of(c.introductions) for key, c in outline.chapters.items()}
        conclusion = self._one_of(outline.conclusions)
        self._describe(units, words)

        body = []
        told: list[tuple[str, int]] = []
        for part, members in self._parts(units).items():
            for key, chapter in outline.chapters.items():
                if paragraphs := self._chapter(key, members):
                    body += [part + chapter.heading, introductions.pop(key, "")]
                for unit, paragraph in paragraphs.items():
                    body.append(paragraph.text)
                    told += [(unit, topic) for topic, _ in sorted(paragraph.sentences)]
        last_told = list(dict.fromkeys(reversed(told)))[::-1]
        facts = [self._facts[topic] for topic in last_told if topic in self._facts]
        return Draft("\n\n".join(filter(None, [*front, *body, conclusion])), facts)

    def _chapter(self, key: str, units: list[str]) -> dict[str, _Paragraph]:
        """Its paragraphs by unit, of which no two neighbours start with the same lead."""
        described = [unit for unit in self._rng.shuffled(units) if (key, unit) in self._paragraphs]
        for previous, unit in pairwise(described):
            paragraph, taken = self._paragraphs[key, unit], self._paragraphs[key, previous]
            while taken.lead_template and paragraph.lead_template == taken.lead_template:
                paragraph.lead_template = None
                self._compose(key, unit)
        return {unit: self._paragraphs[key, unit] for unit in described}

    def _one_of(self, templates: list[str]) -> str:
        text = self._writer.write(self._rng.choice(templates))
        self._length += len(text.split())
        return text

    def _parts(self, units: list[str]) -> dict[str, list[str]]:
        """By the words that start their headings. Parts vary the distance at a given length."""
        counts = [n for n in (2, 4) if len(units) >= n * _FEWEST_UNITS_IN_A_PART]
        count = self._rng.choice([1, *counts])
        if count == 1:
            return {"": units}
        return {
            f"{self._outline.part.format(direction=direction)}: ": units[index::count]
            for index, direction in enumerate(_PARTS[:count])
        }

    def _describe(self, units: list[str], words: int) -> None:
        """The fact under test first, and then other topics until the passage is long enough."""
        facts = self._outline.facts
        topics = [statement.templates for statement in self._outline.statements]
        turns = [len(units)] * len(topics)
        for key, chapter in self._outline.chapters.items():
            for templates in chapter.asides:
                topics.append({key: templates})
                turns.append(len(units) if "{" in templates[0] else len(templates))
        tested = self._rng.choice(units), facts.index(self._tested)
        others = [
            (unit, topic)
            for topic, count in enumerate(turns)
            for unit in self._rng.shuffled(units)[:count]
        ]
        others.remove(tested)
        self._facts[tested] = Stated(self._tested, {}, unit=tested[0])
        for unit, topic in [tested, *self._rng.shuffled(others)]:
            numbers: dict[str, str] = {}
            if (unit, topic) != tested and topic < len(facts):
                numbers, opposite = self._writer.figures_for(facts[topic])
                self._facts[unit, topic] = Stated(facts[topic], numbers, opposite, unit)
            for key, templates in topics[topic].items():
                paragraph, template = self._paragraphs[key, unit], self._next_of(templates)
                if "{unit}" in template and paragraph.text.count(unit) > 1:
                    template = self._next_of(templates)
                if numbers:
                    template = directed(template, opposite)
                keep = self._tested.quantities if (unit, topic) == tested else ()
                sentence = self._writer.write(template, keep, unit=unit, **numbers)
                paragraph.sentences.append((topic, sentence))
                self._compose(key, unit)
            if self._length >= words:
                return

    def _compose(self, key: str, unit: str) -> None:
        paragraph = self._paragraphs[key, unit]
        sentences = [sentence for _, sentence in sorted(paragraph.sentences)]
        if unit in sentences[0]:
            paragraph.lead_template = None
        else:
            if not paragraph.lead_template:
                paragraph.lead_template = self._next_of(self._outline.chapters[key].leads)
                paragraph.lead = self._writer.write(paragraph.lead_template, unit=unit)
            sentences.insert(0, paragraph.lead)
        before, paragraph.text = paragraph.text, " ".join(sentences)
        self._length += paragraph.text.count(" ") - before.count(" ") + (not before)

    def _next_of(self, templates: list[str]) -> str:
        """No template comes again before all of them have had a turn."""
        if not self._unused.get(id(templates)):
            self._unused[id(templates)] = self._rng.shuffled(templates)
        return self._unused[id(templates)].pop()
