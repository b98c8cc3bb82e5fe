"""The solver that tells whether a text decides its errors, and the arithmetic under it."""

import random

import numpy as np
import pytest
from scipy.optimize import Bounds, LinearConstraint, milp

from benedect_data.documents.figures import RIGHTLY_ROUNDED, ROUNDED_EITHER_WAY, Figure
from benedect_data.documents.graph import Graph, Relation
from benedect_data.documents.judging import Mistake, has_a_rival
from benedect_data.documents.ledger.config import DOMAINS
from benedect_data.documents.ledger.generator import drafted
from benedect_data.documents.rules import rule_of
from benedect_data.documents.solver import Solver, is_only_mend, smallest_mends


def graph_of(values, *relations, is_exact=True):
    graph = Graph()
    for value in values:
        graph.add(Figure(0, is_exact=is_exact).showing(value))
    for expression, *members in relations:
        graph.relate(Relation("total", rule_of(expression, len(members) - 1), tuple(members)))
    return graph


def footed(values, **options):
    """Two rows and two columns, with totals across and down."""
    lines = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8)]
    return graph_of(values, *(("v[0] + v[1]", *line) for line in lines), **options)


def test_one_sum_cannot_tell_which_member_is_wrong():
    graph = graph_of([240, 60, 320], ("v[0] + v[1]", 0, 1, 2))
    assert smallest_mends(graph) == [{0}, {1}, {2}]


def test_totals_across_and_down_can():
    assert smallest_mends(footed([10, 20, 30, 45, 50, 90, 50, 70, 120])) == [{3}]
    assert smallest_mends(footed([10, 20, 30, 40, 50, 90, 50, 70, 120])) == [set()]


def test_two_errors_of_one_size_could_be_in_the_other_corners():
    assert {0, 4} in (found := smallest_mends(footed([15, 20, 30, 40, 55, 90, 50, 70, 120])))
    assert {1, 3} in found
    assert smallest_mends(footed([15, 20, 30, 40, 57, 90, 50, 70, 120])) == [{0, 4}]


def test_a_total_that_misses_by_rounding_needs_no_mend():
    values = [10, 20, 31, 40, 50, 90, 51, 70, 120]
    assert smallest_mends(footed(values, is_exact=False)) == [set()]
    assert smallest_mends(footed(values)) != [set()]


def test_a_search_that_takes_too_long_decides_nothing():
    graph = footed([10, 20, 30, 45, 50, 90, 50, 70, 120])
    broken = graph.broken(ROUNDED_EITHER_WAY)
    assert is_only_mend(graph, broken, {3}, most_steps=100)
    assert not is_only_mend(graph, broken, {3}, most_steps=2)


@pytest.mark.parametrize(
    "expression",
    [
        "v[0] - v[1] + v[2]",
        "100 * (v[0] - v[1]) / v[1] + v[2]",
        "v[0] * v[1] / 1000 - v[2]",
        "(v[0] * v[1] + v[2] * 3) / (v[1] + 3)",
    ],
)
def test_a_range_holds_every_value_that_is_possible(expression):
    draw, rule = random.Random(0), rule_of(expression, 3)
    for _ in range(200):
        true = [draw.choice([-1, 1]) * draw.uniform(20, 900) for _ in range(3)]
        true.append(eval(expression, {"v": true}))
        boxes = [(round(value), 0.5) for value in true]
        for member, value in enumerate(true):
            low, high = rule.solve(member, boxes) or (value, value)
            assert low - 1e-9 <= value <= high + 1e-9


@pytest.mark.parametrize(
    ("digits", "decimals", "passes"),
    [(340, -2, True), (335, -2, True), (347, -2, False), (33_700, 0, True), (33_752, 0, False)],
)
def test_a_wrong_number_must_not_pass_for_a_rounding(digits, decimals, passes):
    right = Figure(0, decimals).showing(33_725)
    assert Figure(digits, decimals).could_round(right) is passes


