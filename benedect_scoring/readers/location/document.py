"""Which of a long document's figures a reply means, without parsing the whole document."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, lru_cache

from more_itertools import map_reduce

from benedect_data.text.notation import NUMBER, YEAR, runs_in, value_in
from benedect_data.text.numbers import find_numbers, value_of
from benedect_scoring.readers.location import Location, in_place_of
from benedect_scoring.readers.location.amounts import DIGIT_RUN, Amount
from benedect_scoring.readers.location.claims import Claim
from benedect_scoring.readers.location.copied import Copied
from benedect_scoring.readers.location.correction import Correction
from benedect_scoring.readers.location.notation import reply_rewritten, rewritten
from benedect_scoring.readers.location.numerals import SCALES
from benedect_scoring.readers.location.passage import Passage

_SCALE = "|".join(["m", "mm", *(name for name, size in SCALES.items() if size >= 1000)])
_SCALED = re.compile(rf"(?<![\d.,])(\d[\d.,]*)\)?\s?({_SCALE})s?\b")
_HEADER = re.compile(r"^(\|.*)\n\|[ :]*-[-:| ]*$", re.MULTILINE)
_IN_THOUSANDS = re.compile(
    r"000(?<![\d,.]000)|thousand|tausend|[mb]illi[eoa]|[$€£] ?(?:m|k|bn)\b"
    r"|\b(?:tsd|mio|mrd|[tkm] ?(?:€|eur\b|usd\b|chf\b))"
)
_TABLE_SCALES = (1, 10**3, 10**6, 10**9)
# A correction this many times the figure may be written out, where the table is in thousands.
_FAR_LARGER = 100
# "$5 million" is too coarse to name a cell.
_FEWEST_DIGITS = 2
_PLACE = re.compile(
    r"\b(?:notes?|tables?|sections?|rows?|lines?|columns?|pages?|paragraphs?|appendix) #?"
    r"\d\d?(?:\.\d)?(?![\d%]|[.,]\d)"
    r"|\b(?:q[1-4]|h[12]|fy ?\d{2,4}(?:[/–-]\d\d)?)\b"
    r"|(?:[$€£] ?'?|(?<=\()'?|(?<=in )'?)000s?\b"
    r"|(?<![\d$€£])(?<!\d[.,])(?:(?:\d\d? )?(?:january|february|march|april|may|june|july|august"
    r"|september|october|november|december)(?: \d\d?,)? )?"
    r"(?P<year>(?:19|20)\d\d)(?:[/–-](?:20)?\d\d)?(?![\d%]|[.,]\d)"
)


class Document(Passage):
    """Its figures have no sign, since brackets and words such as "fell" also stand for one."""

    # Its text is rewritten with decimal points, and so are the replies to it.
    has_decimal_commas = False

    def __init__(self, passage: str, decimal_mark: str) -> None:
        super().__init__(rewritten(passage, decimal_mark))
        self._printed, self._mark, self._copied = passage, decimal_mark, Copied(passage)

    def in_its_terms(self, reply: str) -> str:
        """`reply` has been made plain."""
        return reply_rewritten(self._copied.removed_from(reply), self._mark, self._values)

    @cached_property
    def _runs(self) -> Counter[str]:
        return Counter(find_numbers(self.text))

    @cached_property
    def _values(self) -> Counter[float | None]:
        """In "on 31 March 12 345 left", a space may part two numbers, so those are here too."""
        spaced = (run.number for run in runs_in(self._printed) if " " in run.number)
        parts = (
            part for run in spaced for part in run.split() if NUMBER[self._mark].fullmatch(part)
        )
        own = Counter(map(value_of, self._runs.elements()))
        return own + Counter(value_in(part, self._mark) for part in parts)

    @cached_property
    def _sizes(self) -> list[float]:
        """Its values in order, without years."""
        return sorted({value_of(run) or 0 for run in self._runs if not YEAR.fullmatch(run)})

    @cached_property
    def headers(self) -> list[set[str]]:
        """The names of each table's columns."""
        rows = dict.fromkeys(_HEADER.findall(self.text.lower()))
        return [{cell.strip(" *") for cell in row.split("|")} for row in rows]

    @cached_property
    def _scales(self) -> dict[float | None, list[int]]:
        """By value, of each figure that is written with one."""
        found = _SCALED.findall(self.text.lower())
        return map_reduce(
            found, lambda own: value_of(own[0]), lambda own: SCALES.get(own[1], SCALES["million"])
        )

    def _scale_of(self, value: float, said: int) -> int:
        """A document may have both 1.2 million and 1.2 billion."""
        scales = self._scales.get(value, [1])
        return said if said in scales else scales[-1]

    @cached_property
    def _has_scaled_tables(self) -> bool:
        return bool(_IN_THOUSANDS.search(self.text.lower()))

    def has_twice(self, figure: float | None) -> bool:
        return self._values[figure] > 1

    def says(self, words: str) -> bool:
        return bool(re.search(rf"(?i)(?<!\w){re.escape(words.strip(' .'))}(?![.,]?\d)", self.text))

    def without_places(self, text: str) -> str:
        """Without the numbers that only say where a figure is, such as years and "Note 3"."""

        def blanked(place: re.Match[str]) -> str:
            year = place["year"]
            return year if place[0] == year and year not in self._runs else "then"

        return _PLACE.sub(blanked, text)

    def _find(self, amount: Amount) -> Amount | None:
        if amount.value is None:
            return None
        size = amount.magnitude
        if float(size) in self._values:
            return Amount(amount.text, size, self._scale_of(float(size), amount.scale), amount.unit)
        for scale in _TABLE_SCALES:
            value = size * amount.scale / scale
            # Only the scale in a table's head makes £412,000 of the cell 412.
            may_be_a_cell = amount.scale > 1 or (
                _is_round(size, scale, value) and self._has_scaled_tables
            )
            own = self._scale_of(float(value), scale)
            if float(value) in self._values and (own == scale or may_be_a_cell):
                return Amount(amount.text, value, own, amount.unit)
        return self._rounding_to(amount) if amount.scale >= 1000 else None

    def _rounding_to(self, amount: Amount) -> Amount | None:
        """$58.9 million is the cell 58,939, if no other figure rounds to it in any scale."""
        digits = "".join(DIGIT_RUN.findall(amount.text)[:1])
        if len(digits.lstrip("0.")) < _FEWEST_DIGITS:
            return None
        half = Fraction(1, 2 * 10 ** len(digits.partition(".")[2]))
        found: list[float] = []
        for scale in _TABLE_SCALES:
            low, high = (
                float((amount.magnitude + h) * amount.scale / scale) for h in (-half, half)
            )
            near = self._sizes[bisect_left(self._sizes, low) : bisect_right(self._sizes, high)]
            found += [size for size in near if scale in self._scales.get(size, [scale])]
        if len(found) != 1:
            return None
        own = self._scale_of(found[0], amount.scale)
        return Amount(amount.text, Fraction(repr(found[0])), own, amount.unit)

    def location(self, rule: str, claim: Claim) -> Location:
        """A correction that cannot be read whole is left out, and the figure is still named."""
        said = claim.wrong[0]
        if said.value is None:
            return Location(rule)
        wrong = self.meant_by(said) or said._replace(value=said.magnitude)
        new, low, high = (
            self._in_place_of(wrong, said, amount) for amount in claim.should_be or Correction()
        )
        if low is None and high is None:
            return Location(rule, float(wrong.magnitude), None if new is None else abs(new))
        low, high = -math.inf if low is None else low, math.inf if high is None else high
        bounds = (abs(high), abs(low)) if high < 0 else (low, high)
        return Location(rule, float(wrong.magnitude), bounds=bounds)

    def _in_place_of(self, wrong: Amount, said: Amount, amount: Amount | None) -> float | None:
        if amount is None or amount.value is None:
            return None
        if amount.value and wrong.value:
            if amount.unit and wrong.unit and amount.unit != wrong.unit and not amount.has_m:
                return in_place_of(wrong, said, amount)
            if amount.scale == 1 and amount.magnitude == wrong.value:
                return float(amount.value)
            is_far_larger = amount.magnitude > _FAR_LARGER * wrong.value
            # "$85.9 million" is corrected with the cell 58,939 of a table in thousands.
            if amount.scale == 1 and is_far_larger and self._restates_a_cell(wrong, said):
                return float(_nearest(wrong.value, amount, _TABLE_SCALES))
            # The same digits may stand in a sentence with their scale, and in a table without.
            if wrong.scale > 1 and (said.scale > 1 or said.magnitude != wrong.value):
                return in_place_of(wrong, said, amount)
            if amount.scale > 1 or is_far_larger:
                return float(self._in_scale_of(wrong.value, said, amount))
            if amount.has_m and _FAR_LARGER * amount.magnitude < wrong.value:
                millions = amount._replace(scale=SCALES["million"])
                return float(self._in_scale_of(wrong.value, said, millions))
        return float(amount.value)

    def _restates_a_cell(self, wrong: Amount, said: Amount) -> bool:
        """Whether it may: it has a large scale, and is not itself a cell with the same digits."""
        value = float(wrong.magnitude)
        is_scaled = said.scale > 1 or len(self._scales.get(value, ())) == self._values[value]
        return wrong.scale > 1000 and is_scaled and self._has_scaled_tables

    def _in_scale_of(self, cell: Fraction, said: Amount, amount: Amount) -> Fraction:
        size = amount.magnitude * amount.scale
        if amount.scale == said.scale > 1 and said.magnitude == cell:
            scales = [amount.scale]
        elif amount.scale > 1:
            scales = list(_TABLE_SCALES)
        elif self._has_scaled_tables:
            scales = [scale for scale in _TABLE_SCALES if _is_round(size, scale, cell)]
        else:
            scales = []
        return _nearest(cell, amount, scales)


@lru_cache(maxsize=4)  # the attempts at one document come together
def document_of(passage: str, decimal_mark: str) -> Document:
    return Document(passage, decimal_mark)


def _nearest(cell: Fraction, amount: Amount, scales: Sequence[int]) -> Fraction:
    """In the scale that brings it nearest to the cell, unless that would change nothing."""
    size = amount.magnitude * amount.scale
    values = [size / scale for scale in scales]
    nearest = min(values, key=lambda v: (v == cell, max(v / cell, cell / v)), default=size)
    return nearest if (amount.value or 0) > 0 else -nearest


def _is_round(size: Fraction, scale: int, cell: Fraction) -> bool:
    """Whether it could be a cell like this one, written out in full."""
    return size % (min(scale, 1000) if cell.denominator == 1 else min(scale, 100)) == 0
