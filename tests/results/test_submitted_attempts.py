"""Attempts and tokens, from the logs through `submit` and `verify` to the exports."""

import json
from itertools import count

import jsonschema
import pytest
import yaml
from huggingface_hub import ModelCard
from log_editing import edited
from loopback import says
from spenders import run_sampled, spender
from support import FIXTURES
from test_exports import SCHEMA

from benedect.leaderboard import submission_file, verification
from benedect.leaderboard.entrants import entrants_among
from benedect.leaderboard.token_claims import CLAIM_NOTE
from benedect_data.named import resolve
from benedect_scoring.paper_prompts import MAIN_TASK

DATA = ("--data", FIXTURES / "dataset-1")
# Eight rows by three attempts.
FIXTURE = FIXTURES / "submission-3-attempts.json"


@pytest.fixture
def submit(tmp_path, cli):
    def submitted(model, *options, attempts=3, task=MAIN_TASK):
        results = run_sampled(model, DATA[1], tmp_path / "logs", attempts, task)
        shown = cli("submit", tmp_path / "logs", "--out", tmp_path / "entry.json", *options)
        return tmp_path / "entry.json", results["results"][task], shown

    return submitted


def changed(tmp_path, change):
    return edited(FIXTURE, tmp_path / "x.json", lambda _, tasks: change(tasks[MAIN_TASK]))


@pytest.mark.parametrize("task", [MAIN_TASK, "benedect_locate"])
def test_verify_gives_the_scores_that_the_run_logged(submit, cli, task):
    entry, logged, _ = submit(spender(0.6, 500), task=task)
    found = json.loads(cli("verify", entry, *DATA, "--json").out)
    scores = {name: score["value"] for name, score in found["tasks"][task].items()}
    assert scores == pytest.approx({name: logged[f"{name},flexible"] for name in scores})
    assert scores["all_accuracy"] < scores["accuracy"] < scores["any_accuracy"]
    assert 400 < scores["answer_tokens"] < 600
    assert found["checks"][task]["unchecked"] == ["answer_tokens"]
    rows = json.loads(entry.read_text())["tasks"][task]["rows"]
    assert [row["attempt"] for row in rows] == [0, 1, 2] * 8
    assert {row["details"]["finish_reason"] for row in rows} == {"stop"}


def test_the_stored_form_verifies_and_its_tokens_are_called_a_claim(cli):
    shown = cli("verify", FIXTURE, *DATA).out
    assert shown.startswith("Verified")
    assert "Of 3 attempts: majority_accuracy" in shown
    assert CLAIM_NOTE in shown
    assert "tokens" not in cli("verify", FIXTURES / "submission-3.json", *DATA).out
    (entry,) = verification.verify(FIXTURE, [resolve(DATA[1])])
    assert {one.text for answer in entry.run.answers for one in answer.responses} == {""}


def counts(**given):
    return lambda task: task["rows"][4]["details"].update(given)


@pytest.mark.parametrize(
    ("tamper", "message"),
    [
        *(
            (lambda task, name=name: task["scores"].update({name: 0.01}), f"claims '{name}'")
            for name in ("majority_accuracy", "any_accuracy", "all_accuracy", "answer_tokens")
        ),
        (lambda task: task["scores"].pop("all_accuracy"), "'all_accuracy' = nothing"),
        (lambda task: task["rows"][5].update(answer=""), "claims"),
        (lambda task: task["rows"][5].pop("details"), "no such score"),
        (lambda task: task["rows"].pop(), "1 rows whose number of attempts is not its 3"),
        (lambda task: task.update(attempts=2), "8 rows whose number of attempts"),
        (lambda task: task["rows"].pop(1), "attempts missing"),
        (lambda task: task["rows"].append(task["rows"][1]), "rows repeated"),
        (lambda task: task["rows"][1].update(attempt=10**6), "damaged row"),
        (lambda task: task["settings"].update(temperature=0.0), "greedily"),
        (lambda task: task["settings"].update(do_sample=False), "greedily"),
        (lambda task: task["settings"].update(top_k=1), "greedily"),
        (counts(thinking_tokens=10**6), "more tokens of thinking"),
        (counts(generated_tokens=0, thinking_tokens=0), "too few tokens"),
        (counts(generated_tokens=-1), "damaged row"),
        (counts(generated_tokens=1.5), "damaged row"),
        (counts(finish_reason="bored"), "damaged row"),
        (lambda task: task["rows"][0].update(answer="so " * 9000 + "yes"), "too few tokens"),
    ],
)
def test_what_verify_refuses(tmp_path, cli, tamper, message):
    assert message in cli("verify", changed(tmp_path, tamper), *DATA, fails=True).err


def test_a_likelihood_has_one_attempt(tmp_path, cli):
    def repeat(_, tasks):
        rows = tasks["benedect_pairs"]["rows"]
        rows += [row | {"attempt": 1} for row in rows]

    entry = edited(FIXTURES / "submission-3.json", tmp_path / "x.json", repeat)
    assert "wrong form" in cli("verify", entry, *DATA, fails=True).err


