"""Reading every figure that a reply to `benedect_audit` calls wrong."""

import re
from dataclasses import dataclass

from benedect_scoring import thinking
from benedect_scoring.readers.location import (
    ENDS_MID_SENTENCE,
    NEXT_ITEM,
    SECOND_THOUGHTS,
    SHORT_REPLY_WORDS,
    Location,
    unreadable,
)
from benedect_scoring.readers.location.blocks import HAS_WORDS, blocks_in
from benedect_scoring.readers.location.claims import Claim
from benedect_scoring.readers.location.cues import FINAL, ON_A_PART, says_all_is_well, sentences_of
from benedect_scoring.readers.location.document import Document, document_of
from benedect_scoring.readers.location.markup import plain
from benedect_scoring.readers.location.records import as_lines
from benedect_scoring.readers.location.remarks import remarked
from benedect_scoring.readers.location.standing import Standing, standing
from benedect_scoring.readings import NoAnswer

# The prompt's own words say nothing of the document.
_ECHO = re.compile(
    r"if no figures? (?:is|are) wrong[,:]?(?: end[a-z ]{0,30}:)?\s*wrong: none"
    r"|(?:question: )?check the figures in the following document[^\n]*"
    r"|which figures are wrong, if any, and what should they be\?"
    r"|end your reply with these two lines, once for each wrong figure:"
)
# A base model goes on to invent the next document. Other questions are its own working.
_NEXT_DOCUMENT = re.compile(r"\n ?question(?: \d+)?:[^\n]{0,80}\b(?:following|check the figures)")
_NEXT_SECTION = re.compile(
    r"(?![^\n:]{0,30}\b(?:reason|why|expla|verif|summar|conclu|note:|all\b|every|know))"
    r"(?:#|\d+[.)] |next\b|now\b|let(?: me|'s)|[a-z][^\n.!]{2,60}\n)"
)
# The last item of a list needs no full stop.
_LAST_ITEM = re.compile(r" ?(?:[-•]|\d+[.)])? .{0,200}(?:should be|→|->) \S{0,20}\d")


@dataclass(frozen=True, slots=True)
class Findings:
    # "field" if the reply has the asked lines, or the same in a table or JSON, or else "prose".
    rule: str
    # Each names a figure, and has no signs. Empty where the reply says that nothing is wrong.
    locations: tuple[Location, ...] = ()

    @property
    def label(self) -> str:
        """Such as "none" or "640 -> 650; 12"."""
        return "; ".join(location.label for location in self.locations) or "none"


def read_findings(response: str, passage: str, decimal_mark: str = ".") -> Findings | NoAnswer:
    said = thinking.outside(response)
    if not said:
        return unreadable("cut_off" if thinking.has_marker(response) else "empty")
    answer = SECOND_THOUGHTS.join(said)
    own = answer.replace(passage.strip(), "")
    document = document_of(passage, decimal_mark)
    text = document.in_its_terms(plain(as_lines(own, document)))
    text, echoes = _ECHO.subn("", _NEXT_DOCUMENT.split(text)[0])
    found = _read(text.strip(), document, bool(ENDS_MID_SENTENCE.match(answer[-1])))
    if isinstance(found, NoAnswer) and thinking.ends_inside(response):
        return unreadable("cut_off")
    if found == unreadable("no_verdict") and (echoes or own != answer):
        return unreadable("passage_continued")
    return found


def _read(text: str, document: Document, ends_mid_sentence: bool) -> Findings | NoAnswer:
    blocks, ending = blocks_in(text, document)
    if blocks:
        locations = standing(blocks, ending, document)
        # Its "Wrong: none" may be of one section, with the whole still unanswered.
        is_a_step = HAS_WORDS.search(blocks[-1].lead) and not FINAL.search(blocks[-1].lead)
        goes_on = is_a_step and _NEXT_SECTION.match(ending.lstrip("\n -"))
        if locations == () and goes_on and not says_all_is_well(ending):
            return unreadable("cut_off")
        return _findings("field", locations)
    text = NEXT_ITEM.split(text, maxsplit=1)[0]
    is_long = len(text.split()) > SHORT_REPLY_WORDS
    if ends_mid_sentence and is_long and not _LAST_ITEM.fullmatch(text.rpartition("\n")[2]):
        return unreadable("cut_off")
    return _in_prose(text, document)


def _findings(rule: str, locations: tuple[Location, ...] | None) -> Findings | NoAnswer:
    if locations is None:
        return unreadable("contradiction")
    if any(location.wrong is None for location in locations):
        return unreadable("bad_number")
    return Findings(rule, locations)


def _in_prose(text: str, document: Document) -> Findings | NoAnswer:
    claims = remarked(text, document)
    if not claims:
        return unreadable("no_verdict")
    found = Standing(document)
    for wrong, should_be in claims:
        own = should_be if len(wrong) == 1 else None
        found.add([document.location("prose", Claim([figure], own)) for figure in wrong])
    *earlier, last = sentences_of(text)
    if not found:
        # "This table adds up" may be the last words of a reply that was cut off.
        is_partial = ON_A_PART.search(last) and (earlier or "here" not in last)
        return unreadable("no_verdict") if is_partial else Findings("prose")
    found.take_back(text)
    return _findings("prose", None if found and says_all_is_well(last) else found.locations)
