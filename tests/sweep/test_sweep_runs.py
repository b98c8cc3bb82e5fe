"""Comparing training runs, and following each family of relations."""

import csv
import json
import random
import shutil

import pytest
from small_models import save, small_model, small_tokenizer

import benedect
from benedect.sweep.checkpoints import Checkpoint
from benedect.sweep.older_formats import RecordOfAnyFormat
from benedect.sweep.run_comparison import RunComparison
from benedect_data.named import resolve
from benedect_scoring.version import TASK_VERSION

FAMILIES = ["duration", "order", "rate", "restatement", "share", "sum"]


@pytest.mark.slow
@pytest.mark.usefixtures("real_figures")
def test_two_runs_are_compared_and_later_without_their_weights(cli, matched, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variant, name in enumerate(["a/step_1", "a/step_2", "b/checkpoint-2", "b/checkpoint-3"]):
        save(tmp_path / name, variant)
    options = ("--data", matched, "--limit=12", "--tasks=benedect_pairs,benedect_yesno")
    found = json.loads(cli("sweep", "a", "b", *options, "--json").out)
    at_2 = {(p["run"], p["metric"]): p["value"] for p in found["points"] if p["step"] == 2}
    gaps = {(gap["checkpoint"], gap["metric"]): gap["value"] for gap in found["differences"]}
    for metric in ("margin", "auroc"):
        assert gaps["checkpoint-2", metric] == pytest.approx(at_2["b", metric] - at_2["a", metric])
    assert {checkpoint for checkpoint, _ in gaps} == {"checkpoint-2"}
    written = {path.name for path in (tmp_path / "benedect-comparison").iterdir()}
    assert {"curve.png", "sweep.csv", "differences.csv"} < written

    shutil.move("b/benedect-sweep", "elsewhere")
    for folder in ("a/step_1", "a/step_2", "b"):
        shutil.rmtree(folder)
    shown = cli("sweep", "a", "elsewhere", "--out=again").out
    assert "not training seeds" in shown
    assert shown.splitlines()[-1] == found["verdicts"][-1].replace(" b ", " elsewhere ")


def test_runs_that_cannot_be_compared_are_refused_before_any_is_scored(
    cli, matched, small, tmp_path
):
    for name in "ab":
        save(tmp_path / name / "out/checkpoint-1")
    a, b = tmp_path / "a/out", tmp_path / "b/out"
    cli("sweep", a, "--data", small, "--limit=2")
    cli("sweep", b, "--data", matched, "--limit=2")
    assert "a/out and b/out cannot be compared" in cli("sweep", a, b, fails=True).err
    assert "named twice" in cli("sweep", a, a / "benedect-sweep", fails=True).err
    done = cli("sweep", a, b, "--data", matched, "--limit=2", "--out", tmp_path / "both")
    assert done.err.count("Scoring checkpoint") == 1


def invented_run(lead, pairs, seed, step=100):
    """Margins around `lead`, on pairs that every run finds equally hard."""
    hardness, own = random.Random(0), random.Random(seed)
    margins = [lead + hardness.gauss(0, 3) + own.gauss(0, 1) for _ in range(pairs)]
    docs = {
        str(pair): {"accuracy": (str(pair), float(margin > 0)), "margin": (str(pair), margin)}
        for pair, margin in enumerate(margins)
    }
    settings = {"tasks": ["benedect_pairs"], "signature": "x:0:0", "limit": None, "dtype": "auto"}
    settings |= {"apply_chat_template": False, "task_version": TASK_VERSION}
    return [RecordOfAnyFormat(step=step, settings=settings, docs={"benedect_pairs": docs})]


def test_the_verdict_names_the_leader_or_the_rows_that_it_would_take():
    runs = {"A": invented_run(0, 400, 1), "B": invented_run(0.3, 400, 2)}
    accuracy, margin = RunComparison(runs).verdicts()
    assert margin.startswith("At step 100, in the margin of benedect_pairs, B is ahead of A by 0.")
    assert "cannot be told apart on 400 pairs. If the gap" in accuracy


def named_run(names, seed):
    checkpoints = map(Checkpoint.named, names.split())
    return [
        invented_run(seed, 40, f"{seed}{at}", at.step)[0].model_copy(update={"name": at.name})
        for at in checkpoints
    ]


@pytest.mark.parametrize(
    ("a", "b", "moment"),
    [
        ("step0 step10", "step0 step20", None),
        ("step0", "checkpoint-0", None),
        ("step10", "step20", None),
        ("step0 step10", "step0 final", None),
        ("stage1-step0 stage1-step10", "stage1-step0 stage1-step20", None),
        ("step0-tokens0B step10-tokens2B", "step0-tokens0B step20-tokens3B", None),
        ("step0 step10 step30", "step0 step10 step20", "step 10"),
        ("epoch_0 epoch_1", "epoch_0", "epoch 0"),
        ("stage2-step0 stage2-step10", "stage2-step0 stage2-step20", "step 0 of stage2"),
        ("step0-tokens0B step10-tokens2B", "step0-tokens0B step20-tokens2B", "the end of each run"),
    ],
)
def test_a_verdict_needs_runs_that_have_trained_equally_far(a, b, moment):
    comparison = RunComparison({"A": named_run(a, 1), "B": named_run(b, 2)})
    moments = [verdict.partition(",")[0] for verdict in comparison.verdicts()]
    assert moments == [f"At {moment}"] * (2 if moment else 0)
    assert ("There is no verdict" in str(comparison.cautions())) == (moment is None)


@pytest.mark.slow
def test_runs_that_share_only_step_0_are_drawn_without_a_verdict(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variant, name in enumerate(["a/step0", "a/step10", "b/step0", "b/step20"]):
        save(tmp_path / name, variant)
    found = json.loads(cli("sweep", "a", "b", "--limit=12", "--json").out)
    assert (found["verdicts"], found["signature"]) == ([], resolve("provable").signature)
    assert [p["step"] for p in found["points"] if p["metric"] == "margin"] == [0, 10, 0, 20]
    assert [point["n"] for point in found["families"]] == [2] * (2 * 2 * 2 * len(FAMILIES))
    assert cli("sweep", "a", "b").out.splitlines()[-1].startswith("Caution: There is no verdict")


def test_equal_runs_get_a_winner_at_most_one_time_in_twenty():
    def has_winner(seed):
        runs = {name: invented_run(0, 40, f"{seed}{name}") for name in "ABC"}
        return any("is ahead" in verdict for verdict in RunComparison(runs).verdicts())

    assert sum(map(has_winner, range(300))) <= 20


@pytest.mark.usefixtures("real_figures")
@pytest.mark.slow
def test_provable_data_gives_a_curve_for_each_family(cli, tmp_path, run):
    data = tmp_path / "fresh"
    cli("build", data, "--from=provable", "--pairs-per-domain=12")
    for step in (1, 2):
        save(run / f"checkpoint-{step}", step)
    assert "Accuracy by family" in cli("sweep", run, "--data", data).out
    with (run / "benedect-sweep/families.csv").open(encoding="utf-8-sig") as file:
        rows = [r for r in csv.DictReader(file) if (r["step"], r["metric"]) == ("2", "margin")]
    assert [(row["family"], row["n"]) for row in rows] == [(name, "10") for name in FAMILIES]
    assert (run / "benedect-sweep/families.png").exists()
    scores = benedect.evaluate(small_model(2), small_tokenizer(), data=data)
    by_family = [scores[f"benedect_pairs/{family}/margin"] for family in FAMILIES]
    assert by_family == pytest.approx([float(row["value"]) for row in rows], abs=1e-4)
    assert sum(by_family) / 6 == pytest.approx(scores["benedect_pairs/margin"])
