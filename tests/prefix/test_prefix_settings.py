import pytest
from lm_eval.models.huggingface import HFLM
from prefix_support import generate, load, prompts, text, word_model

from benedect.prefix.model import PrefixHFLM

EXTRA_ENDS = list(range(60, 100))


@pytest.mark.parametrize(
    ("own", "asked", "extra_ends_apply"),
    [
        (EXTRA_ENDS, {}, True),
        (tuple(EXTRA_ENDS), {}, True),
        (2, {"eos_token_id": EXTRA_ENDS}, True),
        (EXTRA_ENDS, {"eos_token_id": 100}, False),
        (EXTRA_ENDS, {"eos_token_id": None}, False),
    ],
)
def test_answers_end_on_the_same_tokens_as_under_hf(own, asked, extra_ends_apply):
    model = word_model()
    model.generation_config.eos_token_id = own
    lm = load(PrefixHFLM, model, batch_size=4)
    ours = generate(lm, prompts(8), max_gen_toks=12, **asked)
    assert ours == generate(load(HFLM, model), prompts(8), max_gen_toks=12, **asked)
    assert lm.engine.work["decoding"] > 0
    passed_over = {word for answer in ours for word in answer.split()[:-1]}
    assert passed_over.isdisjoint(text(EXTRA_ENDS).split()) == extra_ends_apply


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("own_budget", [2, 20])
@pytest.mark.parametrize("name", ["max_gen_toks", "max_new_tokens"])
def test_the_budget_is_the_requests_and_not_the_models(plain, own_budget, name):
    model = word_model()
    model.generation_config.update(max_new_tokens=own_budget, eos_token_id=None)
    lm = load(PrefixHFLM, model, plain, batch_size=2)
    assert [len(answer.split()) for answer in generate(lm, prompts(2), **{name: 5})] == [5, 5]
    assert (lm.engine is None) == plain


@pytest.mark.parametrize("plain", [False, True])
def test_decoding_and_the_think_marker_can_be_changed_on_the_instance(plain):
    lm = load(PrefixHFLM, word_model(), plain)
    (whole,) = generate(lm, prompts(1), max_gen_toks=4)
    lm.think_end_token = whole.split()[-2]
    assert generate(lm, prompts(1), max_gen_toks=4) == [whole.split()[-1]]
    lm.think_end_token, decode = None, lm.tok_decode
    lm.tok_decode = lambda tokens, **options: decode(tokens, **options).upper()
    assert generate(lm, prompts(1), max_gen_toks=4) == [whole.upper()]
