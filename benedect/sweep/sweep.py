"""Scoring every checkpoint of one run once."""

import contextlib
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from benedect.analysis.slices import floor_among
from benedect.sweep import reuse, store
from benedect.sweep.checkpoints import NAMING_HINT, Checkpoint, names, require_one_order
from benedect.sweep.duplicates import Duplicates, find_duplicates
from benedect.sweep.failures import UnusableError, diagnosed
from benedect.sweep.identity import Identity, hash_tensors
from benedect.sweep.loading import Loader
from benedect.sweep.sources import Source
from benedect.sweep.store import CheckpointRecord, Cut, Settings
from benedect.training import DEFAULT_DATA, DEFAULT_TASKS
from benedect_data.dataset.edition import NAMES
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_scoring.version import TASK_VERSION

_DEFAULTS = {"tasks": DEFAULT_TASKS, "limit": None, "apply_chat_template": False, "dtype": "auto"}

Say = Callable[[str], None]


class Options(NamedTuple):
    """As given on the command line, with None for what was not."""

    tasks: list[str] | None
    data: str | None
    limit: int | None
    apply_chat_template: bool | None
    dtype: str | None
    tokenizer: str | None
    device: str | None
    batch_size: int
    trust_remote_code: bool
    revisions: str | None
    every: int | None
    delete_downloads: bool

    def given_settings(self) -> dict[str, Any]:
        given = self._asdict() | (_data_settings(self.data) if self.data else {})
        return {name: given[name] for name in Settings.model_fields if given.get(name) is not None}


class SweptRun(NamedTuple):
    # All that is scored and no duplicate, deleted checkpoints included.
    records: list[CheckpointRecord]
    # Why each of the others is left out.
    skipped: dict[str, str]
    cautions: list[str]


