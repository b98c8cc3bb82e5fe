"""A kind that the product has never seen gets every command, with no other change."""

import json
import re
from typing import ClassVar
from unittest.mock import patch

import pytest
from support import ROOT, run, without_links

from lm_eval_tasks.benedect.kinds.base import KINDS, UNREADABLE, Answer, TextKind, register
from lm_eval_tasks.benedect.kinds.estimates import RowScore
from lm_eval_tasks.benedect.kinds.metric import Metric, Unit

TASK = "benedect_count"
TASK_FILE = f"""
task: {TASK}
class: !function lm_eval_tasks.benedect.harness.text_task.TextTask
kind: count
output_type: generate_until
test_split: test
num_fewshot: 0
doc_to_text: "How many words has this? {{{{passage}}}}"
doc_to_target: "{{{{passage.split() | length}}}}"
generation_kwargs: {{until: [], max_gen_toks: 8}}
"""


class Count(TextKind):
    """Unlike ours: its headline is no share, is better when lower, and has no floor."""

    name = "count"
    title = "Counting words"
    tasks = (TASK,)
    metrics = (
        Metric("miss", "Miss", higher_is_better=False, unit=Unit("words", 1, 2), chance=6.0),
        Metric("silence", "Silence", higher_is_better=False),
    )
    outcomes: ClassVar = {"answered": "gave a count", UNREADABLE: "gave none"}

    def floor(self, floors):
        return self.headline.chance

    def read(self, prompt, doc, response):
        return Answer(self, doc, response, response if response.isdigit() else UNREADABLE, "digits")

    def scores(self, answer):
        silent, cluster = answer.label == UNREADABLE, answer.doc["cluster"]
        miss = abs((0 if silent else int(answer.label)) - len(answer.doc["passage"].split()))
        return {"miss": RowScore(cluster, miss), "silence": RowScore(cluster, float(silent))}


@pytest.fixture
def logs(small, tmp_path):
    """Of a model that is one word off on error rows, and of one that is five off."""
    (tmp_path / "task").mkdir()
    (tmp_path / "task" / f"{TASK}.yaml").write_text(TASK_FILE)
    with patch.dict(KINDS), patch.object(Count, "folder", tmp_path / "task"):
        register(Count)
        for name, off in (("near", 1), ("far", 5)):

            def model(request, off=off):
                return str(len(request.doc["passage"].split()) + off * request.doc["is_error"])

            results = run(model, TASK, small, tmp_path / "logs" / name, name, folder=Count.folder)
            assert results["results"][TASK]["miss,flexible"] == off / 2
        yield tmp_path / "logs"


def test_its_report(logs, tmp_path, cli):
    shown = cli("report", logs, "--out", tmp_path / "report").out
    assert "near scores 0.50 words in miss on 80 passages in benedect_count" in shown
    assert shown.count("above chance") == 2
    assert "Counting words" in shown and "In percent; miss in words." in shown
    assert "gave a count" in (tmp_path / "report/index.html").read_text()
    assert f"far,{TASK},miss,2.5," in (tmp_path / "report/scores.csv").read_text()


def test_its_comparison(logs, cli):
    shown = cli("compare", logs / "far", logs / "near").out
    assert re.search(r"B - A = -2.00 \(.*\) words on 80 rows, p < 0.001: B is better", shown)
    assert "B alone is right on 40, A alone on 0" in shown


def test_its_submission_and_leaderboard(logs, small, tmp_path, cli):
    for name in ("near", "far"):
        cli("submit", logs / name, "--out", tmp_path / f"entries/{name}.json")
    assert f"{TASK}: miss 2.50" in cli("verify", tmp_path / "entries/far.json", "--data", small).out
    cli("leaderboard", tmp_path / "entries", "--out", tmp_path / "site", "--data", small)
    board = without_links((tmp_path / "site/leaderboard.md").read_text())
    assert "Miss in words" in board
    assert re.findall(r"\| (\d) \| (\w+) \|", board) == [("1", "near"), ("2", "far")] * 2

    forged = json.loads((tmp_path / "entries/far.json").read_text())
    forged["tasks"][TASK]["scores"]["miss"] = 0.1
    (tmp_path / "forged.json").write_text(json.dumps(forged))
    assert (
        "claims 'miss'" in cli("verify", tmp_path / "forged.json", "--data", small, fails=True).err
    )


def test_no_command_names_a_metric_of_the_likelihood_kinds():
    sources = {path: path.read_text() for path in (ROOT / "benedect").rglob("*.py")}
    assert len(sources) > 40
    assert [path for path, text in sources.items() if re.search(r"\b(margin|auroc)\b", text)] == []
