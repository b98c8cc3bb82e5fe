"""Finding the numbers in a passage, and which of them may be targets."""

import re
from collections.abc import Collection, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from more_itertools import map_reduce

from benedect_data.text.labels import is_label

# Binary floating point, which the release's arithmetic uses, is exact up to here.
MAX_DIGITS = 15
# Scripts whose words touch a number with no space: Thai, Lao, Burmese, Khmer, Japanese, Chinese
# and Korean.
UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u30ff\u3400-\u9fff\uac00-\ud7af\uff66-\uff9f]"
)

_DIGITS, _FULL_WIDTH_DIGITS = "0123456789", "０１２３４５６７８９"
_TO_FULL_WIDTH = str.maketrans(_DIGITS, _FULL_WIDTH_DIGITS)
_FROM_FULL_WIDTH = str.maketrans(_FULL_WIDTH_DIGITS, _DIGITS)

# Named data rests on these five patterns. A change to them moves its rows.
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

_SCALE = "[十百千万萬億亿兆십백천만억조]"
_JOINT = rf"""(?:
      [\s\u200b-\u200f\u2060\ufeff\xad]+  # 1 250 000
    | ['’‘ʼ′´`_·٫٬，．・] | \\, | \{{,\}}  # 1'250, 1，250, and TeX's 1\,250 and 1{{,}}250
    | [/／⁄^点點] | 分[の之]             # 3/4, 10^6, 3点5, 4分の3
    | \s?{_SCALE}+\s?                   # 3万5000
)"""
_JOINED_BEFORE = re.compile(
    rf"""(?:
          \d{_JOINT} | {_SCALE}[零〇]?                               # the last piece of a number
        | (?:[－＋▲△]|{UNSPACED.pattern}[-+–]|(?<!\w)[-+–][¥￥₹₩])    # a sign
        | (?<!\w)[\u2010-\u2012\ufe63٫．]                            # a dash as one, or a point
    )\Z""",
    re.VERBOSE,
)
_JOINED_AFTER = re.compile(rf"{_JOINT}[\d¼-¾⅐-⅞] | {_SCALE}+[零〇一二两三四五六七八九]", re.VERBOSE)
_LONGEST_JOINT = 20
# HTML tags and terminal colours. In `a<b and 3>c` the angle brackets are no tag.
_MARKUP = re.compile(
    r"""</?[a-zA-Z]\w*(?: +[\w-]+=(?:"[^"<]*"|'[^'<]*'|\w+))* */?>|\x1b\[[\d;]*m"""
)

# 12.500 is twelve and a half in English, and twelve thousand five hundred in German.
_POINT_OR_GROUP = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_SHOWS_DECIMAL_POINT = re.compile(r"\d+\.\d{1,2}|0\.\d+|\d{1,3}(?:,\d{3})+(?:\.\d+|,\d{3})")
# No reading but that with a decimal comma fits these.
_COMMA_FORM = re.compile(r"\d+,\d{1,2}|0,\d+|\d{1,3}(?:\.\d{3})+(?:,\d+|\.\d{3})")
_SHOWS_DECIMAL_COMMA = re.compile(rf"{_COMMA_FORM.pattern}|[1-9]\d{{0,2}}\.\d00")
_OTHER_MARKS = str.maketrans(".,", ",.")
_LANGUAGE_WITH_POINTS = re.compile(
    rf"\b(?:the|and|with|from|were|percent)\b|{UNSPACED.pattern}", re.IGNORECASE
)
# Elsewhere a point may be that of a time, as in "14.30 Uhr", and a comma that of a list, "[1,2]".
_AMOUNT_WITH_POINT = re.compile(r"\d\.\d+ ?%|[$£][\d,]+\.\d")
_AMOUNT_WITH_COMMA = re.compile(r"\d,\d\d?\s?(?:[%€]|per ?cent|[mb]illion)|€\s?[\d.]+,\d\d?\b")


class Notation(Enum):
    """How a text writes its numbers, which decides what can be a target."""

    # The English text of the named data, whose targets can never change.
    NAMED_DATA = auto()
    DECIMAL_POINT = auto()
    DECIMAL_COMMA = auto()


class Span(NamedTuple):
    start: int
    end: int
    number: str


def to_float(number: str) -> float:
    return float(number.replace(",", ""))


def value_of(number: str) -> float | None:
    """For text that may be no number, such as `1.2.3`."""
    try:
        return to_float(number)
    except ValueError:
        return None


def same_value(first: str, second: str) -> bool:
    value = value_of(first)
    return first == second or (value is not None and value == value_of(second))


