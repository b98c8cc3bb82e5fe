"""The examples for verl and verifiers, as far as they go with no GPU and no network."""

import json
import os
import shlex
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from reward_rows import LOCATE, twin
from support import ROOT

from benedect.adapters.verl import compute_score
from benedect_data.exceptions import BenedectError
from benedect_scoring.rewards.keys import key_of


def commands_in(example):
    text = (ROOT / "examples" / example).read_text().replace("\\\n", "")
    return [words for line in text.splitlines() if (words := shlex.split(line, comments=True))][1:]


def run_with(framework, script, arguments, folder):
    """The last line that the script prints. `make test-backends` installs the framework."""
    paths = os.pathsep.join(map(str, [ROOT, ROOT / "tests", ROOT / f".venv-{framework}"]))
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name(script), *arguments],
        env=os.environ | {"PYTHONPATH": paths},
        cwd=folder,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-3000:]
    return json.loads(done.stdout.splitlines()[-1])


def test_verl_scores_only_our_rows():
    row = {"solution_str": "Wrong: none", "ground_truth": key_of(LOCATE, twin(is_error=False))}
    assert compute_score(data_source=f"benedect/{LOCATE}", extra_info={}, **row) == 1
    with pytest.raises(BenedectError, match="To mix data"):
        compute_score(data_source="openai/gsm8k", **row)


def test_in_a_run_verl_must_say_whether_the_template_opens_the_thinking():
    row = {"ground_truth": key_of(LOCATE, twin(is_error=False)), "extra_info": {"num_turns": 2}}
    earned = partial(compute_score, f"benedect/{LOCATE}", **row)
    with pytest.raises(BenedectError, match="verl_manager"):
        earned("Wrong: none")
    assert earned("Wrong: none", opens_thinking=False) == 1
    assert earned("Wrong: none", opens_thinking=True) == 0
    assert earned("Hm.</think>Wrong: none", opens_thinking=True) == 1


@pytest.mark.backends
def test_verl_loads_the_settings_the_rows_and_the_reward(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    *exports, training = commands_in("verl.sh")
    for export in exports:
        export[export.index("--size") + 1] = "8"
        cli(*export[1:])
    found = run_with("verl", "verl_run.py", training[3:], tmp_path)
    half = [0] * 4 + [1] * 4
    assert found == {"plain": half, "after thinking": half, "inside thinking": [0] * 8}


@pytest.mark.backends
def test_verifiers_loads_a_local_run_and_scores_its_traces(tmp_path):
    (command,) = commands_in("verifiers.sh")
    found = run_with("verifiers", "verifiers_run.py", command[1:], tmp_path)
    assert found.pop("rewards") == {"stop": [0] * 50 + [1] * 50, "length": [0] * 100}
    local = {"harness": "null", "runtime": "subprocess", "server": "http://127.0.0.1:8000/v1"}
    assert found == {"push": False, **local}
