"""Scoring every checkpoint of a run once."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from benedect.training import checkpoints, stored
from benedect.training.lineage import find_unproven, read_lineage
from benedect.training.staleness import find_stale
from benedect.training.stamps import stamp
from benedect.training.stored import Cut, Identity, Scored, Settings
from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_data.named import find_by_signature, resolve
from lm_eval_tasks.benedect.kinds import kind_of
from lm_eval_tasks.benedect.prompts import TASK_VERSION

DEFAULT_DATA = "public-matched"

Say = Callable[[str], None]


class Outcome(NamedTuple):
    # All that is scored, deleted checkpoints included.
    results: list[Scored]
    # By step, why a checkpoint was not scored.
    skipped: dict[int, str]
    cautions: list[str]


@dataclass(frozen=True)
class Sweep:
    folder: Path
    out: Path
    tasks: list[str]
    data: str | None
    limit: int | None
    apply_chat_template: bool
    dtype: str
    tokenizer: str | None
    device: str | None
    batch_size: int

    def run(self, say: Say) -> Outcome:
        results = stored.read_results(self.out)
        found = checkpoints.find_checkpoints(self.folder)
        if not found and not results:
            raise BenedectError(
                f"{self.folder} has no checkpoint-N folders. Name the Trainer's output_dir."
            )
        if any(r.settings.task_version != TASK_VERSION or not r.identity for r in results):
            return self._redraw(results, found)
        settings = self._settings(resolve(self.data or DEFAULT_DATA).signature, TASK_VERSION)
        if results:
            self._require_same(results[0].settings, settings)
        return self._extend({result.step: result for result in results}, found, settings, say)

    def _extend(
        self, scored: dict[int, Scored], found: dict[int, Path], settings: Settings, say: Say
    ) -> Outcome:
        known = {step: result.identity for step, result in scored.items() if result.identity}
        present: dict[int, Identity] = {}
        skipped: dict[int, str] = {}
        for step, checkpoint in found.items():
            with _skipping(step, skipped, say):
                present[step] = self._identify(checkpoint, known.get(step))

        if stale := find_stale(known, present, self.out):
            aside = stored.set_aside(self.out, list(stale))
            for step, changes in stale.items():
                say(f"checkpoint-{step} has changed ({changes}). Its old scores are in {aside}.")
                del scored[step]

        for step, identity in present.items():
            if step not in scored:
                say(f"Scoring {found[step].name}")
                if not (samples := self._score(step, found[step], skipped, say)):
                    continue
                scored[step] = _summarise(samples, step, settings)
            # Also after a copy, or when the Trainer wrote its state after the last sweep.
            if scored[step].identity != identity:
                scored[step].identity = identity
                stored.write_result(self.out, scored[step])
        if not scored:
            raise BenedectError(f"No checkpoint in {self.folder} could be loaded; see above.")
        results = [scored[step] for step in sorted(scored)]
        return Outcome(results, skipped, _lineage_cautions(results))

    def _redraw(self, results: list[Scored], found: dict[int, Path]) -> Outcome:
        """A sweep of another release is only read: today's scores could not join its curve."""
        theirs = results[0].settings
        given = [resolve(self.data)] if self.data else []
        signature = given[0].signature if given else theirs.signature
        self._require_same(theirs, self._settings(signature, theirs.task_version))
        reason = (
            f"This sweep is of task version {theirs.task_version}, so it is only redrawn. To score "
            f"the checkpoints with version {TASK_VERSION}, use another --out."
        )
        cautions = [reason]
        new = found.keys() - {result.step for result in results}
        if new:
            cautions.append(f"Not scored: {checkpoints.names(new)}.")
        if not all(result.identity for result in results):
            cautions.append(
                "Sweep format 1 does not record whether its scores come from one training run and "
                "one tokenizer, or from the checkpoints that are in the folder now."
            )
        try:
            edition = find_by_signature(theirs.signature, given)
        except BenedectError:
            cautions.append(
                "Without its data, the intervals keep their stored clusters. On matched data, "
                "version 1's are too narrow for every task but benedect_pairs. Name the data "
                "with --data."
            )
        else:
            _recluster(results, edition)
        return Outcome(results, dict.fromkeys(sorted(new), reason), cautions)

    def _settings(self, signature: str, task_version: int) -> Settings:
        return Settings(
            tasks=sorted(self.tasks),
            signature=signature,
            limit=self.limit,
            apply_chat_template=self.apply_chat_template,
            dtype=self.dtype,
            task_version=task_version,
        )

    def _require_same(self, theirs: Settings, ours: Settings) -> None:
        if changed := stored.changed_settings(theirs, ours):
            raise BenedectError(
                f"{self.out} holds scores with other {changed} ({theirs}). "
                "Use those settings, or another --out."
            )

    def _identify(self, checkpoint: Path, known: Identity | None) -> Identity:
        _evaluation()  # a missing extra is no reason to skip a checkpoint
        checkpoints.weight_files(checkpoint)  # before the tokenizer, which is saved after them
        tokenizer = checkpoints.load_tokenizer(checkpoint, self.tokenizer)
        stamps = stamp(
            checkpoint, tokenizer, self.apply_chat_template, known.stamps if known else None
        )
        lineage = read_lineage(checkpoint, stamps.setup.get("base model"))
        # Deleting trainer_state.json to save space does not undo what it showed.
        if known and known.stamps.weights == stamps.weights and lineage.log is None:
            lineage.log = known.lineage.log
        return Identity(stamps=stamps, lineage=lineage)

    def _score(
        self, step: int, checkpoint: Path, skipped: dict[int, str], say: Say
    ) -> dict[str, Any] | None:
        """lm-eval's results, unless the checkpoint does not load."""
        evaluation, data = _evaluation(), self.data or DEFAULT_DATA
        evaluation.load_tasks(self.tasks, data)
        with _skipping(step, skipped, say):
            model = checkpoints.load_model(checkpoint, self.device, self.dtype)
            tokenizer = checkpoints.load_tokenizer(checkpoint, self.tokenizer)
        if step in skipped:
            return None
        options = (self.tasks, data, self.limit, self.batch_size, self.apply_chat_template)
        return evaluation.score(model, tokenizer, *options, log_samples=True)


