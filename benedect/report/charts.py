"""What the paper's Figures 2 to 5 and Table 7 show, as bars with their n and interval."""

from collections.abc import Iterable

from benedect.analysis import slices
from benedect.analysis.runs import Run
from benedect.render.charts import Bar, Chart
from benedect.report.section import Section
from benedect.report.suite import suite_runs
from benedect_scoring.answers import Answer
from benedect_scoring.estimates import Observation, clustered_mean

_ALL_CORRECT = "correct rows"


_DETECTION = (
    ("domain", "Detection by domain (the paper's Figure 3)", slices.by_domain),
    (
        "class-human",
        "Detection by error class, people's labels (Figure 4)",
        slices.by_class("human"),
    ),
    ("class-rule", "Detection by error class, rule labels", slices.by_class("rule")),
    ("operation", "Detection by operation (Figure 5)", slices.by_operation),
    ("size", "Detection by the error's size", slices.by_size),
    (
        "undetectable",
        "Detection of errors that people could not see (Table 7)",
        slices.undetectable_by_domain,
    ),
)


def charts_of(section: Section) -> list[Chart]:
    runs = [run for run in section.featured() if run.headline_by_doc] + suite_runs(section)
    charts = [_classes_by_domain(runs, source) for source in ("human", "rule")]
    for name, title, grouping in _DETECTION:
        bars = [bar for run in runs for bar in _detection(run, grouping, name == "domain", runs)]
        charts.append(Chart(f"detection-by-{name}", title, "Flagged as an error (%)", bars))
    return [chart for chart in charts if any(not bar.is_false_alarm for bar in chart.bars)]


def _bar(series: str, category: str, rows: Iterable[Observation], false_alarm: bool = False) -> Bar:
    found = clustered_mean(rows)
    return Bar(series, category, false_alarm, found.value, *found.share_interval(), found.n)


def _detection(run: Run, grouping: slices.Grouping, by_domain: bool, runs: list[Run]) -> list[Bar]:
    """With the false alarms beside it: a model that always cries error detects everything."""
    same_prompt = all(other.task == run.task for other in runs)
    series = run.label if same_prompt else f"{run.label}, {run.task.removeprefix('benedect_')}"

    def flagged(answers: list[Answer]) -> list[Observation]:
        return [
            Observation(answer.doc["cluster"], float(answer.label == "error")) for answer in answers
        ]

    errors = slices.group((a for a in run.answers if a.is_error), grouping)
    correct = slices.group(
        (a for a in run.answers if not a.is_error),
        slices.by_domain if by_domain else lambda _: [_ALL_CORRECT],
    )
    return [
        *(_bar(series, name, flagged(members)) for name, members in errors.items()),
        *(_bar(series, name, flagged(members), True) for name, members in correct.items()),
    ]


def _classes_by_domain(runs: list[Run], source: str) -> Chart:
    """Rules look at every error; people saw only some."""
    docs = {a.id: a.doc for run in runs for a in run.answers if a.is_error}.values()
    seen = [doc for doc in docs if (doc["label_source"] == "human") == (source == "human")]
    classes = slices.in_order(
        {name for doc in seen if doc["label_source"] == source for name in doc["error_classes"]}
    )
    bars = [
        _bar(
            name,
            domain,
            [
                Observation(d["cluster"], float(name in d["error_classes"]))
                for d in seen
                if d["domain"] == domain
            ],
        )
        for name in classes
        for domain in sorted({doc["domain"] for doc in seen})
    ]
    if source == "human":
        title, axis = "people's labels (the paper's Figure 2)", "Share of the labelled errors (%)"
    else:
        title, axis = "rule labels", "Share of the errors that people did not label (%)"
    return Chart(f"classes-{source}", f"Error classes by domain, {title}", axis, bars)
