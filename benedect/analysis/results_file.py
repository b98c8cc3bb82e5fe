"""Reading one `results_*.json` of lm-eval."""

import json
import math
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from benedect.analysis import older_logs, settings
from benedect.analysis.runs import (
    Count,
    Measurement,
    Run,
    RunData,
    TaskRecord,
    estimate_without_rows,
)
from benedect_data.dataset.document_floors import DocumentFloors
from benedect_data.dataset.edition import AnyFloors
from benedect_data.dataset.floors import Floors
from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.text_files import read_text
from benedect_scoring.estimates import EstimateOfFractions
from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.kinds.base import AnyKind
from benedect_scoring.version import TASK_VERSION
from lm_eval_tasks.benedect.harness.scoring import main_filter, other_filters
from lm_eval_tasks.benedect.harness.task_files import prompt_in

# What indexing and converting the wrong kind of JSON can raise.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


_LabelsHash = Annotated[str, Field(pattern=r"^[0-9a-f]{12}$")]


class _Setup(BaseModel):
    """What a task's metadata holds beside its `TaskRecord`."""

    task_version: Annotated[int, Field(ge=1, le=10**6)]
    signature: Annotated[str, Field(pattern=r"^[^:]+:[0-9]{1,9}:[0-9a-f]+$")]
    labels_hash: _LabelsHash | None = None
    floors: AnyFloors
    chat: bool = False
    thinking: bool | None = None


class _SetupOfTwins(_Setup):
    floors: Floors


class _SetupOfDocuments(_Setup):
    task_version: Annotated[int, Field(ge=3, le=10**6)]
    labels_hash: _LabelsHash
    floors: DocumentFloors


class _Counts(BaseModel):
    original: Count
    effective: Count


def read_results(file: Path, notes: list[str]) -> list[Run]:
    text = read_text(file)
    try:
        results = json.loads(text)
        configs = results["configs"]
        ours = [task for task in known_tasks() if task in configs]
        if others := sorted(set(configs) - set(ours)):
            listed = ", ".join(others[:5]) + (", ..." if len(others) > 5 else "")
            notes.append(f"{file.name}: left out tasks that are not benedect's ({listed}).")
    except MALFORMED as error:
        raise BenedectError(
            f"{file} is cut off, or is not a results file of lm-eval. Name its results_*.json, "
            "or the folder that holds it."
        ) from error
    runs = []
    for task in ours:
        try:
            runs.append(_run(file, results, task))
        except MALFORMED as error:
            raise BenedectError(
                f"{file} has a record of {task} that this benedect cannot read{_where(error)}. "
                "Upgrade benedect if a newer one made it. Otherwise restore the file as it was "
                "written, or run the task again."
            ) from error
    if (version := max((run.task_version for run in runs), default=0)) > TASK_VERSION:
        raise BenedectError(f"{file} has task version {version}. Upgrade benedect.")
    return runs


def _where(error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return ""
    return "".join(f", at {field}" for field in error.errors()[0]["loc"][:1])


def _run(file: Path, results: dict[str, Any], task: str) -> Run:
    kind, config, logged = kind_of(task), results["configs"][task], results["results"][task]
    counts = _Counts.model_validate(results["n-samples"][task])
    noted = config["metadata"]["benedect"]
    setup = (_SetupOfDocuments if kind.takes_documents else _SetupOfTwins).model_validate(noted)
    unlogged = older_logs.unlogged_generation(results, setup.task_version)
    chosen, sent = settings.settings_of(results, task, setup.chat, unlogged)
    by_lm_eval = {
        "generation": sent,
        "max_length": results.get("max_length"),
        "had_limit": results["config"].get("limit") is not None,
        "lm_eval": results.get("lm_eval_version"),
        "date": float(results.get("date") or 0),
    }
    filters = {name: logged.get(f"{kind.headline.name},{name}") for name in other_filters(kind)}
    floors = older_logs.current_floors(setup.signature, setup.floors)
    model, prompt_digest = settings.model_of(results), prompt_in(config).digest
    return Run(
        model=model,
        task=task,
        data=RunData(setup.signature, floors, setup.labels_hash),
        source=file,
        task_version=setup.task_version,
        origin=settings.origin_of(model, settings.model_arguments(results), chosen),
        settings=chosen,
        thinking=setup.thinking,
        has_standard_prompt=prompt_digest == kind.prompt.digest,
        prompt_digest=prompt_digest,
        record=TaskRecord.model_validate(noted | by_lm_eval),
        docs_scored=counts.effective,
        docs_in_data=counts.original,
        logged=_logged_scores(kind, logged, counts.effective, int(noted.get("attempts", 1))),
        logged_by_filter={name: float(v) for name, v in filters.items() if v is not None},
    )


def _logged_scores(
    kind: AnyKind, logged: dict[str, Any], docs: int, attempts: int
) -> dict[str, Measurement]:
    scores = {}
    for metric in kind.metrics_with(attempts=2, has_tokens=True):
        if (key := f"{metric.name},{main_filter(kind)}") not in logged:  # as with --predict_only
            continue
        value = math.nan if logged[key] is None else float(logged[key])
        stderr = logged.get(f"{metric.name}_stderr,{main_filter(kind)}")
        stderr = float(stderr) if isinstance(stderr, int | float) else math.nan
        estimate = estimate_without_rows(value, stderr, docs // metric.docs_per_value, docs)
        if attempts > 1 and metric in kind.metrics:
            estimate = EstimateOfFractions(*estimate)
        scores[metric.name] = Measurement.of(metric, estimate)
    return scores
