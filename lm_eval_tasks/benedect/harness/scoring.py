"""A kind's metrics and ways of reading, as the entries of an lm-eval task's configuration."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from lm_eval_tasks.benedect.kinds.base import Answer, Kind, TextKind
from lm_eval_tasks.benedect.kinds.estimates import Estimate, RowScore
from lm_eval_tasks.benedect.kinds.metric import Metric
from lm_eval_tasks.benedect.prompts import Doc


class _Logged(float):
    """A plain number in logs and W&B tables, which still carries what its aggregation needs."""

    score: RowScore


def metric_entries(kind: Kind) -> dict[str, Any]:
    def process_results(doc: Doc, filtered: Sequence[Any]) -> dict[str, _Logged | None]:
        if isinstance(kind, TextKind):
            answer = Answer(kind, doc, "", label=filtered[0])
        else:
            answer = Answer(kind, doc, [loglikelihood for loglikelihood, _ in filtered])
        scores = answer.scores.items()
        return {key: _logged(score) for name, score in scores for key in (name, f"{name}_stderr")}

    entries = [entry for metric in kind.metrics for entry in _with_stderr(metric)]
    return {"process_results": process_results, "metric_list": entries}


def filter_entries(readers: Mapping[str, Callable[[Doc, str], str]]) -> dict[str, Any]:
    return {"filter_list": [_filter(name, read) for name, read in readers.items()]}


def _logged(score: RowScore) -> _Logged | None:
    if score.value is None:
        return None
    value = _Logged(score.value)
    value.score = score
    return value


def _with_stderr(metric: Metric) -> list[dict[str, Any]]:
    """A metric named `<m>_stderr`, listed after `<m>`, fills lm-eval's ± column."""

    def estimate(values: Iterable[_Logged | None]) -> Estimate:
        return metric.estimate(value.score for value in values if value is not None)

    def value(values: Iterable[_Logged | None]) -> float:
        return estimate(values).value

    def stderr(values: Iterable[_Logged | None]) -> float | str:
        found = estimate(values).stderr
        return "N/A" if math.isnan(found) else found

    return [
        {"metric": metric.name, "aggregation": value, "higher_is_better": metric.higher_is_better},
        {"metric": f"{metric.name}_stderr", "aggregation": stderr, "higher_is_better": False},
    ]


def _filter(name: str, read: Callable[[Doc, str], str]) -> dict[str, Any]:
    def labels(responses: Iterable[Sequence[str]], docs: Sequence[Doc]) -> list[list[str]]:
        pairs = zip(responses, docs, strict=True)
        return [[read(doc, text) for text in texts] for texts, doc in pairs]

    steps = [{"function": "custom", "filter_fn": labels}, {"function": "take_first"}]
    return {"name": name, "filter": steps}
