"""A ranking of many models, and the matrix of their differences, as tables."""

from benedect.analysis.columns import Result
from benedect.analysis.paired import ALPHA
from benedect.analysis.ranking import RANKS_NOTE, Ranking
from benedect.analysis.references import references_for
from benedect.render.formatting import with_interval, with_refused
from benedect.render.tables import Row, Table
from benedect.report.grid import MEAN, MEAN_NOTE


def ranking_table(heading: str, ranking: Ranking) -> Table:
    first = ranking.results[0]
    metric = first.metric
    rows = [
        [
            *(ranking.rank_text(result), f"({number}) {result.run.label}"),
            with_interval(*result.score[:3], shown=metric.format)
            + MEAN * result.is_mean
            + with_refused(result.refused),
        ]
        for number, result in enumerate(ranking.results, 1)
    ]
    notes = [
        f"On {first.score.n:,} {first.column.presentation.docs_are} of {first.run.data_title}.",
        RANKS_NOTE,
        *[MEAN_NOTE] * any(result.is_mean for result in ranking.results),
    ]
    return Table(
        f"Ranking: {heading}",
        ("Rank", "Model", f"{metric.label} (95% interval)"),
        rows,
        " ".join(notes),
        text_columns=2,
        references=[["", name, metric.format(v)] for name, v in references_for(first).items()],
    )


def difference_matrix(ranking: Ranking) -> Table:
    results, metric = ranking.results, ranking.results[0].metric

    def cell(row: Result, column: Result) -> str:
        if (gap := ranking.gaps.get((row, column))) is None:
            return ""
        return "*" * (gap.p < ALPHA) + with_interval(*gap[:3], shown=metric.format, sign="+")

    rows: list[Row] = [
        [f"({number}) {row.run.label}", *(cell(row, column) for column in results[1:])]
        for number, row in enumerate(results[:-1], 1)
    ]
    note = (
        f"In {'points' if metric.is_share else metric.unit.name}, paired by row. * Significant. "
        f"Corrected for {len(ranking.gaps)} tests: intervals by Bonferroni, stars by Holm."
    )
    header = ("Model", *(f"({number})" for number in range(2, len(results) + 1)))
    return Table("The row's model minus the column's", header, rows, note)
