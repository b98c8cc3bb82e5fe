"""A response with its doc and its score, as runs keep it."""

from typing import NamedTuple

from benedect_scoring.attempts import Attempt
from benedect_scoring.estimates import Observation
from benedect_scoring.kinds.base import AnyKind, LikelihoodKind, Loglikelihoods, fault_in
from benedect_scoring.metrics import Metric
from benedect_scoring.prompts import Doc
from benedect_scoring.scores import Score

# A response as logs and submissions hold it.
Stored = str | list[float]


class Answer(NamedTuple):
    kind: AnyKind
    doc: Doc
    response: Attempt | Loglikelihoods
    score: Score

    @classmethod
    def of(cls, kind: AnyKind, doc: Doc, stored: Stored) -> "Answer":
        response = Attempt.from_stored(stored) if isinstance(stored, str) else stored
        return cls(kind, doc, response, kind.score(doc, kind.read(doc, response)))

    @property
    def stored(self) -> Stored:
        return self.response.stored if isinstance(self.response, Attempt) else list(self.response)

    @property
    def id(self) -> str:
        return self.doc[self.kind.id_column]

    @property
    def is_error(self) -> bool | None:
        return self.kind.is_error(self.doc)

    @property
    def label(self) -> str:
        return self.score.reading.label

    @property
    def rule(self) -> str:
        return self.score.reading.rule

    @property
    def fault(self) -> str | None:
        return None if isinstance(self.response, Attempt) else fault_in(self.response)

    def observation(self, metric: Metric) -> Observation:
        return metric.observe(self.doc, self.score)


def has_the_form_for(kind: AnyKind, stored: object) -> bool:
    """A file can come from a stranger."""
    if isinstance(kind, LikelihoodKind):
        return isinstance(stored, list) and len(stored) == kind.requests_per_doc
    return isinstance(stored, str)
