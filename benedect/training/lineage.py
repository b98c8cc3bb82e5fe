"""Telling whether checkpoints come from one training run. The Trainer saves no id of the run."""

import pickletools
import zipfile
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

from pydantic import BaseModel

from benedect.training.checkpoints import read_json
from benedect_data.seeding import digest

_ARGUMENTS = ("seed", "learning_rate")


class Lineage(BaseModel):
    # By step: a hash of what training logged. A resumed run carries its log on.
    # None without a trainer_state.json, and empty before the first logging step.
    log: dict[int, str] | None
    # What a run seldom changes. It decides where there is no log to compare.
    traits: dict[str, str]


class _LogEntry(BaseModel):
    step: int = 0
    loss: float | None = None
    grad_norm: float | None = None
    learning_rate: float | None = None


class _TrainerState(BaseModel):
    log_history: list[_LogEntry]


class _Architecture(BaseModel):
    model_config = {"protected_namespaces": ()}

    model_type: str | None = None
    hidden_size: int | None = None
    num_hidden_layers: int | None = None
    # GPT-2's and T5's names for the same.
    n_embd: int | None = None
    n_layer: int | None = None
    d_model: int | None = None
    num_layers: int | None = None


def read_lineage(checkpoint: Path, base_stamp: str | None) -> Lineage:
    state = read_json(_TrainerState, checkpoint / "trainer_state.json")
    log = {
        entry.step: digest(entry.loss, entry.grad_norm, entry.learning_rate)
        for entry in (state.log_history if state else [])
        if entry.loss is not None
    }
    traits = _training_arguments(checkpoint / "training_args.bin")
    if architecture := read_json(_Architecture, checkpoint / "config.json"):
        traits["architecture"] = architecture.model_dump_json(exclude_none=True)
    if base_stamp:
        traits["base model"] = base_stamp
    return Lineage(log=log if state else None, traits=traits)


def _training_arguments(path: Path) -> dict[str, str]:
    """Lists the pickle's constants, where each name precedes its value. Loading it would run code.

    The whole file is no evidence: resuming with more steps changes it.
    """
    if not zipfile.is_zipfile(path):
        return {}
    with zipfile.ZipFile(path) as archive:
        pickled = b"".join(archive.read(n) for n in archive.namelist() if n.endswith("/data.pkl"))
    constants = (value for code, value, _ in pickletools.genops(pickled) if "PUT" not in code.name)
    return {str(name): str(value) for name, value in pairwise(constants) if name in _ARGUMENTS}


def find_strangers(lineages: Mapping[int, Lineage]) -> dict[int, str]:
    """By step, the evidence that a checkpoint is not of the run that made `reference_step`."""
    reference = lineages[reference_step(lineages)]
    return {
        step: evidence
        for step, lineage in sorted(lineages.items())
        if (evidence := _difference(step, lineage, reference))
    }


def find_unproven(lineages: Mapping[int, Lineage]) -> list[int]:
    """The steps that no log ties to the others."""
    return [step for step in sorted(lineages) if len(lineages) > 1 and not lineages[step].log]


def reference_step(lineages: Mapping[int, Lineage]) -> int:
    """The last checkpoint with a log, which in one run holds all the others' logs."""
    return max([step for step in lineages if lineages[step].log is not None] or lineages)


def _difference(step: int, lineage: Lineage, reference: Lineage) -> str | None:
    if lineage.log is not None and reference.log is not None:
        # An epoch's loss can be logged just after the save at its last step.
        shared = {at: seen for at, seen in reference.log.items() if at < step or at in lineage.log}
        if shared != lineage.log:
            return "the logged losses differ"
        if shared:
            return None
    for name, value in lineage.traits.items():
        if reference.traits.get(name, value) != value:
            return f"the {name} differs"
    return None
