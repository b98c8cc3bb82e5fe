"""Deciding which stored scores still count, and refusing a curve of two runs or two set-ups."""

from collections.abc import Mapping
from pathlib import Path

from benedect.training.checkpoints import names
from benedect.training.lineage import find_strangers, reference_step
from benedect.training.stamps import RUN_WIDE
from benedect.training.stored import Identity
from benedect_data.exceptions import BenedectError

ByStep = Mapping[int, Identity]


def find_stale(stored: ByStep, present: ByStep, out: Path) -> dict[int, str]:
    """By step, what has changed since it was scored. Raises where scoring again would not do."""
    stale = {
        step: changes
        for step in stored
        if step in present and (changes := _changes(stored[step], present[step]))
    }
    _check_one_run(stored, present, out)
    _check_overwritten(stored, present, out)
    _check_deleted(stored, present, out)
    return stale


def _changes(then: Identity, now: Identity) -> str:
    old, new = ({"weights": one.stamps.weights, **one.stamps.setup} for one in (then, now))
    return ", ".join(part for part in old | new if old.get(part) != new.get(part))


def _check_one_run(stored: ByStep, present: ByStep, out: Path) -> None:
    on_disk = {step: identity.lineage for step, identity in present.items()}
    if on_disk and (strangers := find_strangers(on_disk)):
        raise BenedectError(
            f"{names([reference_step(on_disk)])} is of another training run than "
            f"{names(strangers)}: {strangers[max(strangers)]}. "
            "Move each run's checkpoints to a folder of its own."
        )
    lineages = {step: identity.lineage for step, identity in stored.items()} | on_disk
    if lineages and (strangers := find_strangers(lineages)):
        raise BenedectError(
            f"{out} holds scores from another training run: {names([reference_step(lineages)])} "
            f"does not continue {names(strangers)}, since {strangers[max(strangers)]}. "
            "Give the new run another --out."
        )


def _check_overwritten(stored: ByStep, present: ByStep, out: Path) -> None:
    """What came after the old weights is the old run's. What came before needs a log to stay."""
    overwritten = [
        step
        for step in stored
        if step in present and stored[step].stamps.weights != present[step].stamps.weights
    ]
    if not overwritten:
        return
    first = min(overwritten)
    left_over = [
        step
        for step in stored.keys() - overwritten
        if step > first or not (stored[step].lineage.log and present[first].lineage.log)
    ]
    if left_over:
        raise BenedectError(
            f"The weights of {names(overwritten)} have changed since they were scored, so "
            f"{names(left_over)} may be of another training run. Give the new run a folder and an "
            f"--out of its own. If it is all one run, move {names(overwritten, '.json')} out of "
            f"{out}."
        )


def _check_deleted(stored: ByStep, present: ByStep, out: Path) -> None:
    """A deleted checkpoint cannot be scored again, so its set-up must still be the run's."""
    in_use = {part for identity in present.values() for part in identity.stamps.setup.items()}
    edited = {
        part
        for step in stored.keys() & present.keys()
        for part in stored[step].stamps.setup.items()
    }
    outdated = {
        step: part
        for step in stored.keys() - present.keys()
        for part, stamp in stored[step].stamps.setup.items() - in_use
        if part in RUN_WIDE or (part, stamp) in edited
    }
    if present and outdated:
        raise BenedectError(
            f"{names(outdated)} cannot be scored again, and had another {outdated[max(outdated)]} "
            "than the other checkpoints have now. Go back to that one, use another --out, or "
            f"move {names(outdated, '.json')} out of {out}."
        )
