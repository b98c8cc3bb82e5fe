"""Each back end gets its adapter, and one that cannot give a true score is refused."""

from types import SimpleNamespace

import pytest
from lm_eval.api.registry import get_model
from lm_eval.models.gguf import GGUFLM
from lm_eval.models.openai_completions import LocalChatCompletion, LocalCompletionsAPI
from lm_eval.models.sglang_generate_API import SGLANGGENERATEAPI
from loopback import says, serving
from support import oracle, run, scripted

from benedect_data.exceptions import BenedectError
from benedect_scoring.paper_prompts import MAIN_TASK
from lm_eval_tasks.benedect.harness.backends import adapter_for, huggingface, servers
from lm_eval_tasks.benedect.harness.backends.base import Backend


@pytest.mark.parametrize(
    ("name", "adapter", "of_a_subclass"),
    [
        ("hf", huggingface.HF, huggingface.HF),
        ("hf-prefix", huggingface.HFPrefix, huggingface.HFPrefix),
        ("local-completions", servers.LocalCompletions, servers.Server),
        ("local-chat-completions", servers.LocalChat, servers.ChatServer),
        ("openai-completions", servers.OpenAICompletions, servers.Server),
        ("openai-chat-completions", servers.OpenAIChat, servers.OpenAIChat),
        ("anthropic-chat", servers.ChatServer, servers.ChatServer),
        ("litellm", servers.ChatServer, servers.ChatServer),
        ("dummy", Backend, Backend),
    ],
)
def test_the_adapter_of_each_back_end(name, adapter, of_a_subclass):
    own = get_model(name)
    for family, expected in ((own, adapter), (type("Mine", (own,), {}), of_a_subclass)):
        lm = object.__new__(family)  # with no model, key or package behind it
        lm.max_retries = 3
        assert type(adapter_for(lm)) is expected


def test_a_users_own_lm_around_a_transformers_model():
    lm = scripted(oracle)
    lm.model = SimpleNamespace(generation_config=None)
    assert type(adapter_for(lm)) is huggingface.Transformers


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
