from unittest.mock import patch

import peft
import pytest
import torch
import transformers
from hypothesis import given, settings
from hypothesis import strategies as st
from prefix_support import (
    EXPERTS,
    WORDS,
    as_on_a_gpu,
    assert_same_as_hf,
    generate,
    load,
    prompts,
    text,
    word_model,
)

from benedect.prefix.model import PrefixHFLM

pytestmark = pytest.mark.usefixtures("small_pages")
LLAMA_4 = {
    **EXPERTS,
    "intermediate_size_mlp": 32,
    "head_dim": 8,
    "no_rope_layers": [1, 0],
    "attention_chunk_size": None,
    "layer_types": ["full_attention"] * 2,
}
DECODER = {"decoder_layers": 2, "decoder_attention_heads": 4, "decoder_ffn_dim": 32}
SHARING = {
    "llama": {},
    "gpt2": {},
    "gpt_neox": {},
    "qwen2": {},
    "qwen3": {"head_dim": 8},
    "gemma": {"head_dim": 16},
    "olmo2": {},
    "mixtral": EXPERTS,
    "smollm3": {"no_rope_layers": [1, 0]},
    "llama4_text": {**LLAMA_4, "attn_temperature_tuning": False},
}
ALTERNATING = {"layer_types": ["sliding_attention", "full_attention"], "head_dim": 8}
WINDOWED = {
    "mistral": {},
    "phi3": {},
    "olmo3": ALTERNATING,
    # A cap that these small scores reach.
    "gemma2": {**ALTERNATING, "attn_logit_softcapping": 1.0, "query_pre_attn_scalar": 4},
    "gemma3_text": {**ALTERNATING, "query_pre_attn_scalar": 4},
    "gpt_oss": {**ALTERNATING, **EXPERTS},
}
LONG_SCALE = {"rope_type": "linear", "factor": 2.0, "short_mscale": 1.0, "long_mscale": 1.5}
PLAIN = [
    # Its temperature first changes at place 8,191 of a row, or at place 15.
    ("llama4_text", LLAMA_4),
    ("llama4_text", {**LLAMA_4, "floor_scale": 16}),
    ("llama", {"rope_scaling": {"rope_type": "dynamic", "factor": 2.0}}),
    ("bart", DECODER),
    ("marian", {**DECODER, "decoder_vocab_size": WORDS}),
    ("roberta", {"is_decoder": True}),
    # Its layers name the window, but its masks have none.
    ("olmoe", {"num_experts": 4, "num_experts_per_tok": 2, "sliding_window": 8}),
    ("phimoe", {**EXPERTS, "sliding_window": 8, "use_sliding_window": False}),
    ("phimoe", {**EXPERTS, "rope_scaling": {**LONG_SCALE, "original_max_position_embeddings": 16}}),
]
ON_LONG_DOCUMENTS = [
    ("mistral", {"sliding_window": 8}, True),
    ("gemma2", {"sliding_window": 8, "head_dim": 8}, True),
    ("gemma3_text", {"sliding_window": 3, "head_dim": 8}, True),
    ("gpt_oss", {**EXPERTS, "sliding_window": 8, "head_dim": 8}, True),
    ("llama4_text", {**LLAMA_4, "floor_scale": 16}, True),
    ("llama", {"rope_scaling": {"rope_type": "dynamic", "factor": 2.0}}, False),
    ("mamba", {}, False),
]


def shaken(model, seed=0):
    """Biases, norms and sinks start out all alike."""
    torch.manual_seed(seed)
    for parameter in model.parameters():
        parameter.data += 0.1 * torch.randn_like(parameter)
    return model


def tokens(least, most):
    # Few kinds of token, so that prompts often begin alike, or are the same.
    return st.lists(st.sampled_from([5, 6, 70, 100]), min_size=least, max_size=most)


@pytest.mark.parametrize("kind", SHARING)
@settings(derandomize=True, max_examples=4, deadline=None, database=None)
@given(
    seed=st.integers(0, 99),
    prefix=tokens(0, 30),
    endings=st.lists(tokens(1, 12), min_size=1, max_size=7),
    continuation=tokens(1, 9),
    tokens_per_pass=st.sampled_from([5, 384]),
    batch_size=st.integers(1, 4),
    max_length=st.sampled_from([256, 24]),
    options=st.fixed_dictionaries(
        {
            "max_gen_toks": st.sampled_from([8, 20, 1]),
            "until": st.lists(st.sampled_from(["w1", "w4", "7 w"]), max_size=2),
            "repetition_penalty": st.sampled_from([1.0, 1.3]),
        }
    ),
)
def test_equals_hf_on_random_models(
    kind, seed, prefix, endings, continuation, tokens_per_pass, batch_size, max_length, options
):
    model = shaken(word_model(kind, **SHARING[kind]), seed)
    lm = load(PrefixHFLM, model, batch_size=batch_size, max_length=max_length)
    contexts = [text(prefix + ending) for ending in endings]
    with (
        patch("benedect.prefix.model._tokens_per_pass", return_value=tokens_per_pass),
        as_on_a_gpu(seed % 2),
    ):
        assert_same_as_hf(lm, contexts, text(continuation), **options)
    assert lm.engine.work["prefill"] > 0


