"""A sweep's files: one `checkpoint-N.json` a step, with each doc's scores for paired tests."""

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

from benedect.training.lineage import Lineage
from benedect.training.stamps import Stamps
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest
from benedect_data.storage import atomic
from benedect_data.storage.versioned import parse_versioned
from lm_eval_tasks.benedect.kinds import kind_of, known_tasks
from lm_eval_tasks.benedect.kinds.estimates import RowScore, clustered_mean
from lm_eval_tasks.benedect.kinds.metric import Metric

FORMAT = 2
SET_ASIDE = "set-aside"


def _within_reason(value: float) -> float:
    if math.isfinite(value) and abs(value) > 1e100:
        raise ValueError("too large to be a score")
    return value


Count = Annotated[int, Field(ge=0, lt=10**18)]
Value = Annotated[float, AfterValidator(_within_reason)]
# The cluster, the tag if there is one, and the value.
Score = tuple[str, Value | None] | tuple[str, StrictStr | StrictBool, Value]
# By task, doc id and metric.
Docs = dict[str, dict[str, dict[str, Score]]]


class Settings(BaseModel):
    """Scores are comparable only while these stay the same."""

    tasks: list[str]
    signature: str
    limit: Count | None
    apply_chat_template: bool
    dtype: str
    task_version: Count


class Identity(BaseModel):
    """Which model a score is of."""

    stamps: Stamps
    lineage: Lineage


class Cut(BaseModel):
    """How many answers were cut off, and how many prompts truncated."""

    answers: Count
    prompts: Count


class Scored(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="constants")

    format: int = FORMAT
    step: Count
    settings: Settings
    # Format 1 has neither of these.
    identity: Identity | None = None
    cut: dict[str, Cut] = {}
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
                    _check_fit(
                        metric, [_row_score(scores[metric.name]) for scores in rows.values()]
                    )
            except (ArithmeticError, KeyError, TypeError, ValueError) as error:
                raise ValueError(f"the scores of {task} do not fit their metrics") from error
        return docs

    def by_doc(self, task: str, metric: Metric) -> dict[str, RowScore]:
        return {doc: _row_score(scores[metric.name]) for doc, scores in self.docs[task].items()}

    @property
    def layout(self) -> dict[str, dict[str, set[str]]]:
        return {
            task: {doc: set(scores) for doc, scores in rows.items()}
            for task, rows in self.docs.items()
        }


def stored_form(score: RowScore) -> Any:
    cluster, value, tag = score
    return (cluster, value) if tag is None or value is None else (cluster, tag, value)


def _row_score(stored: Score) -> RowScore:
    return RowScore(stored[0], stored[-1], stored[1] if len(stored) == 3 else None)


def _check_fit(metric: Metric, scores: list[RowScore]) -> None:
    metric.interval(metric.estimate(scores))
    values = [score.value for score in scores if score.value is not None]
    if metric.docs_per_value == 1 and len(values) < len(scores):
        raise ValueError("a value is missing")
    if metric.estimate is clustered_mean and any(score.tag is not None for score in scores):
        raise ValueError("a mean takes no tag")
    if metric.is_share and metric.is_mean and any(value < 0 or value > 1 for value in values):
        raise ValueError("a value is no share")


def read_results(out: Path) -> list[Scored]:
    """In the order of their steps, and fit to share a curve."""
    cure = "Move it away to have that checkpoint scored again."
    results: list[Scored] = []
    for path in sorted(out.glob("checkpoint-*.json")):
        result = parse_versioned(Scored, FORMAT, path.read_bytes(), str(path), cure)
        if path != _path(out, result.step):
            raise BenedectError(f"{path} holds the scores of step {result.step}. Move it away.")
        first = results[0] if results else result
        changed = changed_settings(first.settings, result.settings)
        if changed or first.layout != result.layout:
            raise BenedectError(
                f"{path} and {_path(out, first.step).name} differ in their {changed or 'docs'}, "
                "so they cannot share a curve. Move one of them to another folder."
            )
        results.append(result)
    return sorted(results, key=lambda result: result.step)


def changed_settings(one: Settings, other: Settings) -> str:
    return ", ".join(name for name, value in one if getattr(other, name) != value)


def write_result(out: Path, result: Scored) -> None:
    atomic.write_file(_path(out, result.step), result.model_dump_json())


def set_aside(out: Path, steps: list[int]) -> Path:
    """Moves their files to a folder of their own, named for its content."""
    paths = [_path(out, step) for step in steps]
    folder = out / SET_ASIDE / digest(*(path.read_bytes() for path in paths))
    folder.mkdir(parents=True, exist_ok=True)
    for path in paths:
        path.replace(folder / path.name)
    return folder


def _path(out: Path, step: int) -> Path:
    return out / f"checkpoint-{step}.json"
