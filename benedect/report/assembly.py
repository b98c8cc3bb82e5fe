"""Putting a report together, and writing its files."""

import base64
from collections.abc import Iterator
from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from benedect.analysis.paired import Difference
from benedect.analysis.paper import CELLS
from benedect.analysis.runs import Run, Score
from benedect.analysis.slices import in_order
from benedect.outputs import publishing
from benedect.render.charts import Bar, Chart
from benedect.render.formatting import to_json
from benedect.render.pages import write_page
from benedect.render.tables import Table, to_latex, write_csv
from benedect.report import tables
from benedect.report.breakdowns import Breakdown, breakdowns_of
from benedect.report.browser import browsable
from benedect.report.charts import charts_of
from benedect.report.section import Section, sections_of, warnings_about
from benedect.report.suite import SuiteFindings
from lm_eval_tasks.benedect.kinds.base import Answer

FORMAT = 1

_DOC_COLUMNS = ("domain", "is_error", "number", "original_number", "operation", "label_source")


@dataclass
class Findings:
    section: Section

    @cached_property
    def effects(self) -> dict[str, dict[str, tuple[int, Difference]]]:
        models = self.section.prompted_by_model()
        return {model: tables.prompt_effects(runs) for model, runs in models.items()}

    @cached_property
    def breakdowns(self) -> list[Breakdown]:
        return breakdowns_of(self.section)

    @cached_property
    def suite(self) -> SuiteFindings:
        return SuiteFindings(self.section)

    @cached_property
    def charts(self) -> list[Chart]:
        by_slice = [breakdown.chart() for breakdown in self.breakdowns]
        return [*by_slice, *self.suite.charts(), *charts_of(self.section)]

    @property
    def terminal_tables(self) -> list[Table]:
        made = [
            tables.brief_outcomes(self.section),
            *tables.other_tasks(self.section),
            *(breakdown.table() for breakdown in self.breakdowns),
            *(self.suite.spread(), self.suite.effects()),
            tables.spread(self.section),
        ]
        return [table for table in made if table.rows]

    @cached_property
    def all_tables(self) -> list[Table]:
        made = [
            tables.outcomes(self.section),
            *tables.other_tasks(self.section),
            *(breakdown.table() for breakdown in self.breakdowns),
            *(self.suite.spread(), self.suite.effects(), self.suite.every_prompt()),
            tables.spread(self.section),
            tables.effects(self.effects),
            tables.every_prompt(self.section),
            tables.paper_undetectable(self.section),
        ]
        caption = self.section.caption
        return [replace(t, note=f"{t.note} {caption}".strip()) for t in made if t.rows]

    def as_json(self) -> dict[str, Any]:
        return {
            "signature": self.section.signature,
            "floors": self.section.floors.model_dump(),
            "summary": [*self.section.summary(), self.section.baselines()],
            "runs": [
                {
                    "model": run.label,
                    "task": run.task,
                    "task_version": run.task_version,
                    "settings": run.settings,
                    "cautions": run.cautions,
                    "scores": {name: score._asdict() for name, score in run.scores.items()},
                    "cells": tables.cell_shares(run),
                    "unreadable": dict(run.unreadable),
                }
                for run in self.section.runs
            ],
            "prompt_effects": {
                model: {part: gap._asdict() for part, (_, gap) in parts.items()}
                for model, parts in self.effects.items()
            },
            "suite": self.suite.as_json(),
            "charts": [asdict(chart) for chart in self.charts],
        }


class Report:
    def __init__(self, runs: list[Run], notes: list[str]) -> None:
        self.runs = runs
        self.findings = [Findings(section) for section in sections_of(runs)]
        self.notes = _merged([*notes, *(note for run in runs for note in warnings_about(run))])

    def as_json(self) -> dict[str, Any]:
        datasets = [findings.as_json() for findings in self.findings]
        return {"format": FORMAT, "datasets": datasets, "notes": self.notes}

    def write(self, out: Path) -> None:
        with publishing(out, "report") as folder:
            pictures = [self._draw(findings, folder) for findings in self.findings]
            write_page(
                folder / "index.html",
                "report.html",
                parts=list(zip(self.findings, pictures, strict=True)),
                notes=self.notes,
                browser=browsable(self.runs),
            )
            (folder / "report.json").write_text(to_json(self.as_json()) + "\n", encoding="utf-8")
            latex = "\n".join(
                to_latex(t) for findings in self.findings for t in findings.all_tables
            )
            (folder / "tables.tex").write_text(latex, encoding="utf-8")
            self._write_csv_files(folder)

    def _draw(self, findings: Findings, folder: Path) -> list[tuple[Chart, str]]:
        from benedect.render.drawing import draw_bars

        several = len(self.findings) > 1
        prefix = f"{self.findings.index(findings) + 1}-" if several else ""
        pictures = []
        for chart in findings.charts:
            draw_bars(chart, folder / f"{prefix}{chart.name}", in_order)
            picture = (folder / f"{prefix}{chart.name}.svg").read_bytes()
            pictures.append((chart, base64.b64encode(picture).decode()))
        return pictures

    def _write_csv_files(self, folder: Path) -> None:
        run_columns = ("data", "model", "task")
        write_csv(folder / "scores.csv", (*run_columns, "metric", *Score._fields), self._scores())
        write_csv(
            folder / "slices.csv",
            ("data", "chart", *(field.name for field in fields(Bar))),
            (
                (findings.section.signature, chart.name, *asdict(bar).values())
                for findings in self.findings
                for chart in findings.charts
                for bar in chart.bars
            ),
        )
        answer_columns = ("error_classes", "verdict", "rule", "answer", "passage", "prompt")
        write_csv(
            folder / "answers.csv",
            (*run_columns, "id", *_DOC_COLUMNS, *answer_columns),
            (_answer_row(run, answer) for run in self.runs for answer in run.answers),
        )

    def _scores(self) -> Iterator[tuple[object, ...]]:
        for run in self.runs:
            about = (run.signature, run.label, run.task)
            yield from ((*about, name, *score) for name, score in run.scores.items())
            shares = tables.cell_shares(run)
            for cell in CELLS[:-1] if shares else ():
                yield *about, cell, shares[cell], None, None, None, len(run.answers)


def _answer_row(run: Run, answer: Answer) -> tuple[object, ...]:
    doc = answer.doc
    return (
        *(run.signature, run.label, run.task, answer.id),
        *map(doc.get, _DOC_COLUMNS),
        " ".join(doc["error_classes"]),
        *(answer.label, answer.rule, answer.response, doc["passage"]),
        run.kind.own_prompt_of(doc) or run.task,
    )


def _merged(notes: list[str]) -> list[str]:
    """24 prompts with the same remark make one note."""
    subjects: dict[str, list[str]] = {}
    for note in notes:
        subject, _, remark = note.partition(": ")
        subjects.setdefault(remark or note, []).append(subject if remark else "")
    return [
        (f"{names[0]} and {len(names) - 1} more" if len(names) > 1 else names[0]) + f": {remark}"
        if names[0]
        else remark
        for remark, names in subjects.items()
    ]
