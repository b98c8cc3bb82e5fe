"""Each run's headline in slices: by what a proof tells, or by what the number gives away."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from more_itertools import map_reduce

from benedect.analysis import slices
from benedect.analysis.presentation import presentation_of, short_task
from benedect.analysis.runs import Run, measure
from benedect.analysis.shortcut import shortcut_among
from benedect.render.charts import Bar, Chart
from benedect.render.formatting import MISSING, percent
from benedect.render.tables import Table
from benedect.report.dataset_runs import DatasetRuns
from benedect_data.dataset.floors import Floors

_WIDEST_TABLE = 8


class Line(NamedTuple):
    model: str
    task: str
    # By slice.
    bars: dict[str, Bar]


@dataclass(frozen=True)
class Breakdown:
    by: str
    lines: list[Line]
    remark: str = ""

    @property
    def slices(self) -> list[str]:
        return slices.in_order({name for line in self.lines for name in line.bars})

    def chart(self) -> Chart:
        bars = [bar for line in self.lines for bar in line.bars.values()]
        name = f"accuracy-by-{self.by.replace(' ', '-')}"
        return Chart(name, f"Accuracy by {self.by}", "Accuracy (%)", bars)

    def table(self) -> Table:
        """Without rows where there are too many slices for a page."""
        rows = [
            [model, task, *(_cell(bars.get(name)) for name in self.slices)]
            for model, task, bars in self.lines
            if len(self.slices) <= _WIDEST_TABLE
        ]
        note = "In percent, ± half the width of the 95% interval. Chance is 50% in every slice."
        note = f"{note} {self.remark}".strip()
        header = ("Model", "Task", *self.slices)
        return Table(f"Accuracy by {self.by}", header, rows, note, text_columns=2)


def breakdowns_of(on_data: DatasetRuns) -> list[Breakdown]:
    runs = [*on_data.featured, *on_data.others]
    runs = [run for run in runs if run.answers and run.kind.headline.is_share and not run.fault]
    if not (runs and isinstance(on_data.floors, Floors)):
        return []
    found = [] if on_data.floors.matched else [_by_shortcut(runs)]
    for by, grouping in slices.BY_PROOF.items():
        lines = [_line(run, grouping) for run in runs]
        if len(Breakdown(by, lines).slices) > 1:
            floors = _floor_lines(runs, on_data.floors) if by == slices.ERROR_SIZE else []
            remark = slices.OF_USE_IN_TRAINING * (by == slices.USE_IN_TRAINING)
            found.append(Breakdown(by, lines + floors, remark))
    return found


def _by_shortcut(runs: list[Run]) -> Breakdown:
    shortcut = shortcut_among(answer for run in runs for answer in run.answers)
    name = "The number alone"
    own = {part: Bar(name, part, False, value) for part, value in shortcut.own_accuracy().items()}
    remark = (
        f"In {shortcut.given_away:,} of {len(shortcut.accuracy):,} pairs the number gives the "
        f"answer away: {shortcut.guesser}, which sees no passage, gets both twins right. "
        "A model that does well only on those has not shown that it reads."
    )
    lines = [_line(run, shortcut.slice_of) for run in runs] + [Line(name, "", own)]
    return Breakdown("what the number gives away", lines if own else [], remark)


def _line(run: Run, grouping: slices.Grouping) -> Line:
    task, bars = short_task(run.task), {}
    for name, members in slices.group(run.answers, grouping).items():
        value, low, high, _, n = measure(run.kind.headline, members)
        bars[name] = Bar(f"{run.name}, {task}", name, False, value, low, high, n)
    return Line(run.name, task, bars)


def _floor_lines(runs: list[Run], of_data: Floors) -> list[Line]:
    """One for each set of tasks that have the same floor."""

    def floors_of(run: Run) -> tuple[tuple[str, float], ...]:
        return tuple(presentation_of(run.kind).floor_by_error_size(of_data).items())

    name, lines = of_data.name.capitalize(), []
    for floors, own in map_reduce(filter(floors_of, runs), floors_of).items():
        tasks = ", ".join(dict.fromkeys(short_task(run.task) for run in own))
        bars = {size: Bar(f"{name}, {tasks}", size, False, value) for size, value in floors}
        lines.append(Line(name, tasks, bars))
    return lines


def _cell(bar: Bar | None) -> str:
    if bar is None:
        return MISSING
    reach = "" if math.isnan(bar.low) else f" ±{percent((bar.high - bar.low) / 2)}"
    return percent(bar.value) + reach
