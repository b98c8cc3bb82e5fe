import json
import math
from itertools import cycle

import pytest
import torch
from lm_eval.models.huggingface import HFLM
from lm_eval.models.openai_completions import LocalCompletionsAPI
from loopback import Raw, serving
from support import make_dataset, record_in, run, scripted, tiny_model, warnings_in
from thinkers import byte_tokenizer
from tokenizers.processors import TemplateProcessing

from benedect.prefix.model import PrefixHFLM
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_data.provable import proofs
from benedect_scoring.paper_prompts import MAIN_TASK

TASKS = ["benedect_pairs", "benedect_yesno"]
HEADLINES = ("accuracy,none", "margin,none", "auroc,none")


@pytest.mark.parametrize("backend", [HFLM, PrefixHFLM])
def test_a_tokenizer_that_appends_eos_changes_nothing(matched, backend):
    def responses(template):
        tokenizer = byte_tokenizer()
        tokenizer.backend_tokenizer.post_processor = TemplateProcessing(
            template, special_tokens=[("<s>", 1), ("</s>", 2)]
        )
        assert (tokenizer.encode("a")[-1] == 2) == template.endswith("</s>")
        lm = backend(tiny_model(vocab_size=len(tokenizer)), tokenizer=tokenizer, batch_size=2)
        results = run(lm, [*TASKS, MAIN_TASK], matched, limit=4, gen_kwargs={"max_gen_toks": 6})
        return {task: [s["resps"] for s in rows] for task, rows in results["samples"].items()}

    assert responses("<s> $A </s>") == responses("<s> $A")


@pytest.mark.parametrize("task", TASKS)
def test_a_server_that_does_not_echo_stops_the_run(matched, tmp_path, task):
    byte_tokenizer().save_pretrained(tmp_path)
    only_the_new_token = {"logprobs": {"token_logprobs": [-0.5], "top_logprobs": [{"a": -0.5}]}}
    with serving(lambda _: only_the_new_token) as (address, _):
        lm = LocalCompletionsAPI(address, "huggingface", model=str(tmp_path))
        with pytest.raises(BenedectError, match=r"all zero.*`echo`"):
            run(lm, task, matched, limit=2)


def test_a_model_that_is_certain_of_one_answer_is_scored(small):
    results = run(lambda request: 0.0 if request.idx == 0 else -30.0, "benedect_yesno", small)
    assert results["results"]["benedect_yesno"]["accuracy,none"] == 0.5


@pytest.mark.parametrize("task", TASKS)
def test_nan_is_named_and_no_score(matched, tmp_path, cli, caplog, task):
    results = run(lambda r: math.nan if r.doc_id == 3 else -1.0 - r.idx, task, matched, tmp_path)
    assert all(math.isnan(v) for k, v in results["results"][task].items() if k in HEADLINES)
    assert "On 1 docs the log-likelihoods are NaN" in warnings_in(caplog)[0]
    (summary, _) = json.loads(cli("report", tmp_path, "--json").out)["datasets"][0]["summary"]
    assert "has no score" in summary
    assert "NaN" in summary


@pytest.mark.parametrize(
    ("dtype", "arguments"),
    [(torch.bfloat16, {}), (torch.float32, {"mixed_precision_dtype": "bfloat16"})],
)
def test_hf_sums_in_full_precision(matched, dtype, arguments):
    def likelihoods(**more):
        tokenizer = byte_tokenizer()
        model = tiny_model(vocab_size=len(tokenizer)).to(dtype)
        lm = HFLM(model, tokenizer=tokenizer, **arguments, **more)
        samples = run(lm, "benedect_pairs", matched, limit=4)["samples"]["benedect_pairs"]
        assert (lm.softmax_dtype is None) == (not more)
        return [value for sample in samples for value, _ in sample["filtered_resps"]]

    found = likelihoods()
    assert found == likelihoods(softmax_dtype="float32")
    assert found != torch.tensor(found).bfloat16().tolist()
    with pytest.raises(BenedectError, match="Leave out softmax_dtype"):
        likelihoods(softmax_dtype="bfloat16")


def echo(body, most=None):
    values = [None, *(-token / 100 for token in body["prompt"][0][1:most]), -0.5]
    logprobs = {"token_logprobs": values, "top_logprobs": [{"a": -0.1}] * len(values)}
    return {"logprobs": logprobs, "finish_reason": "length"}


@pytest.mark.parametrize("concurrent", [1, 4])
def test_failures_of_a_server_move_no_likelihood(matched, tmp_path, no_pauses, concurrent):
    byte_tokenizer().save_pretrained(tmp_path)

    def scores(reply):
        with serving(reply) as (address, _):
            arguments = {"model": str(tmp_path), "num_concurrent": concurrent}
            lm = LocalCompletionsAPI(address, "huggingface", **arguments)
            return run(lm, TASKS, matched, limit=4)["results"]

    failures = cycle([Raw({"error": "busy"}), None, None, Raw({"choices": []}), None, 503, None])
    assert scores(lambda body: next(failures) or echo(body)) == scores(echo)
    with pytest.raises(BenedectError, match="cut a prompt"):
        scores(lambda body: echo(body, most=20))


def counting_words(most):
    model = scripted(lambda request: -1.0 - request.idx)
    model.max_length, model.tok_encode = most, lambda text: [0] * len(text.split())
    return model


@pytest.mark.parametrize("task", TASKS)
def test_a_passage_without_a_proof_is_never_shortened(tmp_path, task):
    data = make_dataset(tmp_path / "long", {"long": ["Of 41 " + "word " * 500]}, size=1)
    model = counting_words(60)
    with pytest.raises(BenedectError, match=r"do not fit the model's 60 tokens.*max_length"):
        run(model, task, data)
    assert not model.requests


@pytest.mark.slow
@pytest.mark.parametrize("task", TASKS)
def test_a_shortened_report_keeps_its_whole_proof(task):
    def reach(row):
        spans = proofs.members(row).values()
        start = row["passage"].rfind("\n", 0, min(span.start for span in spans)) + 1
        return row["passage"][start : max(span.end for span in spans)]

    rows = resolve("provable-1k").rows
    near = [i for i in range(0, 200, 2) if len(reach(rows[i]).split()) < 400][:10]
    far = next(i for i in range(0, 200, 2) if len(reach(rows[i]).split()) > 500)

    def chosen(places):
        is_pairs = task == "benedect_pairs"
        return {
            task: [i // 2 for i in places] if is_pairs else [i + t for i in places for t in (0, 1)]
        }

    model = counting_words(500)
    results = run(model, task, "provable-1k", samples=chosen(near))
    assert record_in(results, task)["passages_shortened"] == len(chosen(near)[task])
    for request in model.requests:
        assert len("".join(request.args).split()) <= 500
        assert request.idx or reach(request.doc) in "".join(request.args)
    with pytest.raises(BenedectError, match="do not fit"):
        run(model := counting_words(500), task, "provable-1k", samples=chosen([*near, far]))
    assert not model.requests
