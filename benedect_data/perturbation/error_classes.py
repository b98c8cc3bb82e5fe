"""Automatic labels for the `type` class. benchmarks/automatic_labels.py measures them."""

import re

from benedect_data.dataset.rows import Row
from benedect_data.text.numbers import Span, has_comma_form, value_of

ACCURACY_NOTE = (
    "Labels with label_source `rule` are not people's. Only `type` is given. Against 242 held-out "
    "labels by the paper's annotators it has precision 0.89 (95% interval 0.79-0.94) and recall "
    "0.94 (0.86-0.98). 97% of those labels are on DROP and QA-text; other text may differ."
)

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE_BEFORE = re.compile(rf"\b(?:in|since|until|year|{_MONTH}(?: \d+,)?,?) \Z", re.IGNORECASE)
_COUNT_AFTER = re.compile(rf"(?:st|nd|rd|th)\b| {_MONTH}\b| (?:people|men|[a-z]{{3,}}s)\b", re.I)
_MEASURE_BEFORE = re.compile(r"[$€£¥<>=≈~] ?\Z")
_MEASURE_AFTER = re.compile(
    r"[ \u00a0-]?(?:%|°|×|[kmbx]\b|per ?cent|(?:m|b|tr)illion|degree|dollar|cent\b|times\b|km\b"
    r"|(?:kilo|centi|milli)?(?:met(?:er|re)|gram)|mile|yard|inch|feet|foot|pound|ton(?:ne)?s?\b"
    r"|second|hour|sq\b|square|acre|[cm]m\b|kg\b|lbs?\b|mph\b)",
    re.IGNORECASE,
)
_SIGNED_CONTEXT = re.compile(r"°|degrees|temperature|growth|correlation|log\b", re.IGNORECASE)
_CONTEXT = 30


def is_type_error(passage: str, error: Span, original: str = "") -> bool:
    """A negative, a fraction or a zero where the context calls for a count, a year or a day."""
    before = passage[max(error.start - _CONTEXT, 0) : error.start]
    after = passage[error.end : error.end + _CONTEXT]
    if error.number.startswith("-"):
        return not _SIGNED_CONTEXT.search(before + after)
    # The words that tell a measure from a count are English, and "4,5 Prozent" is no type error.
    if has_comma_form(error.number):
        return False
    if _MEASURE_BEFORE.search(before) or _MEASURE_AFTER.match(after):
        return False
    if "." in error.number:
        return "." not in original
    counted = _DATE_BEFORE.search(before) or _COUNT_AFTER.match(after)
    return value_of(error.number) == 0 and bool(counted)


def with_automatic_label(row: Row) -> Row:
    """People's labels are never replaced."""
    error = Span(row["start"], row["end"], row["number"])
    unlabelled = row["is_error"] and row["label_source"] == "none"
    if unlabelled and is_type_error(row["passage"], error, row["original_number"]):
        return {**row, "error_classes": ["type"], "label_source": "rule"}
    return row
