import importlib
import logging

import pytest
from support import make_documents

from benedect_data.provable.config import ProvableConfig
from benedect_data.provable.generator import provable_edition
from benedect_data.storage.folder import write_folder


@pytest.fixture(scope="session")
def twins(isolated, tmp_path_factory):
    """100 rows, of which 96 have every prompt of the suite."""
    folder = tmp_path_factory.mktemp("data") / "twins"
    write_folder(provable_edition("twins", ProvableConfig(seed=1, pairs_per_domain=10)), folder)
    return folder


@pytest.fixture(scope="session")
def documents(isolated, tmp_path_factory):
    return make_documents(tmp_path_factory.mktemp("data") / "documents", documents=12, most=32)


@pytest.fixture
def inspect_ai(tmp_path, monkeypatch):
    """Inspect, with its files in `tmp_path`, and the loggers put back afterwards."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setenv("INSPECT_CACHE_DIR", str(tmp_path / "xdg"))
    monkeypatch.setenv("INSPECT_LOG_DIR", str(tmp_path / "logs"))
    monkeypatch.setenv("INSPECT_EVAL_CTL_SERVER", "false")
    monkeypatch.setenv("LOCAL_API_KEY", "sk-proj-notARealKey0123456789abcdef")
    monkeypatch.delenv("INSPECT_TELEMETRY", raising=False)
    monkeypatch.chdir(tmp_path)
    module = pytest.importorskip("inspect_ai")
    importlib.import_module("benedect.adapters.inspect.registry")  # as its entry point does
    monkeypatch.setattr("benedect.adapters.inspect.endpoint.PAUSES", (0, 0))
    root = logging.getLogger()
    handlers, level = root.handlers[:], root.level
    yield module
    root.handlers[:] = handlers
    root.setLevel(level)
