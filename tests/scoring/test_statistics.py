import math
import random
from collections import Counter

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn.metrics import roc_auc_score

from benedect import Verdict
from benedect.analysis.paired import holm, paired_difference
from benedect.analysis.paired import tested as t_test
from benedect_data.named import resolve
from benedect_scoring.answers import Answer
from benedect_scoring.estimates import Observation, auroc_terms, clustered_mean
from benedect_scoring.kinds import kind_of
from benedect_scoring.metrics import ACCURACY

VERDICTS, PAIRS = kind_of("benedect_zero"), kind_of("benedect_pairs")


def simulate(draw, passages=150):
    """Passages of unequal difficulty and size: each row's cluster and chance, 0.7 on average."""
    sizes = draw.choice([2, 2, 4, 6], passages)
    return np.repeat(np.arange(passages), sizes), np.repeat(draw.beta(0.7, 0.3, passages), sizes)


def observed(clusters, values):
    return map(Observation, map(str, clusters), map(float, values))


def difference_of(gaps):
    return t_test(clustered_mean(gaps))


def verdict_scores(doc, label):
    score = VERDICTS.score(doc, Verdict(label, "simulated"))
    answer = Answer(VERDICTS, doc, (), (score,))
    return {metric.name: answer.observation(metric) for metric in VERDICTS.metrics}


def estimate_all(rows):
    return {m.name: m.estimate(row[m.name] for row in rows) for m in VERDICTS.metrics}


def test_the_standard_error_is_that_of_statsmodels():
    draw = np.random.default_rng(0)
    clusters, chance = simulate(draw)
    right = (draw.random(len(chance)) < chance).astype(float)
    options = {"cov_type": "cluster", "cov_kwds": {"groups": clusters}, "use_t": True}
    theirs = sm.OLS(right, np.ones(len(right))).fit(**options)
    ours = clustered_mean(observed(clusters, right))
    assert ours.stderr == pytest.approx(theirs.bse[0], rel=1e-9)
    assert ours.interval() == pytest.approx(tuple(theirs.conf_int()[0]))
    assert ours.stderr > 1.2 * right.std() / math.sqrt(len(right))


