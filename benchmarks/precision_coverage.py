"""How often the 95% interval of the expected precision holds the truth, on simulated models.

python benchmarks/precision_coverage.py [RUNS]
"""

import sys
from typing import NamedTuple

import numpy as np

from benedect.analysis.prevalence import PREVALENCES, Alarms, precision_of

_MOST_ERRORS = 5


class Model(NamedTuple):
    detection: float
    # The chance of a false alarm in a clean row, and in a faulty one.
    false_alarm: float
    misplaced: float = 0
    # In documents only: the mean number of figures that are named where any is named falsely.
    burst: float = 0


MODELS = {
    "yes/no, 96% right": Model(0.96, 0.04),
    "yes/no, rare false alarms": Model(0.9, 0.003),
    "yes/no, guessing": Model(0.5, 0.5),
    "yes/no, rarely flags": Model(0.02, 0.01),
    "locate": Model(0.6, 0.05, 0.2),
    "audit": Model(0.7, 0.2, 0.2, burst=1.5),
    "audit, rare false alarms": Model(0.98, 0.01, 0.01, burst=2),
    "audit, rare bursts of 10": Model(0.9, 0.02, 0.02, burst=10),
}
# Rows and attempts.
DESIGNS = ((24, 1), (120, 1), (720, 1), (24, 8), (240, 8))


def truth_of(model: Model, prevalence: float) -> float:
    true = prevalence * model.detection * ((1 + _MOST_ERRORS) / 2 if model.burst else 1)
    false = prevalence * model.misplaced + (1 - prevalence) * model.false_alarm
    return true / (true + false * (model.burst or 1))


def rows_of(model: Model, count: int, attempts: int, rng: np.random.Generator) -> list[Alarms]:
    """Passages come in clusters of four. A cluster's rows and attempts mostly go the same way."""
    index = np.arange(count)
    clusters, is_faulty = (index, index % 4 > 0) if model.burst else (index // 4, index % 2 > 0)

    def happens(chance: float, tries: object = attempts) -> np.ndarray:
        own = rng.beta(chance / 2 + 1e-9, (1 - chance) / 2, count)[clusters]
        return rng.binomial(tries, own) / attempts

    errors = rng.integers(1, _MOST_ERRORS + 1, count) if model.burst else 1
    true = happens(model.detection, errors * attempts) * is_faulty
    misplaced = (
        happens(model.misplaced) * rng.geometric(1 / model.burst, count)
        if model.burst
        else happens(
            model.misplaced / (1 - model.detection), np.rint((1 - true) * attempts).astype(int)
        )
    )
    alarms = happens(model.false_alarm) * rng.geometric(1 / (model.burst or 1), count)
    false = np.where(is_faulty, misplaced, alarms)
    columns = (clusters.astype(str), is_faulty, true, false)
    return list(map(Alarms, *(column.tolist() for column in columns)))


def simulate(model: Model, count: int, attempts: int, runs: int) -> float:
    """The lower of the coverages at the two prevalences."""
    rng, covered = np.random.default_rng(1), np.zeros(len(PREVALENCES))
    for _ in range(runs):
        rows = rows_of(model, count, attempts, rng)
        found = precision_of(rows, bool(model.misplaced), _MOST_ERRORS if model.burst else 1)
        covered += [own.low <= truth_of(model, own.prevalence) <= own.high for own in found]
    return covered.min() / runs


def main(runs: int) -> None:
    print(f"Coverage in {runs} runs.")
    print(f"{'rows x attempts':26}", *(f"{f'{rows}x{each}':>7}" for rows, each in DESIGNS))
    for name, model in MODELS.items():
        print(f"{name:26}", *(f"{simulate(model, *own, runs):7.1%}" for own in DESIGNS), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
