"""`benedect_attempts` through lm-eval, and the tokens of each attempt."""

import random
import re

import numpy as np
import pytest
import torch
from lm_eval.models.huggingface import HFLM
from loopback import Raw, rejects, says
from served import accuracy, chat
from support import oracle, read_output, record_in, run, scripted, tiny_model
from thinkers import ANSWER, FAMILIES, THOUGHT, byte_tokenizer, save_thinker

from benedect.prefix.model import PrefixHFLM
from benedect_data.exceptions import BenedectError
from benedect_scoring.answers import Answer
from benedect_scoring.budgets import within
from benedect_scoring.kinds import kind_of
from benedect_scoring.paper_prompts import MAIN_TASK
from lm_eval_tasks.benedect.harness.progress import Progress
from lm_eval_tasks.benedect.harness.samples import responses_in

SAMPLED = {"temperature": 0.9, "top_p": 0.95, "max_gen_toks": 12}


def attempts(count, **gen_kwargs):
    return {"metadata": {"benedect_attempts": count}, "gen_kwargs": SAMPLED | gen_kwargs}


def samples_in(results, task=MAIN_TASK):
    return [sample for sample in results["samples"][task] if sample["filter"] == "flexible"]


def texts_in(results):
    return [sample["resps"][0] for sample in samples_in(results)]


def tiny(backend, **options):
    return backend(tiny_model(vocab_size=259), tokenizer=byte_tokenizer(), **options)


@pytest.mark.parametrize("task", [MAIN_TASK, "benedect_suite", "benedect_locate"])
def test_every_task_in_words_takes_attempts(small, tmp_path, task):
    def right_but_once(request):
        return (
            "Hm."
            if request.attempt == 1
            else kind_of(task).prompt_for(request.doc).answer(request.doc)
        )

    run(right_but_once, task, small, out=tmp_path, limit=4, **attempts(4))
    results, samples = read_output(tmp_path)
    names = ["accuracy", "majority_accuracy", "any_accuracy", "all_accuracy", "generation_error"]
    assert [results["results"][task][f"{name},flexible"] for name in names] == [0.75, 1, 1, 0, 0.25]
    assert results["n-samples"][task]["effective"] == 4
    assert record_in(results, task)["attempts"] == 4
    assert {len(sample["resps"][0]) for sample in samples[task]} == {4}
    assert {len(sample["attempts"]) for sample in samples[task]} == {4}
    assert "attempts" not in samples[task][0]["metrics"]


def test_a_run_has_only_the_metrics_that_it_can_tell(small):
    results = run(oracle, MAIN_TASK, small, limit=2)
    shown = [results[key][MAIN_TASK] for key in ("results", "higher_is_better")]
    listed = results["configs"][MAIN_TASK]["metric_list"]
    assert not re.search("majority|any_|all_|tokens|attempts", str([shown, listed]))


def test_likelihood_tasks_beside_it_are_asked_once(small):
    model = scripted(lambda r: "Yes" if r.request_type == "generate_until" else -1.0 - r.idx)
    run(model, [MAIN_TASK, "benedect_pairs"], small, limit=2, **attempts(3))
    assert len(model.requests) == 2 * 3 + 2 * 2


@pytest.mark.parametrize("greedy", [{"temperature": 0}, {"do_sample": False}, {"top_k": 1}])
def test_greedy_attempts_are_refused(small, greedy):
    model = scripted(oracle)
    with pytest.raises(BenedectError, match=r"greedy.*temperature=0\.6"):
        run(model, MAIN_TASK, small, **attempts(2, **greedy))
    assert not model.requests


def test_a_model_whose_own_settings_are_greedy_is_refused_too(small):
    lm = tiny(HFLM)
    lm.model.generation_config.top_k = 1
    with pytest.raises(BenedectError, match="greedy"):
        run(lm, MAIN_TASK, small, **attempts(2))


