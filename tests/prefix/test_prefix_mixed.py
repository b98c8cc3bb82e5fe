"""One call whose requests mix several prompts, each with its own shots and settings."""

import random
from types import SimpleNamespace

import pytest
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM
from prefix_support import WORDS, as_on_a_gpu, generate, load, prompts, text, word_model

from benedect.prefix.model import PrefixHFLM

pytestmark = pytest.mark.usefixtures("small_pages")
# Tokens of shots, and settings.
PROMPTS = [
    (90, {"max_gen_toks": 3, "until": []}),
    (120, {"max_gen_toks": 20, "until": ["w1"]}),
    (150, {"max_gen_toks": 9, "until": ["w4", "w5"], "repetition_penalty": 1.5}),
    (0, {"max_gen_toks": 12, "until": ["w2"]}),
]
ROWS_EACH, PASSAGE = 6, 7


def mixed_requests(kinds=PROMPTS):
    """The prompts in rotation. All those with shots begin with the same 40 tokens."""
    words = random.Random(0)
    first = words.choices(range(3, WORDS), k=40)
    prefixes = [(first + words.choices(range(3, WORDS), k=shots))[:shots] for shots, _ in kinds]
    return [
        Instance("generate_until", {}, (text(prefix + passage), options), 0)
        for row in range(ROWS_EACH)
        for prefix, (_, options) in zip(prefixes, kinds, strict=True)
        for passage in [[3 + row, *words.choices(range(3, WORDS), k=PASSAGE - 1)]]
    ]


@pytest.mark.parametrize("window", [None, 100])
def test_each_request_gets_the_answer_of_hf(window):
    model = word_model("mistral", sliding_window=window)
    sent_down_the_plain_path = (20, {"max_gen_toks": 2, "until": [], "no_repeat_ngram_size": 1})
    requests = mixed_requests([*PROMPTS, sent_down_the_plain_path])
    expected = load(HFLM, model).generate_until(requests, True)
    assert len(set(expected)) > len(expected) // 2
    for batch_size, few_calls in [(1, False), (3, True), (3, False), (8, True)]:
        lm = load(PrefixHFLM, model, batch_size=batch_size)
        with as_on_a_gpu(few_calls):
            assert lm.generate_until(requests, True) == expected


def test_each_prefix_is_read_once_and_all_prompts_decode_together():
    lm = load(PrefixHFLM, word_model(), batch_size=8)
    assert lm.engine
    passes = []
    lm.model.register_forward_hook(lambda *_: passes.append(1))
    lm.generate_until(requests := mixed_requests(), True)
    # By budget, the prompt without shots comes second, so only the last two share their 40 tokens.
    assert lm.engine.work["prefill"] == 120 + 150 + 90 - 40 + len(requests) * PASSAGE
    # Two to read, and as many steps as the longest budget can need.
    assert len(passes) <= 2 + 19


def test_rows_of_several_prompts_that_lose_their_room_are_read_again(monkeypatch):
    monkeypatch.setattr("benedect.prefix.scheduler.median_high", lambda lengths: 1)
    requests = mixed_requests([(shots, {"max_gen_toks": 25, "until": []}) for shots in (80, 90)])
    ours, theirs = (load(backend, word_model(), batch_size=2) for backend in (PrefixHFLM, HFLM))
    assert ours.generate_until(requests, True) == theirs.generate_until(requests, True)
    assert ours.engine.work["prefill"] > 80 + 90 + len(requests) * PASSAGE


def test_keys_and_values_keep_within_the_free_memory(monkeypatch):
    lm = load(PrefixHFLM, word_model(), batch_size=64)
    expected = generate(lm, prompts(12), max_gen_toks=4)
    # Two layers, keys and values, two heads of width 8, and four bytes.
    free = SimpleNamespace(available=200 * 2 * 2 * 2 * 8 * 4)
    monkeypatch.setattr("psutil.virtual_memory", lambda: free)
    assert lm.engine.tokens_that_fit() == 100
    step, rows = lm.engine.step, []
    lm.engine.step = lambda slots, tokens: rows.append(len(tokens)) or step(slots, tokens)
    assert generate(lm, prompts(12), max_gen_toks=4) == expected
    assert 1 < max(rows) < 12
