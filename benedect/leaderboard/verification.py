"""Checking a stranger's submission. Nothing in it is ever opened as a path or an address."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benedect.analysis.answers import LIKELIHOODS_PER_DOC, Answer
from benedect.analysis.runs import Run
from benedect.leaderboard.submission import Submission, TaskEntry, read_submission
from benedect_data.edition import Edition
from benedect_data.errors import BenedectError
from benedect_data.named import find_by_signature
from lm_eval_tasks.benedect.prompts import (
    LIKELIHOOD_TASKS,
    PROMPT_TASKS,
    TASK_VERSION,
    Doc,
    load_prompt,
)


def verify(path: Path, editions: Sequence[Edition]) -> list[Run]:
    """Its runs, scored from their answers. `editions` is the data that the user has named."""
    submission = read_submission(path)
    try:
        edition = find_by_signature(submission.signature, editions)
        return [_verified_run(path, submission, task, edition) for task in submission.tasks]
    except BenedectError as error:
        raise BenedectError(f"{path} is refused: {error}") from error


def _verified_run(path: Path, submission: Submission, task: str, edition: Edition) -> Run:
    entry = submission.tasks[task]
    if task not in (*PROMPT_TASKS, *LIKELIHOOD_TASKS):
        raise BenedectError(f"{task!r} is not a benedect task.")
    if entry.task_version > TASK_VERSION:
        raise BenedectError(f"{task} has version {entry.task_version}. Upgrade benedect.")
    prompt = load_prompt(task)
    if entry.prompt != prompt.digest or "num_fewshot" in entry.settings:
        raise BenedectError(f"{task} was run with another prompt. Run the task as it is.")
    docs = _docs(task, edition)
    _check_rows(task, entry, docs)
    run = Run(
        model=submission.model,
        label=submission.model,
        task=task,
        signature=edition.signature,
        floors=edition.stats.floors,
        source=path,
        settings={**entry.settings, "revision": submission.revision},
        answers=[Answer.read(task, docs[row.id], row.answer) for row in entry.rows],
    )
    # An older version read answers by older rules. Its answers still count, at today's score.
    if entry.task_version == TASK_VERSION:
        for name in sorted({*run.scores, *entry.scores}):
            claimed, found = entry.scores.get(name), run.scores.get(name)
            if claimed is None or found is None or not abs(claimed - found.value) < 1e-9:
                raise BenedectError(
                    f"{task} claims {name!r} = {claimed}, and its answers give "
                    f"{found and found.value}. Make it again with `benedect submit`."
                )
    return run


def _docs(task: str, edition: Edition) -> dict[str, Doc]:
    if task == "benedect_pairs":
        return {
            pair: {"pair_id": pair, "cluster": cluster}
            for pair, cluster in edition.pair_clusters.items()
        }
    return {doc["id"]: doc for doc in edition.docs}


def _check_rows(task: str, entry: TaskEntry, docs: dict[str, Doc]) -> None:
    counts = Counter(row.id for row in entry.rows)
    likelihoods = LIKELIHOODS_PER_DOC.get(task)
    problems = {
        "repeated": [row for row, count in counts.items() if count > 1],
        "not in the data": [row for row in counts if row not in docs],
        "missing": [row for row in docs if row not in counts],
        "answered in the wrong form": [
            row.id
            for row in entry.rows
            if (None if isinstance(row.answer, str) else len(row.answer)) != likelihoods
        ],
    }
    for problem, rows in problems.items():
        if rows:
            raise BenedectError(
                f"{task} has {len(rows):,} rows {problem}, such as {rows[0][:80]!r}. "
                "Make it again from a whole run with `benedect submit`."
            )
