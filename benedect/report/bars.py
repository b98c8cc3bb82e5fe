"""Scores by slice, as the bars of a chart. They are measured as the tables' scores are."""

from collections.abc import Iterable
from statistics import fmean

from more_itertools import map_reduce

from benedect.analysis import slices
from benedect.analysis.presentation import short_task
from benedect.analysis.runs import Measurement, Run, measure
from benedect.render.charts import Bar, Chart
from benedect.report.filters import RowSlices
from benedect.report.links import behind_metric
from benedect_scoring.answers import Answer
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.metrics import FALSE_ALARM_RATE, Metric

# The filters whose slices have an order of their own.
SCALES = ("error_size", "distance", "steps", "size")
_IN_ORDER = (*SCALES, "error_count", "seen", "giveaway")


def metric_of(run: Run, name: str) -> Metric | None:
    """The task's own, since that of the suite weighs its prompts alike."""
    return next((metric for metric in run.kind.metrics if metric.name == name), None)


def groups_of(run: Run, key: str, rows: RowSlices) -> dict[str, list[Answer]]:
    """By the slices of one filter."""
    return slices.group(run.answers, lambda a: [name for by, name in rows.of(run, a) if by == key])


def bar_of(
    run: Run, series: str, category: str, metric: Metric, score: Measurement, /, **filters: str
) -> Bar:
    value, low, high, _, n = score
    is_false_alarm, link = (
        metric.name == FALSE_ALARM_RATE.name,
        behind_metric(run, metric.name, **filters),
    )
    return Bar(
        series, category, is_false_alarm, value, low, high, n, run.name, short_task(run.task), link
    )


def bars_of(run: Run, series: str, metric: Metric, key: str, rows: RowSlices) -> list[Bar]:
    scores = {name: measure(metric, own) for name, own in groups_of(run, key, rows).items()}
    return [
        bar_of(run, series, name, metric, score, **{key: name})
        for name, score in scores.items()
        if score.n
    ]


def chart_of(
    name: str,
    title: str,
    axis: str,
    bars: Iterable[Bar],
    key: str,
    note: str = "",
    chance: float | None = None,
) -> Chart:
    """Its slices are those of the filter `key`: in their own order, or else the lowest first."""
    bars = list(bars)
    values = map_reduce(
        (bar for bar in bars if not bar.is_false_alarm), lambda b: b.category, lambda b: b.value
    )
    order = slices.in_order(values)
    if key not in _IN_ORDER:
        order.sort(key=lambda category: fmean(values[category]))
    if any(bar.task == short_task(SUITE_TASK) for bar in bars) and key != "prompt":
        note = f"{note} In the suite, a score is the mean of the prompts' scores.".strip()
    return Chart(name, title, axis, bars, order, key, note, chance)
