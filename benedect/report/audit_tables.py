"""Audits in slices: by size, by what the errors are, and by what the documents are."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from more_itertools import all_equal, chunked

from benedect.analysis import slices
from benedect.analysis.audits import Trait, detection_by, tokens_per_figure
from benedect.analysis.runs import Measurement, Run, measure
from benedect.render.charts import Bar, Chart
from benedect.render.formatting import MISSING, percent, token_rate
from benedect.render.tables import Cell, Row, Table, cell_of
from benedect.report.dataset_runs import DatasetRuns
from benedect_scoring.answers import Answer

_MODELS_IN_A_TABLE = 4
_INTERVALS = "In percent, with 95% intervals."
_OF_DOCUMENTS = f"{_INTERVALS} n counts documents."
_OF_ERRORS = (
    f"{_INTERVALS} n counts errors, and the intervals allow for those that share a document. A "
    "mistake that was carried into other figures is one error."
)

_Measurer = Callable[[Run], Mapping[str, Measurement]]


class _Slicing(NamedTuple):
    score: str
    by: str
    measurer: _Measurer
    note: str
    is_in_terminal: bool = False


def _accuracy(grouping: slices.Grouping) -> _Measurer:
    return lambda run: {
        name: measure(run.kind.headline, own)
        for name, own in slices.group(run.answers, grouping).items()
    }


def _detection(by: str, trait: Trait, remark: str = "") -> _Slicing:
    note = f"{_OF_ERRORS} {remark}".strip()
    return _Slicing("Detection", by, lambda run: detection_by(run.answers, trait), note, True)


_BY_SIZE = _Slicing("Accuracy", "size", _accuracy(slices.by_rung), _OF_DOCUMENTS)
_SLICINGS = (
    _detection("kind of error", lambda _, error: error["kind"]),
    _detection("relation", lambda _, error: error["relation"]),
    _detection(slices.USE_IN_TRAINING, slices.use_in_training, slices.OF_USE_IN_TRAINING),
    _Slicing("Accuracy", "number of errors", _accuracy(slices.by_error_count), _OF_DOCUMENTS),
    _Slicing("Accuracy", "domain", _accuracy(slices.by_domain), _OF_DOCUMENTS),
)


class AuditTables:
    """All are empty for data with twins."""

    def __init__(self, on_data: DatasetRuns) -> None:
        runs = [run for run in on_data.others if run.kind.takes_documents and run.answers]
        # The report draws it as curves, so it is data only.
        self.by_size = _chart(_BY_SIZE, runs)
        self.charts = [_chart(slicing, runs) for slicing in _SLICINGS]
        self.tables = [_size_table(runs)]
        self.terminal_tables = list(self.tables)
        for slicing, chart in zip(_SLICINGS, self.charts, strict=True):
            tables = [
                _table(slicing, chart, own) for own in chunked(chart.series, _MODELS_IN_A_TABLE)
            ]
            self.tables += tables
            self.terminal_tables += tables * slicing.is_in_terminal


def _chart(slicing: _Slicing, runs: Sequence[Run]) -> Chart:
    bars = [
        Bar(run.name, name, False, score.value, score.low, score.high, score.n)
        for run in runs
        for name, score in slicing.measurer(run).items()
    ]
    title = f"{slicing.score} by {slicing.by}"
    return Chart(title.lower().replace(" ", "-"), title, f"{slicing.score} (%)", bars)


def _table(slicing: _Slicing, chart: Chart, models: Sequence[str]) -> Table:
    rows: list[Row] = []
    for name, own in chart.groups(slices.in_order):
        bars = {bar.series: bar for bar in own if bar.series in models}
        each = [f"{bars[model].n if model in bars else 0:,}" for model in models]
        sizes = each[0] if all_equal(each) else " / ".join(each)
        cells = {model: cell_of(bar.value, bar.low, bar.high) for model, bar in bars.items()}
        rows += [[name, sizes, *(cells.get(model, MISSING) for model in models)]] * bool(bars)
    return Table(chart.title, (slicing.by.capitalize(), "n", *models), rows, slicing.note)


def _size_table(runs: Sequence[Run]) -> Table:
    has_tokens = any(run.tokens for run in runs)
    rows = [
        [run.name, rung.removesuffix(" figures"), *_at_a_size(own)]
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


def _at_a_size(answers: list[Answer]) -> list[str | Cell]:
    scores = {metric.name: measure(metric, answers) for metric in answers[0].kind.metrics}
    others = (scores[name].value for name in ("detection_rate", "precision", "generation_error"))
    floor = slices.floor_among(answers)
    return [f"{len(answers):,}", cell_of(*scores["accuracy"][:3]), *map(percent, (floor, *others))]


def _spent(answers: list[Answer]) -> str:
    spent = tokens_per_figure(answers)
    return token_rate(spent.value) if spent else MISSING
