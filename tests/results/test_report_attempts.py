"""Attempts and tokens in reports and comparisons."""

import csv
import json
import re
import shutil

import pytest
from log_editing import rewrite_samples
from sampled_logs import as_json, by_seed, right_in, sampled, saying, spending
from support import REFUSAL_MARK, right_on, run

from benedect.analysis.columns import Result
from benedect.analysis.frontier import frontier
from benedect.analysis.logs import read_logs
from benedect.report.answers.browser import browsable
from benedect.report.assembly import Report
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import MAIN_TASK


@pytest.fixture(scope="module")
def logs(small, tmp_path_factory):
    folder = tmp_path_factory.mktemp("logs")
    models = {"good": ((1, 2, 3), 4, 20), "wordy": ((0, 1), 4, 24), "terse": ((1,), 2, 2)}
    for name, (right, attempts, count) in models.items():

        def tokens(sample, k, count=count):
            return spending(count + 2 * k + sample["doc_id"] % 2 * (count // 10))

        sampled(right_in(*right), small, folder / name, attempts, name=name, tokens=tokens)
    return folder


def lines(path):
    return list(csv.DictReader(path.open(encoding="utf-8-sig")))


def test_every_figure_is_a_mean_over_attempts_with_rows_as_n(logs, cli):
    (data,) = as_json(cli, "report", logs / "good")["datasets"]
    (found,) = data["runs"]
    scores = {name: (own["value"], own["n"]) for name, own in found["scores"].items()}
    assert scores["accuracy"] == (0.75, 80)
    assert [scores[f"{way}_accuracy"][0] for way in ("majority", "any", "all")] == [1, 1, 0]
    assert scores["answer_tokens"] == (24, 80)
    assert list(found["cells"].values()) == [0.375, 0.125, 0.125, 0.375, 0]
    charts = [c for c in data["charts"] if not c["name"].startswith("classes")]
    bars = [bar for chart in charts for bar in chart["bars"] if bar["n"]]
    assert {(bar["is_false_alarm"], bar["value"]) for bar in bars} == {(False, 0.75), (True, 0.25)}
    assert max(bar["n"] for bar in bars) <= 80


@pytest.mark.parametrize("task", [MAIN_TASK, SUITE_TASK])
def test_equal_attempts_give_the_figures_of_one(matched, tmp_path, cli, task):
    def figures(attempts):
        out = sampled(right_on(0.7), matched, tmp_path / str(attempts), attempts, task=task)
        found = as_json(cli, "report", out)
        (data,), (cell,) = found["datasets"], found["main_table"]["rows"][0]["cells"].values()
        shares = [cell[name] for name in ("value", "low", "high", "n", "strict", "unreadable")]
        return shares, data["charts"], data["suite"], data["runs"][0]["cells"]

    assert figures(1) == figures(2)


@pytest.mark.parametrize("has_samples", [True, False])
def test_refused_and_unreadable_are_shares_of_attempts(small, tmp_path, cli, has_samples):
    def model(request):
        return [saying(request, True), "Hm", REFUSAL_MARK, "Hm"][request.attempt]

    sampled(model, small, tmp_path, attempts=4, limit=8, log_samples=has_samples)
    found = as_json(cli, "report", tmp_path)
    (cell,) = found["main_table"]["rows"][0]["cells"].values()
    assert [cell[name] for name in ("value", "refused", "unreadable")] == [0.25, 0.25, 0.5]
    assert (cell["attempts"], cell["any_accuracy"]["value"]) == (4, 1)
    assert "16 of 32 answers are unreadable" in " ".join(found["notes"])


def test_a_row_that_lost_an_attempt_is_damage(logs, tmp_path):
    def shortened(sample):
        less = {"resps": [sample["resps"][0][:3]], "attempts": sample["attempts"][:3]}
        return sample | less if sample["doc_id"] == 7 else sample

    rewrite_samples(shutil.copytree(logs / "good", tmp_path / "good"), MAIN_TASK, shortened)
    assert "cut off or damaged" in read_logs([tmp_path]).notes[0]


def test_the_terminal_shows_attempts_and_tokens_beside_accuracy(logs, cli):
    table = cli("report", logs).out.partition("Attempts and tokens")[2]
    assert re.search(r"Attempts +Accuracy +Majority +Any +All +Tokens +Frontier", table)
    assert re.search(r"good.* 4 +75.0 \[.*\] +100.0 +100.0 +0.0 +24.0 \[.*\] +yes", table)
    assert re.search(r"wordy.* no\n", table)


def test_the_frontier_leaves_out_a_tie_that_costs_more(logs, small, tmp_path):
    run(right_on(1), MAIN_TASK, small, tmp_path, "uncounted")
    results = [Result([own]) for own in read_logs([logs, tmp_path]).runs]
    assert [result.run.model for result in frontier(results)] == ["good", "terse"]


def test_the_browser_has_every_attempt(logs):
    found = browsable(read_logs([logs / "terse"]).runs)
    assert found["total"] == len(found["entries"]) == 160
    assert {(e["about"][-1], e["reading"].partition(". ")[2]) for e in found["entries"]} == {
        ("attempt 1 of 2", "It took 2 tokens."),
        ("attempt 2 of 2", "It took 4 tokens."),
    }
    assert all(entry["notes"][1].text.count("in 1 of 2") == 2 for entry in found["entries"])


@pytest.mark.slow
def test_the_files(logs, tmp_path):
    Report(read_logs([logs]).runs, []).write(tmp_path)
    answers = [line for line in lines(tmp_path / "answers.csv") if "terse" in line["model"]]
    assert len(answers) == 160
    details = [(a["attempt"], a["generated_tokens"], a["finish_reason"]) for a in answers[:2]]
    assert details == [("1", "2", "stop"), ("2", "4", "stop")]
    assert answers[0]["verdict"] != answers[1]["verdict"]
    best = {k.partition(": ")[2]: v for k, v in lines(tmp_path / "main-table.csv")[0].items()}
    assert [best[n] for n in ("attempts", "answer_tokens", "is_on_frontier")] == [
        "4",
        "24.0",
        "True",
    ]
    assert {line["attempts"] for line in lines(tmp_path / "scores.csv")} == {"2", "4"}
    assert "tab:benedect-attempts" in (tmp_path / "main-table.tex").read_text()
    curves = json.loads((tmp_path / "report.json").read_text())["budget_curves"]
    points = [(point["budget"], point["value"]) for curve in curves for point in curve["points"]]
    assert points == [
        (int(b["budget"]), float(b["value"])) for b in lines(tmp_path / "budgets.csv")
    ]
    assert len(list(tmp_path.glob("accuracy-by-[tb]*-zero_correct.*"))) == 4
    assert (tmp_path / "index.html").read_text().count('<img src="data:image/svg') == 2


def test_compare_tests_tokens_and_attempts(logs, cli):
    found = as_json(cli, "compare", logs / "good", logs / "wordy")
    tokens, majority = (found["metrics"][n] for n in ("answer_tokens", "majority_accuracy"))
    assert (tokens["a"], tokens["b"], tokens["value"], tokens["n"]) == (24, 28, 4, 80)
    assert (tokens["low"], tokens["high"]) == (4, 4)
    assert tokens["p"] < 0.001
    assert (majority["a"], majority["b"]) == (1, 0)
    # By their first attempts, B would be the one that is right.
    rows = {(r["right"], r["score_a"], r["score_b"], len(r["answers_b"])) for r in found["flipped"]}
    assert rows == {("a", 0.75, 0.5, 4)}
    shown = cli("compare", logs / "good", logs / "wordy").out
    assert all(part in shown for part in ("A spends fewer", "different tokenizers", "3 of 4"))


def test_compare_leaves_out_what_one_side_lacks(logs, small, tmp_path, cli):
    found = as_json(cli, "compare", logs / "good", sampled(by_seed(), small, tmp_path, attempts=2))
    assert not {"answer_tokens", "majority_accuracy"} & found["metrics"].keys()
    assert all(part in " ".join(found["notes"]) for part in ("A has 4 and B 2", "B lacks counts"))


def test_a_ranking_has_the_differences_in_tokens(logs, cli):
    (ranking,) = as_json(cli, "compare", logs)["rankings"]
    assert [(m["attempts"], m["answer_tokens"]["value"]) for m in ranking["models"]] == [
        *((4, 24), (2, 3), (4, 28))
    ]
    assert [gap["value"] for gap in ranking["token_differences"]] == [21, -4, -25]
    assert "minus the column's, in tokens" in cli("compare", logs).out
