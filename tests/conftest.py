import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from support import SHARED, make_dataset

from benedect.cli import main

pytest_plugins = ["browsers"]


@pytest.fixture(scope="session", autouse=True)
def isolated(tmp_path_factory):
    """No test touches the user's caches, or downloads named data."""
    os.environ.pop("BENEDECT_DATA", None)
    os.environ.pop("BENEDECT_RESUME", None)
    os.environ["BENEDECT_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    os.environ["BENEDECT_OFFICIAL_URL"] = "no-download-in-tests"
    os.environ["BENEDECT_TATQA_URL"] = "no-download-in-tests"
    os.environ["HF_DATASETS_CACHE"] = str(tmp_path_factory.mktemp("datasets"))
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"


@pytest.fixture(autouse=True)
def unfinished(isolated):
    """The folder of the runs that stopped. No test goes on with another's."""
    folder = Path(os.environ["BENEDECT_CACHE"], "unfinished")
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def corpora():
    if not (SHARED / "corpora").is_dir():
        pytest.skip("needs the real corpora in ../shared")
    return SHARED / "corpora"


@pytest.fixture(scope="session")
def small(isolated, tmp_path_factory):
    """80 rows with the paper's errors."""
    return make_dataset(tmp_path_factory.mktemp("data") / "small")


@pytest.fixture(scope="session")
def matched(isolated, tmp_path_factory):
    return make_dataset(tmp_path_factory.mktemp("data") / "matched", errors="matched")


@pytest.fixture
def wandb(tmp_path, monkeypatch):
    """W&B, offline and in `tmp_path`. It would keep its first settings for the whole process."""
    import wandb

    for name in ("DIR", "DATA_DIR", "CACHE_DIR", "CONFIG_DIR"):
        monkeypatch.setenv(f"WANDB_{name}", str(tmp_path))
    monkeypatch.setenv("WANDB_MODE", "offline")
    monkeypatch.setenv("WANDB_ERROR_REPORTING", "false")
    monkeypatch.chdir(tmp_path)
    yield wandb
    wandb.teardown()


@pytest.fixture
def cli(monkeypatch, capsys):
    def run(*arguments, fails=False):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["benedect", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsys.readouterr()
        assert bool(stopped.value.code) == fails, err
        return SimpleNamespace(out=out, err=err)

    return run
