"""Data, tensor and other parallelism, on two real ranks."""

import os
from pathlib import Path

import pytest
from support import ROOT
from two_ranks import launch

HERE = Path(__file__).parent
PACKAGES = ROOT / ".venv-deepspeed"
WITH_DEEPSPEED = {
    "DS_ACCELERATOR": "cpu",
    "PYTHONPATH": os.pathsep.join(map(str, [ROOT, ROOT / "tests", PACKAGES])),
    "PATH": f"{PACKAGES / 'bin'}{os.pathsep}{os.environ['PATH']}",
}


@pytest.mark.slow
def test_training_on_two_ranks(matched, tmp_path):
    assert "two ranks agree" in launch(HERE / "training_run.py", tmp_path, matched).stdout


@pytest.mark.slow
def test_fsdp_on_two_ranks(matched, tmp_path):
    done = launch(HERE / "sharded_run.py", tmp_path, matched, "fsdp_1", "fsdp_2")
    assert "fsdp_1 agrees" in done.stdout
    assert "fsdp_2 agrees" in done.stdout


@pytest.mark.slow
def test_a_model_that_transformers_has_split(matched, tmp_path):
    assert "is handled" in launch(HERE / "split_run.py", tmp_path, matched, "transformers").stdout


@pytest.mark.backends
def test_zero_3_on_two_ranks(matched, tmp_path):
    done = launch(HERE / "sharded_run.py", tmp_path, matched, "zero_3", **WITH_DEEPSPEED)
    assert "zero_3 agrees" in done.stdout


@pytest.mark.backends
def test_a_model_that_deepspeed_has_split(matched, tmp_path):
    # With ACCELERATE_USE_CPU, the Trainer would ignore DeepSpeed.
    variables = WITH_DEEPSPEED | {"ACCELERATE_USE_CPU": "false"}
    done = launch(HERE / "split_run.py", tmp_path, matched, "deepspeed", **variables)
    assert "is handled" in done.stdout
