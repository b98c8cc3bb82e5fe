"""The curve over budgets, the test of a difference in tokens, and their charts."""

import random
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.text import Annotation, Text

from benedect.analysis import budget_curve as curves
from benedect.analysis.budget_curve import budget_curve
from benedect.analysis.columns import Result
from benedect.analysis.paired import paired_difference
from benedect.analysis.runs import Run, RunData, TaskRecord, measure
from benedect.render import pictures
from benedect.render.charts import FrontierChart, Point
from benedect.report.assembly import Report
from benedect_data.named import resolve
from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt, Tokens
from benedect_scoring.budgets import within
from benedect_scoring.estimates import Observation
from benedect_scoring.kinds import kind_of
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import MAIN_TASK, PROMPT_TASKS


def any_attempt(draw):
    verdict, thought = draw.choice(["Yes", "No"]), int(draw.lognormvariate(5, 1)) + 1
    return draw.choice(
        [
            Attempt(f"<think>Hm</think>{verdict}.", "stop", Tokens(thought + 3, thought)),
            Attempt(f"{verdict}, as the rest of the passage shows.", "stop", Tokens(10, 0)),
            Attempt(f"Let me see. The answer is {verdict}.", "stop", Tokens(thought + 11)),
            Attempt("<think>Hm", "length", Tokens(900, 900)),
            Attempt("", "refusal"),
        ]
    )


def run_of(data, task=MAIN_TASK, attempts=3, attempt=any_attempt, rows=24, **record):
    edition, kind, draw = resolve(str(data)), kind_of(task), random.Random(task)
    answers = [
        Answer.of(kind, doc, *(attempt(draw) for _ in range(attempts)))
        for doc in kind.docs(edition)[:rows]
    ]
    data = RunData(edition.signature, edition.stats.floors)
    return Run("m", task, data, Path(), record=TaskRecord(**record), answers=answers)


@pytest.mark.parametrize("task", [MAIN_TASK, SUITE_TASK])
def test_the_curve_is_the_score_of_the_answers_cut_at_each_budget(matched, task):
    run = run_of(matched, task, thinking_budget=8192)
    curve = budget_curve(run)
    for budget, found in curve.items():
        cut = measure(run.kind.headline, (within(answer, budget) for answer in run.answers))
        assert found == pytest.approx(cut)
    assert {1, 2, 256, 288, 512} <= curve.keys()
    assert curve[max(curve)] == pytest.approx(run.headline)
    assert 0 < curve[16].value < run.headline.value


def test_the_curve_ends_at_the_longest_attempt_or_the_runs_own_budget(matched):
    def last(**record):
        long = Attempt("<think>Hm</think>No", "stop", Tokens(701, 699))
        return max(budget_curve(run_of(matched, attempt=lambda _: long, **record)))

    assert last(generation={"max_gen_toks": 700}) == 700
    assert last(generation={"max_gen_toks": 32}, thinking_budget=8192) == 701
    assert budget_curve(run_of(matched, attempt=lambda _: Attempt("No"))) == {}


def test_a_large_run_gets_fewer_budgets_with_the_same_scores(matched, monkeypatch):
    run = run_of(matched, thinking_budget=8192)
    fine = budget_curve(run)
    monkeypatch.setattr(curves, "_MOST_READINGS", 10)
    coarse = budget_curve(run)
    assert len(coarse) < len(fine) / 4
    assert coarse.items() <= fine.items()


def test_the_mean_of_24_prompts_has_tokens_and_attempts(matched):
    def costing(count):
        return lambda _: Attempt("No", "stop", Tokens(count))

    runs = [run_of(matched, t, 2, costing(n), rows=8) for n, t in enumerate(PROMPT_TASKS, 1)]
    found = Result(runs).attempts_and_tokens
    assert (found["attempts"], found["any_accuracy"]["value"]) == (2, 0.5)
    assert (found["answer_tokens"]["value"], found["answer_tokens"]["n"]) == (12.5, 8)
    runs[3] = replace(runs[3], answers=[a.each_attempt()[0] for a in runs[3].answers])
    assert Result(runs).attempts_and_tokens.keys() == {"attempts", "answer_tokens"}


@pytest.mark.slow
@pytest.mark.parametrize(("rows", "text", "count"), [(2, "No", 1), (8, "", 0), (8, "Hm", 500)])
def test_charts_of_the_least_that_a_run_can_be(matched, tmp_path, rows, text, count):
    run = run_of(matched, attempt=lambda _: Attempt(text, "stop", Tokens(count)), rows=rows)
    run.name = "</svg><b> $x_{ \x1b[2J"
    charts = Report([run], []).tokens.charts
    assert len(charts) == 2
    for chart in charts:
        pictures.draw(chart, tmp_path / chart.name)
        assert ElementTree.parse(tmp_path / f"{chart.name}.svg").getroot().tag.endswith("svg")
        assert run.name in chart.description


def token_tests(spreads, clusters, trials, ratio=1.0):
    """Log-normal counts on two rows a cluster. A cluster that is hard is so for both runs."""
    draw, metric = np.random.default_rng(0), kind_of(MAIN_TASK).answer_tokens
    for _ in range(trials):
        hardness, sides = draw.normal(size=(clusters, 1)), []
        for spread, mean in zip(spreads, (1000 * ratio, 1000), strict=True):
            logs = spread * (0.6 * hardness + 0.8 * draw.normal(size=(clusters, 2)))
            counts = (mean * np.exp(logs - spread**2 / 2)).ravel().tolist()
            sides.append({str(i): Observation(str(i // 2), n) for i, n in enumerate(counts)})
        yield paired_difference(metric, *sides)


@pytest.mark.parametrize("spreads", [(1.2, 1.2), (1.2, 0.6), (0.1, 1.2)])
def test_equal_means_of_long_tailed_counts_are_seldom_told_apart(spreads):
    tests = list(token_tests(spreads, clusters=50, trials=1000))
    assert 25 <= sum(test.is_significant for test in tests) <= 75
    assert all(test.is_significant != (test.low <= 0 <= test.high) for test in tests)


def test_twice_the_tokens_are_found():
    assert sum(t.is_significant for t in token_tests((1.2, 1.2), 100, 100, ratio=2)) >= 90


@pytest.mark.slow
@pytest.mark.parametrize("width", [pictures.WIDE, pictures.NARROW])
@pytest.mark.parametrize("models", [1, 6, 30])
def test_each_model_is_named_and_no_label_covers_another(models, width):
    draw, points = random.Random(models), []
    for number in range(models):
        tokens, score = 10 ** draw.uniform(0, 4), min(draw.uniform(0.5, 1.1), 1)
        spans = ((tokens, 0, 1.2 * tokens), (score, score - 0.03, min(score + 0.03, 1)))
        points.append(Point(f"_org/$model^{number}$", *spans, number < 2, is_claimed=True))
    with pictures._styled():
        figure = pictures._figure(FrontierChart("", "", "", points, {"chance": 0.5}), width)
        figure.draw_without_rendering()
    texts = " ".join(text.get_text() for text in figure.findobj(Text))
    assert all(point.label in texts for point in points)
    assert "claimed, not checked" in texts
    boxes = [Text.get_window_extent(label) for label in figure.findobj(Annotation)]
    assert len(boxes) == models
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
