"""A sweep's files: one for each checkpoint, with each doc's scores for paired tests."""

import math
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    StrictStr,
    field_validator,
)

from benedect.training.lineage import Count, Lineage
from benedect.training.places import Place
from benedect.training.stamps import Stamps
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest
from benedect_data.storage import atomic
from benedect_data.storage.versioned import parse_versioned
from benedect_scoring.estimates import Observation, clustered_mean
from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.metrics import Metric
from benedect_scoring.version import TASK_VERSION

FORMAT = 3
SET_ASIDE = "set-aside"
_FILES = "checkpoint-*.json"


def _within_reason(value: float) -> float:
    if math.isfinite(value) and abs(value) > 1e100:
        raise ValueError("too large to be a score")
    return value


Value = Annotated[float, AfterValidator(_within_reason)]
# The cluster, the tag if there is one, and the value.
Measurement = tuple[str, Value | None] | tuple[str, StrictStr | StrictBool, Value]
# By task, doc id and metric.
Docs = dict[str, dict[str, dict[str, Measurement]]]


class Settings(BaseModel):
    """Scores are comparable only while these stay the same."""

    tasks: list[str]
    signature: str
    limit: Count | None
    apply_chat_template: bool
    dtype: str
    task_version: Count
    # From format 3.
    labels_hash: str | None = None


class Identity(BaseModel):
    """Which model a score is of."""

    stamps: Stamps
    lineage: Lineage


class Cut(BaseModel):
    """How many answers were cut off, prompts truncated and passages shortened."""

    answers: Count
    prompts: Count = 0  # since task version 3, a prompt that is too long stops the run
    passages: Count = 0


class Scored(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="constants")

    format: int = FORMAT
    step: Count
    settings: Settings
    # From format 3: the run's folder or repository, and a hash of the weights as they were loaded.
    run: str | None = None
    tensors: str | None = None
    # Format 1 has a hash of samples of the weights' files, and none of the next four.
    weights: str | None = Field(None, exclude=True)
    name: str | None = None
    identity: Identity | None = None
    cut: dict[str, Cut] = {}
    # By cluster, on data with proofs.
    families: dict[str, str] = {}
    docs: Docs = Field(min_length=1)

    @field_validator("name")
    @classmethod
    def _tells_a_place(cls, name: str | None) -> str | None:
        if name is not None and Place.named(name) is None:
            raise ValueError("not the name of a checkpoint")
        return name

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
                    _check_fit(
                        metric, [_row_score(scores[metric.name]) for scores in rows.values()]
                    )
            except (ArithmeticError, KeyError, TypeError, ValueError) as error:
                raise ValueError(f"the scores of {task} do not fit their metrics") from error
        return docs

    @property
    def place(self) -> Place:
        trainers = Place((0, 0), 0, self.step, f"checkpoint-{self.step}", scheme="checkpoint")
        return Place.named(self.name or "") or trainers

    @property
    def is_outdated(self) -> bool:
        """Then today's scores could not join its curve."""
        return self.settings.task_version != TASK_VERSION or self.format < FORMAT

    @property
    def is_untrained(self) -> bool:
        """The first epoch, though, may be called epoch 0, and a later stage may count from 0."""
        return self.known_step == 0 and self.place.scheme != "epoch" and self.place.in_first_stage

    @property
    def known_step(self) -> int | None:
        """A final model's name does not tell it."""
        if self.place.is_final:
            return self.identity.lineage.step if self.identity else None
        return self.place.step

    @property
    def tokens(self) -> int | None:
        logged = self.identity.lineage.tokens if self.identity else None
        named = self.place.tokens
        return logged or (0 if named is None and self.known_step == 0 else named)

    @property
    def position(self) -> tuple[str, bool, int | None]:
        """Equal for checkpoints of two runs that have come equally far, whatever their names."""
        return self.place.stage, self.place.scheme == "epoch", self.known_step

    @property
    def moment(self) -> str:
        stage, in_epochs, step = self.position
        if step is None:
            return "the final checkpoint"
        return f"{'epoch' if in_epochs else 'step'} {step:,}" + (f" of {stage}" if stage else "")

    def by_doc(
        self, task: str, metric: Metric, family: str | None = None
    ) -> dict[str, Observation]:
        rows = {doc: _row_score(scores[metric.name]) for doc, scores in self.docs[task].items()}
        if family is None:
            return rows
        return {doc: row for doc, row in rows.items() if self.families.get(row.cluster) == family}

    def families_in(self, task: str) -> list[str]:
        clusters = {row.cluster for row in self.by_doc(task, kind_of(task).headline).values()}
        return sorted({self.families[cluster] for cluster in clusters & self.families.keys()})

    @property
    def layout(self) -> dict[str, dict[str, set[str]]]:
        return {
            task: {doc: set(scores) for doc, scores in rows.items()}
            for task, rows in self.docs.items()
        }


def stored_form(score: Observation) -> Any:
    cluster, value, tag = score
    return (cluster, value) if tag is None or value is None else (cluster, tag, value)


def _row_score(stored: Measurement) -> Observation:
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
    if metric.is_share and metric.is_mean and any(value < 0 or value > 1 for value in values):
        raise ValueError("a value is no share")


def holds_results(folder: Path) -> bool:
    return any(folder.glob(_FILES))


def read_results(out: Path) -> list[Scored]:
    """In the order of training, and fit to share a curve."""
    cure = "Move it away to have that checkpoint scored again."
    results: list[Scored] = []
    for path in sorted(out.glob(_FILES)):
        result = parse_versioned(Scored, FORMAT, path.read_bytes(), str(path), cure)
        if path.name != result.place.file_name:
            raise BenedectError(f"{path} holds the scores of {result.place.name}. Move it away.")
        first = results[0] if results else result
        changed = changed_settings(first.settings, result.settings)
        if changed or first.layout != result.layout:
            raise BenedectError(
                f"{path} and {first.place.file_name} differ in their {changed or 'docs'}, "
                "so they cannot share a curve. Move one of them to another folder."
            )
        results.append(result)
    return sorted(results, key=lambda result: result.place)


def changed_settings(one: Settings, other: Settings) -> str:
    return ", ".join(name for name, value in one if getattr(other, name) != value)


def write_result(out: Path, result: Scored) -> None:
    atomic.write_file(out / result.place.file_name, result.model_dump_json())


def set_aside(out: Path, places: list[Place]) -> Path:
    """Moves their files to a folder of their own, named for its content."""
    paths = [out / place.file_name for place in places]
    folder = out / SET_ASIDE / digest(*(path.read_bytes() for path in paths))
    folder.mkdir(parents=True, exist_ok=True)
    for path in paths:
        path.replace(folder / path.name)
    return folder
