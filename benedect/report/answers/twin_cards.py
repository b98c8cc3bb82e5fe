"""What a card shows of a passage: its numbers, its proof and its twin."""

from collections import Counter
from typing import NamedTuple

from benedect.analysis.presentation import outcome_in_words
from benedect.report.answers.excerpts import Mark
from benedect.report.answers.written_proofs import written
from benedect.report.filters import outcome_of
from benedect_data.provable import proofs
from benedect_scoring.answers import Answer
from benedect_scoring.prompts import Doc

WRONG, CORRECT, OPERAND = "wrong", "correct", "operand"


class Note(NamedTuple):
    lead: str
    text: str
    # Where the figure that it is about starts.
    start: int | None = None


class Shown(NamedTuple):
    passage: str
    marks: list[Mark]
    notes: list[Note]


def shown_of(answer: Answer, twin: Answer | None) -> Shown:
    doc = answer.doc
    if answer.is_error is None and (wrong := answer.kind.wrong_number(doc)):
        return _both_twins(doc, wrong)
    target = Mark(doc["start"], doc["end"], WRONG if answer.is_error else CORRECT)
    if doc.get("proof"):
        own = Note("Why it is wrong" if answer.is_error else "Why it is right", written(doc) + ".")
    else:
        own = _no_proof(doc["original_number"] if answer.is_error else doc["number"])
    return Shown(doc["passage"], [target, *operands_of(doc)], [own, *_twin(answer, twin)])


def operands_of(row: Doc) -> list[Mark]:
    members = proofs.members(row) if row.get("proof") else {}
    return [Mark(*span[:2], OPERAND) for name, span in members.items() if name != proofs.TARGET]


def _twin(answer: Answer, twin: Answer | None) -> list[Note]:
    doc = answer.doc
    number = doc["original_number"] if answer.is_error else twin and twin.doc["number"]
    if not number:
        return []
    text = f"It has {number}." + (f" Then {written(doc, number)}." if doc.get("proof") else "")
    if twin:
        outcomes = Counter(outcome_in_words(outcome_of(own)) for own in twin.each_attempt())
        total = outcomes.total()
        counted = (own + f" in {n} of {total}" * (total > 1) for own, n in outcomes.most_common())
        text += f" The outcome there: {'; '.join(counted)}."
    return [Note("Correct twin" if answer.is_error else "Wrong twin", text)]


def _no_proof(original: str) -> Note:
    why = "This data has no proofs, so the passage may not show which number is right."
    return Note("No proof", f"The original number was {original}. {why}")


def _both_twins(doc: Doc, wrong: str) -> Shown:
    """One passage, with the wrong number after the correct one."""
    end, added = doc["end"], f" / {wrong}"
    marks = [Mark(doc["start"], end, CORRECT), Mark(end + 3, end + len(added), WRONG)]
    for start, stop, role in operands_of(doc):
        shift = len(added) * (start >= end)
        marks.append(Mark(start + shift, stop + shift, role))
    notes = [_no_proof(doc["number"])]
    if doc.get("proof"):
        twins = {"Correct twin": doc["number"], "Wrong twin": wrong}
        notes = [Note(lead, written(doc, number) + ".") for lead, number in twins.items()]
    return Shown(doc["passage"][:end] + added + doc["passage"][end:], marks, notes)
