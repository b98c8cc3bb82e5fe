"""A kind's two steps in lm-eval's terms: filters read, and `process_results` scores."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt
from benedect_scoring.estimates import Estimate, Observation
from benedect_scoring.kinds.base import AnyKind, LikelihoodKind, TextKind
from benedect_scoring.metrics import Metric
from benedect_scoring.prompts import Doc
from benedect_scoring.readings import Reading
from lm_eval_tasks.benedect.harness.samples import attempt_in


class _Label(str):
    """Plain text in logs and W&B tables, which still carries the reading."""

    attempt: Attempt
    reading: Reading

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """It is scored before ranks gather their samples, so a pickle needs only the text."""
        return str, (str(self),)


class _Value(float):
    """A plain number in logs and W&B tables, which still carries what its aggregation needs."""

    observation: Observation


def main_filter(kind: AnyKind) -> str:
    """lm-eval's name for the way of reading that counts."""
    return "flexible" if isinstance(kind, TextKind) else "none"


def other_filters(kind: AnyKind) -> Mapping[str, AnyKind]:
    return kind.variants() if isinstance(kind, TextKind) else {}


def metric_entries(kind: AnyKind) -> dict[str, Any]:
    """All that a run can have. Its task keeps those that it does have."""
    metrics = kind.metrics_with(attempts=2, has_tokens=True)
    entries = [entry for metric in metrics for entry in _with_stderr(metric)]
    # The task calls it. Without one here, lm-eval would look for our metrics on the Hub.
    return {"process_results": values_of, "metric_list": entries}


def answer_in(kind: AnyKind, doc: Doc, filtered: Sequence[Any]) -> Answer:
    """From what lm-eval gives `process_results`."""
    if isinstance(kind, LikelihoodKind):
        return Answer.of(kind, doc, [value for value, _ in filtered])
    labels = labels_in(filtered[0])
    scores = tuple(kind.score(doc, label.reading) for label in labels)
    return Answer(kind, doc, tuple(label.attempt for label in labels), scores)


def labels_in(filtered: _Label | list[_Label]) -> list[_Label]:
    return filtered if isinstance(filtered, list) else [filtered]


def values_of(answer: Answer, metrics: Iterable[Metric]) -> dict[str, _Value | None]:
    """Every key for every doc, since all ranks must gather the same keys."""
    values = {metric.name: _value(answer.observation(metric)) for metric in metrics}
    return {name + end: value for name, value in values.items() for end in ("", "_stderr")}


def filter_entries(kind: AnyKind) -> dict[str, Any]:
    kinds = {main_filter(kind): kind, **other_filters(kind)}
    filters = [_filter(name, variant) for name, variant in kinds.items()]
    return {"filter_list": filters} if isinstance(kind, TextKind) else {}


def _label(kind: AnyKind, doc: Doc, attempt: Attempt) -> _Label:
    reading = kind.read(doc, attempt)
    label = _Label(reading.label)
    label.attempt, label.reading = attempt, reading
    return label


def _value(observation: Observation) -> _Value | None:
    if observation.value is None:
        return None
    value = _Value(observation.value)
    value.observation = observation
    return value


def _with_stderr(metric: Metric) -> list[dict[str, Any]]:
    """A metric named `<m>_stderr`, listed after `<m>`, fills lm-eval's ± column."""

    def estimate(values: Iterable[_Value | None]) -> Estimate:
        return metric.estimate(value.observation for value in values if value is not None)

    def value(values: Iterable[_Value | None]) -> float:
        return estimate(values).value

    def stderr(values: Iterable[_Value | None]) -> float | str:
        found = estimate(values).stderr
        return "N/A" if math.isnan(found) else found

    return [
        {"metric": metric.name, "aggregation": value, "higher_is_better": metric.higher_is_better},
        {"metric": f"{metric.name}_stderr", "aggregation": stderr, "higher_is_better": False},
    ]


def _filter(name: str, kind: AnyKind) -> dict[str, Any]:
    def labels(responses: Iterable[Sequence[str]], docs: Sequence[Doc]) -> list[list[Any]]:
        """For each doc, `take_first` leaves its label, or the list of its attempts' labels."""
        found = (
            [_label(kind, doc, attempt_in(text)) for text in texts]
            for texts, doc in zip(responses, docs, strict=True)
        )
        return [own if len(own) == 1 else [own] for own in found]

    steps = [{"function": "custom", "filter_fn": labels}, {"function": "take_first"}]
    return {"name": name, "filter": steps}
