"""The kinds of task. Everything that scores, reports or ranks a task asks its kind how.

A module in this package adds a kind by decorating its class with `register`.
"""

import importlib
import pkgutil

from lm_eval_tasks.benedect.kinds.base import KINDS, Kind

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")


def known_tasks() -> dict[str, Kind]:
    """The kind of each task, with the paper's prompts first."""
    kinds = sorted(KINDS.values(), key=lambda kind: not kind.is_from_the_paper)
    return {task: kind for kind in kinds for task in kind.tasks}


def kind_of(task: str) -> Kind:
    return known_tasks()[task]
