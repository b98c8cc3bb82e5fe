"""CPU time to build one request, with the check of its length, and fails above the limit.

No model answers. `hf` stands for every back end that holds a tokenizer, since vLLM, SGLang and
`hf-prefix` apply a chat template by the same call. In the short context, the length of a few-shot
prompt in bytes does not show that it fits.
"""

import argparse
import sys
import time
from contextlib import suppress
from typing import Any

import transformers
from lm_eval.api.task import ConfigurableTask
from lm_eval.evaluator import evaluate
from lm_eval.models.huggingface import HFLM
from lm_eval.models.openai_completions import LocalChatCompletion, LocalCompletionsAPI
from lm_eval.tasks import TaskManager

from lm_eval_tasks.benedect.harness.attributes import replace_attributes
from lm_eval_tasks.benedect.harness.task_files import FOLDER
from lm_eval_tasks.benedect.harness.templates import CompilingTask

LIMIT_MS = 2.0
FRAMINGS = {
    "plain": {},
    "chat": {"apply_chat_template": True, "fewshot_as_multiturn": False},
    "multi-turn": {"apply_chat_template": True, "fewshot_as_multiturn": True},
}


class BuiltError(Exception):
    """Ends a run before the model is asked."""


def back_ends(name: str) -> dict[str, Any]:
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
    model = transformers.LlamaForCausalLM(transformers.LlamaConfig(num_hidden_layers=1, **sizes))
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    server = {"model": name, "base_url": "never called"}
    return {
        "hf, 8,192 tokens": HFLM(model, tokenizer=tokenizer, max_length=8192),
        "hf, 2,048 tokens": HFLM(model, tokenizer=tokenizer, max_length=2048),
        "local-completions": LocalCompletionsAPI(**server, tokenizer_backend="huggingface"),
        "local-chat-completions": LocalChatCompletion(**server),
    }


def milliseconds(lm: Any, task: Any, rows: int, framing: dict[str, bool]) -> float:
    build, spent = task.build_all_requests, []

    def timed(**options: Any) -> None:
        start = time.process_time()
        build(**options)
        spent.append(time.process_time() - start)
        raise BuiltError

    for limit in (2, rows):  # the first compiles the chat template
        with replace_attributes(task, build_all_requests=timed), suppress(BuiltError):
            evaluate(lm, {"tasks": {task.config.task: task}}, limit=limit, **framing)
    return 1000 * spent[-1] / len(task.instances)


def main(options: argparse.Namespace) -> None:
    metadata = {"benedect_data": options.data}
    manager = TaskManager(include_path=FOLDER, include_defaults=False, metadata=metadata)
    models, slowest = back_ends(options.tokenizer), 0.0
    for name, task in manager.load(options.tasks.split(","))["tasks"].items():
        for label, lm in models.items():
            times = {
                framing: milliseconds(lm, task, options.rows, settings)
                for framing, settings in FRAMINGS.items()
                if settings or label != "local-chat-completions"
            }
            slowest = max(slowest, *times.values())
            print(f"{name}, {label}:", ", ".join(f"{k} {v:.2f} ms" for k, v in times.items()))
        uncached = {key: getattr(ConfigurableTask, key) for key in ("doc_to_text", "doc_to_target")}
        with replace_attributes(CompilingTask, **uncached):
            stock = milliseconds(models["hf, 8,192 tokens"], task, 96, {})
        print(f"{name}, with lm-eval's own templating: plain {stock:.2f} ms", flush=True)
    if slowest > LIMIT_MS:
        sys.exit(f"{slowest:.2f} ms a row is above the limit of {LIMIT_MS} ms.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tokenizer", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--tasks", default="benedect_few_correct_step_cot_yn,benedect_suite")
    parser.add_argument("--data", default="public")
    parser.add_argument("--rows", type=int, default=480)
    main(parser.parse_args())
