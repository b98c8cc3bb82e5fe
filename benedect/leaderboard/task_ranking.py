"""The leaderboard's table of one task on one dataset, with every metric."""

import math
from collections.abc import Sequence
from typing import Any

from benedect.analysis import paper
from benedect.analysis.columns import CHANCE, FLOOR, Result
from benedect.analysis.presentation import tracked_metrics
from benedect.analysis.ranking import Ranking
from benedect.leaderboard.entrants import Entrant
from benedect.leaderboard.horizons import HORIZON_HEADING, HORIZON_NOTE, horizon_cell
from benedect.leaderboard.older_submissions import is_rescored
from benedect.leaderboard.spending import TOKENS_HEADING, TOKENS_NOTE, Spending, attempts_cell
from benedect.leaderboard.verification import Entry
from benedect.render.formatting import with_interval, with_refused
from benedect.render.tables import Cell, Table
from benedect_scoring.metrics import Metric
from benedect_scoring.paper_prompts import PROMPT_TASKS

NAMES = ("Rank", "Model", "Settings")


class TaskRanking:
    def __init__(self, entries: Sequence[tuple[Entrant, Entry]]) -> None:
        self._of = {Result([entry.run]): (entrant, entry) for entrant, entry in entries}
        self._ranking = Ranking(self._of)
        self._run = entries[0][1].run
        self._spending = Spending(self._run.task, {r: own for r, (own, _) in self._of.items()})
        self._has_attempts = any(entry.run.attempts > 1 for _, entry in entries)

    def as_json(self) -> dict[str, Any]:
        entries = []
        for result in self._ranking.results:
            (_, entry), run, ranks = self._of[result], result.run, self._ranking.range_of(result)
            entries.append(
                {"rank": ranks[0], "rank_range": ranks, "model": run.model, "file": entry.file_name}
                | {"settings": run.settings, **entry.as_json()}
                | {name: score._asdict() for name, score in run.scores.items()}
            )
        run = self._run
        data = {"signature": run.data.signature, "labels_hash": run.data.labels_hash}
        return {**data, "task": run.task, "task_version": run.task_version, "entries": entries}

    def table(self) -> Table:
        first = self._run
        metrics = [metric for metric in first.kind.metrics if not metric.needs_both_twins]
        rows = []
        notes: list[str] = []
        for result in self._ranking.results:
            (entrant, entry), mark = self._of[result], ""
            if entry.remarks:
                notes.append(f"Note {len(notes) + 1}: {' '.join(entry.remarks)}")
                mark = f"({'' if entry.is_confirmed else 'rescored, '}note {len(notes)})"
            headline, *others = (_cell(result, metric) for metric in metrics)
            figures = (headline, *self._beside(result).values(), *others)
            rows.append([*naming(entrant, result, self._ranking, mark), *figures])
        header = [_heading(metric, metric in tracked_metrics(first.kind)) for metric in metrics]
        header[1:1] = self._beside(self._ranking.results[0])
        notes += [HORIZON_NOTE] * first.kind.takes_documents
        notes += [TOKENS_NOTE] * self._spending.has_tokens
        with_paper = first.task in PROMPT_TASKS and paper.applies_to(first.data.name)
        references = [
            ["", name, "", metrics[0].format(value), *[""] * (len(header) - 1)]
            for name, value in self._references(with_paper)
        ]
        notes += [paper.caveat(first.data.signature)] if with_paper else []
        return Table(
            f"{first.task} on {first.data.title}, {version_title(first.task_version)}",
            (*NAMES, *header),
            rows,
            "\n".join(notes),
            len(NAMES),
            references,
        )

    def _beside(self, result: Result) -> dict[str, Cell]:
        """What follows the headline, by heading, in the columns that say something of any entry."""
        cells = {HORIZON_HEADING: horizon_cell(result)} if self._run.kind.takes_documents else {}
        cells |= {TOKENS_HEADING: self._spending.cell(result)} if self._spending.has_tokens else {}
        return cells | ({"Attempts": attempts_cell([result])} if self._has_attempts else {})

    def _references(self, with_paper: bool) -> list[tuple[str, float]]:
        """The rows to hold the entries against, best first."""
        run, headline = self._run, self._run.kind.headline
        known = Result([run]).references
        rows = [(run.data.floors.name.capitalize(), known.get(FLOOR)), (CHANCE, known.get(CHANCE))]
        if with_paper:
            rows += [(f"{row.model} (paper)", row.accuracy) for row in paper.rows_for(run.task)]
        shown = [(name, value) for name, value in rows if value is not None]
        return sorted(shown, key=lambda row: -headline.merit(row[1]))


def version_title(task_version: int) -> str:
    return f"task version {task_version}" + ", rescored" * is_rescored(task_version)


def naming(entrant: Entrant, result: Result | None, ranking: Ranking, mark: str = "") -> list[Cell]:
    rank = (
        Cell(ranking.rank_text(result), order=ranking.results.index(result)) if result else Cell("")
    )
    return [rank, Cell(entrant.name, mark, link=entrant.page), Cell(entrant.settings)]


def _heading(metric: Metric, has_interval: bool) -> str:
    unit = "" if metric.is_share else f" in {metric.unit.name}"
    return metric.label + unit + " (95% interval)" * has_interval


def _cell(result: Result, metric: Metric) -> Cell:
    value, low, high, *_ = result.run.scores[metric.name]
    low = low if metric in tracked_metrics(result.run.kind) else math.nan
    refused = with_refused(result.refused) if metric == result.metric else ""
    text = with_interval(value, low, high, shown=metric.format) + refused
    return Cell(text, order=None if math.isnan(value) else value)
