"""The part of a report that is about one dataset: its summary, tables and charts."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from more_itertools import map_reduce

from benedect.analysis.audits import tokens_per_figure
from benedect.analysis.cautions import cautions_of
from benedect.analysis.prevalence import Precision
from benedect.analysis.runs import Run
from benedect.analysis.slices import in_order
from benedect.analysis.suite import ByPrompt, Effects, paired_part_effects
from benedect.report import prompt_tables, score_tables
from benedect.report.audit_tables import AuditTables
from benedect.report.breakdowns import breakdowns_of
from benedect.report.dataset_runs import DatasetRuns
from benedect.report.figures import charts_of
from benedect.report.precision_table import precision_table
from benedect.report.summary import baselines_of, summary_of


class Section:
    def __init__(self, runs: DatasetRuns) -> None:
        self._runs = runs
        self._suites = {run.name: ByPrompt(run) for run in runs.suites}
        self._effects = {model: paired_part_effects(own) for model, own in runs.prompted.items()}
        self.title, self.data_key = runs.data.title, runs.data.key
        self.summary = summary_of(runs)
        self.baselines = baselines_of(runs.floors)
        self.precisions = runs.precisions

        breakdowns, audits = breakdowns_of(runs), AuditTables(runs)
        charts = [own.chart() for own in breakdowns]
        charts += [prompt_tables.suite_chart(self._suites), *charts_of(runs), *audits.charts]
        self.charts = [chart for chart in (audits.by_size, *charts) if chart.bars]
        self.figures = [(chart, chart.groups(in_order)) for chart in charts if chart.bars]
        self.has_prompts = bool(runs.featured or runs.suites)

        outcomes, spread = score_tables.outcomes(runs), prompt_tables.spread(runs)
        everywhere = [
            *score_tables.other_tasks(runs),
            *(own.table() for own in breakdowns),
            prompt_tables.suite_spread(self._suites),
            prompt_tables.suite_effects(self._suites),
        ]
        in_terminal = [score_tables.brief(outcomes), *everywhere, *audits.terminal_tables, spread]
        self.terminal_tables = [table for table in in_terminal if table.rows]
        in_files = [
            outcomes,
            precision_table({run: runs.precisions[run] for run in (*runs.featured, *runs.others)}),
            *everywhere,
            *audits.tables,
            prompt_tables.suite_scores(self._suites),
            spread,
            prompt_tables.effects(self._effects),
            score_tables.every_prompt(runs),
            score_tables.paper_undetectable(runs),
        ]
        caption = self._caption()
        self.tables = [replace(t, note=f"{t.note} {caption}".strip()) for t in in_files if t.rows]

    def _caption(self) -> str:
        """For tables that are pasted elsewhere."""
        runs = self._runs.all
        versions = " and ".join(map(str, sorted({run.task_version for run in runs})))
        names = ", ".join(dict.fromkeys(run.name for run in runs if cautions_of(run)))
        cautions = f" Scores of {names} come with cautions." * bool(names)
        counts = dict.fromkeys(f"{run.name} ({run.attempts})" for run in runs if run.attempts > 1)
        attempts = f" Figures are means over the attempts at each row for {', '.join(counts)}."
        return f"Data {self.title}, task version {versions}.{attempts * bool(counts)}{cautions}"

    def as_json(self) -> dict[str, Any]:
        runs = self._runs
        return {
            "signature": runs.data.signature,
            "labels_hash": next(filter(None, (run.data.labels_hash for run in runs.all)), None),
            "floors": runs.floors.model_dump(),
            "summary": [*self.summary, self.baselines],
            "runs": [_run_as_json(run, runs.precisions[run]) for run in runs.all],
            "prompt_effects": {model: _gaps(own) for model, own in self._effects.items()},
            "suite": {
                model: {
                    "prompts": {prompt: score._asdict() for prompt, score in own.accuracy.items()},
                    "spread": own.spread and own.spread._asdict(),
                    "effects": _gaps(own.effects),
                }
                for model, own in self._suites.items()
            },
            "charts": [asdict(chart) for chart in self.charts],
        }


def sections_of(runs: Iterable[Run]) -> list[Section]:
    return [Section(DatasetRuns(own)) for own in map_reduce(runs, lambda r: r.data.key).values()]


def _run_as_json(run: Run, precisions: list[Precision]) -> dict[str, Any]:
    spent = tokens_per_figure(run.answers)
    return {
        "model": run.name,
        "task": run.task,
        "task_version": run.task_version,
        "settings": run.settings,
        "thinking": run.thinking,
        "thinking_budget": run.record.thinking_budget,
        **({"attempts": run.attempts} if run.attempts > 1 else {}),
        **({"pooled_from": [file.name for file in run.pooled_from]} if run.pooled_from else {}),
        "refused": run.refused,
        "cautions": cautions_of(run),
        "scores": {name: score._asdict() for name, score in run.scores.items()},
        **({"expected_precision": [own._asdict() for own in precisions]} if precisions else {}),
        **({"horizon": run.horizon.as_json()} if run.horizon else {}),
        **({"tokens_per_figure": spent._asdict()} if spent else {}),
        "cells": score_tables.cell_shares(run),
        "unreadable": dict(run.unreadable),
    }


def _gaps(effects: Effects) -> dict[str, Any]:
    return {part: gap._asdict() for part, (_, gap) in effects.items()}
