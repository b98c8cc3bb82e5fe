"""What we change in `hf` and `hf-prefix`, and only for our own requests."""

from datetime import datetime

import pytest
import torch
from lm_eval.models.huggingface import HFLM
from support import run, tiny_model
from thinkers import byte_tokenizer
from transformers import AutoConfig, AutoModelForSeq2SeqLM

from benedect.prefix.model import PrefixHFLM
from benedect_data.exceptions import BenedectError
from benedect_scoring.paper_prompts import MAIN_TASK


def answers(lm, data, **options):
    options = {"gen_kwargs": {"max_gen_toks": 24, **options}, "apply_chat_template": True}
    results = run(lm, MAIN_TASK, data, limit=2, **options)
    return results, [sample["resps"][0][0] for sample in results["samples"][MAIN_TASK]]


def test_hf_finds_its_batch_size_once(small):
    lm, calls = HFLM(tiny_model(vocab_size=259), tokenizer=byte_tokenizer(), batch_size="auto"), []
    lm._detect_batch_size = lambda: calls.append(1) or 8
    run(lm, MAIN_TASK, small, limit=20, gen_kwargs={"max_gen_toks": 2})
    assert len(calls) == 1


@pytest.mark.parametrize("family", ["t5", "mt5"])
def test_a_model_that_hf_has_destroyed_is_not_scored(small, family):
    sizes = {"vocab_size": 259, "d_model": 16, "d_ff": 16, "num_layers": 1, "d_kv": 4}
    config = AutoConfig.for_model(
        family, **sizes, tie_word_embeddings=False, decoder_start_token_id=0
    )

    def model():
        untied = AutoModelForSeq2SeqLM.from_config(config)
        untied.lm_head = torch.nn.Linear(16, 259, bias=False)
        return untied

    answers(PrefixHFLM(model(), tokenizer=byte_tokenizer()), small)
    with pytest.raises(BenedectError, match="Use --model hf-prefix"):
        answers(HFLM(model(), tokenizer=byte_tokenizer()), small)


def test_a_pipeline_is_refused(small):
    lm = HFLM(tiny_model(vocab_size=259), tokenizer=byte_tokenizer())
    lm.model._pp_stage = object()
    with pytest.raises(BenedectError, match="pipeline parallelism"):
        answers(lm, small)


def test_a_templates_date_is_always_the_same(small):
    tokenizer = byte_tokenizer()
    tokenizer.chat_template = '{{ strftime_now("%d %B %Y") }}: ' + tokenizer.chat_template
    lm = HFLM(tiny_model(vocab_size=259), tokenizer=tokenizer)
    sample = answers(lm, small)[0]["samples"][MAIN_TASK][0]
    assert sample["arguments"][0][0].startswith("01 January 2026: ")
    assert lm.apply_chat_template([{"role": "user", "content": ""}]).startswith(
        f"{datetime.now():%d %B}"
    )


@pytest.mark.parametrize("backend", [HFLM, PrefixHFLM])
@pytest.mark.parametrize(
    "own",
    [
        {"repetition_penalty": 5.0},
        {"no_repeat_ngram_size": 1},
        {"num_beams": 3},
        {"suppress_tokens": list(range(3, 130))},
    ],
)
def test_a_models_own_settings_do_not_bend_greedy_decoding(small, backend, own):
    lm = backend(tiny_model(vocab_size=259), tokenizer=byte_tokenizer())
    _, greedy = answers(lm, small)
    assert answers(lm, small, **own)[1] != greedy
    lm.model.generation_config.update(**own)
    assert answers(lm, small)[1] == greedy
    assert own.items() <= lm.model.generation_config.to_dict().items()


def test_a_temperature_samples_on_every_back_end(small):
    lm = HFLM(tiny_model(vocab_size=259), tokenizer=byte_tokenizer())
    _, greedy = answers(lm, small)
    results, sampled = answers(lm, small, temperature=2.0)
    assert sampled != greedy
    assert results["configs"][MAIN_TASK]["generation_kwargs"]["do_sample"]
    results, unsampled = answers(lm, small, temperature=2.0, do_sample=False)
    assert unsampled == greedy
    assert results["configs"][MAIN_TASK]["generation_kwargs"]["temperature"] == 0


def test_a_users_sampled_task_does_not_bend_the_greedy_one_beside_it(small):
    lm = HFLM(tiny_model(vocab_size=259), tokenizer=byte_tokenizer())
    budget = {"gen_kwargs": {"max_gen_toks": 24}, "limit": 2}
    sampled = {
        "task": "benedect_zero",
        "generation_kwargs": {"do_sample": True, "temperature": 1.0},
    }

    def responses(tasks):
        samples = run(lm, tasks, small, **budget)["samples"]
        assert len(samples) == len(tasks)
        return [sample["resps"] for sample in samples[MAIN_TASK]]

    greedy = responses([MAIN_TASK])
    lm.model.generation_config.repetition_penalty = 5.0
    assert responses([{"group": "mine", "task": [sampled]}, MAIN_TASK]) == greedy


@pytest.mark.parametrize("backend", [HFLM, PrefixHFLM])
def test_a_run_that_fails_leaves_the_back_end_as_it_was(small, backend):
    def fail(requests):
        raise MemoryError

    lm = backend(tiny_model(vocab_size=259), tokenizer=byte_tokenizer(), think_end_token="</think>")
    lm.generate_until, lm.model.generation_config.repetition_penalty = fail, 5.0
    before = dict(vars(lm))
    with pytest.raises(MemoryError):
        answers(lm, small)
    assert vars(lm) == before
    assert lm.model.generation_config.repetition_penalty == 5.0
