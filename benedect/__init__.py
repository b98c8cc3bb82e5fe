"""BeNEDect: does a language model notice a wrong number in a text?

The names in `__all__` are the public interface. Each is imported on first use, so that importing
the package loads neither torch nor lm-eval.
"""

import importlib
import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import datasets

    from benedect.adapters.trl import reward
    from benedect.training.callback import BenedectCallback
    from benedect.training.evaluation import evaluate
    from benedect.training_data import training_rows
    from benedect_scoring.readers.verdict import Verdict, read_verdict
    from benedect_scoring.rewards import Grade, score

__all__ = [
    "BenedectCallback",
    "Grade",
    "Verdict",
    "evaluate",
    "load",
    "read_verdict",
    "reward",
    "score",
    "training_rows",
]

_HOMES = {
    "BenedectCallback": "benedect.training.callback",
    "evaluate": "benedect.training.evaluation",
    "training_rows": "benedect.training_data",
    "Verdict": "benedect_scoring.readers.verdict",
    "read_verdict": "benedect_scoring.readers.verdict",
    "Grade": "benedect_scoring.rewards",
    "reward": "benedect.adapters.trl",
    "score": "benedect_scoring.rewards",
}


def load(data: str | os.PathLike[str] | None = None) -> "datasets.Dataset":
    """The rows of named data or of a path; by default of `BENEDECT_DATA`, or else `official`."""
    from benedect_data.named import resolve

    return resolve(data).to_dataset()


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'benedect' has no attribute {name!r}")
    return getattr(importlib.import_module(_HOMES[name]), name)
