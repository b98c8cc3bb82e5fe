"""An audit held against its key, for the page's browser and for `answers.csv`."""

from collections.abc import Iterator
from typing import Any

from benedect.analysis import slices
from benedect.analysis.audits import markings
from benedect_data.text.numbers import number_spans, value_of
from benedect_scoring.answers import Answer

FOUND, CORRECTED, MISSED, FALSE = "found", "found and corrected", "missed", "falsely named"

_AROUND_FIGURE = 120
_MOST_FALSE = 10
# A longer document is shown only around the figures in question.
_LONGEST_DOCUMENT = 4000


def fates(attempt: Answer) -> Iterator[tuple[dict[str, Any], str]]:
    """Each error, with what the reply made of it."""
    ((found, corrected, _),) = markings(attempt)
    for error, is_found, is_corrected in zip(attempt.doc["errors"], found, corrected, strict=True):
        yield error, CORRECTED if is_corrected else FOUND if is_found else MISSED


def falsely_named(attempt: Answer) -> list[str]:
    return [f"{number:,.15g}" for number in markings(attempt)[0].falsely_named]


def card_of(attempt: Answer) -> dict[str, Any]:
    doc, false = attempt.doc, falsely_named(attempt)
    passage, errors = doc["passage"], doc["errors"]
    (size,), (count,) = slices.by_rung(attempt), slices.by_error_count(attempt)
    figures = [
        {"fate": fate, "about": _about(error), **_excerpt(passage, error["start"], error["end"])}
        for error, fate in fates(attempt)
    ]
    return {
        "size": size,
        "kinds": sorted({error["kind"] for error in errors}),
        "relations": sorted({error["relation"] for error in errors}),
        "key": f"{doc['id']} has {doc['figures']:,} figures and {count}.",
        "figures": figures + [_false_alarm(passage, number) for number in false[:_MOST_FALSE]],
        "moreFalse": len(false[_MOST_FALSE:]),
        "document": passage if len(passage) <= _LONGEST_DOCUMENT else None,
    }


def _about(error: dict[str, Any]) -> str:
    carried = ", ".join(figure["number"] for figure in error["carried_into"])
    about = f"should be {error['original_number']} ({error['kind']}; {error['relation']})"
    return about + f", and was carried into {carried}" * bool(carried)


def _false_alarm(passage: str, number: str) -> dict[str, str]:
    """A reply names a value, so the first place that has it stands for all."""
    spans = (span for span in number_spans(passage) if value_of(span[2]) == value_of(number))
    if first := next(spans, None):
        return {"fate": FALSE, "about": "", **_excerpt(passage, *first[:2])}
    about = "is not written in the document in these digits"
    return {"fate": FALSE, "about": about, "before": "", "number": number, "after": ""}


def _excerpt(passage: str, start: int, end: int) -> dict[str, str]:
    """Its line, which in a table is its row."""
    before, after = passage[:start].rpartition("\n")[2], passage[end:].partition("\n")[0]
    return {
        "before": "…" * (len(before) > _AROUND_FIGURE) + before[-_AROUND_FIGURE:],
        "number": passage[start:end],
        "after": after[:_AROUND_FIGURE] + "…" * (len(after) > _AROUND_FIGURE),
    }
