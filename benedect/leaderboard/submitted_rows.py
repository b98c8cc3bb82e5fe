"""One task's rows in a submission, checked and read as they come, without keeping their texts."""

from collections import Counter

from benedect.leaderboard.submission_file import CURE, StoredAnswer
from benedect.leaderboard.token_claims import impossibility
from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_scoring.answers import Answer, Response, has_the_form_for
from benedect_scoring.attempts import Attempt
from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.prompts import Doc
from benedect_scoring.readers.location.findings import Findings
from benedect_scoring.readings import UNREADABLE
from benedect_scoring.scores import Score
from benedect_scoring.thinking import has_thought
from lm_eval_tasks.benedect.harness import diagnosis

# Over all replies to an audit. Their readings are kept, so this bounds the memory.
MAX_NAMED = 10_000_000

_KEPT_CHARACTERS = 20
# A row's attempts have few different scores, and share them with so many of its first.
_SHARED_SCORES = 8

# By kind and data, so that a leaderboard's entries share their docs.
_shared_docs: dict[tuple[str, str], dict[str, Doc]] = {}


class RefusedError(BenedectError):
    """The file is well formed, and what it says is not so."""


class SubmittedRows:
    """A flood ends at its first wrong row."""

    def __init__(self, task: str, edition: Edition) -> None:
        if task not in known_tasks():
            raise RefusedError(f"{task[:80]!r} is not a benedect task.")
        self.task, self.kind = task, kind_of(task)
        try:
            self.kind.check_fit(edition.name, edition.has_documents)
        except BenedectError as error:
            raise RefusedError(f"{task} cannot be run on {edition.signature}. {CURE}") from error
        key = (self.kind.name, edition.fingerprint)
        if key not in _shared_docs:
            _shared_docs[key] = {doc[self.kind.id_column]: doc for doc in self.kind.docs(edition)}
        self.docs = _shared_docs[key]
        self.thoughts = self._named = 0
        self._by_id: dict[str, tuple[list[Response], list[Score]]] = {}
        # Of the rows whose first attempt is long: its hash, or None once another attempt differs.
        self._long: dict[str, int | None] = {}

    def add(self, row: StoredAnswer) -> None:
        if row.id not in self.docs:
            raise self._refusal("rows not in the data", row.id)
        responses, scores = self._by_id.setdefault(row.id, ([], []))
        if row.attempt < len(responses):
            raise self._refusal("rows repeated", row.id)
        if row.attempt > len(responses):
            raise self._refusal("attempts missing or out of order", row.id)
        is_text = isinstance(row.answer, str)
        if not has_the_form_for(self.kind, row.answer) or (row.attempt and not is_text):
            raise self._refusal("rows answered in the wrong form", row.id)
        response = row.response
        score = Answer.of(self.kind, self.docs[row.id], response).score
        if isinstance(response, Attempt):
            self._check(row, response)
            self._count_named(row, score)
            # The texts of a long run would fill the memory. A start tells a failed request.
            kept = _KEPT_CHARACTERS if score.reading.label == UNREADABLE else 0
            response = response._replace(text=response.text[:kept])
        responses.append(response)
        scores.append(next((own for own in scores[:_SHARED_SCORES] if own == score), score))

    def _check(self, row: StoredAnswer, attempt: Attempt) -> None:
        if problem := impossibility(attempt):
            raise self._refusal(f"rows with {problem}", row.id)
        self.thoughts += has_thought(attempt.stored)
        if not row.attempt and attempt.is_long:
            self._long[row.id] = hash(attempt.draw)
        elif self._long.get(row.id) not in (None, hash(attempt.draw)):
            self._long[row.id] = None

    def _count_named(self, row: StoredAnswer, score: Score) -> None:
        self._named += len(score.reading.locations) if isinstance(score.reading, Findings) else 0
        if self._named > MAX_NAMED:
            raise RefusedError(
                f"{self.task} names over {MAX_NAMED:,} figures by its row {row.id[:80]!r}, which "
                "is more than can be held. Submit fewer attempts."
            )

    def answers(self, limit: int | None, attempts: int) -> list[Answer]:
        if (limit or 0) % 2 and not self.kind.takes_documents:
            raise RefusedError(f"{self.task} has an odd limit, which parts two twins. {CURE}")
        wanted = list(self.docs)[:limit]
        if missing := [row for row in wanted if row not in self._by_id]:
            raise self._refusal(f"{len(missing):,} rows missing", missing[0])
        if beyond := self._by_id.keys() - wanted:
            raise self._refusal("rows beyond its limit", min(beyond))
        # Or the worst attempts could be left out.
        if unequal := [row for row in wanted if len(self._by_id[row][0]) != attempts]:
            problem = f"{len(unequal):,} rows whose number of attempts is not its {attempts:,}"
            raise self._refusal(problem, unequal[0])
        own = ((self.docs[row], *self._by_id[row]) for row in wanted)
        return [Answer(self.kind, doc, tuple(given), tuple(scores)) for doc, given, scores in own]

    def with_copies_noted(self, cautions: list[str], attempts: int) -> list[str]:
        """A run notes this itself, but a stranger can copy one attempt, or take the note out."""
        long = Counter(text is not None for text in self._long.values())
        is_noted = any(caution.startswith(diagnosis.ALIKE) for caution in cautions)
        found = attempts > 1 and diagnosis.alike_caution(long[True], long.total())
        return [*cautions, found] if found and not is_noted else cautions

    def _refusal(self, problem: str, example: str) -> RefusedError:
        return RefusedError(f"{self.task} has {problem}, such as {example[:80]!r}. {CURE}")
