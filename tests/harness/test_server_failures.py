"""A perfect model scores 100% whatever its server does, or the run stops."""

import itertools
import json
import random
import time
from email.utils import formatdate

import pytest
from lm_eval.models.openai_completions import (
    LocalChatCompletion,
)
from loopback import Raw, rejects, says, serving
from served import accuracy, chat
from support import record_in, run, warnings_in

from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_scoring.paper_prompts import MAIN_TASK

pytestmark = pytest.mark.usefixtures("no_pauses", "api_keys")

FAILURES = {
    "error": Raw({"error": {"message": "Provider returned error", "code": 502}}),
    "error as text": Raw({"error": "overloaded"}),
    "error in a choice": Raw(
        {"choices": [{"error": {"code": 500}, "message": {"content": "Yes"}}]}
    ),
    "ended by error": says("Yes", "error"),
    "aborted": says("Yes, it", "abort"),
    "unknown ending": says("Yes", "insufficient_system_resource"),
    "no choices": Raw({"choices": []}),
    "null choices": Raw({"choices": None}),
    "null content": says(None),
    "no tokens": says("", usage={"completion_tokens": 0}),
    "no ending": says("", None),
    "broken thinking": {"message": {"content": "", "reasoning": "Let me"}, "finish_reason": None},
    "no object": Raw([]),
    "empty object": Raw({}),
    "not JSON": Raw("<html>Bad gateway</html>"),
    "hung up": Raw("", None),
    "503": 503,
    "429": 429,
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failure_is_tried_again_and_never_scored(small, right, failure):
    draw = random.Random(0)

    def flaky(body):
        return FAILURES[failure] if draw.random() < 0.15 else says(right(body))

    results, received = chat(flaky, small, arguments={"num_concurrent": 4}, limit=40)
    assert accuracy(results) == 1
    assert len(received) > 40
    with pytest.raises(BenedectError, match="failed 10 times on one request, so nothing is scored"):
        chat(lambda _: FAILURES[failure], small)


def test_a_run_that_stopped_goes_on_from_its_cache(small, right, tmp_path):
    last, is_down = resolve(small).rows[-1]["passage"], True

    def reply(body):
        return FAILURES["error"] if is_down and last in json.dumps(body) else says(right(body))

    with serving(reply) as (address, received):

        def score():
            lm = LocalChatCompletion(base_url=address, model="m", max_retries=2)
            return run(lm, MAIN_TASK, small, apply_chat_template=True, use_cache=f"{tmp_path}/c")

        with pytest.raises(BenedectError, match="failed 2 times"):
            score()
        is_down, paid = False, len(received)
        assert accuracy(score()) == 1
        assert (paid, len(received)) == (79 + 2, 79 + 2 + 1)


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_honoured(small, right, as_date):
    times = []

    def reply(body):
        times.append(time.time())
        after = formatdate(times[0] + 2, usegmt=True) if as_date else "1"
        return says(right(body)) if times[1:] else Raw({}, 429, [("Retry-After", after)])

    assert accuracy(chat(reply, small, limit=2)[0]) == 1
    assert times[1] - times[0] >= 1
    with pytest.raises(BenedectError, match=r"pause of 24\.0 hours"):
        chat(lambda _: Raw({}, 429, [("Retry-After", "86400")]), small)


@pytest.mark.parametrize(("status", "cure"), [(401, "OPENAI_API_KEY"), (404, "base_url")])
def test_what_no_retry_mends_stops_at_once(small, status, cure):
    asked = []
    with pytest.raises(BenedectError, match=cure):
        chat(lambda body: asked.append(body) or rejects("No such model", status), small)
    assert len(asked) == 1


@pytest.mark.parametrize(
    "refusal",
    [
        says("Yes", "content_filter"),
        says(None, "content_filter"),
        {"message": {"content": None, "refusal": "No, I can't."}, "finish_reason": "stop"},
        Raw({"content": [], "stop_reason": "refusal"}),
        rejects("The response was filtered", code="content_filter"),
        rejects("Your input was flagged by moderation", 403),
    ],
)
def test_a_refusal_is_an_outcome_of_its_own(small, right, refusal, caplog):
    first = resolve(small).rows[0]["passage"]
    results, received = chat(
        lambda body: refusal if first in json.dumps(body) else says(right(body)), small, limit=4
    )
    scores = results["results"][MAIN_TASK]
    assert len(received) == 4
    assert scores["accuracy,flexible"] == scores["accuracy,strict"] == 0.75
    assert scores["false_alarm_rate,flexible"] == scores["generation_error,flexible"] == 0
    assert record_in(results, MAIN_TASK)["refused"] == 1
    assert "1 of 4 replies were refused or filtered" in warnings_in(caplog)[0]


def test_a_blocked_account_is_no_refusal(small):
    blocked = rejects("Your resource is blocked, as it may violate our content policy.", 403)
    with pytest.raises(BenedectError, match="HTTP 403"):
        chat(lambda _: blocked, small)


@pytest.mark.parametrize("hiccup", [says("Yes, it", None), rejects("Provider returned error")])
def test_one_odd_reply_changes_nothing(small, right, hiccup):
    turns = itertools.count(1)
    results, received = chat(
        lambda b: hiccup if next(turns) == 2 else says(right(b)), small, limit=4
    )
    assert accuracy(results) == 1
    assert ["skip_special_tokens" in body for body in received] == [True] * 5


def test_a_rate_limit_that_lets_others_through_is_no_outage(small, right, monkeypatch):
    monkeypatch.setattr("lm_eval_tasks.benedect.harness.backends.api.connection.FIRST_PAUSE", 0.001)
    starved, others = resolve(small).rows[16]["passage"], []

    def reply(body):
        if starved not in json.dumps(body):
            others.append(body)
        elif len(others) < 60:
            seen = len(others)
            while len(others) < seen + 2:
                time.sleep(0.001)
            return 429
        time.sleep(0.005)
        return says(right(body))

    assert accuracy(chat(reply, small, arguments={"num_concurrent": 2})[0]) == 1


def test_a_key_with_a_line_break_is_not_shown(small, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-SECRET1234\r")
    with pytest.raises(BenedectError, match="line break") as stopped:
        chat(lambda _: says("Yes"), small)
    assert "SECRET" not in str(stopped.value)


def test_a_model_that_says_nothing_has_answered(small):
    results, received = chat(lambda _: says("", usage={"completion_tokens": 1}), small, limit=2)
    assert (results["results"][MAIN_TASK]["generation_error,flexible"], len(received)) == (1, 2)
