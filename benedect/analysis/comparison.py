"""`benedect compare`: two runs, row by row."""

from pathlib import Path
from typing import Any

from benedect.analysis import slices
from benedect.analysis.answers import accuracy_by_row, doc_id
from benedect.analysis.logs import SAMPLES_HINT, Logs, read_logs
from benedect.analysis.paired import ALPHA, holm, paired_difference
from benedect.analysis.runs import Run, name_runs
from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.clustered import clustered_mean
from lm_eval_tasks.benedect.prompts import MAIN_TASK

_GROUPINGS = {
    "rows": slices.by_truth,
    "domain": slices.by_domain,
    "class (human)": slices.by_class("human"),
    "class (rule)": slices.by_class("rule"),
    "operation": slices.by_operation,
}


def compare(first: Path, second: Path, task: str | None) -> dict[str, Any]:
    """Every difference is B minus A."""
    logs = [read_logs([path], [task] if task else []) for path in (first, second)]
    a, b = _choose(logs, (first, second))
    name_runs([a, b])
    notes = [note for log in logs for note in log.notes]
    if a.data_hash != b.data_hash:
        raise BenedectError(
            f"These runs used different data ({a.signature} and {b.signature}), so their scores "
            "cannot be compared. Run both with the same benedect_data."
        )
    if not (a.answers and b.answers):
        raise BenedectError(" ".join(notes) or SAMPLES_HINT)
    for side, run in (("A", a), ("B", b)):
        if run.fault:
            raise BenedectError(f"{side} ({run.label}) has no score. {run.fault}")
        notes += [f"{side}: {note}" for note in (run.version_note, *run.cautions) if note]
    of_a, of_b = accuracy_by_row(a.answers), accuracy_by_row(b.answers)
    shared = [answer for answer in a.answers if doc_id(answer.doc) in of_b]
    if not shared:
        raise BenedectError("These runs have no row in common. Use the same tasks and --limit.")
    if len(shared) < max(len(of_a), len(of_b)):
        notes.append(f"Compared on the {len(shared):,} rows that both runs have.")

    def summary(ids: list[str], alpha: float) -> dict[str, Any]:
        gap = paired_difference({row: of_b[row] for row in ids}, of_a, alpha).of_shares()
        return {
            "a": clustered_mean(map(of_a.__getitem__, ids)).value,
            "b": clustered_mean(map(of_b.__getitem__, ids)).value,
            **gap._asdict(),
        }

    groups = [
        (kind, name, [doc_id(answer.doc) for answer in members])
        for kind, grouping in _GROUPINGS.items()
        for name, members in slices.group(shared, grouping).items()
        # A slice of every row would repeat the overall test, with a larger p.
        if len(members) < len(shared)
    ]
    by_slice = [{"by": k, "slice": n, **summary(ids, ALPHA / len(groups))} for k, n, ids in groups]
    for entry, p in zip(by_slice, holm([entry["p"] for entry in by_slice]), strict=True):
        entry["p"] = p
    answer_of_b = {doc_id(answer.doc): answer for answer in b.answers}
    flipped = [
        {
            "id": row,
            "right": "b" if of_b[row][1] > of_a[row][1] else "a",
            **{key: answer.doc[key] for key in ("number", "start", "end", "passage")},
            "answer_a": answer.response,
            "answer_b": answer_of_b[row].response,
        }
        for answer in shared
        if abs(of_a[row := doc_id(answer.doc)][1] - of_b[row][1]) > 0
    ]
    return {
        "a": {"model": a.label, "task": a.task, "task_version": a.task_version},
        "b": {"model": b.label, "task": b.task, "task_version": b.task_version},
        "signature": a.signature,
        "overall": summary([doc_id(answer.doc) for answer in shared], ALPHA),
        "slices": by_slice,
        "flipped": flipped,
        "notes": notes,
    }


def _choose(logs: list[Logs], paths: tuple[Path, Path]) -> tuple[Run, Run]:
    """One run of each side. Two single runs may differ in their prompt."""
    common = set.intersection(*({run.task for run in log.runs} for log in logs))
    task = common.pop() if len(common) == 1 else MAIN_TASK if MAIN_TASK in common else None
    chosen = []
    for log, path in zip(logs, paths, strict=True):
        runs = [run for run in log.runs if task in (None, run.task)]
        if len(runs) > 1:
            listed = "; ".join(f"{run.label} on {run.task}, {run.signature}" for run in runs[:4])
            raise BenedectError(
                f"{path} holds {len(runs)} runs ({listed}). Name one results file, or use --task."
            )
        chosen.append(runs[0])
    return chosen[0], chosen[1]
