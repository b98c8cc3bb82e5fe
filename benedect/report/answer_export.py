"""`answers.csv`, which has a line for each attempt."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from benedect.analysis.runs import Run
from benedect.render.tables import write_csv
from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt

_DOC_COLUMNS = ("domain", "is_error", "number", "original_number", "operation", "label_source")
_COLUMNS = (
    *("data", "model", "task", "id", *_DOC_COLUMNS),
    *("error_classes", "verdict", "rule", "answer", "passage", "prompt"),
)
_DETAILS = ("attempt", "finish_reason", "generated_tokens", "thinking_tokens", "prompt_tokens")


def write_answers(path: Path, runs: Sequence[Run]) -> None:
    has_details = any(_has_details(answer) for run in runs for answer in run.answers)
    write_csv(path, _COLUMNS + _DETAILS * has_details, _lines(runs, has_details))


def _has_details(answer: Answer) -> bool:
    first = answer.responses[0]
    if len(answer.responses) > 1 or not isinstance(first, Attempt):
        return len(answer.responses) > 1
    return bool(first.tokens or (first.finish_reason and not first.is_refusal))


def _lines(runs: Sequence[Run], has_details: bool) -> Iterator[tuple[object, ...]]:
    for run in runs:
        about = (run.data.title, run.name, run.task)
        for answer in run.answers:
            doc = answer.doc
            row = (*about, answer.id, *map(doc.get, _DOC_COLUMNS), " ".join(doc["error_classes"]))
            asked = (doc["passage"], run.kind.own_prompt_of(doc) or run.task)
            for number, attempt in enumerate(answer.each_attempt(), 1):
                details = (number, *_details(attempt)) if has_details else ()
                yield *row, attempt.label, attempt.rule, attempt.stored, *asked, *details


def _details(attempt: Answer) -> tuple[object, ...]:
    if not isinstance(response := attempt.response, Attempt):
        return None, None, None, None
    return response.finish_reason, *(response.tokens or (None, None, None))
