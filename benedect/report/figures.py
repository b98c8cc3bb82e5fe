"""What the paper's Figures 2 to 5 and Table 7 show, as bars with their n and interval."""

from collections.abc import Iterable, Iterator

from benedect.analysis import slices
from benedect.analysis.presentation import short_task
from benedect.analysis.runs import Run
from benedect.render.charts import Bar, Chart
from benedect.report.dataset_runs import DatasetRuns
from benedect_scoring.answers import Answer
from benedect_scoring.estimates import Observation, clustered_mean
from benedect_scoring.prompts import Doc

# By the name of the chart's file: the end of its title, and its slices.
_DETECTION = {
    "domain": ("by domain (the paper's Figure 3)", slices.by_domain),
    "class-human": ("by error class, people's labels (Figure 4)", slices.by_class("human")),
    "class-rule": ("by error class, rule labels", slices.by_class("rule")),
    "operation": ("by operation (Figure 5)", slices.by_operation),
    "size": ("by the error's size", slices.by_size),
    "undetectable": ("of errors that people could not see (Table 7)", slices.undetectable),
}


def charts_of(on_data: DatasetRuns) -> list[Chart]:
    runs = [run for run in on_data.featured if run.headline_by_doc] + on_data.suites
    charts = [_classes_by_domain(runs, source) for source in ("human", "rule")]
    for name, (title, grouping) in _DETECTION.items():
        bars, axis = list(_detection(runs, grouping)), "Flagged as an error (%)"
        charts.append(Chart(f"detection-by-{name}", f"Detection {title}", axis, bars))
    return [chart for chart in charts if any(not bar.is_false_alarm for bar in chart.bars)]


def _bar(
    series: str, category: str, is_false_alarm: bool, rows: Iterable[tuple[Doc, float]]
) -> Bar:
    share = clustered_mean(Observation(doc["cluster"], float(counts)) for doc, counts in rows)
    return Bar(series, category, is_false_alarm, share.value, *share.share_interval(), share.n)


def _flagged(answer: Answer) -> float:
    """The share of its attempts."""
    return sum(score.reading.label == "error" for score in answer.scores) / len(answer.scores)


def _detection(runs: list[Run], of_errors: slices.Grouping) -> Iterator[Bar]:
    """With the false alarms beside it: a model that always cries error detects everything."""
    of_correct = of_errors if of_errors is slices.by_domain else lambda _: ["correct rows"]
    same_prompt = len({run.task for run in runs}) == 1
    for run in runs:
        series = run.name if same_prompt else f"{run.name}, {short_task(run.task)}"
        for is_error, grouping in ((True, of_errors), (False, of_correct)):
            answers = (answer for answer in run.answers if answer.is_error == is_error)
            for name, own in slices.group(answers, grouping).items():
                yield _bar(series, name, not is_error, ((a.doc, _flagged(a)) for a in own))


def _classes_by_domain(runs: list[Run], source: str) -> Chart:
    """Rules look at every error; people saw only some."""
    errors = {a.id: a for run in runs for a in run.answers if a.is_error}.values()
    seen = [a for a in errors if (a.doc["label_source"] == "human") == (source == "human")]
    domains = slices.group(seen, slices.by_domain)
    bars = [
        _bar(
            name, domain, False, ((a.doc, name in a.doc["error_classes"]) for a in domains[domain])
        )
        for name in slices.group(seen, slices.by_class(source))
        for domain in sorted(domains)
    ]
    if source == "human":
        title, axis = "people's labels (the paper's Figure 2)", "Share of the labelled errors (%)"
    else:
        title, axis = "rule labels", "Share of the errors that people did not label (%)"
    return Chart(f"classes-{source}", f"Error classes by domain, {title}", axis, bars)
