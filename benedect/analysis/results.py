"""Reading one `results_*.json` of lm-eval."""

import json
import math
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from benedect.analysis.runs import Measurement, Run
from benedect.analysis.settings import (
    WAYS_OF_ASKING,
    generation_of,
    model_of,
    origin_of,
    settings_of,
)
from benedect_data.dataset.floors import Floors
from benedect_data.exceptions import BenedectError
from benedect_data.named import current_floors
from benedect_data.sources.readers.decoding import read_text
from benedect_scoring.estimates import Estimate
from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.kinds.base import AnyKind
from benedect_scoring.version import TASK_VERSION
from lm_eval_tasks.benedect.harness.scoring import main_filter, other_filters
from lm_eval_tasks.benedect.harness.task_files import prompt_in

# What indexing and converting the wrong kind of JSON can raise.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)

_Count = Annotated[int, Field(ge=0, le=10**9)]


class _Record(BaseModel):
    """What our task noted about its run."""

    task_version: Annotated[int, Field(ge=1, le=10**6)]
    signature: Annotated[str, Field(pattern=r"^[^:]+:[0-9]{1,9}:[0-9a-f]+$")]
    labels_hash: Annotated[str, Field(pattern=r"^[0-9a-f]{12}$")] | None = None
    floors: Floors
    chat: bool = False
    thinking: bool | None = None
    thinking_budget: _Count | None = None
    refused: _Count = 0
    broken: str | None = None
    cautions: list[str] = []
    unreadable: dict[str, _Count] = {}
    prompts_cut: _Count | None = None
    passages_shortened: _Count | None = None


class _Counts(BaseModel):
    original: _Count
    effective: _Count


def runs_in(file: Path, notes: list[str]) -> list[Run]:
    text = read_text(file)
    try:
        results = json.loads(text)
        configs = results["configs"]
        ours = [task for task in known_tasks() if task in configs]
        if others := sorted(set(configs) - set(ours)):
            listed = ", ".join(others[:5]) + (", ..." if len(others) > 5 else "")
            notes.append(f"{file.name}: left out tasks that are not benedect's ({listed}).")
        runs = [_run(file, results, task) for task in ours]
    except MALFORMED as error:
        raise BenedectError(
            f"{file} is cut off, or is not a results file of lm-eval. Name its results_*.json, "
            "or the folder that holds it."
        ) from error
    if (version := max((run.task_version for run in runs), default=0)) > TASK_VERSION:
        raise BenedectError(f"{file} has task version {version}. Upgrade benedect.")
    return runs


def _run(file: Path, results: dict[str, Any], task: str) -> Run:
    config = results["configs"][task]
    counts = _Counts.model_validate(results["n-samples"][task])
    record = _Record.model_validate(config["metadata"]["benedect"])
    shots = (config.get("fewshot_config") or {}).get("samples") or []
    settings = settings_of(results, record.chat)
    if config["num_fewshot"] != len(shots):
        settings["num_fewshot"] = config["num_fewshot"]
    sent = generation_of(results, task, settings, record.task_version)
    # What was sent stands in place of what was asked for.
    settings |= {name: sent[name] for name in settings.keys() & sent.keys() - WAYS_OF_ASKING}
    if sent.get("temperature"):
        settings["temperature"] = sent["temperature"]
        if "do_sample" not in sent:
            settings.pop("do_sample", None)
    return Run(
        model=model_of(results),
        origin=origin_of(results, settings),
        labels_hash=record.labels_hash,
        thinking=record.thinking,
        task=task,
        signature=record.signature,
        floors=current_floors(record.signature, record.floors),
        source=file,
        task_version=record.task_version,
        settings=settings,
        record={
            **record.model_dump(exclude_none=True),
            "max_length": results.get("max_length"),
            "generation": sent,
            "had_limit": results["config"].get("limit") is not None,
            "lm_eval": results.get("lm_eval_version"),
            "date": float(results.get("date") or 0),
        },
        logged=_logged_scores(kind_of(task), results["results"][task], counts.effective),
        logged_by_filter=_logged_by_filter(task, results["results"][task]),
        prompt_digest=prompt_in(config).digest,
        docs_scored=counts.effective,
        docs_in_data=counts.original,
    )


def _logged_by_filter(task: str, logged: dict[str, Any]) -> dict[str, float]:
    kind = kind_of(task)
    keys = {name: f"{kind.headline.name},{name}" for name in other_filters(kind)}
    return {name: float(logged[key]) for name, key in keys.items() if logged.get(key) is not None}


def _logged_scores(kind: AnyKind, logged: dict[str, Any], docs: int) -> dict[str, Measurement]:
    scores = {}
    for metric in kind.metrics:
        if (key := f"{metric.name},{main_filter(kind)}") not in logged:  # as with --predict_only
            continue
        stderr = logged.get(f"{metric.name}_stderr,{main_filter(kind)}")
        estimate = Estimate(
            value=math.nan if logged[key] is None else float(logged[key]),
            stderr=float(stderr) if isinstance(stderr, int | float) else math.nan,
            n=docs // metric.docs_per_value,
            clusters=max(docs // 2, 2),  # not logged, and it hardly moves the interval
        )
        scores[metric.name] = Measurement.of(metric, estimate)
    return scores
