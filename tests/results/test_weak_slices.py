"""A report names the slices on which a model is weak, and no others."""

import json
from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
from drawn_runs import LOCATE, drawn, run_of
from support import make_documents, oracle, run

from benedect.analysis.weaknesses import Slice, weak_slices
from benedect.report.filters import RowSlices
from benedect.report.findings import candidates_of, findings_of
from benedect_data.named import resolve
from benedect_scoring.kinds import kind_of
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import MAIN_TASK

AUDIT = "benedect_audit"


def found_in(*runs):
    (findings,) = findings_of(runs, RowSlices(runs)).values()
    return findings


def named(*runs):
    return [(own.key, *own.names) for own in found_in(*runs).weaknesses]


@pytest.fixture(scope="module")
def candidates():
    own = drawn("m", SUITE_TASK)
    return [one for one in candidates_of(own, RowSlices([own])) if one.slice.gap()]


def simulated(candidates, chances, draw):
    """The four rows of an exchange are all right or all wrong, which misleads a plain test most."""
    clusters = candidates[0].slice.clusters
    scores = (draw.random(clusters.max() + 1)[clusters] < chances).astype(float)
    (search,) = weak_slices([[own.slice._replace(scores=scores) for own in candidates]])
    return [(candidates[place].key, *candidates[place].names) for place in search.weak]


@pytest.mark.parametrize("accuracy", [0.1, 0.6, 0.95])
def test_a_model_without_a_weakness_seldom_gets_a_finding(candidates, accuracy):
    draw = np.random.default_rng(0)
    assert len(candidates) > 20
    assert sum(bool(simulated(candidates, accuracy, draw)) for _ in range(120)) <= 6


def test_a_planted_weakness_is_found_and_named_once(candidates):
    draw = np.random.default_rng(0)
    (planted,) = (own for own in candidates if own.names == ("rate",))
    chances = np.where(planted.slice.is_member, 0.3, 0.9)
    assert sum(simulated(candidates, chances, draw) == [("family", "rate")] for _ in range(50)) > 45


def test_slices_that_only_overlap_a_weak_one_are_left_out():
    rows = np.arange(400)
    scores, clean = ((rows >= 100) & (rows < 360)).astype(float), np.zeros(400, bool)
    members = (rows < 50, rows < 100, rows < 150, rows >= 360, rows >= 395)
    (search,) = weak_slices([[Slice(rows, scores, clean, own) for own in members]])
    assert (search.tested, list(search.weak)) == (4, [1, 3])


def test_more_clean_rows_make_no_slice_better():
    rows = np.arange(400)
    clean = rows % 4 < np.where(rows < 200, 1, 3)
    assert Slice(rows, clean.astype(float), clean, rows < 200).gap().p == 1


def test_a_weakness_in_two_tasks_is_told_once_with_its_answers():
    runs = [drawn("m", t, lambda d: d["family"] != "sum", 0) for t in (SUITE_TASK, LOCATE)]
    findings = found_in(*runs)
    assert findings.lines() == [
        "Family: sum. 50.0% of 100 right in suite, against 100.0% elsewhere; "
        "50.0% of 100 right in locate, against 100.0% elsewhere."
    ]
    query = parse_qs(urlsplit(findings.weaknesses[1].answers).query)
    assert (query["model"], query["task"], query["family"]) == (["m"], ["locate"], ["sum"])


def test_the_end_of_a_scale_is_one_weakness():
    small = drawn("m", LOCATE, lambda doc: doc["error_size"] >= 0.25, 0)
    assert named(small) == [("error_size", "under 5%", "5% to 25%")]


def test_a_long_end_of_a_scale_is_told_as_a_range():
    (weakness,) = found_in(drawn("m", LOCATE, lambda doc: doc["family"] != "sum", 0)).weaknesses
    wide = weakness._replace(key="error_size", names=("2x to 10x", "10x or more", "sign or zero"))
    assert wide.title == "Error size: from “2x to 10x” to “sign or zero”"


def test_a_model_that_never_flags_is_no_weaker_on_any_kind_of_error(small):
    silent = drawn("m", MAIN_TASK, lambda _: 0, 0, resolve(small))
    assert found_in(silent).lines()[0].endswith("tests, though they can miss one.")


def test_errors_are_compared_with_other_errors(small):
    edition = resolve(small)
    labelled = drawn("m", MAIN_TASK, lambda doc: int(doc["number"][-1]) % 2, 0, edition)
    for answer in labelled.answers:
        answer.doc["operation"] = ("even", "odd")[int(answer.doc["number"][-1]) % 2]
    (weakness,) = found_in(labelled).weaknesses
    assert (weakness.names, weakness.metric.name) == (("even",), "detection_rate")
    assert (weakness.score.value, weakness.others.value) == (0, 1)
    assert weakness.score.n + weakness.others.n == 40


def test_too_few_rows_are_not_tested():
    few = drawn("m", LOCATE, lambda doc: doc["family"] != "sum", rows=72)
    assert found_in(few).lines()[0].startswith("No slice could be tested")


@pytest.mark.slow
def test_audits(tmp_path):
    edition = resolve(make_documents(tmp_path / "books", documents=60, most=128))

    def naming(keeps):
        def reply(doc):
            return kind_of(AUDIT).prompt.answer(
                {"errors": [e for e in doc["errors"] if keeps(doc, e)]}
            )

        return run_of("m", AUDIT, edition, reply, edition.stats.floors)

    assert named(naming(lambda *_: False)) == []
    assert named(naming(lambda doc, _: doc["figures"] < 50)) == [
        ("size", "64 figures", "128 figures")
    ]
    kinds = [error["kind"] for doc in edition.docs for error in doc["errors"]]
    commonest = max(sorted(kinds), key=kinds.count)
    assert named(naming(lambda _, error: error["kind"] != commonest)) == [("kind", commonest)]


@pytest.mark.slow
def test_they_reach_the_terminal_the_json_and_the_leaderboard(small, tmp_path, cli):
    run(
        lambda r: "Yes" if r.doc["domain"] == "farm" else oracle(r),
        MAIN_TASK,
        small,
        tmp_path / "a",
    )
    told = "50.0% of 40 right"
    assert f"Domain: farm. {told}" in cli("report", tmp_path / "a").out
    (data,) = json.loads(cli("report", tmp_path / "a", "--json").out)["datasets"]
    (weak,) = data["findings"][0]["weak_slices"]
    assert (weak["by"], weak["slices"], weak["others"]["value"]) == ("domain", ["farm"], 1)
    cli("submit", tmp_path / "a", "--out", tmp_path / "entries/a.json")
    cli("leaderboard", tmp_path / "entries", "--out", tmp_path / "site", "--data", small)
    page = next(tmp_path.glob("site/model-*")).read_text()
    assert told in page and "#answers" not in page