def test_a_carried_mistake_that_explains_as_much_is_a_rival():
    """Of 6,000 and 4,000, the first is 60.0%. It could as well have been 6,667, and 62.5%."""
    graph = graph_of([6000, 4000, 10_000, 625], ("1000 * v[0] / v[1]", 0, 2, 3))
    graph.relate(Relation("total", rule_of("v[0] + v[1]", 2), (0, 1, 2), foots=True))
    share = Mistake("changed digit", 3, {3: graph.figures[3]})
    assert is_only_mend(graph, [0], {3}, most_steps=100)
    assert has_a_rival(share, graph, [0], frozenset([3]))
    graph.relate(Relation("restatement", rule_of("v[0]", 1), (2, graph.add(Figure(100, -2)))))
    assert not has_a_rival(share, graph, [0], frozenset([3]))


def test_a_rank_is_open_where_rounding_could_change_it():
    rank = rule_of("(1 + (v[1] > v[0]) + (v[2] > v[0]))", 3)
    assert rank.solve(3, [(50, 0.5), (70, 0.5), (20, 0.5), (0, 0)]) == (2, 2)
    assert rank.solve(3, [(50, 0.5), (70, 0.5), (51, 0.5), (0, 0)]) == (2, 3)


@pytest.mark.parametrize("domain", DOMAINS)
def test_it_never_misses_a_mend_that_exists(domain):
    draw = random.Random(domain)
    for seed in range(6):
        right = drafted(domain, 32, 0, seed)[0].graph
        spoilt = set(draw.sample(range(32), draw.randint(1, 3)))
        digits = {at: right.figures[at].digits + draw.choice([3, 40, 900]) for at in spoilt}
        wrong = right.with_figures(
            {at: right.figures[at]._replace(digits=digits[at]) for at in digits}
        )
        solver = Solver(wrong, wrong.broken(ROUNDED_EITHER_WAY), most_steps=10**5)
        assert any(mend <= spoilt for mend in solver.mends(len(spoilt)))


@pytest.mark.parametrize("domain", DOMAINS)
def test_the_planted_errors_are_the_only_smallest_mend(domain):
    for figures, errors in ((16, 3), (64, 5), (256, 2)):
        draft, planted = drafted(domain, figures, errors, "mends")
        changed = {index for mistake, _ in planted.errors for index in mistake.changes}
        assert draft.graph.broken(RIGHTLY_ROUNDED) == []
        assert smallest_mends(planted.graph) == [changed]


def fewest_changes(graph, forbidden=()):
    """By integer programming, for linear relations. `forbidden` may not all change."""
    count, far = len(graph.figures), 4 * max(abs(figure.value) for figure in graph.figures)
    printed, slack = np.array([figure.box(RIGHTLY_ROUNDED) for figure in graph.figures]).T
    sums = np.zeros((len(graph.relations), 2 * count))
    for row, relation in zip(sums, graph.relations, strict=True):
        *operands, result = relation.members
        row[operands] = [eval(relation.rule.expression, {"v": v}) for v in np.eye(len(operands))]
        row[result] = -1
    # The unknowns are how far each true value lies from the printed one, and whether it changes.
    misses, same = -sums[:, :count] @ printed, np.eye(count)
    constraints = [
        LinearConstraint(sums, misses - 1e-3, misses + 1e-3),
        LinearConstraint(np.block([[same, -far * same], [-same, -far * same]]), ub=[*slack] * 2),
    ]
    if forbidden:
        chosen = np.isin(np.arange(2 * count) - count, list(forbidden))
        constraints.append(LinearConstraint(chosen[None], ub=len(forbidden) - 1))
    whether = np.repeat([0, 1], count)
    bounds = Bounds(np.where(whether, 0, -np.inf), np.where(whether, 1, np.inf))
    result = milp(whether, constraints=constraints, integrality=whether, bounds=bounds)
    assert result.success, result.message
    return round(result.fun)


@pytest.mark.slow
def test_an_integer_program_agrees():
    compared = 0
    for seed in range(320):
        draft, planted = drafted(DOMAINS[seed % len(DOMAINS)], 16 + 8 * (seed % 3), 2, seed)
        is_linear = all(relation.rule.is_linear for relation in draft.graph.relations)
        # Beyond this, the program's own tolerance could hide a change.
        if is_linear and max(abs(own.value) / own.step for own in planted.graph.figures) < 30_000:
            changed = {index for mistake, _ in planted.errors for index in mistake.changes}
            assert fewest_changes(draft.graph) == 0
            assert fewest_changes(planted.graph) == len(changed)
            assert fewest_changes(planted.graph, forbidden=changed) > len(changed)
            compared += 1
    assert compared >= 10
