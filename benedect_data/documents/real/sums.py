"""Totals and differences: lines that are the sum of other lines, each added or taken away."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benedect_data.documents.figures import Figure
from benedect_data.documents.graph import DIFFERENCE, ROLL_FORWARD, TOTAL, Relation
from benedect_data.documents.real import wording
from benedect_data.documents.real.chance import (
    ENOUGH,
    Trial,
    bits_of,
    is_near,
    mostly_holds,
    surplus,
)
from benedect_data.documents.real.lines import Line, View
from benedect_data.documents.real.page import NIL
from benedect_data.documents.rules import rule_of

Array = NDArray[np.float64]

# A proof may have no more operands.
MOST_PARTS = 200
# How far back every choice of signs is tried, and every pair of lines.
_MIXED, _PAIRED = 7, 24
_PLACES_SCREENED, _PATTERNS_WEIGHED = 24, 10
# In bits: what a label that announces a total, or some result, saves.
_SAYS_TOTAL, _SAYS_RESULT = 5.0, 2.0
# And what a dash costs, where a pattern would have a figure.
_DASHED = 5.0


class Pattern(NamedTuple):
    # By line, in the order of the table: 1 or -1.
    signs: dict[int, int]
    cost: float
    # Whether its result takes the place of its parts in later sums.
    closes: bool


def sums_in(view: View, figures: Sequence[Figure]) -> Iterator[list[Trial]]:
    """The trials of each pattern that is no coincidence, or that a labelled total just misses."""
    search = _Search(view, figures)
    for is_percent in (False, True):
        order = [at for at, line in enumerate(view.lines) if line.is_percent == is_percent]
        if len(order) > 1:
            after, before = search.run(order), search.run(order[::-1], only_plus=True)
            # A total above its parts would also pass for a difference below them.
            yield from (own for at, own in after.items() if _is_announced(view.lines[at]))
            yield from (own for at, own in before.items() if wording.is_total(view.lines[at].label))
            yield from (own for at, own in after.items() if not _is_announced(view.lines[at]))
            yield from before.values()


def _is_announced(line: Line) -> bool:
    return wording.is_total(line.label) or wording.is_result(line.label)


class _Search:
    def __init__(self, view: View, figures: Sequence[Figure]) -> None:
        self._view, self._figures = view, figures
        step = math.ceil(len(view.crossing) / _PLACES_SCREENED)
        screened = [[self._figure(entry) for entry in own.entries[::step]] for own in view.lines]
        self._values = np.array([[f.value if f else 0 for f in own] for own in screened])
        self._units = np.array([[f.unit if f else 0 for f in own] for own in screened])
        self._less = np.array([-1 if wording.is_deducted(own) else 1 for own in view.lines])
        self._unscreened = step

    def _figure(self, entry: int | None) -> Figure | None:
        return None if entry is None or entry == NIL else self._figures[entry]

    def run(self, order: list[int], only_plus: bool = False) -> dict[int, list[Trial]]:
        """By the line of the result, whose parts come before it in `order`."""
        found: dict[int, tuple[Pattern, list[Trial]]] = {}
        # Those that no total has taken in yet, and those that are totals or results.
        open_lines: list[int] = []
        results = order[:1]
        for position, line in enumerate(order):
            earlier = order[max(position - MOST_PARTS, 0) : position]
            is_total = wording.is_total(self._view.lines[line].label)
            patterns = list(self._runs(line, open_lines[-MOST_PARTS:], only_plus))
            if is_total and earlier != open_lines[-MOST_PARTS:]:
                patterns += self._runs(line, earlier, only_plus=True)
            if not only_plus:
                signs, costs = _mixed(_MIXED)
                patterns += self._screened(line, open_lines[-_MIXED:], signs, costs, True)
                if position:
                    patterns += self._screened(line, results[-_MIXED:], signs, costs + 3, False)
                patterns += self._screened(line, earlier[-_PAIRED:], *_pairs(_PAIRED), False)
            if own := self._best(line, patterns, only_plus) or self._missed(line, open_lines):
                parts = own[0].signs
                # No sum counts a subtotal and its parts, so that subtotal was a coincidence.
                for part in parts.keys() & found.keys():
                    if min(parts.values()) > 0 and found[part][0].signs.keys() <= parts.keys():
                        del found[part]
                found[line] = own
                if own[0].closes:
                    while open_lines and abs(open_lines[-1] - line) <= abs(
                        next(iter(parts)) - line
                    ):
                        open_lines.pop()
            if position and (own or is_total):
                results.append(line)
            open_lines.append(line)
        return {line: trials for line, (_, trials) in found.items()}

    def _runs(self, result: int, lines: list[int], only_plus: bool) -> Iterator[Pattern]:
        """The last so many lines: all added, or as their labels say, or the first less the rest."""
        if not lines:
            return
        count = len(lines)
        added = _triangle(MOST_PARTS)[:count, -count:]
        costs = np.log2(np.arange(1, count + 1)) + only_plus
        yield from self._screened(result, lines, added, costs, True)
        if not only_plus and count > _MIXED:
            first = np.eye(count)[::-1]
            yield from self._screened(result, lines, 2 * first - added, costs + 2, True)
            if (self._less[lines] < 0).any():
                yield from self._screened(result, lines, added * self._less[lines], costs + 1, True)

    def _screened(
        self, result: int, lines: list[int], signs: Array, costs: Array, closes: bool
    ) -> Iterator[Pattern]:
        """The few rows of `signs` that could have enough bits. Its last column is the last line."""
        if not lines:
            return
        fit = np.flatnonzero(~signs[:, : -len(lines)].any(axis=1))
        signs, stated = signs[fit, -len(lines) :], self._values[result]
        slack = (abs(signs) @ self._units[lines] + self._units[result]) * 0.501
        hits = abs(abs(signs @ self._values[lines]) - abs(stated)) <= slack
        most_bits = np.log2(1 + abs(stated) / np.maximum(self._units[result], 1e-15))
        promise = (hits @ most_bits * self._unscreened - costs[fit]).round(3)
        for at in np.argsort(-promise, kind="stable")[:_PATTERNS_WEIGHED]:
            if hits[at].any() and promise[at] >= ENOUGH - _SAYS_TOTAL - 2:
                own = {line: int(sign) for line, sign in zip(lines, signs[at], strict=True) if sign}
                said = sum(sign < 0 and self._less[line] < 0 for line, sign in own.items())
                yield Pattern(own, float(costs[fit[at]]) - min(said, 1) * 2, closes)

    def _best(
        self, result: int, patterns: list[Pattern], is_before: bool
    ) -> tuple[Pattern, list[Trial]] | None:
        label = self._view.lines[result].label
        saved = (
            _SAYS_TOTAL
            if wording.is_total(label)
            else _SAYS_RESULT * (wording.is_result(label) and not is_before)
        )
        # A line that repeats another also fits that one's sums, turned round.
        near = self._values[max(result - _PAIRED, 0) : result]
        repeats = not saved and (near == self._values[result]).all(axis=1).any()
        best, most = None, ENOUGH - 1e-9
        for pattern in patterns:
            trials = self._trials(result, pattern, is_before)
            first = self._view.lines[next(iter(pattern.signs))].label
            is_a_balance = len(pattern.signs) > 1 and wording.rolls_forward(first, label)
            bonus = _SAYS_TOTAL if is_a_balance else saved
            cost = pattern.cost - bonus + _DASHED * self._dashed(result, pattern)
            if repeats and min(pattern.signs.values()) < 0:
                continue
            is_a_copy = len(pattern.signs) == 1
            is_sound = (
                all(t.holds for t in trials) and not is_before
                if is_a_copy
                else mostly_holds(trials)
            )
            if is_sound and (left := surplus(trials, cost)) > most:
                best, most = (pattern, trials), left
        return best

    def _dashed(self, result: int, pattern: Pattern) -> bool:
        """Whether the result is a dash where its parts come to something."""
        entries = self._view.lines[result].entries[:: self._unscreened]
        sums = np.array(list(pattern.signs.values())) @ self._values[list(pattern.signs)]
        slack = self._units[list(pattern.signs)].sum(axis=0)
        return any(own == NIL and far for own, far in zip(entries, abs(sums) > slack, strict=True))

    def _missed(self, result: int, open_lines: list[int]) -> tuple[Pattern, list[Trial]] | None:
        """A labelled total that holds nowhere, and is near to the sum of its parts everywhere."""
        lines = open_lines[-MOST_PARTS:]
        if len(lines) < 2 or not wording.is_total(self._view.lines[result].label):
            return None
        stated = self._values[result]
        values = self._values[lines[::-1]] * (stated != 0)
        gaps = abs(values.cumsum(axis=0) - stated).sum(axis=1)
        count = 2 + int(gaps[1:].argmin())
        pattern = Pattern(dict.fromkeys(lines[-count:], 1), 0, True)
        trials = self._trials(result, pattern, False)
        missed = [own for own in trials if not own.holds and len(own.relation.members) > 2]
        is_a_slip = missed and all(map(self._is_a_near_miss, missed))
        return (pattern, missed) if is_a_slip else None

    def _is_a_near_miss(self, trial: Trial) -> bool:
        """Nearer than the total is to any one part, which it may merely resemble."""
        miss = abs(trial.stated - trial.expected)
        parts = [self._figures[member].value for member in trial.relation.members[:-1]]
        return is_near(trial.stated, trial.expected) and all(
            2 * miss < abs(trial.stated - part) for part in parts
        )

    def _trials(self, result: int, pattern: Pattern, is_before: bool) -> list[Trial]:
        lines = self._view.lines
        signs = dict(sorted(pattern.signs.items()))
        is_total = wording.is_total(lines[result].label)
        name = _name_of([lines[at] for at in (*signs, result)], list(signs.values()))
        is_simple = len(signs) == 2 or min(signs.values()) > 0
        has_amounts = not all(own.is_percent for own in self._view.crossing)
        trials = []
        for place, crossing in enumerate(self._view.crossing):
            stated, entry = self._figure(own := lines[result].entries[place]), own
            parts = [
                (part, sign)
                for at, sign in signs.items()
                if (part := lines[at].entries[place]) is not None and part != NIL
            ]
            if stated is None or entry is None or not parts:
                continue
            terms = [self._figures[part] for part, _ in parts]
            total = math.fsum(s * f.value for f, (_, s) in zip(terms, parts, strict=True))
            # A change may be signed by whether it is welcome.
            if sorted(signs.values()) == [-1, 1] and total * stated.value < 0:
                total, parts = -total, [(part, -sign) for part, sign in parts]
            miss = abs(total - stated.value)
            slack = math.fsum(own.unit for own in (*terms, stated)) / 2
            holds = miss <= slack * (1 + 1e-6) if len(parts) > 1 else miss < stated.unit / 2
            bits = _bits(terms, stated, miss, is_total, is_simple)
            # Beside amounts, percentages add up only where they are shares.
            if crossing.is_percent and has_amounts and not (holds and _are_shares(crossing, bits)):
                continue
            expression = " ".join(f"{'-+'[s > 0]} v[{at}]" for at, (_, s) in enumerate(parts))
            rule = rule_of(expression.removeprefix("+ "), len(parts))
            foots = self._view.is_down and not is_before
            relation = Relation(name, rule, (*(part for part, _ in parts), entry), foots)
            trials.append(Trial(relation, crossing.label, holds, bits, stated.value, total))
        return trials


def _bits(
    parts: list[Figure], result: Figure, miss: float, is_total: bool, is_simple: bool
) -> float:
    """Unless it is called a total, a figure may be like one of its parts for other reasons."""
    apart = min(result.size, *(abs(result.size - own.size) for own in parts))
    is_plain = is_simple and miss < result.unit / 2
    size = result.size if is_total else math.sqrt(result.size * apart) if is_plain else apart
    zeros = min(len(str(f.digits)) - len(str(f.digits).rstrip("0")) for f in (*parts, result))
    return bits_of(size, result.unit * 10**zeros + 2 * miss)


def _are_shares(crossing: Line, bits: float) -> bool:
    return bits >= 4 and not re.search(wording.CHANGE, crossing.label)


def _name_of(lines: list[Line], signs: list[int]) -> str:
    if wording.rolls_forward(lines[0].label, lines[-1].label) and len(lines) > 2:
        return ROLL_FORWARD
    return TOTAL if min(signs) > 0 else DIFFERENCE


@cache
def _triangle(count: int) -> Array:
    """Row k adds the last k + 1 lines."""
    return np.tri(count)[:, ::-1]


@cache
def _mixed(count: int) -> tuple[Array, Array]:
    """Every way to add, take away or pass over the last lines, and its cost."""
    rows = [row for row in product((1, -1, 0), repeat=count) if count - row.count(0) > 1]
    costs = []
    for row in rows:
        used = row[next(at for at, sign in enumerate(row) if sign) :]
        steps = zip((1, *used), used, strict=False)
        turns = [
            (3, 0, 2)[(sign != 0) + (sign < 0)] / (1 + 2 * (sign == last)) for last, sign in steps
        ]
        costs.append(math.log2(len(used)) + math.fsum(turns) + 2 * (used[0] < 0))
    return np.array(rows, dtype=float), np.array(costs)


@cache
def _pairs(count: int) -> tuple[Array, Array]:
    chosen = [(pair, sign) for pair in combinations(range(count), 2) for sign in (1, -1)]
    rows = np.zeros((len(chosen), count))
    for row, (pair, sign) in zip(rows, chosen, strict=True):
        row[list(pair)] = 1, sign
    return rows, np.array([2 + 2 * math.log2(count - first) for (first, _), _ in chosen])
