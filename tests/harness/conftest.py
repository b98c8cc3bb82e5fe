import pytest


@pytest.fixture
def no_pauses(monkeypatch):
    monkeypatch.setattr("lm_eval_tasks.benedect.harness.servers.connection.FIRST_PAUSE", 0)
