"""A prompt: its templates, its shots and how its answer is generated."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Literal

import jinja2

from benedect_data.seeding import digest

Asks = Literal["error", "correct"]
# What a model is asked about: a row, or for some kinds a row with more columns.
Doc = Mapping[str, Any]


@dataclass(frozen=True)
class Prompt:
    question_template: str
    answer_template: str
    shots: Sequence[Doc] = ()
    generation: Mapping[str, Any] = field(default_factory=dict)
    # For a task whose docs take turns among other prompts: a digest of those and of the turns.
    rotation: str | None = None

    @cached_property
    def asks(self) -> Asks:
        """What the question asks, and so what "yes" means."""
        return "error" if "yes" in self.answer({"is_error": True}).lower() else "correct"

    @property
    def digest(self) -> str:
        """Submissions store it, so its definition is fixed."""
        shots = json.dumps(self.shots, sort_keys=True)
        own = digest(self.question_template, self.answer_template, shots)
        return digest(own, self.rotation) if self.rotation else own

    def question(self, doc: Doc) -> str:
        return _template(self.question_template).render(doc)

    def answer(self, doc: Doc) -> str:
        return _template(self.answer_template).render(doc)

    def text(self, doc: Doc) -> str:
        """The whole prompt, without a chat template."""
        shots = [f"{self.question(shot)} {self.answer(shot)}" for shot in self.shots]
        return "\n\n".join([*shots, self.question(doc)])


def greedy(stop: str, budget: int) -> dict[str, Any]:
    return {"until": [stop], "max_gen_toks": budget, "do_sample": False, "temperature": 0.0}


@cache
def _template(source: str) -> jinja2.Template:
    return jinja2.Template(source, undefined=jinja2.StrictUndefined)
