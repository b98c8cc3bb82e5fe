"""Tiny models over a vocabulary of numbered words, on which `hf` and `hf-prefix` are compared."""

from functools import cache
from unittest.mock import patch

import pytest
import tokenizers
import transformers
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM
from support import tiny_model

from lm_eval_tasks.benedect.harness.tracking import TrackedPrompt

WORDS = 128
EXPERTS = {"num_local_experts": 4, "num_experts_per_tok": 2}


def word_model(kind="llama", **settings):
    return tiny_model(kind, WORDS, **settings)


@cache
def word_tokenizer():
    words = {"<end>" if token == 2 else f"w{token}": token for token in range(WORDS)}
    tokenizer = tokenizers.Tokenizer(tokenizers.models.WordLevel(words, "w0"))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    return transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="<end>")


def load(backend, model, plain=False, **options):
    lm = backend(model, tokenizer=word_tokenizer(), backend="causal", **options)
    if plain:
        lm.engine = None
    return lm


def as_on_a_gpu(chosen=True):
    """Attention in few padded calls, though on the CPU."""
    return patch("benedect.prefix.devices.prefers_few_calls", return_value=chosen)


def text(tokens):
    return "".join(f" w{token}" for token in tokens)


def prompts(count):
    """They share 12 tokens, and differ in length."""
    return [text([*range(30, 42), *range(50 + row, 53 + row + row % 7)]) for row in range(count)]


def generate(lm, contexts, **options):
    options = {"until": [], **options}
    requests = [Instance("generate_until", {}, (context, options), 0) for context in contexts]
    return lm.generate_until(requests, disable_tqdm=True)


def attempts(contexts, count, **options):
    """`count` requests for each context, as benedect's tasks make them."""
    requests = []
    for seed, context in enumerate(list(contexts) * count):
        prompt = TrackedPrompt(context)
        prompt.seed, prompt.on_tokens, prompt.on_attempt = seed, lambda _: None, lambda _: None
        requests.append(Instance("generate_until", {}, (prompt, {"until": [], **options}), 0))
    return requests


def likelihoods(lm, contexts, continuation=" w7 w8 w9"):
    requests = [Instance("loglikelihood", {}, (context, continuation), 0) for context in contexts]
    return [total for total, _ in lm.loglikelihood(requests, disable_tqdm=True)]


def assert_same_as_hf(lm, contexts, continuation=" w7 w8", **options):
    hf = HFLM(lm.model, tokenizer=lm.tokenizer, backend="causal", max_length=lm.max_length)
    expected = likelihoods(hf, contexts, continuation)
    assert likelihoods(lm, contexts, continuation) == pytest.approx(expected, abs=1e-4)
    assert generate(lm, contexts, **options) == generate(hf, contexts, **options)