def test_attempts_of_an_older_task_verify(tmp_path, cli):
    def age(task):
        task.update(task_version=2)
        task["settings"].update(backend="local-completions")

    assert cli("verify", changed(tmp_path, age), *DATA).out.startswith("Verified")


def test_independent_runs_are_submitted_as_attempts(tmp_path, cli):
    logs, entry = tmp_path / "logs", tmp_path / "entries/a.json"
    for task, seed in ((MAIN_TASK, 1), (MAIN_TASK, 2), ("benedect_locate", 2)):
        run_sampled(spender(0.7, 500), DATA[1], logs, 1, task, torch_random_seed=seed)
    assert "pooled as 2 attempts" in cli("submit", logs, "--out", entry).err
    checks = json.loads(cli("verify", entry, *DATA, "--json").out)["checks"]
    assert {task: own["attempts"] for task, own in checks.items()} == {
        MAIN_TASK: 2,
        "benedect_locate": 1,
    }
    entries = verification.verify(entry, [resolve(DATA[1])])
    assert len(entrants_among(entries)) == 1


def test_hidden_thinking_and_refusals_are_honest(submit, cli):
    replies = count()

    def model(*asked):
        hidden = spender(1, 50_000, lambda _: "")
        return says("", "content_filter") if next(replies) == 20 else hidden(*asked)

    found = json.loads(cli("verify", submit(model)[0], *DATA, "--json").out)
    assert found["tasks"][MAIN_TASK]["answer_tokens"]["value"] > 40_000
    assert found["tasks"][MAIN_TASK]["all_accuracy"]["value"] == 7 / 8
    assert found["checks"][MAIN_TASK]["refused"] == 1


def test_a_back_end_that_miscounts_costs_a_run_only_its_counts(submit, cli):
    entry, logged, shown = submit(spender(1, 3, lambda _: "so " * 40))
    assert "answer_tokens,flexible" in logged
    assert "without its counts of tokens" in shown.err
    assert "tokens" not in cli("verify", entry, *DATA).out


def test_copied_attempts_are_named_once_even_without_the_runs_caution(submit, cli):
    entry, *_ = submit(spender(1, 500, lambda _: f"<think>{'Hmm. ' * 100}</think>"))
    assert cli("verify", entry, *DATA).out.count("All attempts are the same on 8 of 8") == 1
    edited(entry, entry, lambda _, tasks: tasks[MAIN_TASK]["cautions"].clear())
    assert cli("verify", entry, *DATA).out.count("All attempts are the same on 8 of 8") == 1


def test_long_attempts_that_differ_get_no_caution(submit, cli):
    entry, *_ = submit(spender(1, 500, lambda draw: f"<think>{draw.random():500}</think>"))
    assert "the same" not in cli("verify", entry, *DATA).out


def test_the_limit_of_size_is_on_an_attempt_and_not_on_its_row(tmp_path, cli, monkeypatch):
    def lengthen(task):
        for row in task["rows"][:3]:
            row["answer"] = row["answer"].replace("Hmm", "m" * 4000)

    monkeypatch.setattr("benedect.leaderboard.json_stream.MAX_KEPT_BYTES", 10_000)
    assert cli("verify", changed(tmp_path, lengthen), *DATA).out.startswith("Verified")


def test_too_many_answers_are_neither_read_nor_written(submit, tmp_path, cli, monkeypatch):
    submit(spender(1, 50))
    monkeypatch.setattr(submission_file, "MAX_ANSWERS", 23)
    assert "limit of 23 answers" in cli("verify", FIXTURE, *DATA, fails=True).err
    assert (
        "--task" in cli("submit", tmp_path / "logs", "--out", tmp_path / "b.json", fails=True).err
    )


def test_the_exports_name_the_attempts_and_call_the_tokens_a_claim(submit, tmp_path):
    card, file = tmp_path / "model/README.md", tmp_path / "record.json"
    options = ("--model-card", card, "--eval-results", card.parent, "--every-eval-ever", file)
    _, logged, _ = submit(spender(0.6, 500), *options)
    tokens = logged["answer_tokens,flexible"]

    on_card = {result.metric_type: result for result in ModelCard.load(card).data.eval_results}
    assert "3 attempts" in on_card["majority_accuracy"].dataset_name
    assert on_card["answer_tokens"].metric_value == pytest.approx(tokens)
    assert "as claimed" in on_card["answer_tokens"].metric_name

    (on_hub,) = yaml.safe_load(next(card.parent.glob(".eval_results/*")).read_text())
    assert (
        f"3 attempts at each row. An attempt took {tokens:.0f} tokens. {CLAIM_NOTE}"
        in on_hub["notes"]
    )

    record = json.loads(file.read_text())
    results = {r["metric_config"]["metric_id"]: r for r in record["evaluation_results"]}
    assert results["benedect.any_accuracy"]["score_details"]["details"]["attempts"] == "3"
    assert results["benedect.answer_tokens"]["score_details"]["details"]["unchecked"] == CLAIM_NOTE
    if SCHEMA.exists():
        jsonschema.validate(record, json.loads(SCHEMA.read_text()))
