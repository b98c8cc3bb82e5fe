"""The slices on which a model scores lower than on its other rows, by more than chance explains."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special

from benedect.analysis.paired import ALPHA

# On each side of a comparison.
FEWEST_CLUSTERS = 10
MOST_IN_A_RUN = 3


class Gap(NamedTuple):
    # One-sided, and not corrected.
    p: float
    # The share of the scores' variance that the split accounts for.
    explained: float


class Slice(NamedTuple):
    """Each array has an entry for every row that is compared, or for every error."""

    # Numbered alike in all the slices of a run.
    clusters: NDArray[np.intp]
    scores: NDArray[np.float64]
    is_clean: NDArray[np.bool_]
    is_member: NDArray[np.bool_]

    def without(self, clusters: NDArray[np.intp]) -> "Slice":
        kept = ~np.isin(self.clusters, clusters)
        return Slice(
            self.clusters[kept], self.scores[kept], self.is_clean[kept], self.is_member[kept]
        )

    def gap(self) -> Gap | None:
        """A clustered t-test against the other rows. None where either side is too small."""
        inside, outside = self.is_member, ~self.is_member
        count = min(np.count_nonzero(np.bincount(self.clusters[own])) for own in (inside, outside))
        if count < FEWEST_CLUSTERS:
            return None
        n_in, n_out = inside.sum(), outside.sum()
        low, high = self.scores[inside].mean(), self.scores[outside].mean()
        # Always giving one answer would make this much of a gap, so it shows no weakness.
        gap = high - low - abs(self.is_clean[inside].mean() - self.is_clean[outside].mean())
        if gap < 1e-9:
            return Gap(1, 0)
        influence = np.where(inside, (low - self.scores) / n_in, (self.scores - high) / n_out)
        deviations = self.scores - self.scores.mean()
        apart, together = (
            np.square(np.bincount(self.clusters, own)).sum() for own in (influence, deviations)
        )
        # The sides' own variances are too small where nearly all of one is wrong, and the pooled
        # one where nearly all rows are right.
        variance = max(apart * count / (count - 1), together / (n_in * n_out))
        p = float(special.stdtr(count - 1, -gap / math.sqrt(variance)))
        return Gap(p, float(gap**2 * n_in * n_out / len(inside) / np.square(deviations).sum()))


class Search(NamedTuple):
    tested: int
    # The corrected p of each weak slice, by its place among those of the run. The clearest leads.
    weak: dict[int, float]


def weak_slices(runs: Sequence[Sequence[Slice]]) -> list[Search]:
    """For the runs of one model, whose slices are corrected together by Bonferroni's method."""
    gaps = [{place: gap for place, own in enumerate(run) if (gap := own.gap())} for run in runs]
    tested = sum(map(len, gaps))
    return [
        Search(len(own), {place: own[place].p * tested for place in _distinct(run, own, tested)})
        for run, own in zip(runs, gaps, strict=True)
    ]


def _distinct(run: Sequence[Slice], gaps: Mapping[int, Gap], tested: int) -> list[int]:
    """A weak family makes its relations weak too. So each slice after the first must still be
    weak when the clusters of those before it are set aside."""
    found: list[int] = []
    left = dict(enumerate(run))
    while len(found) < MOST_IN_A_RUN:
        weak = {place: gap for place, gap in gaps.items() if gap.p * tested < ALPHA}
        if not weak:
            break
        found.append(max(weak, key=lambda place: weak[place].explained))
        first = run[found[-1]]
        left = {place: left[place].without(first.clusters[first.is_member]) for place in weak}
        gaps = {place: gap for place, own in left.items() if (gap := own.gap())}
    return found
