"""Finding the numbers in a passage, and which of them may be targets."""

import re
from typing import NamedTuple

# Binary floating point, which the release's arithmetic uses, is exact up to here.
MAX_DIGITS = 15

_DIGIT_RUN = re.compile(r"\d+(?:[.,]\d+)*")
_PLAIN = re.compile(r"(?:0|[1-9][0-9]*|[1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:\.[0-9]+)?")
_NOT_A_QUANTITY = re.compile(
    r"""
      (?:https?://|www\.)\S+
    | (?<![\w.-])[\w.-]+\.(?:com|org|net|edu|gov|io|ly|co)\b(?:/\S*)?
    | &\#?\w+;
    | (?<![\w.+-])[\w.+-]+@[a-z][\w.-]*
    | @[a-z_]\w* | (?<!\w)@\d+[a-z_]\w+
    | (?<![\d.])\d[\d.]*e[-+−]?\d+
    """,
    re.VERBOSE | re.IGNORECASE,
)
# A sign, a leading point or a digit group that the run left out: its value is not the number's.
_PART_BEFORE = re.compile(r"(?:[.−±]|(?<![\w%)\]])[-+–][$€£]?|−[$€£]|\d['’\u00a0\u202f])\Z")
_PART_AFTER = re.compile(r"['’\u00a0\u202f]\d|[¼-¾⅐-⅞²³¹⁰-⁹]")


class Span(NamedTuple):
    start: int
    end: int
    number: str


def value_of(number: str) -> float | None:
    try:
        return float(number.replace(",", ""))
    except ValueError:
        return None


def same_value(first: str, second: str) -> bool:
    value = value_of(first)
    return first == second or (value is not None and value == value_of(second))


def find_numbers(passage: str) -> list[str]:
    """Every digit run, whether or not it could be a target."""
    return _DIGIT_RUN.findall(passage)


def find_targets(passage: str) -> list[Span]:
    """The unsigned numbers whose value is beyond doubt; docs/building.md lists the cases."""
    runs = [run for run in _DIGIT_RUN.finditer(passage) if _stands_alone(passage, run)]
    if not runs:
        return []
    excluded = {i for found in _NOT_A_QUANTITY.finditer(passage) for i in range(*found.span())}
    return [Span(*run.span(), run[0]) for run in runs if run.start() not in excluded]


def _stands_alone(passage: str, run: re.Match[str]) -> bool:
    start, end = run.span()
    return bool(
        _PLAIN.fullmatch(run[0])
        and len(run[0].replace(",", "").replace(".", "")) <= MAX_DIGITS
        and not _PART_BEFORE.search(passage, max(start - 2, 0), start)
        and not _PART_AFTER.match(passage, end)
    )
