"""What an audit run tells beyond its scores: which errors it finds, and at what price."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from benedect.analysis.runs import Measurement
from benedect.analysis.slices import in_order, use_in_training
from benedect_scoring.answers import Answer
from benedect_scoring.estimates import Observation, clustered_mean, ratio_terms
from benedect_scoring.kinds.audit import Marking, mark
from benedect_scoring.metrics import DETECTION_RATE
from benedect_scoring.prompts import Doc

# Of an error, given its document and itself. None leaves it out.
Trait = Callable[[Doc, Doc], str | None]
TRAITS: dict[str, Trait] = {
    "kind": lambda _, error: error["kind"],
    "relation": lambda _, error: error["relation"],
    "seen": use_in_training,
}


def markings(answer: Answer) -> list[Marking]:
    """One for each attempt."""
    return [mark(answer.doc, score.reading) for score in answer.scores]  # type: ignore[arg-type]


def errors_of(answers: Sequence[Answer]) -> Iterator[tuple[Doc, Doc, Observation]]:
    """Each error with its document, and the share of the attempts that named it."""
    for answer in answers:
        by_error = zip(*(marking.found for marking in markings(answer)), strict=True)
        for error, found in zip(answer.doc["errors"], by_error, strict=True):
            yield answer.doc, error, Observation(answer.doc["cluster"], sum(found) / len(found))


def detection_by(answers: Sequence[Answer], trait: Trait) -> dict[str, Measurement]:
    """The share of errors that are named, by one of their traits. `n` counts errors."""
    errors: dict[str, list[Observation]] = defaultdict(list)
    for doc, error, found in errors_of(answers):
        if name := trait(doc, error):
            errors[name].append(found)
    return {
        name: Measurement.of(DETECTION_RATE, clustered_mean(errors[name]))
        for name in in_order(errors)
    }


def tokens_per_figure(answers: Sequence[Answer]) -> Measurement | None:
    """All the tokens over all the figures, so large documents weigh more. None without counts."""
    if not (answers and answers[0].kind.takes_documents):
        return None
    metric, rows = replace(answers[0].kind.answer_tokens, terms=ratio_terms), []
    for answer in answers:
        cluster, tokens, _ = answer.observation(metric)
        figures = max(answer.doc["figures"], 1)
        rows.append(Observation(cluster, None if tokens is None else tokens / figures, figures))
    found = Measurement.of(metric, metric.estimate(rows))
    return None if math.isnan(found.value) else found
