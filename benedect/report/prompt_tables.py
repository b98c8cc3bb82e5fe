"""How much the prompt matters, in the 24 full tasks and in the suite. Arguments are by model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean, stdev

from benedect.analysis.presentation import short_task
from benedect.analysis.runs import Run
from benedect.analysis.suite import ByPrompt, Effects
from benedect.render.charts import Bar, Chart
from benedect.render.formatting import p_value, percent, with_interval
from benedect.render.tables import Table
from benedect.report.bars import bars_of, chart_of, metric_of
from benedect.report.dataset_runs import DatasetRuns
from benedect.report.filters import RowSlices
from benedect_scoring.metrics import ACCURACY, GENERATION_ERROR


def spread(runs: DatasetRuns) -> Table:
    rows = []
    for model, own in runs.prompted.items():
        if len(values := [run.headline.value for run in own if not run.fault]) > 1:
            figures = (min(values), fmean(values), max(values), stdev(values))
            rows.append([model, str(len(values)), *map(percent, figures)])
    header = ("Model", "Prompts", "Lowest", "Mean", "Highest", "Standard deviation")
    return Table("Spread over prompts", header, rows, "Accuracy in percent.")


def effects(by_model: dict[str, Effects]) -> Table:
    rows = [
        [model, part, str(pairs), with_interval(*gap[:3], sign="+"), p_value(gap.p)]
        for model, parts in by_model.items()
        for part, (pairs, gap) in parts.items()
    ]
    header = ("Model", "Part", "Prompt pairs", "Change in accuracy (95% interval)", "p")
    note = "In points, with the part minus without it, paired by row. p is not corrected."
    return Table("Effect of each part of the prompt", header, rows, note, text_columns=2)


def suite_scores(suites: dict[str, ByPrompt]) -> Table:
    rows = [
        [
            model,
            short_task(p),
            f"{score.n:,}",
            with_interval(*score[:3]),
            percent(own.unreadable[p]),
        ]
        for model, own in suites.items()
        for p, score in own.accuracy.items()
    ]
    header = ("Model", "Prompt", "n", "Accuracy (95% interval)", "Unreadable")
    note = "In percent. Each prompt has rows of its own."
    return Table("Every prompt of the suite", header, rows, note, text_columns=2)


def suite_spread(suites: dict[str, ByPrompt]) -> Table:
    rows = []
    for model, own in suites.items():
        if own.spread:
            ends = (f"{percent(own.accuracy[p].value)} {short_task(p)}" for p in own.spread[:2])
            rows.append([model, str(len(own.accuracy)), *ends, *map(percent, own.spread[2:])])
    header = ("Model", "Prompts", "Lowest", "Highest", "Standard deviation", "Less noise")
    note = (
        "Accuracy in percent. Each prompt has rows of its own, so chance alone spreads them. "
        "The last column takes that out of the standard deviation."
    )
    return Table("Spread over the suite's prompts", header, rows, note)


def suite_effects(suites: dict[str, ByPrompt]) -> Table:
    table = effects({model: own.effects for model, own in suites.items()})
    note = (
        "In points, with the part minus without it, on different rows. few is measured "
        "without cot, and cot among the few-shot prompts. p is not corrected."
    )
    return replace(table, title="Effect of each part of the suite's prompts", note=note)


def suite_charts(runs: Sequence[Run], rows: RowSlices) -> Iterator[Chart]:
    def bars(name: str) -> Iterator[Bar]:
        for run in runs:
            if metric := metric_of(run, name):
                yield from bars_of(run, run.name, metric, "prompt", rows)

    title, chance = "Accuracy by prompt", ACCURACY.chance
    yield chart_of(
        "accuracy-by-prompt", title, "Accuracy (%)", bars(ACCURACY.name), "prompt", "", chance
    )
    if any(run.unreadable for run in runs):
        title, own = "Unreadable replies by prompt", bars(GENERATION_ERROR.name)
        chart = chart_of("unreadable-by-prompt", title, "Unreadable (%)", own, "prompt")
        yield replace(chart, categories=chart.categories[::-1])  # the worst first
