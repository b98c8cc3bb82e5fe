"""Which of the findings in an audit the reply still stands by at its end."""

import re

from benedect_data.text.numbers import find_numbers, value_of
from benedect_scoring.readers.location import Location
from benedect_scoring.readers.location.blocks import Block
from benedect_scoring.readers.location.cues import (
    FINAL,
    ON_THE_REST,
    SECOND_THOUGHT,
    SUMMING_UP,
    says_all_is_well,
    sentences_of,
)
from benedect_scoring.readers.location.document import Document

_ADDITION = re.compile(r"\b(?:also|again|too|same|another|second(?! thought)|repeated|as well)\b")
# Documents speak of patients who withdraw and of false alarms, so these need their subject.
_DISOWNS = r"(?:i (?:withdraw|retract|take back|was (?:wrong|mistaken))|disregard|scratch|strike)"
_DISOWNS_A_FIGURE = re.compile(rf"\b{_DISOWNS}(?: [a-z]+){{0,5}} \W{{0,2}}(\d[\d.,]*)")
_DISOWNS_THE_LAST = re.compile(
    r"\b(?:(?:disregard|scratch|strike|ignore|withdraw|retract) (?:that|this|the above|my)"
    r"(?: \w+)?(?! ?\w)|i was (?:wrong|mistaken)|never mind"
    r"|(?:that|this|it)(?:'s| is| was) a false alarm|take (?:that|this|it) back)"
)
# "Consistent" and "adds up" are as often said of the correction.
_RIGHT = (
    r"(?:(?:is|was|are|were|'s)(?: \w+ly| in fact| indeed| all| both)? "
    r"(?:correct|right|fine|ok|(?:just|only|within|due to) (?:a )?rounding"
    r"|not (?:wrong|an error|a mistake))|isn't (?:wrong|an error))\b"
)
_IS_RIGHT = re.compile(
    r"(?<![\d.,])(?<!than )(?<!not )(?<!instead of )(\d[\d.,]*)[%)]?"
    rf"(?: (?!(?:and|but|so|it) )[a-z]+){{0,2}}? {_RIGHT}"
)
_SUPPOSES = re.compile(r"\b(?:if|whether|either|unless|assum|suppos)|\?")
# After any other words, "that" may be something else.
_THAT_IS_RIGHT = re.compile(
    rf"\W*(?:(?:but|my mistake|{SECOND_THOUGHT.pattern})\w*\W*){{1,4}}(?:that|this|it) ?{_RIGHT}"
)
_BLAMES_ANOTHER = re.compile(r"\b(?:real|actual) (?:error|mistake) is\D{1,30}(\d[\d.,]*)")
_CHANGES_ITS_MIND = re.compile(r"\b(?:wait|hmm+|actually|on (?:second|reflection|closer|re-?read))")
_CLOSING = re.compile(r"\n[^\w\n]{0,8}(?:answer|conclusion|final result)s?(?: ?:|[^\w\n]*$)", re.M)
_FIRST_THOUGHT = re.compile(r"\b(?:at first,? i|initially,? i|i initially|first guess)\b")
_MOVES_ON = re.compile(r"^ ?#|\b(?:next|now|moving on|(?<!each )other)\b", re.MULTILINE)
_HEADING = re.compile(r"^ ?(?:#|\d+[.)] )|^[^\n.]{3,60}$", re.MULTILINE)
_NAMES_A_PART = re.compile(r"\b(?:table|section|note|row|column|paragraph|here|commentary)\b")
_NAMES_THE_WHOLE = re.compile(r"\b(?:document|passage)\b")
# How much of the words before a block may announce it.
_ANNOUNCEMENT = 160


