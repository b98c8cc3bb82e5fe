"""A sweep's files: one for each checkpoint, with each doc's scores for paired tests."""

import math
from pathlib import Path
from typing import Annotated, Any, cast

from pydantic import AfterValidator, BaseModel, Field, StrictBool, StrictStr, field_validator

from benedect.sweep.checkpoints import Checkpoint
from benedect.sweep.identity import Count, Identity
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest
from benedect_data.storage import atomic
from benedect_data.storage.versioned import parse_versioned
from benedect_scoring.answers import Answer
from benedect_scoring.estimates import Observation, clustered_mean, ratio_terms
from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.metrics import Metric
from lm_eval_tasks.benedect.harness.task_files import fitting_tasks

FORMAT = 3
_FILES = "checkpoint-*.json"


def _within_reason(value: float) -> float:
    if math.isfinite(value) and abs(value) > 1e100:
        raise ValueError("too large to be a score")
    return value


def _of_a_checkpoint(name: str) -> str:
    if Checkpoint.named(name) is None:
        raise ValueError("not the name of a checkpoint")
    return name


CheckpointName = Annotated[str, AfterValidator(_of_a_checkpoint)]
Value = Annotated[float, AfterValidator(_within_reason)]
Weight = Annotated[float, Field(ge=0, le=10**9, strict=True)]
# The cluster, the tag if there is one, and the value.
StoredObservation = tuple[str, Value | None] | tuple[str, StrictStr | StrictBool | Weight, Value]
# By task, doc id and metric.
Docs = dict[str, dict[str, dict[str, StoredObservation]]]


class Settings(BaseModel):
    """Scores are comparable only while these stay the same."""

    tasks: list[str]
    signature: str
    limit: Count | None
    apply_chat_template: bool
    dtype: str
    task_version: Count
    labels_hash: str | None = None

    def differences(self, other: "Settings") -> str:
        return ", ".join(name for name, value in self if getattr(other, name) != value)


class Cut(BaseModel):
    """How many answers were cut off, prompts truncated and passages shortened."""

    answers: Count
    # Those answers that the context gave less than their budget.
    by_context: Count = 0
    prompts: Count = 0  # since task version 3, a prompt that is too long stops the run
    passages: Count = 0


class CheckpointRecord(BaseModel, ser_json_inf_nan="constants"):
    """The scores of one checkpoint, and what they are of."""

    format: int = FORMAT
    step: Count
    settings: Settings
    # The run's folder or repository, and a hash of the weights as they were loaded.
    run: str | None = None
    tensors: str | None = None
    name: CheckpointName
    identity: Identity
    cut: dict[str, Cut] = {}
    # By cluster, on data with proofs.
    families: dict[str, str] = {}
    # By task on whole documents: the accuracy of the best way of guessing on those that were run.
    floors: dict[str, Annotated[float, Field(ge=0, le=1)]] = {}
    docs: Docs = Field(min_length=1)

    @field_validator("docs")
    @classmethod
    def _can_be_aggregated(cls, docs: Docs) -> Docs:
        for task, rows in docs.items():
            if task not in known_tasks():
                raise ValueError(f"{task[:80]!r} is not a task of this release")
            if len({frozenset(scores) for scores in rows.values()}) != 1:
                raise ValueError(f"the docs of {task} are missing, or differ in their metrics")
            try:
                for metric in kind_of(task).metrics:
                    _check_fit(metric, [_observation(row[metric.name]) for row in rows.values()])
            except (ArithmeticError, KeyError, TypeError, ValueError) as error:
                raise ValueError(f"the scores of {task} do not fit their metrics") from error
        return docs

    @property
    def checkpoint(self) -> Checkpoint:
        return cast(Checkpoint, Checkpoint.named(self.name))

    @property
    def known_step(self) -> int | None:
        """A final model's name does not tell it."""
        return self.identity.lineage.step if self.checkpoint.is_final else self.checkpoint.step

    @property
    def tokens(self) -> int | None:
        logged, named = self.identity.lineage.tokens, self.checkpoint.tokens
        return logged or (0 if named is None and self.known_step == 0 else named)

    @property
    def weight_keys(self) -> set[str]:
        """Records with one in common are of the same weights."""
        if self.tensors:
            return self.identity.weight_keys | {self.tensors}
        # Without a hash of the tensors: other weights never repeat likelihoods.
        tasks = fitting_tasks(self.docs, has_documents=False)  # an audit's shares do repeat
        values = [value for task in tasks for value in self.values_in(task)]
        likelihoods = {value for value in values if value and math.isfinite(value) and value % 0.5}
        return self.identity.weight_keys | ({digest(*values)} if len(likelihoods) > 1 else set())

    def values_in(self, task: str) -> list[float | None]:
        return [stored[-1] for scores in self.docs[task].values() for stored in scores.values()]

    def by_doc(
        self, task: str, metric: Metric, family: str | None = None
    ) -> dict[str, Observation]:
        rows = {doc: _observation(scores[metric.name]) for doc, scores in self.docs[task].items()}
        if family is None:
            return rows
        return {doc: row for doc, row in rows.items() if self.families.get(row.cluster) == family}

    def chance(self, task: str, metric: Metric) -> float | None:
        """On documents their floor stands for it."""
        return self.floors.get(task, metric.chance)

    def families_in(self, task: str) -> list[str]:
        clusters = {row.cluster for row in self.by_doc(task, kind_of(task).headline).values()}
        return sorted({self.families[cluster] for cluster in clusters & self.families.keys()})

    @property
    def metrics_by_doc(self) -> dict[str, dict[str, set[str]]]:
        return {
            task: {doc: set(scores) for doc, scores in rows.items()}
            for task, rows in self.docs.items()
        }


