"""Rows with rivals, slips and decimal commas, through lm-eval and all that follows it."""

import csv
import json
import re

import pytest
from made_runs import marked
from real_rows import folder_of, german, total
from support import oracle, run

from benedect.analysis.logs import read_logs
from benedect.report.answers import audit_cards
from benedect.report.answers.browser import browsable
from benedect.report.answers.export import write_answers
from benedect_data.dataset.edition import Edition, Origin
from benedect_data.named import resolve
from lm_eval_tasks.benedect.harness.smaller_documents import smaller_documents

TASK = "benedect_audit"
REPLIES = {
    "faulty": "Wrong: 1,722.4\nShould be: 1,920.4\nWrong: 1.703,5\nShould be: 1.700,5",
    "clean": "Wrong: 610,4\nWrong: 12.450\nWrong: 7,25",
}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    totals = [total(index, 2 + index % 7, is_clean=index % 4 == 0) for index in range(10)]
    rows = [german(), german("clean", is_clean=True), *totals]
    return folder_of(tmp_path_factory.mktemp("data") / "books", rows)


def last_cell(request):
    cells = re.findall(r"([\d.,]+) \|\n", request.doc["passage"])
    return f"Wrong: {cells[-1]}"


@pytest.fixture(scope="module")
def logs(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("logs")
    models = {"keen": lambda r: REPLIES.get(r.doc["id"]) or oracle(r), "guesser": last_cell}
    for name, answer in models.items():
        run(answer, TASK, data, folder / name, name=name)
    return folder


def test_a_guesser_scores_the_floor_and_has_no_horizon(cli, logs, data):
    found = json.loads(cli("report", logs / "guesser", "--json").out)
    (section,) = found["datasets"]
    floor = found["main_table"]["references"]["Floor"]["audit on books"]
    assert floor == resolve(data).stats.floors.highest == 8 / 12
    assert "66.7% of 12 documents" in section["summary"][0]
    assert "no detectable difference from the floor of 66.7%" in section["summary"][0]
    assert "It has no horizon" in section["summary"][0]
    assert section["runs"][0]["horizon"]["text"] == "unknown"


def test_cards_and_lines_say_what_counted(logs, tmp_path):
    (found,) = read_logs([logs / "keen"]).runs
    assert found.headline.value == 11 / 12 and found.scores["precision"].value == 8 / 10
    page = browsable([found])
    cards = {found.answers[card["place"]].id: card for card in page["entries"]}
    (error, about, _), (slip, *_) = cards["faulty"]["notes"]
    assert (error, slip) == ("1.402,5, found and corrected", "1.703,5, named and not counted")
    assert "530,2; 12,3; 1.722,4, so any one of these counts, and the reply named 1.722,4" in about
    assert ("1.722,4", "named for it") in marked(page, cards["faulty"])
    false = [("610,4", "not counted"), ("12.450", "falsely named")]
    assert marked(page, cards["clean"]) == false
    assert cards["clean"]["notes"][-1][1] == "It is not written in the document in these digits."

    write_answers(tmp_path / "answers.csv", [found])
    faulty, clean, *_ = csv.DictReader((tmp_path / "answers.csv").open(encoding="utf-8-sig"))
    assert faulty["errors"] == "1.402,5 -> 1.204,5 (or any one of 530,2 / 12,3 / 1.722,4)"
    assert (faulty["found"], faulty["in_slips"]) == ("1.402,5 (as 1.722,4)", "1.703,5")
    assert (clean["falsely_named"], clean["in_slips"]) == ("12.450; 7,25", "610,4")


def test_a_card_says_why_a_second_rival_is_a_false_alarm(data, tmp_path, monkeypatch):
    monkeypatch.setattr(audit_cards, "_MOST_RIVALS", 2)
    run(lambda _: "Wrong: 1.402,5\nWrong: 530,2", TASK, data, tmp_path, limit=1)
    (card,) = browsable(read_logs([tmp_path]).runs)["entries"]
    error, false = card["notes"]
    assert "from 530,2; 12,3 and 1 more, so" in error.text
    assert false.text == "It is a second figure for one error, and only one counts."


def test_runs_are_compared_with_their_rivals_and_slips(cli, logs):
    flipped = json.loads(cli("compare", logs / "guesser", logs / "keen", "--json").out)["flipped"]
    faulty = next(row for row in flipped if row["errors"])
    assert [own["number"] for own in faulty["errors"][0]["rivals"]] == ["530,2", "12,3", "1.722,4"]
    assert faulty["slips"] and "A unknown" in cli("compare", logs / "guesser", logs / "keen").out


def test_a_submission_verifies_and_holds_only_what_the_model_said(cli, logs, data, tmp_path):
    files = [tmp_path / name for name in ("entries/a.json", "README.md", "record.json")]
    options = ("--out", files[0], "--model-card", files[1], "--every-eval-ever", files[2])
    cli("submit", logs / "keen", *options)
    assert json.loads(cli("verify", files[0], "--data", data, "--json").out)["verified"]
    cli("leaderboard", files[0].parent, "--data", data, "--out", tmp_path / "site")
    page = (tmp_path / "site" / "leaderboard.md").read_text()
    assert re.findall(r"\| Floor .*? \| ([\d.]+)", page) == ["66.7"] * 2
    assert "| Accuracy |" in page
    for path in (*files, *(tmp_path / "site").glob("*.html")):
        assert not re.search("Kurse|530,2|1.402,5|1.100,0", path.read_text())


@pytest.mark.slow
def test_the_checker_on_the_card_reads_decimal_commas(data):
    script = {"FOLDER": str(data)}
    exec(re.search(r"```python\n(.*?)```", (data / "README.md").read_text(), re.DOTALL)[1], script)
    assert script["row"] == resolve(data).rows[-1]


def test_the_cure_for_long_documents_fits_their_source(data):
    rows = [german() | {"passage": "word " * words} for words in (900, 9000)]
    own = Edition("books", rows, resolve(data).origin)
    assert "--words 2100`" in smaller_documents(own, lambda passage: len(passage) <= 15_100)
    assert "--words N`" in smaller_documents(own)
    assert smaller_documents(own, lambda passage: len(passage) < 100) is None
    assert smaller_documents(Edition("tatqa", rows, Origin("benedect fetch")), bool) is None
