import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from support import FIXTURES, ROOT, oracle, program, right_on, run

from benedect_data.named import resolve
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import MAIN_TASK

WORKFLOW = ROOT / "examples/leaderboard.yml"


@pytest.fixture
def enter(small, tmp_path, cli):
    def entered(model, name, tasks=SUITE_TASK, data=small, **options):
        stem = str(len(list(tmp_path.glob("logs/*"))))
        run(model, tasks, data, tmp_path / "logs" / stem, name, **options)
        file = tmp_path / f"entries/{stem}.json"
        cli("submit", tmp_path / "logs" / stem, "--out", file, "--partial")
        return file

    return entered


@pytest.fixture
def board(small, matched, tmp_path, cli):
    def made(*options):
        data = ("--data", small, "--data", matched)
        command = ("leaderboard", tmp_path / "entries", "--out", tmp_path / "site", *data)
        return json.loads(cli(*command, *options, "--json").out)["front_pages"]

    return made


def test_a_model_has_one_row_across_its_submissions(enter, board, small, matched, tmp_path, cli):
    for data, shares in ((small, (1, 0.5)), (matched, (0.5, 1))):
        for name, share in zip("ab", shares, strict=True):
            enter(right_on(share), name, data=data)
    enter(lambda _: "Wrong: none", "a", "benedect_locate", apply_chat_template=True)
    enter(oracle, "c", MAIN_TASK)
    for data, order in (("small", "abc"), ("matched", "bac")):
        (front,) = board("--rank-on", data)
        assert front["ranked_by"] == f"suite on {data}"
        ranks = [(model["model"], model["rank_range"]) for model in front["models"]]
        assert ranks == list(zip(order, ([1, 1], [2, 2], None), strict=True))
    a = front["models"][1]
    assert list(a["scores"]) == ["suite on matched", "suite on small", "locate on small"]
    assert a["settings"] == "chat template in some tasks"
    markdown = (tmp_path / "site/leaderboard.md").read_text()
    assert "### Not ranked" in markdown and re.search(r"\| Floor .*? \| 50.0 \|", markdown)
    pages = set(re.findall(r'href="(model-.*?)"', (tmp_path / "site/index.html").read_text()))
    assert pages == {path.name for path in tmp_path.glob("site/model-*")} and len(pages) == 3
    breakdown = (tmp_path / "site" / a["page"]).read_text()
    assert "Accuracy by what the number gives away" in breakdown
    assert not any(row["passage"] in breakdown for row in resolve(small).rows)
    wrong = ("leaderboard", tmp_path / "entries", "--out", tmp_path / "s", "--data", small)
    assert "small:80:" in cli(*wrong, "--rank-on", "smal", fails=True).err


def test_rows_of_one_name_say_how_they_differ(enter, board):
    enter(oracle, "m")
    enter(oracle, "m", model_args={"dtype": "float16"})
    enter(oracle, "m", gen_kwargs={"max_gen_toks": 99})
    enter(oracle, "m", apply_chat_template=True, system_instruction="Be brief.")
    enter(oracle, "m", apply_chat_template=True, system_instruction="Be careful.")
    (front,) = board()
    assert sorted(model["settings"] for model in front["models"]) == [
        "",
        'chat template, system prompt "Be brief."',
        'chat template, system prompt "Be careful."',
        "dtype=float16",
        "max_gen_toks=99",
    ]


def test_a_duplicate_counts_once_and_a_second_try_shows(enter, board):
    first = enter(oracle, "m")
    shutil.copy(first, first.with_name("copy.json"))
    enter(oracle, "M", model_args={"batch_size": 8})
    assert [(m["model"], m["rank_range"]) for m in board()[0]["models"]] == [("m", [1, 1])]
    enter(right_on(0.5), "m")
    assert [m["settings"] for m in board()[0]["models"]] == ["file 0.json", "file 2.json"]


def test_partial_runs_stand_apart(enter, board, small, tmp_path, cli):
    enter(right_on(0.6), "whole")
    file = enter(oracle, "lucky", limit=8)
    found = [(front["limit"], [m["model"] for m in front["models"]]) for front in board()]
    assert found == [(None, ["whole"]), (8, ["lucky"])]
    assert "on only 8 of 80 docs" in cli("verify", file, "--data", small).out
    content = json.loads(file.read_text())
    entry = content["tasks"][SUITE_TASK]
    for change, message in [
        ({"limit": None}, "72 rows missing"),
        ({"rows": [*entry["rows"], {"id": resolve(small).rows[9]["id"], "answer": ""}]}, "beyond"),
        ({"limit": 2}, "at tasks.benedect_suite.limit"),
    ]:
        file.write_text(json.dumps(content | {"tasks": {SUITE_TASK: entry | change}}))
        assert message in cli("verify", file, "--data", small, fails=True).err


@pytest.mark.parametrize(
    "options", [{"limit": 4}, {"limit": 9}, {"samples": {MAIN_TASK: list(range(10, 20))}}]
)
def test_a_partial_run_cannot_choose_its_rows(small, tmp_path, cli, options):
    run(oracle, MAIN_TASK, small, tmp_path, **options)
    refusal = cli("submit", tmp_path, "--out", tmp_path / "x.json", "--partial", fails=True).err
    assert "must have the first docs" in refusal


def test_the_workflow_is_valid_and_gives_a_pull_request_nothing():
    actionlint = Path(program("actionlint"))
    with_shellcheck = {"PATH": f"{actionlint.parent}:{os.environ['PATH']}"}
    subprocess.run([actionlint, WORKFLOW], check=True, env=with_shellcheck)
    workflow = yaml.safe_load(WORKFLOW.read_text())
    assert set(workflow[True]) == {"pull_request", "push", "workflow_dispatch"}  # True is `on`
    assert workflow["permissions"] == {}
    assert workflow["jobs"]["verify"]["permissions"] == {"contents": "read"}
    steps = yaml.safe_dump(workflow["jobs"]["build"], width=200)
    assert '--submit-to "$SUBMIT_TO"' in steps and "SUBMIT_TO" in workflow["env"]
    assert "secrets." not in yaml.safe_dump(workflow)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "claim", "shown"),
    [
        ("submissions/good.json", 1.0, "Verified"),
        ("submissions/unchecked.json", 0.875, "does not verify"),
        ("submissions/earlier.json", 1.0, "may only add plain files"),
        ("submissions/$(touch x).json", 1.0, "may only add plain files"),
    ],
)
def test_the_workflows_script_on_a_real_repository(tmp_path, name, claim, shown):
    def commit(path, text):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text)
        who = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
        for command in (["init", "-q"], ["add", "."], [*who, "commit", "-qm", "Add"]):
            subprocess.run(["git", *command], cwd=tmp_path, check=True)

    content = json.loads((FIXTURES / "submission-1-three-tasks.json").read_text())
    content["tasks"][MAIN_TASK]["scores"]["accuracy"] = claim
    commit("submissions/earlier.json", "{}")
    commit(name, json.dumps(content))
    script = yaml.safe_load(WORKFLOW.read_text())["jobs"]["verify"]["steps"][-1]["run"]
    with_data = 'benedect() { "$0" -m benedect "$@" --data "$DATA"; }\n'
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", with_data + script, sys.executable],
        cwd=tmp_path,
        env=os.environ | {"DATA": str(FIXTURES / "dataset-1")},
        capture_output=True,
        text=True,
    )
    assert shown in done.stdout + done.stderr
    assert (done.returncode == 0) == (shown == "Verified")
    assert not (tmp_path / "x").exists()
