"""`benedect compare` with many models: a ranking for each task and dataset that all have run."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benedect.analysis.balance import common_rows
from benedect.analysis.columns import Result, headings_of, rows_of
from benedect.analysis.logs import read_logs
from benedect.analysis.ranking import Ranking
from benedect_data.exceptions import BenedectError
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import PROMPT_TASKS


def rank_runs(
    paths: Sequence[Path], task: str | None, labels: Sequence[str]
) -> tuple[dict[str, Ranking], list[str]]:
    """The rankings by their heading, and notes."""
    tasks = [SUITE_TASK, *PROMPT_TASKS] if task == SUITE_TASK else [task] if task else []
    logs = read_logs(paths, tasks, labels=labels)
    rows = rows_of(logs.runs, lambda run: run.entrant, lambda run: run.label)
    if len(rows) < 2:
        raise BenedectError(
            f"There is only {logs.runs[0].label} to compare. Name two runs, or a folder that "
            "holds several models' runs. " + " ".join(logs.notes)
        )
    headings = {c: heading for c, heading in headings_of(rows).items() if task in (None, c.task)}
    rankings, gaps = {}, []
    for column, heading in headings.items():
        if lacking := [next(iter(row.values())).run.label for row in rows if column not in row]:
            gaps.append(f"{heading} was not run by {', '.join(lacking[:4])}.")
        else:
            results = [row[column] for row in rows]
            rankings[heading] = Ranking(_on_common_docs(results, heading, logs.notes))
    if not rankings:
        raise BenedectError(
            f"These models have no task and data in common: {' '.join(gaps[:4])} "
            "Run them alike, or name only those that were."
        )
    return rankings, [*logs.notes, *(f"Left out: {gap}" for gap in gaps)]


def _on_common_docs(results: list[Result], heading: str, notes: list[str]) -> list[Result]:
    for run in (run for result in results for run in result.runs):
        if not run.answers:
            raise BenedectError(f"{run.label} has no answers to {run.task}. {' '.join(notes)}")
        if run.fault:
            raise BenedectError(f"{run.label} has no score in {run.task}. {run.fault}")
        remarks = filter(None, (run.version_note, *run.cautions))
        notes += [f"{run.label}, {run.task}: {remark}" for remark in remarks]
    common = common_rows([run for result in results for run in result.runs])
    if not common:
        raise BenedectError(f"The runs of {heading} have no pair in common. Use the same --limit.")
    if all(len(result.by_doc) == len(common) for result in results):
        return results
    notes.append(f"{heading}: compared on the {len(common):,} rows that all runs answered.")
    return [result.on(common) for result in results]


def ranking_as_json(ranking: Ranking) -> dict[str, Any]:
    first = ranking.results[0]
    return {
        "task": first.column.task,
        "signature": first.run.signature,
        "metric": first.metric.name,
        "models": [
            {"model": result.run.label, "task_version": result.run.task_version}
            | {"thinking": result.run.thinking, "refused": result.refused}
            | {"rank_range": ranking.range_of(result), **result.score._asdict()}
            for result in ranking.results
        ],
        "differences": [
            {"model": model.run.label, "minus": other.run.label, **gap._asdict()}
            for (model, other), gap in ranking.gaps.items()
        ],
    }
