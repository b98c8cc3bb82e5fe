import pytest
import torch
from lm_eval.models.huggingface import HFLM
from prefix_support import as_on_a_gpu, generate, likelihoods, load, prompts, word_model

from benedect.prefix.model import PrefixHFLM

pytestmark = pytest.mark.usefixtures("small_pages")
HALVES = [torch.float16, torch.bfloat16]


def biased_model(size):
    """As in Qwen2, large biases in the slowest rotary dimensions shift all of a query's scores."""
    model = word_model("qwen2", rope_theta=1e9)
    for layer in model.model.layers:
        for projection in (layer.self_attn.q_proj, layer.self_attn.k_proj):
            projection.bias.data[3::4] = size
    return model


def in_precision(backend, model, dtype, mixed):
    if mixed:
        return load(backend, model, mixed_precision_dtype=dtype, softmax_dtype="float32")
    return load(backend, model.to(dtype), softmax_dtype="float32")


def outputs(lm):
    """Logits of prefill and of decoding a fixed answer, and likelihoods."""
    contexts, seen = prompts(16), []
    totals = likelihoods(lm, contexts)

    def record_and_choose_token_9(module, arguments, output):
        seen.append(output.logits[0, -1].float().clone())
        output.logits[..., 9] = 1000

    with lm.model.register_forward_hook(record_and_choose_token_9):
        for context in contexts:
            generate(lm, [context], max_gen_toks=4)
    logits = torch.stack(seen).unflatten(0, (len(contexts), 4))
    return {"prefill": logits[:, 0], "decoding": logits[:, 1:], "likelihood": torch.tensor(totals)}


@pytest.mark.parametrize("mixed", [False, True])
@pytest.mark.parametrize("dtype", HALVES)
def test_as_close_to_float32_as_hf(dtype, mixed):
    exact = outputs(load(HFLM, biased_model(20)))
    lm = in_precision(PrefixHFLM, biased_model(20), dtype, mixed)
    theirs = outputs(in_precision(HFLM, biased_model(20), dtype, mixed))
    for few_calls in (False, True):
        with as_on_a_gpu(few_calls):
            assert_as_close(outputs(lm), theirs, exact)
    assert lm.engine.work["decoding"] > 0


@pytest.mark.slow
# One expert, because rounding can change the choice among several, which swamps all other error.
@pytest.mark.parametrize(
    ("kind", "settings"),
    [("gemma2", {}), ("gpt_oss", {"num_local_experts": 1, "num_experts_per_tok": 1})],
)
def test_caps_and_sinks_are_as_close_to_float32_as_under_hf(kind, settings):
    def model():
        return word_model(kind, sliding_window=8, head_dim=8, **settings)

    lm = in_precision(PrefixHFLM, model(), torch.bfloat16, False)
    theirs = outputs(in_precision(HFLM, model(), torch.bfloat16, False))
    assert_as_close(outputs(lm), theirs, outputs(load(HFLM, model())))
    assert lm.engine.work["decoding"] > 0


def assert_as_close(ours, theirs, exact):
    for phase, truth in exact.items():
        assert 0 < (ours[phase] - truth).norm() < 1.2 * (theirs[phase] - truth).norm(), phase


@pytest.mark.parametrize("mixed", [False, True])
def test_scores_beyond_the_range_of_float16(mixed):
    lm = in_precision(PrefixHFLM, biased_model(400), torch.float16, mixed)
    assert outputs(lm)["decoding"].isfinite().all()
    assert lm.engine.work["decoding"] > 0


def test_several_rows_decode_in_the_precision_that_was_asked_for():
    lm = load(PrefixHFLM, biased_model(1), mixed_precision_dtype="bfloat16", batch_size=4)
    assert lm.engine
    seen = set()
    projection = lm.model.model.layers[0].self_attn.v_proj
    projection.register_forward_hook(lambda module, arguments, output: seen.add(output.dtype))
    generate(lm, prompts(4), max_gen_toks=3)
    assert seen == {torch.bfloat16}


def test_the_callers_autocast_changes_nothing_as_under_hf():
    expected = likelihoods(load(HFLM, word_model()), prompts(4))
    with torch.autocast("cpu", torch.bfloat16):
        lm = load(PrefixHFLM, word_model())
        assert likelihoods(lm, prompts(4)) == pytest.approx(expected, abs=1e-4)
    assert lm.engine.work["prefill"] > 0


def test_the_trial_runs_under_the_autocast_of_the_run():
    def spoil_packed_rows_in_bfloat16(module, arguments, logits):
        return -logits if len(logits) == 1 and logits.dtype == torch.bfloat16 else logits

    model = word_model()
    model.lm_head.register_forward_hook(spoil_packed_rows_in_bfloat16)
    assert load(PrefixHFLM, model).engine
    assert load(PrefixHFLM, model, mixed_precision_dtype="bfloat16").engine is None


@pytest.mark.parametrize("plain", [False, True])
def test_likelihoods_do_not_round_into_ties(plain):
    model = word_model().bfloat16()
    lm = load(PrefixHFLM, model, plain)
    assert len(set(likelihoods(lm, prompts(48), " w7"))) == 48
    assert len(set(likelihoods(load(HFLM, model), prompts(48), " w7"))) < 48


def test_a_row_that_overflows_spoils_none_that_takes_over_its_pages():
    model = word_model(tie_word_embeddings=False)
    model.model.embed_tokens.weight.data[3] = torch.inf
    lm = load(PrefixHFLM, model)
    broken, sound = " w3" * 20, [f" w{word}" * 17 for word in range(20, 24)]
    expected = generate(lm, sound, max_gen_toks=4)
    assert generate(lm, [broken, *sound], max_gen_toks=4)[1:] == expected
    assert lm.engine.work["decoding"] > 0
