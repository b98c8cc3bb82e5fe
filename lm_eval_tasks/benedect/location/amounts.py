"""Numbers with their scale and unit, so that "$2,000,000" can stand for "2" in "$2 million"."""

import math
import re
from typing import NamedTuple

_SCALES = {
    **dict.fromkeys(("thousand", "k"), 1e3),
    **dict.fromkeys(("million", "mn", "mln"), 1e6),
    **dict.fromkeys(("billion", "bn"), 1e9),
    "trillion": 1e12,
}
# Each unit's spellings, what it measures, and its size.
_UNITS = (
    ("mg|milligrams?", "mass", 1e-3),
    ("g|grams?", "mass", 1),
    ("kg|kilos?|kilograms?", "mass", 1e3),
    ("tonnes?", "mass", 1e6),
    ("mm|millimet(?:re|er)s?", "length", 1e-3),
    ("cm|centimet(?:re|er)s?", "length", 1e-2),
    ("m|met(?:re|er)s?", "length", 1),
    ("km|kilomet(?:re|er)s?", "length", 1e3),
    ("ml|millilit(?:re|er)s?", "volume", 1e-3),
    ("l|lit(?:re|er)s?", "volume", 1),
    ("seconds?", "time", 1),
    ("mins?|minutes?", "time", 60),
    ("hours?", "time", 3600),
    ("cents?|pence|p", "money", 0.01),
    ("dollars?|euros?", "money", 1),
)
_UNIT = re.compile(" ?(?:" + "|".join(f"({unit[0]})" for unit in _UNITS) + r")(?![\w/])", re.I)
_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve"),
)
# Nobody writes this many millions, so such a number is written out in full.
_WRITTEN_OUT = 1e5

DIGITS = r"(?:\d{1,3}(?:(?:,\d{3})+|(?:[ \u00a0\u202f]\d{3})+)(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+"
_AMOUNT = re.compile(
    rf"""(?P<sign>(?<![\w%)])[-−–](?=[$€£¥]?[\d.]))?
         (?P<currency>[$€£¥]\ ?)?
         (?P<digits>{DIGITS})
         (?:\ ?(?P<scale>{"|".join(_SCALES)}|(?(currency)[mb]|(?!)))\b)?""",
    re.VERBOSE | re.IGNORECASE,
)
_IN_WORDS = re.compile(rf"\W*(?:about |only )?({'|'.join(_WORDS)})\b(?![ -](?:hundred|and|of))")


class Amount(NamedTuple):
    start: int
    end: int
    value: float
    scale: float = 1.0
    # What its unit measures, and the unit's size.
    unit: tuple[str, float] | None = None

    def in_terms_of(self, other: "Amount") -> float:
        """The number that would stand in `other`'s place to say the same."""
        value = self.value
        if self.scale > 1 or abs(value) >= min(other.scale, _WRITTEN_OUT):
            value = value * self.scale / other.scale
        if self.unit and other.unit and self.unit[0] == other.unit[0]:
            value = value * self.unit[1] / other.unit[1]
        return float(f"{value:.15g}")


def amounts_in(text: str) -> list[Amount]:
    found = map(_amount, _AMOUNT.finditer(text))
    return [amount for amount in found if math.isfinite(amount.value)]


def amount_in_words(text: str) -> list[Amount]:
    """A small number that opens the text, as in "three hours"."""
    word = _IN_WORDS.match(text)
    return [Amount(*word.span(1), _WORDS.index(word[1]))] if word else []


def _amount(found: re.Match[str]) -> Amount:
    value = float(re.sub(r"[,\s]", "", found["digits"])) * (-1 if found["sign"] else 1)
    scale = (found["scale"] or "").lower()
    size = _SCALES.get(scale) or {"m": 1e6, "b": 1e9}.get(scale, 1.0)
    unit = ("money", 1.0) if found["currency"] else None
    if not unit and (named := _UNIT.match(found.string, found.end())):
        unit = _UNITS[(named.lastindex or 0) - 1][1:]
    return Amount(found.start("digits"), found.end(), value, size, unit)
