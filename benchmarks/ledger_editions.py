"""The figures in docs/documents.md: what the editions hold, their shortcuts and their cost."""

import os
import sys
import tempfile
from collections import Counter
from statistics import fmean

from more_itertools import map_reduce
from provable_editions import MOST_SECONDS, cost_of_stats

from benedect_data.dataset.document_floors import measure_document_floors
from benedect_data.dataset.documents import keeps_magnitude
from benedect_data.dataset.edition import Edition
from benedect_data.dataset.looks import Looks
from benedect_data.documents.figures import RIGHTLY_ROUNDED
from benedect_data.documents.graph import TOTAL, fit
from benedect_data.documents.ledger.config import CONFIGS, LedgerConfig
from benedect_data.documents.ledger.generator import drafted, ledger_edition, lot_of
from benedect_data.documents.solver import smallest_mends
from benedect_data.named import resolve
from benedect_data.text.numbers import to_float

MOST_FOR_A_CLASSIFIER = 0.52
MORE_DOCUMENTS = 4800


def describe(edition: Edition) -> None:
    errors = [error for row in edition.rows for error in row["errors"]]
    print(f"\n{edition.signature}: {len(errors):,} errors")
    print(f"  keep their magnitude: {fmean(keeps_magnitude(e, '.') for e in errors):.1%}")
    print(f"  {edition.stats.kinds}\n  {edition.stats.relations}")
    print(*(f"  {line}" for line in edition.stats.floors.lines()), sep="\n")
    for size, rows in map_reduce(edition.rows, lambda row: row["figures"]).items():
        print(f"  {size}: {fmean(len(row['passage']) for row in rows):,.0f} characters")
    shared, by_number, by_place = [], 0.0, 0.0
    for row in edition.rows:
        changed = {own["start"] for e in row["errors"] for own in (e, *e["carried_into"])}
        figures = Looks(row["passage"]).figures
        right = Counter(own.value for start, own in figures.items() if start not in changed)
        for error in row["errors"]:
            shared.append(right[to_float(error["number"])] > 0)
            by_place += 1 / row["figures"]
            by_number += (1 + right[to_float(error["number"])]) / row["figures"]
    print(f"  errors whose number a right figure has too: {fmean(shared):.1%}")
    print(f"  found by naming one figure at random: {by_number / len(errors):.2%} of the errors,")
    print(f"    and {by_place / len(errors):.2%} if a reply had to give the place")


def solve_again(config: LedgerConfig) -> None:
    """From scratch, with no limit on the search, and without knowing the number of errors."""
    totals = []
    for index in range(config.documents):
        figures, turn = config.place_of(index)
        domain, errors, is_clean = lot_of(figures, turn)
        draft, planted = drafted(domain, figures, errors, config.seed, turn)
        changed = {at for mistake, _ in planted.errors for at in mistake.changes}
        graph = draft.graph
        if graph.broken(RIGHTLY_ROUNDED) or not (
            is_clean or smallest_mends(planted.graph) == [changed]
        ):
            sys.exit(f"document {index} does not decide its errors")
        for relation in (own for own in graph.relations if own.name == TOTAL):
            totals.append(fit(relation.rule, [graph.figures[m].box(0) for m in relation.members]))
    print(f"  all solved; totals that miss by rounding: {1 - fmean(totals):.1%}", flush=True)


def main() -> None:
    # Before this process grows: a child's peak memory starts from its parent's.
    costs = {name: (cost_of_stats(name), cost_of_stats(name)) for name in CONFIGS}
    for name, (first, later) in costs.items():
        print(f"{name}: first use {first[0]:.1f} s, {first[1]:.0f} MB; later {later[0]:.1f} s")
    for name, config in CONFIGS.items():
        describe(resolve(name))
        solve_again(config)
    more = ledger_edition("more", LedgerConfig(seed=1, documents=MORE_DOCUMENTS))
    floors = measure_document_floors(more.rows)
    print(f"\n{MORE_DOCUMENTS:,} documents of seed 1", *floors.lines(), sep="\n  ")
    if max(floors.of_figures.accuracy, floors.of_documents.accuracy) > MOST_FOR_A_CLASSIFIER:
        sys.exit("a classifier is over two points above chance")
    if costs["ledger"][0][0] > MOST_SECONDS:
        sys.exit(f"ledger takes over {MOST_SECONDS} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ["BENEDECT_CACHE"] = cache
        main()
