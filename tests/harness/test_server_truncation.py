"""A server reads each prompt whole, or the run stops."""

import itertools
import json

import pytest
from lm_eval.models.openai_completions import (
    LocalCompletionsAPI,
)
from loopback import Raw, rejects, says, serving
from served import chat
from support import make_dataset, run
from thinkers import byte_tokenizer

from benedect_data.exceptions import BenedectError

pytestmark = pytest.mark.usefixtures("no_pauses")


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
