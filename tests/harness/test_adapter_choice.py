"""Each back end gets its adapter, and one that cannot give a true score is refused."""

from types import SimpleNamespace
from unittest.mock import Mock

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


@pytest.mark.parametrize(
    ("model", "softmax_dtype", "cure"),
    [
        ({}, "torch.bfloat16", "Leave out softmax_dtype"),
        ({"config": SimpleNamespace(scale_decoder_outputs=False)}, None, "Use --model hf-prefix"),
    ],
)
def test_a_wrapper_around_hf_is_refused_where_hf_is(small, model, softmax_dtype, cure):
    lm, tied = scripted(oracle), Mock()
    lm.softmax_dtype = softmax_dtype
    lm.model = SimpleNamespace(
        generation_config=None, get_input_embeddings=tied, get_output_embeddings=tied, **model
    )
    with pytest.raises(BenedectError, match=cure):
        run(lm, MAIN_TASK, small)


@pytest.mark.parametrize("name", ["HFLM", "VLLM", "GGUFLM"])
def test_a_users_own_lm_may_have_any_name(small, tmp_path, name):
    lm = scripted(oracle)
    lm.__class__, lm.model_args = type(name, (type(lm),), {}), "pretrained=mine"
    results = run(lm, MAIN_TASK, small, limit=4, use_cache=str(tmp_path / "cache"))
    assert results["results"][MAIN_TASK]["accuracy,flexible"] == 1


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