class Standing:
    def __init__(self, document: Document) -> None:
        self._document = document
        # The corrections of each figure, in the order in which the figures were named.
        self._findings: dict[float | None, dict[Location, None]] = {}

    @property
    def locations(self) -> tuple[Location, ...]:
        """A figure that is named without a correction, and also with one, counts once."""
        return tuple(
            location
            for own in self._findings.values()
            for location in own
            if len(own) == 1 or _corrects(location)
        )

    def __bool__(self) -> bool:
        return bool(self._findings)

    def add(self, locations: list[Location]) -> None:
        for location in locations:
            self._findings.setdefault(location.wrong, {})[location] = None

    def repeats(self, block: Block) -> bool:
        return any(
            own and (location in own or not (_corrects(location) and any(map(_corrects, own))))
            for location in block.locations
            for own in [self._findings.get(location.wrong)]
        )

    def drop(self, figures: list[float | None]) -> None:
        for figure in figures:
            self._findings.pop(figure, None)

    def take_back(self, words: str, last: Location | None = None) -> None:
        """Drops the findings that these words withdraw. They come straight after `last`."""
        own = [last.wrong, last.should_be] if last else []
        self.drop(own[:1] if _THAT_IS_RIGHT.match(words) else [])
        doubts = False
        for sentence in sentences_of(words) if self else []:
            doubts |= bool(SECOND_THOUGHT.search(sentence))
            cleared = [] if _SUPPOSES.search(sentence) else _figures(_IS_RIGHT, sentence)
            # The same value may be right in another cell, so only a second thought clears that.
            named = [figure for figure in cleared if doubts or not self._document.has_twice(figure)]
            named += _figures(_DISOWNS_A_FIGURE, sentence)
            blames_another = doubts and set(_figures(_BLAMES_ANOTHER, sentence)).difference(own)
            disowns = blames_another or _DISOWNS_THE_LAST.search(sentence)
            self.drop(named or (own[:1] if disowns else []))
            doubts &= not _MOVES_ON.search(sentence)
            if not doubts and set(own).isdisjoint(map(value_of, find_numbers(sentence))):
                own = []


def _figures(pattern: re.Pattern[str], sentence: str) -> list[float | None]:
    return [value_of(run.rstrip(".,")) for run in pattern.findall(sentence)]


def _corrects(location: Location) -> bool:
    return location.should_be is not None or location.bounds is not None


def standing(blocks: list[Block], ending: str, document: Document) -> tuple[Location, ...] | None:
    """None if the reply ends with "Wrong: none", and does not say what became of its findings."""
    found, last = Standing(document), None
    # A "Conclusion" that several sections have concludes only its own.
    closings = [block for block in blocks for _ in _CLOSING.finditer(block.lead)]
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        found.take_back(block.lead, last)
        closes = len(closings) == 1 and closings[0] is block and bool(block.locations)
        closes = closes and not _ADDITION.search(_CLOSING.split(block.lead)[-1])
        if closes or FINAL.search(block.lead) or _restates(block, following, found):
            found = Standing(document)
        # A new correction of a figure replaces the old, unless it may be of another cell.
        revises = SECOND_THOUGHT.search(block.lead) and not _ADDITION.search(block.lead)
        named = (location.wrong for location in block.locations if _corrects(location))
        found.drop([figure for figure in named if revises or not document.has_twice(figure)])
        if not (following and _FIRST_THOUGHT.search("".join(sentences_of(block.lead)[-1:]))):
            found.add(block.locations)
        last = block.locations[-1] if block.locations else None
    found.take_back(ending, last)
    recants = any(_CHANGES_ITS_MIND.search(s) and says_all_is_well(s) for s in sentences_of(ending))
    # With figures, it is more likely a check of the corrections.
    if recants and not find_numbers(ending) and not _MOVES_ON.search(ending):
        return ()
    denies = found and blocks[-1].ends_with_none
    return _after_none(found.locations, blocks, ending) if denies else found.locations


def _restates(block: Block, following: Block | None, found: Standing) -> bool:
    """Whether it begins the closing list, which then replaces all drafts."""
    if not found.repeats(block):
        return False
    announcement = block.lead[-_ANNOUNCEMENT:]
    if SUMMING_UP.search(announcement):
        return True
    if len(block.locations) == 1 and _ADDITION.search(announcement):
        return False
    return following is None or found.repeats(following)


def _after_none(
    locations: tuple[Location, ...], blocks: list[Block], ending: str
) -> tuple[Location, ...] | None:
    last = blocks[-1]
    if last.locations:
        # Small models append the prompt's last line, whatever they have found.
        return None if says_all_is_well(f"{last.lead}\n{ending}") else locations
    closing = " ".join(sentences_of(last.lead)[-2:])
    if ON_THE_REST.search(f"{closing} {ending}"):
        return locations
    # A "Conclusion:" that every section has concludes only that section.
    is_summing_up = _NAMES_THE_WHOLE.search(closing) or (
        SUMMING_UP.search(closing) and not SUMMING_UP.search(blocks[-2].lead[-_ANNOUNCEMENT:])
    )
    thinks_again = SECOND_THOUGHT.search(last.lead) and not _MOVES_ON.search(last.lead)
    if says_all_is_well(last.lead) and (is_summing_up or thinks_again):
        return ()
    is_a_section = _NAMES_A_PART.search(last.lead) or _HEADING.search(last.lead)
    return locations if is_a_section and not is_summing_up else None
