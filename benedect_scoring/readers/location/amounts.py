"""Numbers with their sign, scale and unit, so that "$2,000,000" can stand for "$2 million"."""

import math
import re
from fractions import Fraction
from typing import NamedTuple

from benedect_scoring.readers.location import numerals
from benedect_scoring.readers.location.numerals import NUMERAL, SCALES

# What stands in a phrase's words for each of its amounts.
PLACE = "§"
DIGIT_RUN = re.compile(r"\d+(?:[.,]\d+)*")


class Unit(NamedTuple):
    measures: str
    size: Fraction


_UNITS = {
    spellings: Unit(measures, Fraction(size))
    for measures, sizes in {
        "mass": {
            "mg|milligrams?": "1/1000",
            "g|grams?": "1",
            "kg|kilos?|kilograms?": "1e3",
            "tonnes?": "1e6",
        },
        "length": {
            "mm|millimet(?:re|er)s?": "1/1000",
            "cm|centimet(?:re|er)s?": "1/100",
            "m|met(?:re|er)s?": "1",
            "km|kilomet(?:re|er)s?": "1e3",
        },
        "height": {"inch(?:es)?": "1", "ft|feet|foot": "12"},
        "volume": {"ml|millilit(?:re|er)s?": "1/1000", "l|lit(?:re|er)s?": "1"},
        "time": {
            "ms|milliseconds?": "1/1000",
            "s|secs?|seconds?": "1",
            "mins?|minutes?": "60",
            "h|hrs?|hours?": "3600",
            "days?": "86400",
            "weeks?": "604800",
        },
        "calendar": {"months?": "1", "years?": "12"},
        "money": {"cents?|pence|p(?!\\.m)": "1/100", "dollars?|euros?": "1"},
    }.items()
    for spellings, size in sizes.items()
}
_UNIT = re.compile("[ -]?(?:" + "|".join(f"({name})" for name in _UNITS) + r")(?![\w/])")
_MONEY = Unit("money", Fraction(1))
_SCALE = "|".join(sorted(SCALES, key=len, reverse=True))
_AMOUNT = re.compile(
    rf"""(?P<sign>(?<![\w%)])(?<![\d%)]\ )(?:[-–]|(?<![^ ])—|−\ ?|minus\ |negative\ ))?
         (?P<currency>[$€£¥₹]\ ?(?P<inner_sign>[-−–])?)?
         {NUMERAL}
         (?P<scale>(?:[ -]?(?:{_SCALE})s?(?![a-z])){{1,3}})?
         (?P<trillions>(?(currency)t\b|(?!)))?
         (?P<percent>\ ?(?:%|per\ ?cent\b))?""",
    re.VERBOSE,
)
_BELOW_ZERO = re.compile(r"(?: ?°[cf]?| degrees?(?: \w+)?)? below zero")
_AND_A_HALF = re.compile(" and a half")
# Around "one", these show that it is no number.
_BEFORE_A_PRONOUN = re.compile(r"\b(?:no|the|this|that|which|only|most|any|each)(?: \w+)? \Z")
_AFTER_A_PRONOUN = re.compile(
    r" (?:of|that|which|is|can|could|would|might|(?:\w+ )?(?:number|figure|error|value))\b"
)
# Nobody writes this many millions, so such a number is written out in full.
_WRITTEN_OUT = 10**5
# Beside a number of this size that is no length, "3.5m" is not three and a half metres.
_LARGE = 10**4
_LONGEST_SUM = 80


class Amount(NamedTuple):
    text: str
    # None for digits that make no number, such as 12,50,0 or 10:30.
    value: Fraction | None
    scale: int = 1
    unit: Unit | None = None
    # Whether it ends in "m", which may be metres or millions.
    has_m: bool = False

    @property
    def is_spelt(self) -> bool:
        return not DIGIT_RUN.search(self.text)

    @property
    def is_large(self) -> bool:
        return self.magnitude * self.scale >= _LARGE

    @property
    def magnitude(self) -> Fraction:
        """Its value without the sign, or 0 if it has none."""
        return abs(self.value or Fraction(0))

    def in_terms_of(self, other: "Amount") -> Fraction | None:
        """The number that would stand in `other`'s place to say the same."""
        if self.value is None or other.value is None:
            return None
        value, scale, unit = self.value, self.scale, self.unit
        if self.has_m and other.unit and other.unit.measures == "length":
            scale, unit = 1, _UNITS["m|met(?:re|er)s?"]
        elif self.has_m and other.is_large:
            scale, unit = SCALES["million"], None
        # "750,000" for "570 thousand" is written out, and "2,750" for "275 thousand" is not.
        nearer = abs(value) >= other.scale >= 1000 and value**2 > other.value**2 * other.scale > 0
        if scale > 1 or nearer or abs(value) >= _WRITTEN_OUT:
            value = value * scale / other.scale
        if unit and other.unit and unit.measures == other.unit.measures:
            value = value * unit.size / other.unit.size
        return value


