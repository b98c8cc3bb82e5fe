"""Reading which number a reply to `benedect_locate` calls wrong, and what it would put there."""

import math
import re
from dataclasses import dataclass

from benedect_scoring import thinking
from benedect_scoring.readers.location.amounts import Amount
from benedect_scoring.readers.location.claims import Claim, pieces
from benedect_scoring.readers.location.correction import Correction
from benedect_scoring.readers.location.fields import Form, stated_claims
from benedect_scoring.readers.location.markup import plain
from benedect_scoring.readers.location.passage import Passage
from benedect_scoring.readers.location.prose import prose_claims
from benedect_scoring.readings import UNREADABLE, NoAnswer

# A base model goes on to invent the next passage.
NEXT_ITEM = re.compile(r"\n ?(?:passage|question)(?: \d+)?:")
ENDS_MID_SENTENCE = re.compile(r"[\w,:=+×(-]")
_CONCLUDES_NONE = re.compile(
    r"\b(?:therefore|so|thus|hence|answer is that),? there(?: is|'s| are) no "
    r"(?:(?:wrong|incorrect) number|error|mistake|number that is (?:wrong|incorrect))"
)
SHORT_REPLY_WORDS = 12
# Stands where the model thought again, which lets a later answer replace an earlier one.
SECOND_THOUGHTS = "\nOn reflection.\n"


@dataclass(frozen=True, slots=True)
class Location:
    # "field" if the reply has the asked lines, or else "prose".
    rule: str
    # As the passage has it, without its scale or unit. None where no number is named.
    wrong: float | None = None
    should_be: float | None = None
    # In place of `should_be`, where the reply gives a range. An open end is infinite.
    bounds: tuple[float, float] | None = None

    @property
    def label(self) -> str:
        """Such as "none", "640", "640 -> 650", or "640 -> 650 to inf" for a range."""
        if self.wrong is None:
            return "none"
        values = (self.wrong, self.should_be, *(self.bounds or ()))
        wrong, *ends = (repr(value).removesuffix(".0") for value in values if value is not None)
        return f"{wrong} -> {' to '.join(ends)}" if ends else wrong


def read_location(response: str, passage: str) -> Location | NoAnswer:
    said = thinking.outside(response)
    if not said:
        return unreadable("cut_off" if thinking.has_marker(response) else "empty")
    answer = SECOND_THOUGHTS.join(said)
    text = plain(answer.replace(passage, "") if passage else answer)
    found = _read(text, Passage(passage), bool(ENDS_MID_SENTENCE.match(answer[-1])))
    if isinstance(found, NoAnswer) and thinking.ends_inside(response):
        return unreadable("cut_off")
    if not text and passage in answer:
        return unreadable("passage_continued")
    return found


def _read(text: str, passage: Passage, ends_mid_sentence: bool) -> Location | NoAnswer:
    own, *invented = NEXT_ITEM.split(text, maxsplit=1)
    form, claims = stated_claims(own, passage)
    if invented and form is Form.REMARK:
        form, claims = stated_claims(text, passage)
    if form > Form.REMARK:
        found = _located("field", claims, passage)
        # "Wrong: 338, Should be: 338" changes nothing, so its conclusion says what it means.
        changes_nothing = isinstance(found, Location) and _changes_nothing(found)
        return Location("prose") if changes_nothing and _CONCLUDES_NONE.search(own) else found
    if ends_mid_sentence and len(text.split()) > SHORT_REPLY_WORDS:
        return unreadable("cut_off")
    if claims := prose_claims(text, passage):
        return _located("prose", claims, passage)
    return unreadable("no_verdict")


def _changes_nothing(location: Location) -> bool:
    return location.wrong is not None and location.wrong == location.should_be


def unreadable(reason: str) -> NoAnswer:
    return NoAnswer(UNREADABLE, reason)


def _located(rule: str, claims: list[Claim], passage: Passage) -> Location | NoAnswer:
    named = [amount for claim in claims for amount in claim.wrong]
    if not named:
        return Location(rule)
    said, meant = named[0], passage.meant_by(named[0])
    values = {(passage.meant_by(amount) or amount).value for amount in named}
    parts = pieces([said], at_spaces=True)
    is_a_list = not meant and len(parts) > 1 and all(map(passage.meant_by, parts))  # 240/320
    if len(values) > 1 or is_a_list or not all(claim.wrong for claim in claims):
        return unreadable("several")
    wrong = meant or said
    if wrong.value is None:
        return unreadable("bad_number")
    # The reply may know a scale or a unit that the passage gives elsewhere, as in a table's head.
    if said.value == wrong.value:
        scale = wrong.scale if wrong.scale > 1 else said.scale
        wrong = wrong._replace(scale=scale, unit=wrong.unit or said.unit)
    correction = next((c.should_be for c in reversed(claims) if c.should_be), Correction())
    if any(amount and amount.value is None for amount in correction):
        return unreadable("bad_number")
    should_be, low, high = (in_place_of(wrong, said, amount) for amount in correction)
    if low is None and high is None:
        return Location(rule, float(wrong.value or 0), should_be)
    bounds = (-math.inf if low is None else low, math.inf if high is None else high)
    return Location(rule, float(wrong.value or 0), bounds=bounds)


def in_place_of(wrong: Amount, said: Amount, amount: Amount | None) -> float | None:
    """`said` is how the reply wrote the wrong number, which shows how it writes the right one."""
    if amount is None or amount.value is None:
        return None
    # Both "Wrong: 570,000" and "Wrong: 570 thousand" make "7,500" a number that is written out.
    is_far_larger = amount.magnitude >= 1000 and amount.magnitude >= 10 * said.magnitude
    is_far_larger &= said.scale > 1 or amount.is_spelt
    both_in_full = said.scale == 1 and said.magnitude == wrong.magnitude * wrong.scale > 0
    if amount.scale == 1 and not amount.has_m and (is_far_larger or both_in_full):
        amount = amount._replace(value=amount.value / wrong.scale, scale=wrong.scale)
    return float(amount.in_terms_of(wrong) or 0)
