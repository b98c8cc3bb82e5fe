"""Reading the amounts in a cell or a sentence, and writing another in the same notation."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from benedect_data.documents.figures import Figure
from benedect_data.text.notation import APOSTROPHES, NUMBER, SPACES, DecimalMark, plain
from benedect_data.text.numbers import MAX_DIGITS, Span

YEAR = re.compile(r"(?<![\d.,])(?:19|20)\d\d(?![.,]?\d)")

_SYMBOL = "[$€£¥₹₩₽₺₪]"
_CURRENCY = (
    rf"(?:[A-Z]{{0,3}}{_SYMBOL}|USD|EUR|GBP|CHF|JPY|CNY|RMB|[SND][EOK]K|[AC][UA]D|INR|Rs\.?|kr\.?"
    r"|Fr\.|zł|Kč|Ft)"
)
_MINUS = "-−–‑"
_PERCENT = r"%|per ?cent(?:age points?)?\b|pts?\b|pp\b|prozent\b"
_POWERS = {
    3: r"thousands?|k|tsd\.?|tausend",
    6: r"millions?|m|mn|mm|mio\.?|millionen|millones|milioni|miljoen",
    9: r"billions?|b|bn|mrd\.?|milliarden?|milliards?|miliardi|miljard",
    12: r"trillions?|tn",
}
_SCALE = re.compile(
    rf"\)?\s?(?:{'|'.join(f'(?P<e{power}>{words})' for power, words in _POWERS.items())})(?!\w)",
    re.IGNORECASE,
)
_IS_PERCENT = re.compile(rf"[\s)]{{0,3}}(?:{_PERCENT})", re.IGNORECASE)
_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b"
)
_FOOTNOTES = (
    r"(?:[\s,]*(?:\((?:\w{1,2}|[a-z]{3}\.?|[\d.,]{1,5} ?%)\)|\[\w{1,2}\]|[*†‡⁰¹²³⁴-⁹⁽⁾ᵃ-ᶻ]))*"
)
_BEFORE_IN_A_CELL = rf"(?P<before>[\s(+{_MINUS[::-1]}]*{_CURRENCY}?[\s(+{_MINUS[::-1]}]*)"
_UNIT = (
    rf"(?:(?i:{_PERCENT}|{'|'.join(_POWERS.values())})|{_CURRENCY}|bps|[htpx]|hrs|kg|km|[kMGT]Wh?)"
)
_AFTER_IN_A_CELL = rf"(?P<after>(?:[.,]?[-–](?!\w))?[\s)]*(?:{_UNIT}[\s)]*){{0,2}}){_FOOTNOTES}"
_CELL = {
    mark: re.compile(rf"{_BEFORE_IN_A_CELL}(?P<number>{number.pattern}){_AFTER_IN_A_CELL}")
    for mark, number in NUMBER.items()
}
_LONGEST_CELL = 60
_NIL = re.compile(rf"{_CURRENCY}?\s*(?:[-−–—―‒]\s?){{1,3}}(?:%|{_CURRENCY})?{_FOOTNOTES}|(?i:nil)")
_HAS_CURRENCY = re.compile(_CURRENCY)

_RUN = rf"\d+(?:[.,{APOSTROPHES}]\d+|[{SPACES[1:]}]\d{{3}}(?!\d))*"
_RUNS = {
    False: re.compile(_RUN),
    True: re.compile(rf"(?<!\d)\d{{1,3}}(?: \d{{3}})+(?!\d)(?:[.,]\d+)?|{_RUN}"),
}
# Dates, references, and the digits in a name or a range.
_LABEL_BEFORE = re.compile(
    rf"(?:\b(?i:{_MONTH}\.?|notes?|item|table|figure|page|section|level|topic|no\.|tier|scope)\s"
    rf"|(?<!\b[A-Z]{{2}})[^\W\d]|[./:#]|\w[{_MINUS}])\Z"
)
# "More than 12.4" stays true if the amount changes.
_BOUND = re.compile(
    r"\b(?:over|(?:more|less|fewer|greater) than|under|at (?:least|most)|up to|above|below|nearly"
    rf"|almost|exceed\w*|excess of|über|mehr als|knapp|plus de|près de) (?:{_CURRENCY} ?)?\Z",
    re.IGNORECASE,
)
_ROUGHLY = re.compile(
    rf"(?:\b(?:about|approx[\w.]*|around|roughly|some|circa|rund|etwa|environ) |~ ?)"
    rf"(?:{_CURRENCY} ?)?\Z",
    re.IGNORECASE,
)
_LABEL_AFTER = re.compile(
    rf"(?i:\s{_MONTH}|st\b|nd\b|rd\b|th\b|[\s-](?:year|month|week|day)s?\b)|[/:{_MINUS[::-1]}]\w"
)


class Amount(NamedTuple):
    span: Span
    figure: Figure
    is_percent: bool
    is_money: bool
    # Of ten, where a word such as "million" follows.
    power: int | None
    is_rough: bool


def is_nil(cell: str) -> bool:
    return len(cell) <= _LONGEST_CELL and bool(_NIL.fullmatch(cell))


def amount_in_cell(cell: str, mark: DecimalMark, offset: int = 0) -> Amount | None:
    found = _CELL[mark].fullmatch(cell) if len(cell) <= _LONGEST_CELL else None
    if not found:
        return None
    is_negative = bool(set(found["before"]) & {"(", *_MINUS}) or found["after"].startswith("-")
    return _amount(cell, *found.span("number"), mark, offset, -1 if is_negative else 1)


def amounts_in_prose(text: str, notation: "Notation", offset: int) -> Iterator[Amount]:
    """Without their signs, which prose mostly gives in words."""
    for run in _RUNS[notation.group == " "].finditer(text):
        start, end = run.span()
        before = max(start - 20, 0), start
        is_other = _LABEL_BEFORE.search(text, *before) or _BOUND.search(text, *before)
        if is_other or _LABEL_AFTER.match(text, end) or YEAR.fullmatch(run[0]):
            continue
        if NUMBER[notation.mark].fullmatch(run[0]):
            yield from filter(None, [_amount(text, start, end, notation.mark, offset)])


def _amount(
    text: str, start: int, end: int, mark: DecimalMark, offset: int, sign: int = 1
) -> Amount | None:
    whole, _, decimals = plain(text[start:end], mark).partition(".")
    # A leading zero marks a code.
    if len(whole + decimals) > MAX_DIGITS or (whole.startswith("0") and whole != "0"):
        return None
    scale = _SCALE.match(text, end)
    return Amount(
        Span(offset + start, offset + end, text[start:end]),
        Figure(int(whole + decimals), len(decimals), sign),
        is_percent=bool(_IS_PERCENT.match(text, end)),
        is_money=bool(_HAS_CURRENCY.search(text, max(start - 5, 0), min(end + 4, len(text)))),
        is_rough=bool(_ROUGHLY.search(text, max(start - 20, 0), start)),
        power=int(scale.lastgroup[1:]) if scale and scale.lastgroup else None,
    )


class Notation(NamedTuple):
    mark: DecimalMark = "."
    # What parts thousands. Empty where nothing does.
    group: str = ""
    # As in India: 12,34,567.
    has_lakhs: bool = False

    def shown_by(self, numbers: Iterable[str]) -> "Notation":
        """As the first of them that is large enough to show it groups its digits."""
        wholes = [number.partition(self.mark)[0] for number in numbers]
        large = next((whole for whole in wholes if len(whole) > 3), None)
        group = self.group if large is None else large[-4].strip("0123456789")
        has_lakhs = self.has_lakhs or any(re.match(r"\d+,\d\d,\d", whole) for whole in wholes)
        return Notation(self.mark, group, has_lakhs)

    def write(self, figure: Figure, original: str) -> str:
        whole, _, decimals = figure.number.replace(",", "").partition(".")
        groups = r"(?<=\d)(?=(?:\d\d)*\d{3}$)" if self.has_lakhs else r"(?<=\d)(?=(?:\d{3})+$)"
        whole = re.sub(groups, self.shown_by([original]).group, whole)
        is_bare = original.startswith(self.mark) and whole == "0"
        return whole * (not is_bare) + self.mark * bool(decimals) + decimals
