"""Checking a stranger's submission. Nothing in it is ever opened as a path or an address."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from benedect.analysis import older_logs
from benedect.analysis.cautions import cautions_of
from benedect.analysis.keys import without_keys
from benedect.analysis.runs import Run, RunData, TaskRecord
from benedect.analysis.settings import at_revision, thinking_shown
from benedect.leaderboard import older_submissions
from benedect.leaderboard.submission_file import (
    CURE,
    StoredAnswer,
    Submission,
    read_header,
    read_submission,
)
from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_data.named import find_by_signature
from benedect_data.text.printable import one_line
from benedect_scoring.answers import Answer, has_the_form_for
from benedect_scoring.attempts import Attempt
from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.prompts import Doc
from benedect_scoring.readings import UNREADABLE
from benedect_scoring.thinking import has_thought
from benedect_scoring.version import TASK_VERSION

_TOLERANCE = 1e-9
_COUNTS = ("prompts_cut", "passages_shortened", "thinking_budget")
_KEPT_CHARACTERS = 20


@dataclass(frozen=True)
class Entry:
    """One task of a submission. Its run has today's scores, and not the answers' text."""

    run: Run
    claimed: dict[str, float]
    scored_version: int

    @property
    def file_name(self) -> str:
        return without_keys(self.run.source.name)

    @property
    def limit(self) -> int | None:
        return self.run.docs_scored if self.run.is_partial else None

    def confirms(self, metric: str) -> bool:
        scores, claimed = self.run.scores, self.claimed
        is_in_both = metric in scores and metric in claimed
        return is_in_both and abs(scores[metric].value - claimed[metric]) < _TOLERANCE

    @property
    def is_confirmed(self) -> bool:
        return all(map(self.confirms, self.claimed))

    @property
    def objection(self) -> str | None:
        """Why it does not verify, with the cure."""
        unconfirmed = (
            "It claims scores that today's rules do not give. Make it again from its logs with "
            "`benedect submit`, or run the model again."
        )
        return older_logs.failure_caution(self.run) or (None if self.is_confirmed else unconfirmed)

    @property
    def remarks(self) -> list[str]:
        """What must stand beside its scores."""
        unchecked = older_submissions.unchecked_claims(self.claimed, self.run, self.scored_version)
        return [unchecked] * (not self.is_confirmed) + cautions_of(self.run)

    def as_json(self) -> dict[str, Any]:
        return {
            "task_version": self.run.task_version,
            "scored_version": self.scored_version,
            "limit": self.limit,
            "thinking": self.run.thinking,
            "refused": self.run.refused,
            "rescored": older_submissions.is_rescored(self.run.task_version),
            "verified": self.objection is None,
            "claimed": self.claimed,
            "cautions": self.remarks,
        }


class _RefusedError(BenedectError):
    """The file is well formed, and what it says is not so."""


# By kind and data, so that a leaderboard's entries share their docs.
_shared_docs: dict[tuple[str, str], dict[str, Doc]] = {}


class _Answers:
    """One task's rows, checked and read as they come, so that a flood ends at its first row."""

    def __init__(self, task: str, edition: Edition) -> None:
        if task not in known_tasks():
            raise _RefusedError(f"{task[:80]!r} is not a benedect task.")
        self.task, self.kind = task, kind_of(task)
        key = (self.kind.name, edition.fingerprint)
        if key not in _shared_docs:
            _shared_docs[key] = {doc[self.kind.id_column]: doc for doc in self.kind.docs(edition)}
        self.docs = _shared_docs[key]
        self.by_id: dict[str, Answer] = {}
        self.thoughts = 0

    def add(self, row: StoredAnswer) -> None:
        if row.id not in self.docs:
            raise self._refusal("rows not in the data", row.id)
        if row.id in self.by_id:
            raise self._refusal("rows repeated", row.id)
        if not has_the_form_for(self.kind, row.answer):
            raise self._refusal("rows answered in the wrong form", row.id)
        answer = Answer.of(self.kind, self.docs[row.id], row.answer)
        if isinstance(row.answer, str):
            self.thoughts += has_thought(row.answer)
            # The texts of a long run would fill the memory. A start tells a failed request.
            kept = _KEPT_CHARACTERS if answer.label == UNREADABLE else 0
            answer = answer._replace(responses=(Attempt(row.answer[:kept]),))
        self.by_id[row.id] = answer

    def up_to(self, limit: int | None) -> list[Answer]:
        wanted = list(self.docs)[:limit]
        if missing := [row for row in wanted if row not in self.by_id]:
            raise self._refusal(f"{len(missing):,} rows missing", missing[0])
        if beyond := self.by_id.keys() - wanted:
            raise self._refusal("rows beyond its limit", min(beyond))
        return [self.by_id[row] for row in wanted]

    def _refusal(self, problem: str, example: str) -> _RefusedError:
        return _RefusedError(f"{self.task} has {problem}, such as {example[:80]!r}. {CURE}")


