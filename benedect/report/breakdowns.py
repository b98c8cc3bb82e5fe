"""Each run's headline in slices that hold both twins, so that chance is the same in each."""

import math
from collections.abc import Iterator, Mapping

from more_itertools import map_reduce

from benedect.analysis import slices
from benedect.analysis.presentation import presentation_of, short_task
from benedect.analysis.runs import Run
from benedect.render.charts import Bar, Chart
from benedect.render.formatting import MISSING, percent
from benedect.render.tables import Table
from benedect.report.bars import bars_of, chart_of
from benedect.report.dataset_runs import DatasetRuns
from benedect.report.filters import RowSlices, shortcut_on
from benedect_data.dataset.floors import Floors
from benedect_scoring.metrics import ACCURACY

_WIDEST_TABLE = 8
# By filter.
_BY_PROOF = {
    "family": "family",
    "error_size": slices.ERROR_SIZE,
    "distance": "distance",
    "steps": "steps",
    "seen": slices.USE_IN_TRAINING,
    "relation": "relation",
}


def breakdowns_of(on_data: DatasetRuns, rows: RowSlices) -> Iterator[Chart]:
    runs = on_data.sliced
    if not (runs and isinstance(on_data.floors, Floors)):
        return

    def chart(key: str, by: str, references: list[Bar], note: str = "") -> Chart:
        bars = [
            bar
            for run in runs
            for bar in bars_of(
                run, f"{run.name}, {short_task(run.task)}", run.kind.headline, key, rows
            )
        ]
        name, title = f"accuracy-by-{by.replace(' ', '-')}", f"Accuracy by {by}"
        seen = {bar.category for bar in bars}
        bars += [bar for bar in references if bar.category in seen]
        return chart_of(name, title, "Accuracy (%)", bars, key, note, ACCURACY.chance)

    tasks = {run.task: run.kind for run in runs}
    if shortcut := shortcut_on(on_data):
        note = (
            f"In {shortcut.given_away:,} of {len(shortcut.accuracy):,} pairs the number gives the "
            f"answer away: {shortcut.guesser}, which sees no passage, gets both twins right. "
            "A model that does well only on those has not shown that it reads."
        )
        own = _references("The number alone", dict.fromkeys(tasks, shortcut.own_accuracy()))
        yield chart("giveaway", "what the number gives away", own, note)
    if has_proofs(runs[0]):
        by_task = {
            t: presentation_of(k).floor_by_error_size(on_data.floors) for t, k in tasks.items()
        }
        floors = _references(on_data.floors.name.capitalize(), by_task)
        for key, by in _BY_PROOF.items():
            note = slices.OF_USE_IN_TRAINING * (key == "seen")
            yield chart(key, by, floors * (key == "error_size"), note)
    yield chart("domain", "domain", [])


def has_proofs(run: Run) -> bool:
    return bool(run.answers[0].doc.get("proof"))


def _references(name: str, by_task: Mapping[str, Mapping[str, float]]) -> list[Bar]:
    return [
        Bar(f"{name}, {short_task(task)}", part, False, value, model=name, task=short_task(task))
        for task, values in by_task.items()
        for part, value in values.items()
    ]


def breakdown_table(chart: Chart) -> Table:
    """For the terminal and LaTeX. It has no rows where there are too many slices for those."""
    lines = map_reduce(
        chart.bars,
        lambda bar: (bar.model, bar.task),
        None,
        lambda own: {b.category: b for b in own},
    )
    rows = [
        [*names, *(_cell(bars.get(name)) for name in chart.categories)]
        for names, bars in lines.items()
        if len(chart.categories) <= _WIDEST_TABLE
    ]
    note = "In percent, ± half the width of the 95% interval. Chance is 50% in every slice."
    header = ("Model", "Task", *chart.categories)
    return Table(chart.title, header, rows, f"{note} {chart.note}".strip(), text_columns=2)


def _cell(bar: Bar | None) -> str:
    if bar is None:
        return MISSING
    reach = "" if math.isnan(bar.low) else f" ±{percent((bar.high - bar.low) / 2)}"
    return percent(bar.value) + reach
