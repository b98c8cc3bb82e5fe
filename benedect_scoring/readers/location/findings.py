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
from benedect_scoring.readers.location.blocks import HAS_WORDS, Block, blocks_in
from benedect_scoring.readers.location.claims import Claim
from benedect_scoring.readers.location.cues import FINAL, ON_A_PART, says_all_is_well, sentences_of
from benedect_scoring.readers.location.document import Document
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
_BREAKS_OFF = re.compile(r"[,:=+×(-]\Z")
_WORKING = re.compile(
    r"^ ?#|\b(?:let me|let's|next|now|check(?:ing)?)\b|\d ?[+×] ?\d", re.MULTILINE
)
_EXPLAINS = re.compile(r"\W*(?:reason|why|expla|because|loca)")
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


def read_findings(response: str, passage: str) -> Findings | NoAnswer:
    said = thinking.outside(response)
    if not said:
        return unreadable("cut_off" if thinking.has_marker(response) else "empty")
    answer = SECOND_THOUGHTS.join(said)
    own = answer.replace(passage.strip(), "")
    document = Document(passage)
    text, echoes = _ECHO.subn("", NEXT_ITEM.split(plain(as_lines(own, document)), maxsplit=1)[0])
    found = _read(text.strip(), document, bool(ENDS_MID_SENTENCE.match(answer[-1])))
    if isinstance(found, NoAnswer) and thinking.ends_inside(response):
        return unreadable("cut_off")
    if found == unreadable("no_verdict") and (echoes or own != answer):
        return unreadable("passage_continued")
    return found


def _read(text: str, document: Document, ends_mid_sentence: bool) -> Findings | NoAnswer:
    blocks, ending = blocks_in(text, document)
    if blocks:
        if ends_mid_sentence and _is_still_working(blocks, ending):
            return unreadable("cut_off")
        return _findings("field", standing(blocks, ending, document))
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


def _is_still_working(blocks: list[Block], ending: str) -> bool:
    """A reply that opens with its answer, or has called it final, may ramble on."""
    lead, lines = blocks[-1].lead, ending.strip().splitlines()
    if FINAL.search(lead) or (len(blocks) == 1 and not HAS_WORDS.search(lead)):
        return False
    if len(lines) <= 2 and _EXPLAINS.match(ending):
        return False
    is_long = len(lines) > 1 or len(ending.split()) > SHORT_REPLY_WORDS
    return bool(_WORKING.search(ending) and (is_long or _BREAKS_OFF.search(ending)))


def _in_prose(text: str, document: Document) -> Findings | NoAnswer:
    claims = remarked(text, document)
    if not claims:
        return unreadable("no_verdict")
    found = Standing()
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
