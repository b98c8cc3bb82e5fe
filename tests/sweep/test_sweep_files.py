"""Stored sweeps: every released format opens, and a damaged file is named."""

import csv
import json
import shutil

import pytest
from support import FIXTURES

from benedect.render import drawing

YESNO = ("--tasks=benedect_yesno", "--limit=16")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "benedect-sweep"


@pytest.fixture
def redraw(cli, out):
    def call(fixture, *options, fails=False):
        if fixture:
            shutil.rmtree(out, ignore_errors=True)
            shutil.copytree(FIXTURES / fixture, out)
        return cli("sweep", out.parent, *options, fails=fails)

    return call


@pytest.mark.usefixtures("real_figures")
def test_format_1_is_redrawn_without_its_data_and_shows_its_version(redraw, out, monkeypatch):
    drawn = []
    monkeypatch.setattr(drawing, "save", lambda figure, *_: drawn.append(figure.get_suptitle()))
    assert "dataset-1:8:8bc82375d2a3, task version 1" in redraw("sweep-1").out
    assert drawn == ["Task version 1"]
    with (out / "sweep.csv").open(encoding="utf-8-sig") as file:
        rows = [(r["step"], r["n"], r["value"], r["task_version"]) for r in csv.DictReader(file)]
    assert rows[:2] == [("2", "4", "0.25", "1"), ("4", "4", "0.25", "1")]
    assert json.loads(redraw(None, "--json").out)["task_version"] == 1


def test_version_1_is_clustered_on_the_exchange_when_its_data_is_named(redraw, matched):
    """The two fixtures are sweeps of one run, by the two versions."""

    def intervals(fixture, *options):
        shown = json.loads(redraw(fixture, *YESNO, "--json", *options).out)
        bounds = [round(point[key], 3) for point in shown["points"] for key in ("low", "high")]
        return bounds, "too narrow" in str(shown["cautions"])

    today = intervals("sweep-2", "--data", matched)
    assert today[0][:2] == [0.199, 0.801]
    assert intervals("sweep-1-matched", "--data", matched) == today
    bounds, warned = intervals("sweep-1-matched")
    assert (bounds[:2], warned) == ([0.315, 0.685], True)


def test_version_1_takes_no_new_checkpoints_and_is_not_rewritten(redraw, out, matched, small):
    (out.parent / "checkpoint-6").mkdir()
    shown = json.loads(redraw("sweep-1-matched", *YESNO, "--json", "--data", matched).out)
    assert "another --out" in shown["skipped"]["6"]
    assert {point["step"] for point in shown["points"]} == {2, 4}
    for path in (FIXTURES / "sweep-1-matched").iterdir():
        assert (out / path.name).read_bytes() == path.read_bytes()
    assert "other signature" in redraw(None, *YESNO, "--data", small, fails=True).err


@pytest.mark.parametrize("version", [2, 3])
def test_formats_2_and_3_are_drawn_whole_and_not_rewritten(redraw, out, matched, version):
    shown = json.loads(redraw(f"sweep-{version}", *YESNO, "--data", matched, "--json").out)
    assert (shown["task_version"], bool(shown["labels_hash"])) == (version, version == 3)
    assert [(point["step"], point["n"]) for point in shown["points"]] == [(2, 16), (4, 16)] * 2
    assert json.loads(redraw(None, "--json").out)["points"] == shown["points"]
    for path in (FIXTURES / f"sweep-{version}").iterdir():
        assert (out / path.name).read_bytes() == path.read_bytes()


def test_two_versions_are_never_compared(cli):
    runs = FIXTURES / "sweep-2", FIXTURES / "sweep-3"
    assert "their task_version is 2 and 3" in cli("sweep", *runs, fails=True).err


def test_an_old_sweep_of_identical_weights_is_no_curve(redraw, out):
    path = shutil.copytree(FIXTURES / "sweep-1", out) / "checkpoint-2.json"
    for step in (6, 8):
        stored = json.loads(path.read_text()) | {"step": step}
        (out / f"checkpoint-{step}.json").write_text(json.dumps(stored))
    shown = json.loads(redraw(None, "--json").out)
    assert {point["step"] for point in shown["points"]} == {4}
    assert list(shown["skipped"]) == ["2", "6", "8"]


def test_two_versions_never_share_a_curve(redraw, out):
    shutil.copytree(FIXTURES / "sweep-2", out)
    shutil.copy(FIXTURES / "sweep-1-matched/checkpoint-2.json", out)
    assert "differ in their task_version" in redraw(None, *YESNO, fails=True).err


def test_cut_off_answers_are_named_above_two_percent(redraw, out, matched):
    assert "cut off" not in redraw("sweep-2", *YESNO, "--data", matched).out
    path = out / "checkpoint-4.json"
    path.write_text(path.read_text().replace('"answers":0', '"answers":1'))
    assert "6.2% of answers were cut off" in redraw(None, *YESNO, "--data", matched).out


def first_doc(scores):
    def damage(stored):
        docs = stored["docs"]["benedect_pairs"]
        docs[next(iter(docs))] = scores

    return damage


@pytest.mark.parametrize(
    "damage",
    [
        lambda stored: stored.update(step=10**400),
        lambda stored: stored.pop("step"),
        lambda stored: stored.update(name="../up"),
        lambda stored: stored.update(step=4),
        lambda stored: stored.update(settings=None),
        lambda stored: stored.update(docs={}),
        lambda stored: stored.update(docs={"benedect_pairs": {}}),
        lambda stored: stored.update(docs={"other": stored["docs"]["benedect_pairs"]}),
        lambda stored: stored["docs"]["benedect_pairs"].popitem(),
        first_doc(None),
        first_doc({}),
        *(
            first_doc({"accuracy": score, "margin": ["c", 1.0]})
            for score in ([], ["c"], ["c", None], [None, 1], ["c", "x"], ["c", 2], ["c", "p", 1])
        ),
        *(
            first_doc({"accuracy": ["c", 1.0], "margin": ["c", value]})
            for value in (10**400, 1e308, json.loads("[" * 300 + "]" * 300))
        ),
    ],
)
def test_a_damaged_file_is_named(redraw, out, damage):
    path = shutil.copytree(FIXTURES / "sweep-1", out) / "checkpoint-2.json"
    stored = json.loads(path.read_text())
    damage(stored)
    path.write_text(json.dumps(stored))
    assert "checkpoint-2.json" in redraw(None, fails=True).err
