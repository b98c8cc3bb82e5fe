"""What runs are called in tables."""

from collections.abc import Container, Mapping, Sequence
from pathlib import Path

from more_itertools import map_reduce

from benedect.analysis.keys import without_keys
from benedect.analysis.runners import INSPECT, RUNNER
from benedect.analysis.runs import Run, by_mode
from benedect.analysis.settings import SEEDS, WAYS_OF_ASKING, at_revision, short_name
from benedect_data.exceptions import BenedectError
from benedect_data.text.printable import one_line
from benedect_scoring.version import TASK_VERSION


def name_runs(runs: list[Run], labels: Sequence[str] = ()) -> None:
    """Runs get one name only if their model, mode, task version and settings but seeds agree.

    Each of `labels` is RUN=NAME, where RUN may be the name that a run would otherwise have.
    """
    _set_names(runs, {})
    if labels:
        _set_names(runs, _given_names(runs, labels))


def _set_names(runs: list[Run], given: Mapping[Run, str]) -> None:
    stems = {run: at_revision(short_name(run.model), run.settings) for run in runs}
    mixed_versions = len({run.task_version for run in runs}) > 1
    mixed_runners = len({run.is_of_inspect for run in runs}) > 1
    marks: dict[Run, dict[str, str]] = {}
    for namesakes in map_reduce(runs, stems.get).values():
        marks |= _differences(namesakes, mixed_versions)
    for run in runs:
        marks[run] |= {RUNNER: f"{RUNNER}={INSPECT}"} if mixed_runners and run.is_of_inspect else {}

    def name(run: Run, mode: Sequence[str] = (), less: Container[str] = ()) -> str:
        own = [] if run in given else [mark for key, mark in marks[run].items() if key not in less]
        stem, listed = given.get(run, stems[run]), ", ".join([*mode, *own])
        return f"{stem} ({listed})" if listed else stem

    for one_model in map_reduce(runs, lambda run: name(run, less=WAYS_OF_ASKING)).values():
        modes = by_mode(one_model)
        for mode, alike in modes.items():
            for run in alike:
                # A given name stays as it is, unless it would have to name two rows.
                shown = () if run in given and len(modes) == 1 else mode
                run.name, run.row_name = name(run, shown), name(run, shown, WAYS_OF_ASKING)


def _differences(namesakes: list[Run], mixed_versions: bool) -> dict[Run, dict[str, str]]:
    """For each run, the marks that tell it from the others, by setting."""
    models = list(dict.fromkeys(run.model for run in namesakes))
    unmarked = ("temperature", *SEEDS)
    keys = dict.fromkeys(key for run in namesakes for key in run.settings if key not in unmarked)
    differing = [key for key in keys if len({str(r.settings.get(key)) for r in namesakes}) > 1]
    marks = {}
    for run in namesakes:
        marks[run] = {"": f"#{models.index(run.model) + 1}"} if len(models) > 1 else {}
        marks[run] |= {k: f"{k}={run.settings[k]}" for k in differing if k in run.settings}
        if mixed_versions and run.task_version != TASK_VERSION:
            marks[run]["task version"] = f"task version {run.task_version}"
    return marks


def _given_names(runs: list[Run], labels: Sequence[str]) -> dict[Run, str]:
    given: dict[Run, str] = {}
    for label in labels:
        chosen, name = _parse_label(label, runs)
        for run in chosen:
            if given.setdefault(run, name) != name:
                raise BenedectError(
                    f"--label calls {run.name} both {given[run]!r} and {name!r}. Keep one."
                )
    cells: dict[tuple[str, str, str], Run] = {}
    for run in runs:
        name = given.get(run, run.name)
        other = cells.setdefault((name, run.task, run.data.key), run)
        # One of them would be dropped as a repeat of the other.
        if other.name != run.name:
            raise BenedectError(
                f"With --label, {name!r} would be two runs of {run.task}: "
                f"{other.name} in {other.source} and {run.name} in {run.source}. "
                "Give each its own name, by its folder or its results file."
            )
    return given


def _parse_label(label: str, runs: list[Run]) -> tuple[list[Run], str]:
    # Both a path and a name may hold "=".
    for cut in (index for index, character in enumerate(label) if character == "="):
        which, name = label[:cut].strip(), without_keys(one_line(label[cut + 1 :]))
        if which and name and (chosen := [run for run in runs if _is_meant(which, run)]):
            return chosen, name
    known = ", ".join(list(dict.fromkeys(run.name for run in runs))[:8])
    raise BenedectError(
        f"--label {label!r} names no run. Write RUN=NAME, where RUN is a folder, a results file, "
        f"or one of these models: {known}."
    )


def _is_meant(which: str, run: Run) -> bool:
    names = (run.name, run.row_name, run.model, run.model.rstrip("/").rpartition("/")[2])
    if without_keys(which).lower() in map(str.lower, names):
        return True
    place = Path(which).expanduser().resolve()
    return any(source.resolve().is_relative_to(place) for source in run.sources)
