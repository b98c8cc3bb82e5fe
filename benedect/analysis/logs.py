"""Reading runs: lm-eval's `results_*.json` with their `samples_*.jsonl`, and Inspect's logs."""

import glob
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from more_itertools import map_reduce

from benedect.analysis import inspect_logs, older_logs
from benedect.analysis.inspect_files import is_inspect_log
from benedect.analysis.keys import without_keys
from benedect.analysis.names import name_runs
from benedect.analysis.pooling import one_of_each
from benedect.analysis.results_file import read_results
from benedect.analysis.runs import Run
from benedect.analysis.samples_file import SharedDocs, read_answers
from benedect.analysis.settings import thinking_shown
from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_scoring.thinking import has_thought

# With `--output_path x.json`, lm-eval writes x_<time>.json.
_TIMED = "_20??-??-??T*.json"
_WHERE = "Name what you gave lm_eval as --output_path, or Inspect's logs."
SAMPLES_HINT = (
    "Run lm_eval with --log_samples to get today's reading of the answers, the confusion table, "
    "the figures, the answer browser, `compare` and `submit`."
)


@dataclass
class Logs:
    runs: list[Run] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_logs(
    paths: Sequence[Path],
    tasks: Sequence[str] = (),
    required: bool = True,
    labels: Sequence[str] = (),
) -> Logs:
    """The benedect runs in these files and folders; of `tasks` only, if any are named."""
    logs = Logs()
    files = {file.resolve(): file for path in paths for file in _results_files(path)}
    shared: SharedDocs = {}
    of_inspect = []
    for file in files.values():
        try:
            if not is_inspect_log(file):
                logs.runs += read_results(file, logs.notes)
            elif log := inspect_logs.read_log(file, tasks, shared):
                of_inspect.append(log)
        except BenedectError as error:
            if file in paths:
                raise
            logs.notes.append(f"Left out: {error}")
    logs.runs = [run for run in logs.runs if not tasks or run.task in tasks]
    # Before any run is pooled or dropped as a repeat: its answers may show that it is none.
    damage = {run: _add_answers(run, shared) for run in logs.runs}
    logs.runs += inspect_logs.runs_among(of_inspect, logs.notes)
    if required and not logs.runs:
        wanted = " or ".join(tasks) or "a benedect task"
        raise BenedectError(
            f"No results of {wanted} in {', '.join(map(str, paths))}. "
            + " ".join([*logs.notes, _WHERE])
        )
    for run in logs.runs:
        older_logs.keep_balanced_rows(run)
    mark_other_labels(logs.runs)
    name_runs(logs.runs, labels)
    logs.runs = one_of_each(logs.runs, logs.notes)
    for run in logs.runs:
        if not run.answers:
            missing = f"{run.name}, {run.task}: no samples file. {SAMPLES_HINT}"
            logs.notes.append(damage[run] or missing)
    logs.notes = list(map(without_keys, logs.notes))
    return logs


def mark_other_labels(runs: Iterable[Run]) -> None:
    """Tells apart data of one signature whose labels differ, and so give other scores."""
    for same_text in map_reduce(runs, lambda run: run.data.hash).values():
        inferred = older_logs.infer_labels(same_text)
        marks = {run: run.data.labels_hash or inferred[run] for run in same_text}
        are_alike = len(set(marks.values())) == 1
        for run, mark in marks.items():
            run.data = run.data._replace(labels_mark="" if are_alike else mark)


def share_floors(runs: Iterable[Run]) -> None:
    """Each log keeps the floors of its day. Runs on the same data take the latest of theirs."""
    for alike in map_reduce(runs, lambda run: run.data.key).values():
        latest = max(alike, key=lambda run: (run.data.floors.version, run.record.date))
        for run in alike:
            run.data = run.data._replace(floors=latest.data.floors)


def take_classes_from(edition: Edition, runs: list[Run]) -> None:
    """From a later copy of the same passages, with its floors. No score depends on either."""
    same = [run for run in runs if run.data.hash == edition.hash]
    if not same:
        raise BenedectError(
            f"--data is {edition.signature}, but the runs used {runs[0].data.signature}. "
            "Labels apply only to the passages that they were made for."
        )
    same = [run for run in same if run.data.labels_hash in (None, edition.labels_hash)]
    if not same:
        raise BenedectError(
            f"--data has the runs' passages, but other labels for scoring ({edition.labels_hash}). "
            "Name the data that they ran on, or what `benedect annotate merge` made of it."
        )
    for run in same:
        run.data = run.data._replace(floors=edition.stats.floors)
    if edition.has_documents:  # whose errors have no classes
        return
    columns = ("error_classes", "label_source", "votes")
    for run in same:
        docs = run.kind.docs(edition)
        classes = {doc[run.kind.id_column]: {name: doc[name] for name in columns} for doc in docs}
        run.answers = [a._replace(doc={**a.doc, **classes[a.id]}) for a in run.answers]


def _results_files(path: Path) -> list[Path]:
    if path.is_dir():
        of_inspect = filter(is_inspect_log, path.rglob("*"))
        return sorted({*path.rglob("results*.json"), *path.rglob(f"*{_TIMED}"), *of_inspect})
    if path.exists():
        return [path]
    timed = sorted(path.parent.glob(glob.escape(path.stem) + _TIMED))
    if path.suffix != ".json" or not timed:
        raise BenedectError(f"{path} does not exist. {_WHERE}")
    return timed


def _add_answers(run: Run, shared: SharedDocs) -> str | None:
    """Returns a note if the samples file is damaged."""
    time = run.source.stem.rpartition("_")[2]
    path = run.source.with_name(f"samples_{run.task}_{time}.jsonl")
    if not path.is_file():
        return None
    answers = read_answers(run, path, shared)
    if len(answers) == run.docs_scored:
        run.answers = answers
        if run.is_in_words and not run.thinking:
            attempts = (attempt for answer in answers for attempt in answer.each_attempt())
            thoughts = sum(has_thought(str(attempt.stored)) for attempt in attempts)
            shown = thinking_shown(thoughts, run.replies, run.settings)
            run.thinking = run.thinking if shown is None else shown
        return None
    # What is left of a log is no fair sample: ranks are written in turn, and each has one twin.
    instead = "Only the logged scores are shown" if run.logged else "It has no scores to show"
    return (
        f"{path.name} is cut off or damaged: it has {len(answers):,} of {run.docs_scored:,} "
        f"answers. {instead}. Copy the file again, or repeat the run."
    )
