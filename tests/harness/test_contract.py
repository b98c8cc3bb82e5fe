"""What `harness/` assumes of lm-eval's insides. Read a failure here before admitting a version."""

import inspect
from argparse import Namespace
from pathlib import Path
from types import SimpleNamespace

import lm_eval
import pytest
from lm_eval._cli.run import Run
from lm_eval.api.model import LM, CachingLM
from lm_eval.api.task import ConfigurableTask
from lm_eval.config.evaluate_config import EvaluatorConfig
from lm_eval.models import MODEL_MAPPING
from lm_eval.models.huggingface import HFLM
from lm_eval.models.openai_completions import LocalChatCompletion, LocalCompletionsAPI
from lm_eval.tasks import TaskManager
from lm_eval.utils import apply_template, env, make_table
from support import oracle, record_in, run, scripted, smol_tokenizer, tiny_model

from benedect_data.exceptions import BenedectError
from benedect_scoring.paper_prompts import MAIN_TASK
from lm_eval_tasks.benedect.harness.backends import adapter_for
from lm_eval_tasks.benedect.harness.invocation import current_invocation
from lm_eval_tasks.benedect.harness.task_files import FOLDER


@pytest.fixture
def task(small):
    manager = TaskManager(
        include_path=FOLDER, include_defaults=False, metadata={"benedect_data": str(small)}
    )
    return manager.load([MAIN_TASK])["tasks"][MAIN_TASK]


def test_the_evaluators_variables_while_requests_are_built(small, monkeypatch):
    seen, build = [], ConfigurableTask.build_all_requests

    def spy(self, **options):
        seen.append((current_invocation(), options))
        build(self, **options)

    monkeypatch.setattr(ConfigurableTask, "build_all_requests", spy)
    model = scripted(oracle)
    run(model, MAIN_TASK, small, limit=2, random_seed=5, torch_random_seed=6)
    ((found, options),) = seen
    assert found.lm is model
    assert [task.config.task for task in found.tasks] == [MAIN_TASK]
    assert found.model_args == {"pretrained": "org/model"}
    assert (found.seeds, found.command) == ([5, 6], None)
    read_by_us = {
        "rank",
        "limit",
        "samples",
        "apply_chat_template",
        "chat_template",
        "system_instruction",
    }
    assert read_by_us <= set(options)


def test_the_commands_variables_while_tasks_are_loaded(tmp_path, monkeypatch):
    def load(tasks):
        seen.append(current_invocation())
        raise InterruptedError

    seen, manager = [], SimpleNamespace(load=load)
    monkeypatch.setattr(EvaluatorConfig, "process_tasks", lambda *_: manager)  # which takes seconds
    monkeypatch.setenv("TOKENIZERS_PARALLELISM", "false")
    (config := tmp_path / "config.yml").write_text("metadata: {in_file: 1}")
    given = {"metadata": {"given": 2}, "model_args": {"api_key": "k"}}
    with pytest.raises(InterruptedError):
        Run._execute(Namespace(model="dummy", tasks=["x"], config=config, **given))
    (found,) = seen
    assert found.dropped_metadata() == {"in_file": 1, "given": 2, "api_key": "k"}
    found.hide_keys()
    assert found.command.model_args == {"api_key": "***"}


def test_the_results_take_model_args_from_the_models_own_info(small):
    model = scripted(oracle)
    model.get_model_info = lambda: {"model_args": "its own"}
    assert run(model, MAIN_TASK, small, limit=2)["config"]["model_args"] == "its own"


def test_answers_that_did_not_come_through_the_evaluator_are_not_scored(task):
    task.build_all_requests(limit=2)
    for request in task.instances:
        request.resps.append("yes")
    with pytest.raises(BenedectError, match="cannot reach the model"):
        task.apply_filters()


def test_requests_of_one_type_come_in_one_call(small):
    model = scripted(oracle)
    results = run(model, [MAIN_TASK, "benedect_zero"], small, limit=2)
    assert len(model.requests) == 4
    # After the first call, nothing stands in the way that would make this record.
    assert all("thinking" in record_in(results, task) for task in results["results"])
    assert "generate_until" not in vars(model)


