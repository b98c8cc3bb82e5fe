"""The part of a report that is about one dataset: its findings, summary, tables and charts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from more_itertools import map_reduce

from benedect.analysis.audits import tokens_per_figure
from benedect.analysis.cautions import cautions_of
from benedect.analysis.columns import rows_of
from benedect.analysis.prevalence import Precision
from benedect.analysis.runs import Run
from benedect.analysis.suite import ByPrompt, Effects, paired_part_effects
from benedect.render.formatting import slug
from benedect.report import prompt_tables, score_tables, terms
from benedect.report.audit_tables import AuditTables
from benedect.report.breakdowns import breakdown_table, breakdowns_of
from benedect.report.dataset_runs import DatasetRuns, data_names
from benedect.report.figures import charts_of
from benedect.report.filters import RowSlices
from benedect.report.findings import METHOD, Findings, findings_of
from benedect.report.models import Model, colours_of, models_of
from benedect.report.precision_table import precision_table
from benedect.report.slice_terms import MEANINGS
from benedect.report.summary import Headline, baselines_of, headlines_of, summary_of


class Card(NamedTuple):
    """What was found of one model."""

    model: Model
    headlines: list[Headline]
    findings: Findings


class Section:
    method, meanings = METHOD, MEANINGS

    def __init__(self, runs: DatasetRuns, name: str, cards: list[Card], rows: RowSlices) -> None:
        self._runs, self.name, self.cards = runs, name, cards
        self._suites = {run.name: ByPrompt(run) for run in runs.suites}
        self._effects = {model: paired_part_effects(own) for model, own in runs.prompted.items()}
        self.id, self.title, self.data_key = f"on-{slug(name)}", runs.data.title, runs.data.key
        self.about = terms.of_data(runs.data.name).meaning
        self.colours = colours_of(card.model for card in cards)
        self.summary = summary_of(runs)
        self.baselines = baselines_of(runs)
        self.precisions = runs.precisions

        audits = AuditTables(runs, rows)
        breakdowns = [own for own in breakdowns_of(runs, rows) if len(own.categories) > 1]
        others = [*prompt_tables.suite_charts(runs.suites, rows), *charts_of(runs, rows)]
        self.figures = [*breakdowns, *(c for c in others if len(c.categories) > 1), *audits.charts]
        self.charts = [*audits.by_size, *self.figures]

        outcomes, spread = score_tables.outcomes(runs), prompt_tables.spread(runs)
        expected = precision_table({r: runs.precisions[r] for r in (*runs.featured, *runs.others)})
        scores = [*score_tables.other_tasks(runs), *map(breakdown_table, breakdowns)]
        suite = [
            prompt_tables.suite_spread(self._suites),
            prompt_tables.suite_effects(self._suites),
        ]
        prompts = [
            spread,
            prompt_tables.effects(self._effects),
            score_tables.every_prompt(runs),
            score_tables.paper_undetectable(runs),
        ]
        in_terminal = [
            score_tables.brief(outcomes),
            *scores,
            *suite,
            *audits.terminal_tables,
            spread,
        ]
        self.terminal_tables = [table for table in in_terminal if table.rows]
        in_files = [outcomes, expected, *scores, *suite, *audits.tables]
        in_files += [prompt_tables.suite_scores(self._suites), *prompts]
        caption = self._caption()
        self.tables = [replace(t, note=f"{t.note} {caption}".strip()) for t in in_files if t.rows]
        # A page's charts give their numbers, so it leaves out the tables of the same slices.
        self.metric_tables = score_tables.by_task(runs)
        in_page = [audits.size_table, outcomes, expected, *suite, *prompts]
        self.page_tables = [table for table in in_page if table.rows]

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
            "findings": [
                {
                    "model": model.name,
                    "tests": findings.tested,
                    "weak_slices": [weakness.as_json() for weakness in findings.weaknesses],
                }
                for model, _, findings in self.cards
            ],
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
            "charts": [chart.as_json() for chart in self.charts],
        }


def sections_of(
    runs: Iterable[Run], models: Sequence[Model] = (), names: Mapping[str, str] | None = None
) -> list[Section]:
    """`models` give the order and the colours, and `names` are by the data's key."""
    runs = list(runs)
    models, rows = models or models_of(rows_of(runs)), RowSlices(runs)
    by_data, order = map_reduce(runs, lambda run: run.data.key), list(colours_of(models))
    datasets = {key: DatasetRuns(own, order) for key, own in by_data.items()}
    sliced = [run for own in datasets.values() for run in own.sliced]
    found = [findings_of([run for run in sliced if run.name in m.names], rows) for m in models]
    sections, names = [], names or data_names(runs)
    for key, own in datasets.items():
        cards = [
            Card(model, headlines, findings.get(key, Findings(0, [])))
            for model, findings in zip(models, found, strict=True)
            if (headlines := headlines_of(own, model.names))
        ]
        sections.append(Section(own, names[key], cards, rows))
    return sections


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
