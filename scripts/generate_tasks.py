"""Writes lm-eval's task files from the prompts. Usage: python scripts/generate_tasks.py"""

from typing import Any

import yaml

from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.kinds.base import TextKind
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import PROMPT_TASKS, SHOTS
from lm_eval_tasks.benedect.harness.task_files import FOLDER

TEXT_TASK = """\
class: !function lm_eval_tasks.benedect.harness.text_task.TextTask
output_type: generate_until
"""
LIKELIHOOD_TASK = """\
class: !function lm_eval_tasks.benedect.harness.likelihood_task.LikelihoodTask
output_type: loglikelihood
"""


class Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = '"' if text.startswith("\n") else "|" if "\n" in text or "{" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


Dumper.add_representer(str, Dumper.represent_text)


def dumped(**settings: Any) -> str:
    return yaml.dump(settings, Dumper=Dumper, sort_keys=False, width=100)


def task_file(task: str) -> str:
    kind = kind_of(task)
    prompt = kind.prompt
    if task in PROMPT_TASKS:
        base = dumped(include="_few_shot.yaml" if prompt.shots else "_zero_shot.yaml")
    else:
        base = TEXT_TASK if isinstance(kind, TextKind) else LIKELIHOOD_TASK
        base += dumped(kind=kind.name, test_split="test", num_fewshot=0)
    templates = dumped(doc_to_text=prompt.question_template, doc_to_target=prompt.answer_template)
    generation = dumped(generation_kwargs=prompt.generation) if prompt.generation else ""
    return dumped(task=task) + base + templates + generation


def task_files() -> dict[str, str]:
    files = {f"{task}.yaml": task_file(task) for task in known_tasks() if task != SUITE_TASK}
    files["_few_shot.yaml"] = dumped(
        include="_base.yaml",
        tag=["benedect", "benedect_fewshot"],
        num_fewshot=len(SHOTS),
        fewshot_config={"sampler": "first_n", "samples": SHOTS},
    )
    return {
        name: f"# Written by scripts/generate_tasks.py.\n{text}" for name, text in files.items()
    }


if __name__ == "__main__":
    for name, content in task_files().items():
        (FOLDER / name).write_text(content, encoding="utf-8")
