"""Totals and differences: lines that are the sum of other lines, each added or taken away."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from benedect_data.documents.figures import Figure
from benedect_data.documents.graph import DIFFERENCE, ROLL_FORWARD, TOTAL, Relation
from benedect_data.documents.real import wording
from benedect_data.documents.real.chance import (
    ENOUGH,
    Trial,
    bits_of,
    is_exempt,
    is_near,
    mostly_holds,
    surplus,
)
from benedect_data.documents.real.lines import Line, View, is_amount
from benedect_data.documents.real.sum_patterns import MOST_PARTS, Pattern, Screen
from benedect_data.documents.rules import rule_of

# In bits: what a label that announces a total, or some result, saves.
_SAYS_TOTAL, _SAYS_RESULT = 5.0, 2.0
# And what a dash costs, where a pattern would have a figure.
_DASHED = 5.0
# A longer table gives chance more lines to try.
_USUAL_LINES = 16


class _Sum(NamedTuple):
    pattern: Pattern
    trials: list[Trial]


def sums_in(view: View, figures: Sequence[Figure]) -> Iterator[list[Trial]]:
    """The trials of each pattern that is no coincidence, or that a labelled total misses."""
    search = _Search(view, figures)
    for is_percent in (False, True):
        order = [at for at, line in enumerate(view.lines) if line.is_percent == is_percent]
        if len(order) > 1:
            after, before = search.run(order, False), search.run(order[::-1], True)
            # A total above its parts would also pass for a difference below them.
            yield from (own for at, own in after.items() if _is_announced(view.lines[at]))
            yield from (own for at, own in before.items() if wording.is_total(view.lines[at].label))
            yield from (own for at, own in after.items() if not _is_announced(view.lines[at]))
            yield from before.values()


def _is_announced(line: Line) -> bool:
    return wording.is_total(line.label) or wording.is_result(line.label)


class _Search:
    def __init__(self, view: View, figures: Sequence[Figure]) -> None:
        self._view, self._figures, self._screen = view, figures, Screen(view, figures)

    def run(self, order: list[int], is_before: bool) -> dict[int, list[Trial]]:
        """By the line of the result, whose parts come before it in `order`."""
        found: dict[int, _Sum] = {}
        screen = self._screen
        # Those that no total has taken in yet, and those that are totals or results.
        open_lines: list[int] = []
        results: list[int] = []
        for position, line in enumerate(order):
            earlier = order[max(position - MOST_PARTS, 0) : position]
            is_total = wording.is_total(self._view.lines[line].label)
            patterns = list(screen.totals(line, open_lines, is_before))
            if is_total and earlier != open_lines[-MOST_PARTS:]:
                patterns += screen.totals(line, earlier, 1)
            if not is_before:
                patterns += screen.long_differences(line, open_lines)
                patterns += screen.mixed(line, open_lines, are_open=True)
                patterns += screen.mixed(line, results, are_open=False)
                patterns += screen.pairs(line, earlier)
            own = self._best(line, patterns, is_before)
            if is_total and len(open_lines) > 1:
                own = self._missed(line, open_lines, own, is_before) or own
            if own:
                found[line], parts = own, own.pattern.signs
                # No sum counts a subtotal and its parts, so that subtotal was a coincidence.
                for part in parts.keys() & found.keys() if min(parts.values()) > 0 else ():
                    if found[part].pattern.signs.keys() <= parts.keys():
                        del found[part]
                reach = abs(next(iter(parts)) - line) * own.pattern.closes
                while open_lines and abs(open_lines[-1] - line) <= reach:
                    open_lines.pop()
            if own or is_total or not position:
                results.append(line)
            open_lines.append(line)
        return {line: own.trials for line, own in found.items()}

    def _best(self, result: int, patterns: list[Pattern], is_before: bool) -> _Sum | None:
        lines, label = self._view.lines, self._view.lines[result].label
        if wording.is_total(label):
            saved = _SAYS_TOTAL
        else:
            saved = _SAYS_RESULT * (wording.is_result(label) and not is_before)
            saved -= math.log2(max(len(lines) / _USUAL_LINES, 1))
        # A line that repeats another also fits that one's sums, turned round.
        repeats = (
            patterns and not _is_announced(lines[result]) and self._screen.repeats_a_line(result)
        )
        best, most = None, ENOUGH - 1e-9
        for pattern in patterns:
            trials, signs = self._trials(result, pattern, is_before), pattern.signs
            if len(signs) == 1:
                is_sound = all(own.holds for own in trials) and not is_before
            else:
                is_sound = mostly_holds(trials) and not (repeats and min(signs.values()) < 0)
            rolls = len(signs) > 1 and wording.rolls_forward(lines[next(iter(signs))].label, label)
            cost = pattern.cost - (_SAYS_TOTAL if rolls else saved)
            cost += _DASHED * self._screen.has_a_dash_for_a_sum(result, pattern)
            if is_sound and (left := surplus(trials, cost)) > most:
                best, most = _Sum(pattern, trials), left
        return best

    def _missed(
        self, result: int, open_lines: list[int], best: _Sum | None, is_before: bool
    ) -> _Sum | None:
        """A labelled total that holds nowhere, or only by leaving out the last of its parts."""
        lines = self._view.lines
        is_bare = wording.is_bare_total(lines[result].label) and not is_before
        if best is None:
            pattern = self._screen.nearest_total(result, open_lines)
        else:
            parts = list(best.pattern.signs)
            is_short = (
                parts == open_lines[-len(parts) - 1 : -1] and min(best.pattern.signs.values()) > 0
            )
            if not (is_bare and is_short) or wording.MEMO.search(lines[open_lines[-1]].label):
                return None
            pattern = Pattern(dict.fromkeys([*parts, open_lines[-1]], 1), 0, True)
        trials = self._trials(result, pattern, is_before)
        missed = [own for own in trials if not own.holds and len(own.relation.members) > 2]
        is_a_slip = missed and all(self._could_be_a_slip(own, is_bare) for own in missed)
        return _Sum(pattern, missed) if is_a_slip else None

    def _could_be_a_slip(self, trial: Trial, is_bare: bool) -> bool:
        """A total of something else may merely resemble its neighbours, so it must be near."""
        parts = [self._figures[member].value for member in trial.relation.members[:-1]]
        if is_bare and not is_exempt(trial) and abs(trial.stated) > max(map(abs, parts)):
            return True
        miss = abs(trial.stated - trial.expected)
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
            entry = lines[result].entries[place]
            parts = [
                (part, sign)
                for at, sign in signs.items()
                if is_amount(part := lines[at].entries[place])
            ]
            if not (is_amount(entry) and parts):
                continue
            stated, terms = self._figures[entry], [self._figures[part] for part, _ in parts]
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
    zeros = min(f.zeros for f in (*parts, result))
    return bits_of(size, result.unit * 10**zeros + 2 * miss)


def _are_shares(crossing: Line, bits: float) -> bool:
    return bits >= 4 and not wording.CHANGE.search(crossing.label)


def _name_of(lines: list[Line], signs: list[int]) -> str:
    if wording.rolls_forward(lines[0].label, lines[-1].label) and len(lines) > 2:
        return ROLL_FORWARD
    return TOTAL if min(signs) > 0 else DIFFERENCE