def verify(path: Path, editions: Sequence[Edition]) -> list[Entry]:
    """Its tasks, scored from their answers. `editions` is the data that the user has named."""
    header = read_header(path)
    fitting_first = sorted(editions, key=lambda given: given.labels_hash != header.labels_hash)
    try:
        edition = find_by_signature(header.signature, fitting_first)
    except BenedectError as error:
        raise BenedectError(f"{path} is refused: {one_line(str(error))}") from error
    answers_to = cache(lambda task: _Answers(task, edition))
    try:
        _check_labels(header.labels_hash, edition)
        submission = read_submission(path, lambda task, row: answers_to(task).add(row))
        _check_labels(submission.labels_hash, edition)  # which may stand after the rows
        return [_entry(path, submission, answers_to(task), edition) for task in submission.tasks]
    except _RefusedError as error:
        raise BenedectError(f"{path} is refused: {error}") from error


def _check_labels(labels_hash: str | None, edition: Edition) -> None:
    if labels_hash not in (None, edition.labels_hash):
        raise _RefusedError(
            f"it was run on the passages of {edition.signature} with other labels ({labels_hash}, "
            f"not {edition.labels_hash}), such as original_number or domain, on which scores "
            "depend. Name its own data with --data, or run the model again on this."
        )


def _entry(path: Path, submission: Submission, answers: _Answers, edition: Edition) -> Entry:
    task, stored = answers.task, submission.tasks[answers.task]
    scored_version = older_submissions.scored_version(stored.scored_version, stored.task_version)
    if (newest := max(stored.task_version, scored_version)) > TASK_VERSION:
        raise _RefusedError(f"{task} has version {newest}. Upgrade benedect.")
    if scored_version < stored.task_version:
        raise _RefusedError(f"{task} was scored by rules older than its answers. {CURE}")
    if not (submission.labels_hash or older_submissions.may_lack_labels_hash(stored.task_version)):
        raise _RefusedError(f"it lacks the labels_hash of its data. {CURE}")
    if stored.prompt != answers.kind.prompt.digest or "num_fewshot" in stored.settings:
        raise _RefusedError(f"{task} was run with another prompt. Run the task as it is.")
    counts = {name: stored.settings.get(name) or 0 for name in _COUNTS}
    try:
        noted = {**counts, "cautions": list(map(one_line, stored.cautions))}
        record = TaskRecord.model_validate(noted, strict=True)
    except ValidationError as error:
        name = error.errors()[0]["loc"][0]
        raise _RefusedError(f"{task} has a {name} that is not a count. {CURE}") from error
    run = Run(
        model=submission.model,
        task=task,
        data=RunData(edition.signature, edition.stats.floors, edition.labels_hash),
        source=path,
        task_version=stored.task_version,
        settings={**stored.settings, "revision": submission.revision},
        record=record,
        docs_scored=len(answers.by_id),
        docs_in_data=len(answers.docs),
        answers=answers.up_to(stored.limit),
        name=one_line(at_revision(submission.model, stored.settings)),
    )
    if run.is_in_words:
        # Thinking can be hidden from the answers, so only its denial can be shown false.
        shown = thinking_shown(answers.thoughts, run.docs_scored, stored.settings)
        if shown and stored.thinking is False:
            raise _RefusedError(
                f"{task} claims that the model did not think, and {answers.thoughts:,} of its "
                f"{run.docs_scored:,} answers hold thinking. {CURE}"
            )
        run.thinking = shown if stored.thinking is None else stored.thinking
    if run.fault:
        raise _RefusedError(f"{task} has no score. {run.fault}")
    entry = Entry(run, stored.scores, scored_version)
    excused = older_submissions.excused_metrics(entry.claimed, run, scored_version)
    for name in sorted({*entry.claimed, *run.scores} - excused):
        if not entry.confirms(name):
            given = run.scores[name].value if name in run.scores else "no such score"
            raise _RefusedError(
                f"{task} claims {name!r} = {entry.claimed.get(name, 'nothing')}, and its answers "
                f"give {given}. {CURE}"
            )
    return entry
