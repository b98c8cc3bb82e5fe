"""Our tasks run only on an lm-eval that the contract tests have seen, and others' on any."""

import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace

import lm_eval
import pytest
from support import ROOT, oracle, run, scripted

from benedect_data.exceptions import BenedectError
from benedect_scoring.paper_prompts import MAIN_TASK
from lm_eval_tasks.benedect.harness import lm_eval_version
from lm_eval_tasks.benedect.harness.lm_eval_version import ADMITTED, core_digest, objection

CURE = f"lm-eval=={version('lm_eval')}"
# It stands for lm-eval's own tasks.
INDEX = "class TaskIndex:\n    build = staticmethod(len)\n"


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """The core of the installed lm-eval, in a folder of its own that stands in its place."""
    folder = tmp_path / "lm_eval"
    for name in lm_eval_version._CORE:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(Path(lm_eval.__path__[0], name), folder / name)
    monkeypatch.setattr(lm_eval_version, "lm_eval", SimpleNamespace(__path__=[str(folder)]))
    objection.cache_clear()
    yield folder
    objection.cache_clear()


def test_the_admitted_version_is_the_pinned_one_on_which_the_tests_run():
    pinned = re.findall(r'"lm-eval==(.*?)"', (ROOT / "pyproject.toml").read_text())
    assert pinned == [version("lm_eval")]
    assert {version("lm_eval"): core_digest()} == ADMITTED


def test_a_checkout_of_the_release_is_admitted_with_any_line_endings(checkout):
    file = checkout / "evaluator.py"
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert objection() is None


@pytest.mark.parametrize("other", ["0.4.12", "0.4.14.dev0", None])
def test_another_lm_eval_stops_the_run_before_any_request(small, checkout, monkeypatch, other):
    if other:
        monkeypatch.setattr(lm_eval_version, "version", lambda _: other)
    else:  # after `git pull`, it still reports the version that was installed
        (checkout / "api/task.py").write_text("")
    with pytest.raises(BenedectError, match=f"{other or 'with changes'}.*{CURE}"):
        run(model := scripted(oracle), MAIN_TASK, small)
    assert not model.requests


def started_beside(checkout, index, script):
    """Python with the hook, on that checkout."""
    (checkout / "tasks").mkdir()
    for name in ("__init__.py", "tasks/__init__.py", "models.py"):
        (checkout / name).touch()
    (checkout / "tasks/_index.py").write_text(index)
    command = [sys.executable, "-c", script]
    return subprocess.run(command, cwd=checkout.parent, capture_output=True, text=True, check=True)


def test_the_hook_leaves_another_lm_eval_as_it_is_and_says_so_once(checkout):
    (checkout / "evaluator.py").unlink()
    script = "import lm_eval.models, lm_eval.tasks._index as i; assert i.TaskIndex.build is len"
    (said,) = started_beside(checkout, INDEX, script).stderr.splitlines()
    assert CURE in said


def test_a_hook_that_fails_says_so_and_lets_lm_eval_run(checkout):
    said = started_beside(checkout, "", "import lm_eval.tasks._index").stderr
    assert "benedect could not register with lm-eval" in said
    assert "--include_path" in said
