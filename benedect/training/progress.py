"""How far each checkpoint is into its run, counted through all its stages."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from benedect.training.stored import Scored


class Axis(NamedTuple):
    name: str
    # For each run, the position of each of its checkpoints.
    positions: list[list[float]]


def common_axis(runs: Sequence[list[Scored]]) -> Axis:
    """Tokens where every numbered checkpoint has a count, since batch sizes may differ."""
    numbered = [result for run in runs for result in run if not result.place.is_final]
    if any(r.tokens for r in numbered) and all(r.tokens is not None for r in numbered):
        return Axis("tokens", [_positions(run, lambda result: result.tokens) for run in runs])
    name = "epoch" if {result.place.scheme for result in numbered} == {"epoch"} else "step"
    return Axis(name, [_positions(run, lambda result: result.known_step) for run in runs])


def _positions(run: list[Scored], count: Callable[[Scored], int | None]) -> list[float]:
    positions: list[float] = []
    offset = 0.0
    for _, members in groupby(run, lambda result: result.place.phase):
        stage, reached = list(members), max(positions, default=0)
        counts = [count(result) for result in stage]
        if counts == [None]:  # a final model that does not say when it was saved
            positions.append(reached * (1 + 1 / len(run)))
            continue
        own = [float(value or 0) for value in counts]
        # Some runs count on through their stages, and others begin each at zero.
        if positions and offset + min(own) <= reached and not stage[0].place.is_final:
            offset = reached
        positions += [offset + value for value in own]
    return positions


def predecessors(run: list[Scored]) -> list[Scored | None]:
    """What each checkpoint was trained on from, or None where that cannot be told."""
    found: list[Scored | None] = []
    for index, result in enumerate(run):
        place, last = result.place, run[index - 1] if index else None
        if last and last.place.branch and last.place[:2] != place[:2]:
            # A branch begins where the stage before ended. What follows branches may be their mean.
            trunk = [other for other in run[:index] if other.place.phase < place.phase]
            last = trunk[-1] if trunk and not trunk[-1].place.branch else None
        found.append(last)
    return found
