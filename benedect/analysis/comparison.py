"""`benedect compare`: two runs, row by row."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benedect.analysis import slices
from benedect.analysis.balance import common_rows
from benedect.analysis.columns import Result
from benedect.analysis.labels import mark_other_labels
from benedect.analysis.logs import SAMPLES_HINT, Logs, read_logs
from benedect.analysis.names import give_names, name_runs
from benedect.analysis.paired import ALPHA, holm, paired_difference
from benedect.analysis.runs import Run
from benedect_data.exceptions import BenedectError
from benedect_scoring.answers import Answer
from benedect_scoring.estimates import Observation
from benedect_scoring.metrics import Metric
from benedect_scoring.paper_prompts import MAIN_TASK

_GROUPINGS = {
    "rows": slices.by_truth,
    "domain": slices.by_domain,
    "class (human)": slices.by_class("human"),
    "class (rule)": slices.by_class("rule"),
    "operation": slices.by_operation,
    # Dozens of relations would drown the other slices in the correction.
    **{name: grouping for name, grouping in slices.BY_PROOF.items() if name != "relation"},
}


def compare(
    first: Path, second: Path, task: str | None, labels: Sequence[str] = ()
) -> dict[str, Any]:
    """Every difference is B minus A."""
    logs = [read_logs([path], [task] if task else []) for path in (first, second)]
    a, b = _choose(logs, (first, second))
    mark_other_labels([a, b])
    name_runs([a, b])
    give_names([a, b], labels)
    notes = [note for log in logs for note in log.notes]
    _require_comparable(a, b, notes)
    for side, run in (("A", a), ("B", b)):
        notes += [f"{side}: {note}" for note in (run.version_note, *run.cautions) if note]
    metrics = [_Paired(m, a.by_doc(m), b.by_doc(m)) for m in a.kind.metrics if m in b.kind.metrics]
    both = metrics[0]
    common = common_rows([a, b])
    shared = [answer for answer in a.answers if answer.id in common]
    if not shared:
        raise BenedectError(
            " ".join(["These runs have no pair in common. Use the same tasks and --limit.", *notes])
        )
    if len(shared) < max(len(a.answers), len(b.answers)):
        notes.append(f"Compared on the {len(shared):,} rows that both runs answered.")
    answer_of_b = {answer.id: answer for answer in b.answers}
    flipped = [
        {
            "id": answer.id,
            "right": better,
            **{key: answer.doc[key] for key in ("number", "start", "end", "passage")},
            "answer_a": answer.stored,
            "answer_b": answer_of_b[answer.id].stored,
        }
        for answer in shared
        if (better := both.better_on(answer))
    ]
    return {
        "a": _about(a, common),
        "b": _about(b, common),
        "signature": a.signature,
        "overall": both.summary(shared, ALPHA),
        "metrics": {paired.metric.name: paired.summary(shared, ALPHA) for paired in metrics},
        "slices": both.by_slice(shared),
        "flipped": flipped,
        "notes": notes,
    }


def _about(run: Run, rows: set[str]) -> dict[str, Any]:
    return {
        "model": run.label,
        "task": run.task,
        "task_version": run.task_version,
        "thinking": run.thinking,
        "refused": Result([run]).on(rows).refused,
    }


@dataclass(frozen=True)
class _Paired:
    metric: Metric
    of_a: dict[str, Observation]
    of_b: dict[str, Observation]

    def summary(self, rows: list[Answer], alpha: float) -> dict[str, Any]:
        a, b = ({row.id: side[row.id] for row in rows} for side in (self.of_a, self.of_b))
        return {
            "a": self.metric.estimate(a.values()).value,
            "b": self.metric.estimate(b.values()).value,
            **paired_difference(self.metric, b, a, alpha)._asdict(),
        }

    def by_slice(self, rows: list[Answer]) -> list[dict[str, Any]]:
        groups = [
            (by, name, members)
            for by, grouping in _GROUPINGS.items()
            for name, members in slices.group(rows, grouping).items()
            # A slice of every row would repeat the overall test, with a larger p.
            if len(members) < len(rows)
        ]
        found = [
            {"by": by, "slice": name, **self.summary(members, ALPHA / len(groups))}
            for by, name, members in groups
        ]
        corrected = holm([entry["p"] for entry in found])
        return [entry | {"p": p} for entry, p in zip(found, corrected, strict=True)]

    def better_on(self, row: Answer) -> str | None:
        a, b = (self.metric.merit(side[row.id].value or 0.0) for side in (self.of_a, self.of_b))
        return None if a == b else "b" if b > a else "a"


def _require_comparable(a: Run, b: Run, notes: list[str]) -> None:
    if a.data_key != b.data_key:
        raise BenedectError(
            f"These runs used different data ({a.data_title} and {b.data_title}), so their scores "
            "cannot be compared. Run both with the same benedect_data."
        )
    if a.kind.headline != b.kind.headline:
        raise BenedectError(f"{a.task} and {b.task} measure different things. Use --task.")
    if not (a.answers and b.answers):
        raise BenedectError(" ".join(notes) or SAMPLES_HINT)
    for side, run in (("A", a), ("B", b)):
        if run.fault:
            raise BenedectError(f"{side} ({run.label}) has no score. {run.fault}")


def _choose(logs: list[Logs], paths: tuple[Path, Path]) -> tuple[Run, Run]:
    """One run of each side. Two single runs may differ in their prompt."""
    common = set.intersection(*({run.task for run in log.runs} for log in logs))
    task = common.pop() if len(common) == 1 else MAIN_TASK if MAIN_TASK in common else None
    chosen = []
    for log, path in zip(logs, paths, strict=True):
        runs = [run for run in log.runs if task in (None, run.task)]
        if len(runs) > 1:
            listed = "; ".join(f"{run.label} on {run.task}, {run.data_title}" for run in runs[:4])
            raise BenedectError(
                f"{path} holds {len(runs)} runs ({listed}). Name one results file, or use --task."
            )
        chosen.append(runs[0])
    return chosen[0], chosen[1]
