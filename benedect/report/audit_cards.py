"""An audit held against its key, for the page's browser and for `answers.csv`."""

from collections.abc import Iterator
from typing import Any

from benedect.analysis import slices
from benedect.analysis.audits import markings
from benedect_data.dataset.documents import rivals_of
from benedect_data.text.notation import numbers_in, value_in
from benedect_scoring.answers import Answer
from benedect_scoring.prompts import Doc

FOUND, CORRECTED, MISSED, FALSE = "found", "found and corrected", "missed", "falsely named"
EXCUSED = "named, and not counted"

_AROUND_FIGURE = 120
_MOST_FALSE = 10
_MOST_RIVALS = 10
# A longer document is shown only around the figures in question.
_LONGEST_DOCUMENT = 4000


def fates(attempt: Answer) -> Iterator[tuple[Doc, str, str | None]]:
    """Each error, with what the reply made of it, and the number by which it found it."""
    doc, (marking,) = attempt.doc, markings(attempt)
    for error, finder, is_corrected in zip(doc["errors"], *marking[:2], strict=True):
        numbers = (error["number"], *rival_numbers(doc, error))
        named = next((n for n in numbers if value_in(n, doc["decimal_mark"]) == finder), None)
        yield error, CORRECTED if is_corrected else FOUND if named else MISSED, named


def rival_numbers(doc: Doc, error: Doc) -> list[str]:
    return [rival["number"] for rival in rivals_of(error, doc["passage"]).values()]


def excused(attempt: Answer) -> Iterator[tuple[Doc, Doc]]:
    """Each slip of which the reply named a member, with that member."""
    mark = attempt.doc["decimal_mark"]
    for value, place in markings(attempt)[0].excused.items():
        slip = attempt.doc["slips"][place]
        yield slip, next(own for own in slip["members"] if value_in(own["number"], mark) == value)


def falsely_named(attempt: Answer) -> list[str]:
    """With the document's decimal mark."""
    marks = str.maketrans(".,", ".," if attempt.doc["decimal_mark"] == "." else ",.")
    return [f"{number:,.15g}".translate(marks) for number in markings(attempt)[0].falsely_named]


def card_of(attempt: Answer) -> dict[str, Any]:
    doc, false = attempt.doc, falsely_named(attempt)
    passage, errors, slips = doc["passage"], doc["errors"], len(doc["slips"])
    (size,), (count,) = slices.by_rung(attempt), slices.by_error_count(attempt)
    shown = [(error, fate, _about(doc, error, named)) for error, fate, named in fates(attempt)]
    shown += [
        (member, EXCUSED, f"is in a slip of the source ({slip['relation']})")
        for slip, member in excused(attempt)
    ]
    figures = [
        {"fate": fate, "about": about, **_excerpt(passage, own["start"], own["end"])}
        for own, fate, about in shown
    ]
    of_its_own = f" Its source has {slips:,} slip{'s' * (slips > 1)} of its own." * bool(slips)
    return {
        "size": size,
        "kinds": sorted({error["kind"] for error in errors}),
        "relations": sorted({error["relation"] for error in errors}),
        "key": f"{doc['id']} has {doc['figures']:,} figures and {count}.{of_its_own}",
        "figures": figures + [_false_alarm(doc, number) for number in false[:_MOST_FALSE]],
        "moreFalse": len(false[_MOST_FALSE:]),
        "document": passage if len(passage) <= _LONGEST_DOCUMENT else None,
    }


def _about(doc: Doc, error: Doc, named: str | None) -> str:
    carried = "; ".join(figure["number"] for figure in error["carried_into"])
    about = f"should be {error['original_number']} ({error['kind']}; {error['relation']})"
    about += f", and was carried into {carried}" * bool(carried)
    if rivals := rival_numbers(doc, error):
        more = len(rivals[_MOST_RIVALS:])
        listed = "; ".join(rivals[:_MOST_RIVALS]) + f" and {more:,} more" * bool(more)
        about += f". The text cannot tell it from {listed}, so any one of these counts"
    return about + f", and the reply named {named}" * (named not in (None, error["number"]))


def _false_alarm(doc: Doc, number: str) -> dict[str, str]:
    """A reply names a value, so the first place that has it stands for all."""
    passage, mark = doc["passage"], doc["decimal_mark"]
    value = value_in(number, mark)
    spans = (span for span in numbers_in(passage, mark) if value_in(span.number, mark) == value)
    if first := next(spans, None):
        is_member = any(
            first.number in (error["number"], *rival_numbers(doc, error)) for error in doc["errors"]
        )
        about = "is a second figure for one error, and only one counts" * is_member
        return {"fate": FALSE, "about": about, **_excerpt(passage, *first[:2])}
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
