"""Numbers as a document prints them, which its decimal mark makes unambiguous."""

import re
from typing import Literal

DecimalMark = Literal[".", ","]
# What may part thousands under either mark.
SPACES = " \u00a0\u202f\u2009"
APOSTROPHES = "'’"


def _number(point: str, group: str, *others: str) -> re.Pattern[str]:
    marks = (group, SPACES, APOSTROPHES)
    grouped = [f"[1-9][0-9]{{0,2}}(?:[{mark}][0-9]{{3}}){{1,7}}" for mark in marks]
    whole, decimals = "|".join([*grouped, *others, "[0-9]{1,25}"]), f"[{point}][0-9]{{1,15}}"
    return re.compile(f"(?:{whole})(?:{decimals})?|{decimals}")


# By decimal mark, for `fullmatch`: a whole number, with no sign, unit or footnote mark.
NUMBER: dict[str, re.Pattern[str]] = {
    ".": _number(".", ",", "[1-9][0-9]?(?:,[0-9]{2}){1,8},[0-9]{3}"),
    ",": _number(",", "."),
}
_TO_PLAIN = {
    ".": str.maketrans("", "", f",{SPACES}{APOSTROPHES}"),
    ",": str.maketrans(",", ".", f".{SPACES}{APOSTROPHES}"),
}


def plain(number: str, decimal_mark: str) -> str:
    """The same digits, with a point and no groups: 1234.50 for 1.234,50."""
    return number.translate(_TO_PLAIN[decimal_mark])


def value_in(number: str, decimal_mark: str) -> float:
    return float(plain(number, decimal_mark))
