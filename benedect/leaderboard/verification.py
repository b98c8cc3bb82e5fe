"""Checking a stranger's submission. Nothing in it is ever opened as a path or an address."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benedect.analysis.modes import mode_in
from benedect.analysis.runs import Run
from benedect.analysis.settings import at_revision
from benedect.leaderboard import storage
from benedect.leaderboard.storage import Row, Submission, TaskEntry
from benedect.leaderboard.submission import commonest_fault
from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_data.named import find_by_signature
from benedect_data.text.inert import one_line
from benedect_scoring.answers import Answer, has_the_form_for
from benedect_scoring.attempts import Attempt
from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.kinds.base import AnyKind, TextKind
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
    def limit(self) -> int | None:
        return self.run.docs_scored if self.run.is_partial else None

    @property
    def is_confirmed(self) -> bool:
        scores = self.run.scores
        return all(abs(scores[name].value - v) < _TOLERANCE for name, v in self.claimed.items())

    @property
    def is_rescored(self) -> bool:
        return self.run.task_version < TASK_VERSION

    @property
    def objection(self) -> str | None:
        """Why it does not verify, with the cure."""
        unconfirmed = (
            "It claims scores that today's rules do not give. Make it again from its logs with "
            "`benedect submit`, or run the model again."
        )
        return self.run.failure_caution or (None if self.is_confirmed else unconfirmed)

    @property
    def remarks(self) -> list[str]:
        """What must stand beside its scores."""
        if self.is_confirmed:
            return self.run.cautions
        both = (
            f"{m.name} claimed {m.format(self.claimed[m.name])}, "
            f"recomputed {m.format(self.run.scores[m.name].value)}"
            for m in self.run.kind.metrics
            if m.name in self.claimed
        )
        unchecked = (
            "It was rescored by today's rules. The claimed scores, from the rules of "
            f"version {self.scored_version}, could not be checked: {'; '.join(both)}."
        )
        return [unchecked, *self.run.cautions]

    def as_json(self) -> dict[str, Any]:
        return {
            "task_version": self.run.task_version,
            "scored_version": self.scored_version,
            "limit": self.limit,
            "thinking": self.run.thinking,
            "refused": self.run.refused,
            "rescored": self.is_rescored,
            "verified": self.objection is None,
            "claimed": self.claimed,
            "cautions": self.remarks,
        }


class _RefusedError(BenedectError):
    """The file is well formed, and what it says is not so."""


@dataclass
class _Answers:
    """One task's rows, checked and read as they come, so that a flood ends at its first row."""

    task: str
    kind: AnyKind
    docs: dict[str, Doc]
    by_id: dict[str, Answer] = field(default_factory=dict)
    thoughts: int = 0

    @classmethod
    def to(cls, task: str, edition: Edition) -> "_Answers":
        if task not in known_tasks():
            raise _RefusedError(f"{task[:80]!r} is not a benedect task.")
        kind = kind_of(task)
        return cls(task, kind, _docs_by_id(kind, edition))

    def add(self, row: Row) -> None:
        if row.id not in self.docs:
            raise self.refusal("rows not in the data", row.id)
        if row.id in self.by_id:
            raise self.refusal("rows repeated", row.id)
        if not has_the_form_for(self.kind, row.answer):
            raise self.refusal("rows answered in the wrong form", row.id)
        answer = Answer.of(self.kind, self.docs[row.id], row.answer)
        if isinstance(row.answer, str):
            self.thoughts += has_thought(row.answer)
            # The texts of a long run would fill the memory. A start tells a failed request.
            kept = _KEPT_CHARACTERS if answer.label == UNREADABLE else 0
            answer = answer._replace(response=Attempt(row.answer[:kept]))
        self.by_id[row.id] = answer

    def thinking(self, stored: TaskEntry) -> bool | None:
        """Thinking can be hidden from the answers, so only its denial can be shown false."""
        if not isinstance(self.kind, TextKind):
            return None
        shown = mode_in(self.thoughts, len(self.by_id), stored.settings)
        if shown and stored.thinking is False:
            raise _RefusedError(
                f"{self.task} claims that the model did not think, and {self.thoughts:,} of its "
                f"{len(self.by_id):,} answers hold thinking. {storage.CURE}"
            )
        return shown if stored.thinking is None else stored.thinking

    def refusal(self, problem: str, example: str) -> _RefusedError:
        return _RefusedError(
            f"{self.task} has {problem}, such as {example[:80]!r}. "
            "Make it again with `benedect submit`."
        )


