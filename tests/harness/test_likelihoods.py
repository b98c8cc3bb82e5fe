import json
import math

import pytest
import torch
from lm_eval.models.huggingface import HFLM
from lm_eval.models.openai_completions import LocalCompletionsAPI
from support import run, tiny_model, warnings_in
from thinkers import byte_tokenizer, serving
from tokenizers.processors import TemplateProcessing

from benedect.prefix.model import PrefixHFLM
from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.prompts import MAIN_TASK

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
    ("backend", "dtype", "arguments", "warns"),
    [
        (HFLM, torch.bfloat16, {}, True),
        (HFLM, torch.float32, {"mixed_precision_dtype": "bfloat16"}, True),
        (HFLM, torch.bfloat16, {"softmax_dtype": "float32"}, False),
        (HFLM, torch.float32, {}, False),
        (PrefixHFLM, torch.bfloat16, {}, False),
    ],
)
def test_sums_in_half_precision(matched, tmp_path, cli, caplog, backend, dtype, arguments, warns):
    tokenizer = byte_tokenizer()
    lm = backend(tiny_model(vocab_size=len(tokenizer)).to(dtype), tokenizer=tokenizer, **arguments)
    run(lm, "benedect_pairs", matched, tmp_path, limit=2)
    assert ("softmax_dtype=float32" in " ".join(warnings_in(caplog))) == warns
    assert ("softmax_dtype=float32" in cli("report", tmp_path).out) == warns
