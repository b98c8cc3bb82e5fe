"""What the leaderboard's headings call each dataset. Signatures stay in the small print."""

from collections.abc import Iterable

from benedect.analysis.columns import Column
from benedect.analysis.presentation import short_task
from benedect.analysis.runs import Run, RunData
from benedect.report import terms
from benedect.report.dataset_runs import data_names


class DataNames:
    """Datasets of one name are numbered, in the same way on every page."""

    def __init__(self, runs: Iterable[Run]) -> None:
        runs = list(runs)
        self.data: dict[str, RunData] = {run.data.key: run.data for run in runs}
        self.names = data_names(runs)

    def heading(self, column: Column) -> str:
        metric = column.kind.headline
        unit = "" if metric.is_share else f", {metric.name} in {metric.unit.name}"
        return f"{short_task(column.task)} on {self.names[column.data_key]}{unit}"

    def explanation(self, column: Column) -> str:
        return terms.of_column(column.task, self.data[column.data_key].name)

    def signatures(self, columns: Iterable[Column]) -> str:
        keys = dict.fromkeys(column.data_key for column in columns)
        each = (f"{self.names[key]} has the signature {self.data[key].title}" for key in keys)
        return f"Data: {'; '.join(each)}."
