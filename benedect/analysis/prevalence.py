"""The precision to expect where errors are rare, as they are outside a benchmark.

`benchmarks/precision_coverage.py` checks the interval.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benedect_scoring.answers import Answer
from benedect_scoring.scores import Score

# The shares of documents or passages that are wrong.
PREVALENCES = (0.01, 0.1)

_RESAMPLES = 4000


class Alarms(NamedTuple):
    """Those raised on one row, as means over its attempts."""

    cluster: str
    is_faulty: bool
    true: float
    false: float
    # Strata count alike, however many rows each has, as the suite's prompts do in its scores.
    stratum: str | None = None


class Precision(NamedTuple):
    prevalence: float
    # NaN for a model that raised no alarm.
    value: float
    low: float
    high: float


def _of_a_verdict(score: Score, is_faulty: bool) -> tuple[float, float]:
    """An alarm at a number that has no part in the error is a false one."""
    false = score.values["false_alarm_rate"] or float(score.outcome == "misplaced")
    return score.values["detection_rate"] or 0, false


def _of_odds(score: Score, is_faulty: bool) -> tuple[float, float]:
    right = score.values["accuracy"] or 0
    return (right, 0) if is_faulty else (0, 1 - right)


def _of_an_audit(score: Score, is_faulty: bool) -> tuple[float, float]:
    named = score.weights["precision"]
    found = round(named * (score.values["precision"] or 0))
    return found, named - found


# By kind of task: the true and the false alarms of one attempt.
_COUNTERS: dict[str, Callable[[Score, bool], tuple[float, float]]] = {
    **dict.fromkeys(("verdict", "suite", "locate"), _of_a_verdict),
    "yesno": _of_odds,
    "audit": _of_an_audit,
}
_NAME_THE_FIGURE = ("locate", "audit")


def expected_precision(answers: Sequence[Answer]) -> list[Precision]:
    """Of one run, at each of `PREVALENCES`. Empty if its kind raises no alarms."""
    if not answers or answers[0].kind.name not in _COUNTERS or any(a.fault for a in answers):
        return []
    kind, rows = answers[0].kind, []
    for answer in answers:
        is_faulty = bool(answer.doc["errors"] if kind.takes_documents else answer.is_error)
        counts = [_COUNTERS[kind.name](score, is_faulty) for score in answer.scores]
        true, false = (sum(own) / len(counts) for own in zip(*counts, strict=True))
        stratum = kind.own_prompt_of(answer.doc)
        rows.append(Alarms(answer.doc["cluster"], is_faulty, true, false, stratum))
    most_true = max(len(a.doc["errors"]) for a in answers) if kind.takes_documents else 1
    return precision_of(rows, kind.name in _NAME_THE_FIGURE, most_true)


def precision_of(rows: Sequence[Alarms], can_misplace: bool, most_true: int) -> list[Precision]:
    """Empty without both clean and faulty rows. `most_true` is the most errors in a row.

    The interval is that of a Bayesian bootstrap of the clusters. Its lower end allows for one more
    cluster with only false alarms, and its upper end for one with only true ones. So it stays open
    where no false alarm was seen, as Clopper and Pearson's does.
    """
    totals, repeats = np.unique(_totals_by_cluster(rows), axis=0, return_counts=True)
    sizes = [totals[:, column] for column in (0, 3)]
    if not all(own.any() for own in sizes):
        return []
    faulty, clean = (np.average(own, weights=repeats * (own > 0)) for own in sizes)
    usual = fmean([row.true + row.false for row in rows if row.true or row.false] or [1])
    false = max(1, usual, *(row.false for row in rows))
    worst = np.array([faulty, 0, faulty * false * can_misplace, clean, clean * false])
    best = np.array([faulty, faulty * most_true, 0, clean, 0])

    weights = np.random.default_rng(0).dirichlet([*repeats, 1], _RESAMPLES)
    seen, unseen = weights[:, :-1] @ totals, weights[:, -1:]
    found = []
    for prevalence in PREVALENCES:
        value = float(_precision(repeats @ totals, prevalence))
        low = np.quantile(_precision(seen + unseen * worst, prevalence), 0.025)
        high = np.quantile(_precision(seen + unseen * best, prevalence), 0.975)
        ends = (low, high) if math.isnan(value) else (min(low, value), max(high, value))
        found.append(Precision(prevalence, value, *map(float, ends)))
    return found


def _totals_by_cluster(rows: Sequence[Alarms]) -> NDArray[np.float64]:
    """The faulty rows with their true and false alarms, and the clean rows with theirs."""
    alike = Counter((row.stratum, row.is_faulty) for row in rows)
    totals: dict[str, list[float]] = defaultdict(lambda: [0.0] * 5)
    for cluster, is_faulty, true, false, stratum in rows:
        parts = (1, true, false, 0, 0) if is_faulty else (0, 0, 0, 1, false)
        for column, part in enumerate(parts):
            totals[cluster][column] += part / alike[stratum, is_faulty]
    # Rounded, so that the order of the rows does not decide which clusters are the same.
    return np.array(list(totals.values())).round(12)


def _precision(totals: NDArray[np.float64], prevalence: float) -> NDArray[np.float64]:
    faulty, true, misplaced, clean, false = totals.T
    alarms = prevalence * (true + misplaced) / faulty + (1 - prevalence) * false / clean
    with np.errstate(invalid="ignore"):
        return prevalence * true / faulty / alarms