def observations_of(answer: Answer) -> dict[str, Any]:
    observed = {metric.name: answer.observation(metric) for metric in answer.kind.metrics}
    return {
        name: (cluster, value) if tag is None or value is None else (cluster, tag, value)
        for name, (cluster, value, tag) in observed.items()
    }


def _observation(stored: StoredObservation) -> Observation:
    return Observation(stored[0], stored[-1], stored[1] if len(stored) == 3 else None)


def _check_fit(metric: Metric, scores: list[Observation]) -> None:
    metric.interval(metric.estimate(scores))
    values = [score.value for score in scores if score.value is not None]
    if metric.docs_per_value == 1 and len(values) < len(scores):
        raise ValueError("a value is missing")
    if (
        metric.is_mean
        and metric.mean is clustered_mean
        and any(score.tag is not None for score in scores)
    ):
        raise ValueError("a mean takes no tag")
    is_ratio = metric.terms is ratio_terms
    if is_ratio and not all(type(s.tag) is float for s in scores if s.value is not None):
        raise ValueError("a ratio takes a weight")
    if (
        metric.is_share
        and (metric.is_mean or is_ratio)
        and any(value < 0 or value > 1 for value in values)
    ):
        raise ValueError("a value is no share")


def holds_records(folder: Path) -> bool:
    return any(folder.glob(_FILES))


def read_records(out: Path, schema: type[CheckpointRecord]) -> list[CheckpointRecord]:
    """In the order of training, and fit to share a curve."""
    cure = "Move it away to have that checkpoint scored again."
    records: list[CheckpointRecord] = []
    for path in sorted(out.glob(_FILES)):
        record = parse_versioned(schema, FORMAT, path.read_bytes(), str(path), cure)
        if path.name != record.checkpoint.file_name:
            raise BenedectError(f"{path} holds the scores of {record.name}. Move it away.")
        first = records[0] if records else record
        changed = first.settings.differences(record.settings)
        if changed or first.metrics_by_doc != record.metrics_by_doc:
            raise BenedectError(
                f"{path} and {first.checkpoint.file_name} differ in their {changed or 'docs'}, "
                "so they cannot share a curve. Move one of them to another folder."
            )
        records.append(record)
    return sorted(records, key=lambda record: record.checkpoint)


def write_record(out: Path, record: CheckpointRecord) -> None:
    atomic.write_file(out / record.checkpoint.file_name, record.model_dump_json())


def set_aside(out: Path, checkpoints: list[Checkpoint]) -> Path:
    """Moves their files to a folder of their own, named for its content."""
    paths = [out / checkpoint.file_name for checkpoint in checkpoints]
    folder = out / "set-aside" / digest(*(path.read_bytes() for path in paths))
    folder.mkdir(parents=True, exist_ok=True)
    for path in paths:
        path.replace(folder / path.name)
    return folder
