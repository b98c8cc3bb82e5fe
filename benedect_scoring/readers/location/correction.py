"""What the words after "Should be:" put in the wrong number's place."""

import re
from typing import NamedTuple

from benedect_scoring.readers.location.amounts import BROKEN, Amount, Phrase
from benedect_scoring.readers.location.passage import Passage
from benedect_scoring.readers.location.wording import (
    COUNTED,
    IN_PIECES,
    OR,
    ROUGHLY,
    SUM,
    head_of,
)


class Correction(NamedTuple):
    """One amount, or else the bounds of a range, of which one may be missing."""

    amount: Amount | None = None
    above: Amount | None = None
    below: Amount | None = None


_ALTERNATIVE = re.compile(rf"§{COUNTED},? ?(?:{OR}|,(?= ?§(?:,| or|[^\w§]*$))) ?§")
_EQUALS = re.compile(r"->|=>|(?<![<>])=|[≈→⇒]|\b(?:equals|makes?|gives|is)\b|, or\b")
_RESULT = re.compile(
    rf"(?:[=≈→]|\b(?:should be|which is|that is|i\.e\.?|but|so|giving),?|\((?=§\))) ?{ROUGHLY}§"
    r"(?! ?[-−+×x÷/])"
)
_TWO_SENTENCES = re.compile(r"(?:.*?(?:[.!?] |\Z)){2}", re.DOTALL)
_EXAMPLE = re.compile(rf"\b(?:e\.g\.?|such as|perhaps|say|like|for example),? {ROUGHLY}§")
_RANGE = re.compile(
    rf"(?:between {ROUGHLY}§{COUNTED} and |§{COUNTED}(?: to |[-–]| [-–] |\.\.))§(?! ?[-−+×x÷/=])"
)
_MORE = r"above|over|after|exceeding|(?:more|greater|higher|larger|later|longer|bigger) than|>"
_LESS = r"below|under|before|(?:less|fewer|lower|smaller|earlier|shorter) than|<"
_THAN = r"(?: or equal to|=)? ?(?:the (?:\w+ ){0,3})?§"
_ABOVE = re.compile(
    rf"(?:(?<!no )(?<!not )(?<![-=])(?:{_MORE})|not? (?:{_LESS})|at least|minimum of|≥){_THAN}"
    rf"|§(?:{COUNTED} (?:or|and) (?:more|higher|later|greater|above|over|up)\b|\+(?! ?[§(]))"
    r"|§ ?[<≤]=? ?[a-z]"
)
_BELOW = re.compile(
    rf"(?:(?<!no )(?<!not )(?:{_LESS})|not? (?:{_MORE})|at most|up to|maximum of|≤){_THAN}"
    rf"|§{COUNTED} (?:or|and) (?:less|fewer|lower|earlier|below|under)\b"
)


def correction_in(value: Phrase, wrong: Amount, passage: Passage) -> Correction | None:
    head = head_of(value)
    found = _bounds(head)
    if found and (example := _EXAMPLE.search(value.words)):
        return Correction(value.at(example)[0])
    if found or _is_undecided(head):
        return found
    amount = _result_of(head, wrong, passage)
    # In "240 + 60, which is 300" and "not 320 but 300", the number comes later.
    # Beyond the next sentence, a reply that rambles on is working out something else.
    near = next(_TWO_SENTENCES.finditer(value.words)).end()
    if (amount is None or is_same(amount, wrong)) and (
        later := _RESULT.search(value.words, len(head.words), near)
    ):
        amount = value.at(later)[0]
    return Correction(amount) if amount else None


def is_same(one: Amount, other: Amount) -> bool:
    return one.value is not None and one.in_terms_of(other) == other.value


def _bounds(head: Phrase) -> Correction | None:
    if "=" in head.words.replace("<=", "").replace(">=", ""):
        return None
    if (found := _RANGE.search(head.words)) and found.start() <= head.first:
        low, high = head.at(found)
        # "3 to 4 million" gives its scale once, and "300 - 20" is a subtraction.
        low = low._replace(scale=high.scale) if low.scale == 1 else low
        if "between" in found[0] or (low.in_terms_of(high) or 0) < (high.value or 0):
            return Correction(None, low, high)
    matches = [bound.search(head.words) for bound in (_ABOVE, _BELOW)]
    # In "4 million over 3 years", the number comes before what looks like a bound.
    if not any(found and found.start() <= head.first for found in matches):
        return None
    return Correction(None, *(head.at(found)[0] if found else None for found in matches))


def _is_undecided(head: Phrase) -> bool:
    """ "300 or 310", but not "3.5 hours or 210 minutes"."""
    found = _ALTERNATIVE.search(head.words)
    is_date = found and "," in found[0] and re.search(r"[a-z] §,", head.words)
    return bool(
        found and not is_date and not SUM.search(head.words) and not is_same(*head.at(found))
    )


def _result_of(head: Phrase, wrong: Amount, passage: Passage) -> Amount | None:
    """Of a chain such as "100/250 = 0.4 = 40%", the last link that is a plain number."""
    marks = list(_EQUALS.finditer(head.words))
    starts, ends = [0, *(m.end() for m in marks)], [*(m.start() for m in marks), None]
    links = [head.part(start, end) for start, end in zip(starts, ends, strict=True)]
    results = [
        BROKEN if IN_PIECES.search(link.words) else _new_number(link, passage)
        for link in links
        if link.amounts and not (SUM.match(link.words, link.first) or "sum of" in link.words)
    ]
    return max(
        reversed(results),
        key=lambda a: (not is_same(a, wrong), "/" not in a.text, not passage.meant_by(a)),
        default=None,
    )


def _new_number(link: Phrase, passage: Passage) -> Amount:
    """In "15 May 2021", the number that the passage lacks."""
    return next((a for a in link.amounts if not passage.meant_by(a)), link.amounts[0])
