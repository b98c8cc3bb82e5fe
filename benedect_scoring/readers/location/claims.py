"""Which number the words after "Wrong:" name."""

import re
from typing import NamedTuple

from benedect_scoring.readers.location.amounts import BROKEN, DIGIT_RUN, Amount, Phrase, phrase_of
from benedect_scoring.readers.location.correction import Correction, correction_in
from benedect_scoring.readers.location.passage import Passage
from benedect_scoring.readers.location.wording import (
    COUNTED,
    IN_PIECES,
    NONE,
    NOUN,
    OR,
    SUM,
    head_of,
)


class Claim(NamedTuple):
    # Empty where the reply says that no number is wrong.
    wrong: list[Amount]
    should_be: Correction | None = None


BUT_FOR = re.compile(
    r"[ ,(]*(?:\w+ ){0,3}(?:or|except|but|other than|apart from)"
    r"(?: \w+){0,2} §(?! (?:is|was|\w+s)\b)"
)
_DENIED = re.compile(r"[^\w§]*not [^§]{0,20}§")
OR_NONE = re.compile(rf"§{COUNTED}[ ,(]*(?:{OR}|/) ?none\b")
# A longer value is read no further.
_LONGEST_VALUE = 600

_LISTED = re.compile(
    rf"§{COUNTED}(?: ?\([^()§]{{0,40}}\))? ?"
    rf"(?:[,;/&–-]|[,;(]? ?(?:{OR}|(?:and|as well as)(?: also| the)*|possibly|maybe)) ?§"
)
_JOINED = re.compile(rf"§[^§(]{{0,40}}(?:{OR}|\band(?: the)?) §(?! ?[-−+×x÷/=])")
_BEGINS_WITH_A_NUMBER = re.compile(rf"[^\w§]*(?:the )?(?:{NOUN} )?(?:of )?[^\w§]*§")
INLINE = re.compile(r"->|→|=>|⇒|\b(?:should|must|ought to) (?:\w+ly )?(?:be|read|have been)\b")
_ONE_NUMERAL = re.compile(r"\d['_ ]\d{3}|\^|\de")


def claim_in(value: str, correction: str, passage: Passage) -> Claim | None:
    """None if `value` names no number, and does not say that there is none."""
    decimal_comma = _uses_decimal_commas(value, passage)
    named = figures_in(value, decimal_comma)
    if none := NONE.match(named.words):
        # "None or 320" gives two answers, and "none but 320" names 320.
        if not (other := BUT_FOR.match(named.words, none.end())):
            return Claim([])
        if re.search(OR, other[0]):
            return Claim([*named.at(other), BROKEN])
    elif denied := _DENIED.match(named.words):
        named = named.part(denied.end())
    new = figures_in(correction, decimal_comma)
    if inline := INLINE.search(named.words, named.first):
        named, new = named.part(0, inline.start()), new if new.amounts else named.part(inline.end())
    if changed := _only_change(named, new, passage):
        return changed
    wrong = _named_in(named, passage) + [BROKEN] * bool(OR_NONE.search(named.words))
    if not wrong:
        return None
    return _change_within(wrong[0], new, passage) or Claim(
        wrong, correction_in(new, wrong[0], passage)
    )


def figures_in(value: str, decimal_comma: bool, longest: int | None = _LONGEST_VALUE) -> Phrase:
    """Where there are digits, a number in words counts only as the first words."""
    phrase = phrase_of(value, decimal_comma).part(0, longest)
    if all(amount.is_spelt for amount in phrase.amounts):
        return phrase
    first, *rests = phrase.words.split("§")
    words, amounts = first, []
    for amount, rest in zip(phrase.amounts, rests, strict=True):
        counts = not amount.is_spelt or not re.search("[a-z§]", words)
        words += ("§" if counts else amount.text) + rest
        amounts += [amount] * counts
    return Phrase(words, amounts)


def _uses_decimal_commas(value: str, passage: Passage) -> bool:
    """The way in which the reply writes the wrong number shows it best."""
    if not re.search(r"\d[.,]\d", value):
        return passage.has_decimal_commas
    point, comma = (phrase_of(value, guess).amounts[0] for guess in (False, True))
    if point.value != comma.value:
        return not passage.meant_by(point) and passage.meant_by(comma) is not None
    return bool(re.search(r"\d,\d\d?\b(?![,.]\d)|\.\d{3}\.\d|\b0,\d", point.text))


def _named_in(value: Phrase, passage: Passage) -> list[Amount]:
    """Numbers that only place or explain the wrong one are not named."""
    head = head_of(value)
    if "=" in head.words:  # a sum that is quoted as wrong names its result
        return head.part(head.words.rindex("=")).amounts or head.amounts
    if _LISTED.match(value.words, value.first):
        return value.amounts
    joined = _JOINED.match(value.words, value.first)
    if joined and all(map(passage.meant_by, value.at(joined))):
        return value.amounts
    if IN_PIECES.search(head.words):
        return [BROKEN]
    if _BEGINS_WITH_A_NUMBER.match(head.words) and not SUM.match(head.words, head.first):
        return head.amounts[:1]
    return [amount for amount in head.amounts if passage.meant_by(amount)] or head.amounts


def _only_change(old: Phrase, new: Phrase, passage: Passage) -> Claim | None:
    """ "May 45, 2020" to "May 15, 2020" names one number, and so does "10:30" to "10:45"."""
    if re.search(OR, old.words):
        return None
    for before, after in ((head_of(old), head_of(new)), (old, new)):
        first, second = pieces(before.amounts), pieces(after.amounts)
        if len(first) == len(second) > 1 and all(map(passage.meant_by, first)):
            changes = [(a, b) for a, b in zip(first, second, strict=True) if a.value != b.value]
            if len(changes) == 1:
                return Claim([changes[0][0]], Correction(changes[0][1]))
    return None


def _change_within(wrong: Amount, new: Phrase, passage: Passage) -> Claim | None:
    """The 15 of "2 hours 15 minutes" may be corrected as "2 hours 25 minutes"."""
    if len(pieces(new.amounts[:1])) > 1:
        for whole in passage.wholes_with(wrong):
            changed = _only_change(Phrase("§", [whole]), Phrase("§", new.amounts[:1]), passage)
            if changed and changed.wrong[0].value == wrong.value:
                return changed
    return None


def pieces(amounts: list[Amount], at_spaces: bool = False) -> list[Amount]:
    """With 3/4, 10:30 and "2 hours 15 minutes" taken apart."""
    parts = []
    for amount in amounts:
        runs = DIGIT_RUN.findall(amount.text)
        is_one = len(runs) < 2 or (not at_spaces and _ONE_NUMERAL.search(amount.text))
        parts += [amount] if is_one else [phrase_of(run).amounts[0] for run in runs]
    return parts
