"""Checkpoints with identical weights make no curve and no verdict."""

import json
import shutil

import pytest
import torch
from small_models import save, small_model, small_tokenizer

from benedect.sweep.checkpoints import Checkpoint
from benedect.sweep.duplicates import find_duplicates
from benedect.sweep.identity import Hashes, Identity, Lineage


def left_out(run, logged=False):
    """In `name=ab`, each letter is the content of one shard."""
    identities = {}
    for name, shards in (checkpoint.split("=") for checkpoint in run.split()):
        at, files = Checkpoint.named(name), {f"shard-{i}": own for i, own in enumerate(shards)}
        identities[at] = Identity(
            hashes=Hashes(weights=shards, file_times="", setup={}, files=files),
            lineage=Lineage(log=None, traits={}, step=at.step if logged else None),
        )
    return " ".join(at.name for at in sorted(find_duplicates(identities, identities, []).reasons))


@pytest.mark.parametrize(
    ("run", "expected"),
    [
        ("step0=a step1=a step2=b step9=c main=c", "step1 main"),
        ("step0=z step1=z step2=z step8=a step9=b main=z", "step0 step1 step2 main"),
        ("step0=z step8=a step9=b main=z", "step0 main"),
        ("step2=a step4=b step6=b step8=c", "step4 step6"),
        ("step2=a step4=b step6=a", "step2 step6"),
        ("epoch_0=a epoch_1=a epoch_2=b", "epoch_0 epoch_1"),
        ("stage1-step9=a stage2-step0=a stage2-step9=b", "stage2-step0"),
        ("stage1-step5=a stage1-step9=b stage2-step0=a", "stage1-step5 stage2-step0"),
        ("step2=xa step4=xb step6=xc", ""),
        ("step2=xa step4=xb step6=yc", ""),
        ("step2=ab step4=zc step6=de step8=zf", "step4 step8"),
    ],
)
def test_what_is_left_out(run, expected):
    assert left_out(run) == expected


def test_the_final_model_may_be_the_best_checkpoint_of_a_trainer():
    assert left_out("checkpoint-2=a checkpoint-4=b final=a", logged=True) == "final"


def test_copies_are_not_scored_and_are_in_no_file(run, sweep):
    for step, variant in {2: 0, 4: 1, 6: 1, 8: 2}.items():
        save(run / f"checkpoint-{step}", variant)
    done = sweep()
    assert (list(done.margins), done.scored) == ([2, 8], 2)
    assert done.by_name["checkpoint-8"]["change"] == pytest.approx(
        done.margins[8] - done.margins[2]
    )
    assert "checkpoint-4" not in (run / "benedect-sweep/sweep.csv").read_text()
    save(run / "checkpoint-6", 3)
    assert list(sweep().margins) == [2, 4, 6, 8]


def test_a_copy_of_a_deleted_checkpoint_is_found(run, sweep):
    for step in (2, 4):
        save(run / f"checkpoint-{step}", step)
    sweep()
    (run / "checkpoint-2").rename(run / "checkpoint-6")
    done = sweep()
    assert (list(done.margins), done.scored) == ([4], 0)


@pytest.mark.parametrize(
    "task", ["benedect_pairs", pytest.param("benedect_zero_correct", marks=pytest.mark.slow)]
)
def test_the_same_tensors_in_other_files_are_found(run, sweep, task):
    save(run / "step1", 5)
    save(run / "step2")
    small_model().save_pretrained(run / "step3", max_shard_size="100KB")
    small_model().config.save_pretrained(run / "step4")
    torch.save(small_model().state_dict(), run / "step4/pytorch_model.bin")
    small_tokenizer().save_pretrained(run)
    for _ in ("scored", "stored"):
        assert {point["step"] for point in sweep(f"--tasks={task}").json["points"]} == {1}


def test_a_run_of_copies_stops_the_sweep_before_any_run_is_scored(cli, matched, tmp_path):
    for name, variant in {"a/step2": 1, "a/step4": 2, "b/step2": 0, "b/step4": 0}.items():
        save(tmp_path / name, variant)
    message = cli("sweep", tmp_path / "a", tmp_path / "b", "--data", matched, fails=True).err
    assert "b has no curve, because step2, step4 have identical weights" in message
    assert "Scoring" not in message


@pytest.mark.parametrize("step", ["step2", "step4"])
def test_no_verdict_rests_on_a_copy_from_the_other_run(cli, matched, tmp_path, monkeypatch, step):
    monkeypatch.chdir(tmp_path)
    for variant, name in enumerate(["a/step2", "a/step4", "b/step6"]):
        save(tmp_path / name, variant)
    shutil.copytree(f"a/{step}", "b/step4")
    found = json.loads(cli("sweep", "a", "b", "--data", matched, "--limit=4", "--json").out)
    assert found["verdicts"] == []
    assert "b at step 4" in next(note for note in found["cautions"] if "identical" in note)