# The prompts share 12 tokens, so one window ends within their prefix and the other spans it.
@pytest.mark.parametrize(("window", "few_calls"), [(5, False), (5, True), (17, False), (17, True)])
@pytest.mark.parametrize("kind", WINDOWED)
def test_sliding_windows_share_prefixes(kind, window, few_calls, monkeypatch):
    monkeypatch.setattr("benedect.prefix.model._tokens_per_pass", lambda *_: 70)
    settings = {**WINDOWED[kind], "sliding_window": window, "tie_word_embeddings": False}
    lm = load(PrefixHFLM, shaken(word_model(kind, **settings)), batch_size=2)
    contexts = [*prompts(3), prompts(1)[0] + text(range(40, 120))]
    with as_on_a_gpu(few_calls):
        assert_same_as_hf(lm, contexts, text(range(60, 70)), max_gen_toks=8)
    assert lm.engine.work["decoding"] > 0


def test_gemma_3_with_its_vision_tower_shares_prefixes():
    language = word_model("gemma3_text", **WINDOWED["gemma3_text"], sliding_window=5).config
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1, "image_size": 32}
    vision = transformers.SiglipVisionConfig(num_hidden_layers=1, **sizes)
    config = transformers.Gemma3Config(
        text_config=language, vision_config=vision, mm_tokens_per_image=4
    )
    lm = load(PrefixHFLM, shaken(transformers.Gemma3ForConditionalGeneration(config)))
    assert_same_as_hf(lm, prompts(3), max_gen_toks=4)
    assert lm.engine.work["decoding"] > 0


def test_the_log_says_which_path_runs_and_why(caplog):
    caplog.set_level("INFO", "lm_eval.benedect")
    lm = load(PrefixHFLM, word_model("olmo3", **ALTERNATING, sliding_window=5))
    generate(lm, prompts(1), max_gen_toks=1)
    assert "shared path" in caplog.text and "1 of its 2 layers have a sliding" in caplog.text
    assert "plain path" not in caplog.text
    generate(lm, prompts(1), max_gen_toks=1, temperature=0.7, do_sample=True, num_beams=2)
    assert "plain path for generation with num_beams." in caplog.text
    assert load(PrefixHFLM, word_model("phimoe", **EXPERTS, sliding_window=8)).engine is None
    assert "plain path for this model: its layers do not name the sliding windows" in caplog.text


@pytest.mark.parametrize(("kind", "config"), PLAIN)
def test_models_that_packing_would_mislead_take_the_plain_path(kind, config):
    lm = load(PrefixHFLM, word_model(kind, **config))
    assert_same_as_hf(lm, prompts(4), max_gen_toks=4)
    assert lm.engine is None
    assert load(PrefixHFLM, lm.model.bfloat16()).engine is None


@pytest.mark.parametrize("invocation", [None, [52]])
def test_adapters_share_prefixes_unless_a_token_switches_them_on(invocation):
    config = peft.LoraConfig(
        task_type="CAUSAL_LM", init_lora_weights=False, alora_invocation_tokens=invocation
    )
    lm = load(PrefixHFLM, peft.get_peft_model(word_model(), config))
    assert_same_as_hf(lm, prompts(6), max_gen_toks=4)
    assert (lm.engine is None) == bool(invocation)


@pytest.mark.slow
def test_an_automatic_batch_size_takes_a_run_of_only_long_documents(monkeypatch):
    monkeypatch.setattr("benedect.prefix.model.LONG_PROMPT", 4)
    model = word_model("mistral", sliding_window=8)
    lm = load(PrefixHFLM, model, plain=True, batch_size="auto", max_batch_size=2, max_length=64)
    assert_same_as_hf(lm, prompts(3), max_gen_toks=2)


@pytest.mark.parametrize(("kind", "config", "in_chunks"), ON_LONG_DOCUMENTS)
def test_the_plain_path_reads_long_documents_as_hf_does(
    kind, config, in_chunks, monkeypatch, caplog
):
    monkeypatch.setattr("benedect.prefix.model.LONG_PROMPT", 15)
    monkeypatch.setattr("benedect.prefix.model._TOKENS_PER_PASS", 5)
    monkeypatch.setattr("benedect.prefix.model._tokens_per_pass", lambda *_: 5)
    lm = load(PrefixHFLM, word_model(kind, **config), plain=True, batch_size=8)
    assert_same_as_hf(lm, [" w5", *prompts(4)], text(range(60, 72)), max_gen_toks=4)
    assert ("each long document whole" not in caplog.text) == in_chunks
