"""Putting a report together, and writing its files."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from benedect.analysis.audits import tokens_per_figure
from benedect.analysis.cautions import cautions_of, notes_on
from benedect.analysis.logs import mark_other_labels, share_floors
from benedect.analysis.runs import Measurement, Run
from benedect.outputs import publishing
from benedect.render.charts import BAR_COLUMNS, SizeChart
from benedect.render.formatting import to_json
from benedect.render.latex import to_latex
from benedect.render.pages import write_page
from benedect.render.tables import Table, to_markdown, write_csv
from benedect.report import score_tables, terms
from benedect.report.answers.browser import browsable
from benedect.report.answers.export import write_answers
from benedect.report.horizons import horizon_table, size_charts
from benedect.report.main_table import MainTable
from benedect.report.section import Section, sections_of
from benedect.report.token_figures import BUDGET_COLUMNS, TokenFigures

FORMAT = 1


class Report:
    def __init__(self, runs: list[Run], notes: list[str]) -> None:
        mark_other_labels(runs)
        share_floors(runs)
        self.runs = runs
        self.main = MainTable(runs)
        self.sections = sections_of(runs, self.main.models)
        # Of the figures' files, by the data's key.
        self._prefixes = {
            section.data_key: f"{number}-" * (len(self.sections) > 1)
            for number, section in enumerate(self.sections, 1)
        }
        self.notes = _merged([*notes, *(n for r in runs if not r.is_human for n in notes_on(r))])

    def main_tables(self, is_brief: bool = False) -> dict[str, Table]:
        """By their labels in LaTeX."""
        tables = {
            "tab:benedect": self.main.table,
            "tab:benedect-horizons": horizon_table(self.main),
            "tab:benedect-answers": self.main.details,
            "tab:benedect-attempts": self.main.attempts(is_brief),
        }
        return {label: table for label, table in tables.items() if table.rows}

    @property
    def sections_by_column(self) -> list[Section]:
        """In the order of the main table."""
        keys = dict.fromkeys(column.data_key for column in self.main.columns)
        return [own for key in keys for own in self.sections if own.data_key == key]

    @cached_property
    def tokens(self) -> TokenFigures:
        return TokenFigures(self.main, self._prefixes)

    @cached_property
    def size_charts(self) -> list[SizeChart]:
        return list(size_charts(self.main, self._prefixes))

    def as_json(self) -> dict[str, Any]:
        curves = self.tokens.as_json()
        return {
            "format": FORMAT,
            "main_table": self.main.as_json(),
            "datasets": [section.as_json() for section in self.sections],
            **({"budget_curves": curves} if curves else {}),
            "notes": self.notes,
        }

    def write(self, out: Path) -> None:
        with publishing(out, "report") as folder:
            write_page(
                folder / "index.html",
                "report.html",
                report=self,
                browser=browsable(self.runs),
                has_answers=any(run.answers for run in self.runs),
                glossary=terms.used_by(self.runs),
                floor=terms.FLOOR,
            )
            self._write_main_table(folder)
            self._draw(folder)
            (folder / "report.json").write_text(to_json(self.as_json()) + "\n", encoding="utf-8")
            latex = "\n".join(to_latex(t) for section in self.sections for t in section.tables)
            (folder / "tables.tex").write_text(latex, encoding="utf-8")
            self._write_csv_files(folder)

    def _write_main_table(self, folder: Path) -> None:
        tables = self.main_tables()
        latex = "\n".join(to_latex(table, label) for label, table in tables.items())
        (folder / "main-table.tex").write_text(latex, encoding="utf-8")
        markdown = "\n".join(f"## {t.title}\n\n{to_markdown(t)}\n" for t in tables.values())
        (folder / "main-table.md").write_text(markdown, encoding="utf-8")
        write_csv(folder / "main-table.csv", *self.main.csv())

    def _draw(self, folder: Path) -> None:
        from benedect.render.pictures import draw
        from benedect.render.slice_drawing import draw_slices

        for section in self.sections:
            for chart in section.figures:
                stem = folder / f"{self._prefixes[section.data_key]}{chart.name}"
                draw_slices(chart, section.name, self.main.colours, stem)
        for picture in (*self.size_charts, *self.tokens.charts):
            draw(picture, folder / picture.name)

    def _write_csv_files(self, folder: Path) -> None:
        header = ["data", "model", "task", "metric", *Measurement._fields, "cautions"]
        header += ["attempts"] * any(run.attempts > 1 for run in self.runs)
        write_csv(folder / "scores.csv", header, (row[: len(header)] for row in self._scores()))
        write_csv(
            folder / "slices.csv",
            ("data", "chart", *BAR_COLUMNS),
            (
                (section.title, chart.name, *bar.as_json().values())
                for section in self.sections
                for chart in section.charts
                for bar in chart.bars
            ),
        )
        write_answers(folder / "answers.csv", self.runs)
        if budgets := self.tokens.budget_rows():
            write_csv(folder / "budgets.csv", BUDGET_COLUMNS, budgets)

    def _scores(self) -> Iterator[tuple[object, ...]]:
        expected = {run: own for s in self.sections for run, own in s.precisions.items()}
        for run in self.runs:
            about = (run.data.title, run.name, run.task)
            remarks = (" ".join(cautions_of(run)), run.attempts)
            yield from ((*about, name, *score, *remarks) for name, score in run.scores.items())
            for cell, share in score_tables.cell_shares(run).items():
                if cell not in run.scores:
                    yield *about, cell, share, None, None, None, len(run.answers), *remarks
            for prevalence, *precision in expected[run]:
                name = f"precision_at_{100 * prevalence:.0f}_percent"
                yield *about, name, *precision, None, len(run.answers), *remarks
            if spent := tokens_per_figure(run.answers):
                yield *about, "tokens_per_figure", *spent, *remarks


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
