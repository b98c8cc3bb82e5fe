"""The Hugging Face Hub's files: a dataset's `eval.yaml`, and a model's `.eval_results`."""

import re
from collections.abc import Sequence
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import yaml

from benedect.analysis.cautions import cautions_of
from benedect.analysis.runs import Run
from benedect.leaderboard.horizons import horizon_sentence
from benedect.leaderboard.model_card import require_own_card
from benedect.leaderboard.overwriting import require_same_owner
from benedect.leaderboard.submission_file import Submission
from benedect.leaderboard.token_claims import CLAIM_NOTE
from benedect.render.formatting import token_count
from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.text_files import read_text
from benedect_scoring.kinds import known_tasks
from lm_eval_tasks.benedect.harness.task_files import fitting_tasks

_RESULTS = ".eval_results"
_DATASET_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
# The format has no field for these, so they stand in an entry's notes.
_MODEL = re.compile(r"Model (?P<name>.*), origin (?P<origin>[0-9a-f]{12})\.$")
_LABELS = re.compile(r", labels ([0-9a-f]{12})")
_THINKING = ", thinking."


def benchmark_files(edition: Edition) -> dict[str, bytes]:
    """What makes a dataset folder a benchmark on the Hub."""
    tasks = fitting_tasks(known_tasks(), edition.has_documents)
    benchmark = {
        "name": f"BeNEDect {edition.name}",
        "description": (
            "Does a language model notice a wrong number in a text? Scores are accuracies in "
            f"percent, on the data {edition.signature}."
        ),
        "evaluation_framework": "lm-eval",
        "tasks": [{"id": task, "config": "default", "split": "test"} for task in tasks],
    }
    return {"eval.yaml": yaml.safe_dump(benchmark, sort_keys=False).encode()}


def placeholder_id(run: Run) -> str:
    return "benedect-" + "-".join(re.findall(r"\w+", run.data.name, re.ASCII))


def eval_results(
    submission: Submission, runs: Sequence[Run], folder: Path, dataset: str | None
) -> tuple[Path, bytes]:
    """The file for the runs' data, with these scores in place of any for the same task and mode."""
    dataset = dataset and dataset.removeprefix("https://huggingface.co/datasets/").strip("/")
    if dataset is not None and not _DATASET_ID.fullmatch(dataset):
        raise BenedectError(f"--hub-dataset is {dataset!r}. Write the dataset's id, OWNER/NAME.")
    own_folder = folder if folder.name == _RESULTS else folder / _RESULTS
    path = own_folder / f"{placeholder_id(runs[0])}-{runs[0].data.hash}.yaml"
    earlier = _entries_in(path)
    _require_own_folder(submission, runs, own_folder)
    ids = [dataset, *(entry["dataset"]["id"] for entry in earlier), placeholder_id(runs[0])]
    dataset_id = next(filter(None, ids))
    listed = [entry for entry in earlier if not any(_is_replaced(entry, run) for run in runs)]
    for entry in listed:
        entry["dataset"]["id"] = dataset_id
    for run in runs:
        value = round(run.kind.headline.unit.scale * run.headline.value, 2)
        date = datetime.fromtimestamp(int(run.record.date), timezone.utc).isoformat()
        listed.append(
            {"dataset": {"id": dataset_id, "task_id": run.task}, "value": value}
            | ({"date": date} if run.record.date else {})
            | {"notes": _notes(submission, run)}
        )
    return path, yaml.safe_dump(listed, sort_keys=False).encode()


def _require_own_folder(submission: Submission, runs: Sequence[Run], folder: Path) -> None:
    require_own_card(submission, runs, folder.parent / "README.md")
    cure = "Give --eval-results this model's own folder, or delete that file."
    for path in sorted(folder.glob("benedect-*.yaml")):
        for entry in _entries_in(path):
            if held := _MODEL.search(str(entry.get("notes"))):
                owner = {"name": held["name"].lower(), "source of the weights": held["origin"]}
                require_same_owner(path, held["name"], owner, submission, cure)


def _is_replaced(entry: dict[str, Any], run: Run) -> bool:
    notes = str(entry.get("notes"))
    labels = {*_LABELS.findall(notes), run.data.labels_hash} - {None}
    is_alike = (_THINKING in notes) == bool(run.thinking) and len(labels) <= 1
    return entry["dataset"]["task_id"] == run.task and is_alike


def _notes(submission: Submission, run: Run) -> str:
    metric, score = run.kind.headline, run.headline
    labels = f", labels {run.data.labels_hash}" * bool(run.data.labels_hash)
    about = (
        f"{metric.label} in {metric.unit.name}, 95% interval {metric.format(score.low)} to "
        f"{metric.format(score.high)}. Data {run.data.signature}{labels}, task version "
        f"{run.task_version}{''.join(f', {mark}' for mark in reversed(run.mode))}."
    )
    attempts = [f"It is the mean of {run.attempts} attempts at each row."] * (run.attempts > 1)
    spent = run.tokens and token_count(run.tokens.value)
    tokens = [f"An attempt took {spent} tokens. {CLAIM_NOTE}"] * bool(spent)
    model = f"Model {submission.model}, origin {run.origin}."
    notes = [about, horizon_sentence(run), *attempts, *tokens, *cautions_of(run), model]
    return " ".join(filter(None, notes))


def _entries_in(path: Path) -> list[dict[str, Any]]:
    if not path.exists():
        return []
    try:
        entries = yaml.safe_load(read_text(path)) or []
        if all(isinstance(e["dataset"][key], str) for e in entries for key in ("id", "task_id")):
            return entries
    except (yaml.YAMLError, LookupError, TypeError, ValueError, RecursionError):
        pass
    raise BenedectError(
        f"{path} is not a list of results with a dataset's id and task_id. Mend it or move it."
    )
