"""The suite's intervals, on simulated models whose prompts differ widely."""

import numpy as np
import pytest

from benedect.analysis.paired import paired_difference
from benedect.analysis.suite import part_effects
from benedect_scoring.estimates import Observation, clustered_mean, stratified_mean
from benedect_scoring.kinds import kind_of
from benedect_scoring.kinds.rotation import ORDER
from benedect_scoring.kinds.suite import SUITE_TASK

ACCURACY = kind_of(SUITE_TASK).headline
EFFECTS = {"few": 0.2, "correct": -0.15, "step": 0.0, "cot": 0.1, "yn": 0.05}
UNEVEN = [0.5 + sum(gain for part, gain in EFFECTS.items() if f"_{part}" in p) for p in ORDER]


def simulated(draw, skill, clusters, size=2):
    """Half of the clusters are right or wrong as a whole."""
    turns = np.arange(clusters) % len(ORDER)
    luck = draw.random((clusters, size))
    luck = np.where(draw.random((clusters, 1)) < 0.5, luck[:, :1], luck)
    right = (luck < np.array(skill)[turns, None]).astype(float).tolist()
    return [
        Observation(str(cluster), value, ORDER[turn])
        for cluster, turn in enumerate(turns.tolist())
        for value in right[cluster]
    ]


@pytest.mark.parametrize(
    ("clusters", "most"), [(10, 1), (30, 0.99), (60, 0.99), (130, 0.97), (500, 0.97)]
)
@pytest.mark.parametrize("skill", [UNEVEN, [0.9] * 24])
def test_the_interval_covers_the_mean_over_all_prompts(skill, clusters, most):
    draw = np.random.default_rng(0)
    found = [ACCURACY.estimate(simulated(draw, skill, clusters)) for _ in range(600)]
    covered = [low <= np.mean(skill) <= high for low, high in map(ACCURACY.interval, found)]
    assert 0.93 <= np.mean(covered) <= most


def test_differences_between_prompts_do_not_widen_the_interval():
    rows = simulated(np.random.default_rng(0), [0.02, 0.98] * 12, 480)
    ours, pooled = stratified_mean(rows), clustered_mean(rows)
    assert ours.value == pytest.approx(pooled.value)
    assert ours.stderr < pooled.stderr / 2


def test_prompts_that_never_vary_leave_some_doubt():
    rows = simulated(np.random.default_rng(0), [0, 1] * 12, 240)
    assert stratified_mean(rows) == pytest.approx(clustered_mean(rows))


def test_a_comparison_weighs_prompts_as_the_headline_does():
    draw = np.random.default_rng(0)

    def gap(skill, other):
        runs = [dict(enumerate(simulated(draw, own, 130))) for own in (skill, other)]
        found = paired_difference(ACCURACY, *runs)
        first, second = (ACCURACY.estimate(rows.values()).value for rows in runs)
        assert found.value == pytest.approx(first - second)
        return found

    assert 0.03 <= np.mean([gap(UNEVEN, UNEVEN[::-1]).p < 0.05 for _ in range(400)]) <= 0.07


def test_the_effect_of_each_part_is_covered():
    draw, covered = np.random.default_rng(0), []
    for _ in range(300):
        rows = simulated(draw, UNEVEN, 250)
        effects = part_effects({p: [row for row in rows if row.tag == p] for p in ORDER})
        covered.append([gap.low <= EFFECTS[part] <= gap.high for part, (_, gap) in effects.items()])
    assert [pairs for pairs, _ in effects.values()] == [8, 12, 12, 8, 12]
    assert all(0.92 <= share <= 0.98 for share in np.mean(covered, axis=0))
