"""Reading lm-eval's output: `results_*.json`, and the `samples_*.jsonl` beside it."""

import glob
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from benedect.analysis.balance import balance
from benedect.analysis.keys import without_keys
from benedect.analysis.labels import mark_other_labels
from benedect.analysis.modes import mode_in
from benedect.analysis.names import give_names, name_runs
from benedect.analysis.results import runs_in
from benedect.analysis.runs import Run
from benedect.analysis.samples import KnownDocs, read_answers, samples_file
from benedect_data.exceptions import BenedectError
from benedect_scoring.thinking import has_thought

# With `--output_path x.json`, lm-eval writes x_<time>.json.
_TIMED = "_20??-??-??T*.json"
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
    for file in files.values():
        try:
            logs.runs += runs_in(file, logs.notes)
        except BenedectError as error:
            if file in paths:
                raise
            logs.notes.append(f"Left out: {error}")
    logs.runs = [run for run in logs.runs if not tasks or run.task in tasks]
    if required and not logs.runs:
        wanted = " or ".join(tasks) or "a benedect task"
        raise BenedectError(
            f"No results of {wanted} in {', '.join(map(str, paths))}. "
            + " ".join([*logs.notes, "Name what you gave lm_eval as --output_path."])
        )
    # Before any run is dropped as a repeat: its answers may show that it is none.
    docs: KnownDocs = {}
    damage = {id(run): _read_samples(run, docs) for run in logs.runs}
    for run in logs.runs:
        balance(run)
    mark_other_labels(logs.runs)
    name_runs(logs.runs)
    give_names(logs.runs, labels)
    logs.runs = _one_of_each(logs)
    for run in logs.runs:
        if not run.answers:
            missing = f"{run.label}, {run.task}: no samples file. {SAMPLES_HINT}"
            logs.notes.append(damage[id(run)] or missing)
    logs.notes = list(map(without_keys, logs.notes))
    return logs


def _results_files(path: Path) -> list[Path]:
    if path.is_dir():
        return sorted({*path.rglob("results*.json"), *path.rglob(f"*{_TIMED}")})
    if path.exists():
        return [path]
    timed = sorted(path.parent.glob(glob.escape(path.stem) + _TIMED))
    if path.suffix != ".json" or not timed:
        raise BenedectError(f"{path} does not exist. Name what you gave lm_eval as --output_path.")
    return timed


def _one_of_each(logs: Logs) -> list[Run]:
    """Of repeated runs, a sound one with the most rows; then one with samples; then the newest."""

    def preference(run: Run) -> tuple[float, ...]:
        is_unsound = bool(run.fault or run.failure_caution)
        return is_unsound, -run.docs_scored, not run.answers, -run.record["date"]

    kept: dict[tuple[str, str, str], Run] = {}
    for run in sorted(logs.runs, key=preference):
        first = kept.setdefault((run.label, run.task, run.data_key), run)
        if first is not run:
            logs.notes.append(
                f"{run.label} ran {run.task} more than once: using {first.source.name} "
                f"({first.docs_scored:,} docs), not {run.source.name} ({run.docs_scored:,})."
            )
    return [run for run in logs.runs if kept[run.label, run.task, run.data_key] is run]


def _read_samples(run: Run, docs: KnownDocs) -> str | None:
    """Returns a note if the file is damaged."""
    if (path := samples_file(run)) is None:
        return None
    answers = read_answers(run, path, docs)
    if len(answers) == run.docs_scored:
        run.answers = answers
        if run.is_in_words and not run.thinking:
            thoughts = sum(has_thought(str(answer.stored)) for answer in answers)
            shown_mode = mode_in(thoughts, len(answers), run.settings)
            run.thinking = run.thinking if shown_mode is None else shown_mode
        return None
    # What is left of a log is no fair sample: ranks are written in turn, and each has one twin.
    shown = "Only the logged scores are shown" if run.logged else "It has no scores to show"
    return (
        f"{path.name} is cut off or damaged: it has {len(answers):,} of {run.docs_scored:,} "
        f"answers. {shown}. Copy the file again, or repeat the run."
    )
