"""What the releases stored, with the faults that their tasks let through."""

import json
import shutil

import pytest
from log_editing import copied, edited, note, rewrite, rewrite_samples
from support import FIXTURES, oracle, run

from benedect.analysis.cautions import cautions_of
from benedect.analysis.logs import read_logs
from benedect_scoring.paper_prompts import MAIN_TASK

LOCATE, PAIRS = "benedect_locate", "benedect_pairs"
DATA = ("--data", FIXTURES / "dataset-1", "--data", FIXTURES / "dataset-2")
# A perfect model, whose server failed one of eight requests inside HTTP 200.
FAILED = FIXTURES / "logs-2-server"
EMPTY = "12.5% of replies are empty"


def test_logs_of_version_2_open_whole(tmp_path, cli):
    logs = read_logs([FIXTURES / "logs-2"])
    assert logs.notes == []
    found = {
        r.task: (len(r.answers), r.headline.value, r.thinking, cautions_of(r)) for r in logs.runs
    }
    assert found == {
        MAIN_TASK: (8, 7 / 8, True, []),
        LOCATE: (8, 7 / 8, True, []),
        PAIRS: (8, 7 / 8, None, []),
    }
    for old in logs.runs:
        assert all(old.scores[name].value == score.value for name, score in old.logged.items())
        assert all(answer.doc["proof"] for answer in old.answers)
    cli("report", FIXTURES / "logs-2", "--out", tmp_path / "report")
    assert (tmp_path / "report/answers.csv").read_text().count("org/thinker (thinking)") == 24
    cli("submit", FIXTURES / "logs-2", "--partial", "--out", tmp_path / "entries/a.json")
    assert cli("verify", tmp_path / "entries/a.json", *DATA).out.startswith("Verified")
    shown = cli("leaderboard", tmp_path / "entries", "--out", tmp_path / "site", *DATA).out
    assert "task version 2, rescored" in shown


def test_an_old_claim_stands_rescored_and_apart(tmp_path, cli):
    for name in ("submission-2.json.gz", "submission-3.json"):
        shutil.copy(FIXTURES / name, tmp_path)
    edited(
        FIXTURES / "submission-1.json",
        tmp_path / "old.json",
        lambda _, tasks: tasks[MAIN_TASK]["scores"].update(accuracy=0.5),
    )
    board = json.loads(cli("leaderboard", tmp_path, "--out", tmp_path / "s", *DATA, "--json").out)
    entries = [(t["task_version"], t["entries"][0]) for t in board["tables"] if "zero" in t["task"]]
    assert [(v, e["rescored"], e["verified"], e["accuracy"]["value"]) for v, e in entries] == [
        (3, False, True, 1),
        (2, True, True, 1),
        (1, True, False, 1),
    ]


def test_a_failed_request_is_not_charged_to_the_model(tmp_path, cli):
    shown = cli("report", FAILED).out
    assert "87.5*" in shown and EMPTY in shown
    assert EMPTY in cli("submit", FAILED, "--out", tmp_path / "x.json", fails=True).err
    run(oracle, MAIN_TASK, FIXTURES / "dataset-1", tmp_path / "whole")
    overall = json.loads(cli("compare", FAILED, tmp_path / "whole", "--json").out)["overall"]
    assert (overall["a"], overall["b"], overall["n"]) == (1, 1, 6)
    (samples,) = copied(FAILED.name, tmp_path / "failed").glob("samples_*")
    (ranking,) = json.loads(cli("compare", tmp_path, "--json").out)["rankings"]
    assert [model["value"] for model in ranking["models"]] == [1, 1]
    samples.unlink()
    assert EMPTY in cli("report", tmp_path / "failed").out


def test_a_submission_with_failed_requests_opens_and_does_not_verify(tmp_path, cli):
    for name in ("submission-2-server.json", "submission-2.json.gz"):
        shutil.copy(FIXTURES / name, tmp_path)
    shown = cli("verify", tmp_path / "submission-2-server.json", *DATA, fails=True)
    assert "accuracy 87.5" in shown.out and "Verified" not in shown.out
    assert EMPTY in shown.err and "Run it again" in shown.err
    board = json.loads(cli("leaderboard", tmp_path, "--out", tmp_path / "s", *DATA, "--json").out)
    assert EMPTY in board["refused"]["submission-2-server.json"]
    assert [entry["model"] for entry in board["tables"][0]["entries"]] == ["scripted-oracle"]


