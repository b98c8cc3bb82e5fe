"""For each column of audits in the main table: the horizons, and accuracy against size."""

from collections.abc import Iterator, Mapping
from statistics import geometric_mean

from more_itertools import chunked

from benedect.analysis import slices
from benedect.analysis.audits import tokens_per_figure
from benedect.analysis.columns import Result
from benedect.analysis.horizon import LEVEL
from benedect.analysis.runs import Run, measure
from benedect.render.charts import Series, SizeChart
from benedect.render.formatting import MISSING, token_rate
from benedect.render.tables import Cell, Table, cell_of
from benedect.report.main_table import MainTable
from benedect.report.token_figures import CURVES_IN_A_CHART, footnote_on, with_size
from benedect_scoring.answers import Answer

_NOTE = (
    "The horizon is the number of figures at which a model audits half of the documents exactly, "
    "with its 95% interval. It is never extrapolated beyond the sizes that were run, and leaves "
    "out those at which a guess is right half of the time."
)
_TOKENS_NOTE = (
    "Tokens per figure are all generated tokens over all figures, so large documents weigh more."
)


def horizon_table(main: MainTable) -> Table:
    rows: list[list[str | Cell]] = []
    for column, heading in main.grid.headings.items():
        for result in main.results_in(column):
            if horizon := result.run.horizon:
                spent = tokens_per_figure(result.run.answers)
                rows.append(
                    [
                        *(result.run.name, heading, f"{result.score.n:,}"),
                        Cell(horizon.text + main.marks(result), f"[{horizon.interval_text}]"),
                        cell_of(*spent[:3], token_rate) if spent else MISSING,
                    ]
                )
    has_tokens = any(row[-1] != MISSING for row in rows)
    has_marks = any(main.marks(r) for c in main.columns for r in _audits(main.results_in(c)))
    notes = [_NOTE, _TOKENS_NOTE * has_tokens, "Marks are those of the main table." * has_marks]
    header = ("Model", "Task", "n", "Horizon", "Tokens per figure")
    return Table("Horizons", header, rows, " ".join(filter(None, notes)), 2).only(
        range(len(header) - (not has_tokens))
    )


def size_charts(main: MainTable, prefixes: Mapping[str, str]) -> Iterator[SizeChart]:
    """`prefixes` begin the files' names, and are by the data's key."""
    for column, heading in main.grid.headings.items():
        results = _audits(main.results_in(column))
        for number, some in enumerate(chunked(results, CURVES_IN_A_CHART), 1):
            fullest = max(some, key=lambda result: result.score.n).run
            yield SizeChart(
                f"{prefixes[column.data_key]}accuracy-by-size" + f"-{number}" * (number > 1),
                f"Accuracy against size: {heading}",
                "Documents audited exactly (%)",
                [_curve(main, result) for result in some],
                LEVEL,
                [(size, slices.floor_among(own)) for size, own in _rungs(fullest)],
                footnote_on(main, some),
            )


def _audits(results: list[Result]) -> list[Result]:
    return [r for r in results if r.run.horizon]


def _curve(main: MainTable, result: Result) -> Series:
    points = [(size, *measure(result.metric, own)[:3]) for size, own in _rungs(result.run)]
    horizon = result.run.horizon
    name = f"{with_size(main, result)}, horizon {horizon and horizon.text}"
    return Series(name, points, main.colours[result.run.name])


def _rungs(run: Run) -> Iterator[tuple[float, list[Answer]]]:
    """Each stands at the typical size of its documents."""
    for own in slices.group(run.answers, slices.by_rung).values():
        yield round(geometric_mean(max(answer.doc["figures"], 1) for answer in own), 1), own
