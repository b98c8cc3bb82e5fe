"""The submission file, format 1: its schema, and making one from a model's runs."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from benedect.analysis.answers import doc_id
from benedect.analysis.logs import Logs
from benedect.analysis.runs import Run
from benedect.analysis.settings import short_name
from benedect.versioned import parse_versioned
from benedect_data import atomic
from benedect_data.errors import BenedectError
from lm_eval_tasks.benedect.prompts import TASK_VERSION, load_prompt

FORMAT = 1
MAX_BYTES = 256 * 2**20

Name = Annotated[str, Field(min_length=1, max_length=200)]
Number = Annotated[float, Field(allow_inf_nan=False, ge=-1e30, le=1e30)]
Setting = Annotated[str, Field(max_length=10_000)] | bool | int | Number | list[Name] | None


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Row(_Strict):
    id: Annotated[str, Field(max_length=1000)]
    answer: str | Annotated[list[Number], Field(max_length=4)]


class TaskEntry(_Strict):
    task_version: Annotated[int, Field(ge=1)]
    prompt: Name
    settings: Annotated[dict[Name, Setting], Field(max_length=50)]
    scores: Annotated[dict[Name, Number], Field(max_length=50)]
    rows: list[Row]


class Submission(_Strict):
    format: Literal[1]
    model: Name
    revision: Name | None
    signature: Annotated[str, Field(pattern=r"^[^:/\\]{1,200}:[0-9]{1,9}:[0-9a-f]{12}$")]
    tasks: Annotated[dict[Name, TaskEntry], Field(min_length=1, max_length=50)]


def read_submission(path: Path) -> Submission:
    if not path.is_file():
        raise BenedectError(f"{path} is not a file. Name one that `benedect submit` wrote.")
    if path.stat().st_size > MAX_BYTES:
        raise BenedectError(f"{path} is over the limit of {MAX_BYTES >> 20} MiB for a submission.")
    cure = "Make it again with `benedect submit`."
    return parse_versioned(Submission, FORMAT, path.read_bytes(), str(path), cure)


def write_submission(submission: Submission, path: Path) -> None:
    content = submission.model_dump_json().encode()
    if len(content) > MAX_BYTES:
        raise BenedectError(
            f"This submission would be over the limit of {MAX_BYTES >> 20} MiB. "
            "Submit a few tasks at a time with --task."
        )
    if path.exists():
        try:
            read_submission(path)
        except BenedectError as error:
            raise BenedectError(
                f"{path} exists and is no submission. Use another --out."
            ) from error
    atomic.write_file(path, content)


def make_submission(logs: Logs, name: str | None) -> Submission:
    first = logs.runs[0]
    entrants = sorted({f"{run.label} on {run.signature}" for run in logs.runs})
    if len({(run.label, run.data_hash) for run in logs.runs}) > 1:
        raise BenedectError(
            f"A submission is one model on one dataset, and these are {len(entrants)}: "
            f"{'; '.join(entrants[:4])}. Name one results file."
        )
    for run in logs.runs:
        _check_submittable(run, logs.notes)
    try:
        return Submission(
            format=1,
            model=name or _public_name(first),
            revision=str(first.settings.get("revision", "")) or None,
            signature=first.signature,
            tasks={run.task: _entry(run) for run in logs.runs},
        )
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"][:2]))
        raise BenedectError(
            f"{first.source} cannot be submitted: its {field} is too long or of an unusual kind. "
            "Use --name for the model's name, or run it with a plainer setting."
        ) from error


def _public_name(run: Run) -> str:
    """`out/checkpoint-5` looks like a Hub id, but it is a path, and has no revision."""
    is_path = Path(run.model).exists() or re.search(r"/checkpoint-\d+/?$", run.model)
    return Path(run.model).resolve().name if is_path else short_name(run.model)


def _check_submittable(run: Run, notes: list[str]) -> None:
    problem = None
    if run.docs_scored < run.docs_in_data:
        problem = (
            f"it is partial, with {run.docs_scored:,} of {run.docs_in_data:,} docs. "
            "Run it again without --limit or --samples."
        )
    elif not run.answers:
        problem = "its answers are needed. " + " ".join(notes)
    elif run.prompt_digest != load_prompt(run.task).digest:
        problem = "its prompt or shots were changed. Run the task as it is, without --num_fewshot."
    elif run.record.get("broken"):
        problem = run.record["broken"]
    elif not all(abs(score.value) < 1e30 for score in run.scores.values()):
        problem = "some of its likelihoods are not finite. Check the model's weights and dtype."
    if problem:
        raise BenedectError(f"{run.source.name}, {run.task} cannot be submitted: {problem}")


def _entry(run: Run) -> TaskEntry:
    noted = ("max_length", "prompts_cut", "passages_shortened", "lm_eval")
    settings = {
        **run.settings,
        **run.record["generation"],
        **{name: run.record[name] for name in noted if run.record.get(name) is not None},
    }
    return TaskEntry(
        task_version=TASK_VERSION,
        prompt=run.prompt_digest,
        settings=settings,
        scores={name: score.value for name, score in run.scores.items()},
        rows=[Row(id=doc_id(answer.doc), answer=answer.response) for answer in run.answers],
    )
