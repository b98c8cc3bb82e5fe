import importlib
import json
import random

import numpy as np
import pytest
from scipy.stats import beta
from sklearn.isotonic import isotonic_regression
from support import ROOT

from benedect.analysis.horizon import fit_horizon, guessable_size

RUNGS = (16, 32, 64, 128, 256, 512)


def documents(shares, each=20, rungs=RUNGS):
    rows = [
        (figures, float(index < round(share * each)))
        for figures, share in zip(rungs, shares, strict=True)
        for index in range(each)
    ]
    return tuple(zip(*rows, strict=True))


@pytest.mark.parametrize(
    ("shares", "text"),
    [
        ((1, 0.9, 0.6, 0.4, 0.3, 0.25), "91"),
        ((1, 1, 1, 0.25, 0.25, 0.25), "102"),
        ((0.9, 0.5, 0.5, 0.5, 0.2, 0.1), "64"),
        ((0.5, 0.3, 0.2, 0.2, 0.2, 0.2), "16"),
        ((1, 1, 1, 1, 1, 0.5), "512"),
        ((0.45, 0.3, 0.25, 0.25, 0.25, 0.25), "below 16"),
        ((0.25, 0.25, 0.55, 0.25, 0.25, 0.25), "below 16"),
        ((1, 1, 0.45, 0.9, 0.7, 0.55), "above 512"),
    ],
)
def test_it_is_where_accuracy_falls_through_half_and_never_beyond_the_data(shares, text):
    horizon = fit_horizon(*documents(shares))
    assert horizon.text == text
    assert 16 <= horizon.low.figures <= horizon.estimate.figures <= horizon.high.figures <= 512


def test_the_fit_is_isotonic_regression():
    draw = random.Random(0)
    for _ in range(30):
        counts = [draw.randint(1, 30) for _ in RUNGS]
        means = [0.99, *(draw.random() for _ in range(4)), 0.01]
        fit = isotonic_regression(means, sample_weight=counts, increasing=False)
        horizon = fit_horizon(np.repeat(RUNGS, counts), np.repeat(means, counts))
        assert (horizon.estimate.side == "at") == (fit[0] > 0.5 > fit[-1])
        if horizon.estimate.side == "at":
            at_it = np.interp(np.log2(horizon.estimate.figures), np.log2(RUNGS), fit)
            assert at_it == pytest.approx(0.5, abs=0.005)


def test_a_cliff_may_be_anywhere_between_its_rungs():
    cliff = (1, 1, 1, 0, 0, 0)
    assert fit_horizon(*documents(cliff, each=200)).interval_text == "64 to 128"
    assert fit_horizon(*documents(cliff, each=1)).interval_text == "below 16 to above 512"


@pytest.mark.parametrize("right", [10, 22, 30, 38])
def test_one_rung_is_judged_as_clopper_and_pearson_would(right):
    horizon = fit_horizon(*documents([right / 40], each=40, rungs=[8192]))
    sides = {
        "below 8,192": beta.ppf(0.01, right, 41 - right) < 0.5,
        "above 8,192": beta.ppf(0.99, right + 1, 40 - right) > 0.5,
    }
    assert horizon.interval_text == " to ".join(side for side, is_open in sides.items() if is_open)


def test_sizes_between_the_rungs_count_as_they_are():
    figures = [round(2 ** (4 + step / 240)) for step in range(1200)]
    horizon = fit_horizon(figures, [float(size < 75) for size in figures])
    assert 70 < horizon.estimate.figures < 80 and horizon.low.figures < 75 < horizon.high.figures


def test_it_is_the_same_in_any_order_and_sorts_with_open_ends():
    rows = list(zip(*documents((1, 0.9, 0.6, 0.4, 0.3, 0.25)), strict=True))
    first = fit_horizon(*zip(*rows, strict=True))
    random.Random(0).shuffle(rows)
    assert fit_horizon(*zip(*rows, strict=True)) == first
    assert json.loads(json.dumps(first.as_json()))["estimate"] == {"figures": 90.51, "side": "at"}
    ends = [(0.2, 0.2), (0.5, 0.2), (0.8, 0.5), (0.8, 0.8)]
    keys = [fit_horizon(*documents(own, rungs=(16, 32))).sort_key for own in ends]
    assert keys == sorted(set(keys))


@pytest.mark.parametrize(
    ("curve", "count", "attempts"),
    [
        ("flat at 48%", 120, 1),
        ("cliff just after a rung", 1200, 1),
        ("from a plateau of 70%", 24, 8),
    ],
)
def test_the_interval_covers(curve, count, attempts, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    study = importlib.import_module("horizon_coverage")
    coverage, _ = study.simulate(study.CURVES[curve], study.Design(count, attempts), runs=200)
    assert coverage >= 0.95


def test_a_stray_document_at_an_end_is_no_crossing():
    figures = [2, *(10 + index % 20 for index in range(200)), 90]
    good = [float(index % 10 > 0 and size < 90) for index, size in enumerate(figures, 1)]
    assert fit_horizon(figures, good).estimate.side == "above"
    assert fit_horizon(figures, [1.0, *[0.25] * 201]).estimate.side == "below"


@pytest.mark.parametrize(
    ("shares", "size"),
    [
        ((0.45, 0.3, 0.25, 0.25, 0.25, 0.25), 0),
        ((0.7, 0.5, 0.3, 0.25, 0.25, 0.25), 32),
        ((0.4, 0.7, 0.3, 0.25, 0.25, 0.25), 32),
        ((0.25, 0.25, 0.25, 0.25, 0.25, 0.6), 0),
        ((0.6,) * 6, 512),
    ],
)
def test_sizes_at_which_a_guess_has_a_horizon_are_left_out(shares, size):
    figures, accuracies = documents(shares)
    assert guessable_size(figures, [[0.25] * len(figures), accuracies]) == size
