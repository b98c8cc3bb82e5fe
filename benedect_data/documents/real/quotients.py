"""Growth, shares, ratios and products: lines that two other figures give by dividing."""

import math
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from benedect_data.documents.figures import RIGHTLY_ROUNDED, Figure
from benedect_data.documents.graph import GROWTH, PRODUCT, RATIO, SHARE, Relation, fit
from benedect_data.documents.real import wording
from benedect_data.documents.real.chance import ENOUGH, Trial, bits_of, mostly_holds, surplus
from benedect_data.documents.real.lines import View, is_amount
from benedect_data.documents.rules import rule_of

_NEARBY, _PLACES_SCREENED, _BASES = 10, 6, 12
# In bits: what a label saves that announces a change or a quantity, and the cost of no label.
_ANNOUNCED, _UNANNOUNCED = 4.0, 4.0


class Form(NamedTuple):
    name: str
    expression: str
    factor: float = 1

    def of(self, first: float, second: float) -> float:
        if self.name == PRODUCT:
            return first * second
        return (first - second * (self.name == GROWTH)) / second * self.factor


GROWTH_FORM = Form(GROWTH, "(v[0] - v[1]) / v[1] * 100", 100)
_SHARE_FORM = Form(SHARE, "v[0] / v[1] * 100", 100)
_PRODUCT_FORM = Form(PRODUCT, "v[0] * v[1]")
_RATIO_FORMS = (
    Form(RATIO, "v[0] / v[1]"),
    Form(RATIO, "v[0] / v[1] * 1000", 1000),
)


def quotients_in(view: View, figures: Sequence[Figure]) -> Iterator[list[Trial]]:
    """The trials of each pattern that is no coincidence."""
    # From the last, so that an amount is a product, and its quantity no quotient.
    for result, line in reversed(list(enumerate(view.lines))):
        if (
            line.is_percent
            or not view.is_down
            or wording.QUOTIENT.search(f"{line.section} {line.label}")
        ):
            patterns = _of_two_lines(view, result, figures)
            weighed = [(surplus(own, cost), own) for own, cost in patterns if mostly_holds(own)]
            left, trials = max(weighed, key=lambda own: own[0], default=(0, []))
            if left >= ENOUGH:
                yield trials
            elif line.is_percent:
                yield from _shares_of_a_base(view, result, figures)


def trial_of(
    form: Form, members: Sequence[int], figures: Sequence[Figure], label: str
) -> Trial | None:
    """The result's sign is taken as it is printed, since reports sign a change as they like."""
    first, second, stated = (figures[member] for member in members)
    if not (first.digits and second.digits):
        return None
    expected, expression = form.of(first.value, second.value), form.expression
    if (expected < 0) != (stated.sign < 0):
        expected, expression = -expected, f"-({expression})"
    rule = rule_of(expression, 2)
    boxes = [own.box(RIGHTLY_ROUNDED) for own in (first, second, stated)]
    low, high = rule.solve(2, boxes) or (-math.inf, math.inf)
    # Growth is as often small as large. A hundred percent is no surprise anywhere.
    size = max(stated.size, 10 * (form.name == GROWTH and stated.digits > 0))
    is_trivial = first.size == second.size or stated.size == first.size
    bits = 0 if is_trivial else bits_of(size, high - low + stated.unit)
    relation = Relation(form.name, rule, tuple(members))
    return Trial(relation, label, fit(rule, boxes), bits, stated.value, expected)


