"""An audit held against its key, for the page's browser and for `answers.csv`."""

from collections.abc import Iterator, Mapping
from typing import Any

from more_itertools import map_reduce, unique_everseen

from benedect.analysis.audits import markings
from benedect.report.answers.excerpts import Mark
from benedect.report.answers.twin_cards import Note, Shown, operands_of
from benedect.report.answers.written_proofs import written
from benedect_data.dataset.documents import rivals_of
from benedect_data.text.notation import numbers_in, value_in
from benedect_data.text.numbers import Span
from benedect_scoring.answers import Answer
from benedect_scoring.prompts import Doc

FOUND, CORRECTED, MISSED, FALSE = "found", "found and corrected", "missed", "falsely named"
EXCUSED, CARRIED, STAND_IN = "not counted", "carried", "named for it"

_MOST_FALSE = 20
_MOST_PLACES = 5
_MOST_RIVALS = 10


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


def shown_of(attempt: Answer) -> Shown:
    doc, marks, notes = attempt.doc, [], []
    for error, fate, named in fates(attempt):
        marks.append(_mark(error, MISSED if fate == MISSED else FOUND))
        if named != error["number"]:
            rivals = rivals_of(error, doc["passage"]).values()
            marks += [_mark(own, STAND_IN) for own in rivals if own["number"] == named]
        notes.append(Note(f"{error['number']}, {fate}", _about(doc, error, named), error["start"]))
    for slip, member in excused(attempt):
        marks.append(_mark(member, EXCUSED))
        about = f"It is in a slip of the source ({slip['relation']}), which nobody planted."
        notes.append(Note(f"{member['number']}, named and {EXCUSED}", about, member["start"]))
    false = _places_of_false_alarms(attempt)
    for number, spans in false[:_MOST_FALSE]:
        marks += [Mark(*span[:2], FALSE) for span in spans[:_MOST_PLACES]]
        start = spans[0].start if spans else None
        notes.append(Note(f"{number}, {FALSE}", _why_false(doc, spans), start))
    if more := len(false[_MOST_FALSE:]):
        notes.append(Note(f"{more:,} more {FALSE}", "answers.csv lists them."))
    if not doc["errors"]:
        notes.insert(0, Note("No error", "Nothing was planted in this document."))
    for error in doc["errors"]:
        marks += [_mark(own, CARRIED) for own in error["carried_into"]]
    marks += [own for error in doc["errors"] for own in operands_of({**doc, **error})]
    # A figure has one mark, and the first says the most.
    return Shown(doc["passage"], list(unique_everseen(marks, lambda own: own.start)), notes)


def _mark(member: Mapping[str, Any], role: str) -> Mark:
    return Mark(member["start"], member["end"], role)


def _about(doc: Doc, error: Doc, named: str | None) -> str:
    about = f"{written({**doc, **error})}. The original was {error['original_number']}"
    about += f" ({error['kind']}; {error['relation']})"
    carried = "; ".join(figure["number"] for figure in error["carried_into"])
    about += f", and the mistake was carried into {carried}" * bool(carried)
    if rivals := rival_numbers(doc, error):
        more = len(rivals[_MOST_RIVALS:])
        listed = "; ".join(rivals[:_MOST_RIVALS]) + f" and {more:,} more" * bool(more)
        about += f". The text cannot tell it from {listed}, so any one of these counts"
    return about + f", and the reply named {named}" * (named not in (None, error["number"])) + "."


def _places_of_false_alarms(attempt: Answer) -> list[tuple[str, list[Span]]]:
    """A reply names a value, which may stand in several places or in none."""
    if not (numbers := falsely_named(attempt)):
        return []
    mark = attempt.doc["decimal_mark"]
    spans = numbers_in(attempt.doc["passage"], mark)
    by_value = map_reduce(spans, lambda span: value_in(span.number, mark))
    places = (by_value.get(value_in(number, mark), []) for number in numbers)
    return [(own[0].number if own else n, own) for n, own in zip(numbers, places, strict=True)]


def _why_false(doc: Doc, spans: list[Span]) -> str:
    if not spans:
        return "It is not written in the document in these digits."
    if any(spans[0].number in (e["number"], *rival_numbers(doc, e)) for e in doc["errors"]):
        return "It is a second figure for one error, and only one counts."
    marked = f", of which the first {_MOST_PLACES} are marked" * (len(spans) > _MOST_PLACES)
    places = f" It stands in {len(spans):,} places{marked}." * (len(spans) > 1)
    return "No error was planted in it." + places
