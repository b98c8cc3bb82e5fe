"""Prose that restates a cell of a table nearby, or gives the change between two.

Equal values prove little, so the sentence must also name the row or the column. That is how a
reader finds the cell once the figure is wrong.
"""

import math
import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from more_itertools import map_reduce

from benedect_data.documents.figures import RIGHTLY_ROUNDED, Figure
from benedect_data.documents.graph import DIFFERENCE, GROWTH, RESTATEMENT, Relation, fit
from benedect_data.documents.real import wording
from benedect_data.documents.real.amounts import YEAR, Amount
from benedect_data.documents.real.chance import Trial, bits_of, is_mistyped
from benedect_data.documents.real.lines import Line, View, is_amount
from benedect_data.documents.real.page import Page, Sentence
from benedect_data.documents.real.quotients import GROWTH_FORM, trial_of
from benedect_data.documents.real.repeats import copy_of, scaling
from benedect_data.documents.rules import rule_of
from benedect_data.sources.documents.blocks import Table

# How many blocks away a table may be, and how many of its lines a sentence may name.
_REACH, _MOST_LINES = 24, 8
# In bits: what a match must have left, and what it gains from another in its sentence and line.
_ENOUGH, _COMPANY = 6.5, 2.5
# A slip plants nothing, and only spares a model a false alarm.
_ENOUGH_FOR_A_SLIP, _NEAR_IN_GROWTH = 4.0, 0.05
_STATED_SCALE = {
    3: re.compile(r"thousands?\b|['’$€£] ?000|\b000'?s\b|\bT(?:EUR|€|sd)", re.IGNORECASE),
    6: re.compile(r"\bmillions\b|(?<![\d ]) ?million\b|[$€£D]m\b|\bmio\b|\bmil\b", re.IGNORECASE),
    9: re.compile(r"\bbillions\b|(?<![\d ]) ?billion\b|[$€£]bn?\b|\bmrd\b", re.IGNORECASE),
}


class _Match(NamedTuple):
    trial: Trial
    # Which line of which table.
    line: tuple[int, bool, int]
    # What the way of matching costs, in bits.
    cost: float


class _Table:
    def __init__(self, page: Page, block: int, view: View) -> None:
        self.block, self.view = block, view
        table = page.blocks[block]
        before = page.blocks[max(block - 2, 0) : block]
        caption = " ".join(own.content.text[-300:] for own in before if not isinstance(own, Table))
        cells = table.rows[:5] if isinstance(table, Table) else []
        head = " ".join(cell.text for row in cells for cell in row)
        said = (
            [p for p, own in _STATED_SCALE.items() if own.search(text)] for text in (head, caption)
        )
        # Figures such as those for a share are exempt from the stated scale.
        self.powers = sorted({0, *next(filter(None, said), _STATED_SCALE)})
        self._topic = wording.stems(caption)
        self._subjects: dict[tuple[bool, int], frozenset[str]] = {}
        self._with_stem: dict[str, list[tuple[bool, int]]] = defaultdict(list)
        self._nameless: list[tuple[bool, int]] = []
        for own in (view, view.turned):
            for at, line in enumerate(own.lines):
                subject = wording.subject_of(line.label)
                if not subject and own.is_down and not YEAR.search(line.label):
                    subject = wording.subject_of(line.section)
                    self._nameless.append((True, at))
                self._subjects[own.is_down, at] = subject
                for stem in subject:
                    if len(self._with_stem[stem]) < 200:
                        self._with_stem[stem].append((own.is_down, at))

    def named_by(self, stems: frozenset[str]) -> Iterator[tuple[tuple[bool, int], float]]:
        """Lines with most of their words in the sentence, each with the cost of taking it so."""
        shared = Counter(line for stem in stems for line in self._with_stem.get(stem, ()))
        shares = {line: count / len(self._subjects[line]) for line, count in shared.items()}
        best = sorted(shares, key=lambda line: (-shares[line], -shared[line], line))[:_MOST_LINES]
        named = [line for line in best if shares[line] >= 0.5]
        yield from ((line, 4 * (1 - shares[line]) + 2 * (not line[0])) for line in named)
        if len(stems & self._topic) >= min(2, max(len(self._topic), 1)):
            yield from ((line, 2) for line in self._nameless[-_MOST_LINES:] if line not in named)


def restatements(
    page: Page, views: Sequence[View], figures: Sequence[Figure]
) -> Iterator[list[Trial]]:
    """Also the figures that just miss the cell that they name."""
    tables = map_reduce(
        (_Table(page, grid.block, view) for grid, view in zip(page.grids, views, strict=True)),
        lambda table: table.block,
    )
    blocks = list(tables)
    for sentence in page.sentences:
        after = bisect(blocks, sentence.block)
        near = [
            at for at in blocks[max(after - 1, 0) : after + 1] if abs(at - sentence.block) <= _REACH
        ]
        own = [table for block in near for table in tables[block][:_MOST_LINES]]
        yield from ([trial] for trial in _in_sentence(sentence, own, page.amounts, figures))