def _of_two_lines(
    view: View, result: int, figures: Sequence[Figure]
) -> Iterator[tuple[list[Trial], float]]:
    line = view.lines[result]
    around = range(max(result - 2 * _NEARBY, 0), min(result + _NEARBY, len(view.lines)))
    sources = [at for at in around if at != result and not view.lines[at].is_percent]
    sources = sorted(sources, key=lambda at: abs(at - result) * (1 + 2 * (at > result)))[:_NEARBY]
    # Margins are taken of the first line, however far up that is.
    sources += [0] * (result > 0 and 0 not in sources and not view.lines[0].is_percent)
    says_change = bool(wording.CHANGE.search(line.label))
    costs = (
        {GROWTH_FORM: -_ANNOUNCED * says_change, _SHARE_FORM: -1.0}
        if line.is_percent
        else dict.fromkeys(_RATIO_FORMS + (_PRODUCT_FORM,) * (not view.is_down), _UNANNOUNCED)
    )
    places = [at for at, entry in enumerate(line.entries) if is_amount(entry)]
    screened = places[:: math.ceil(len(places) / _PLACES_SCREENED)]
    shown = {
        at: [_figure(view.lines[at].entries[p], figures) for p in screened]
        for at in (*sources, result)
    }
    for (a_rank, a), (b_rank, b) in permutations(enumerate(sources, 1), 2):
        if wording.are_at_odds(view.lines[at].label for at in (a, b, result)):
            continue
        for form, cost in costs.items():
            if any(
                _could_hold(form, *own)
                for own in zip(shown[a], shown[b], shown[result], strict=True)
            ):
                triples = [[view.lines[at].entries[p] for at in (a, b, result)] for p in places]
                labels = [view.crossing[place].label for place in places]
                is_priced = any(wording.QUANTITY.search(view.lines[at].label) for at in (a, b))
                own_cost = -_ANNOUNCED if is_priced and form is _PRODUCT_FORM else cost
                yield _trials(form, triples, labels, figures), own_cost + math.log2(a_rank * b_rank)


def _shares_of_a_base(view: View, result: int, figures: Sequence[Figure]) -> Iterator[list[Trial]]:
    """Each figure of a line nearby, as a share of one of them."""
    line = view.lines[result]
    near = [at for at in (result - 1, result - 2, result + 1, result - 3, result - 4) if at >= 0]
    sources = [
        view.lines[at] for at in near if at < len(view.lines) and not view.lines[at].is_percent
    ]
    places = [at for at, entry in enumerate(line.entries) if is_amount(entry)]
    whole = [at for at in places if (own := _figure(line.entries[at], figures)) and own.size == 100]
    totals = [at for at, own in enumerate(view.crossing) if wording.is_total(own.label)]
    bases = list(dict.fromkeys([*whole, *totals, len(view.crossing) - 1, 0]))[:_BASES]
    taken: set[int] = set()
    for base_rank, base in enumerate(bases, 1):
        for rank, source in enumerate(sources, 1):
            others = [
                at
                for at in places
                if at != base and at not in whole and line.entries[at] not in taken
            ]
            triples = [
                [source.entries[at], source.entries[base], line.entries[at]] for at in others
            ]
            trials = _trials(
                _SHARE_FORM, triples, [view.crossing[at].label for at in others], figures
            )
            if surplus(trials, math.log2(rank * base_rank) - 1) >= ENOUGH:
                # Other rows may have a base of their own, and are no slips.
                is_the_only_base = len(whole) <= 1 and 2 * sum(own.holds for own in trials) > len(
                    trials
                )
                yield [own for own in trials if own.holds or is_the_only_base]
                taken.update(own.relation.members[-1] for own in trials if own.holds)


def _trials(
    form: Form, triples: list[list[int | None]], labels: list[str], figures: Sequence[Figure]
) -> list[Trial]:
    members = ([own for own in triple if is_amount(own)] for triple in triples)
    tried = (
        trial_of(form, own, figures, label)
        for own, label in zip(members, labels, strict=True)
        if len(own) == 3
    )
    return [trial for trial in tried if trial]


def _figure(entry: int | None, figures: Sequence[Figure]) -> Figure | None:
    return figures[entry] if is_amount(entry) else None


def _could_hold(
    form: Form, first: Figure | None, second: Figure | None, stated: Figure | None
) -> bool:
    """Quicker than a trial, and a little more lenient."""
    if not (first and second and stated and first.digits and second.digits and stated.digits):
        return False
    expected = abs(form.of(first.value, second.value))
    spread = (expected + 100 * (form.name == GROWTH)) * (1 / first.digits + 1 / second.digits)
    return abs(expected - stated.size) <= spread + stated.unit
