"""How often a report names a weak slice, for simulated models on the rows of `provable`.

python benchmarks/weak_slices.py [RUNS]
"""

import sys
from pathlib import Path

import numpy as np

from benedect.analysis.runs import Run, RunData
from benedect.analysis.weaknesses import weak_slices
from benedect.report.filters import RowSlices
from benedect.report.findings import Candidate, candidates_of
from benedect_data.named import resolve
from benedect_scoring.answers import Answer
from benedect_scoring.kinds import kind_of
from benedect_scoring.kinds.suite import SUITE_TASK

# Rows, and the accuracy on a weak family of a model that has 85% on the others.
DESIGNS = ((360, 0.5), (2000, 0.7), (10_000, 0.8))
ACCURACIES = (0.1, 0.5, 0.85, 0.98)
# The chance that a row shares its luck with its exchange.
SHARED = (0, 1)
PLANTED = ("family", ("rate",))


def slices_of(rows: int) -> list[Candidate]:
    edition, kind = resolve("provable"), kind_of(SUITE_TASK)
    answers = [Answer.of(kind, doc, "Yes") for doc in kind.docs(edition)[:rows]]
    run = Run(
        "", SUITE_TASK, RunData(edition.signature, edition.stats.floors), Path(), answers=answers
    )
    return [own for own in candidates_of(run, RowSlices([run])) if own.slice.gap()]


def named(
    slices: list[Candidate], chances: float | np.ndarray, shared: float, draw: np.random.Generator
) -> list[tuple[str, tuple[str, ...]]]:
    clusters = slices[0].slice.clusters
    of_exchange, of_row, which = draw.random((3, len(clusters)))
    scores = (np.where(which < shared, of_exchange[clusters], of_row) < chances).astype(float)
    (search,) = weak_slices([[own.slice._replace(scores=scores) for own in slices]])
    return [slices[place][:2] for place in search.weak]


def main(runs: int) -> None:
    draw = np.random.default_rng(0)
    print("rows  slices  shared  false findings, by accuracy  weak family: found, with another")
    for rows, weak in DESIGNS:
        slices = slices_of(rows)
        (planted,) = (own.slice.is_member for own in slices if own[:2] == PLANTED)
        for shared in SHARED:
            false = (
                np.mean([bool(named(slices, accuracy, shared, draw)) for _ in range(runs)])
                for accuracy in ACCURACIES
            )
            found = [
                named(slices, np.where(planted, weak, 0.85), shared, draw) for _ in range(runs)
            ]
            power = np.mean([PLANTED in own for own in found])
            extra = np.mean([bool(set(own) - {PLANTED}) for own in found])
            shares = " ".join(f"{share:.1%}" for share in false)
            print(
                rows,
                len(slices),
                shared,
                shares,
                f"{weak:.0%}: {power:.1%} {extra:.1%}",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