class Sweep:
    def __init__(
        self, source: Source, out: Path, options: Options, records: list[CheckpointRecord]
    ) -> None:
        """`records` are those in `out`."""
        self.source, self.out, self.options = source, out, options
        self.records = {record.checkpoint: record for record in records}
        self.skipped = dict.fromkeys(source.unnumbered, f"its name tells no step. {NAMING_HINT}")
        stored = records[0].settings if records else None
        self.settings = self._settings_for(options.given_settings(), stored)
        if stored and (changed := stored.differences(self.settings)):
            raise BenedectError(
                f"{out} holds scores with other {changed} ({stored}). "
                "Use those settings, or another --out."
            )

    def _settings_for(self, given: dict[str, Any], stored: Settings | None) -> Settings:
        """Stored ones hold if none are given, or if there is nothing to score."""
        if stored and not (given and self.source.checkpoints):
            return stored.model_copy(update=given)
        if not self.source.checkpoints:
            raise BenedectError(
                f"{self.source.name} has no checkpoints. Name the folder that holds them, or pass "
                f"--revisions for a model on the Hub. {NAMING_HINT}"
            )
        given |= _data_settings(self.options.data or DEFAULT_DATA)
        return Settings.model_validate(_DEFAULTS | given | {"task_version": TASK_VERSION})

    @cached_property
    def _loader(self) -> Loader:
        dtype, chat, given = self.settings.dtype, self.settings.apply_chat_template, self.options
        return Loader(dtype, chat, given.device, given.trust_remote_code, given.tokenizer)

    @property
    def _stored(self) -> dict[Checkpoint, Identity]:
        return {checkpoint: record.identity for checkpoint, record in self.records.items()}

    @cached_property
    def _present(self) -> dict[Checkpoint, Identity]:
        require_one_order([*self.source.checkpoints, *self.records], self.source.name)
        present, known = {}, self._stored
        for at in self.source.checkpoints:
            with self._skipping(at):
                present[at] = self.source.identify(at, self._loader, known.get(at))
        return present

    def check(self) -> None:
        """Raises whatever can be known before a model is loaded."""
        self._find_stale()
        self._require_a_curve(self._duplicates([]))

    def _find_stale(self) -> dict[Checkpoint, list[str]]:
        """Raises where scoring them again would not do."""
        reuse.require_owner(self.source, self.out, self.records, self._present)
        reuse.require_one_run(self._stored, self._present, self.out)
        return reuse.find_stale(self._stored, self._present, self.out)

    def run(self, say: Say) -> SweptRun:
        cautions = self._update(say)
        if not self.records:
            raise BenedectError(f"No checkpoint of {self.source.name} could be loaded; see above.")
        duplicates = self._duplicates(list(self.records.values()))
        self._require_a_curve(duplicates)
        kept = sorted(self.records.keys() - duplicates.reasons)
        skipped = self.skipped | {at.key: why for at, why in sorted(duplicates.reasons.items())}
        cautions += duplicates.cautions
        identities = {at: identity for at, identity in self._stored.items() if at in kept}
        if unproven := reuse.without_evidence(identities):
            cautions.append(
                "It cannot be told whether all checkpoints come from one training run: there is "
                f"no trainer_state.json with a logged loss in {names(unproven)}."
            )
        return SweptRun([self.records[checkpoint] for checkpoint in kept], skipped, cautions)

    @property
    def _usable(self) -> set[Checkpoint]:
        return {*self.records, *(at for at in self._present if at.key not in self.skipped)}

    def _duplicates(self, records: list[CheckpointRecord]) -> Duplicates:
        known = self._stored | self.source.unselected() | self._present
        return find_duplicates(self._usable, known, records)

    def _require_a_curve(self, duplicates: Duplicates) -> None:
        if (reasons := duplicates.reasons) and reasons.keys() == self._usable:
            raise BenedectError(f"{self.source.name} has no curve, because {reasons[min(reasons)]}")

    def _update(self, say: Say) -> list[str]:
        """Brings the records up to date with the source, and returns any cautions."""
        for name, reason in self.skipped.items():
            say(f"Skipped {name}, because {reason}")
        if stale := self._find_stale():
            aside = store.set_aside(self.out, list(stale))
            for at, changes in stale.items():
                say(f"{at.name} has changed ({', '.join(changes)}). Its old scores are in {aside}.")
                del self.records[at]
        # After a move, or when the Trainer wrote its state after the last sweep.
        for checkpoint, record in self.records.items():
            now = self._present.get(checkpoint, record.identity), self.source.address
            if self._present and (record.identity, record.run) != now:
                record.identity, record.run = now
                store.write_record(self.out, record)

        duplicates = self._duplicates(list(self.records.values())).reasons
        for reason in dict.fromkeys(duplicates.values()):
            same = (checkpoint for checkpoint in duplicates if duplicates[checkpoint] == reason)
            say(f"Skipped {names(same, most=4)}, because {reason}")
        for checkpoint in sorted(self._present.keys() - self.records - duplicates.keys()):
            say(f"Scoring {checkpoint.name}")
            with self._skipping(checkpoint):
                self._add(self._score(checkpoint))
            if checkpoint in self.records:
                store.write_record(self.out, self.records[checkpoint])
            else:
                say(f"Skipped {checkpoint.name}, because {self.skipped[checkpoint.key]}")
        return []

    def _add(self, record: CheckpointRecord) -> None:
        first = next(iter(self.records.values()), record)
        if first.metrics_by_doc != record.metrics_by_doc:
            raise BenedectError(
                f"{self.out} holds scores on other docs than these settings give now, so "
                f"{record.name} cannot join their curve. Use another --out."
            )
        self.records[record.checkpoint] = record

    @contextlib.contextmanager
    def _skipping(self, checkpoint: Checkpoint) -> Iterator[None]:
        try:
            with diagnosed(checkpoint.name):
                yield
        except UnusableError as reason:
            self.skipped[checkpoint.key] = str(reason)

    def _score(self, checkpoint: Checkpoint) -> CheckpointRecord:
        from benedect.training.evaluation import Evaluation, answers_in

        tasks, limit, identity = self.settings.tasks, self.settings.limit, self._present[checkpoint]
        chat = self.settings.apply_chat_template
        evaluation = Evaluation(tasks, self._data(), limit, self.options.batch_size, chat)
        evaluation.load_tasks()  # a wrong name shows before a download
        about = {"step": checkpoint.step, "name": checkpoint.name, "settings": self.settings}
        about |= {"identity": identity, "run": self.source.address}
        with self.source.load(checkpoint, self._loader) as (model, tokenizer):
            about["tensors"] = tensors = hash_tensors(model)
            for other in self.records.values():  # the same weights in other files
                is_same = tensors and other.tensors == tensors
                if is_same and other.identity.hashes.setup == identity.hashes.setup:
                    return other.model_copy(update=about)
            results = evaluation.results(model, tokenizer)
        docs, cut, floors = {}, {}, {}
        families: dict[str, str] = {}
        for task in results["samples"]:
            answers = answers_in(results, task)
            docs[task] = {answer.id: store.observations_of(answer) for answer in answers}
            families |= {a.doc["cluster"]: a.doc["family"] for a in answers if "family" in a.doc}
            if answers[0].kind.takes_documents:
                floors[task] = floor_among(answers)
            noted = results["configs"][task]["metadata"]["benedect"]
            cut[task] = Cut(
                answers=noted.get("cut_off", 0),
                by_context=noted.get("cut_by_context", 0),
                passages=noted.get("passages_shortened", 0),
            )
        return CheckpointRecord.model_validate(
            about | {"cut": cut, "docs": docs, "families": families, "floors": floors}
        )

    def _data(self) -> str:
        signature = self.settings.signature
        data = self.options.data or signature.partition(":")[0]
        if not (self.options.data or data in NAMES) or resolve(data).signature != signature:
            raise BenedectError(
                f"The scores in {self.out} are on {signature}. Name that with --data."
            )
        if resolve(data).labels_hash != self.settings.labels_hash:
            raise BenedectError(
                f"The scores in {self.out} rest on other labels than {data} has now. "
                "Use another --out."
            )
        return data


def _data_settings(data: str) -> dict[str, str]:
    edition = resolve(data)
    return {"signature": edition.signature, "labels_hash": edition.labels_hash}
