"""Differences between two runs on the same rows, which are far more precise than either score."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from more_itertools import map_reduce
from scipy import special

from benedect_scoring.estimates import Estimate, Observation, clustered_mean, ratio_terms
from benedect_scoring.metrics import TOKENS, Metric

ALPHA = 0.05
_POWER = 0.8


class Difference(NamedTuple):
    value: float
    low: float
    high: float
    p: float
    n: int
    # The smallest true gap that a test on these rows would find four times in five.
    detectable: float

    @property
    def is_significant(self) -> bool:
        return self.p < ALPHA

    def of_shares(self) -> "Difference":
        """On a few rows the t-interval reaches past the gaps that two shares can have."""
        detectable = self.detectable if self.detectable <= 1 else math.nan
        return self._replace(low=max(self.low, -1), high=min(self.high, 1), detectable=detectable)


def paired_difference(
    metric: Metric,
    first: Mapping[str, Observation],
    second: Mapping[str, Observation],
    alpha: float = ALPHA,
) -> Difference:
    """`first` minus `second`, on the rows that both have."""
    both = [row for row in first if row in second]
    ours, theirs = (metric.terms(run[row] for row in both) for run in (first, second))
    if metric.terms is ratio_terms and _counted(ours) != _counted(theirs):
        return tested(_gap_of_ratios(ours, theirs), alpha).of_shares()
    gaps = differences(dict(enumerate(ours)), dict(enumerate(theirs)))
    if metric.unit is TOKENS:
        return _tested_with_skew(metric.mean(gaps), gaps, alpha)
    gap = tested(metric.mean(gaps), alpha)
    return gap.of_shares() if metric.is_share else gap


def _counted(terms: list[Observation]) -> list[int]:
    return [place for place, term in enumerate(terms) if term.value is not None]


def _gap_of_ratios(first: list[Observation], second: list[Observation]) -> Estimate:
    """By the delta method, for shares such as precision, which two runs have on different rows."""
    a, b = clustered_mean(first), clustered_mean(second)
    rows = [(x, y) for x, y in zip(first, second, strict=True) if {x.value, y.value} != {None}]
    clusters = min(a.clusters, b.clusters)
    if clusters < 2:
        return Estimate(a.value - b.value, math.nan, len(rows), clusters)

    def influence(term: Observation, ratio: Estimate) -> float:
        return 0 if term.value is None else (term.value - ratio.value) * len(rows) / ratio.n

    gaps = (Observation(x.cluster, influence(x, a) - influence(y, b)) for x, y in rows)
    # A few claims that are all right show no variance. It is about what Agresti and Coull give.
    unseen = sum(2 / (own.clusters + 4) ** 2 for own in (a, b) if own.stderr < 1e-12)
    stderr = math.sqrt(clustered_mean(gaps).stderr ** 2 + unseen)
    return Estimate(a.value - b.value, stderr, len(rows), clusters)


def differences(
    first: Mapping[Any, Observation], second: Mapping[Any, Observation]
) -> list[Observation]:
    """Where only one side is in strata, as the suite is, the differences are in those."""
    both = ((first[row], second[row]) for row in first if row in second)
    return [
        Observation(a.cluster, a.value - b.value, b.tag if a.tag is None else a.tag)
        for a, b in both
        if a.value is not None and b.value is not None
    ]


def tested(gap: Estimate, alpha: float = ALPHA) -> Difference:
    """A t-test with clustered errors."""
    value, stderr, n, clusters = gap
    if math.isnan(stderr):
        return Difference(value, math.nan, math.nan, math.nan, n, math.nan)
    if stderr < 1e-12:
        # Every cluster has the same gap: use the sign test, and allow for clusters not drawn.
        unseen = 1 - (alpha / 2) ** (1 / clusters)
        low, high = value - unseen * abs(1 + value), value + unseen * abs(1 - value)
        p = 1.0 if abs(value) < 1e-12 else 2.0 ** (1 - clusters)
        return Difference(value, low, high, p, n, math.nan)
    critical, powered = (float(special.stdtrit(clusters - 1, q)) for q in (1 - alpha / 2, _POWER))
    p = 2 * float(special.stdtr(clusters - 1, -abs(value) / stderr))
    reach = critical * stderr
    return Difference(value, value - reach, value + reach, p, n, (critical + powered) * stderr)


def _tested_with_skew(gap: Estimate, rows: list[Observation], alpha: float) -> Difference:
    """The more cautious of the t-test and of Hall's (1992) transformation of it for skewness.

    Counts of tokens have a long tail. Where one run's is longer, the t-test alone rejects about
    twice as often as it should, and where both are alike, so does Hall's.
    """
    plain = tested(gap, alpha)
    if math.isnan(gap.stderr):
        return plain
    if gap.stderr < 1e-12:  # its interval would allow for the ends of a share
        return plain._replace(low=gap.value, high=gap.value)
    clusters = map_reduce(rows, lambda row: row.cluster, lambda row: (row.value or 0) - gap.value)
    totals = np.fromiter(map(math.fsum, clusters.values()), float)
    skew = float(np.sum(totals**3) / np.sum(totals**2) ** 1.5 / 3)
    if abs(skew) < 1e-6:
        return plain
    transformed = ((1 + skew * gap.value / gap.stderr) ** 3 - 1) / (3 * skew) + skew / 2
    critical = float(special.stdtrit(gap.clusters - 1, 1 - alpha / 2))
    low, high = (
        gap.value - gap.stderr * (float(np.cbrt(1 + 3 * skew * (t - skew / 2))) - 1) / skew
        for t in (critical, -critical)
    )
    # It must reject on the same side as the t-test.
    p = 2 * float(special.stdtr(gap.clusters - 1, -transformed * math.copysign(1, gap.value)))
    return plain._replace(
        low=min(plain.low, low), high=max(plain.high, high), p=min(max(plain.p, p), 1)
    )


def holm(p_values: Sequence[float]) -> list[float]:
    """Corrected for their number. An undefined p stays undefined and does not count."""
    # statsmodels has this too, but collects garbage on each call, which can take half a second.
    corrected = np.array(p_values, dtype=float)
    defined = np.count_nonzero(~np.isnan(corrected))
    rising = np.argsort(corrected)[:defined]
    corrected[rising] = np.maximum.accumulate(corrected[rising] * np.arange(defined, 0, -1))
    return np.minimum(corrected, 1).tolist()
