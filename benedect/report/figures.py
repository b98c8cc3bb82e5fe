"""What the paper's Figures 2 to 5 and Table 7 show, for every task that flags errors."""

from collections.abc import Iterator

from benedect.analysis import slices
from benedect.analysis.presentation import short_task
from benedect.analysis.runs import Run, measure
from benedect.render.charts import Bar, Chart
from benedect.report.bars import bar_of, bars_of, chart_of, metric_of
from benedect.report.dataset_runs import DatasetRuns
from benedect.report.filters import CORRECT_ROWS, RowSlices
from benedect_scoring.estimates import Observation, clustered_mean
from benedect_scoring.metrics import DETECTION_RATE, FALSE_ALARM_RATE, Metric

# By the name of the chart's file: the end of its title, and its filter.
_DETECTION = {
    "domain": ("by domain (the paper's Figure 3)", "domain"),
    "class-human": ("by error class, people's labels (Figure 4)", "human_class"),
    "class-rule": ("by error class, rule labels", "rule_class"),
    "operation": ("by operation (Figure 5)", "operation"),
    "size": ("by the error's size", "error_size"),
    "undetectable": ("of errors that people could not see (Table 7)", "domain"),
}
_NOTE = (
    "False alarms are correct rows in which the model saw an error. Detection means something "
    "only where it exceeds them."
)


def charts_of(on_data: DatasetRuns, rows: RowSlices) -> Iterator[Chart]:
    rates = {
        run: (detection, alarms)
        for run in on_data.sliced
        if (detection := metric_of(run, DETECTION_RATE.name))
        and (alarms := metric_of(run, FALSE_ALARM_RATE.name))
        and not run.kind.takes_documents
    }
    is_one_task = len({run.task for run in rates}) == 1
    for name, (title, key) in _DETECTION.items():
        bars = []
        for run, (detection, alarms) in rates.items():
            series = run.name if is_one_task else f"{run.name}, {short_task(run.task)}"
            if name == "undetectable":
                bars += _undetectable(run, series, detection)
            else:
                bars += bars_of(run, series, detection, key, rows)
            if name == "domain":
                bars += bars_of(run, series, alarms, key, rows)
            else:
                bars.append(bar_of(run, series, CORRECT_ROWS, alarms, run.scores[alarms.name]))
        axis = "Errors found, and false alarms (%)"
        yield chart_of(f"detection-by-{name}", f"Detection {title}", axis, bars, key, _NOTE)
    yield from (_classes_by_domain(list(rates), source) for source in ("human", "rule"))


def _undetectable(run: Run, series: str, metric: Metric) -> list[Bar]:
    return [
        bar_of(run, series, name, metric, score, domain=name, human_class="undetectable")
        for name, own in slices.group(run.answers, slices.undetectable).items()
        if (score := measure(metric, own)).n
    ]


def _classes_by_domain(runs: list[Run], source: str) -> Chart:
    """Rules look at every error; people saw only some."""
    errors = {a.id: a for run in runs for a in run.answers if a.is_error}.values()
    seen = [a for a in errors if (a.doc["label_source"] == "human") == (source == "human")]
    domains, bars = slices.group(seen, slices.by_domain), []
    for name in slices.group(seen, slices.by_class(source)):
        for domain, own in domains.items():
            share = clustered_mean(
                Observation(a.doc["cluster"], float(name in a.doc["error_classes"])) for a in own
            )
            bars.append(Bar(name, domain, False, share.value, *share.share_interval(), share.n))
    if source == "human":
        title, axis = "people's labels (the paper's Figure 2)", "Share of the labelled errors (%)"
    else:
        title, axis = "rule labels", "Share of the errors that people did not label (%)"
    note = "This describes the data, and is the same for every model and task."
    return chart_of(
        f"classes-{source}", f"Error classes by domain, {title}", axis, bars, "domain", note
    )