def _in_sentence(
    sentence: Sentence, tables: list[_Table], amounts: Sequence[Amount], figures: Sequence[Figure]
) -> Iterator[Trial]:
    stems, years = wording.stems(sentence.text), set(YEAR.findall(sentence.text))
    tells_a_change = bool(wording.CHANGE.search(sentence.text))
    named = [(table, *own) for table in tables for own in table.named_by(stems)]
    best: dict[int, tuple[float, _Match]] = {}
    for index in sentence.amounts:
        matches = [
            _Match(trial, (id(table), *line), cost + own_cost)
            for table, line, cost in named
            for trial, own_cost in _readings(
                index, table, line, years, tells_a_change, amounts, figures
            )
        ]
        # Only what is of about its size could have matched by chance.
        size = figures[index].size
        rivals = [own for own in matches if size / 3 <= abs(own.trial.expected) <= size * 3]
        spread = math.log2(max(len({own.trial.expected for own in rivals}), 1))
        close = [own for own in rivals if own.trial.holds or _just_misses(own, figures[index])]
        if close:
            match = min(close, key=lambda own: (not own.trial.holds, own.cost))
            best[index] = round(match.trial.bits - match.cost - spread, 6), match
    company = Counter(match.line for left, match in best.values() if match.trial.holds and left > 2)
    restated = {
        match.trial.relation.members[:-1] for _, match in best.values() if match.trial.holds
    }
    for left, match in best.values():
        if not match.trial.holds and match.trial.relation.members[:-1] in restated:
            continue
        others = company[match.line] - (match.trial.holds and left > 2)
        if left + _COMPANY * min(others, 2) >= (
            _ENOUGH if match.trial.holds else _ENOUGH_FOR_A_SLIP
        ):
            yield match.trial


def _just_misses(match: _Match, figure: Figure) -> bool:
    """Chance mistypes a figure far more often than it matches one, so that needs the full name."""
    right, relation = figure.showing(match.trial.expected).digits, match.trial.relation.name
    gap = abs(right - figure.digits)
    if relation == GROWTH and gap <= _NEAR_IN_GROWTH * right:
        return True
    if right < 100 or gap <= 1:
        return right >= 100
    ours, theirs = str(figure.digits), str(right)
    is_swapped = sorted(ours) == sorted(theirs)
    is_likely = is_swapped or (relation == RESTATEMENT and ours[0] == theirs[0])
    return match.cost < 1 and is_likely and is_mistyped(ours, theirs)


def _readings(
    index: int,
    table: _Table,
    which: tuple[bool, int],
    years: set[str],
    tells_a_change: bool,
    amounts: Sequence[Amount],
    figures: Sequence[Figure],
) -> Iterator[tuple[Trial, float]]:
    """What the amount could be of this line, and the cost of each reading."""
    view = table.view if which[0] else table.view.turned
    line, amount = view.lines[which[1]], amounts[index]
    cells = [
        (entry, crossing, line.is_percent or crossing.is_percent or amounts[entry].is_percent)
        for entry, crossing in zip(line.entries[:40], view.crossing, strict=False)
        if is_amount(entry)
    ]

    def powers(cell: int) -> list[int]:
        if amount.is_percent:
            return [0]
        own = table.powers if amounts[cell].power is None else [amounts[cell].power or 0]
        return sorted(
            {power - (amount.power or 0) for power in own} | {0}
            if amount.power is None
            else {power - amount.power for power in own}
        )

    for cell, crossing, is_percent in cells:
        if is_percent == amount.is_percent and _is_in_time(crossing, years):
            for power in powers(cell):
                yield copy_of(RESTATEMENT, cell, index, power, figures), 0
    if not (tells_a_change and view.is_down):
        return
    periods = [
        (cell, own) for cell, own, is_percent in cells if not is_percent and YEAR.search(own.label)
    ]
    for pair in pairwise(periods):
        (late, later), (early, _) = sorted(
            pair, key=lambda own: YEAR.findall(own[1].label)[-1], reverse=True
        )
        if not _is_in_time(later, years):
            continue
        if not amount.is_percent:
            yield from ((_change(late, early, index, p, figures), 0.5) for p in powers(late))
        elif trial := trial_of(GROWTH_FORM, (late, early, index), figures, ""):
            yield trial, 0.5


def _is_in_time(crossing: Line, years: set[str]) -> bool:
    own = set(YEAR.findall(crossing.label))
    return not (own and years) or bool(own & years)


def _change(late: int, early: int, index: int, power: int, figures: Sequence[Figure]) -> Trial:
    members = [figures[at] for at in (late, early, index)]
    change = members[0].value - members[1].value
    rule = rule_of(f"({'v[0] - v[1]' if change >= 0 else 'v[1] - v[0]'}){scaling(power)}", 2)
    holds = fit(rule, [own.box(RIGHTLY_ROUNDED) for own in members])
    expected, stated = abs(change) * 10.0**power, members[2]
    bits = bits_of(stated.size, stated.unit + 2 * abs(expected - stated.size) * holds)
    relation = Relation(DIFFERENCE, rule, (late, early, index))
    return Trial(relation, "", holds, bits, stated.size, expected)
