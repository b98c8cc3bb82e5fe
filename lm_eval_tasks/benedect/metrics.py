"""Per-row scores and their aggregation.

Every row emits every key, since ranks must gather the same keys. Each value carries its cluster,
for the standard error; twins are joined by id, since gathering reorders them.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from lm_eval_tasks.benedect.clustered import Estimate, Observation, clustered_auroc, clustered_mean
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
    from numpy import logaddexp

    error_odds = float(logaddexp.reduce(loglikelihoods[2:]) - logaddexp.reduce(loglikelihoods[:2]))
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


def with_stderr_keys(scores: dict[str, Any]) -> dict[str, Any]:
    return {key: value for name, value in scores.items() for key in (name, f"{name}_stderr")}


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


def mean(items: Iterable[Observation]) -> float:
    return clustered_mean(items).value


def mean_stderr(items: Iterable[Observation]) -> float | str:
    return _printed(clustered_mean(items))


def pair_mean(items: Iterable[Twin]) -> float:
    return whole_pairs(items).value


def pair_mean_stderr(items: Iterable[Twin]) -> float | str:
    return _printed(whole_pairs(items))


def auroc(items: Iterable[Ranked]) -> float:
    return clustered_auroc(items).value


def auroc_stderr(items: Iterable[Ranked]) -> float | str:
    return _printed(clustered_auroc(items))
