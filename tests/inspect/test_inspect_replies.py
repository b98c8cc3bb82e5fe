"""A score describes the model, and not a budget, a filter or a failure."""

from collections import Counter

import pytest
from inspect_runs import answer_key, evaluate, knowing, metrics, mock, question_in, served, spent
from loopback import rejects, serving

from benedect.analysis.logs import read_logs

pytestmark = pytest.mark.slow

# Read as an answer, it would be right on half of the rows.
MUSING = "Wrong: none\nShould be: none\nBut wait"


def only_run(tmp_path):
    (run,) = read_logs([tmp_path / "logs"]).runs
    return run


def thinker(twins, style, needs=2000):
    key = answer_key("locate", twins)

    def reply(body):
        _, answer = key.get(question_in(body), (None, "OK"))
        is_whole = body["max_tokens"] >= needs or answer == "OK"
        ending = ("stop", needs) if is_whole else ("length", body["max_tokens"])
        if style == "apart":
            return spent(answer * is_whole, *ending, reasoning_content=MUSING)
        if style == "hidden":
            return spent(answer * is_whole, *ending, thinking=ending[1] - 9 * is_whole)
        opener = "<think>" if style == "inline" else ""
        return spent(opener + MUSING + f"</think>{answer}" * is_whole, *ending)

    return reply


STYLES = ["apart", "hidden", "inline", "opened by the template"]


@pytest.mark.parametrize("style", STYLES)
def test_a_model_that_thinks_gets_room(inspect_ai, twins, tmp_path, style):
    log, received = served("locate", twins, thinker(twins, style), limit=4)
    assert metrics(log)["accuracy"] == 1
    budgets = Counter(body["max_tokens"] for body in received if "passage" in question_in(body))
    assert budgets == {512: 1, 512 + 8192: 4}
    run = only_run(tmp_path)
    assert (run.thinking, run.record.thinking_budget, run.tokens.value) == (True, 8192, 2000)


@pytest.mark.parametrize("style", STYLES)
def test_thinking_that_is_cut_off_is_never_the_answer(inspect_ai, twins, tmp_path, cli, style):
    log, _ = served("locate", twins, thinker(twins, style), limit=4, max_tokens=100)
    assert (metrics(log)["accuracy"], metrics(log)["cut_off_rate"]) == (0, 1)
    assert only_run(tmp_path).unreadable == {"cut_off": 4}
    shown = cli("report", "logs")
    assert "Raise --max-tokens." in " ".join(shown.err.split())
    assert "max_gen_toks " not in shown.err and "--gen_kwargs" not in shown.err


def test_a_run_stops_if_most_thinking_is_cut_off(inspect_ai, twins):
    log, received = served("locate", twins, thinker(twins, "apart", 10**5), max_samples=4)
    assert "Raise the budget with --max-tokens 34816" in log.error.message
    assert len(received) < 20


@pytest.mark.parametrize("code", [None, "context_length_exceeded"])
def test_a_budget_of_ours_is_lowered_to_the_servers_limit(inspect_ai, twins, tmp_path, code):
    think = thinker(twins, "apart")

    def reply(body):
        too_large = "max_tokens is too large. This model supports at most 4096 completion tokens."
        return rejects(too_large, code=code) if body["max_tokens"] > 4096 else think(body)

    log, received = served("locate", twins, reply, limit=4)
    assert metrics(log)["accuracy"] == 1
    assert sum(body["max_tokens"] > 4096 for body in received) == 1
    assert only_run(tmp_path).record.thinking_budget == 4096 - 512


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (rejects("Your 9 is too long.", code="context_length_exceeded"), "use shorter data"),
        (spent("Wrong: none", "error"), "is not scored"),
        (spent("", tokens=0), "its reply is empty"),
        (rejects("No such adapter."), "No such adapter"),
        (rejects("Your key is blocked. " * 9, 403, type="invalid_request_error"), "is blocked"),
    ],
)
def test_a_failure_stops_the_run(inspect_ai, twins, failure, cause):
    log, _ = served("locate", twins, lambda body: failure, limit=2)
    assert (log.status, log.results) == ("error", None)
    assert cause in log.error.message


def test_a_passing_failure_is_tried_again(inspect_ai, twins):
    failures, right = [spent("Wrong: 1", "abort")] * 2, knowing("locate", twins)
    log, _ = served("locate", twins, lambda b: failures.pop() if failures else right(b), limit=2)
    assert metrics(log)["accuracy"] == 1


