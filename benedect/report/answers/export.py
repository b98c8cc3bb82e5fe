"""`answers.csv`, which has a line for each attempt."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from benedect.analysis.runs import Run
from benedect.render.tables import write_csv
from benedect.report.answers.audit_cards import excused, falsely_named, fates, rival_numbers
from benedect.report.filters import TITLES, RowSlices, by_key, outcome_of
from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt
from benedect_scoring.prompts import Doc

# A spreadsheet holds 32,767 characters in a cell.
_LONGEST_CELL = 32_000
_OF_TWINS = ("is_error", "number", "original_number", "operation", "label_source")
_OF_AUDITS = ("figures", "errors", "outcome", "found", "missed", "falsely_named", "in_slips")
_DETAILS = ("attempt", "finish_reason", "generated_tokens", "thinking_tokens", "prompt_tokens")


def write_answers(path: Path, runs: Sequence[Run]) -> None:
    """Columns that no run could fill are left out."""
    has_details = any(_has_details(answer) for run in runs for answer in run.answers)
    are_audits = {run.kind.takes_documents for run in runs}
    header = (
        *("data", "model", "task", "id", "domain"),
        *(*_OF_TWINS, "error_classes") * (False in are_audits),
        *("verdict", "rule", "answer", "passage", "prompt"),
        *_DETAILS * has_details,
        *_OF_AUDITS * (True in are_audits),
    )
    slices = RowSlices(runs)
    filled = {"outcome"} | {key for r in runs for a in r.answers for key, _ in slices.of(r, a)}
    header += tuple(key for key in TITLES if key in filled and key not in header)
    lines = (line for run in runs for line in _lines(run, slices))
    write_csv(path, header, (map(line.get, header) for line in lines))


def _has_details(answer: Answer) -> bool:
    first = answer.responses[0]
    if len(answer.responses) > 1 or not isinstance(first, Attempt):
        return len(answer.responses) > 1
    return bool(first.tokens or (first.finish_reason and not first.is_refusal))


def _lines(run: Run, slices: RowSlices) -> Iterator[dict[str, object]]:
    about = {"data": run.data.title, "model": run.name, "task": run.task}
    for answer in run.answers:
        doc = answer.doc
        row = {key: "; ".join(values) for key, values in by_key(slices.of(run, answer)).items()}
        row |= {**about, "id": answer.id, "passage": doc["passage"]}
        row["prompt"] = run.kind.own_prompt_of(doc) or run.task
        for number, attempt in enumerate(answer.each_attempt(), 1):
            said = {"verdict": attempt.label, "rule": attempt.rule, "answer": attempt.stored}
            key = _of_an_audit(attempt) if run.kind.takes_documents else _of_a_twin(attempt)
            details = dict(zip(_DETAILS, (number, *_details(attempt)), strict=False))
            yield {**row, **said, **key, **details, "outcome": outcome_of(attempt)}


def _of_a_twin(attempt: Answer) -> dict[str, object]:
    classes = " ".join(attempt.doc["error_classes"])
    return {name: attempt.doc.get(name) for name in _OF_TWINS} | {"error_classes": classes}


def _of_an_audit(attempt: Answer) -> dict[str, object]:
    doc = attempt.doc
    named = [(error["number"], by) for error, _, by in fates(attempt)]
    return {
        "passage": doc["passage"] if len(doc["passage"]) <= _LONGEST_CELL else None,
        "figures": doc["figures"],
        "errors": "; ".join(_key(doc, error) for error in doc["errors"]),
        "found": "; ".join(own + f" (as {by})" * (by != own) for own, by in named if by),
        "missed": "; ".join(own for own, by in named if not by),
        "falsely_named": "; ".join(falsely_named(attempt)),
        "in_slips": "; ".join(member["number"] for _, member in excused(attempt)),
    }


def _key(doc: Doc, error: Doc) -> str:
    rivals = " / ".join(rival_numbers(doc, error))
    change = f"{error['number']} -> {error['original_number']}"
    return change + f" (or any one of {rivals})" * bool(rivals)


def _details(attempt: Answer) -> tuple[object, ...]:
    if not isinstance(response := attempt.response, Attempt):
        return ()
    return response.finish_reason, *(response.tokens or ())
