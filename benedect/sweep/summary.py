"""What `benedect sweep` shows and writes, for one run or for several."""

import math
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path
from typing import Any

from benedect.outputs import publishing
from benedect.render.charts import Curve, Series
from benedect.render.formatting import p_value, with_interval
from benedect.render.tables import Table, write_csv
from benedect.sweep.curves import Line, cautions_about, common_axis, lines_of, positions_of
from benedect.sweep.run_comparison import SCOPE, Gap, RunComparison
from benedect.sweep.sweep import SweptRun
from benedect_scoring.kinds import kind_of
from benedect_scoring.metrics import Metric, units_note


class Summary:
    def __init__(self, runs: Mapping[str, SweptRun]) -> None:
        self._skipped = {name: run.skipped for name, run in runs.items()}
        self._runs = {name: run.records for name, run in runs.items()}
        self._settings = next(iter(self._runs.values()))[0].settings
        lines = [line for name, run in self._runs.items() for line in lines_of(name, run)]
        self._overall = [line for line in lines if not line.family]
        self._by_family = [line for line in lines if line.family]
        self._is_comparison = len(runs) > 1
        self.cautions = [
            f"{name}: {note}" if self._is_comparison else note
            for name, run in runs.items()
            for note in (*run.cautions, *cautions_about(run.records))
        ]
        self._gaps: list[Gap] = []
        self.verdicts: list[str] = []
        if self._is_comparison:
            comparison = RunComparison(self._runs)
            self._gaps, self.verdicts = comparison.gaps(), comparison.verdicts()
            self.verdicts = self.verdicts and [SCOPE, *self.verdicts]
            self.cautions += comparison.cautions()

    def as_json(self) -> dict[str, Any]:
        found = self._settings.model_dump(include={"signature", "labels_hash", "task_version"})
        found |= {"points": self._points(self._overall), "families": self._points(self._by_family)}
        found["skipped"] = next(iter(self._skipped.values()))
        if self._is_comparison:
            found |= {"skipped": self._skipped, "differences": [g.as_json() for g in self._gaps]}
            found |= {"verdicts": self.verdicts}
        return found | {"cautions": self.cautions}

    def _points(self, lines: list[Line]) -> list[dict[str, Any]]:
        return [
            ({"run": line.run} if self._is_comparison else {}) | point
            for line in lines
            for point in line.points
        ]

    def write(self, out: Path) -> list[str]:
        """Returns the names of the files, without the PDF copies."""
        from benedect.render.drawing import draw_curves

        tables = {"sweep": self._points(self._overall), "families": self._points(self._by_family)}
        tables["differences"] = [gap.as_json() for gap in self._gaps]
        title = f"Task version {self._settings.task_version}"
        with publishing(out, "sweep") as folder:
            for name, rows in tables.items():
                if rows:
                    write_csv(folder / f"{name}.csv", list(rows[0]), (r.values() for r in rows))
            for name, lines in {"curve": self._overall, "families": self._by_family}.items():
                if curves := self._curves(lines):
                    draw_curves(curves, title, folder / name)
            return sorted(path.name for path in folder.iterdir() if path.suffix != ".pdf")

    def _curves(self, lines: list[Line]) -> list[Curve]:
        axis, count = common_axis(self._runs.values())
        curves: dict[tuple[str, str], Curve] = {}
        for line in filter(lambda line: line.is_tracked, lines):
            metric, run = line.metric, self._runs[line.run]
            title = line.task + (f": {line.family}" if line.family else "")
            label = metric.name if metric.is_share else f"{metric.name} ({metric.unit.name})"
            chance = run[0].chance(line.task, metric)
            curve = curves.setdefault((title, label), Curve(title, axis, label, chance, []))
            points = zip(run, positions_of(run, count), line.points, strict=True)
            # No line may join the ends of parallel branches.
            for _, stretch in groupby(points, lambda found: found[0].checkpoint.branch):
                values = [(at, p["value"], p["low"], p["high"]) for _, at, p in stretch]
                curve.series.append(Series(line.run if self._is_comparison else "", values))
        return list(curves.values())

    def tables(self) -> list[Table]:
        made = [self._score_table(name) for name in self._runs]
        if self._is_comparison:
            made += [self._gap_table(by_family=False), self._gap_table(by_family=True)]
        else:
            made += map(self._family_table, self._runs)
        return [table for table in made if table.rows]

    def _score_table(self, name: str) -> Table:
        lines = [line for line in self._overall if line.run == name and line.is_tracked]
        rows = [
            [line.task, line.metric.name, record.checkpoint.key, *_cells(point, line.metric)]
            for line in lines
            for record, point in zip(self._runs[name], line.points, strict=True)
        ]
        whose = f" of {name}" if self._is_comparison else ""
        return Table(
            f"Checkpoints{whose} on {self._settings.signature}, "
            f"task version {self._settings.task_version}",
            ("Task", "Metric", "Step", "Score (95% interval)", "Change (95% interval)", "p"),
            rows,
            units_note(line.metric for line in lines)
            + " Each change is a paired test against the step before.",
            text_columns=2,
        )

    def _family_table(self, name: str) -> Table:
        lines = [line for line in self._by_family if line.metric == kind_of(line.task).headline]
        families = sorted({str(line.family) for line in lines})
        cells = {(line.task, line.family): line for line in lines}
        rows = [
            [task, record.checkpoint.key, *(_value(cells.get((task, f)), index) for f in families)]
            for task in dict.fromkeys(line.task for line in lines)
            for index, record in enumerate(self._runs[name])
        ]
        note = "In percent. families.csv has the intervals."
        return Table("Accuracy by family", ("Task", "Step", *families), rows, note)

    def _gap_table(self, by_family: bool) -> Table:
        gaps = [gap for gap in self._gaps if bool(gap.family) == by_family]
        rows = [
            [
                *(gap.task, gap.metric.name, gap.run, gap.family or gap.checkpoint),
                with_interval(*gap.difference[:3], shown=gap.metric.format, sign="+"),
                p_value(gap.difference.p),
            ]
            for gap in gaps
        ]
        where = "by family, where the verdict falls" if by_family else "at each common step"
        column = "Family" if by_family else "Checkpoint"
        return Table(
            f"Difference from {next(iter(self._runs))} {where}",
            ("Task", "Metric", "Run", column, "Difference (95% interval)", "p"),
            rows,
            units_note(gap.metric for gap in gaps) + " Each is a paired test, with no correction.",
            text_columns=4,
        )


def _value(line: Line | None, index: int) -> str:
    return line.metric.format(line.points[index]["value"]) if line else ""


def _cells(point: dict[str, Any], metric: Metric) -> list[str]:
    score = [point[key] for key in ("value", "low", "high")]
    change = [point[key] for key in ("change", "change_low", "change_high")]
    has_change = change[0] is not None and not math.isnan(change[0])
    return [
        "NaN" if math.isnan(score[0]) else with_interval(*score, shown=metric.format),
        with_interval(*change, shown=metric.format, sign="+") if has_change else "",
        p_value(point["p"]) if has_change else "",
    ]
