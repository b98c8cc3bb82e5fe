"""Means whose standard error allows for rows that share a source passage."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from scipy import special

# A row's cluster and its value; no value where the metric does not apply to the row.
Observation = tuple[str, float | None]


class Estimate(NamedTuple):
    """NaN where undefined: the value without rows, the standard error below two clusters."""

    value: float
    stderr: float
    n: int
    clusters: int

    @property
    def t_critical(self) -> float:
        return float(special.stdtrit(self.clusters - 1, 0.975))

    def interval(self) -> tuple[float, float]:
        """95%, for an unbounded mean."""
        reach = self.t_critical * self.stderr
        return self.value - reach, self.value + reach

    def share_interval(self) -> tuple[float, float]:
        """95%, for a share: Wilson's interval at the effective sample size."""
        share = self.value
        if math.isnan(self.stderr):
            return math.nan, math.nan
        if self.stderr < 1e-12:
            # All clusters agree, yet this share of them could differ without having been drawn.
            unseen = 1 - 0.025 ** (1 / self.clusters)
            return share * (1 - unseen), share + (1 - share) * unseen
        weight = (self.t_critical * self.stderr) ** 2 / (share * (1 - share))
        centre = share + weight / 2
        reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4)
        return (centre - reach) / (1 + weight), (centre + reach) / (1 + weight)


def clustered_mean(observations: Iterable[Observation]) -> Estimate:
    """The CR1 sandwich estimator. `fsum` makes it independent of the order of the rows."""
    clusters: dict[str, list[float]] = defaultdict(list)
    for cluster, value in observations:
        if value is not None:
            clusters[cluster].append(value if math.isfinite(value) else math.nan)
    n, count = sum(map(len, clusters.values())), len(clusters)
    if n == 0:
        return Estimate(math.nan, math.nan, 0, 0)
    totals = [(math.fsum(values), len(values)) for values in clusters.values()]
    mean = math.fsum(total for total, _ in totals) / n
    squares = math.fsum((total - size * mean) ** 2 for total, size in totals)
    stderr = math.sqrt(squares * count / (count - 1)) / n if count > 1 else math.nan
    return Estimate(mean, stderr, n, count)


def clustered_auroc(scored: Iterable[tuple[str, bool, float]]) -> Estimate:
    """From (cluster, is positive, score). Ties count half; the error is DeLong's, clustered."""
    from scipy.stats import rankdata

    rows = sorted(scored)
    positives = [(cluster, score) for cluster, positive, score in rows if positive]
    negatives = [(cluster, score) for cluster, positive, score in rows if not positive]
    if not positives or not negatives:
        return Estimate(math.nan, math.nan, len(rows), 0)
    overall = rankdata([score for _, score in positives + negatives])
    m, n = len(positives), len(negatives)
    # The share of the other class that each row is ranked rightly against.
    above = (overall[:m] - rankdata([score for _, score in positives])) / n
    below = 1 - (overall[m:] - rankdata([score for _, score in negatives])) / m
    area = float(above.mean())
    influence = [*((above - area) * len(rows) / m), *((below - area) * len(rows) / n)]
    clusters = [cluster for cluster, _ in positives + negatives]
    return clustered_mean(zip(clusters, map(float, influence), strict=True))._replace(value=area)
