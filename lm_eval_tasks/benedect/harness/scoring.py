"""A kind's two steps in lm-eval's terms: filters read, and `process_results` scores."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from benedect_scoring.answers import Stored
from benedect_scoring.attempts import Attempt
from benedect_scoring.estimates import Estimate, Observation
from benedect_scoring.kinds.base import AnyKind, LikelihoodKind, TextKind
from benedect_scoring.metrics import Metric
from benedect_scoring.prompts import Doc
from benedect_scoring.readings import Reading


class _Label(str):
    """Plain text in logs and W&B tables, which still carries the reading."""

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


def response_in(kind: AnyKind, resps: Sequence[Any]) -> Stored:
    """From the `resps` of lm-eval's sample, which its log files hold as text."""
    if isinstance(kind, LikelihoodKind):
        return [float(resps[index][0][0]) for index in range(kind.requests_per_doc)]
    text = resps[0][0]
    if not isinstance(text, str | None):
        raise TypeError("an answer is text")
    return text or ""


def metric_entries(kind: AnyKind) -> dict[str, Any]:
    def process_results(doc: Doc, filtered: Sequence[Any]) -> dict[str, _Value | None]:
        if isinstance(kind, LikelihoodKind):
            score = kind.score(doc, kind.read(doc, [value for value, _ in filtered]))
        else:
            score = kind.score(doc, filtered[0].reading)
        # Every key for every doc, since all ranks must gather the same keys.
        return {
            key: _value(metric.observe(doc, score))
            for metric in kind.metrics
            for key in (metric.name, f"{metric.name}_stderr")
        }

    entries = [entry for metric in kind.metrics for entry in _with_stderr(metric)]
    return {"process_results": process_results, "metric_list": entries}


def filter_entries(kind: AnyKind) -> dict[str, Any]:
    kinds = {main_filter(kind): kind, **other_filters(kind)}
    filters = [_filter(name, variant) for name, variant in kinds.items()]
    return {"filter_list": filters} if isinstance(kind, TextKind) else {}


def _label(reading: Reading) -> _Label:
    label = _Label(reading.label)
    label.reading = reading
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
    def labels(responses: Iterable[Sequence[str]], docs: Sequence[Doc]) -> list[list[str]]:
        return [
            [_label(kind.read(doc, Attempt.from_stored(text))) for text in texts]
            for texts, doc in zip(responses, docs, strict=True)
        ]

    steps = [{"function": "custom", "filter_fn": labels}, {"function": "take_first"}]
    return {"name": name, "filter": steps}
