"""Admitting only those versions of lm-eval on which the contract tests have run."""

from functools import cache
from importlib.metadata import version
from pathlib import Path

import lm_eval

from benedect_data.seeding import digest

# Each with the digest of its core. A git checkout reports the version that it had when it was
# installed, whatever has been pulled since, so the number alone proves nothing.
ADMITTED = {"0.4.13": "3247169f127fa65a"}
# Users' own tasks and back ends lie elsewhere, so a checkout of the release may hold those.
_CORE = ("evaluator.py", "api/task.py", "api/model.py")


def core_digest() -> str:
    files = (Path(lm_eval.__path__[0], name) for name in _CORE)
    return digest(*(file.read_text(encoding="utf-8") for file in files if file.exists()))


@cache
def objection() -> str | None:
    """Why our tasks cannot run on the lm-eval that is imported, with the cure."""
    found, newest = version("lm_eval"), [*ADMITTED][-1]
    if ADMITTED.get(found) == core_digest():
        return None
    changed = f" with changes to one of {', '.join(_CORE)}" if found in ADMITTED else ""
    return (
        f"benedect's tasks need lm-eval {newest}, and {lm_eval.__path__[0]} is {found}{changed}. "
        "They lean on its insides, so their scores could be wrong. Run "
        f"`pip install --force-reinstall --no-deps lm-eval=={newest}`, or check out v{newest} and "
        "install that, or upgrade benedect."
    )
