"""Per-row scores and their aggregation.

Every row emits every key, since ranks must gather the same keys. Each value carries its cluster,
for the standard error; twins are joined by id, since gathering reorders them.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from lm_eval_tasks.benedect.clustered import Estimate, clustered_auroc, clustered_mean
from lm_eval_tasks.benedect.prompts import Doc

# Cluster, pair id, and whether this twin was judged rightly.
Twin = tuple[str, str, float]
Ranked = tuple[str, bool, float]

# Identical texts can differ by this much between batches.
_TIE = 1e-6


def verdict_scores(doc: Doc, label: str) -> dict[str, Any]:
    cluster, is_error = doc["cluster"], doc["is_error"]
    right = float(label == ("error" if is_error else "correct"))
    flagged = float(label == "error")
    return {
        "accuracy": (cluster, right),
        "detection_rate": (cluster, flagged if is_error else None),
        "false_alarm_rate": (cluster, None if is_error else flagged),
        "generation_error": (cluster, float(label == "unreadable")),
        "pair_accuracy": (cluster, doc["pair_id"], right),
    }


def pairs_scores(doc: Doc, loglikelihoods: Sequence[float]) -> dict[str, Any]:
    correct, error = loglikelihoods
    cluster = doc["cluster"]
    return {"accuracy": (cluster, _win(correct - error)), "margin": (cluster, correct - error)}


def yesno_scores(doc: Doc, loglikelihoods: Sequence[float]) -> dict[str, Any]:
    """Takes those of yes, Yes, no and No: a model's choice of capital is no answer."""
    import numpy as np

    with np.errstate(invalid="ignore"):  # NaN is reported once for the whole run
        yes, no = np.logaddexp(loglikelihoods[0::2], loglikelihoods[1::2])
        error_odds = float(no - yes)
    cluster, is_error = doc["cluster"], doc["is_error"]
    return {
        "accuracy": (cluster, _win(error_odds if is_error else -error_odds)),
        "auroc": (cluster, is_error, error_odds),
    }


def likelihood_fault(loglikelihoods: Sequence[float]) -> str | None:
    """Why one doc's log-likelihoods cannot be a working model's, with the cure."""
    if not all(map(math.isfinite, loglikelihoods)):
        return (
            "log-likelihoods are NaN or infinite. The weights have diverged, or float16 has "
            "overflowed: try dtype=bfloat16 or float32."
        )
    # Of different texts, at most one can be certain.
    if max(loglikelihoods) > _TIE or not any(loglikelihoods):
        return (
            "log-likelihoods are all zero or above zero, as when a server returns none for the "
            "prompt. Use a server that supports `echo` with `logprobs`, such as vLLM, or run the "
            "model with --model hf-prefix or vllm."
        )
    return None


def _win(margin: float) -> float:
    """A diverged model's NaN stays NaN, and does not pass for a loss."""
    return margin if math.isnan(margin) else 0.5 if abs(margin) < _TIE else float(margin > 0)


class _Logged(float):
    """A plain number in logs and W&B tables, which still carries what its aggregation needs."""

    item: Any


def _logged(item: Sequence[Any]) -> _Logged | None:
    if item[-1] is None:
        return None
    value = _Logged(item[-1])
    value.item = item
    return value


def _items(values: Iterable[_Logged | None]) -> list[Any]:
    return [value.item for value in values if value is not None]


def with_stderr_keys(scores: dict[str, Any]) -> dict[str, Any]:
    return {key: _logged(item) for name, item in scores.items() for key in (name, f"{name}_stderr")}


def process_results(doc: Doc, results: Sequence[str]) -> dict[str, Any]:
    return with_stderr_keys(verdict_scores(doc, results[0]))


def process_pairs(doc: Doc, results: Sequence[tuple[float, bool]]) -> dict[str, Any]:
    return with_stderr_keys(pairs_scores(doc, [loglikelihood for loglikelihood, _ in results]))


def process_yesno(doc: Doc, results: Sequence[tuple[float, bool]]) -> dict[str, Any]:
    return with_stderr_keys(yesno_scores(doc, [loglikelihood for loglikelihood, _ in results]))


def whole_pairs(twins: Iterable[Twin]) -> Estimate:
    pairs: dict[tuple[str, str], list[float]] = defaultdict(list)
    for cluster, pair_id, right in twins:
        pairs[cluster, pair_id].append(right)
    return clustered_mean((key[0], min(both)) for key, both in pairs.items() if len(both) == 2)


def estimate_all(rows: Sequence[dict[str, Any]]) -> dict[str, Estimate]:
    """Every metric from per-row scores, as lm-eval aggregates them."""
    special: dict[str, Any] = {"pair_accuracy": whole_pairs, "auroc": clustered_auroc}
    names = rows[0] if rows else ()
    return {name: special.get(name, clustered_mean)(row[name] for row in rows) for name in names}


def interval_of(metric: str, estimate: Estimate) -> tuple[float, float]:
    return estimate.interval() if metric == "margin" else estimate.share_interval()


def _printed(estimate: Estimate) -> float | str:
    return "N/A" if math.isnan(estimate.stderr) else estimate.stderr


def mean(values: Iterable[_Logged | None]) -> float:
    return clustered_mean(_items(values)).value


def mean_stderr(values: Iterable[_Logged | None]) -> float | str:
    return _printed(clustered_mean(_items(values)))


def pair_mean(values: Iterable[_Logged | None]) -> float:
    return whole_pairs(_items(values)).value


def pair_mean_stderr(values: Iterable[_Logged | None]) -> float | str:
    return _printed(whole_pairs(_items(values)))


def auroc(values: Iterable[_Logged | None]) -> float:
    return clustered_auroc(_items(values)).value


def auroc_stderr(values: Iterable[_Logged | None]) -> float | str:
    return _printed(clustered_auroc(_items(values)))
