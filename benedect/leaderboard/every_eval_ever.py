"""A model's scores in the schema of Every Eval Ever, a shared store of evaluation results."""

import json
import math
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from benedect.analysis.cautions import cautions_of
from benedect.analysis.keys import without_keys
from benedect.analysis.presentation import floor_of
from benedect.analysis.results_file import MALFORMED
from benedect.analysis.runs import Measurement, Run
from benedect.analysis.settings import is_in_process
from benedect.leaderboard.horizons import horizon_sentence
from benedect.leaderboard.overwriting import require_same_owner
from benedect.leaderboard.submission_file import Submission
from benedect.leaderboard.token_claims import CLAIM_NOTE, CLAIMED
from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.text_files import read_text
from benedect_scoring.metrics import TOKENS, Metric

SCHEMA_VERSION = "0.3.0"


def record_of(submission: Submission, runs: Sequence[Run], path: Path) -> bytes:
    if path.exists():
        _require_replaceable(path, submission)
    now, first = str(time.time()), runs[0]
    is_own_machine = is_in_process(first.settings)
    record = {
        "schema_version": SCHEMA_VERSION,
        "evaluation_id": f"benedect/{submission.model.replace('/', '_')}/{now}",
        "retrieved_timestamp": now,
        "source_metadata": {
            "source_name": "BeNEDect",
            "source_type": "evaluation_run",
            "source_organization_name": "unknown",
            "evaluator_relationship": "other",
        },
        "eval_library": {
            "name": "inspect_ai" if first.is_of_inspect else "lm_eval",
            "version": str(first.record.inspect or first.record.lm_eval or "unknown"),
        },
        "model_info": {
            "name": submission.model,
            "id": submission.model,
            "additional_details": {
                "deployment_type": "self_deployed" if is_own_machine else "unknown",
                "model_availability": "unknown",
                **_as_texts({"revision": submission.revision, "origin": submission.origin}),
            },
        },
        "evaluation_results": [
            _result(run, metric, submission.tasks[run.task].settings)
            for run in runs
            for metric in run.metrics
            if metric.name in run.defined_scores
        ],
    }
    return json.dumps(record, indent=2, allow_nan=False).encode() + b"\n"


def _require_replaceable(path: Path, submission: Submission) -> None:
    cure = "Give --every-eval-ever another file."
    try:
        record = json.loads(read_text(path))
        if not record["evaluation_id"].startswith("benedect/"):
            raise ValueError("another tool's record")
        model, results = record["model_info"], record["evaluation_results"]
        data = results[0]["source_data"]["additional_details"]
        modes = (r["generation_config"]["additional_details"].get("thinking") for r in results)
        held = {
            "name": without_keys(model["id"]).lower(),
            "revision": model["additional_details"].get("revision"),
            "source of the weights": model["additional_details"].get("origin"),
            "data": data["signature"].rpartition(":")[2],
            "labels of the data": data.get("labels_hash"),
            "thinking mode": {mode == "true" for mode in modes if mode} or None,
        }
    except MALFORMED as error:
        raise BenedectError(f"{path} exists, and benedect did not write it. {cure}") from error
    require_same_owner(path, model["id"], held, submission, cure)


def _result(run: Run, metric: Metric, settings: Mapping[str, object]) -> dict[str, Any]:
    score, is_headline = run.scores[metric.name], metric == run.kind.headline
    about = {
        "task_version": run.task_version,
        "floor": floor_of(run) if is_headline else None,
        "horizon": horizon_sentence(run) if is_headline else None,
        "attempts": run.attempts,
        "unchecked": CLAIM_NOTE if metric.unit is TOKENS else None,
        "refused": run.refused or None,
        "cautions": " ".join(cautions_of(run)) or None,
    }
    return {
        "evaluation_result_id": f"{run.task}/{run.data.signature}/{metric.name}",
        "evaluation_name": f"{run.task} on {run.data.name}",
        "source_data": {
            "dataset_name": f"BeNEDect {run.data.name}",
            "source_type": "other",
            "additional_details": _as_texts(
                {"signature": run.data.signature, "labels_hash": run.data.labels_hash}
            ),
        },
        "metric_config": {
            "metric_id": metric.name if metric.name == "accuracy" else f"benedect.{metric.name}",
            "metric_name": metric.label + f", {CLAIMED}" * (metric.unit is TOKENS),
            "metric_unit": "proportion" if metric.is_share else metric.unit.name,
            "lower_is_better": not metric.higher_is_better,
            "score_type": "continuous",
            "min_score": 0 if metric.is_share or metric.unit is TOKENS else "-Infinity",
            "max_score": 1 if metric.is_share else "Infinity",
        },
        "score_details": {
            "score": score.value,
            "details": _as_texts(about),
            "uncertainty": _uncertainty(score),
        },
        "generation_config": {
            "additional_details": _as_texts({**settings, "thinking": run.thinking})
        },
    }


def _uncertainty(score: Measurement) -> dict[str, Any]:
    if math.isnan(score.stderr):
        return {"num_samples": score.n}
    return {
        "num_samples": score.n,
        "standard_error": {"value": score.stderr, "method": "analytic, clustered"},
        "confidence_interval": {"lower": score.low, "upper": score.high, "confidence_level": 0.95},
    }


def _as_texts(details: Mapping[str, object]) -> dict[str, str]:
    """The schema allows only text among the details."""
    given = ((name, value) for name, value in details.items() if value is not None)
    return {name: value if isinstance(value, str) else json.dumps(value) for name, value in given}
