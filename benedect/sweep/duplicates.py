"""Checkpoints that have another's weights. They tell nothing of training, so no curve has them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from more_itertools import map_reduce
from scipy.cluster.hierarchy import DisjointSet

from benedect.sweep.checkpoints import Checkpoint, by_stage, names
from benedect.sweep.identity import Identity
from benedect.sweep.store import CheckpointRecord


class Duplicates(NamedTuple):
    # Why each is left out.
    reasons: dict[Checkpoint, str]
    cautions: list[str]


def find_duplicates(
    wanted: Collection[Checkpoint],
    known: Mapping[Checkpoint, Identity],
    records: Iterable[CheckpointRecord],
) -> Duplicates:
    """Among `wanted`. `known` may hold more of the run, which can show a duplicate for one."""
    keys = defaultdict(set, {at: identity.weight_keys for at, identity in known.items()})
    for record in records:
        keys[record.checkpoint] |= record.weight_keys
    stage_ends = {stage[-1] for stage in by_stage(keys)}
    logged = {at for at, identity in known.items() if identity.lineage.step == at.step}
    found = Duplicates({}, [])

    def leave_out(group: list[Checkpoint], fault: str) -> None:
        reason = (
            f"{names(group, most=4)} have {fault}. Either training stood still, or files were "
            "copied to the wrong step. Replace those that are wrong, or move them and their "
            "scores away."
        )
        if ours := [at for at in group if at in wanted and at not in found.reasons]:
            found.reasons.update(dict.fromkeys(ours, reason))
            found.cautions.append(f"Left out of the curve: {names(ours, most=4)}, because {reason}")

    for group in _with_same_weights(keys):
        ours = [checkpoint for checkpoint in group if checkpoint in wanted]
        if all(at.is_final for at in ours) or _is_expected(group, stage_ends, logged):
            found.reasons.update(dict.fromkeys(ours[1:], f"it has the weights of {ours[0].name}."))
        else:
            leave_out(group, "identical weights")
    for file, group in _returning_files(known):
        leave_out(group, f"an identical {file}, which differs in between")
    return found


def _with_same_weights(keys: Mapping[Checkpoint, set[str]]) -> list[list[Checkpoint]]:
    groups = DisjointSet(keys)
    first_with: dict[str, Checkpoint] = {}
    for checkpoint, own in keys.items():
        for key in own:
            groups.merge(checkpoint, first_with.setdefault(key, checkpoint))
    return sorted(sorted(group) for group in groups.subsets() if len(group) > 1)


def _is_expected(
    group: list[Checkpoint], stage_ends: set[Checkpoint], logged: set[Checkpoint]
) -> bool:
    """Whether training itself explains why the others have the weights of the first."""
    first, *others = group

    def is_explained(checkpoint: Checkpoint) -> bool:
        if checkpoint.is_final:  # the last model, or the one that the Trainer found best
            return first in stage_ends or first in logged
        # A warm-up's first step has a learning rate of 0.
        begins_stage = checkpoint.step <= 1 and checkpoint.scheme != "epoch"
        follows = checkpoint.phase == first.phase or first in stage_ends
        return checkpoint.position == first.position or (begins_stage and follows)

    return all(map(is_explained, others))


def _returning_files(run: Mapping[Checkpoint, Identity]) -> Iterator[tuple[str, list[Checkpoint]]]:
    """Frozen layers leave a shard as it is, but no training changes one and then restores it."""
    histories: dict[str, dict[Checkpoint, str]] = defaultdict(dict)
    for checkpoint in sorted(at for at in run if not at.is_final):
        for file, content in run[checkpoint].hashes.files.items():
            histories[file][checkpoint] = content
    for file, history in histories.items():
        for same in map_reduce(history, history.get).values():
            if len(same) > 1 and sum(same[0] <= at <= same[-1] for at in history) > len(same):
                yield file, same
