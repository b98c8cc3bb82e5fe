"""Which lines could add up to another. Thousands of ways are screened at once, for a few to try."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benedect_data.documents.figures import Figure
from benedect_data.documents.real import wording
from benedect_data.documents.real.lines import View, is_amount
from benedect_data.documents.real.page import NIL

Array = NDArray[np.float64]

# A proof may have no more operands.
MOST_PARTS = 200
# How far back every choice of signs is tried, and every pair of lines.
_MIXED, _PAIRED = 7, 24
_PLACES_SCREENED, _PATTERNS_KEPT = 24, 10


class Pattern(NamedTuple):
    # By line, the farthest from the result first: 1 or -1.
    signs: dict[int, int]
    # In bits.
    cost: float
    # Whether its result takes the place of its parts in later sums.
    closes: bool


class Screen:
    """Lines go by their index in the view, and are given with the nearest to the result last."""

    def __init__(self, view: View, figures: Sequence[Figure]) -> None:
        self._step = math.ceil(len(view.crossing) / _PLACES_SCREENED)
        self._entries = [line.entries[:: self._step] for line in view.lines]
        shown = [[figures[e] if is_amount(e) else None for e in own] for own in self._entries]
        self._values = np.array([[f.value if f else 0 for f in own] for own in shown])
        self._units = np.array([[f.unit if f else 0 for f in own] for own in shown])
        self._less = np.array([-1 if wording.is_deducted(own) else 1 for own in view.lines])

    def totals(self, result: int, lines: list[int], cost: float = 0) -> Iterator[Pattern]:
        """The last so many lines, all added."""
        lines = lines[-MOST_PARTS:]
        return self._screened(result, lines, *_runs(len(lines), cost))

    def long_differences(self, result: int, lines: list[int]) -> Iterator[Pattern]:
        """The first of the last so many less the rest, or as their labels say."""
        lines = lines[-MOST_PARTS:]
        if len(lines) > _MIXED:
            added, costs = _runs(len(lines), 1)
            yield from self._screened(
                result, lines, 2 * np.eye(len(lines))[::-1] - added, costs + 1
            )
            if (self._less[lines] < 0).any():
                yield from self._screened(result, lines, added * self._less[lines], costs)

    def mixed(self, result: int, lines: list[int], are_open: bool) -> Iterator[Pattern]:
        signs, costs = _mixed(_MIXED)
        return self._screened(result, lines[-_MIXED:], signs, costs + 3 * (not are_open), are_open)

    def pairs(self, result: int, lines: list[int]) -> Iterator[Pattern]:
        return self._screened(result, lines[-_PAIRED:], *_pairs(_PAIRED), closes=False)

    def nearest_total(self, result: int, lines: list[int]) -> Pattern:
        """Of two lines or more, whether or not it holds."""
        stated, lines = self._values[result], lines[-MOST_PARTS:]
        gaps = abs((self._values[lines[::-1]] * (stated != 0)).cumsum(axis=0) - stated).sum(axis=1)
        return Pattern(dict.fromkeys(lines[-2 - int(gaps[1:].argmin()) :], 1), 0, True)

    def repeats_a_line(self, result: int) -> bool:
        near = self._values[max(result - _PAIRED, 0) : result]
        return bool((near == self._values[result]).all(axis=1).any())

    def has_a_dash_for_a_sum(self, result: int, pattern: Pattern) -> bool:
        lines = list(pattern.signs)
        sums = np.array(list(pattern.signs.values())) @ self._values[lines]
        are_large = abs(sums) > self._units[lines].sum(axis=0)
        return any(are_large[at] for at, own in enumerate(self._entries[result]) if own == NIL)

    def _screened(
        self, result: int, lines: list[int], signs: Array, costs: Array, closes: bool = True
    ) -> Iterator[Pattern]:
        """The rows of `signs` that could earn the most bits. Its last column is the last line."""
        if not lines:
            return
        fit = np.flatnonzero(~signs[:, : -len(lines)].any(axis=1))
        signs, stated = signs[fit, -len(lines) :], self._values[result]
        slack = (abs(signs) @ self._units[lines] + self._units[result]) * 0.501
        hits = abs(abs(signs @ self._values[lines]) - abs(stated)) <= slack
        most_bits = np.log2(1 + abs(stated) / np.maximum(self._units[result], 1e-15))
        promise = (hits @ most_bits * self._step - costs[fit]).round(3)
        for at in np.argsort(-promise, kind="stable")[:_PATTERNS_KEPT]:
            if hits[at].any() and promise[at] > 0:
                own = {line: int(sign) for line, sign in zip(lines, signs[at], strict=True) if sign}
                is_said = any(sign < 0 and self._less[line] < 0 for line, sign in own.items())
                yield Pattern(own, float(costs[fit[at]]) - 2 * is_said, closes)


def _runs(count: int, cost: float) -> tuple[Array, Array]:
    """Row k adds the last k + 1 lines."""
    return np.tri(count)[:, ::-1], np.log2(np.arange(1, count + 1)) + cost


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
