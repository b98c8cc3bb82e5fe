"""Stored scores never stand in for those of another run, other labels or another task version."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from small_models import save, train

from benedect.sweep.older_formats import hash_samples
from benedect_data.named import resolve
from benedect_data.storage.folder import write_folder


@pytest.fixture(autouse=True)
def in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def compare(cli, matched):
    def call(*arguments, fails=False):
        done = cli("sweep", *arguments, "--data", matched, "--limit=4", "--json", fails=fails)
        return done.err if fails else json.loads(done.out) | {"scored": done.err.count("g step")}

    return call


def experiment(name, first_variant=1, steps=(2, 4)):
    folders = [f"{name}/{run}/step{step}" for run in ("base", "ours") for step in steps]
    for variant, folder in enumerate(folders, first_variant):
        save(Path(folder), variant)
    for run in ("base", "ours"):
        save(Path(name, run, "step0"))
    return f"{name}/base", f"{name}/ours"


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def make_older(folder, version):
    """As that release would have stored the same scores."""
    for path in Path(folder).rglob("checkpoint-*.json"):
        stored = json.loads(path.read_text())
        checkpoint = Path(stored.pop("run"), stored["name"])
        del stored["tensors"], stored["settings"]["labels_hash"]
        del stored["identity"]["stamps"]["files"]
        stored["format"] = stored["settings"]["task_version"] = version
        if version == 1:
            del stored["identity"], stored["name"]
            stored["weights"] = hash_samples(checkpoint)
        path.write_text(json.dumps(stored))


@pytest.mark.parametrize("version", [pytest.param(2, marks=pytest.mark.slow), 3])
@pytest.mark.parametrize("steps", [None, (), (2, 4), (6,), (1,)])
def test_another_experiment_does_not_get_the_firsts_verdict(compare, steps, version):
    first = experiment("exp1")
    verdicts = compare(*first, "--out=out")["verdicts"]
    if version == 2:
        make_older("out", 2)
    before = files_in("out")
    if steps is not None:
        experiment("exp2", 10, steps)
    for runs in (("exp2/base", "exp2/ours", "--out=out"), ("exp2/base", "--out=out/base")):
        message = compare(*runs, fails=True)
        assert ("does not exist" in message) == (steps is None)
        assert "another --out" in message
    assert files_in("out") == before
    assert compare(*first, "--out=out")["verdicts"] == verdicts
    assert compare("out/base", "out/ours")["verdicts"] == verdicts


def test_a_misspelt_run_stops_the_sweep_before_the_other_is_scored(compare):
    runs = experiment("exp1")
    compare(*runs, "--out=out")
    save(Path("exp1/base/step6"), 9)
    assert "Scoring" not in compare("exp1/base", "exq1/ours", "--out=out", fails=True)


def test_a_run_that_is_moved_and_then_deleted_keeps_its_scores(compare):
    first = compare(*experiment("exp1"), "--out=out")
    shutil.move("exp1", "moved")
    shutil.rmtree("moved/base/step2")
    runs = "moved/base", "moved/ours", "--out=out"
    assert compare(*runs) == first | {"scored": 0}
    shutil.rmtree("moved")
    assert compare(*runs) == first | {"scored": 0}


def test_a_moved_run_is_known_by_its_log_when_the_scored_checkpoints_are_gone(run, sweep):
    train(run, max_steps=2)
    sweep("--out=out")
    moved = run.rename("moved")
    train(moved, resume=True, max_steps=6, save_total_limit=1)
    assert list(sweep("--out=out", folder=moved).margins) == [2, 6]


def test_a_branch_does_not_inherit_the_later_scores_of_its_parent(run, sweep):
    train(run, max_steps=4)
    sweep("--out=out")
    shutil.copytree(run / "checkpoint-2", "branch/checkpoint-2")
    assert "another --out" in sweep("--out=out", folder="branch", fails=True).err


def test_a_run_without_logs_that_began_again_does_not_get_the_old_end(run, sweep):
    save(run / "step100", 1)
    sweep()
    shutil.rmtree(run / "step100")
    save(run / "step50", 2)
    assert "they reach step100, and this run ends at step50" in sweep(fails=True).err


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("out", [(), ("--out=out",)])
def test_an_old_sweep_is_redrawn_only_for_the_weights_that_it_scored(cli, run, sweep, version, out):
    for step in (2, 4):
        save(run / f"checkpoint-{step}", step)
    margins = sweep(*out).margins
    make_older(".", version)
    again = sweep(*out)
    assert (again.margins, again.scored, again.json["task_version"]) == (margins, 0, version)
    # Without --data, the default does not replace the stored data.
    assert "matched:80" in cli("sweep", run, "--limit=4", *out).out
    save(run / "checkpoint-4", 9)
    assert "another --out" in sweep(*out, fails=True).err


@pytest.mark.slow
def test_another_out_has_old_runs_scored_with_todays_version(compare):
    runs = experiment("exp1")
    compare(*runs)
    assert compare(*runs, "--out=old")["scored"] == 0
    make_older("exp1", 2)
    before = files_in("exp1")
    for out in ((), ("--out=old",)):
        assert compare(*runs, *out)["task_version"] == 2
    for scored in (6, 0):
        new = compare(*runs, "--out=new")
        assert (new["task_version"], new["scored"]) == (3, scored)
    assert files_in("exp1") == before


def test_scores_on_other_labels_are_neither_reused_nor_compared(cli, matched):
    edition = resolve(matched)
    rows = [row | {"passage_id": f"other-{row['passage_id']}"} for row in edition.rows]
    write_folder(replace(edition, rows=rows, stored_stats=None), Path("matched"))
    assert resolve("matched").signature == edition.signature
    base, ours = experiment("exp1", steps=(2,))
    cli("sweep", base, "--data", matched, "--limit=4")
    cli("sweep", ours, "--data=matched", "--limit=4")
    assert "other labels_hash" in cli("sweep", base, "--data=matched", "--limit=4", fails=True).err
    assert "their labels_hash is" in cli("sweep", base, ours, fails=True).err


@pytest.mark.slow
def test_named_data_with_other_labels_takes_no_new_checkpoint(cli, run):
    save(run / "checkpoint-1")
    cli("sweep", run, "--limit=2")
    path = run / "benedect-sweep/checkpoint-1.json"
    path.write_text(path.read_text().replace(resolve("provable").labels_hash, "0" * 12))
    save(run / "checkpoint-2", 1)
    assert "other labels than provable has now" in cli("sweep", run, fails=True).err
