"""Invented text, and a scripted model that runs through the real lm-eval."""

import json
import logging
import os
import random
import re
import shutil
import socket
from pathlib import Path

from benedect_data.builder import build
from benedect_data.dataset.edition import Origin
from benedect_data.documents.ledger.config import LedgerConfig
from benedect_data.documents.ledger.generator import ledger_edition
from benedect_data.sources.passages import make_pool
from benedect_data.storage.folder import write_folder
from benedect_scoring.kinds import kind_of
from lm_eval_tasks.benedect.harness.task_files import FOLDER

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
FIXTURES = ROOT / "tests" / "fixtures"
# How logs and submissions hold a refusal.
REFUSAL_MARK = "<|refused|>"
SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def passages(count, topic="farm"):
    draw = random.Random(topic)
    things = ["apples", "crates", "tickets", "lamps", "boats", "chairs", "kettles"]
    return [
        f"The {topic} sold {1000 + 7 * i} {draw.choice(things)} for ${draw.randint(2, 90)}.25 each."
        for i in range(count)
    ]


def make_dataset(folder, domains=None, size=20, errors="paper", seed=0):
    domains = domains or {topic: passages(3 * size, topic) for topic in ("farm", "shop")}
    pools = [(make_pool(name, texts), size) for name, texts in domains.items()]
    write_folder(build(folder.name, pools, Origin("a test"), seed, errors), folder)
    return folder


def make_documents(folder, documents=24, most=64, seed=1):
    write_folder(ledger_edition(folder.name, LedgerConfig(seed, 16, most, documents)), folder)
    return folder


def release_record(passage, old, new, /, **changes):
    start = passage.index(old)
    return {
        "id": 0,
        "dataset": "DROP",
        "passage_id": "history_1",
        "correct_passage": passage,
        "error_passage": passage[:start] + new + passage[start + len(old) :],
        "target_start_char": start,
        "target_end_char": start + len(old),
        "correct_number": old,
        "error_number": new,
        "operation": "*10",
        "error_annotation": {},
        **changes,
    }


def warnings_in(caplog):
    return [
        record.getMessage()
        for record in caplog.records
        if record.name == "lm_eval.benedect" and record.levelno >= logging.WARNING
    ]


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def prompt_of(request):
    return kind_of(request.doc.get("prompt", request.task_name)).prompt


def oracle(request):
    return prompt_of(request).answer(request.doc)


def right_on(share, key=""):
    """An oracle on a fixed part of the rows, and wrong on the others."""

    def answer(request):
        right = random.Random(key + request.doc["id"]).random() < share
        return prompt_of(request).answer({"is_error": request.doc["is_error"] == right})

    return answer


def scripted(answer):
    from lm_eval.api.model import LM

    class Scripted(LM):
        tokenizer_name = "scripted"
        requests = ()

        def generate_until(self, requests):
            self.requests = [*self.requests, *requests]
            return [answer(request) for request in requests]

        def loglikelihood(self, requests):
            self.requests = [*self.requests, *requests]
            return [(answer(request), False) for request in requests]

        def loglikelihood_rolling(self, requests):
            raise NotImplementedError

        def chat_template(self, chat_template=False):
            return "role: content"

        def apply_chat_template(self, chat_history, add_generation_prompt=True):
            return json.dumps(chat_history)

    return Scripted()


def run(model, tasks, data, out=None, name="org/model", metadata=None, folder=FOLDER, **options):
    """What the `lm_eval` command does, less its slow scan of the default tasks."""
    from unittest.mock import patch

    from lm_eval import simple_evaluate
    from lm_eval.loggers import EvaluationTracker
    from lm_eval.tasks import TaskManager

    model_args = {"pretrained": name, **options.pop("model_args", {})}
    given = {**model_args, "benedect_data": str(data), **(metadata or {})}
    tracker = EvaluationTracker(output_path=str(out)) if out else None
    # Listing the installed packages takes seconds, and nothing here reads it.
    with patch("lm_eval.evaluator.add_env_info"):
        results = simple_evaluate(
            model=scripted(model) if callable(model) else model,
            model_args=model_args,
            tasks=[tasks] if isinstance(tasks, str) else tasks,
            task_manager=TaskManager(include_path=folder, include_defaults=False, metadata=given),
            evaluation_tracker=tracker,
            **options,
        )
    if tracker:
        samples = results.pop("samples", None)
        tracker.save_results_aggregated(results=results, samples=samples)
        for task in samples or ():
            tracker.save_results_samples(task_name=task, samples=samples[task])
    return results


def record_in(results, task):
    return results["configs"][task]["metadata"]["benedect"]


def read_output(out):
    """The results, and the samples under the headline filter, that `lm_eval` wrote."""
    results = json.loads(next(out.rglob("results_*.json")).read_text())
    samples = {
        task: [
            sample
            for sample in map(json.loads, next(out.rglob(f"samples_{task}_2*")).open())
            if sample["filter"] != "strict"
        ]
        for task in results["results"]
    }
    return results, samples


def without_links(markdown):
    return re.sub(r"\[(.*?)\]\(model-[\w-]+\.html\)", r"\1", markdown)


def program(name):
    """Its path. Outside CI, a test that needs a missing program is skipped."""
    import pytest

    own = (f"{ROOT}/.venv-{package}/bin" for package in ("actionlint", "geckodriver"))
    path = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *own]))
    if path is None:
        assert not os.environ.get("CI"), f".ci/run installs {name}"
        pytest.skip(f"needs {name}")
    return path


def tiny_model(kind="llama", vocab_size=49152, **settings):
    """A real architecture with random weights, large enough that its answers vary."""
    import transformers

    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "vocab_size": vocab_size}
    if kind != "mamba":
        sizes |= {"num_attention_heads": 4, "max_position_embeddings": 2048}
    if kind not in ("gpt2", "mamba"):
        sizes |= {"intermediate_size": 64, "num_key_value_heads": 2}
    tokens = {"bos_token_id": 1, "eos_token_id": 2, "pad_token_id": 2, "initializer_range": 0.2}
    transformers.set_seed(0)
    config = transformers.AutoConfig.for_model(kind, **{**sizes, **tokens, **settings})
    return transformers.AutoModelForCausalLM.from_config(config)


def smol_tokenizer():
    import transformers

    return transformers.AutoTokenizer.from_pretrained(SMOL)
