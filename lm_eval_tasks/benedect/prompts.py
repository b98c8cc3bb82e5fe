"""The task files, for code that runs without lm-eval: reports, submissions, annotation."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import jinja2
import yaml

from benedect_data.seeding import digest

FOLDER = Path(__file__).parent
# Raise it whenever the same answers, or the same model, would get another score.
TASK_VERSION = 2
MAIN_TASK = "benedect_zero_correct"
PROMPT_TASKS = tuple(
    path.stem
    for shots in ("zero", "few")
    for path in sorted(FOLDER.glob(f"benedect_{shots}*.yaml"), key=lambda path: path.stem)
)
LIKELIHOOD_TASKS = ("benedect_pairs", "benedect_yesno")
PROMPT_PARTS = ("correct", "step", "cot", "yn")

Asks = Literal["error", "correct"]
Doc = Mapping[str, Any]


@dataclass(frozen=True)
class Prompt:
    asks: Asks
    question_template: str
    answer_template: str
    shots: list[Doc]
    generation: dict[str, Any]

    @property
    def digest(self) -> str:
        return prompt_digest(self.question_template, self.answer_template, self.shots)

    def question(self, doc: Doc) -> str:
        return _template(self.question_template).render(doc)

    def answer(self, doc: Doc) -> str:
        return _template(self.answer_template).render(doc)

    def text(self, doc: Doc) -> str:
        """The whole prompt, without a chat template."""
        shots = [f"{self.question(shot)} {self.answer(shot)}" for shot in self.shots]
        return "\n\n".join([*shots, self.question(doc)])


def prompt_digest(question_template: str, answer_template: str, shots: list[Doc]) -> str:
    return digest(question_template, answer_template, json.dumps(shots, sort_keys=True))


@cache
def load_prompt(task: str) -> Prompt:
    config = _settings(f"{task}.yaml")
    return Prompt(
        asks="correct" if "correct" in task.split("_") else "error",
        question_template=config["doc_to_text"],
        answer_template=config["doc_to_target"],
        shots=config.get("fewshot_config", {}).get("samples", []),
        generation=config.get("generation_kwargs", {}),
    )


class _Loader(yaml.SafeLoader):
    """Reads `!function name` as the name."""


_Loader.add_constructor("!function", lambda _, node: node.value)


@cache
def _settings(file_name: str) -> dict[str, Any]:
    own = yaml.load((FOLDER / file_name).read_bytes(), _Loader)
    includes = own.get("include", [])
    merged: dict[str, Any] = {}
    for included in [includes] if isinstance(includes, str) else includes:
        merged |= _settings(included)
    return merged | own


@cache
def _template(source: str) -> jinja2.Template:
    return jinja2.Template(source, undefined=jinja2.StrictUndefined)
