"""What runs are called in tables."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from benedect.analysis.keys import without_keys
from benedect.analysis.modes import by_mode
from benedect.analysis.runs import Run
from benedect.analysis.settings import WAYS_OF_ASKING, at_revision, short_name
from benedect_data.exceptions import BenedectError
from benedect_data.text.inert import one_line
from benedect_scoring.version import TASK_VERSION


def name_runs(runs: list[Run]) -> None:
    """Runs get one label only if their model, settings, mode and task version are the same."""
    mixed_versions = len({run.task_version for run in runs}) > 1
    by_name: dict[str, list[Run]] = defaultdict(list)
    for run in runs:
        by_name[at_revision(short_name(run.model), run.settings)].append(run)
    entrants: dict[str, list[Run]] = defaultdict(list)
    # By run: the name, the marks of its label, and those of its row.
    parts: dict[int, tuple[str, list[str], list[str]]] = {}
    for name, namesakes in by_name.items():
        models = list(dict.fromkeys(run.model for run in namesakes))
        keys = dict.fromkeys(k for run in namesakes for k in run.settings if k != "temperature")
        differing = [key for key in keys if len({str(r.settings.get(key)) for r in namesakes}) > 1]
        for run in namesakes:
            marks = {"": f"#{models.index(run.model) + 1}"} if len(models) > 1 else {}
            marks |= {key: f"{key}={run.settings[key]}" for key in differing if key in run.settings}
            if mixed_versions and run.task_version != TASK_VERSION:
                marks["task version"] = f"task version {run.task_version}"
            lasting = [mark for key, mark in marks.items() if key not in WAYS_OF_ASKING]
            own = (run.given_name, [], []) if run.given_name else (name, [*marks.values()], lasting)
            parts[id(run)] = own
            entrants[run.given_name or _with_marks(name, lasting)].append(run)
    for members in entrants.values():
        modes = by_mode(members)
        for mode, alike in modes.items():
            for run in alike:
                name, of_label, of_row = parts[id(run)]
                # A given name stays as it is, unless it would have to name two rows.
                shown = () if run.given_name and len(modes) == 1 else mode
                run.label = _with_marks(name, [*shown, *of_label])
                run.entrant = _with_marks(name, [*shown, *of_row])


def _with_marks(name: str, marks: list[str]) -> str:
    return f"{name} ({', '.join(marks)})" if marks else name


def give_names(runs: list[Run], labels: Sequence[str]) -> None:
    """Each label is RUN=NAME. The runs already have the names that `name_runs` gives them."""
    for label in labels:
        chosen, name = _named_by(label, runs)
        for run in chosen:
            if run.given_name not in ("", name):
                raise BenedectError(
                    f"--label calls {run.label} both {run.given_name!r} and {name!r}. Keep one."
                )
            run.given_name = name
    cells: dict[tuple[str, str, str], Run] = {}
    for run in runs:
        other = cells.setdefault((run.given_name or run.label, run.task, run.data_key), run)
        # One of them would be dropped as a repeat of the other.
        if other.label != run.label and other.given_name + run.given_name:
            raise BenedectError(
                f"With --label, {run.given_name or run.label!r} would be two runs of {run.task}: "
                f"{other.label} in {other.source} and {run.label} in {run.source}. "
                "Give each its own name, by its folder or its results file."
            )
    name_runs(runs)


def _named_by(label: str, runs: list[Run]) -> tuple[list[Run], str]:
    # Both a path and a name may hold "=".
    for cut in (place for place, character in enumerate(label) if character == "="):
        which, name = label[:cut].strip(), without_keys(one_line(label[cut + 1 :]))
        if which and name and (chosen := [run for run in runs if _is_meant(which, run)]):
            return chosen, name
    known = ", ".join(list(dict.fromkeys(run.label for run in runs))[:8])
    raise BenedectError(
        f"--label {label!r} names no run. Write RUN=NAME, where RUN is a folder, a results file, "
        f"or one of these models: {known}."
    )


def _is_meant(which: str, run: Run) -> bool:
    names = (run.label, run.entrant, run.model, run.model.rstrip("/").rpartition("/")[2])
    if without_keys(which).lower() in map(str.lower, names):
        return True
    return run.source.resolve().is_relative_to(Path(which).expanduser().resolve())
