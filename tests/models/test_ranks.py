import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, free_port, read_output, run

from benedect.prefix.model import PrefixHFLM

ON_CPU = {"ACCELERATE_USE_CPU": "true", "GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}
MODEL = "google/flan-t5-small"


def launch(*command, **variables):
    env = {**os.environ, **ON_CPU, "PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT / 'tests'}"}
    env |= variables
    # --multi_gpu only selects the launcher that starts several processes.
    options = "--multi_gpu --num_processes 2 --main_process_ip 127.0.0.1 --main_process_port"
    accelerate = [Path(sys.executable).with_name("accelerate"), "launch", *options.split()]
    arguments = map(str, [*accelerate, free_port(), *command])
    done = subprocess.run([*arguments], env=env, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr[-3000:]
    return done


def test_two_ranks_take_half_each_and_score_as_one(small, tmp_path):
    tasks = ["benedect_zero_correct", "benedect_pairs", "benedect_yesno"]
    launch(
        *("-m", "lm_eval", "--model", "hf-prefix", "--model_args", f"pretrained={MODEL}"),
        *("--tasks", ",".join(tasks), "--metadata", f"benedect_data={small}", "--limit", 21),
        *("--device", "cpu", "--batch_size", 4, "--log_samples", "--output_path", tmp_path),
    )
    results, samples = read_output(tmp_path)
    alone = run(PrefixHFLM(MODEL, device="cpu", batch_size=4), tasks, small, limit=21)["results"]
    for task in tasks:
        # Samples are gathered rank by rank.
        assert [s["doc_id"] for s in samples[task]] == [*range(0, 21, 2), *range(1, 21, 2)]
        assert results["results"][task] == pytest.approx(alone[task], abs=1e-4)


def test_training_on_two_ranks(matched, tmp_path):
    assert (
        "two ranks agree" in launch(ROOT / "tests/models/training_run.py", tmp_path, matched).stdout
    )


def test_fsdp_on_two_ranks(matched, tmp_path):
    done = launch(ROOT / "tests/models/sharded_run.py", tmp_path, matched, "fsdp_1", "fsdp_2")
    assert "fsdp_1 agrees" in done.stdout
    assert "fsdp_2 agrees" in done.stdout


@pytest.mark.backends
def test_zero_3_on_two_ranks(matched, tmp_path):
    packages = ROOT / ".venv-deepspeed"
    variables = {
        "DS_ACCELERATOR": "cpu",
        "PYTHONPATH": os.pathsep.join(map(str, [ROOT, ROOT / "tests", packages])),
        "PATH": f"{packages / 'bin'}{os.pathsep}{os.environ['PATH']}",
    }
    done = launch(ROOT / "tests/models/sharded_run.py", tmp_path, matched, "zero_3", **variables)
    assert "zero_3 agrees" in done.stdout
