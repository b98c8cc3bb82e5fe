"""Writes the task files of the paper's 24 prompts. Usage: python scripts/generate_tasks.py"""

from itertools import product
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "lm_eval_tasks" / "benedect"

TEMPLATE = """\
# Written by scripts/generate_tasks.py.
task: {task}
include: _{shots}_shot.yaml
doc_to_text: |-
  Question: {opening} {rest}
  Is "{{{{number}}}}" in the following {noun} {asked}?
  "{{{{passage}}}}"
  Answer:{lead}
doc_to_target: >-
  {target}
generation_kwargs:
  until: ["\\nQuestion: {opening}"]
  max_gen_toks: {budget}
  do_sample: false
  temperature: 0.0
"""


def task_file(task: str) -> str:
    _, shots, *parts = task.split("_")
    if "yn" in parts:
        opening, rest = "Be sure to answer", '"Yes" or "No" to the following question.'
    else:
        opening, rest = "Answer the following", "yes/no question."
    if "correct" in parts:
        asked, target = "correct", "{{'no' if is_error else 'yes'}}"
    else:
        asked, target = "an error", "{{'yes' if is_error else 'no'}}"
    if "cot" in parts:
        target = "{% if reason is defined %}{{reason}} {% endif %}So the answer is " + target + "."
    return TEMPLATE.format(
        task=task,
        shots=shots,
        opening=opening,
        rest=rest,
        noun="sentence" if task == "benedect_zero" else "passage",  # as the paper prints it
        asked=asked,
        lead=" Let's think step by step." if "step" in parts else "",
        target=target,
        budget=256 if "cot" in parts else 512 if "step" in parts else 64 if shots == "few" else 128,
    )


def task_files() -> dict[str, str]:
    choices = product(("zero", "few"), *((part, "") for part in ("correct", "step", "cot", "yn")))
    # Only shots can show a chain of thought.
    tasks = ["_".join(filter(None, c)) for c in choices if "few" in c or "cot" not in c]
    return {f"benedect_{task}.yaml": task_file(f"benedect_{task}") for task in tasks}


if __name__ == "__main__":
    for name, content in task_files().items():
        (FOLDER / name).write_text(content, encoding="utf-8")