# By kind and data, so that a leaderboard's entries share their docs.
_known_docs: dict[tuple[str, str], dict[str, Doc]] = {}


def _docs_by_id(kind: AnyKind, edition: Edition) -> dict[str, Doc]:
    key = (kind.name, edition.fingerprint)
    if key not in _known_docs:
        _known_docs[key] = {doc[kind.id_column]: doc for doc in kind.docs(edition)}
    return _known_docs[key]


def verify(path: Path, editions: Sequence[Edition]) -> list[Entry]:
    """Its tasks, scored from their answers. `editions` is the data that the user has named."""
    opening = storage.read_opening(path)
    fitting_first = sorted(editions, key=lambda given: given.labels_hash != opening.labels_hash)
    try:
        edition = find_by_signature(opening.signature, fitting_first)
    except BenedectError as error:
        raise BenedectError(f"{path} is refused: {one_line(str(error))}") from error
    by_task: dict[str, _Answers] = {}

    def answers_to(task: str) -> _Answers:
        if task not in by_task:
            by_task[task] = _Answers.to(task, edition)
        return by_task[task]

    try:
        _check_labels(opening.labels_hash, edition)
        submission = storage.read_submission(path, lambda task, row: answers_to(task).add(row))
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
    scored_version = stored.scored_version or stored.task_version
    if (newest := max(stored.task_version, scored_version)) > TASK_VERSION:
        raise _RefusedError(f"{task} has version {newest}. Upgrade benedect.")
    if scored_version < stored.task_version:
        raise _RefusedError(f"{task} was scored by rules older than its answers. {storage.CURE}")
    if stored.task_version >= 3 and submission.labels_hash is None:
        raise _RefusedError(f"it lacks the labels_hash of its data. {storage.CURE}")
    if stored.prompt != answers.kind.prompt.digest or "num_fewshot" in stored.settings:
        raise _RefusedError(f"{task} was run with another prompt. Run the task as it is.")
    wanted = list(answers.docs)[: stored.limit]
    if missing := [row for row in wanted if row not in answers.by_id]:
        raise answers.refusal(f"{len(missing):,} rows missing", missing[0])
    if beyond := answers.by_id.keys() - wanted:
        raise answers.refusal("rows beyond its limit", min(beyond))
    counts = {name: stored.settings.get(name) or 0 for name in _COUNTS}
    for name, count in counts.items():
        if not isinstance(count, int):
            raise _RefusedError(f"{task} has a {name} that is not a count. {storage.CURE}")
    run = Run(
        model=submission.model,
        label=one_line(at_revision(submission.model, stored.settings)),
        task=task,
        task_version=stored.task_version,
        signature=edition.signature,
        floors=edition.stats.floors,
        source=path,
        settings={**stored.settings, "revision": submission.revision},
        record={**counts, "cautions": list(map(one_line, stored.cautions))},
        thinking=answers.thinking(stored),
        labels_hash=edition.labels_hash,
        docs_scored=len(wanted),
        docs_in_data=len(answers.docs),
        answers=[answers.by_id[row] for row in wanted],
    )
    if fault := commonest_fault(run):
        raise _RefusedError(f"in {task}, {fault}")
    _check_claims(stored.scores, run, are_todays=scored_version == TASK_VERSION)
    return Entry(run, stored.scores, scored_version)


def _check_claims(claimed: dict[str, float], run: Run, are_todays: bool) -> None:
    """Older rules may have given other scores, and fewer of them."""
    for name in sorted({*claimed, *(run.scores if are_todays else [run.kind.headline.name])}):
        given = run.scores[name].value if name in run.scores else None
        if (
            given is None
            or name not in claimed
            or (are_todays and not abs(claimed[name] - given) < _TOLERANCE)
        ):
            raise _RefusedError(
                f"{run.task} claims {name!r} = {claimed.get(name, 'nothing')}, and its answers "
                f"give {'no such score' if given is None else given}. {storage.CURE}"
            )