def test_an_encoder_decoder_keeps_its_budget_on_hf(small):
    from transformers import T5Config, T5ForConditionalGeneration

    sizes = {"d_model": 16, "d_ff": 16, "d_kv": 8, "num_layers": 1, "num_heads": 2}
    config = T5Config(vocab_size=259, decoder_start_token_id=0, eos_token_id=2, **sizes)
    lm = HFLM(T5ForConditionalGeneration(config), tokenizer=byte_tokenizer(), backend="seq2seq")
    results = run(lm, MAIN_TASK, small, limit=2, **attempts(2, max_gen_toks=4))
    assert 2 < results["results"][MAIN_TASK]["answer_tokens,flexible"] <= 4


@pytest.mark.parametrize("given", [0, -1, 2.5, "four", True, "", 10**6])
def test_a_bad_number_of_attempts_is_refused(small, given):
    with pytest.raises(BenedectError, match=r"benedect_attempts.*whole number"):
        run(oracle, MAIN_TASK, small, **attempts(given))


def test_each_attempt_has_its_own_seed_and_no_server_is_asked_for_n(small):
    def seeds(count, limit, **options):
        reply = lambda body: rejects("n is unsupported") if "n" in body else says("Yes")  # noqa: E731
        _, received = chat(reply, small, limit=limit, **attempts(count) | options)
        return {body["seed"] for body in received}

    assert len(every := seeds(3, 4)) == 12
    assert seeds(2, 2) < every
    assert not every & seeds(3, 4, torch_random_seed=1)
    assert not every & seeds(3, 4, arguments={"seed": 1})
    assert len(given := seeds(3, 4, **attempts(3, seed=1))) == 12 and not every & given


def test_a_server_that_repeats_itself_gets_a_caution(small):
    def cautions(reply):
        results, _ = chat(reply, small, limit=4, **attempts(2))
        return str(record_in(results, MAIN_TASK).get("cautions"))

    assert "All attempts are the same" in cautions(lambda _: says("Yes. " + "Hm. " * 100))
    assert cautions(lambda body: says(f"Yes. {body['seed']}" + "Hm. " * 100)) == "None"


def test_hf_and_hf_prefix_draw_the_same_attempts_in_any_batches(small):
    def drawn(backend, batch_size, **options):
        lm = tiny(backend, batch_size=batch_size)
        results = run(lm, MAIN_TASK, small, limit=2, **attempts(3), **options)
        return [(sample["resps"], sample["attempts"]) for sample in samples_in(results)]

    first = drawn(HFLM, 4)
    assert first == drawn(HFLM, 1) == drawn(PrefixHFLM, 2)
    assert len({text for resps, _ in first for text in resps[0]}) == 6
    assert first != drawn(HFLM, 4, torch_random_seed=1)


def test_the_draws_of_hf_follow_its_own_distribution(small):
    from scipy.stats import chisquare

    lm, options = tiny(HFLM, batch_size=100), {"top_k": 4, "top_p": 1.0, "max_gen_toks": 1}
    lm.tok_decode = lambda tokens, skip_special_tokens=True: chr(1000 + int(np.sum(tokens)))
    results = run(lm, MAIN_TASK, small, limit=2, **attempts(150, **options))
    sample = samples_in(results)[0]
    prompt = lm.tok_batch_encode([sample["arguments"][0][0]])[0]
    with torch.no_grad():
        logits, tokens = lm.model(prompt).logits[0, -1].double().topk(4)
    counts = [sample["resps"][0].count(chr(1000 + token)) for token in tokens.tolist()]
    assert sum(counts) == 150
    assert chisquare(counts, 150 * (logits / 0.9).softmax(-1)).pvalue > 0.01


