"""The leaderboard's table of one task on one dataset, with every metric."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from benedect.analysis import paper
from benedect.analysis.columns import CHANCE, FLOOR, Result
from benedect.analysis.presentation import short_task, tracked_metrics
from benedect.analysis.ranking import Ranking
from benedect.leaderboard.data_names import DataNames
from benedect.leaderboard.entrants import Entrant
from benedect.leaderboard.horizons import HORIZON_HEADING, horizon_cell
from benedect.leaderboard.ranked_table import model_row, ranked_table, reference_row
from benedect.leaderboard.spending import (
    ATTEMPTS_HEADING,
    TOKENS_HEADING,
    TOKENS_NOTE,
    Spending,
    attempts_cell,
)
from benedect.leaderboard.standings import Contest
from benedect.leaderboard.verification import Entry
from benedect.render.formatting import with_refused
from benedect.render.tables import Cell, Table, cell_of
from benedect.report import terms
from benedect_scoring.metrics import Metric
from benedect_scoring.paper_prompts import PROMPT_TASKS


class TaskRanking:
    def __init__(
        self,
        entries: Sequence[tuple[Entrant, Entry]],
        names: DataNames,
        division_id: str,
        lacks_means: bool,
    ) -> None:
        """With `lacks_means`, the main table's column of this task has more models in it."""
        self._of = {Result([entry.run]): (entrant, entry) for entrant, entry in entries}
        self._ranking, self._names = Ranking(self._of), names
        self._run = entries[0][1].run
        column = self._column = next(iter(self._of)).column
        self.contest = Contest(
            names.heading(column) + ", without the means of the 24 full tasks" * lacks_means,
            "-".join([division_id, short_task(column.task), *column.data_key.split()]),
            names.explanation(column),
            self._ranking,
            {result: entrant for result, (entrant, _) in self._of.items()},
        )
        self._spending = Spending(self._run.task, self.contest.entrants)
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

    @cached_property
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
            rows.append(model_row(entrant, result, self._ranking, figures, mark))
        explanations = {_heading(metric): terms.of_metric(first.kind, metric) for metric in metrics}
        header = list(explanations)
        header[1:1] = self._beside(self._ranking.results[0])
        notes += [terms.HORIZON.meaning] * first.kind.takes_documents
        notes += [TOKENS_NOTE] * self._spending.has_tokens
        with_paper = first.task in PROMPT_TASKS and paper.applies_to(first.data.name)
        references = [
            reference_row(name, [metrics[0].format(value), *[""] * (len(header) - 1)])
            for name, value in self._references(with_paper)
        ]
        notes += [paper.caveat(first.data.signature)] if with_paper else []
        notes += [f"The task is {first.task}. {self._names.signatures([self._column])}"]
        note = "\n".join(notes)
        return ranked_table(self.contest.title, header, rows, note, references, explanations)

    def _beside(self, result: Result) -> dict[str, Cell]:
        """What follows the headline, by heading, in the columns that say something of any entry."""
        cells = {HORIZON_HEADING: horizon_cell(result)} if self._run.kind.takes_documents else {}
        cells |= {TOKENS_HEADING: self._spending.cell(result)} if self._spending.has_tokens else {}
        return cells | ({ATTEMPTS_HEADING: attempts_cell([result])} if self._has_attempts else {})

    def _references(self, with_paper: bool) -> list[tuple[str, float]]:
        """The rows to hold the entries against, best first."""
        run, headline = self._run, self._run.kind.headline
        known = Result([run]).references
        rows = [(name, known.get(name)) for name in (FLOOR, CHANCE)]
        if with_paper:
            rows += [(f"{row.model} (paper)", row.accuracy) for row in paper.rows_for(run.task)]
        shown = [(name, value) for name, value in rows if value is not None]
        return sorted(shown, key=lambda row: -headline.merit(row[1]))


def _heading(metric: Metric) -> str:
    return metric.label + ("" if metric.is_share else f" in {metric.unit.name}")


def _cell(result: Result, metric: Metric) -> Cell:
    value, low, high, *_ = result.run.scores[metric.name]
    low = low if metric in tracked_metrics(result.run.kind) else math.nan
    cell = cell_of(value, low, high, metric.format)
    refused = with_refused(result.refused) if metric == result.metric else ""
    order = None if math.isnan(value) else value
    return replace(cell, detail=(cell.detail + refused).lstrip(", "), order=order)
