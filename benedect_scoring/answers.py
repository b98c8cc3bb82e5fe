"""A doc with all its responses and their scores, as runs keep it."""

from collections.abc import Iterable
from typing import NamedTuple

from more_itertools import one

from benedect_scoring import reducers
from benedect_scoring.attempts import Attempt
from benedect_scoring.estimates import Observation
from benedect_scoring.kinds.base import AnyKind, LikelihoodKind, Loglikelihoods, fault_in
from benedect_scoring.metrics import Metric
from benedect_scoring.prompts import Doc
from benedect_scoring.scores import Score

Response = Attempt | Loglikelihoods
# A response without its tokens and finish reason.
Stored = str | list[float]


class Answer(NamedTuple):
    kind: AnyKind
    doc: Doc
    # One for each attempt. A likelihood task has one.
    responses: tuple[Response, ...]
    scores: tuple[Score, ...]

    @classmethod
    def of(cls, kind: AnyKind, doc: Doc, *given: Response | Stored) -> "Answer":
        responses = tuple(Attempt.from_stored(r) if isinstance(r, str) else r for r in given)
        scores = tuple(kind.score(doc, kind.read(doc, response)) for response in responses)
        return cls(kind, doc, responses, scores)

    @property
    def id(self) -> str:
        return self.doc[self.kind.id_column]

    @property
    def is_error(self) -> bool | None:
        return self.kind.is_error(self.doc)

    @property
    def fault(self) -> str | None:
        first = self.responses[0]
        return None if isinstance(first, Attempt) else fault_in(first)

    def observation(self, metric: Metric) -> Observation:
        tag = metric.tag(self.doc) if metric.tag else reducers.weight(self, metric.name)
        return Observation(self.doc["cluster"], metric.reduce(self, metric.name), tag)

    def each_attempt(self) -> list["Answer"]:
        if len(self.scores) == 1:
            return [self]
        pairs = zip(self.responses, self.scores, strict=True)
        return [self._replace(responses=(response,), scores=(score,)) for response, score in pairs]

    # These raise for several attempts, so that the first never stands for all. See `each_attempt`.

    @property
    def response(self) -> Response:
        return one(self.responses)

    @property
    def score(self) -> Score:
        return one(self.scores)

    @property
    def stored(self) -> Stored:
        return self.response.stored if isinstance(self.response, Attempt) else list(self.response)

    @property
    def label(self) -> str:
        return self.score.reading.label

    @property
    def rule(self) -> str:
        return self.score.reading.rule


def metrics_of(kind: AnyKind, answers: Iterable[Answer]) -> tuple[Metric, ...]:
    """The kind's own, and those that these answers have the attempts and the tokens for."""
    answers = list(answers)
    attempts = min((len(answer.responses) for answer in answers), default=1)
    given = [r for answer in answers for r in answer.responses if isinstance(r, Attempt)]
    counts = [attempt.tokens for attempt in given if not attempt.is_refusal]
    return kind.metrics_with(attempts, has_tokens=bool(counts) and all(counts))


def has_the_form_for(kind: AnyKind, stored: object) -> bool:
    """A file can come from a stranger."""
    if isinstance(kind, LikelihoodKind):
        return isinstance(stored, list) and len(stored) == kind.requests_per_doc
    return isinstance(stored, str)
