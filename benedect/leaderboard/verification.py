"""Checking a stranger's submission. Nothing in it is ever opened as a path or an address."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from benedect.analysis import older_logs
from benedect.analysis.cautions import cautions_of
from benedect.analysis.columns import Result
from benedect.analysis.keys import without_keys
from benedect.analysis.runs import Run, RunData, TaskRecord
from benedect.analysis.settings import at_revision, thinking_shown
from benedect.leaderboard import older_submissions
from benedect.leaderboard.submission_file import CURE, Submission, read_header, read_submission
from benedect.leaderboard.submitted_rows import RefusedError, SubmittedRows
from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_data.named import find_by_signature
from benedect_data.text.printable import one_line
from benedect_scoring.version import TASK_VERSION
from lm_eval_tasks.benedect.harness.attempts import require_sampling

_TOLERANCE = 1e-9
_COUNTS = ("prompts_cut", "passages_shortened", "thinking_budget", "cut_by_context")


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
            "attempts": self.run.attempts,
            "thinking": self.run.thinking,
            "refused": self.run.refused,
            "rescored": older_submissions.is_rescored(self.run.task_version),
            "verified": self.objection is None,
            "claimed": self.claimed,
            "unchecked": [self.run.kind.answer_tokens.name] * bool(self.run.tokens),
            "cautions": self.remarks,
            **Result([self.run]).horizon_as_json,
        }


def verify(path: Path, editions: Sequence[Edition]) -> list[Entry]:
    """Its tasks, scored from their answers. `editions` is the data that the user has named."""
    header = read_header(path)
    fitting_first = sorted(editions, key=lambda given: given.labels_hash != header.labels_hash)
    try:
        edition = find_by_signature(header.signature, fitting_first)
    except BenedectError as error:
        raise BenedectError(f"{path} is refused: {one_line(str(error))}") from error
    rows_of = cache(lambda task: SubmittedRows(task, edition))
    try:
        _check_labels(header.labels_hash, edition)
        submission = read_submission(path, lambda task, row: rows_of(task).add(row))
        _check_labels(submission.labels_hash, edition)  # which may stand after the rows
        return [_entry(path, submission, rows_of(task), edition) for task in submission.tasks]
    except RefusedError as error:
        raise BenedectError(f"{path} is refused: {error}") from error


def _check_labels(labels_hash: str | None, edition: Edition) -> None:
    if labels_hash not in (None, edition.labels_hash):
        raise RefusedError(
            f"it was run on the passages of {edition.signature} with other labels ({labels_hash}, "
            f"not {edition.labels_hash}), such as original_number or domain, on which scores "
            "depend. Name its own data with --data, or run the model again on this."
        )


def _entry(path: Path, submission: Submission, rows: SubmittedRows, edition: Edition) -> Entry:
    task, stored = rows.task, submission.tasks[rows.task]
    scored_version = older_submissions.scored_version(stored.scored_version, stored.task_version)
    if (newest := max(stored.task_version, scored_version)) > TASK_VERSION:
        raise RefusedError(f"{task} has version {newest}. Upgrade benedect.")
    if scored_version < stored.task_version:
        raise RefusedError(f"{task} was scored by rules older than its answers. {CURE}")
    if not (submission.labels_hash or older_submissions.may_lack_labels_hash(stored.task_version)):
        raise RefusedError(f"it lacks the labels_hash of its data. {CURE}")
    if stored.prompt != rows.kind.prompt.digest or "num_fewshot" in stored.settings:
        raise RefusedError(f"{task} was run with another prompt. Run the task as it is.")
    answers = rows.answers(stored.limit, stored.attempts)
    try:
        require_sampling(stored.attempts, stored.settings)
    except BenedectError as error:
        raise RefusedError(
            f"{task} has {stored.attempts} attempts at each row, and settings that decode "
            "greedily, which gives only one. Run it again with a temperature."
        ) from error
    cautions = rows.with_copies_noted(list(map(one_line, stored.cautions)), stored.attempts)
    counts = {name: stored.settings.get(name) or 0 for name in _COUNTS}
    try:
        record = TaskRecord.model_validate({**counts, "cautions": cautions}, strict=True)
    except ValidationError as error:
        name = error.errors()[0]["loc"][0]
        raise RefusedError(f"{task} has a {name} that is not a count. {CURE}") from error
    run = Run(
        model=submission.model,
        task=task,
        data=RunData(edition.signature, edition.stats.floors, edition.labels_hash),
        source=path,
        task_version=stored.task_version,
        settings={**stored.settings, "revision": submission.revision},
        record=record,
        docs_scored=len(answers),
        docs_in_data=len(rows.docs),
        answers=answers,
        name=one_line(at_revision(submission.model, stored.settings)),
    )
    if run.is_in_words:
        # Thinking can be hidden from the answers, so only its denial can be shown false.
        shown = thinking_shown(rows.thoughts, run.replies, stored.settings)
        if shown and stored.thinking is False:
            raise RefusedError(
                f"{task} claims that the model did not think, and {rows.thoughts:,} of its "
                f"{run.replies:,} answers hold thinking. {CURE}"
            )
        run.thinking = shown if stored.thinking is None else stored.thinking
    if run.fault:
        raise RefusedError(f"{task} has no score. {run.fault}")
    entry = Entry(run, stored.scores, scored_version)
    excused = older_submissions.excused_metrics(entry.claimed, run, scored_version)
    for name in sorted({*entry.claimed, *run.defined_scores} - excused):
        if not entry.confirms(name):
            given = run.defined_scores.get(name, "no such score")
            raise RefusedError(
                f"{task} claims {name!r} = {entry.claimed.get(name, 'nothing')}, and its answers "
                f"give {given}. {CURE}"
            )
    return entry
