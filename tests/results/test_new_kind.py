"""A kind that the product has never seen gets every command, with no other change."""

import json
import re
import runpy
from typing import ClassVar, NamedTuple
from unittest.mock import patch

import pytest
from support import REFUSAL_MARK, ROOT, run, without_links

from benedect_scoring import Score
from benedect_scoring.kinds import KINDS
from benedect_scoring.kinds.base import LikelihoodKind, TextKind
from benedect_scoring.metrics import NATS, Metric, Unit
from benedect_scoring.prompts import Prompt, greedy
from benedect_scoring.readings import UNREADABLE, LogOdds, NoAnswer

TASK = "benedect_count"


class WordCount(NamedTuple):
    words: int
    rule: str = "digits"

    @property
    def label(self):
        return str(self.words)


class Count(TextKind):
    """Unlike ours: its headline is no share, is better when lower, and has no floor."""

    name = "count"
    prompts: ClassVar = {TASK: Prompt("How many words? {{passage}}", "7", (), greedy("\n", 8))}
    metrics = (
        Metric("miss", "Miss", higher_is_better=False, unit=Unit("words", 1, 2), chance=6.0),
        Metric("silence", "Silence", higher_is_better=False),
    )

    def floor(self, floors):
        return self.headline.chance

    def parse(self, doc, text):
        return WordCount(int(text)) if text.isdigit() else NoAnswer(UNREADABLE, "no_digits")

    def score(self, doc, reading):
        silent = isinstance(reading, NoAnswer)
        miss = abs((0 if silent else reading.words) - len(doc["passage"].split()))
        values = {"miss": miss, "silence": float(silent)}
        return Score(reading, values, reading.label if silent else "gave_a_count")


class Ending(LikelihoodKind):
    """Is the passage likelier to end than to go on?"""

    name = "ending"
    prompts: ClassVar = {"benedect_ending": Prompt("passage", "number")}
    metrics = (Metric("finality", "Finality", unit=NATS, chance=0.0),)
    requests_per_doc = 2

    def requests(self, doc, prompt_for, chat):
        return [(doc["passage"], "\n"), (doc["passage"], " And")]

    def read(self, doc, response):
        return LogOdds(response[0] - response[1])

    def score(self, doc, reading):
        return Score(reading, {"finality": reading.value})


@pytest.fixture
def folder(tmp_path):
    """Of their task files."""
    task_file = runpy.run_path(str(ROOT / "scripts/generate_tasks.py"))["task_file"]
    (tmp_path / "tasks").mkdir()
    with patch.dict(KINDS, count=Count, ending=Ending):
        for task in (*Count.prompts, *Ending.prompts):
            (tmp_path / "tasks" / f"{task}.yaml").write_text(task_file(task))
        yield tmp_path / "tasks"


@pytest.fixture
def logs(small, folder, tmp_path):
    """Of a model that is one word off on error rows, and of one that is five off."""
    for name, off in (("near", 1), ("far", 5)):

        def model(request, off=off):
            return str(len(request.doc["passage"].split()) + off * request.doc["is_error"])

        results = run(model, TASK, small, tmp_path / "logs" / name, name, folder=folder)
        assert results["results"][TASK]["miss,flexible"] == off / 2
    return tmp_path / "logs"


def test_its_report(logs, tmp_path, cli):
    shown = cli("report", logs, "--out", tmp_path / "report").out
    assert "near scores 0.50 words in miss on 80 passages in benedect_count" in shown
    assert shown.count("above chance") == 2
    assert "In percent; miss in words." in shown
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


def test_its_reader_never_meets_a_refusal(small, folder):
    results = run(lambda _: REFUSAL_MARK + "7", TASK, small, folder=folder, limit=2)
    assert [sample["filtered_resps"] for sample in results["samples"][TASK]] == [["refused"]] * 2


def test_a_kind_that_scores_likelihoods_gets_the_commands_too(small, folder, tmp_path, cli):
    for name, cost in (("sure", -4.0), ("unsure", -1.5)):

        def model(request, cost=cost):
            return cost - request.doc_id % 4 if request.idx else -1.0

        run(model, "benedect_ending", small, tmp_path / name, name, folder=folder)
    assert "sure scores 4.50 nats in finality on 80" in cli("report", tmp_path / "sure").out
    assert "B - A = -2.50" in cli("compare", tmp_path / "sure", tmp_path / "unsure").out
    cli("submit", tmp_path / "sure", "--out", tmp_path / "sure.json")
    assert "finality 4.50" in cli("verify", tmp_path / "sure.json", "--data", small).out