@pytest.mark.parametrize("reason", ["eos_token", None])
def test_a_finish_reason_that_inspect_does_not_know_need_be_no_failure(inspect_ai, twins, reason):
    log, _ = served("locate", twins, lambda body: spent("Wrong: none", reason), limit=2)
    assert metrics(log)["accuracy"] == 0.5


def test_a_server_that_cuts_prompts_stops_the_run(inspect_ai, documents):
    cut = spent("Wrong: none")
    cut.body["usage"] |= {"prompt_tokens": 600, "total_tokens": 620}
    log, _ = served("audit", documents, lambda body: cut, limit=2)
    assert "The server cut a prompt" in log.error.message


@pytest.mark.parametrize(
    "refusal",
    [
        spent("Wrong: none", "content_filter"),
        spent(None, refusal="No."),
        rejects("The prompt was filtered.", code="content_filter"),
        rejects("Content Exists Risk"),
        rejects("Your request was blocked.", type="invalid_request_error"),
    ],
)
def test_a_refusal_is_neither_an_alarm_nor_unreadable(inspect_ai, twins, tmp_path, refusal):
    found = metrics(served("locate", twins, lambda body: refusal, limit=2)[0])
    assert found["refusal_rate"] == 1
    assert found["accuracy"] == found["false_alarm_rate"] == found["generation_error"] == 0
    assert only_run(tmp_path).refused == 2


def test_an_empty_refusal_field_is_no_refusal(inspect_ai, twins):
    log, _ = served("locate", twins, lambda body: spent("Wrong: none", refusal=""), limit=2)
    assert metrics(log)["accuracy"] == 0.5


def test_thinking_between_two_answers_keeps_its_place(inspect_ai, twins, tmp_path):
    text = f"Yes.<think>{'Or is it? ' * 50}</think>No."  # Inspect stores long texts apart
    served("zero_correct", twins, lambda body: spent(text), limit=2)
    assert {answer.stored for answer in only_run(tmp_path).answers} == {text}


def test_refusals_cannot_be_dropped_from_the_score(inspect_ai, twins):
    options = {"limit": 2, "fail_on_refusal": True, "fail_on_error": False}
    log, _ = served("locate", twins, lambda body: spent("", "content_filter"), **options)
    assert (metrics(log)["refusal_rate"], metrics(log)["rows"]) == (1, 2)


def test_a_sample_that_meets_a_limit_is_not_scored(inspect_ai, twins, tmp_path):
    from inspect_ai.model import ModelOutput, ModelUsage

    key, sampled = answer_key("locate", twins), {"epochs": 2, "temperature": 1}
    slow = [list(key)[3]]

    def reply(question, config):
        output = ModelOutput.from_content("m", key[question][1])
        if question in slow:
            slow.clear()
            output.usage = ModelUsage(input_tokens=99, output_tokens=400, total_tokens=499)
        return output

    found = metrics(evaluate("locate", twins, mock(reply), limit=6, token_limit=200, **sampled))
    assert (found["accuracy"], found["rows"], found["unanswered"]) == (1, 4, 1)
    assert "1 of 12 samples failed, met a limit" in only_run(tmp_path).record.broken


def test_a_temperature_that_the_server_refuses_is_recorded(inspect_ai, twins, tmp_path):
    right = knowing("locate", twins)

    def reply(body):
        return rejects("Unsupported value: 'temperature'") if "temperature" in body else right(body)

    assert metrics(served("locate", twins, reply, limit=2)[0])["accuracy"] == 1
    assert only_run(tmp_path).mode == ("temperature=server default",)


def test_a_temperature_that_the_provider_drops_is_recorded(
    inspect_ai, twins, tmp_path, monkeypatch
):
    from inspect_ai.model._providers.openai_compatible import OpenAICompatibleAPI

    def dropping(self, config, tools):
        return {"model": "m", "max_tokens": config.max_tokens}

    monkeypatch.setattr(OpenAICompatibleAPI, "completion_params", dropping)
    with serving(lambda body: spent("Wrong: none")) as (address, received):
        for folder in ("first", "from the cache"):
            options = {"model_base_url": address, "cache": True, "log_dir": folder}
            evaluate("locate", twins, "openai-api/local/m", limit=8, temperature=0.2, **options)
            (run,) = read_logs([tmp_path / folder]).runs
            assert run.is_sampled and run.mode == ("temperature=server default",)
    assert len(received) == 8 + 1
