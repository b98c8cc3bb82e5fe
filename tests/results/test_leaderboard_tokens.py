"""Attempts, tokens and the frontier on the leaderboard."""

import html
import json

import pytest
from log_editing import edited
from spenders import run_sampled, spender
from support import FIXTURES, without_links

from benedect.leaderboard.token_claims import CLAIM_NOTE
from benedect_scoring.paper_prompts import MAIN_TASK

DATA = ("--data", FIXTURES / "dataset-1")
FIXTURE = FIXTURES / "submission-3-attempts.json"


def board_of(cli, folder, data=DATA):
    return json.loads(cli("leaderboard", folder, "--out", folder / "site", *data, "--json").out)


@pytest.mark.slow
def test_tokens_stand_beside_accuracy_and_the_frontier_is_marked(small, tmp_path, cli):
    models = {
        "best": (1, 4000, 2),
        "lean": (0.8, 200, 1),
        "wasteful": (0.6, 900, 3),
        "<i>uncounted": (0.9, None, 1),
    }
    for index, (name, (share, tokens, attempts)) in enumerate(models.items()):
        logs = tmp_path / str(index)
        run_sampled(spender(share, tokens), small, logs, attempts)
        cli("submit", logs, "--out", tmp_path / f"{index}.json", "--name", name)
    (front,) = board_of(cli, tmp_path, ("--data", small))["front_pages"]
    found = {model["model"]: model["scores"][front["ranked_by"]] for model in front["models"]}
    assert {name: (own["attempts"], own["on_frontier"]) for name, own in found.items()} == {
        "best": (2, True),
        "lean": (1, True),
        "wasteful": (3, False),
        "<i>uncounted": (1, None),
    }

    lines = without_links((tmp_path / "site/leaderboard.md").read_text()).splitlines()
    for name, mark in (("best", "◆ "), ("wasteful", "")):
        cells = f"| {mark}{found[name]['claimed_tokens']['value']:,.0f} | {models[name][2]} |"
        assert [cells in line for line in lines if f"| {name} |" in line] == [True, True]

    page = (tmp_path / "site/index.html").read_text()
    assert page.count("<img") == 1
    assert page.count("tokens as claimed, on the frontier") == 2
    assert "Left out, for lack of counts of tokens: &lt;i&gt;uncounted." in page
    assert CLAIM_NOTE in html.unescape(page)
    own = {m["model"]: (tmp_path / "site" / m["page"]).read_text() for m in front["models"]}
    assert [name for name in models if ">Majority<" in own[name]] == ["best", "wasteful"]
    assert [name for name in models if CLAIM_NOTE not in html.unescape(own[name])] == [
        "<i>uncounted"
    ]


def test_a_board_without_counts_or_attempts_has_no_columns_for_them(tmp_path, cli):
    edited(FIXTURES / "submission-3.json", tmp_path / "a.json", lambda *_: None)
    board_of(cli, tmp_path)
    for file in (tmp_path / "site").glob("[a-z]*"):
        assert "Tokens" not in file.read_text()
        assert "Attempts" not in file.read_text()


def uncounted(tasks):
    task = tasks[MAIN_TASK]
    del task["scores"]["answer_tokens"]
    for row in task["rows"]:
        del row["details"]
    return task


def test_attempts_in_another_order_or_copied_count_once(tmp_path, cli):
    def reverse(_, tasks):
        task = uncounted(tasks)
        task["rows"] = [row | {"attempt": 2 - row["attempt"]} for row in reversed(task["rows"])]

    def double(_, tasks):
        task = uncounted(tasks)
        task["attempts"] = 6
        task["rows"] += [row | {"attempt": 3 + row["attempt"]} for row in task["rows"]]

    edited(FIXTURE, tmp_path / "a.json", reverse)
    edited(FIXTURE, tmp_path / "b.json", double)
    edited(FIXTURE, tmp_path / "c.json", lambda *_: None)
    assert board_of(cli, tmp_path)["duplicates"] == {"a.json": "c.json", "b.json": "c.json"}
