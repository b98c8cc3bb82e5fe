"""Numbers as a document prints them, which its decimal mark makes unambiguous."""

import re
from collections.abc import Iterator
from typing import Literal

from benedect_data.text.numbers import Span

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
YEAR = re.compile(r"(?:19|20)[0-9]{2}")
# What hangs together under either mark. Only groups of three digits follow a space.
_RUN = re.compile(
    rf"(?:[1-9][0-9]{{0,2}}(?:[{SPACES}{APOSTROPHES}][0-9]{{3}}(?![0-9]))+"
    r"|[0-9]+|(?<![^\s|(*$€£¥₹+−–-])[.,][0-9]+)(?:[.,][0-9]+)*"
)


def plain(number: str, decimal_mark: str) -> str:
    """The same digits, with a point and no groups: 1234.50 for 1.234,50."""
    return number.translate(_TO_PLAIN[decimal_mark])


def value_in(number: str, decimal_mark: str) -> float:
    return float(plain(number, decimal_mark))


def runs_in(text: str) -> Iterator[Span]:
    """Some are no numbers, such as 31.12.2019."""
    return (Span(*run.span(), run[0]) for run in _RUN.finditer(text))


def numbers_in(text: str, decimal_mark: str) -> Iterator[Span]:
    return (run for run in runs_in(text) if NUMBER[decimal_mark].fullmatch(run.number))


def figures_in(text: str, decimal_mark: str) -> Iterator[Span]:
    """Its numbers other than years and the 000 of a scale."""
    numbers = numbers_in(text, decimal_mark)
    return (own for own in numbers if own.number != "000" and not YEAR.fullmatch(own.number))
