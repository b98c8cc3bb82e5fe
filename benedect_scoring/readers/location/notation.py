"""Rewriting a document and its replies in one notation, 1,234.5, which the reader then assumes."""

import re
from collections.abc import Container

from benedect_data.text.notation import NUMBER, YEAR, numbers_in, plain, runs_in, value_in
from benedect_data.text.numbers import Span

_OTHER_MARK = {".": ",", ",": "."}
_GROUP = re.compile(r"(?<=\d)(?=(?:\d{3})+\Z)")
# A correction within this factor of its figure shows how it is written.
_NEAR = 2
_CORRECTS = re.compile(r"(?:should be|->|→)\W*\Z")
_LONGEST_LABEL = 20


def rewritten(passage: str, decimal_mark: str) -> str:
    numbers = numbers_in(passage, decimal_mark)
    return _with(
        [span._replace(number=_usual(span.number, decimal_mark)) for span in numbers], passage
    )


def reply_rewritten(reply: str, decimal_mark: str, held: Container[float | None]) -> str:
    """`held` has the document's values. A reply may copy its decimal commas or translate them."""
    changes, marks = [], dict.fromkeys([decimal_mark, "."])
    # The figure that the reply quoted last, and the last mark that it showed in quoting one.
    figure, in_use = 0.0, decimal_mark
    for run in runs_in(reply):
        values = {m: value_in(run.number, m) for m in marks if NUMBER[m].fullmatch(run.number)}
        if not values:
            continue
        corrects = _CORRECTS.search(reply, max(run.start - _LONGEST_LABEL, 0), run.start)
        quoted = [mark for mark in values if values[mark] in held]
        if quoted and not (corrects and values[quoted[0]] == figure):
            mark = quoted[0]
            in_use = mark if len(set(values.values())) == len(values) else in_use
            figure = figure if YEAR.fullmatch(run.number) else values[mark]
        else:
            mark = _likelier(values, in_use, figure)
        # Digits with only spaces between them may be a list, unless the document has the whole.
        if quoted or not run.number.replace(" ", "").isdigit():
            changes.append(run._replace(number=_usual(run.number, mark)))
    return _with(changes, reply)


def _likelier(values: dict[str, float], in_use: str, figure: float) -> str:
    """4,130 for a copied 4.310 is translated, but 4,310 for it corrects its scale."""
    other = _OTHER_MARK[in_use]
    if len(values) == 1:
        return next(iter(values))
    is_near = figure / _NEAR < values[other] < figure * _NEAR and values[other] != figure
    has_its_decimals = values[other] > values[in_use] or round(figure, 2) != figure
    return other if is_near and has_its_decimals else in_use


def _usual(number: str, decimal_mark: str) -> str:
    """Groups stay groups, since they tell 2,019 from a year."""
    if number.isdigit():
        return number
    digits = plain(number, decimal_mark)
    whole, point, decimals = digits.partition(".")
    return (
        (_GROUP.sub(",", whole) if len(digits) < len(number) else whole or "0") + point + decimals
    )


def _with(changes: list[Span], text: str) -> str:
    parts, done = [], 0
    for start, end, number in changes:
        parts += [text[done:start], number]
        done = end
    return "".join([*parts, text[done:]])
