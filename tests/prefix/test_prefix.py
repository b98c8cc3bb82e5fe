import pytest
import torch
import transformers
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM
from prefix_support import assert_same_as_hf
from support import SMOL, passages, run, smol_tokenizer, tiny_model

from benedect.prefix.model import PrefixHFLM
from benedect_data.exceptions import BenedectError
from benedect_scoring.paper_prompts import MAIN_TASK

FLAN = "google/flan-t5-small"
TASKS = [MAIN_TASK, "benedect_few_correct", "benedect_pairs", "benedect_yesno"]


@pytest.fixture(scope="module")
def tokenizer():
    return smol_tokenizer()


def answers(backend, model, data, tasks=TASKS, run_options=None, **options):
    lm = backend(model, **{"batch_size": 1, "device": "cpu", "dtype": "float32", **options})
    settings = {"limit": 4, "gen_kwargs": {"max_gen_toks": 12}, **(run_options or {})}
    samples = run(lm, tasks, data, **settings)["samples"]
    return lm, [response[0] for task in tasks for s in samples[task] for response in s["resps"]]


def assert_same(ours, theirs):
    assert len(ours) == len(theirs) > 0
    for a, b in zip(ours, theirs, strict=True):
        assert a == b if isinstance(a, str) else (abs(a[0] - b[0]) < 1e-4 and a[1] == b[1])


@pytest.mark.parametrize(
    ("kind", "chat", "batch_size"),
    [
        ("llama", False, 1),
        pytest.param("qwen3", True, "auto", marks=pytest.mark.slow),
        ("gpt2", False, 3),
    ],
)
def test_same_as_hf_on_our_tasks(small, tokenizer, kind, chat, batch_size):
    model = tiny_model(kind)
    options = {"tokenizer": tokenizer, "run_options": {"apply_chat_template": chat}}
    _, theirs = answers(HFLM, model, small, **options)
    assert len(set(theirs)) > len(theirs) // 2
    lm, ours = answers(PrefixHFLM, model, small, batch_size=batch_size, **options)
    assert_same(ours, theirs)
    assert lm.engine.work["decoding"] > 0


def test_prompts_of_other_tasks_are_cut_as_under_hf_with_a_warning(tokenizer, caplog):
    lm = PrefixHFLM(tiny_model("gpt2"), tokenizer=tokenizer, max_length=16, batch_size=3)
    asked = [
        Instance("generate_until", {}, (text, {"max_gen_toks": 4}), 0)
        for text in (*passages(3), "Short")
    ]
    stock = HFLM(lm.model, tokenizer=tokenizer, max_length=16)
    assert lm.generate_until(asked) == stock.generate_until(asked)
    assert "cut 3 of 4 prompts from the left" in caplog.text


@pytest.mark.slow
def test_same_as_hf_on_a_trained_model(tokenizer):
    model = transformers.AutoModelForCausalLM.from_pretrained(SMOL, dtype="float32")
    lm = PrefixHFLM(model, tokenizer=tokenizer, batch_size=4)
    contexts = [f"Two and {number} make" for number in ("two", "twenty-one")]
    assert_same_as_hf(lm, contexts, " four.", max_gen_toks=3)
    assert lm.engine.work["decoding"] > 0


@pytest.mark.parametrize("extra", [{}, {"repetition_penalty": 1.5}, {"no_repeat_ngram_size": 1}])
def test_rows_of_unequal_length_stop_and_join_by_themselves(tokenizer, extra):
    texts = [text[: 12 + 2 * row] for row, text in enumerate(passages(16))]
    options = {"until": [" the", "ing", "er"], "max_gen_toks": 40, **extra}
    requests = [Instance("generate_until", {}, ("Read: " + text, options), 0) for text in texts]
    model = tiny_model()
    ours, theirs = (
        backend(model, tokenizer=tokenizer, batch_size=size).generate_until(requests)
        for backend, size in ((PrefixHFLM, 2), (HFLM, 1))
    )
    assert ours == theirs
    assert len({len(text) for text in ours}) > 8


@pytest.mark.slow
def test_half_precision_shares_prefixes_too(small):
    short = {"limit": 2, "gen_kwargs": {"max_gen_toks": 3}}
    lm, ours = answers(PrefixHFLM, SMOL, small, [MAIN_TASK], short, dtype="bfloat16")
    assert lm.engine.work["decoding"] > 0
    assert all(answer.strip().lower().startswith(("yes", "no")) for answer in ours)


def test_the_shots_are_computed_once_for_the_first_answers_and_once_for_the_rest(small, tokenizer):
    lm = PrefixHFLM(tiny_model(), tokenizer=tokenizer, batch_size=4)
    samples = run(lm, "benedect_few_cot", small, limit=20, gen_kwargs={"max_gen_toks": 2})[
        "samples"
    ]
    prompts = [tokenizer.encode(s["arguments"][0][0]) for s in samples["benedect_few_cot"][:20]]
    assert lm.engine.work["prefill"] < 2 * len(prompts[0]) + 20 * 40 < sum(map(len, prompts)) / 6


def test_other_caches_take_the_plain_path(small, tokenizer):
    model = tiny_model("mamba")
    options = {"tasks": [MAIN_TASK, "benedect_pairs"], "tokenizer": tokenizer}
    lm, ours = answers(PrefixHFLM, model, small, **options)
    assert lm.engine is None
    assert_same(ours, answers(HFLM, model, small, **options)[1])


@pytest.mark.slow
def test_flan_t5_stays_whole_and_within_its_budget(small):
    lm, ours = answers(PrefixHFLM, FLAN, small, [MAIN_TASK], batch_size=4)
    assert {answer.lower() for answer in ours} <= {"yes", "no"}
    original = transformers.AutoModelForSeq2SeqLM.from_pretrained(FLAN)
    assert torch.equal(lm.model.lm_head.weight, original.lm_head.weight)
    prompt = "Translate to German: " + "The old house is very nice and large. " * 5
    (text,) = lm.generate_until([Instance("generate_until", {}, (prompt, {"max_gen_toks": 3}), 0)])
    assert 0 < len(lm.tokenizer.tokenize(text)) <= 3


@pytest.mark.slow
def test_flan_t5_under_hf_is_refused(small):
    with pytest.raises(BenedectError, match="has overwritten this model's output layer"):
        answers(HFLM, FLAN, small, [MAIN_TASK], {"limit": 1})
