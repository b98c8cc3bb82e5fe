"""From the attempts at one row to the row's value. Only then are rows clustered and averaged."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from benedect_scoring.attempts import Attempt

if TYPE_CHECKING:
    from benedect_scoring.answers import Answer

# Takes the name of a metric. None where the metric does not apply to the row.
Reducer = Callable[["Answer", str], float | None]


def mean(answer: "Answer", metric: str) -> float | None:
    if len(answer.scores) == 1:
        return answer.scores[0].values[metric]
    if total := weight(answer, metric):
        parts = (score.weights[metric] * (score.values[metric] or 0) for score in answer.scores)
        return math.fsum(parts) / len(answer.scores) / total
    return _mean([v for score in answer.scores if (v := score.values[metric]) is not None])


def weight(answer: "Answer", metric: str) -> float | None:
    """Of the row, as a mean over its attempts. None for a metric in which all rows count alike."""
    if metric not in answer.scores[0].weights:
        return None
    return _mean([score.weights[metric] for score in answer.scores])


def majority(answer: "Answer", metric: str) -> float | None:
    """The headline of the most frequent reading, which may be `unreadable`. A tie is wrong."""
    votes = [answer.kind.vote(answer.doc, score.reading) for score in answer.scores]
    (winner, most), *others = Counter(votes).most_common(2)
    return 0.0 if others and others[0][1] == most else _headlines(answer)[votes.index(winner)]


def best(answer: "Answer", metric: str) -> float | None:
    return max(_headlines(answer))


def worst(answer: "Answer", metric: str) -> float | None:
    return min(_headlines(answer))


def mean_tokens(answer: "Answer", metric: str) -> float | None:
    """NaN if a count is missing, since the others are no fair sample. Refusals are left out."""
    own = (one for one in answer.responses if isinstance(one, Attempt) and not one.is_refusal)
    return _mean([attempt.tokens.generated if attempt.tokens else math.nan for attempt in own])


def _headlines(answer: "Answer") -> list[float]:
    return [score.values[answer.kind.headline.name] or 0.0 for score in answer.scores]


def _mean(values: Sequence[float]) -> float | None:
    return math.fsum(values) / len(values) if values else None
