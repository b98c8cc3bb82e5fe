import gzip
import json
import math
import shutil

import pytest
from huggingface_hub import ModelCard
from log_editing import edited
from support import FIXTURES, oracle, right_on, run, without_links

from benedect.leaderboard import submission_file, verification
from benedect_data.named import resolve
from benedect_scoring.paper_prompts import MAIN_TASK
from benedect_scoring.version import TASK_VERSION

DATA = ("--data", FIXTURES / "dataset-1")
# Written by the first release. Two of its eight answers to the main task are in prose.
VERSION_1 = FIXTURES / "submission-1-three-tasks.json"


def board_of(cli, folder, *data):
    site = folder.with_name("site")
    shown = cli("leaderboard", folder, "--out", site, *data).out
    return shown, *((site / name).read_text() for name in ("leaderboard.md", "index.html"))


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


@pytest.mark.parametrize(
    ("name", "version"),
    [("submission-1.json", 1), ("submission-2.json.gz", 2), ("submission-3.json", 3)],
)
def test_every_format_still_verifies(cli, name, version):
    shown = cli("verify", FIXTURES / name, *DATA).out
    assert shown.startswith("Verified")
    assert f"accuracy 100.0 (39.8 to 100.0), task version {version}" in shown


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
        (lambda file, task: task["rows"].append(task["rows"][0]), "rows repeated"),
        (lambda file, task: task["scores"].pop("accuracy"), "'accuracy' = nothing"),
        (lambda file, task: task["scores"].update(fame=1.0), "no such score"),
        (lambda file, task: task.update(scored_version=1), "older than its answers"),
        (lambda file, task: task.update(scored_version=99), "Upgrade"),
        (lambda file, task: task["settings"].update(prompts_cut="few"), "not a count"),
        (lambda file, task: task.update(prompt="mine"), "another prompt"),
        (lambda file, task: file.update(tasks={"../../x": task}), "not a benedect task"),
        (lambda file, task: file.update(signature="small:80:" + "0" * 12), "is for the data"),
        (lambda file, task: file.update(signature="/some/folder:80:" + "0" * 12), "at signature"),
        (lambda file, task: file.update(data="somewhere"), "at data"),
        (lambda file, task: file.update(format=4), "Upgrade"),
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
    assert "| Floor (a shortcut without arithmetic) |" in markdown


def test_the_model_card_gains_the_scores_and_loses_nothing(submit, tmp_path):
    card = tmp_path / "README.md"
    card.write_text("---\nlicense: mit\n---\n\n# My model\n")
    submit(right_on(0), "org/model", "--model-card", card)
    submit(oracle, "org/model", "--model-card", card)
    loaded = ModelCard.load(card)
    assert (loaded.data.license, loaded.text.strip()) == ("mit", "# My model")
    assert [r.metric_value for r in loaded.data.eval_results if r.metric_type == "accuracy"] == [1]


def test_a_large_submission_is_compressed_and_found_by_its_content(
    submit, small, tmp_path, cli, monkeypatch
):
    plain = submit(lambda request: f"<think>{'hmm ' * 100}</think>{oracle(request)}")
    logs, entries = tmp_path / "logs/0", plain.parent
    cli("submit", logs, "--out", entries / "asked.json.gz")
    monkeypatch.setattr(submission_file, "MAX_PLAIN_BYTES", 10_000)
    for _ in range(2):  # it may replace itself
        assert "gzip" in cli("submit", logs, "--out", entries / "large.json").err
    for name in ("asked.json.gz", "large.json"):
        assert gzip.decompress((entries / name).read_bytes()) == plain.read_bytes()
    board = cli("leaderboard", entries, "--out", tmp_path / "site", "--data", small, "--json")
    assert json.loads(board.out)["duplicates"] == {
        "asked.json.gz": "0.json",
        "large.json": "0.json",
    }
    (entry,) = verification.verify(entries / "large.json", [resolve(small)])
    assert entry.run.headline.value == 1
    assert {answer.stored for answer in entry.run.answers} == {""}


@pytest.mark.parametrize(
    ("task", "metric", "claim"),
    [
        ("benedect_pairs", "accuracy", 0.9),
        ("benedect_yesno", "auroc", 0.99),
        (MAIN_TASK, "accuracy", 0.7),
        (MAIN_TASK, "generation_error", 0.3),
    ],
)
def test_an_old_claim_that_the_answers_do_not_give_fails(tmp_path, cli, task, metric, claim):
    assert cli("verify", VERSION_1, *DATA).out.startswith("Verified")
    forged = edited(
        VERSION_1, tmp_path / "x.json", lambda _, t: t[task]["scores"].update({metric: claim})
    )
    shown = cli("verify", forged, *DATA, fails=True)
    assert f"{metric} claimed {100 * claim:.1f}" in shown.out
    assert "benedect submit" in shown.err


def test_an_old_claim_that_cannot_be_checked_is_never_called_verified(tmp_path, cli):
    entry = edited(
        VERSION_1,
        tmp_path / "entries/x.json",
        lambda _, tasks: tasks[MAIN_TASK]["scores"].update(accuracy=0.875),
    )
    checked = cli("verify", entry, *DATA, fails=True).out
    for shown in (checked, *board_of(cli, entry.parent, *DATA)):
        assert "verified" not in shown.lower()
        assert "could not be checked: accuracy claimed 87.5, recomputed 100.0" in shown
    found = json.loads(cli("verify", entry, *DATA, "--json", fails=True).out)
    assert not found["verified"]
    assert found["tasks"][MAIN_TASK]["accuracy"]["value"] == 1
    assert found["checks"][MAIN_TASK]["claimed"]["accuracy"] == 0.875
    assert found["checks"]["benedect_pairs"]["verified"]