def test_the_request_cache_is_keyed_on_tokenizer_name(task, monkeypatch):
    keys = []
    monkeypatch.setattr(
        "lm_eval.api.task.load_from_cache", lambda file_name, **_: keys.append(file_name)
    )
    for name in ("one", "other"):
        ConfigurableTask.build_all_requests(task, limit=1, tokenizer_name=name)
    assert len(set(keys)) == 2


def test_templates_are_filled_in_an_environment_that_we_can_use():
    source, doc = "{{passage | regex_replace('a', 'o')}}\n", {"passage": "<a> {{7}}"}
    assert env.from_string(source).render(doc) == apply_template(source, doc) == "<o> {{7}}\n"


def test_a_request_is_a_context_with_its_own_copy_of_the_options(task):
    """The suite has both made by the task of each doc's prompt, and then changes the copy."""
    task.fewshot_context = lambda doc, num_fewshot, **_: doc["id"]
    ConfigurableTask.build_all_requests(task, limit=2)
    for request in task.instances:
        assert request.args == (request.doc["id"], task.config.generation_kwargs)
        assert request.args[1] is not task.config.generation_kwargs


def test_the_answer_cache_wraps_the_model(tmp_path):
    model = scripted(oracle)
    cached = CachingLM(model, str(tmp_path / "cache.db"))
    assert cached.lm is model
    assert adapter_for(cached).lm is adapter_for(model).lm is model
    assert model.cache_hook.dbdict is cached.dbdict


def test_a_metric_named_stderr_fills_the_printed_column(small):
    results = run(lambda request: "yes" if request.doc_id < 9 else "no", MAIN_TASK, small)
    ours = results["results"][MAIN_TASK]["detection_rate_stderr,flexible"]
    line = next(line for line in make_table(results).splitlines() if "detection_rate" in line)
    assert 0 < ours == pytest.approx(float(line.split("|")[-2]), abs=1e-4)


def test_what_we_read_and_replace_on_hf():
    lm = HFLM(tiny_model(), tokenizer=smol_tokenizer(), max_length=77)
    read = ("backend", "think_end_token", "softmax_dtype", "mixed_precision_dtype")
    assert [getattr(lm, name) for name in read] == ["causal", None, None, None]
    assert adapter_for(lm).max_length == 77
    tokens, mask = lm.tok_batch_encode(["a", "a b c"])
    assert mask[0].tolist() == [0, 0, 1]
    assert tokens[1].tolist() == lm.tok_encode("a b c")
    assert lm.tok_decode([lm.eot_token_id]) == "" != lm.tok_decode([lm.eot_token_id], False)
    assert "dst" in inspect.signature(LM.gather_object).parameters


def test_what_we_assume_of_vllm():
    """From its source, which cannot be imported without vLLM. `make test-backends` runs it."""
    assert MODEL_MAPPING["vllm"] == "lm_eval.models.vllm_causallms:VLLM"
    source = Path(lm_eval.__path__[0], "models/vllm_causallms.py").read_text(encoding="utf-8")
    for assumed in ("self.lora_request = ", "self.model_args = ", '"skip_special_tokens": False'):
        assert assumed in source


@pytest.mark.parametrize("backend", [LocalCompletionsAPI, LocalChatCompletion])
def test_what_we_read_and_replace_on_servers(backend):
    lm = backend(model="m", base_url="http://127.0.0.1/v1", tokenizer_backend=None)
    assert {"_concurrent", "_batch_size", "_seed", "_eos_string", "ca_cert_path"} <= set(vars(lm))
    # We take these values to mean that the user has set none.
    assert (lm.max_retries, lm.timeout, lm.max_length) == (3, 300, 2047)
    reply = {"choices": [{"index": 0, "text": "Yes", "message": {"content": "Yes"}}]}
    assert lm.parse_generations(outputs=reply) == ["Yes"]


def test_the_hook_registers_tasks_and_back_end():
    from lm_eval.api.registry import get_model
    from lm_eval.tasks._index import TaskIndex

    assert EvaluatorConfig._configure.__name__ == "configure_and_hide"
    assert TaskIndex.build.__name__ == "build_with_benedect"
    assert get_model("hf-prefix").__name__ == "PrefixHFLM"
