"""Sampling has the distribution of `hf`, and an attempt's text depends on its seed alone."""

from collections import Counter
from unittest.mock import patch

import pytest
import torch
import transformers
from lm_eval.models.huggingface import HFLM
from prefix_support import as_on_a_gpu, attempts, generate, load, prompts, text, word_model
from scipy.stats import chi2_contingency

from benedect.prefix.model import PrefixHFLM
from benedect.prefix.sampler import Sampler
from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness.sampling import uniform

pytestmark = pytest.mark.usefixtures("small_pages")
WARPERS = {
    "temperature": transformers.TemperatureLogitsWarper,
    "top_k": transformers.TopKLogitsWarper,
    "top_p": transformers.TopPLogitsWarper,
    "min_p": transformers.MinPLogitsWarper,
}


def logits_of_many_shapes():
    """From flat to sharp, rounded to bfloat16 and beyond, so that tokens tie at every edge."""
    torch.manual_seed(0)
    logits = torch.randn(12, 3000) * torch.tensor([0.01, 1, 3, 8]).repeat(3)[:, None]
    logits[4:8] = logits[4:8].round()
    logits[8:, 20:] = -torch.inf
    return logits.bfloat16()


@pytest.mark.parametrize("few_calls", [False, True])
@pytest.mark.parametrize(
    "settings",
    [
        {"temperature": 1.3},
        {"top_k": 1},
        {"top_k": 5000},
        {"top_p": 0.0},
        {"temperature": 0.6, "top_p": 0.9501},
        {"min_p": 0.05},
        {"top_p": 0.7001, "min_p": 0.2},
        {"temperature": 0.6, "top_k": 50, "top_p": 0.9501},
        {"temperature": 2.0, "top_k": 20, "top_p": 0.8001, "min_p": 0.1},
    ],
)
def test_the_distribution_is_that_of_transformers_processors(settings, few_calls):
    sampler = Sampler(do_sample=True, **settings)
    logits = logits_of_many_shapes()
    expected = logits.float()
    for name, value in settings.items():
        expected = WARPERS[name](value)(None, expected)
    assert torch.equal(sampler.final_scores(logits), expected)
    if settings.keys() != {"temperature"} and sampler.top_k < 100:
        tokens, scores, are_enough = sampler.best_few(logits, 100)
        whole = torch.full_like(expected, -torch.inf).scatter(1, tokens, scores)
        assert are_enough.any() and torch.equal(whole[are_enough], expected[are_enough])
    for numbers in ([0.0] * 12, *([uniform(row, step) for row in range(12)] for step in range(9))):
        with as_on_a_gpu(few_calls):
            assert sampler.draw(logits, numbers).tolist() == first_beyond(expected, numbers)


def first_beyond(scores, numbers):
    cumulative = scores.double().softmax(-1).cumsum(-1)
    return (cumulative > torch.tensor(numbers)[:, None]).int().argmax(-1).tolist()


def under_generate(model, request):
    """The text of `hf`, where only the draw from its final distribution is replaced."""
    steps = iter(range(1000))

    def draw(probabilities, num_samples):
        number = uniform(request.args[0].seed, next(steps))
        return torch.tensor([first_beyond(probabilities.log(), [number])])

    with patch("torch.multinomial", draw):
        return load(HFLM, model).generate_until([request], True)[0]


@pytest.mark.parametrize(
    ("own", "asked"),
    [
        ({}, {}),
        ({}, {"top_k": 0, "top_p": 0.9}),
        ({"top_k": 5, "top_p": 0.8, "temperature": 0.1, "do_sample": True}, {}),
        ({"top_k": 5, "repetition_penalty": 1.4, "do_sample": True}, {"top_k": None}),
        ({}, {"min_p": 0.2, "repetition_penalty": 1.5, "encoder_repetition_penalty": 2.0}),
    ],
)
def test_the_same_seed_gives_the_text_of_generate(own, asked):
    model = word_model()
    model.generation_config.update(**own)
    requests = attempts(prompts(3), 3, temperature=1.5, max_gen_toks=8, **asked)
    expected = [under_generate(model, request) for request in requests]
    lm = load(PrefixHFLM, model, batch_size=8)
    assert lm.generate_until(requests, True) == expected
    assert lm.engine.work["decoding"] > 0
    assert len(set(expected)) > 6


def test_without_seeds_the_answers_are_as_frequent_as_under_generate():
    settings = {"temperature": 0.8, "top_k": 4, "top_p": 0.9, "max_gen_toks": 2}
    torch.manual_seed(0)
    ours, theirs = (
        Counter(generate(load(backend, word_model(), batch_size=600), [" w5"] * 600, **settings))
        for backend in (PrefixHFLM, HFLM)
    )
    assert set(ours) == set(theirs) and len(ours) > 4
    assert chi2_contingency([[ours[answer], theirs[answer]] for answer in ours]).pvalue > 0.01


def test_without_seeds_torchs_generator_decides_and_greedy_rows_leave_it_alone():
    lm = load(PrefixHFLM, word_model(), batch_size=4)

    def sample():
        return generate(lm, prompts(1) * 4, temperature=1.0, max_gen_toks=5)

    torch.manual_seed(1)
    first, second = sample(), sample()
    torch.manual_seed(1)
    generate(lm, prompts(2), max_gen_toks=2)
    assert sample() == first
    assert len({*first, *second}) == 8


def test_neither_the_batch_nor_an_eviction_changes_an_attempt(monkeypatch):
    requests = attempts(prompts(4), 3, temperature=1.0, max_gen_toks=20)
    requests += attempts(prompts(2), 1, max_gen_toks=20)
    roomy, tight = (load(PrefixHFLM, word_model(), batch_size=size) for size in (16, 2))
    expected = roomy.generate_until(requests, True)
    monkeypatch.setattr("benedect.prefix.scheduler.median_high", lambda lengths: 1)
    assert tight.generate_until(requests[::-1], True) == expected[::-1]
    assert tight.engine.work["prefill"] > 2 * roomy.engine.work["prefill"]


def test_a_prompt_is_read_once_for_all_its_attempts():
    shots, rows, passage, count = 30, 100, 10, 4
    contexts = [text([9] * shots + [10 + row] * passage) for row in range(rows)]
    lm = load(PrefixHFLM, word_model(), batch_size=16)
    lm.generate_until(attempts(contexts, count, temperature=1.0, max_gen_toks=2), True)
    # Each further attempt reads only the last token again, for its logits.
    assert lm.engine.work["prefill"] == shots + rows * (passage + count - 1)


@pytest.mark.parametrize("asked", [{"do_sample": True}, {"temperature": 1.0, "top_k": -1}])
def test_senseless_settings_are_refused_as_under_hf(asked):
    with pytest.raises(ValueError, match="strictly positive"):
        generate(load(PrefixHFLM, word_model()), prompts(1), max_gen_toks=2, **asked)


def test_nothing_is_drawn_from_logits_that_overflowed():
    lm = load(PrefixHFLM, word_model())
    assert lm.engine
    lm.model.lm_head.weight.data[7] = torch.nan
    with pytest.raises(BenedectError, match="NaN or infinity"):
        generate(lm, prompts(1), temperature=1.0, max_gen_toks=2)
