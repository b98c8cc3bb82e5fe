"""The kinds of task. Everything that scores, reports or ranks a task asks its kind how."""

from benedect_data.exceptions import BenedectError
from benedect_scoring.kinds.audit import Audit
from benedect_scoring.kinds.base import AnyKind
from benedect_scoring.kinds.locate import Locate
from benedect_scoring.kinds.pairs import Pairs
from benedect_scoring.kinds.suite import Suite
from benedect_scoring.kinds.verdict import Verdicts
from benedect_scoring.kinds.yesno import YesNo

KINDS: dict[str, type[AnyKind]] = {
    kind.name: kind for kind in (Verdicts, Locate, Audit, Pairs, Suite, YesNo)
}


def known_tasks() -> list[str]:
    return [task for kind in KINDS.values() for task in kind.prompts]


def kind_of(task: str) -> AnyKind:
    """The task's kind, with the task's prompt."""
    for kind in KINDS.values():
        if task in kind.prompts:
            return kind(kind.prompts[task])
    raise BenedectError(f"{task!r} is not a task. Choose one of {', '.join(known_tasks())}.")
