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
    r"(?: \w+)?(?! ?\w)|my (?:mistake|error)|i was (?:wrong|mistaken)|i mis(?:read|added|calc)"
    r"|never mind|(?:that|this|it)(?:'s| is| was) a false alarm|take (?:that|this|it) back)"
)
_RIGHT = (
    r"(?:(?:is|was|are|were|'s|seems|looks)(?: \w+ly| in fact| indeed| all| both)? "
    r"(?:correct|right|fine|ok|consistent|(?:just|only|within|due to) (?:a )?rounding"
    r"|not (?:wrong|an error|a mistake))|isn't (?:wrong|an error)|checks out|adds up)\b"
)
_IS_RIGHT = re.compile(rf"(?<![\d.,])(\d[\d.,]*)[%)]?(?: [a-z]+){{0,2}}? {_RIGHT}")
_CLEARS_THE_LAST = re.compile(
    rf"\b(?:that|this|it|the (?:stated )?(?:total|figure|number))(?: one| figure| total)? ?{_RIGHT}"
    r"|\b(?:(?:real|actual) (?:error|mistake|problem)|let me revise|instead(?! of)|likelier)\b"
)
_FIRST_THOUGHT = re.compile(r"\b(?:at first,? i|initially,? i|i initially|first guess)\b")
_CONFIRMS = re.compile(r"\b(?:yes|confirm|stands?\b|still|indeed)")
_MOVES_ON = re.compile(r"\A ?#|\b(?:next|now|moving on|(?<!each )other)\b")
_HEADING = re.compile(r"^ ?(?:#|\d+[.)] )|^[^\n.]{3,60}$", re.MULTILINE)
_NAMES_A_PART = re.compile(r"\b(?:table|section|note|row|column|paragraph|here|commentary)\b")
_NAMES_THE_WHOLE = re.compile(r"\b(?:document|passage)\b")
_FINDS_FAULT = re.compile(
    r"\b(?:(?:is|are) (?:wrong|incorrect|inconsistent)|should be|do(?:es)?(?: not|n't) "
    r"(?:match|add|agree|equal)|discrepancy|mismatch|an error|errors? (?:is|are|in)|but the)\b"
    r"|\d, not [$€£]?\d|≠"
)
# How much of the words before a block may announce it.
_ANNOUNCEMENT = 160
# How many sentences after a finding may call it "that".
_NEAR = 5


class Standing:
    def __init__(self) -> None:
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
        doubts = False
        for at, sentence in enumerate(sentences_of(words) if self else []):
            disowns = bool(_DISOWNS_THE_LAST.search(sentence))
            doubts |= disowns or bool(SECOND_THOUGHT.search(sentence))
            # The same value may be right in another cell, so only a second thought clears it.
            cleared = _IS_RIGHT.findall(sentence) if doubts else []
            named = [*cleared, *_DISOWNS_A_FIGURE.findall(sentence)]
            figures = [value_of(run.rstrip(".,")) for run in named]
            if any(figure in self._findings for figure in figures):
                self.drop(figures)
                last = None
            elif last and at < _NEAR and doubts:
                clears = _CLEARS_THE_LAST.search(sentence) and not ON_THE_REST.search(sentence)
                if _CONFIRMS.search(sentence):
                    last = None
                elif disowns or clears:
                    self.drop([last.wrong])
            if _MOVES_ON.search(sentence):
                last, doubts = None, False
            elif last and not doubts and _is_on_other_figures(sentence, last):
                last = None


def _corrects(location: Location) -> bool:
    return location.should_be is not None or location.bounds is not None


def _is_on_other_figures(sentence: str, finding: Location) -> bool:
    figures = set(map(value_of, find_numbers(sentence)))
    return bool(figures) and figures.isdisjoint({finding.wrong, finding.should_be})


def standing(blocks: list[Block], ending: str, document: Document) -> tuple[Location, ...] | None:
    """None if the reply ends with "Wrong: none", and does not say what became of its findings."""
    found, last = Standing(), None
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        found.take_back(block.lead, last)
        if FINAL.search(block.lead) or _restates(block, following, found):
            found = Standing()
        # A new correction of a figure replaces the old, unless it may be of another cell.
        revises = SECOND_THOUGHT.search(block.lead) and not _ADDITION.search(block.lead)
        named = (location.wrong for location in block.locations if _corrects(location))
        found.drop([figure for figure in named if revises or not document.has_twice(figure)])
        if not (following and _FIRST_THOUGHT.search("".join(sentences_of(block.lead)[-1:]))):
            found.add(block.locations)
        last = block.locations[-1] if block.locations else None
    found.take_back(ending, last)
    if _thinks_again(ending) and says_all_is_well(ending):
        return ()
    if not (found and blocks[-1].ends_with_none):
        return found.locations
    return _after_none(found.locations, blocks, ending)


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


def _thinks_again(words: str) -> bool:
    """Of what it has just found, and not of the next section."""
    return bool(SECOND_THOUGHT.search(words)) and not any(
        map(_MOVES_ON.search, sentences_of(words))
    )


def _after_none(
    locations: tuple[Location, ...], blocks: list[Block], ending: str
) -> tuple[Location, ...] | None:
    last = blocks[-1]
    if last.locations:
        # Small models append the prompt's last line, whatever they have found.
        said = " ".join([*(block.lead for block in blocks), ending])
        is_meant = _FINDS_FAULT.search(said) and not says_all_is_well(f"{last.lead}\n{ending}")
        return locations if is_meant or ON_THE_REST.search(ending) else None
    closing = " ".join(sentences_of(last.lead)[-2:])
    if ON_THE_REST.search(f"{closing} {ending}"):
        return locations
    # A "Conclusion:" that every section has concludes only that section.
    is_summing_up = _NAMES_THE_WHOLE.search(closing) or (
        SUMMING_UP.search(closing) and not SUMMING_UP.search(blocks[-2].lead[-_ANNOUNCEMENT:])
    )
    if says_all_is_well(last.lead) and (is_summing_up or _thinks_again(last.lead)):
        return ()
    is_a_section = _NAMES_A_PART.search(last.lead) or _HEADING.search(last.lead)
    return locations if is_a_section and not is_summing_up else None
