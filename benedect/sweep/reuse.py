"""When a stored score is reused.

1. The folder of scores must belong to the run that was named: it lies in the run, or records the
   run's address, or the run has moved and its checkpoints prove that.
2. All checkpoints, stored or present, must come from one training run, as their logs tell.
3. A checkpoint that is still there keeps its score while the hashes of its weights and set-up stay
   the same. Otherwise the score is stale, and the checkpoint is scored again.
4. A deleted checkpoint keeps its score, if it had the set-up that the others have now.

Where scoring again would not give one run with one set-up, the sweep stops.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

from benedect.sweep.checkpoints import Checkpoint, names
from benedect.sweep.identity import REPOSITORY, RUN_WIDE, Identity, Lineage
from benedect.sweep.sources import Source
from benedect.sweep.store import CheckpointRecord
from benedect_data.exceptions import BenedectError

Identities = Mapping[Checkpoint, Identity]
Lineages = Mapping[Checkpoint, Lineage]


def require_owner(
    source: Source, out: Path, records: Mapping[Checkpoint, CheckpointRecord], present: Identities
) -> None:
    owners = {record.run for record in records.values()}
    if owners <= {source.address, source.name} or out.resolve() in source.own_folders:
        return
    # Only the last scored checkpoint can prove a move: two runs may begin alike, or branch.
    last = max(records)
    if not _leads_to(last, records[last].identity, present):
        whose = " and ".join(sorted(filter(None, owners))) or "a run"
        fault = "has no checkpoint that shows it to be that run"
        raise BenedectError(
            f"{out} holds the scores of {whose}, and {source.name} "
            f"{fault if source.exists else 'does not exist'}. Check the name, or give this run "
            f"another --out. To see those scores, name {out} itself as the run."
        )


def _leads_to(checkpoint: Checkpoint, then: Identity, present: Identities) -> bool:
    if checkpoint in present:
        return present[checkpoint].hashes.weights == then.hashes.weights
    log = then.lineage.log
    later = (now.lineage.log for other, now in present.items() if other > checkpoint)
    return any(log and longer and log.items() <= longer.items() for longer in later)


def require_one_run(stored: Identities, present: Identities, out: Path) -> None:
    if conflict := _conflict(_lineages(present)):
        last, others, evidence = conflict
        raise BenedectError(
            f"{last} is of another training run than {others}: {evidence}. "
            "Move each run's checkpoints to a folder of its own."
        )
    both = {**stored, **present}
    if conflict := _conflict(_lineages(both)):
        last, others, evidence = conflict
        raise BenedectError(
            f"{out} holds scores from another training run: {last} does not continue {others}, "
            f"since {evidence}. Give the new run another --out."
        )
    # A trainer deletes its oldest checkpoints, and so never leaves only earlier ones than it had.
    went_back = present and stored and not present.keys() & stored and max(present) < max(stored)
    if went_back and without_evidence(both):
        raise BenedectError(
            f"{out} may hold scores from another training run: they reach {max(stored).name}, and "
            f"this run ends at {max(present).name}. Give the new run another --out."
        )


def without_evidence(run: Identities) -> list[Checkpoint]:
    """Those that neither a log nor a repository ties to the others."""
    lineages = _lineages(run) if len(run) > 1 else {}
    return [at for at, own in lineages.items() if not own.log and REPOSITORY not in own.traits]


def _lineages(run: Identities) -> Lineages:
    return {checkpoint: run[checkpoint].lineage for checkpoint in sorted(run)}


def _conflict(run: Lineages) -> tuple[str, str, str] | None:
    """The last checkpoint, those that it does not continue, and the evidence."""
    if not run:
        return None
    steps = {checkpoint: run[checkpoint].step or checkpoint.step for checkpoint in run}
    # In one run, the last log holds all the others.
    logged = [checkpoint for checkpoint in run if run[checkpoint].log is not None]
    last = max(logged, key=lambda at: (steps[at], at), default=max(run))
    found = {at: why for at in run if (why := _difference(steps[at], run[at], run[last]))}
    return (last.name, names(found), found[max(found)]) if found else None


def _difference(step: int, lineage: Lineage, last: Lineage) -> str | None:
    if lineage.log is not None and last.log is not None:
        # An epoch's loss can be logged just after the save at its last step.
        shared = {at: seen for at, seen in last.log.items() if at < step or at in lineage.log}
        if shared != lineage.log:
            return "the logged losses differ"
        if shared:
            return None
    for name, value in lineage.traits.items():
        if last.traits.get(name, value) != value:
            return f"the {name} differs"
    return None


def find_stale(stored: Identities, present: Identities, out: Path) -> dict[Checkpoint, list[str]]:
    """What has changed in each since it was scored."""
    changes = {at: _changes(stored[at], present[at]) for at in stored if at in present}
    if overwritten := [at for at in changes if "weights" in changes[at]]:
        _check_overwritten(overwritten, stored, present, out)
    _check_deleted(stored, present, out)
    return {checkpoint: parts for checkpoint, parts in changes.items() if parts}


def _changes(then: Identity, now: Identity) -> list[str]:
    old, new = ({"weights": one.hashes.weights, **one.hashes.setup} for one in (then, now))
    return [part for part in old | new if old.get(part) != new.get(part)]


def _check_overwritten(
    overwritten: list[Checkpoint], stored: Identities, present: Identities, out: Path
) -> None:
    """What came after the old weights is the old run's. What came before needs a log to stay."""
    first = min(overwritten)
    left_over = [
        checkpoint
        for checkpoint in stored.keys() - overwritten
        if checkpoint > first or not (stored[checkpoint].lineage.log and present[first].lineage.log)
    ]
    if left_over:
        raise BenedectError(
            f"The weights of {names(overwritten)} have changed since they were scored, so "
            f"{names(left_over)} may be of another training run. Give the new run a folder and an "
            f"--out of its own. If it is all one run, move {_files(overwritten)} out of {out}."
        )


def _check_deleted(stored: Identities, present: Identities, out: Path) -> None:
    in_use = {part for identity in present.values() for part in identity.hashes.setup.items()}
    edited = {part for at in stored.keys() & present for part in stored[at].hashes.setup.items()}
    outdated = {
        checkpoint: part
        for checkpoint in stored.keys() - present
        for part, value in stored[checkpoint].hashes.setup.items() - in_use
        if part in RUN_WIDE or (part, value) in edited
    }
    if present and outdated:
        raise BenedectError(
            f"{names(outdated)} cannot be scored again, and had another {outdated[max(outdated)]} "
            "than the other checkpoints have now. Go back to that one, use another --out, or "
            f"move {_files(outdated)} out of {out}."
        )


def _files(checkpoints: Iterable[Checkpoint]) -> str:
    return ", ".join(checkpoint.file_name for checkpoint in sorted(checkpoints))
