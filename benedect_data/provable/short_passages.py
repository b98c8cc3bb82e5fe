"""Short passages. Each makes a few of one story's statements, in their order."""

from functools import cache, cached_property

from pydantic import BaseModel

from benedect_data.provable.content import in_split, read_content
from benedect_data.provable.exchanges import Exchange
from benedect_data.provable.relations import Fact, relations
from benedect_data.provable.templating import Draft, NoDraftError, Stated, Writer, directed, fill
from benedect_data.seeding import Rng
from benedect_data.text.numbers import find_numbers

_FEWEST_WORDS, _MOST_WORDS = 40, 150
_FEWEST_OTHER_NUMBERS = 2
_MOST_DRAFTS = 10


class Statement(BaseModel, extra="forbid"):
    """One thing that a story says, in several ways. It leans only on the introduction."""

    templates: list[str]
    relation: str | None = None
    ranges: dict[str, str] = {}
    # Whether it can take the place of the introduction.
    introduces: bool = False

    @cached_property
    def fact(self) -> Fact | None:
        return Fact(relations()[self.relation], self.ranges) if self.relation else None


class Story(BaseModel, extra="forbid"):
    words: dict[str, list[str]] = {}
    introductions: list[str]
    statements: list[Statement]
    conclusions: list[str]

    @property
    def facts(self) -> list[Fact]:
        return [statement.fact for statement in self.statements if statement.fact]

    def draft(self, exchange: Exchange, rng: Rng) -> Draft:
        for _ in range(_MOST_DRAFTS):
            draft = self._tell(exchange, rng)
            passages = [
                fill(draft.text, exchange.fact.spellings(side), side.opposite)[0]
                for side in exchange.sides
            ]
            other_numbers = len(find_numbers(passages[0])) - len(exchange.fact.quantities)
            if other_numbers >= _FEWEST_OTHER_NUMBERS and all(
                _FEWEST_WORDS <= len(passage.split()) <= _MOST_WORDS for passage in passages
            ):
                return draft
        raise NoDraftError

    def _tell(self, exchange: Exchange, rng: Rng) -> Draft:
        writer = Writer(exchange, self.words, rng, may_repeat=False)
        others = [i for i, other in enumerate(self.statements) if other.fact is not exchange.fact]
        left_out = rng.shuffled(others)[rng.choice((1, 2, 2, 2, 3)) :]
        told = [statement for i, statement in enumerate(self.statements) if i not in left_out]
        sentences = [] if told[0].introduces else [writer.write(rng.choice(self.introductions))]
        facts = []
        for statement in told:
            template, fact = rng.choice(statement.templates), statement.fact
            if fact is exchange.fact:
                sentences.append(writer.write(template, keep=exchange.fact.quantities))
                facts.append(Stated(exchange.fact, {}))
            else:
                numbers, opposite = writer.figures_for(fact) if fact else ({}, False)
                sentences.append(writer.write(directed(template, opposite), **numbers))
                facts += [Stated(fact, numbers, opposite)] if fact else []
        if rng.happens(0.7):
            sentences.append(writer.write(rng.choice(self.conclusions)))
        return Draft(" ".join(sentences), facts)


@cache
def stories(domain: str, is_training: bool = False) -> list[Story]:
    content = read_content(in_split(f"stories/{domain}", is_training))
    return [Story(**fields) for fields in content.values()]
