"""A perfect model scores 100% whatever its server does, or the run stops."""

import itertools
import json
import random
import sys
import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest
from lm_eval.models.anthropic_llms import AnthropicChat
from lm_eval.models.gguf import GGUFLM
from lm_eval.models.litellm_llms import LiteLLMChatCompletion
from lm_eval.models.openai_completions import (
    LocalChatCompletion,
    LocalCompletionsAPI,
    OpenAIChatCompletion,
)
from lm_eval.models.sglang_generate_API import SGLANGGENERATEAPI
from loopback import Raw, rejects, says, serving
from support import make_dataset, record_in, run, warnings_in
from thinkers import byte_tokenizer

from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_scoring.paper_prompts import MAIN_TASK

pytestmark = pytest.mark.usefixtures("no_pauses")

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


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.setenv(name, "not-a-real-key")


@pytest.fixture
def right(small):
    def answer(body):
        text = json.dumps(body["messages"])
        row = next(row for row in resolve(small).rows if row["passage"] in text)
        return "No" if row["is_error"] else "Yes"

    return answer


def chat(reply, data, backend=LocalChatCompletion, arguments=None, **options):
    with serving(reply) as (address, received):
        lm = backend(base_url=address, **{"model": "m", **(arguments or {})})
        return run(lm, MAIN_TASK, data, apply_chat_template=True, **options), received


def accuracy(results):
    return results["results"][MAIN_TASK]["accuracy,flexible"]


def settings(results):
    return results["configs"][MAIN_TASK]["generation_kwargs"]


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
    monkeypatch.setattr("lm_eval_tasks.benedect.harness.servers.connection.FIRST_PAUSE", 0.001)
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


def test_a_users_setting_that_is_refused_is_not_published(small, right):
    def reply(body):
        return naming("repetition_penalty") if "repetition_penalty" in body else says(right(body))

    results, _ = chat(reply, small, limit=2, gen_kwargs={"repetition_penalty": 1.3})
    assert settings(results)["repetition_penalty"] == "server default"


