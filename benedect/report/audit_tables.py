"""Audits in slices: by size, by what the errors are, and by what the documents are."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from more_itertools import all_equal, chunked, flatten

from benedect.analysis import slices
from benedect.analysis.audits import TRAITS, detection_by, tokens_per_figure
from benedect.analysis.runs import Run, measure
from benedect.render.charts import Bar, Chart
from benedect.render.formatting import MISSING, percent, slug, token_rate
from benedect.render.tables import Cell, Row, Table, cell_of
from benedect.report.bars import bar_of, bars_of, chart_of
from benedect.report.dataset_runs import DatasetRuns
from benedect.report.filters import RowSlices
from benedect.report.links import answers_of
from benedect_scoring.answers import Answer
from benedect_scoring.metrics import DETECTION_RATE

_MODELS_IN_A_TABLE = 4
_OF_DOCUMENTS = "n counts documents."
_OF_ERRORS = (
    "n counts errors, and the intervals allow for those that share a document. A mistake that was "
    "carried into other figures is one error."
)
# By filter.
_DETECTION = {"kind": "kind of error", "relation": "relation", "seen": slices.USE_IN_TRAINING}
_ACCURACY = {"error_count": "number of errors", "domain": "domain"}


class AuditTables:
    """All are empty for data with twins."""

    def __init__(self, on_data: DatasetRuns, rows: RowSlices) -> None:
        runs = [run for run in on_data.sliced if run.kind.takes_documents]

        def accuracy(key: str) -> Iterator[Bar]:
            return flatten(bars_of(run, run.name, run.kind.headline, key, rows) for run in runs)

        def detection(key: str) -> Iterator[Bar]:
            for run in runs:
                for name, score in detection_by(run.answers, TRAITS[key]).items():
                    yield bar_of(run, run.name, name, DETECTION_RATE, score, **{key: name})

        # The report draws it as curves, so it is data only.
        self.by_size = _charts("Accuracy", {"size": "size"}, accuracy, _OF_DOCUMENTS)
        detected = _charts("Detection", _DETECTION, detection, _OF_ERRORS)
        self.charts = detected + _charts("Accuracy", _ACCURACY, accuracy, _OF_DOCUMENTS)
        self.size_table = _size_table(runs)
        self.tables = [self.size_table, *flatten(map(_tables, self.charts))]
        self.terminal_tables = [self.size_table, *flatten(map(_tables, detected))]


def _charts(
    score: str, by_key: Mapping[str, str], bars: Callable[[str], Iterator[Bar]], note: str
) -> list[Chart]:
    charts = []
    for key, by in by_key.items():
        title, own = f"{score} by {by}", note + f" {slices.OF_USE_IN_TRAINING}" * (key == "seen")
        charts.append(chart_of(slug(title), title, f"{score} (%)", bars(key), key, own))
    return [chart for chart in charts if len(chart.categories) > 1]


def _tables(chart: Chart) -> Iterator[Table]:
    (panel,) = chart.panels
    for places in chunked(range(len(panel.models)), _MODELS_IN_A_TABLE):
        rows: list[Row] = []
        for name, every in panel.rows.items():
            bars = [every[place] for place in places]
            each = [f"{bar.n if bar else 0:,}" for bar in bars]
            cells = (cell_of(bar.value, bar.low, bar.high) if bar else MISSING for bar in bars)
            rows += [[name, each[0] if all_equal(each) else " / ".join(each), *cells]] * any(bars)
        by = chart.title.partition(" by ")[2].capitalize()
        header = (by, "n", *(panel.models[place] for place in places))
        yield Table(chart.title, header, rows, f"In percent, with 95% intervals. {chart.note}")


def _size_table(runs: Sequence[Run]) -> Table:
    has_tokens = any(run.tokens for run in runs)
    rows = [
        [run.name, rung.removesuffix(" figures"), *_at_a_size(own, answers_of(run, size=rung))]
        + [_spent(own if run.tokens else [])] * has_tokens
        for run in runs
        for rung, own in slices.group(run.answers, slices.by_rung).items()
    ]
    header = (
        *("Model", "Figures", "n", "Accuracy", "Floor", "Detection", "Precision", "Unreadable"),
        *["Tokens per figure"] * has_tokens,
    )
    note = (
        "Shares are in percent, and the accuracy has its 95% interval. Sizes are rounded to a "
        "power of two. The floor is what the best way of guessing scores on these documents."
    )
    return Table("Accuracy by size", header, rows, note)


def _at_a_size(answers: list[Answer], link: str) -> list[str | Cell]:
    scores = {metric.name: measure(metric, answers) for metric in answers[0].kind.metrics}
    others = (scores[name].value for name in ("detection_rate", "precision", "generation_error"))
    floor = slices.floor_among(answers)
    accuracy = replace(cell_of(*scores["accuracy"][:3]), answers=link)
    return [f"{len(answers):,}", accuracy, *map(percent, (floor, *others))]


def _spent(answers: list[Answer]) -> str:
    spent = tokens_per_figure(answers)
    return token_rate(spent.value) if spent else MISSING
