import random
from weakref import WeakKeyDictionary

import pytest
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM
from prefix_support import WORDS, as_on_a_gpu, generate, load, text, word_model
from torch import Tensor
from torch.utils._python_dispatch import TorchDispatchMode

from benedect.prefix.model import PrefixHFLM

TOKENS_PER_PASS = 384


class Sizes(TorchDispatchMode):
    """The most elements that new tensors hold at one time, and the most positions in any logits."""

    def __init__(self):
        super().__init__()
        self.elements = self.logit_rows = 0
        self.alive = WeakKeyDictionary()

    def __torch_dispatch__(self, operation, types, args=(), kwargs=None):
        result = operation(*args, **(kwargs or {}))
        if isinstance(result, Tensor) and not operation.is_view:
            self.alive.setdefault(result.untyped_storage(), result.numel())
            self.elements = max(self.elements, sum(self.alive.values()))
            if result.shape[-1:] == (WORDS,):
                self.logit_rows = max(self.logit_rows, result.numel() // WORDS)
        return result


def long_model(window=None):
    return word_model("mistral", sliding_window=window, max_position_embeddings=30_000)


def twins(length, target, seed=0):
    """(Context, continuation) of each twin. The second one's number is a token longer."""
    words = random.Random(seed).choices(range(10, WORDS), k=length)
    return [(text(words[:target]), text(number + words[target:])) for number in ([7], [8, 9])]


def score(lm, requests):
    return lm.loglikelihood([Instance("loglikelihood", {}, pair, 0) for pair in requests], True)


def answer(lm, requests):
    return generate(lm, map("".join, requests), max_gen_toks=3)


def sizes_of(job, lm, length, share):
    with Sizes() as sizes:
        job(lm, twins(length, int(share * length)))
    return sizes


@pytest.mark.parametrize("way", ["cpu", "gpu", "plain"])
@pytest.mark.parametrize(("job", "share"), [(score, 0.05), (score, 0.6), (answer, 0.6)])
def test_memory_is_linear_and_logits_come_in_parts(job, share, way, monkeypatch):
    monkeypatch.setattr("benedect.prefix.model.LONG_PROMPT", 1000)
    plain = way == "plain"
    lm = load(PrefixHFLM, long_model(512 if plain else None), plain, batch_size=2)
    with as_on_a_gpu(way == "gpu"):
        short, long = (sizes_of(job, lm, length, share) for length in (1500, 3000))
    assert short.elements < long.elements < 2.2 * short.elements
    assert 0 < long.logit_rows <= TOKENS_PER_PASS


def test_the_count_of_sizes_sees_the_masks_and_logits_of_hf():
    lm = load(HFLM, long_model(window=512))
    short, long = (sizes_of(score, lm, length, 0.05) for length in (750, 1500))
    assert long.elements > 3 * short.elements
    assert long.logit_rows == 1501


@pytest.mark.parametrize(("job", "kind"), [(answer, "mistral"), (score, "mamba")])
def test_batches_of_the_plain_path_are_bounded_by_tokens(job, kind, monkeypatch):
    monkeypatch.setattr("benedect.prefix.model.LONG_PROMPT", 10)
    lm = load(PrefixHFLM, word_model(kind), plain=True, batch_size=6)
    batches = []
    embeddings = lm.model.get_input_embeddings()
    embeddings.register_forward_pre_hook(lambda module, tokens: batches.append(len(tokens[0])))
    job(lm, [twin for seed in range(3) for twin in twins(18, 9, seed)])
    assert max(batches) == 3
    assert lm.batch_size == 6


@pytest.mark.parametrize("window", [None, 500])
def test_long_documents_get_the_answers_of_hf(window):
    ours, theirs = (load(backend, long_model(window)) for backend in (PrefixHFLM, HFLM))
    requests = twins(1500, 900) + twins(1500, 20, seed=1)
    assert answer(ours, requests) == answer(theirs, requests)
    totals = [[total for total, _ in score(lm, requests)] for lm in (ours, theirs)]
    assert totals[0] == pytest.approx(totals[1], rel=1e-6)


def test_continuations_of_one_reading_are_scored_across_passes():
    ours, theirs = (load(backend, long_model()) for backend in (PrefixHFLM, HFLM))
    context = text([5] * TOKENS_PER_PASS)
    greedy = " " + generate(theirs, [context], max_gen_toks=2)[0]
    first = greedy.split()[0]
    requests = [(context, greedy), (context, f" {first} w3"), (f"{context} {first}", " w3")]
    expected = [score(theirs, [request])[0] for request in requests]
    assert [is_greedy for _, is_greedy in expected] == [True, False, False]
    assert score(ours, requests) == [(pytest.approx(total), flag) for total, flag in expected]


@pytest.mark.parametrize("batch_size", [1, 3])
@pytest.mark.parametrize("job", [score, answer])
def test_twins_share_everything_before_the_target(job, batch_size):
    lm = load(PrefixHFLM, long_model(), batch_size=batch_size)
    pairs, length, target = 4, 600, 450
    job(lm, [twin for seed in range(pairs) for twin in twins(length, target, seed)])
    assert lm.engine.work["prefill"] == pytest.approx(pairs * (2 * length - target), abs=3 * pairs)