def with_points(text: str) -> str:
    """4.5 for 4,5 and 1,250.75 for 1.250,75, in place. 1.250 and 4,500 read both ways, and stay."""
    return _DIGIT_RUN.sub(
        lambda run: run[0].translate(_OTHER_MARKS) if has_comma_form(run[0]) else run[0], text
    )


def has_comma_form(number: str) -> bool:
    return bool(_COMMA_FORM.fullmatch(number.removeprefix("-")))


def written_in(notation: Notation, number: str) -> str | None:
    """`number` has a decimal point. None if the result would not show its value."""
    if notation is not Notation.DECIMAL_COMMA:
        return number
    written = number.translate(_OTHER_MARKS)
    return written if with_points(written) == number else None


def value_under(notation: Notation, number: str) -> float | None:
    return value_of(with_points(number) if notation is Notation.DECIMAL_COMMA else number)


def in_digits_of(original: str, number: str) -> str:
    """Digits of another width would give an error away."""
    return number.translate(_FROM_FULL_WIDTH if original.isascii() else _TO_FULL_WIDTH)


def find_numbers(passage: str) -> list[str]:
    """Every digit run, whether or not it could be a target."""
    return _DIGIT_RUN.findall(passage)


def number_spans(passage: str) -> Iterator[Span]:
    return (Span(*run.span(), run[0]) for run in _DIGIT_RUN.finditer(passage))


def notation_of(passages: Iterable[str]) -> Notation:
    """By a vote of the numbers that show it, such as 3.5 or 3,5."""
    lead = sum(map(_lead_of_comma, passages))
    return Notation.DECIMAL_COMMA if lead > 0 else Notation.DECIMAL_POINT


def notation_of_each(passages: Collection[str]) -> dict[str, Notation]:
    """What a passage shows beyond doubt, or else what those in a like language show."""
    leads = {passage: _lead_of_comma(passage) for passage in passages}
    expects_points = {passage: bool(_LANGUAGE_WITH_POINTS.search(passage)) for passage in leads}

    def shows_commas(passage: str) -> bool:
        return leads[passage] > 0 and (
            not expects_points[passage] or bool(_AMOUNT_WITH_COMMA.search(passage))
        )

    votes = map_reduce(filter(leads.get, leads), expects_points.get, shows_commas)
    commas_are_common = {group for group, own in votes.items() if 4 * sum(own) >= len(own)}

    def has_commas(passage: str) -> bool:
        if leads[passage] > 0:
            return shows_commas(passage) or bool(commas_are_common)
        if leads[passage] < 0 and (expects_points[passage] or _AMOUNT_WITH_POINT.search(passage)):
            return False
        return expects_points[passage] in commas_are_common

    return {p: Notation.DECIMAL_COMMA if has_commas(p) else Notation.DECIMAL_POINT for p in leads}


def _lead_of_comma(passage: str) -> int:
    return sum(
        bool(_SHOWS_DECIMAL_COMMA.fullmatch(number)) - bool(_SHOWS_DECIMAL_POINT.fullmatch(number))
        for number in find_numbers(passage)
        if not number.isdigit()
    )


def find_targets(passage: str, notation: Notation = Notation.DECIMAL_POINT) -> list[Span]:
    """The unsigned quantities whose value is beyond doubt; docs/building.md lists the cases."""
    if notation is Notation.NAMED_DATA:
        return _english_targets(passage)
    prose = _MARKUP.sub(lambda markup: "\0" * len(markup[0]), passage.translate(_FROM_FULL_WIDTH))
    found = _english_targets(with_points(prose) if notation is Notation.DECIMAL_COMMA else prose)
    spans = [Span(start, end, passage[start:end]) for start, end, _ in found]
    return [
        span
        for span in spans
        if _is_whole(passage, span)
        and _is_unambiguous(span.number, notation)
        and not is_label(prose, span.start, span.end)
    ]


def _english_targets(passage: str) -> list[Span]:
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


def _is_whole(passage: str, span: Span) -> bool:
    return not (
        _JOINED_BEFORE.search(passage, max(span.start - _LONGEST_JOINT, 0), span.start)
        or _JOINED_AFTER.match(passage, span.end)
    )


def _is_unambiguous(number: str, notation: Notation) -> bool:
    if notation is Notation.DECIMAL_COMMA:
        return number.isdigit() or has_comma_form(number)
    return not _POINT_OR_GROUP.fullmatch(number.translate(_FROM_FULL_WIDTH))
