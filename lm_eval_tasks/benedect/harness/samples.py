"""How attempts get into the samples that lm-eval logs, and out of them again.

`resps` holds their texts, and `attempts` their tokens and finish reasons in the same order.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from benedect_scoring.answers import Answer, Response
from benedect_scoring.attempts import Attempt, AttemptDetails
from benedect_scoring.kinds.base import AnyKind, LikelihoodKind

_DETAILS = "attempts"


class AttemptText(str):
    """Plain text to lm-eval, which still carries its attempt to our filters."""

    attempt: Attempt

    @classmethod
    def of(cls, attempt: Attempt) -> "AttemptText":
        text = cls(attempt.stored)
        text.attempt = attempt
        return text

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def attempt_in(text: str) -> Attempt:
    return text.attempt if isinstance(text, AttemptText) else Attempt.from_stored(text)


def with_details(metrics: dict[str, Any], answer: Answer) -> dict[str, Any]:
    """What `process_results` gives, which is a task's only way into a sample."""
    attempts = [response for response in answer.responses if isinstance(response, Attempt)]
    return _MetricsAndDetails(metrics, attempts) if attempts else metrics


class _MetricsAndDetails(dict[str, Any]):
    """lm-eval logs all that this holds, and takes as metrics what `keys` and `items` give."""

    def __init__(self, metrics: dict[str, Any], attempts: Iterable[Attempt]) -> None:
        details = [AttemptDetails.of(attempt).model_dump() for attempt in attempts]
        super().__init__({**metrics, _DETAILS: details})
        self._metrics = metrics

    def keys(self) -> Any:
        return self._metrics.keys()

    def items(self) -> Any:
        return self._metrics.items()


def responses_in(kind: AnyKind, sample: Mapping[str, Any]) -> list[Response]:
    """From a sample in memory, or from a log file, which holds numbers in `resps` as text."""
    resps, details = sample["resps"], sample.get(_DETAILS)
    if isinstance(kind, LikelihoodKind):
        return [[float(resps[index][0][0]) for index in range(kind.requests_per_doc)]]
    if details is None:  # it has one attempt, which a rank's padding may have repeated
        return [Attempt.from_stored(_text(resps[0][0]))]
    if not details:
        raise ValueError("a row has an attempt")
    return [
        AttemptDetails.model_validate(own).attempt(_text(text))
        for text, own in zip(resps[0], details, strict=True)
    ]


def _text(stored: object) -> str:
    if not isinstance(stored, str | None):
        raise TypeError("an answer is text")
    return stored or ""
