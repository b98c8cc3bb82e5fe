import json

import pytest
from huggingface_hub import ModelCard
from support import FIXTURES, oracle, right_on, run

from benedect_data.named import resolve
from lm_eval_tasks.benedect.prompts import MAIN_TASK


@pytest.fixture
def submit(small, tmp_path, cli):
    def submitted(model, name="org/model", *options, tasks=MAIN_TASK):
        stem = str(len(list(tmp_path.glob("entries/*"))))
        run(model, tasks, small, tmp_path / "logs" / stem, name)
        cli(
            "submit", tmp_path / "logs" / stem, "--out", tmp_path / f"entries/{stem}.json", *options
        )
        return tmp_path / f"entries/{stem}.json"

    return submitted


def test_a_submission_verifies_and_holds_no_path_or_passage(submit, small, tmp_path, cli):
    def model(request):
        return oracle(request) if request.request_type == "generate_until" else -1.0 - request.idx

    tasks = ["benedect_few_cot", "benedect_pairs", "benedect_yesno"]
    entry = submit(model, f"{tmp_path}/run/checkpoint-9", tasks=tasks)
    assert str(tmp_path) not in entry.read_text()
    assert resolve(small).rows[0]["passage"] not in entry.read_text()
    verified = json.loads(cli("verify", entry, "--data", small, "--json").out)
    assert verified["model"] == "checkpoint-9"
    assert [verified["tasks"][task]["accuracy"]["value"] for task in tasks] == [1, 1, 0.5]


def test_format_1_still_verifies(cli):
    shown = cli("verify", FIXTURES / "submission-1.json", "--data", FIXTURES / "dataset-1").out
    assert "accuracy 100.0" in shown


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"limit": 10}, "partial"),
        ({"log_samples": False}, "--log_samples"),
        ({"num_fewshot": 3}, "shots"),
    ],
)
def test_what_cannot_be_submitted(small, tmp_path, cli, options, message):
    run(oracle, "benedect_few", small, tmp_path, **options)
    assert message in cli("submit", tmp_path, "--out", tmp_path / "entry.json", fails=True).err
    assert not (tmp_path / "entry.json").exists()


@pytest.mark.parametrize(
    ("tamper", "message"),
    [
        (lambda file, task: task["scores"].update(accuracy=0.99), "claims 'accuracy'"),
        (lambda file, task: task["scores"].update(accuracy=float("nan")), "finite"),
        (lambda file, task: task["rows"][0].update(answer=""), "claims"),
        (lambda file, task: task["rows"][0].update(answer=[1.0]), "wrong form"),
        (lambda file, task: task["rows"].pop(), "1 rows missing"),
        (lambda file, task: task["rows"].append(task["rows"][0]), "1 rows repeated"),
        (lambda file, task: task.update(prompt="mine"), "another prompt"),
        (lambda file, task: file.update(tasks={"../../x": task}), "not a benedect task"),
        (lambda file, task: file.update(signature="small:80:" + "0" * 12), "is for the data"),
        (lambda file, task: file.update(signature="/some/folder:80:" + "0" * 12), "at signature"),
        (lambda file, task: file.update(data="somewhere"), "at data"),
        (lambda file, task: file.update(format=2), "Upgrade"),
    ],
)
def test_what_verify_refuses(submit, small, cli, tamper, message):
    entry = submit(right_on(0.7))
    content = json.loads(entry.read_text())
    tamper(content, content["tasks"][MAIN_TASK])
    entry.write_text(json.dumps(content))
    assert message in cli("verify", entry, "--data", small, fails=True).err


def test_the_name_in_a_submission_is_never_opened(submit, small, cli, monkeypatch):
    entry = submit(oracle)
    monkeypatch.chdir(small.parent)
    assert "--data" in cli("verify", entry, fails=True).err


def test_oversized_and_malformed_files(tmp_path, cli):
    with (tmp_path / "big.json").open("wb") as file:
        file.truncate(2**29)
    assert "256 MiB" in cli("verify", tmp_path / "big.json", fails=True).err
    (tmp_path / "deep.json").write_text("[" * 100_000)
    assert "not valid JSON" in cli("verify", tmp_path / "deep.json", fails=True).err


def test_ranks_are_shared_where_the_gap_is_not_significant(submit, small, tmp_path, cli):
    submit(oracle, "org/best")
    submit(lambda r: oracle(r) if r.doc_id else "", "org/close")
    submit(right_on(0.5), "org/far", "--name", "<b>far</b> | [x](y)")
    (tmp_path / "entries/junk.json").write_text("{}")
    command = ("leaderboard", tmp_path / "entries", "--out", tmp_path / "site", "--data", small)
    board = json.loads(cli(*command, "--json").out)
    assert [entry["rank"] for entry in board["tables"][0]["entries"]] == [1, 1, 3]
    assert list(board["refused"]) == ["junk.json"]
    assert "&lt;b&gt;far" in (tmp_path / "site/index.html").read_text()
    markdown = (tmp_path / "site/leaderboard.md").read_text()
    assert r"\<b\>far\</b\> \| \[x\](y)" in markdown
    assert "Passage-blind floor" in markdown


def test_the_model_card_gains_the_scores_and_loses_nothing(submit, tmp_path):
    card = tmp_path / "README.md"
    card.write_text("---\nlicense: mit\n---\n\n# My model\n")
    submit(right_on(0), "org/model", "--model-card", card)
    submit(oracle, "org/model", "--model-card", card)
    loaded = ModelCard.load(card)
    assert (loaded.data.license, loaded.text.strip()) == ("mit", "# My model")
    assert [r.metric_value for r in loaded.data.eval_results if r.metric_type == "accuracy"] == [1]
