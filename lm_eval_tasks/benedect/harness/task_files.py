"""Our YAML task files, and the prompt that a task's configuration holds."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from benedect_data.exceptions import BenedectError
from benedect_scoring.kinds import kind_of
from benedect_scoring.prompts import Prompt

FOLDER = Path(__file__).parents[1]


def prompt_in(config: Mapping[str, Any]) -> Prompt:
    """From a task's configuration, as its file or lm-eval's results hold it."""
    if not all(isinstance(config.get(key), str) for key in ("doc_to_text", "doc_to_target")):
        raise BenedectError(
            f"{config.get('task')} needs doc_to_text and doc_to_target as templates, which say "
            "what yes and no mean. Write them as text, and not as functions."
        )
    shots = (config.get("fewshot_config") or {}).get("samples") or []
    record = (config.get("metadata") or {}).get("benedect") or {}
    return Prompt(
        question_template=config.get("description", "") + config["doc_to_text"],
        answer_template=config["doc_to_target"],
        shots=tuple(shots[: config["num_fewshot"]]),
        generation=config.get("generation_kwargs") or {},
        rotation=record.get("rotation"),
    )


class _Loader(yaml.SafeLoader):
    """Reads `!function name` as the name."""


_Loader.add_constructor("!function", lambda _, node: node.value)


@cache
def settings_in(file: Path) -> dict[str, Any]:
    own = yaml.load(file.read_bytes(), _Loader)
    return (settings_in(file.parent / own["include"]) if "include" in own else {}) | own


def fitting_tasks(tasks: Iterable[str], has_documents: bool) -> list[str]:
    """Those that can be scored on whole documents, or else those that can on twins."""
    return [task for task in tasks if kind_of(task).takes_documents == has_documents]
