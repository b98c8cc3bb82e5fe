"""What `benedect sweep` shows and writes, for one run or for several."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any

from benedect.outputs import publishing
from benedect.render.charts import Curve, Series
from benedect.render.formatting import p_value, with_interval
from benedect.render.tables import Table, write_csv
from benedect.training.contest import SCOPE, Contest, Gap
from benedect.training.curve import Line, cautions_about, family_lines_of, lines_of
from benedect.training.progress import common_axis
from benedect.training.sweep import Outcome
from benedect_scoring.kinds import kind_of
from benedect_scoring.metrics import Metric, units_note

Lines = dict[str, list[Line]]


class Findings:
    def __init__(self, outcomes: Mapping[str, Outcome]) -> None:
        self._outcomes = outcomes
        self._runs = {name: outcome.results for name, outcome in outcomes.items()}
        self._lines = {name: lines_of(results) for name, results in self._runs.items()}
        self._families = {name: family_lines_of(results) for name, results in self._runs.items()}
        self._settings = next(iter(self._runs.values()))[0].settings
        self._contest = Contest(self._runs) if len(outcomes) > 1 else None

    @cached_property
    def _gaps(self) -> list[Gap]:
        return self._contest.gaps() if self._contest else []

    @cached_property
    def verdicts(self) -> list[str]:
        found = self._contest.verdicts() if self._contest else []
        return found and [SCOPE, *found]

    @cached_property
    def cautions(self) -> list[str]:
        notes = [
            f"{name}: {note}" if self._contest else note
            for name, outcome in self._outcomes.items()
            for note in (*outcome.cautions, *cautions_about(outcome.results))
        ]
        return notes + (self._contest.cautions() if self._contest else [])

    def as_json(self) -> dict[str, Any]:
        found = self._settings.model_dump(include={"signature", "labels_hash", "task_version"})
        found |= {"points": self._points(self._lines), "families": self._points(self._families)}
        skipped = {name: outcome.skipped for name, outcome in self._outcomes.items()}
        found["skipped"] = skipped if self._contest else next(iter(skipped.values()))
        if self._contest:
            found |= {"differences": [gap.as_json() for gap in self._gaps]}
            found |= {"verdicts": self.verdicts}
        return found | {"cautions": self.cautions}

    def _points(self, lines: Lines) -> list[dict[str, Any]]:
        return [
            ({"run": name} if self._contest else {}) | point
            for name, own in lines.items()
            for line in own
            for point in line.points
        ]

    def write(self, out: Path) -> list[str]:
        """Returns the names of the files, without the PDF copies."""
        from benedect.render.drawing import draw_curves

        tables = {"sweep": self._points(self._lines), "families": self._points(self._families)}
        tables["differences"] = [gap.as_json() for gap in self._gaps]
        figures = {
            "curve": self._curves(self._lines),
            "families": self._curves(self._families),
        }
        with publishing(out, "sweep") as folder:
            for name, rows in tables.items():
                if rows:
                    write_csv(folder / f"{name}.csv", list(rows[0]), (r.values() for r in rows))
            for name, curves in figures.items():
                if curves:
                    draw_curves(
                        curves, f"Task version {self._settings.task_version}", folder / name
                    )
            return sorted(path.name for path in folder.iterdir() if path.suffix != ".pdf")

    def _curves(self, lines: Lines) -> list[Curve]:
        axis = common_axis(list(self._runs.values()))
        curves: dict[tuple[str, str, str | None], Curve] = {}
        for (name, own), positions in zip(lines.items(), axis.positions, strict=True):
            for line in filter(lambda line: line.is_tracked, own):
                metric = line.metric
                title = line.task + (f": {line.family}" if line.family else "")
                label = metric.name if metric.is_share else f"{metric.name} ({metric.unit.name})"
                curve = Curve(title, axis.name, label, metric.chance, [])
                curve = curves.setdefault((line.task, metric.name, line.family), curve)
                curve.series.extend(self._series(name, line, positions))
        return list(curves.values())

    def _series(self, name: str, line: Line, positions: list[float]) -> Iterator[Series]:
        """One for each stretch of a run, since no line may join the ends of parallel branches."""
        points = zip(self._runs[name], positions, line.points, strict=True)
        for _, stretch in groupby(points, lambda found: found[0].place.branch):
            values = [(at, point["value"], point["low"], point["high"]) for _, at, point in stretch]
            yield Series(name if self._contest else "", values)

    def tables(self) -> list[Table]:
        made = [self._score_table(name) for name in self._runs]
        if self._contest:
            made += [self._gap_table(by_family=False), self._gap_table(by_family=True)]
        else:
            made += map(self._family_table, self._runs)
        return [table for table in made if table.rows]

    def _score_table(self, name: str) -> Table:
        lines = [line for line in self._lines[name] if line.is_tracked]
        rows = [
            [line.task, line.metric.name, result.place.key, *_cells(point, line.metric)]
            for line in lines
            for result, point in zip(self._runs[name], line.points, strict=True)
        ]
        whose = f" of {name}" if self._contest else ""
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
        lines = [
            line for line in self._families[name] if line.metric == kind_of(line.task).headline
        ]
        families = sorted({str(line.family) for line in lines})
        cells = {(line.task, line.family): line for line in lines}
        rows = [
            [task, result.place.key, *(_value(cells.get((task, f)), index) for f in families)]
            for task in dict.fromkeys(line.task for line in lines)
            for index, result in enumerate(self._runs[name])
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
