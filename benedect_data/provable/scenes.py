"""Short passages. A scene is one story, and a passage tells a few of its beats in their order."""

from functools import cache, cached_property

from pydantic import BaseModel, ConfigDict

from benedect_data.provable.cast import Cast
from benedect_data.provable.chance import Chance
from benedect_data.provable.content import read_content
from benedect_data.provable.exchanges import Exchange
from benedect_data.provable.relations import Fact, relations
from benedect_data.provable.wording import CrowdedError, Writer, directed, fill
from benedect_data.text.numbers import find_numbers

FEWEST_WORDS, MOST_WORDS = 40, 150
_FEWEST_OTHER_NUMBERS = 2
_MOST_DRAFTS = 10


class Beat(BaseModel):
    """One thing that the story says, in several wordings. It leans only on the opening."""

    model_config = ConfigDict(extra="forbid")

    say: list[str]
    relation: str | None = None
    numbers: dict[str, str] = {}
    # Its wordings introduce the story, in place of an opening.
    opens: bool = False

    @cached_property
    def fact(self) -> Fact | None:
        return Fact(relations()[self.relation], self.numbers) if self.relation else None


class Scene(BaseModel):
    model_config = ConfigDict(extra="forbid")

    words: dict[str, list[str]] = {}
    openings: list[str]
    beats: list[Beat]
    closings: list[str]

    @property
    def facts(self) -> list[Fact]:
        return [beat.fact for beat in self.beats if beat.fact]

    def draft(self, exchange: Exchange, chance: Chance) -> str:
        for _ in range(_MOST_DRAFTS):
            draft = self._tell(exchange, chance)
            passages = [
                fill(draft, exchange.fact.spellings(side), side.opposite)[0]
                for side in exchange.sides
            ]
            other_numbers = len(find_numbers(passages[0])) - len(exchange.fact.quantities)
            if other_numbers >= _FEWEST_OTHER_NUMBERS and all(
                FEWEST_WORDS <= len(passage.split()) <= MOST_WORDS for passage in passages
            ):
                return draft
        raise CrowdedError

    def _tell(self, exchange: Exchange, chance: Chance) -> str:
        writer = Writer(exchange, Cast(self.words, chance), chance, repeats=False)
        others = [i for i, beat in enumerate(self.beats) if beat.fact is not exchange.fact]
        left_out = chance.shuffled(others)[chance.choice((1, 2, 2, 2, 3)) :]
        told = [beat for i, beat in enumerate(self.beats) if i not in left_out]
        sentences = [] if told[0].opens else [writer.write(chance.choice(self.openings))]
        for beat in told:
            wording = chance.choice(beat.say)
            if beat.fact is exchange.fact:
                sentences.append(writer.write(wording, keep=exchange.fact.quantities))
            else:
                numbers, opposite = writer.figures_for(beat.fact) if beat.fact else ({}, False)
                sentences.append(writer.write(directed(wording, opposite), **numbers))
        if chance.happens(0.7):
            sentences.append(writer.write(chance.choice(self.closings)))
        return " ".join(sentences)


@cache
def scenes(domain: str) -> dict[str, Scene]:
    return {name: Scene(**fields) for name, fields in read_content(f"scenes/{domain}").items()}