BROKEN = Amount("", None)


class Phrase(NamedTuple):
    """Words in which each amount is one character, so that no pattern can take a part of one."""

    words: str
    amounts: list[Amount]

    @property
    def first(self) -> int:
        """The position of the first amount, if there is one."""
        return max(self.words.find(PLACE), 0)

    def part(self, start: int = 0, end: int | None = None) -> "Phrase":
        words, before = self.words[start:end], self.words.count(PLACE, 0, start)
        return Phrase(words, self.amounts[before : before + words.count(PLACE)])

    def at(self, found: re.Match[str], group: str | int = 0) -> list[Amount]:
        return self.part(*found.span(group)).amounts if found[group] else []


def phrase_of(text: str, decimal_comma: bool = False, joined: bool = True) -> Phrase:
    """`joined` takes "3 hours 30 minutes" for one amount."""
    text = text.replace(PLACE, " ")
    words: list[str] = []
    amounts: list[Amount] = []
    start = end = position = 0
    while found := _AMOUNT.search(text, position):
        position = found.end()
        if found[0] == "one" and (
            _BEFORE_A_PRONOUN.search(text, max(found.start() - 30, 0), found.start())
            or _AFTER_A_PRONOUN.match(text, position)
        ):
            continue
        amount, position = _amount(found, decimal_comma)
        between = text[end : found.start()]
        is_near = joined and amounts and position - start < _LONGEST_SUM
        if is_near and (whole := _sum(amounts[-1], between, amount)):
            amounts[-1] = whole._replace(text=text[start:position])
        else:
            start = found.start()
            words += [between, PLACE]
            amounts.append(amount)
        end = position
    return Phrase("".join([*words, text[end:]]), amounts)


def _amount(found: re.Match[str], decimal_comma: bool) -> tuple[Amount, int]:
    """With the position where it ends."""
    text, end = found.string, found.end()
    value = numerals.value_of(found, decimal_comma)
    scale = math.prod(SCALES[name] for name in re.findall(_SCALE, found["scale"] or ""))
    scale *= SCALES["trillion"] if found["trillions"] else 1
    unit, has_m = _MONEY if found["currency"] else None, False
    if not found["percent"] and (named := _UNIT.match(text, end)):
        end, has_m = named.end(), scale == 1 and named[0].strip() == "m"
        if found["currency"] and named[0].strip() in ("m", "mm"):
            scale = SCALES["million"]
        else:
            unit = list(_UNITS.values())[(named.lastindex or 0) - 1]
    if value is not None and (half := _AND_A_HALF.match(text, end)):
        value, end = value + Fraction(1, 2), half.end()
    if value and (found["sign"] or found["inner_sign"] or _BELOW_ZERO.match(text, end)):
        value = -value
    return Amount(text[found.start() : end], value, scale, unit, has_m), end


def _sum(large: Amount, between: str, small: Amount) -> Amount | None:
    """The one amount that "3 hours and 30 minutes" or "1 million 200 thousand" is."""
    if between not in ("", " ", " and ", ", ") or not large.value or small.value is None:
        return None
    size = small.value * small.scale / large.scale
    if small.has_m and large.unit == _UNITS["h|hrs?|hours?"]:
        small = small._replace(unit=_UNITS["mins?|minutes?"])
    if large.unit and small.unit and large.unit.measures == small.unit.measures:
        share = size * small.unit.size / large.unit.size
        is_smaller = small.unit.size < large.unit.size
    else:
        share = size
        is_smaller = small.scale < large.scale and between in ("", " ")
    if not (is_smaller and 0 <= share < 1):
        return None
    return large._replace(value=large.value + share, has_m=False)
