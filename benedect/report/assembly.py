"""Putting a report together, and writing its files."""

from collections.abc import Iterator
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from benedect.analysis.cautions import cautions_of, notes_on
from benedect.analysis.logs import mark_other_labels
from benedect.analysis.runs import Measurement, Run
from benedect.outputs import publishing
from benedect.render.charts import Bar
from benedect.render.formatting import to_json
from benedect.render.latex import to_latex
from benedect.render.pages import write_page
from benedect.render.tables import to_markdown, write_csv
from benedect.report import score_tables
from benedect.report.browser import browsable
from benedect.report.main_table import MainTable
from benedect.report.section import sections_of
from benedect_scoring.answers import Answer

FORMAT = 1

_DOC_COLUMNS = ("domain", "is_error", "number", "original_number", "operation", "label_source")


class Report:
    def __init__(self, runs: list[Run], notes: list[str]) -> None:
        mark_other_labels(runs)
        self.runs = runs
        self.main = MainTable(runs)
        self.main_tables = [table for table in (self.main.table, self.main.details) if table.rows]
        self.sections = sections_of(runs)
        self.notes = _merged([*notes, *(n for r in runs if not r.is_human for n in notes_on(r))])

    def as_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "main_table": self.main.as_json(),
            "datasets": [section.as_json() for section in self.sections],
            "notes": self.notes,
        }

    def write(self, out: Path) -> None:
        with publishing(out, "report") as folder:
            page = folder / "index.html"
            write_page(page, "report.html", report=self, browser=browsable(self.runs))
            self._write_main_table(folder)
            self._draw(folder)
            (folder / "report.json").write_text(to_json(self.as_json()) + "\n", encoding="utf-8")
            latex = "\n".join(to_latex(t) for section in self.sections for t in section.tables)
            (folder / "tables.tex").write_text(latex, encoding="utf-8")
            self._write_csv_files(folder)

    def _write_main_table(self, folder: Path) -> None:
        labelled = zip(self.main_tables, ("tab:benedect", "tab:benedect-answers"), strict=False)
        latex = "\n".join(to_latex(table, label) for table, label in labelled)
        (folder / "main-table.tex").write_text(latex, encoding="utf-8")
        markdown = "\n".join(f"## {t.title}\n\n{to_markdown(t)}\n" for t in self.main_tables)
        (folder / "main-table.md").write_text(markdown, encoding="utf-8")
        write_csv(folder / "main-table.csv", *self.main.csv())

    def _draw(self, folder: Path) -> None:
        from benedect.render.drawing import draw_bars

        for number, section in enumerate(self.sections, 1):
            prefix = f"{number}-" if len(self.sections) > 1 else ""
            for chart, groups in section.figures:
                draw_bars(chart, groups, folder / f"{prefix}{chart.name}")

    def _write_csv_files(self, folder: Path) -> None:
        run_columns = ("data", "model", "task")
        score_columns = ("metric", *Measurement._fields, "cautions")
        write_csv(folder / "scores.csv", (*run_columns, *score_columns), self._scores())
        write_csv(
            folder / "slices.csv",
            ("data", "chart", *(field.name for field in fields(Bar))),
            (
                (section.title, chart.name, *asdict(bar).values())
                for section in self.sections
                for chart in section.charts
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
            about, cautions = (run.data.title, run.name, run.task), " ".join(cautions_of(run))
            yield from ((*about, name, *score, cautions) for name, score in run.scores.items())
            for cell, share in score_tables.cell_shares(run).items():
                if cell not in run.scores:
                    yield *about, cell, share, None, None, None, len(run.answers), cautions


def _answer_row(run: Run, answer: Answer) -> tuple[object, ...]:
    doc = answer.doc
    return (
        *(run.data.title, run.name, run.task, answer.id),
        *map(doc.get, _DOC_COLUMNS),
        " ".join(doc["error_classes"]),
        *(answer.label, answer.rule, answer.stored, doc["passage"]),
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
