"""Blind answers as runs, so that reports show people beside models."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from benedect.analysis.runs import Run
from benedect.annotation.sheet import Sheet
from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_data.named import find_by_signature
from lm_eval_tasks.benedect.kinds.base import Answer
from lm_eval_tasks.benedect.prompts import MAIN_TASK


def human_runs(sheets: Sequence[Sheet], editions: Sequence[Edition], notes: list[str]) -> list[Run]:
    """One run a person, and where there are several, one of them all."""
    people: dict[str, dict[str, Run]] = defaultdict(dict)
    for sheet in sheets:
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
        name = f"Person {sheet.header.person}"
        new = Run(
            name,
            MAIN_TASK,
            edition.signature,
            edition.stats.floors,
            sheet.path,
            is_human=True,
            label=name,
        )
        run = people[edition.hash].setdefault(name, new)
        answers = {answer.id: answer for answer in run.answers}
        for row, (label,) in sheet.answered_rows(edition):
            doc = {**row, "cluster": edition.pair_clusters[row["pair_id"]]}
            response = "yes" if label == "correct" else "no"
            answers[row["id"]] = Answer(run.kind, doc, response, label, "person")
        run.answers = list(answers.values())
    runs: list[Run] = []
    for by_name in people.values():
        runs += by_name.values()
        if len(by_name) > 1:
            name = f"People (all {len(by_name)})"
            pooled = [answer for run in by_name.values() for answer in run.answers]
            runs.append(replace(runs[-1], model=name, label=name, answers=pooled))
    return runs
