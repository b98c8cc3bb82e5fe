"""Reading the answer lines of an audit, and grouping those that stand together."""

import re
from dataclasses import dataclass, field
from functools import cache, partial

from benedect_scoring.readers.location import Location
from benedect_scoring.readers.location.amounts import BROKEN
from benedect_scoring.readers.location.claims import Claim
from benedect_scoring.readers.location.cues import FINAL, SECOND_THOUGHT, says_all_is_well
from benedect_scoring.readers.location.document import Document
from benedect_scoring.readers.location.entries import Entry, entries_in
from benedect_scoring.readers.location.listing import claims_in


@dataclass(slots=True)
class Block:
    """Answer lines with no words between them."""

    # The words since the last block.
    lead: str
    # One that has no `wrong` stands for a figure that cannot be read.
    locations: list[Location] = field(default_factory=list)
    ends_with_none: bool = False


_Read = tuple[Entry, list[Claim] | None]

HAS_WORDS = re.compile(r"[^\W\d]{2}")
_SAYS_RIGHT = re.compile(
    r"[✓✔✅]|(?<!not )(?<!n't )\b(?:correct(?! (?:value|number|figure|total))|right|fine|ok"
    r"|consistent|matches|no (?:error|change)|not wrong|wait|checks out)\b"
)
# How much of the words after a finding may remark on it.
_REMARK = 200
# As in "Wrong: none in the notes". A figure with "Should be: unchanged" is such a part too.
_OF_A_PART = re.compile(
    r"\A[^\w]{0,8}\d|\b(?:other|else|elsewhere|further|more|remaining|rest|in (?!the doc))"
)


def blocks_in(text: str, document: Document) -> tuple[list[Block], str]:
    """With the text after the last of them."""
    entries, ending = entries_in(text)
    claims_of = cache(partial(_claims, document=document))
    read = [(entry, claims_of(entry.value, entry.correction)) for entry in entries]
    if len(read) > 1 and not ending and _breaks_off(read, document):
        read.pop()
    is_all_well = says_all_is_well(ending)
    blocks: list[Block] = []
    lead: list[str] = []
    for at, counts in enumerate(_count(read, is_all_well)):
        entry, claims = read[at]
        lead.append(entry.lead)
        if claims is None or not counts:
            lead.append(f"{entry.value}\n{entry.correction}\n")
            continue
        locations = [document.location("field", claim) for claim in claims]
        if not entry.is_asked:
            locations = [location for location in locations if not _only_rounds(location)]
        elif any(map(_changes_nothing, locations)):
            after = read[at + 1][0].lead if at + 1 < len(read) else ending
            remarks = " ".join([entry.value, entry.correction, after[:_REMARK]])
            is_denied = is_all_well or read[-1][1] == [] or says_all_is_well(entry.lead)
            if is_denied or _SAYS_RIGHT.search(remarks):
                locations = [location for location in locations if not _changes_nothing(location)]
        if claims and not locations and not entry.is_asked:
            continue
        if not blocks or any(map(HAS_WORDS.search, lead)):
            blocks.append(Block("".join(lead)))
        blocks[-1].locations += locations
        if locations or not claims:
            blocks[-1].ends_with_none = not claims and not _OF_A_PART.search(entry.value)
        # "Should be: 300 (wait, it is right)" goes on to reason within the line.
        lead = [entry.correction + "\n"] if SECOND_THOUGHT.search(entry.correction) else []
    return blocks, "".join([*lead, ending])


def _claims(value: str, correction: str, document: Document) -> list[Claim] | None:
    claims = claims_in(value, correction, document)
    # "Wrong: the total" raises an alarm that cannot be scored.
    is_unnamed = claims is None and HAS_WORDS.search(value) and re.search(r"\d", correction)
    return [Claim([BROKEN])] if is_unnamed else claims


def _count(read: list[_Read], is_all_well: bool) -> list[bool]:
    """Beside the prompt's own labels, others are working, unless the reply closes with them."""
    answers = [own or (own == [] and not _OF_A_PART.search(entry.value)) for entry, own in read]
    asked = [at for at, (entry, _) in enumerate(read) if entry.is_asked and answers[at]]
    counted, counts = [], not asked
    for at, (entry, claims) in enumerate(read):
        counts = counts or (at > asked[-1] and bool(FINAL.search(entry.lead)))
        counted.append(entry.is_asked or (counts and not (is_all_well and claims)))
    return counted


def _breaks_off(read: list[_Read], document: Document) -> bool:
    """Whether the reply ends within the digits of its last figure."""
    entry, claims = read[-1]
    if entry.correction or not claims or not re.fullmatch(r"\W{0,3}[\d.,]+", entry.value):
        return False
    is_a_repeat = any(other.value.startswith(entry.value) for other, _ in read[:-1])
    is_absent = not document.meant_by(claims[0].wrong[0])
    return bool(read[-2][0].correction) and (is_a_repeat or is_absent)


def _changes_nothing(location: Location) -> bool:
    return location.wrong is not None and location.wrong == location.should_be


def _only_rounds(location: Location) -> bool:
    if location.wrong is None or location.should_be is None:
        return False
    places = len(repr(location.wrong).removesuffix(".0").partition(".")[2])
    return round(location.should_be, places) == location.wrong