def test_a_lower_version_passes_no_forged_score_off(submit, small, cli):
    def forge(_, tasks):
        tasks[MAIN_TASK].update(task_version=1, scored_version=1)
        tasks[MAIN_TASK]["scores"].update(accuracy=1.0)

    for entry in (submit(right_on(0.5)), submit(lambda request: "The answer is yes.")):
        shown = cli("verify", edited(entry, entry, forge), "--data", small, fails=True)
        assert "claims" in shown.err
        assert "Verified" not in shown.out


def test_old_logs_give_an_old_submission_with_scores_that_can_be_checked(tmp_path, cli):
    run(lambda request: "The answer is yes.", MAIN_TASK, DATA[1], tmp_path / "logs")
    (results,) = tmp_path.rglob("results_*.json")
    content = json.loads(results.read_text())
    content["configs"][MAIN_TASK]["metadata"]["benedect"]["task_version"] = 1
    results.write_text(json.dumps(content))
    entry = tmp_path / "entry.json"
    assert "task version 1" in cli("submit", tmp_path / "logs", "--out", entry).out
    check = json.loads(cli("verify", entry, *DATA, "--json").out)["checks"][MAIN_TASK]
    assert (check["task_version"], check["scored_version"]) == (1, TASK_VERSION)
    edited(entry, entry, lambda _, tasks: tasks[MAIN_TASK]["scores"].update(accuracy=1.0))
    assert "claims" in cli("verify", entry, *DATA, fails=True).err


def test_task_versions_are_never_ranked_together(tmp_path, cli):
    for name in ("submission-1.json", "submission-2.json.gz"):
        shutil.copy(FIXTURES / name, tmp_path)
    board = json.loads(cli("leaderboard", tmp_path, "--out", tmp_path / "s", *DATA, "--json").out)
    assert [(t["task_version"], len(t["entries"])) for t in board["tables"]] == [(2, 1), (1, 1)]
    assert "task version 1" in (tmp_path / "s/index.html").read_text()


@pytest.mark.parametrize("source", [VERSION_1, None])
@pytest.mark.parametrize(("value", "message"), [(0.0, "all zero"), (math.nan, "NaN or infinite")])
def test_verify_refuses_likelihoods_that_no_model_gives(
    submit, small, tmp_path, cli, source, value, message
):
    def spoil(_, tasks):
        for row in tasks["benedect_pairs"]["rows"]:
            row["answer"] = [value, value]

    source = source or submit(lambda request: -1.0 - request.idx, tasks="benedect_pairs")
    entry = edited(source, tmp_path / "x.json", spoil)
    assert message in cli("verify", entry, *DATA, "--data", small, fails=True).err


@pytest.mark.parametrize(("value", "message"), [(0.0, "all zero"), (math.nan, "NaN or infinite")])
def test_submit_refuses_likelihoods_that_no_model_gives(tmp_path, cli, value, message):
    run(lambda request: -1.0 - request.idx, "benedect_pairs", DATA[1], tmp_path)
    (samples,) = tmp_path.rglob("samples_*.jsonl")
    spoilt = {"resps": [[[str(value), "False"]]] * 2}
    lines = [json.dumps(json.loads(line) | spoilt) for line in samples.read_text().splitlines()]
    samples.write_text("\n".join(lines))
    refusal = cli("submit", tmp_path, "--out", tmp_path / "entry.json", fails=True).err
    assert f"For 4 of 4 docs, the log-likelihoods are {message}" in refusal


def test_cautions_stand_beside_the_score(submit, small, tmp_path, cli):
    entry = submit(lambda request: oracle(request) if request.doc_id % 10 else "<think>Hmm, so")
    cut_off, truncated = "10.0% of answers were cut off", "5.0% of prompts were truncated"
    assert cut_off in cli("submit", tmp_path / "logs", "--out", entry).out
    edited(entry, entry, lambda _, tasks: tasks[MAIN_TASK]["settings"].update(prompts_cut=4))
    data = ("--data", small)
    for shown in (cli("verify", entry, *data).out, *board_of(cli, entry.parent, *data)):
        assert cut_off in shown
        assert truncated in shown


def test_entries_that_differ_in_settings_look_different(tmp_path, cli):
    values = [None, 1, "1", True, 1.5, ["a"], "a b", "a  b", "a\nb", "x" * 99 + "a", "x" * 99 + "b"]
    for index, value in enumerate(values):
        edited(
            FIXTURES / "submission-1.json",
            tmp_path / f"entries/{index}.json",
            lambda _, tasks, value=value: tasks[MAIN_TASK]["settings"].update(bias=value),
        )
    _, markdown, _ = board_of(cli, tmp_path / "entries", *DATA)
    assert "(file " not in markdown
    rows = [line.split("|") for line in without_links(markdown).splitlines() if "oracle" in line]
    assert len({row[2] for row in rows}) == len({row[-2] for row in rows}) == len(values)


def test_control_characters_reach_no_page_and_no_terminal(tmp_path, cli):
    hostile = "a\x1b[2J\x00\x9b\u202e\u2067\u200f\u061c\u2028\nVerified: b"

    def spoil(file, tasks):
        file.update(model=hostile, revision=hostile)
        tasks[MAIN_TASK]["settings"].update({hostile: hostile, "max_gen_toks": hostile})

    entry = edited(FIXTURES / "submission-1.json", tmp_path / "entries/a\u202e.json", spoil)
    shutil.copy(entry, entry.with_name("b.json"))
    edited(entry, entry.with_name("c.json"), lambda _, t: t[MAIN_TASK]["settings"].clear())
    for shown in (cli("verify", entry, *DATA).out, *board_of(cli, entry.parent, *DATA)):
        assert shown.replace("\n", "").isprintable()
        assert "\nVerified" not in shown
