"""Audits that check nothing, and what each scores on a document."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any

from more_itertools import map_reduce

from benedect_data.dataset.looks import Figure, Looks
from benedect_data.dataset.marking import Key
from benedect_data.seeding import digest

NONE, OUTSIZED, AT_RANDOM = "none", "outsized", "at random"

# By a digest of the row, since a leaderboard asks about the same rows for each model.
_known: dict[str, dict[str, float]] = {}


def guessed(rows: Iterable[Mapping[str, Any]]) -> dict[str, list[float]]:
    """By way of guessing: its accuracy on each document."""
    each = []
    for row in rows:
        if (name := digest(json.dumps(row))) not in _known:
            _known[name] = accuracies_on(row, Looks(row["passage"], row["decimal_mark"]))
        each.append(_known[name])
    return {guess: [own[guess] for own in each] for guess in each[0]}


def best_guess(rows: Iterable[Mapping[str, Any]]) -> float:
    """The floor of these documents."""
    return max(map(fmean, guessed(rows).values()))


def accuracies_on(row: Mapping[str, Any], looks: Looks) -> dict[str, float]:
    """Those after the first three are habits, and go by what they name."""
    key, figures = Key(row), list(looks.figures.values())
    cells = [figure for figure in figures if figure.is_a_cell]
    tables = map_reduce(cells, lambda cell: cell.table)
    table: list[Figure] = max(tables.values(), key=len, default=[])
    first_column = min((cell.column for cell in table), default=0)

    def naming(named: Iterable[Figure]) -> float:
        return float(key.match(figure.value for figure in named).is_exact)

    def drawing_from(some: Sequence[Figure]) -> float:
        counts = Counter(figure.value for figure in some)
        right = (counts[number] for number in key.numbers if key.match([number]).is_exact)
        return sum(right) / len(some) if some else naming([])

    return {
        NONE: naming([]),
        OUTSIZED: naming(looks.figures[start] for start in looks.outsized()),
        AT_RANDOM: drawing_from(figures),
        "a cell at random": drawing_from(cells),
        "the largest cell": naming(sorted(cells, key=lambda cell: cell.value)[-1:]),
        "the first cell of the largest table": naming(table[:1]),
        "the last cell of the largest table": naming(table[-1:]),
        "the foot of the largest table's first column": naming(
            [cell for cell in table if cell.column == first_column][-1:]
        ),
    }