@pytest.mark.parametrize(
    ("backend", "version", "stored", "is_failure"),
    [
        ("anthropic-chat", 1, "", True),
        ("local-completions", 2, "<think>", True),
        ("openai-chat-completions", 2, "<think>", False),  # hidden thinking used up the budget
        ("hf", 2, "", False),
        ("local-chat-completions", 3, "", False),
    ],
)
def test_which_empty_replies_may_be_failures(tmp_path, backend, version, stored, is_failure):
    logs = copied(FAILED.name, tmp_path / "logs")
    rewrite(logs, lambda r: r.update(model_source=backend, config={"model": backend}))
    note(logs, MAIN_TASK, task_version=version)
    rewrite_samples(logs, MAIN_TASK, lambda s: s | {"resps": [[s["resps"][0][0] or stored]]})
    assert (EMPTY in str(cautions_of(read_logs([logs]).runs[0]))) == is_failure


def always_yes_on(rows, folder, limit=None):
    """As version 2 logged --samples, or an odd --limit."""

    def select(results):
        results["n-samples"][MAIN_TASK]["effective"] = len(rows)
        results["results"][MAIN_TASK] |= {"accuracy,flexible": 1.0, "accuracy,strict": 1.0}
        results["results"][MAIN_TASK]["accuracy_stderr,flexible"] = 0.0
        results["config"]["limit"] = limit
        results["configs"] = {MAIN_TASK: results["configs"][MAIN_TASK]}

    rewrite(copied("logs-2", folder), select)
    rewrite_samples(folder, MAIN_TASK, lambda s: s["doc_id"] in rows and s | {"resps": [["yes"]]})
    return folder


def test_correct_twins_alone_give_no_score(tmp_path, cli):
    logs = always_yes_on([0, 2, 4, 6], tmp_path / "logs")
    refusal = cli("compare", logs, FIXTURES / "logs-2", fails=True).err
    assert "has no score" in refusal and "both twins" in refusal
    for _ in ("with samples", "without"):
        shown = cli("report", logs, "--out", tmp_path / "out").out
        assert "has no score" in shown and "100.0" not in shown
        assert "1.0" not in (tmp_path / "out/scores.csv").read_text()
        for samples in logs.glob("samples_*"):
            samples.unlink()


def test_a_sound_run_is_preferred_to_a_larger_one_with_no_score(tmp_path, cli):
    always_yes_on([0, 2, 4, 6], tmp_path / "a")
    always_yes_on([0, 1], tmp_path / "b", limit=2)
    assert "is right on 50.0% of 2 passages" in cli("report", tmp_path).out


@pytest.mark.parametrize(("rows", "limit"), [([0, 1, 2, 3, 4], 5), ([0, 1, 2, 3, 4, 6], None)])
def test_a_row_without_its_twin_is_left_out(tmp_path, cli, rows, limit):
    logs = always_yes_on(rows, tmp_path / "logs", limit)
    shown = cli("report", logs)
    assert "is right on 50.0% of 4 passages" in shown.out and "whole pairs only" in shown.out
    assert "100.0" not in shown.out + shown.err
    overall = json.loads(cli("compare", logs, FIXTURES / "logs-2", "--json").out)["overall"]
    assert (overall["a"], overall["n"]) == (0.5, 4)


def test_runs_that_share_only_correct_twins_are_not_compared(tmp_path, cli):
    a, b = always_yes_on([0, 1, 2, 3], tmp_path / "a"), always_yes_on([0, 2, 5, 7], tmp_path / "b")
    assert "no pair in common" in cli("compare", a, b, fails=True).err


@pytest.mark.parametrize(("version", "has_caution"), [(2, True), (3, False)])
def test_shortened_passages_lost_evidence_only_before_version_3(tmp_path, version, has_caution):
    note(copied("logs-2", tmp_path / "logs"), PAIRS, task_version=version, passages_shortened=4)
    (pairs,) = read_logs([tmp_path], [PAIRS]).runs
    assert bool(cautions_of(pairs)) == has_caution


@pytest.mark.parametrize(("name", "temperature"), [("gpt-3.5-turbo", 1), ("gpt-4o", 0)])
def test_the_temperature_that_lm_eval_put_in_place_of_ours(tmp_path, name, temperature):
    logs = copied(FAILED.name, tmp_path / "logs")
    rewrite(logs, lambda r: r.update(model_source="openai-chat-completions", model_name=name))
    assert read_logs([logs]).runs[0].record.generation["temperature"] == temperature


@pytest.mark.slow
def test_older_logs_of_named_data_get_todays_floor(tmp_path):
    run(oracle, MAIN_TASK, "provable", tmp_path, limit=4)
    (path,) = tmp_path.rglob("results_*.json")
    results = json.loads(path.read_text())
    floors = results["configs"][MAIN_TASK]["metadata"]["benedect"]["floors"]
    floors |= {"version": 1, "magnitudes": 0.547}
    path.write_text(json.dumps(results))
    assert read_logs([tmp_path]).runs[0].data.floors.highest == pytest.approx(0.588, abs=5e-4)
