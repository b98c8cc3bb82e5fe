"""Blind answers as runs, so that reports show people beside models."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from benedect.analysis.runs import Run, RunData
from benedect.annotation.sheet import Sheet, one_for_each_person
from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_data.named import find_by_signature
from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt
from benedect_scoring.paper_prompts import MAIN_TASK
from benedect_scoring.readers.verdict import Verdict


def human_runs(sheets: Sequence[Sheet], editions: Sequence[Edition], notes: list[str]) -> list[Run]:
    """One run a person, and where there are several, one of them all."""
    people: dict[str, list[Run]] = defaultdict(list)
    for sheet in one_for_each_person(sheets):
        if sheet.header.mode != "blind" or not sheet.answers:
            reason = (
                "has no answers yet" if sheet.header.mode == "blind" else "is for `annotate merge`"
            )
            notes.append(f"Left out {sheet.path.name}, which {reason}.")
            continue
        try:
            edition = find_by_signature(sheet.header.signature, editions)
        except BenedectError as error:
            raise BenedectError(f"{sheet.path}: {error}") from error
        people[edition.hash].append(_run(sheet, edition))
    runs: list[Run] = []
    for own_runs in people.values():
        runs += own_runs
        if len(own_runs) > 1:
            name = f"People (all {len(own_runs)})"
            pooled = [answer for run in own_runs for answer in run.answers]
            runs.append(replace(runs[-1], model=name, name=name, answers=pooled))
    return runs


def _run(sheet: Sheet, edition: Edition) -> Run:
    name, data = f"Person {sheet.header.person}", RunData(edition.signature, edition.stats.floors)
    run = Run(name, MAIN_TASK, data, sheet.path, is_human=True, name=name)
    for row, (label,) in sheet.answered_rows(edition):
        doc = {**row, "cluster": edition.pair_clusters[row["pair_id"]]}
        attempt = Attempt("yes" if label == "correct" else "no")
        score = run.kind.score(doc, Verdict("correct" if label == "correct" else "error", "person"))
        run.answers.append(Answer(run.kind, doc, (attempt,), (score,)))
    return run
