import importlib
import math

import pytest
from support import ROOT

from benedect.analysis.prevalence import Alarms, expected_precision, precision_of
from benedect_data.named import resolve
from benedect_scoring.answers import Answer
from benedect_scoring.kinds import kind_of
from benedect_scoring.paper_prompts import MAIN_TASK


def twins(found, flagged, pairs=100, copies=1):
    return [
        Alarms(str(pair), is_faulty, is_faulty and pair < found, not is_faulty and pair < flagged)
        for pair in range(pairs)
        for is_faulty in (True, False) * copies
    ]


def answers(task, data, *replies):
    kind = kind_of(task)
    docs = kind.docs(resolve(str(data)))
    return [Answer.of(kind, doc, *(reply(doc) for reply in replies)) for doc in docs]


def values(found):
    return [own.value for own in found]


def test_96_percent_right_is_wrong_in_four_of_five_alarms():
    found = precision_of(twins(96, 4), False, 1)
    assert values(found) == pytest.approx([0.0096 / 0.0492, 0.096 / 0.132])


def test_no_false_alarm_leaves_the_bound_of_clopper_and_pearson():
    rare, _ = precision_of(twins(100, 0), False, 1)
    unseen = 1 - 0.025 ** (1 / 100)
    bound = 0.01 * (1 - unseen) / (0.01 * (1 - unseen) + 0.99 * unseen)
    assert rare[1:] == pytest.approx((1, bound, 1), abs=0.015)


def test_rows_that_repeat_their_cluster_add_no_certainty():
    once, often = (precision_of(twins(90, 10, copies=copies), False, 1) for copies in (1, 8))
    assert often[0] == pytest.approx(once[0])


def test_without_alarms_or_clean_rows_there_is_no_precision():
    rare, _ = precision_of(twins(0, 0), False, 1)
    assert math.isnan(rare.value) and (rare.low, rare.high) == (0, 1)
    assert precision_of(twins(50, 0)[::2], False, 1) == []


def test_the_prompts_of_the_suite_count_alike():
    rows = [row._replace(stratum="sharp") for row in twins(90, 0, pairs=90)]
    rows += [row._replace(cluster=f"b{row.cluster}", stratum="alarmist") for row in twins(5, 5, 5)]
    assert values(precision_of(rows, False, 1)) == pytest.approx([0.01 / 0.505, 0.1 / 0.55])


def test_each_attempt_counts_and_an_unreadable_one_raises_no_alarm(small):
    def right(doc):
        return kind_of(MAIN_TASK).prompt.answer(doc)

    found = answers(MAIN_TASK, small, right, lambda doc: right({"is_error": True}), lambda _: "")
    assert values(expected_precision(found)) == pytest.approx([0.02 / 1.01, 0.2 / 1.1])


def test_an_alarm_at_another_number_is_a_false_one(small):
    def right(doc):
        return kind_of("benedect_locate").prompt.answer(doc)

    found = answers("benedect_locate", small, right, lambda d: right(d | {"number": "987,654"}))
    assert values(expected_precision(found)) == pytest.approx([0.5, 0.5])


def test_odds_of_yes_and_no_raise_alarms_and_pairs_do_not(small):
    always_no = answers("benedect_yesno", small, lambda _: [-3.0, -3.0, -1.0, -1.0])
    assert values(expected_precision(always_no)) == pytest.approx([0.01, 0.1])
    assert expected_precision(answers("benedect_pairs", small, lambda _: [-1.0, -2.0])) == []


@pytest.mark.parametrize("model", ["yes/no, rare false alarms", "locate", "audit"])
def test_the_interval_covers(model, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    study = importlib.import_module("precision_coverage")
    assert study.simulate(study.MODELS[model], 120, 1, runs=60) >= 0.93
