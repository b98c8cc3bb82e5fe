"""A checkpoint, and where its name says that it stands in its training run."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from more_itertools import map_reduce

from benedect_data.exceptions import BenedectError

_NUMBERED = re.compile(
    r"""(?:(?P<stage>stage(?P<number>\d{1,4})(?:-ingredient(?P<branch>\d{1,4}))?
                    |lc-\d{1,6}k-to-(?P<context>\d{1,6})k)-)?
        (?:(?P<scheme>checkpoint|global_step|step|iter|epoch)[-_]?)?
        (?P<step>\d{1,15})
        (?:-tokens(?P<billions>\d{1,6})B)?""",
    re.VERBOSE | re.ASCII | re.IGNORECASE,
)
_FINAL = re.compile(r"(?:checkpoint[-_])?final|final[-_](?:model|checkpoint)|main", re.IGNORECASE)
# Training for long contexts follows the numbered stages, and the final model follows both.
_NUMBERED_STAGE, _LONG_CONTEXT, _AT_THE_END = range(3)

NAMING_HINT = "Names are such as checkpoint-500, step3000, global_step_1, iter_0001000 or epoch_0."


class Checkpoint(NamedTuple):
    """They sort in the order of training."""

    phase: tuple[int, int]
    # Above 0 for one of several parallel runs of a stage, which OLMo calls ingredients.
    branch: int
    # Within its stage. A final model's is not in its name, and is 0 here.
    step: int
    name: str
    stage: str = ""
    scheme: str = ""
    tokens: int | None = None

    @classmethod
    def named(cls, name: str) -> "Checkpoint | None":
        if _FINAL.fullmatch(name):
            return cls((_AT_THE_END, 0), 0, 0, name)
        if not (found := _NUMBERED.fullmatch(name)):
            return None
        phase = _LONG_CONTEXT if found["context"] else _NUMBERED_STAGE
        return cls(
            (phase, int(found["context"] or found["number"] or 0)),
            int(found["branch"] or 0),
            int(found["step"]),
            name,
            (found["stage"] or "").lower(),
            (found["scheme"] or "").lower(),
            int(found["billions"]) * 10**9 if found["billions"] else None,
        )

    @property
    def position(self) -> tuple[tuple[int, int], int, int]:
        return self.phase, self.branch, self.step

    @property
    def is_final(self) -> bool:
        return self.phase[0] == _AT_THE_END

    @property
    def in_first_stage(self) -> bool:
        return self.phase <= (_NUMBERED_STAGE, 1) or self.is_final

    @property
    def file_name(self) -> str:
        """Of its stored scores."""
        return f"checkpoint-{self.name.removeprefix('checkpoint-')}.json"

    @property
    def key(self) -> str:
        """In JSON, where a Trainer's checkpoint goes by its step."""
        return str(self.step) if self.name == f"checkpoint-{self.step}" else self.name


def names(checkpoints: Iterable[Checkpoint], most: int | None = None) -> str:
    ordered = [checkpoint.name for checkpoint in sorted(checkpoints)]
    more = len(ordered) - len(ordered[:most])
    return ", ".join(ordered[:most]) + (f" and {more:,} more" if more else "")


def require_one_order(checkpoints: Iterable[Checkpoint], where: str) -> None:
    ordered = sorted(set(checkpoints))
    by_scheme = {at.scheme: at for at in ordered if not at.is_final}
    for rivals in (*map_reduce(ordered, lambda at: at.position).values(), by_scheme.values()):
        if len(rivals) > 1:
            raise BenedectError(
                f"In {where}, the order of {names(rivals)} cannot be told. "
                "Keep one checkpoint a step, and one way of naming them."
            )


def by_stage(checkpoints: Iterable[Checkpoint]) -> Iterable[list[Checkpoint]]:
    """In order, and with each branch of a stage by itself."""
    return map_reduce(sorted(checkpoints), lambda at: (at.phase, at.branch)).values()


def every_nth(checkpoints: Iterable[Checkpoint], n: int) -> list[Checkpoint]:
    """From the first of each stage, and always its last, from which the next stage goes on."""
    return sorted({at for stage in by_stage(checkpoints) for at in (*stage[::n], stage[-1])})
