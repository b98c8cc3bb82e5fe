"""Which of a long document's figures a reply means, without parsing the whole document."""

import math
import re
from collections import Counter
from fractions import Fraction
from functools import cached_property

from benedect_data.text.numbers import find_numbers, value_of
from benedect_scoring.readers.location import Location, in_place_of
from benedect_scoring.readers.location.amounts import Amount
from benedect_scoring.readers.location.claims import Claim
from benedect_scoring.readers.location.correction import Correction
from benedect_scoring.readers.location.numerals import SCALES
from benedect_scoring.readers.location.passage import Passage

_SCALED = re.compile(r"(?<![\d.,])(\d[\d.,]*) ?(thousand|million|billion|trillion|bn|k|m)\b")
_HEADER = re.compile(r"^(\|.*)\n\|[ :]*-[-:| ]*$", re.MULTILINE)
_IN_THOUSANDS = re.compile(r"000(?<![\d,.]000)|thousand|[mb]illion|[$€£] ?(?:m|k|bn)\b")
_TABLE_SCALES = (1, 10**3, 10**6, 10**9)
# A correction this many times the figure may be written out, where the table is in thousands.
_FAR_LARGER = 100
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

    @cached_property
    def _runs(self) -> Counter[str]:
        return Counter(find_numbers(self.text))

    @cached_property
    def _values(self) -> Counter[float | None]:
        return Counter(map(value_of, self._runs.elements()))

    @cached_property
    def headers(self) -> list[set[str]]:
        """The names of each table's columns."""
        rows = dict.fromkeys(_HEADER.findall(self.text.lower()))
        return [{cell.strip(" *") for cell in row.split("|")} for row in rows]

    @cached_property
    def _scales(self) -> dict[float | None, int]:
        """Of the figures that are written with one."""
        found = _SCALED.findall(self.text)
        return {value_of(run): SCALES.get(name, SCALES["million"]) for run, name in found}

    @cached_property
    def _has_scaled_tables(self) -> bool:
        return bool(_IN_THOUSANDS.search(self.text))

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
            return Amount(amount.text, size, self._scales.get(float(size), 1), amount.unit)
        for scale in _TABLE_SCALES:
            value = size * amount.scale / scale
            # Only the scale in a table's head makes £412,000 of the cell 412.
            may_be_a_cell = amount.scale > 1 or (
                _is_round(size, scale, value) and self._has_scaled_tables
            )
            own = self._scales.get(float(value), 1)
            if float(value) in self._values and (own == scale or may_be_a_cell):
                return Amount(amount.text, value, own, amount.unit)
        return None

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
            # The same digits may stand in a sentence with their scale, and in a table without.
            if wrong.scale > 1 and (said.scale > 1 or said.magnitude != wrong.value):
                return in_place_of(wrong, said, amount)
            if amount.scale > 1 or amount.magnitude > _FAR_LARGER * wrong.value:
                return float(self._in_scale_of(wrong.value, said, amount))
            if amount.has_m and _FAR_LARGER * amount.magnitude < wrong.value:
                millions = amount._replace(scale=SCALES["million"])
                return float(self._in_scale_of(wrong.value, said, millions))
        return float(amount.value)

    def _in_scale_of(self, cell: Fraction, said: Amount, amount: Amount) -> Fraction:
        """In the scale that brings it nearest to the cell, unless that would change nothing."""
        size = amount.magnitude * amount.scale
        if amount.scale == said.scale > 1 and said.magnitude == cell:
            scales = [amount.scale]
        elif amount.scale > 1:
            scales = list(_TABLE_SCALES)
        elif self._has_scaled_tables:
            scales = [scale for scale in _TABLE_SCALES if _is_round(size, scale, cell)]
        else:
            scales = []
        values = [size / scale for scale in scales]
        nearest = min(values, key=lambda v: (v == cell, max(v / cell, cell / v)), default=size)
        return nearest if (amount.value or 0) > 0 else -nearest


def _is_round(size: Fraction, scale: int, cell: Fraction) -> bool:
    """Whether it could be a cell like this one, written out in full."""
    return size % (min(scale, 1000) if cell.denominator == 1 else min(scale, 100)) == 0