def _evaluation() -> Any:
    try:
        from benedect.training import evaluation
    except ImportError as error:
        raise BenedectError(f"{error}. Scoring needs the `hf` extra of benedect.") from error
    return evaluation


@contextlib.contextmanager
def _skipping(step: int, skipped: dict[int, str], say: Say) -> Iterator[None]:
    try:
        yield
    except BenedectError:
        raise
    except Exception as error:  # each kind of cut file has its own exception
        skipped[step] = f"{type(error).__name__}: {str(error).partition(chr(10))[0]}"
        say(f"Skipped checkpoint-{step}, which may be half written: {skipped[step]}")


def _summarise(results: dict[str, Any], step: int, settings: Settings) -> Scored:
    docs, cut = {}, {}
    for task, samples in results["samples"].items():
        kind = kind_of(task)
        answers = [
            kind.read(kind.prompt(task), sample["doc"], kind.response_in(sample["resps"]))
            for sample in samples
            if sample["filter"] == kind.main_filter
        ]
        docs[task] = {
            answer.id: {name: stored.stored_form(score) for name, score in answer.scores.items()}
            for answer in answers
        }
        record = results["configs"][task]["metadata"]["benedect"]
        cut_off = record.get("unreadable", {}).get("cut_off", 0)
        cut[task] = Cut(answers=cut_off, prompts=record.get("prompts_cut", 0))
    return Scored(step=step, settings=settings, cut=cut, docs=docs)


def _lineage_cautions(results: list[Scored]) -> list[str]:
    unproven = find_unproven({r.step: r.identity.lineage for r in results if r.identity})
    if not unproven:
        return []
    return [
        "It cannot be told whether all checkpoints come from one training run: there is no "
        f"trainer_state.json with a logged loss in {checkpoints.names(unproven)}."
    ]


def _recluster(results: list[Scored], edition: Edition) -> None:
    """Version 1 clustered most tasks by passage, even where two pairs had exchanged numbers."""
    for task in results[0].docs:
        kind = kind_of(task)
        clusters = {doc[kind.id_column]: doc["cluster"] for doc in kind.docs(edition)}
        for result in results:
            docs = result.docs[task]
            if not docs.keys() <= clusters.keys():
                raise BenedectError(
                    f"checkpoint-{result.step}.json has docs of {task} that are not in "
                    f"{edition.signature}. Restore the file, or move it away."
                )
            for doc, scores in docs.items():
                clustered: Any = {name: (clusters[doc], *old[1:]) for name, old in scores.items()}
                docs[doc] = clustered