def test_metrics_ignore_the_order_of_the_docs():
    draw = random.Random(0)
    docs = [{"cluster": str(i // 6), "pair_id": str(i // 2), "is_error": i % 2} for i in range(99)]
    rows = [verdict_scores(d, draw.choice(["error", "correct", "unreadable"])) for d in docs]
    assert estimate_all(rows) == estimate_all(draw.sample(rows, len(rows)))
    assert estimate_all(rows)["pair_accuracy"].n == 49


def test_a_diverged_model_scores_nan_and_not_zero():
    answer = Answer.of(PAIRS, {"cluster": "a"}, [math.nan, -1.0])
    assert math.isnan(PAIRS.headline.estimate([answer.observation(PAIRS.headline)]).value)


def test_auroc_and_its_error():
    draw, estimates = np.random.default_rng(0), []
    clusters, positive = np.repeat(np.arange(100), 2), np.tile([False, True], 100)
    for _ in range(400):
        scores = np.round(np.repeat(draw.normal(size=100), 2) + draw.normal(0.4 * positive, 0.5), 1)
        rows = map(Observation, map(str, clusters), scores, positive)
        estimates.append(clustered_mean(auroc_terms(rows)))
    assert estimates[-1].value == pytest.approx(roc_auc_score(positive, scores))
    spread = np.std([estimate.value for estimate in estimates])
    assert np.mean([estimate.stderr for estimate in estimates]) == pytest.approx(spread, rel=0.1)


@pytest.mark.parametrize(
    ("task", "name"),
    [
        ("benedect_yesno", "auroc"),
        ("benedect_zero", "pair_accuracy"),
        ("benedect_suite", "pair_accuracy"),
    ],
)
def test_metrics_that_are_no_plain_mean_have_a_right_paired_test(task, name):
    """Two equal models that find the same pairs hard."""
    draw, gaps = np.random.default_rng(4), []
    metric = next(metric for metric in kind_of(task).metrics if metric.name == name)

    def row(index, ease):
        pair, is_error = index // 2, bool(index % 2)
        if name == "auroc":
            return Observation(str(pair), draw.normal(ease * is_error), is_error)
        return Observation(str(pair), float(draw.normal(ease) > 0), f"prompt{pair % 3} {pair}")

    for _ in range(500):
        ease = np.repeat(draw.normal(1, 1, 90), 2)
        a, b = ({index: row(index, own) for index, own in enumerate(ease)} for _ in "ab")
        gaps.append(paired_difference(metric, a, b))
    first, second = metric.estimate(a.values()), metric.estimate(b.values())
    assert gaps[-1].value == pytest.approx(first.value - second.value)
    assert np.mean([gap.p < 0.05 for gap in gaps]) == pytest.approx(0.05, abs=0.025)


@pytest.mark.slow
def test_intervals_cover_95_percent_and_equal_models_differ_5_percent_of_the_time():
    draw, trials = np.random.default_rng(1), 2000
    score_covered = gap_covered = false_alarms = 0
    for _ in range(trials):
        clusters, chance = simulate(draw)
        a, b, worse = ((draw.random(len(chance)) < chance * f).astype(float) for f in (1, 1, 0.9))
        low, high = clustered_mean(observed(clusters, a)).share_interval()
        score_covered += low <= 0.7 <= high
        gap = difference_of(observed(clusters, a - worse))
        gap_covered += gap.low <= 0.07 <= gap.high
        false_alarms += difference_of(observed(clusters, a - b)).p < 0.05
    assert score_covered / trials == pytest.approx(0.95, abs=0.015)
    assert gap_covered / trials == pytest.approx(0.95, abs=0.015)
    assert false_alarms / trials == pytest.approx(0.05, abs=0.015)


@pytest.mark.slow
def test_intervals_on_matched_data_cover_95_percent(matched):
    """Models that find whole exchanges easy or hard, as real ones do."""
    draw, trials, docs = np.random.default_rng(3), 1500, resolve(matched).docs
    # Independently of the product: both pairs of an exchange hold the same two numbers.
    numbers = {d["pair_id"]: {d["number"], d["original_number"]} for d in docs if d["is_error"]}
    keys = [(doc["domain"], *sorted(numbers[doc["pair_id"]])) for doc in docs]
    exchange = np.array([sorted(set(keys)).index(key) for key in keys])

    def scores(ease):
        right = draw.random(len(docs)) < ease[exchange]
        labels = [
            "error" if r == d["is_error"] else "correct" for r, d in zip(right, docs, strict=True)
        ]
        return [verdict_scores(doc, label) for doc, label in zip(docs, labels, strict=True)]

    covered = Counter()
    for _ in range(trials):
        a, b = (scores(draw.beta(0.35, 0.15, exchange.max() + 1)) for _ in "ab")
        for name, estimate in estimate_all(a).items():
            low, high = estimate.share_interval()
            covered[name] += low <= 0.7 <= high
        gap = paired_difference(
            ACCURACY, *({i: s["accuracy"] for i, s in enumerate(r)} for r in (a, b))
        )
        covered["gap"] += gap.low <= 0 <= gap.high
    for name in ("accuracy", "detection_rate", "gap"):
        assert covered[name] / trials == pytest.approx(0.955, abs=0.02)


def test_the_detectable_gap_is_found_four_times_in_five():
    draw = np.random.default_rng(2)
    gap = difference_of(observed(range(200), np.tile([1, -1], 100))).detectable
    found = [difference_of(observed(range(200), draw.normal(gap, 1, 200))).p for _ in range(1000)]
    assert np.mean(np.array(found) < 0.05) == pytest.approx(0.8, abs=0.04)


def test_no_variation_is_no_certainty():
    low, high = clustered_mean(observed(range(10), [1] * 10)).share_interval()
    assert (round(low, 2), high) == (0.69, 1)
    assert difference_of(observed(range(3), [1] * 3)).p == 0.25


def test_an_undefined_p_is_not_counted_among_the_tests():
    corrected = holm([0.01, math.nan, 0.04, 0.03])
    assert corrected == pytest.approx([0.03, math.nan, 0.06, 0.06], nan_ok=True)
    assert holm([]) == []
    many = [0.001, 0.9, 0.02, 0.02, 0.021, 0.3, 0.0]
    assert holm(many) == pytest.approx(sm.stats.multipletests(many, method="holm")[1])