@pytest.mark.parametrize("backend", [HFLM, PrefixHFLM])
def test_a_model_in_this_process_has_its_tokens_counted(small, tmp_path, backend, capsys):
    """Its reply is an opener, a thought, a closer, the answer and the end, of one token each."""
    lm, kind = backend(str(save_thinker(tmp_path)), device="cpu"), kind_of(MAIN_TASK)

    def sample_at(budget):
        options = {"apply_chat_template": True, "gen_kwargs": {"max_gen_toks": budget}}
        results = run(lm, MAIN_TASK, small, limit=2, **options)
        assert results["results"][MAIN_TASK]["answer_tokens,flexible"] == min(budget, 5)
        return samples_in(results)[0]

    whole = sample_at(9)
    assert whole["resps"] == [[f"[THINK]{THOUGHT}[/THINK]{ANSWER}"]]
    prompt = len(lm.tok_encode(whole["arguments"][0][0]))
    spent = {"generated_tokens": 5, "thinking_tokens": 3, "prompt_tokens": prompt}
    assert whole["attempts"] == [{"finish_reason": "stop", **spent}]
    assert re.search(r"2/2 .* 10 tokens", capsys.readouterr().err)
    for budget in (2, 3, 4):
        real = sample_at(budget)
        assert real["attempts"][0]["finish_reason"] == "length"
        foreseen = within(Answer.of(kind, whole["doc"], *responses_in(kind, whole)), budget)
        assert [foreseen.label] == real["filtered_resps"]


def test_a_back_end_that_does_not_count_has_its_tokenizer_count(small):
    model = scripted(lambda _: FAMILIES["qwen"].opener + "a b c </think> Yes")
    model.tok_encode = lambda text: [1, *map(len, text.split())]
    results = run(model, MAIN_TASK, small, limit=2)
    (details,) = samples_in(results)[0]["attempts"]
    assert (details["generated_tokens"], details["thinking_tokens"]) == (6, 5)


def usage(prompt, completion, total=None, reasoning=None):
    counts = {"prompt_tokens": prompt, "completion_tokens": completion, "total_tokens": total}
    return {"usage": counts | {"completion_tokens_details": {"reasoning_tokens": reasoning}}}


ANTHROPIC = {
    "content": [{"type": "thinking", "thinking": "In short."}, {"type": "text", "text": "Yes"}],
    "stop_reason": "end_turn",
    "usage": {"input_tokens": 10, "cache_read_input_tokens": 80, "output_tokens": 700},
}


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (says("Yes", **usage(90, 2, 92)), [2, 0, 90]),
        (says("Yes", **usage(90, 702, 792, 700)), [702, 700, 90]),  # OpenAI
        (says("Yes", **usage(90, 2, 792)), [702, 700, 90]),  # Gemini
        (says("Yes", **usage(90, 2, 792, 700)), [702, 700, 90]),  # xAI
        (says("Yes", **usage(90, 2, None, 700)), [702, 700, 90]),
        (Raw(ANTHROPIC), [700, None, 90]),
        (says("<think>Hm.</think>Yes", **usage(90, 9, 99)), [9, None, 90]),
        (says("Yes", **usage(0, 0, 0)), [None] * 3),
        (says("Yes"), [None] * 3),
    ],
)
def test_a_servers_counts(small, reply, expected):
    results, _ = chat(lambda _: reply, small, limit=2)
    (details,) = samples_in(results)[0]["attempts"]
    assert list(details.values()) == ["stop", *expected]
    assert results["results"][MAIN_TASK].get("answer_tokens,flexible") == expected[0]


def test_counts_for_only_some_replies_give_no_mean(small):
    def reply(body):
        return says("Yes", **usage(90, 2) if random.Random(body["seed"]).random() < 0.5 else {})

    results, _ = chat(reply, small, limit=4, **attempts(2))
    assert accuracy(results) == 0.5
    assert "answer_tokens,flexible" not in results["results"][MAIN_TASK]


def test_the_bar_shows_tokens_before_any_answer_has_ended(capsys):
    with Progress(20) as progress:
        progress.add(tokens=1234)
    assert re.search(r"0/20 .*1,234 tokens", capsys.readouterr().err)
