import json

import pytest

from benedect_data.named import resolve


@pytest.fixture
def no_pauses(monkeypatch):
    monkeypatch.setattr("lm_eval_tasks.benedect.harness.backends.api.connection.FIRST_PAUSE", 0)


@pytest.fixture
def api_keys(monkeypatch):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.setenv(name, "not-a-real-key")


@pytest.fixture
def right(small):
    """The right answer to the body of a chat request."""

    def answer(body):
        text = json.dumps(body["messages"])
        row = next(row for row in resolve(small).rows if row["passage"] in text)
        return "No" if row["is_error"] else "Yes"

    return answer
