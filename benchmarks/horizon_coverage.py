"""How often the horizon's 95% interval holds the truth, on simulated models.

python benchmarks/horizon_coverage.py [RUNS]
"""

import math
import sys
from collections.abc import Callable
from statistics import median
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit

from benedect.analysis.horizon import Size, fit_horizon

# Of sizes, in powers of two.
RUNGS = np.arange(4, 10)

Curve = Callable[[Any], Any]


def falling(middle: float, slope: float, top: float = 1, floor: float = 0) -> Curve:
    return lambda size: floor + (top - floor) * expit(slope * (middle - size))


def through(*accuracies: float) -> Curve:
    return lambda size: np.interp(size, RUNGS, accuracies)


CURVES = {
    "gentle": falling(6.4, 0.5),
    "logistic": falling(6.5, 1),
    "steep": falling(6.25, 3),
    "to a floor of 25%": falling(6, 1.5, floor=0.25),
    "from a plateau of 70%": falling(7.5, 2, top=0.7),
    "cliff just after a rung": falling(6.05, 200, floor=0.25),
    "cliff just before a rung": falling(6.95, 200, top=0.85, floor=0.2),
    "just inside the smallest": falling(4.1, 1),
    "just below the smallest": falling(3.9, 1),
    "just above the largest": falling(9.1, 1),
    "always none": through(*[0.25] * 6),
    "flat at 48%": through(*[0.48] * 6),
    "flat at 52%": through(*[0.52] * 6),
    "shelf near 50%": through(0.9, 0.54, 0.52, 0.49, 0.47, 0.1),
    "not monotone": through(0.7, 0.9, 0.6, 0.3, 0.42, 0.2),
    "dip below 50%": through(0.9, 0.45, 0.8, 0.7, 0.3, 0.1),
}


class Design(NamedTuple):
    documents: int
    attempts: int = 1
    any_size: bool = False


DESIGNS = (
    *map(Design, (12, 24, 120, 1200)),
    *(Design(24, attempts=8), Design(240, attempts=8)),
    *(Design(120, any_size=True), Design(1200, any_size=True)),
)


def truth_of(curve: Curve) -> float:
    """The last crossing, which for these curves is that of the best fit that never rises."""
    sizes = np.linspace(2, 11, 901)
    (above,) = np.nonzero(curve(sizes) >= 0.5)
    if len(above) in (0, len(sizes)):
        return math.inf if len(above) else 0
    return 2 ** brentq(lambda size: curve(size) - 0.5, *sizes[above[-1] :][:2])


def holds(low: Size, high: Size, truth: float) -> bool:
    return (low.side == "below" or low.figures <= truth) and (
        high.side == "above" or truth <= high.figures
    )


def simulate(curve: Curve, design: Design, runs: int) -> tuple[float, float]:
    """The coverage, and the median ratio of the interval's ends."""
    rng, truth = np.random.default_rng(1), truth_of(curve)
    covered, ratios = 0, []
    for _ in range(runs):
        sizes = np.resize(RUNGS, design.documents).astype(float)
        sizes += rng.uniform(-0.5, 0.5, len(sizes)) * design.any_size
        figures = np.round(2**sizes).astype(int)
        chances = np.clip(curve(np.log2(figures)), 1e-6, 1 - 1e-6)
        # Documents of one size differ in how hard they are, so their attempts go together.
        right = rng.binomial(design.attempts, rng.beta(chances, 1 - chances))
        _, low, high, _ = fit_horizon(figures.tolist(), (right / design.attempts).tolist())
        covered += holds(low, high, truth)
        is_closed = low.side == high.side == "at"
        ratios.append(high.figures / low.figures if is_closed else math.inf)
    return covered / runs, median(ratios)


def main(runs: int) -> None:
    print(f"Coverage in {runs} runs, and the median ratio of the ends (inf: an end is open).")
    names = (f"{d.documents}x{d.attempts}{' any size' * d.any_size}" for d in DESIGNS)
    print(f"{'documents x attempts':26}", *(f"{name:>15}" for name in names))
    for name, curve in CURVES.items():
        found = (simulate(curve, design, runs) for design in DESIGNS)
        print(f"{name:26}", *(f"{share:9.1%} {ratio:5.2f}" for share, ratio in found), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
