"""Installs into fresh environments outside the checkout. They borrow our dependencies by links."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import version
from pathlib import Path

import pytest
from support import ROOT, SMOL

from lm_eval_tasks.benedect.harness.task_files import FOLDER

SITE = Path(sysconfig.get_path("purelib"))
LM_EVAL_PROJECT = f"""
[build-system]
requires = ["setuptools"]
build-backend = "setuptools.build_meta"
[project]
name = "lm_eval"
version = "{version("lm_eval")}"
[tool.setuptools.packages.find]
include = ["lm_eval*"]
"""
KNOWN_TASKS = "from lm_eval.tasks import TaskManager as T; print(len(T({}).all_subtasks))"


def call(*command, cwd=None, **env):
    done = subprocess.run(
        [*map(str, command)], cwd=cwd, env={**os.environ, **env}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    copy = tmp_path_factory.mktemp("repository")
    for name in call("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (("init",), ("add", "."), (*identity, "commit", "-m", "test")):
        call("git", *step, cwd=copy)
    return copy


@pytest.mark.slow
@pytest.mark.parametrize(("source", "editable_lm_eval"), [("wheel", False), ("git", True)])
def test_lm_eval_finds_us_and_survives_us(repository, small, tmp_path, source, editable_lm_eval):
    venv.create(tmp_path / "env", symlinks=True)
    python, site = tmp_path / "env/bin/python", next(tmp_path.glob("env/lib/*/site-packages"))
    borrowed = tmp_path / "borrowed"
    borrowed.mkdir()
    for path in SITE.iterdir():
        if "benedect" not in path.name and path.name != "lm_eval":
            (borrowed / path.name).symlink_to(path)
    (site / "borrowed.pth").write_text(str(borrowed))

    def without_most_tasks(folder, names):  # which take seconds to scan
        is_tasks = Path(folder) == SITE / "lm_eval/tasks"
        return [name for name in names if is_tasks and "." not in name and name != "ifeval"]

    home = tmp_path / "harness" if editable_lm_eval else site
    shutil.copytree(SITE / "lm_eval", home / "lm_eval", ignore=without_most_tasks)
    install = (python, "-m", "pip", "install", "--no-deps", "--no-build-isolation")
    if editable_lm_eval:
        (home / "pyproject.toml").write_text(LM_EVAL_PROJECT)
        call(*install, "-e", home)

    def count_tasks(arguments="", **env):
        return int(call(python, "-c", KNOWN_TASKS.format(arguments), cwd=tmp_path, **env))

    own_tasks = count_tasks()
    if source == "wheel":
        call(sys.executable, "-m", "build", "--no-isolation", "-o", tmp_path / "dist", repository)
    call(*install, next(tmp_path.glob("dist/*.whl"), f"git+{repository.as_uri()}"))
    options = ("--model=dummy", "--tasks=benedect_zero_correct", "--limit=2")
    table = call(python, "-m", "lm_eval", *options, cwd=tmp_path, BENEDECT_DATA=str(small))
    assert "|benedect_zero_correct|3+small:80:" in table
    assert "leaderboard" in call(tmp_path / "env/bin/benedect", "--help", cwd=tmp_path)
    assert (site / "benedect/render/templates/report.html").exists()
    if source == "wheel":
        assert count_tasks("include_defaults=False") == 0
        assert count_tasks(BENEDECT_NO_HOOK="1") == own_tasks
    call(python, "-m", "pip", "uninstall", "--yes", "benedect")
    assert count_tasks() == own_tasks > 0
    assert not list(site.glob("*benedect*"))


@pytest.mark.slow
def test_the_plain_command_scores_a_real_model(tmp_path):
    table = call(
        Path(sys.executable).with_name("lm_eval"),
        *("--model=hf", f"--model_args=pretrained={SMOL},dtype=float32", "--device=cpu"),
        *("--tasks=benedect_zero_correct", "--metadata=benedect_data=public", "--limit=2"),
        *("--apply_chat_template", "--gen_kwargs=max_gen_toks=8"),
        cwd=tmp_path,
    )
    unreadable = next(line for line in table.splitlines() if "generation_error" in line)
    assert float(unreadable.split("|")[7]) == 0


def test_the_hook_adds_our_folder_only_where_lm_eval_lacks_it(monkeypatch):
    from lm_eval.tasks import _index

    theirs, scanned = Path(_index.__file__).parent, []
    monkeypatch.setattr(_index.TaskIndex, "_iter_yaml_files", lambda at: scanned.append(at) or [])
    for given, added in (([], [FOLDER]), ([FOLDER], []), ([FOLDER.parent], [])):
        scanned.clear()
        _index.TaskIndex.build([theirs, *given])
        assert scanned == [theirs, *added, *given]


def test_starting_python_and_the_command_loads_nothing_heavy():
    script = "import sys, benedect.cli; print({'torch', 'lm_eval', 'numpy'} & set(sys.modules))"
    assert call(sys.executable, "-c", script) == "set()\n"