def test_a_key_with_a_line_break_is_not_shown(small, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-SECRET1234\r")
    with pytest.raises(BenedectError, match="line break") as stopped:
        chat(lambda _: says("Yes"), small)
    assert "SECRET" not in str(stopped.value)


def test_a_model_that_says_nothing_has_answered(small):
    results, received = chat(lambda _: says("", usage={"completion_tokens": 1}), small, limit=2)
    assert (results["results"][MAIN_TASK]["generation_error,flexible"], len(received)) == (1, 2)


@pytest.mark.parametrize("option", [{"n": 4}, {"stream": True}, {"api_key": "sk-123456"}])
def test_options_that_cannot_be_scored_stop_before_any_request(small, option):
    with pytest.raises(BenedectError, match="--gen_kwargs"):
        chat(lambda _: pytest.fail("it was sent"), small, gen_kwargs=option)


@pytest.mark.parametrize("name", ["gpt-3.5-turbo", "Qwen2.5-72B", "gpt-4o"])
def test_a_name_does_not_set_the_temperature(small, right, name):
    results, received = chat(
        lambda body: says(right(body)), small, OpenAIChatCompletion, {"model": name}, limit=2
    )
    assert {body["temperature"] for body in received} == {settings(results)["temperature"]} == {0}
    assert not {"stop", "skip_special_tokens"} & received[0].keys()


def naming(field):
    return rejects(
        f"Unsupported parameter: '{field}' is not supported with this model.", param=field
    )


def quoting(field):
    """As pydantic does, with the whole request after the field."""
    detail = {"type": "extra_forbidden", "loc": ["body", field], "input": "Too long!"}
    return Raw({"detail": [detail]}, 422)


@pytest.mark.parametrize("rejection", [naming, quoting, lambda _: 400])
def test_it_goes_on_without_the_fields_that_a_server_refuses(small, right, rejection, tmp_path):
    def reply(body):
        refused = [name for name in body if name not in ("model", "messages", "max_tokens")]
        return rejection(refused[-1]) if refused else says(right(body))

    with serving(reply) as (address, received):
        for _ in range(2):  # the second time from the cache
            lm = LocalChatCompletion(base_url=address, model="m", num_concurrent=4)
            results = run(lm, MAIN_TASK, small, apply_chat_template=True, use_cache=f"{tmp_path}/c")
            assert accuracy(results) == 1
            assert settings(results)["temperature"] == "server default"
            assert len(received) <= 80 + 5


def test_the_budget_goes_under_the_name_that_the_server_wants(small, right):
    def reply(body):
        if "max_tokens" in body:
            return rejects("'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
        return says(right(body))

    results, received = chat(reply, small, limit=2)
    assert accuracy(results) == 1
    assert [body.get("max_completion_tokens") for body in received] == [None, 128, 128]


def test_a_rejection_that_no_field_explains_is_shown(small):
    with pytest.raises(BenedectError, match=r"HTTP 400.*Roles must alternate"):
        chat(lambda _: rejects("Roles must alternate"), small)


@pytest.mark.parametrize("concurrent", [1, 4])
def test_anthropics_api(small, right, concurrent):
    def reply(body):
        if "temperature" in body:
            return rejects("`temperature` is deprecated for this model.")
        if not all(body.get("stop_sequences", ())):
            return rejects("Input should be a valid string")
        thought = {"type": "thinking", "thinking": "", "signature": "x"}
        if body["max_tokens"] < 1000:
            return Raw({"content": [thought], "stop_reason": "max_tokens"})
        content = [thought, {"type": "text", "text": right(body)}]
        usage = {"input_tokens": 3, "cache_read_input_tokens": 60}
        return Raw({"content": content, "stop_reason": "end_turn", "usage": usage})

    results, received = chat(reply, small, AnthropicChat, {"num_concurrent": concurrent}, limit=8)
    assert accuracy(results) == 1
    assert not any("stop_sequences" in body for body in received)
    assert settings(results)["temperature"] == "server default"
    assert record_in(results, MAIN_TASK)["thinking"]


def test_a_back_end_with_a_transport_of_its_own(small, right, monkeypatch):
    replies = iter([ConnectionError("reset"), says("Yes", "abort").body])

    def completion(**body):
        if isinstance(found := next(replies, says(right(body)).body), Exception):
            raise found
        return SimpleNamespace(model_dump=lambda: found)

    monkeypatch.setitem(sys.modules, "litellm", SimpleNamespace(completion=completion))
    lm = LiteLLMChatCompletion(model="m")
    assert accuracy(run(lm, MAIN_TASK, small, apply_chat_template=True, limit=4)) == 1


@pytest.fixture(scope="module")
def long(tmp_path_factory):
    texts = [f"Of {41 + i} crates {'a, ' * (300 + 20 * i)}" for i in range(10)]
    return make_dataset(tmp_path_factory.mktemp("data") / "long", {"long": texts}, size=10)


@pytest.mark.parametrize(("context", "is_cut"), [(200, True), (1000, True), (4096, False)])
def test_a_chat_server_that_cuts_prompts(long, context, is_cut):
    asked = []

    def reply(body):
        text = body["messages"][-1]["content"]
        asked.append(tokens := len(text.split()) + text.count(",") + 50)
        return says("Yes", usage={"prompt_tokens": min(tokens, context)})

    if is_cut:
        with pytest.raises(BenedectError, match=f"read only {context:,} tokens"):
            chat(reply, long)
        assert len(asked) <= 2
    else:
        chat(reply, long)
        assert len(asked) == 20 + 1


def test_a_failure_does_not_hide_a_cut(long):
    turns, cut = itertools.count(1), says("Yes", usage={"prompt_tokens": 1000})
    with pytest.raises(BenedectError, match="cut a prompt"):
        chat(lambda _: 503 if next(turns) == 2 else cut, long)


def test_a_completions_server_gets_the_whole_prompt_and_must_read_it(long, tmp_path):
    byte_tokenizer().save_pretrained(tmp_path)

    def score(lost, **listed):
        def reply(body):
            choice = {"text": "Yes", "finish_reason": "stop"}
            usage = {"prompt_tokens": len(body["prompt"][0]) - lost}
            return Raw({"choices": [choice], "usage": usage})

        with serving(reply, [{"id": "m", **listed}]) as (address, received):
            lm = LocalCompletionsAPI(f"{address}/completions", "huggingface", model=str(tmp_path))
            run(lm, "benedect_few", long)
            return received

    assert min(len(body["prompt"][0]) for body in score(0)) > 2048
    with pytest.raises(BenedectError, match="cut a prompt"):
        score(1)
    with pytest.raises(BenedectError, match="do not fit the model's 2,999 tokens"):
        score(0, max_model_len=3000)


def test_a_chat_server_that_rejects_a_long_prompt_does_so_first(long):
    asked = []

    def reply(body):
        asked.append(body)
        is_long = "Of 50" in json.dumps(body) or len(json.dumps(body).split()) > 490
        return rejects("This model's maximum context length is 512") if is_long else says("Yes")

    with pytest.raises(BenedectError, match="give the server a longer context"):
        chat(reply, long)
    assert len(asked) == 1


def test_back_ends_that_cannot_be_trusted_name_one_that_can(small):
    with serving(lambda _: says("Yes")) as (address, received):
        for lm in (GGUFLM(address), SGLANGGENERATEAPI(address, None, model="m")):
            with pytest.raises(BenedectError, match="use --model local-chat-completions"):
                run(lm, MAIN_TASK, small)
        with pytest.raises(BenedectError, match="Add --apply_chat_template"):
            run(LocalChatCompletion(address, model="m"), MAIN_TASK, small)
        with pytest.raises(BenedectError, match="gives no likelihoods"):
            run(LocalChatCompletion(address, model="m"), "benedect_pairs", small)
        with pytest.raises(BenedectError, match="tokenizer_backend=huggingface"):
            lm = LocalCompletionsAPI(address, None, model="m")
            run(lm, MAIN_TASK, small, apply_chat_template=True)
        assert not received
