"""Figures that a document states twice: by its XBRL tags, or in rows of one name."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from more_itertools import map_reduce

from benedect_data.documents.figures import RIGHTLY_ROUNDED, Figure
from benedect_data.documents.graph import CARRIED, RESTATEMENT, Relation, fit
from benedect_data.documents.real import wording
from benedect_data.documents.real.amounts import YEAR
from benedect_data.documents.real.chance import ENOUGH, Trial, bits_of, surplus
from benedect_data.documents.real.lines import Line, View, is_amount
from benedect_data.documents.rules import rule_of
from benedect_data.sources.documents.blocks import Fact

# Of a figure that is tagged twice. Below it, chance would agree too often.
_FEWEST_DIGITS = 10
# For rows of one name in two tables.
_ENOUGH_FROM_AFAR = 18.0


def scaling(power: int) -> str:
    """The end of an expression that is multiplied by ten to this power."""
    return f" {'*' if power > 0 else '/'} {10 ** abs(power)}" if power else ""


def copy_of(
    name: str, source: int, copy: int, power: int, figures: Sequence[Figure], label: str = ""
) -> Trial:
    """The copy's size is the source's times ten to the `power`, whatever their signs."""
    first, second = figures[source], figures[copy]
    rule = rule_of(f"{'-' * (first.sign != second.sign)}v[0]{scaling(power)}", 1)
    expected = second.sign * first.size * 10.0**power
    window = max(second.unit, first.unit * 10.0**power)
    holds = fit(rule, [first.box(RIGHTLY_ROUNDED), second.box(RIGHTLY_ROUNDED)])
    holds = holds and abs(expected - second.value) <= window / 2 * (1 + 1e-6)
    zeros = min(f.zeros for f in (first, second))
    bits = bits_of(second.size, window * 10**zeros)
    return Trial(Relation(name, rule, (source, copy)), label, holds, bits, second.value, expected)


def tagged_twice(
    facts: Sequence[tuple[Fact, int]], figures: Sequence[Figure], cells: set[int]
) -> Iterator[list[Trial]]:
    """Each statement of a fact against its most precise one."""
    for group in map_reduce(facts, lambda own: own[0].key).values():
        (first, source), *others = sorted(
            group,
            key=lambda own: (figures[own[1]].unit * 10.0 ** own[0].scale, own[1] not in cells),
        )
        for fact, copy in others:
            name = CARRIED if copy in cells else RESTATEMENT
            trial = copy_of(name, source, copy, first.scale - fact.scale, figures)
            # A tag may say that its figure is rounder than it looks.
            accuracies = [own.decimals for own in (first, fact) if own.decimals is not None]
            allowed = 10.0 ** (-min(accuracies) - fact.scale) / 2 if accuracies else 0
            is_a_slip = not trial.holds and abs(trial.stated - trial.expected) > allowed
            if is_a_slip or (
                trial.holds and copy != source and figures[copy].digits >= _FEWEST_DIGITS
            ):
                yield [trial]


def balances_brought_forward(view: View, figures: Sequence[Figure]) -> Iterator[list[Trial]]:
    """One period's closing balance, as the opening balance in the next period's column."""
    opening = None
    for line in view.lines:
        if wording.is_opening(line.label):
            opening = line
        elif opening and wording.is_closing(line.label):
            years = [YEAR.findall(own.label) for own in view.crossing]
            trials = [
                copy_of(CARRIED, source, copy, 0, figures)
                for pair in pairwise(range(len(years)))
                for early, late in (pair, pair[::-1])
                if years[early]
                and years[late]
                and int(years[early][-1]) + 1 == int(years[late][-1])
                for source, copy in _both(line.entries[early], opening.entries[late])
            ]
            if surplus(trials, -2) >= ENOUGH:
                yield trials
            opening = None


def repeated_rows(views: Sequence[View], figures: Sequence[Figure]) -> Iterator[list[Trial]]:
    """Rows with one name and the same figures. Within a table they must be totals or results."""
    # By a row's name and two of its figures: the first such row, and its table.
    seen: dict[tuple[frozenset[str], float, float], tuple[Line, int]] = {}
    for table, view in enumerate(views):
        for line in view.lines:
            own = _by_size(line, figures)
            is_total = wording.is_total(line.label)
            names = [wording.subject_of(line.label)] + [frozenset([f"#{table}"])] * is_total
            sizes = sorted(own, reverse=True)[:4]
            keys = [(name, a, b) for name in names if name for a, b in combinations(sizes, 2)]
            first, its_table = next((seen[key] for key in keys if key in seen), (None, table))
            if first and (its_table != table or is_total or wording.is_result(line.label)):
                theirs = _by_size(first, figures)
                shared = [size for size in own if size in theirs]
                if wording.subject_of(first.label) != names[0] and len(shared) < len(own):
                    continue
                trials = [copy_of(CARRIED, theirs[size], own[size], 0, figures) for size in shared]
                if math.fsum(trial.bits for trial in trials) >= _ENOUGH_FROM_AFAR:
                    yield [trial for trial in trials if trial.bits >= 6]
            for key in keys:
                seen.setdefault(key, (line, table))


def _by_size(line: Line, figures: Sequence[Figure]) -> dict[float, int]:
    """Without a figure that the row has twice, since it is unclear which is meant."""
    entries = (entry for entry in line.entries if is_amount(entry))
    alike = map_reduce(entries, lambda entry: figures[entry].size)
    return {size: own[0] for size, own in alike.items() if len(own) == 1 and size}


def _both(first: int | None, second: int | None) -> Iterator[tuple[int, int]]:
    if is_amount(first) and is_amount(second):
        yield first, second
