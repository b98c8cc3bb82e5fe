"""Means whose standard error allows for rows that share a passage or an exchange."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from scipy import special

# With fewer clusters than this, a stratum's own variance is too often found to be zero.
_CLUSTERS_FOR_A_VARIANCE = 5

Tag = str | bool | float | None


class Observation(NamedTuple):
    """One doc's part in a metric."""

    cluster: str
    # None where the metric does not apply to the doc.
    value: float | None
    # What else the metric's estimator needs to know of the doc.
    tag: Tag = None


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
            return _allowing_for_unseen(share, self.clusters)  # since all clusters agree
        weight = (self.t_critical * self.stderr) ** 2 / (share * (1 - share))
        centre = share + weight / 2
        reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4)
        return (centre - reach) / (1 + weight), (centre + reach) / (1 + weight)


class EstimateOfFractions(Estimate):
    """Of rows that can be partly right, as over several attempts."""

    def share_interval(self) -> tuple[float, float]:
        """Attempts shrink the error that the rows show, and not the chance of having missed a rare
        kind of passage. Near 100%, Wilson's interval alone would cover as little as 60%."""
        low, high = super().share_interval()
        least, most = _allowing_for_unseen(self.value, max(self.clusters, self.n // 2))
        return min(low, least), max(high, most)


def _allowing_for_unseen(share: float, draws: int) -> tuple[float, float]:
    """Clopper and Pearson's bound on how many could be unlike all that were drawn."""
    unseen = 1 - 0.025 ** (1 / draws)
    return share * (1 - unseen), share + (1 - share) * unseen


def clustered_mean(observations: Iterable[Observation]) -> Estimate:
    """The CR1 sandwich estimator. `fsum` makes it independent of the order of the rows."""
    clusters: dict[str, list[float]] = defaultdict(list)
    for cluster, value, _ in observations:
        if value is not None:
            clusters[cluster].append(value if math.isfinite(value) else math.nan)
    n, count = sum(map(len, clusters.values())), len(clusters)
    if n == 0:
        return Estimate(math.nan, math.nan, 0, 0)
    totals = [(math.fsum(values), len(values)) for values in clusters.values()]
    mean = math.fsum(total for total, _ in totals) / n
    squares = math.fsum((total - size * mean) ** 2 for total, size in totals)
    stderr = math.sqrt(squares * count / (count - 1)) / n if count > 1 else math.nan
    is_partly = any(0 < value < 1 for values in clusters.values() for value in values)
    return (EstimateOfFractions if is_partly else Estimate)(mean, stderr, n, count)


def stratified_mean(observations: Iterable[Observation]) -> Estimate:
    """The mean of the strata's means, however many rows each has. The tag names the stratum.

    The strata are fixed, so their differences are no error. Only where the rows cannot show the
    variance within strata do those differences count, which errs on the wide side.
    """
    strata: dict[object, list[Observation]] = defaultdict(list)
    for observation in observations:
        if observation.value is not None:
            strata[observation.tag].append(observation)
    if not strata:
        return clustered_mean([])
    means = [clustered_mean(rows) for rows in strata.values()]
    value, n = math.fsum(m.value for m in means) / len(means), sum(m.n for m in means)
    form = EstimateOfFractions if EstimateOfFractions in map(type, means) else Estimate
    within = math.sqrt(math.fsum(m.stderr**2 for m in means)) / len(means)
    if min(m.clusters for m in means) >= _CLUSTERS_FOR_A_VARIANCE and within > 1e-12:
        # Each stratum's mean costs a degree of freedom.
        return form(value, within, n, sum(m.clusters - 1 for m in means) + 1)
    influence = (
        Observation(cluster, (own - value) * n / (len(means) * len(rows)))
        for rows in strata.values()
        for cluster, own, _ in rows
        if own is not None
    )
    return form(value, *clustered_mean(influence)[1:])


def both_twins(observations: Iterable[Observation]) -> list[Observation]:
    """How often both twins are right, over all pairings of their attempts.

    It leaves out a pair with one twin. The tag is the pair's id.
    """
    pairs: dict[tuple[str, object], list[float]] = defaultdict(list)
    for cluster, value, pair_id in observations:
        if value is not None:
            pairs[cluster, pair_id].append(value)
    return [Observation(key[0], math.prod(two)) for key, two in pairs.items() if len(two) == 2]


def ratio_terms(observations: Iterable[Observation]) -> list[Observation]:
    """Values whose mean is the weighted mean, and whose clustered error is the delta method's.

    The tag is the row's weight, such as the number of errors in a document.
    """
    rows = [(cluster, value, float(weight or 0)) for cluster, value, weight in observations]
    counted = [(value, weight) for _, value, weight in rows if value is not None]
    total = math.fsum(weight for _, weight in counted)
    if not total:
        return [Observation(cluster, None) for cluster, *_ in rows]
    ratio, usual = (
        math.fsum(value * weight for value, weight in counted) / total,
        total / len(counted),
    )
    return [
        Observation(cluster, None if value is None else ratio + (value - ratio) * weight / usual)
        for cluster, value, weight in rows
    ]


def auroc_terms(observations: Iterable[Observation]) -> list[Observation]:
    """Values whose mean is the AUROC, and whose clustered error is DeLong's.

    The tag says whether a row is positive. Ties count half.
    """
    from scipy.stats import rankdata

    rows = sorted((cluster, positive, value) for cluster, value, positive in observations)
    positives = [(cluster, score) for cluster, positive, score in rows if positive]
    negatives = [(cluster, score) for cluster, positive, score in rows if not positive]
    if not positives or not negatives:
        return [Observation(cluster, math.nan) for cluster, *_ in rows]
    overall = rankdata([score for _, score in positives + negatives])
    m, n = len(positives), len(negatives)
    # The share of the other class that each row is ranked rightly against.
    above = (overall[:m] - rankdata([score for _, score in positives])) / n
    below = 1 - (overall[m:] - rankdata([score for _, score in negatives])) / m
    area = float(above.mean())
    influence = [*((above - area) * len(rows) / m), *((below - area) * len(rows) / n)]
    clusters = [cluster for cluster, _ in positives + negatives]
    return [Observation(c, area + float(own)) for c, own in zip(clusters, influence, strict=True)]
