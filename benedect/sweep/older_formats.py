"""Opening sweeps of formats 1 and 2. They are only read: today's scores could not join their curve.

Format 2 lacks `run`, `tensors`, and the hashes of labels and of single files. Format 1 also lacks
`name` and `identity`, and has a hash of samples of the weights instead.
"""

from pathlib import Path
from typing import Any

from pydantic import Field

from benedect.sweep import layout, reuse
from benedect.sweep.checkpoints import Checkpoint, names
from benedect.sweep.identity import REPOSITORY, Hashes, Identity, Lineage
from benedect.sweep.sources import Folder
from benedect.sweep.store import FORMAT, CheckpointName, CheckpointRecord, Settings
from benedect.sweep.sweep import Say, Sweep
from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_data.named import find_by_signature, resolve
from benedect_data.seeding import digest
from benedect_scoring.kinds import kind_of
from benedect_scoring.version import TASK_VERSION

_UNKNOWN = Identity(
    hashes=Hashes(weights="", file_times="", setup={}), lineage=Lineage(log=None, traits={})
)


class RecordOfAnyFormat(CheckpointRecord):
    name: CheckpointName = Field(
        default_factory=lambda fields: f"checkpoint-{fields.get('step')}", validate_default=True
    )
    identity: Identity = _UNKNOWN
    weights: str | None = Field(None, exclude=True)

    def model_post_init(self, _: object) -> None:
        self.run = self.run or self.identity.lineage.traits.get(REPOSITORY)


def is_outdated(record: CheckpointRecord) -> bool:
    return record.settings.task_version != TASK_VERSION or record.format < FORMAT


class OutdatedSweep(Sweep):
    def _settings_for(self, given: dict[str, Any], stored: Settings | None) -> Settings:
        assert stored
        if stored.labels_hash is None:
            given.pop("labels_hash", None)
        return stored.model_copy(update=given)

    @property
    def _stored(self) -> dict[Checkpoint, Identity]:
        return {at: identity for at, identity in super()._stored.items() if identity != _UNKNOWN}

    def _find_stale(self) -> dict[Checkpoint, list[str]]:
        """None may be, since none can be scored again."""
        present = self._present
        records = {at: self._identified(record) for at, record in self.records.items()}
        reuse.require_owner(self.source, self.out, records, present)
        changed = [
            at
            for at in records.keys() & present
            if records[at].identity.hashes.weights != present[at].hashes.weights
        ]
        if changed:
            raise BenedectError(
                f"{self.out} holds scores of other weights than {self.source.name} now has in "
                f"{names(changed)}. Give this run another --out. To see those scores, name "
                f"{self.out} itself as the run."
            )
        reuse.require_one_run(self._stored, present, self.out)
        return {}

    def _identified(self, record: CheckpointRecord) -> CheckpointRecord:
        """A record of format 1 takes the identity of its checkpoint, if their samples agree."""
        at, sampled = record.checkpoint, getattr(record, "weights", None)
        path = self.source.paths.get(at) if isinstance(self.source, Folder) else None
        if sampled and path and at in self._present and sampled == hash_samples(path):
            return record.model_copy(update={"identity": self._present[at]})
        return record

    def _update(self, say: Say) -> list[str]:
        reason = (
            f"This sweep is of task version {self.settings.task_version}, so it is only redrawn. "
            f"To score the checkpoints with version {TASK_VERSION}, use another --out."
        )
        cautions = [reason]
        if new := sorted({*self.source.checkpoints} - self.records.keys()):
            self.skipped |= {checkpoint.key: reason for checkpoint in new}
            cautions.append(f"Not scored: {names(new)}.")
        if self._stored.keys() != self.records.keys():
            cautions.append(
                "Sweep format 1 does not record whether its scores come from one training run and "
                "one tokenizer, or from the checkpoints that are in the folder now."
            )
        given = [resolve(self.options.data)] if self.options.data else []
        try:
            edition = find_by_signature(self.settings.signature, given)
        except BenedectError:
            cautions.append(
                "Without its data, the intervals keep their stored clusters. On matched data, "
                "version 1's are too narrow for every task but benedect_pairs. Name the data "
                "with --data."
            )
        else:
            _recluster(list(self.records.values()), edition)
        return cautions


def hash_samples(checkpoint: Path) -> str:
    samples = []
    for path in layout.weight_files(layout.model_folder(checkpoint)):
        size = path.stat().st_size
        with path.open("rb") as file:
            for start in range(0, size, size // 64 + 1):
                file.seek(start)
                samples.append(file.read(1024))
    return digest(*samples)


def _recluster(records: list[CheckpointRecord], edition: Edition) -> None:
    """Version 1 clustered most tasks by passage, even where two pairs had exchanged numbers."""
    for task in records[0].docs:
        kind = kind_of(task)
        clusters = {doc[kind.id_column]: doc["cluster"] for doc in kind.docs(edition)}
        for record in records:
            docs = record.docs[task]
            if not docs.keys() <= clusters.keys():
                raise BenedectError(
                    f"{record.checkpoint.file_name} has docs of {task} that are not in "
                    f"{edition.signature}. Restore the file, or move it away."
                )
            for doc, scores in docs.items():
                clustered: Any = {name: (clusters[doc], *old[1:]) for name, old in scores.items()}
                docs[doc] = clustered
