"""What is sent to a server, and what is sent in its place when the server refuses that."""

import sys
from types import SimpleNamespace

import pytest
from lm_eval.models.anthropic_llms import AnthropicChat
from lm_eval.models.litellm_llms import LiteLLMChatCompletion
from lm_eval.models.openai_completions import (
    LocalChatCompletion,
    OpenAIChatCompletion,
)
from loopback import Raw, rejects, says, serving
from served import accuracy, chat, settings
from support import record_in, run

from benedect_data.exceptions import BenedectError
from benedect_scoring.paper_prompts import MAIN_TASK

pytestmark = pytest.mark.usefixtures("no_pauses", "api_keys")


def naming(field):
    return rejects(
        f"Unsupported parameter: '{field}' is not supported with this model.", param=field
    )


def quoting(field):
    """As pydantic does, with the whole request after the field."""
    detail = {"type": "extra_forbidden", "loc": ["body", field], "input": "Too long!"}
    return Raw({"detail": [detail]}, 422)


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


def test_a_users_setting_that_is_refused_is_not_published(small, right):
    def reply(body):
        return naming("repetition_penalty") if "repetition_penalty" in body else says(right(body))

    results, _ = chat(reply, small, limit=2, gen_kwargs={"repetition_penalty": 1.3})
    assert settings(results)["repetition_penalty"] == "server default"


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
