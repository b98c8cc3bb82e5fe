"""Whether a model thought before it answered, and which of its runs belong together for that."""

from collections.abc import Mapping, Sequence
from typing import Any

from benedect.analysis.runs import Run
from benedect.analysis.settings import is_served
from benedect_scoring import diagnosis


def mode_in(thoughts: int, answers: int, settings: Mapping[str, Any]) -> bool | None:
    """As stored answers show it. None where the thinking may have been taken out of them."""
    if diagnosis.is_thinking(thoughts, answers):
        return True
    return None if is_served(settings) or "think_end_token" in settings else False


def by_mode(runs: Sequence[Run]) -> dict[tuple[str, ...], list[Run]]:
    """One model's runs, by `Run.mode`.

    A likelihood task has no mode. It joins the tasks of its own file, or else the plainest ones.
    """
    in_words = [run for run in runs if run.is_in_words]
    groups: dict[tuple[str, ...], list[Run]] = {}
    for run in runs:
        beside = [run] if run.is_in_words else [r for r in in_words if r.source == run.source]
        mode = min((other.mode for other in beside or in_words), default=())
        groups.setdefault(mode, []).append(run)
    return groups
