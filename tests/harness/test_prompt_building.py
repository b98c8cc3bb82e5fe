"""Our quick ways to build and measure prompts give what lm-eval's own give."""

from unittest.mock import patch

import pytest
import transformers
from lm_eval import utils
from lm_eval.api.task import ConfigurableTask
from lm_eval.models.huggingface import HFLM
from support import SMOL, make_dataset, oracle, run, scripted, smol_tokenizer, tiny_model

from benedect_data.named import resolve
from benedect_scoring.kinds import kind_of
from lm_eval_tasks.benedect.harness.backends import adapter_for
from lm_eval_tasks.benedect.harness.prompt_lengths import count_overlong
from lm_eval_tasks.benedect.harness.templates import CompilingTask

AWKWARD = '[He wrote {{ 7*7 }} and "quotes",\r\nthen <b>12</b> \\n lines, naïvely.]\n'


def sent_and_logged(tasks, data, **options):
    model = scripted(lambda request: -1.0 - request.idx if "yesno" in request.task_name else "no")
    samples = run(model, tasks, data, **options)["samples"]
    return {task: [(s["arguments"], s["target"]) for s in samples[task]] for task in samples}


@pytest.mark.slow
@pytest.mark.parametrize(
    "framing",
    [
        {},
        {"apply_chat_template": True, "fewshot_as_multiturn": False},
        {"apply_chat_template": True, "fewshot_as_multiturn": True, "system_instruction": "Hi."},
    ],
)
def test_every_prompt_is_what_lm_eval_builds(tmp_path, framing):
    data = make_dataset(tmp_path / "odd", {"odd": [AWKWARD]}, size=1)
    tasks = ["benedect", "benedect_locate", "benedect_yesno"]
    ours = sent_and_logged(tasks, data, **framing)
    own = {name: getattr(ConfigurableTask, name) for name in ("doc_to_text", "doc_to_target")}
    with patch.multiple(CompilingTask, **own):
        assert sent_and_logged(tasks, data, **framing) == ours
    assert len(ours) == 26


@pytest.mark.parametrize(
    "settings",
    [
        {"doc_to_target": "{{passage}}\n"},
        {"doc_to_target": "['{{number}}', 'x']"},
        {"doc_to_target": "[{{passage}}"},
        {"doc_to_target": "{{number | regex_replace('1', '2')}}"},
        {"doc_to_text": "passage", "doc_to_target": "is_error"},
        {"doc_to_text": lambda doc: doc["number"], "doc_to_target": 0},
        {"doc_to_target": "{{is_error | int}}", "doc_to_choice": ["no", "yes"]},
    ],
)
def test_a_users_own_templates_mean_what_they_mean_to_lm_eval(small, settings):
    docs = resolve(small).to_dataset()
    config = {"doc_to_text": "{{passage}}", "test_split": "test", "metric_list": [], **settings}
    config["custom_dataset"] = lambda **_: {"test": docs}
    ours, theirs = CompilingTask(config=config), ConfigurableTask(config=config)
    assert ours.doc_to_text(docs[1]) == theirs.doc_to_text(docs[1])
    assert ours.doc_to_target(docs[1]) == theirs.doc_to_target(docs[1])


def test_rows_add_no_compiling(small):
    def compiled(rows):
        with patch.object(utils.env, "from_string", wraps=utils.env.from_string) as compiling:
            run(oracle, "benedect_few_correct_cot", small, limit=rows)
        return compiling.call_count

    assert compiled(2) >= compiled(40) == 0


@pytest.mark.parametrize("name", [SMOL, "google/flan-t5-small"])
@pytest.mark.parametrize("task", ["benedect_zero", "benedect_few_correct_cot"])
def test_overlong_prompts_are_counted_exactly(small, name, task):
    lm = HFLM(tiny_model(), tokenizer=smol_tokenizer())
    lm.tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    docs = resolve(small).docs[:6]
    prompts = [
        kind_of(task).prompt.text(doc | {"passage": doc["passage"] * 3 * index})
        for index, doc in enumerate(docs)
    ]
    lengths = [len(lm.tok_encode(prompt)) for prompt in prompts]
    for room in {length + step for length in lengths for step in (-20, -1, 0, 20, 2000)}:
        expected = sum(length > room for length in lengths)
        assert count_overlong(adapter_for(lm), prompts, room) == expected
