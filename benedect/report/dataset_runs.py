"""The runs on one dataset. Scores on different data never share a table."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from more_itertools import map_reduce

from benedect.analysis import paper
from benedect.analysis.columns import task_order
from benedect.analysis.prevalence import Precision, expected_precision
from benedect.analysis.runs import Run
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import MAIN_TASK, PROMPT_TASKS


def best(runs: Iterable[Run]) -> Run:
    return max(runs, key=lambda run: run.kind.headline.merit(run.headline.value))


def data_names(runs: Iterable[Run]) -> dict[str, str]:
    """For headings, by the data's key. Datasets of one name are numbered."""
    names = {run.data.key: run.data.name for run in runs}
    return {
        key: name + f" ({number})" * (len(keys) > 1)
        for name, keys in map_reduce(sorted(names), names.__getitem__).items()
        for number, key in enumerate(keys, 1)
    }


class DatasetRuns:
    def __init__(self, runs: list[Run], models: Sequence[str] = ()) -> None:
        """`models` are the runs' names, in the order in which to show them."""
        self.all = runs
        official = [run for run in runs if paper.applies_to(run.data.name)]
        self.has_paper_rows = bool(official)
        self.data = (official or runs)[0].data
        self.floors = runs[0].data.floors
        scored = [run for run in runs if run.scores]
        # Of the paper's prompts, by model.
        self.prompted = map_reduce((r for r in scored if r.task in PROMPT_TASKS), lambda r: r.name)
        # For each model, the one of those that the summary and the figures show.
        self.featured = [
            next((run for run in own if run.task == MAIN_TASK), None) or best(own)
            for own in self.prompted.values()
        ]
        self.others = [run for run in scored if run.task not in PROMPT_TASKS]
        places = {name: place for place, name in enumerate(models)}
        self.shown = sorted(
            [*self.featured, *self.others],
            key=lambda run: (task_order(run.task), places.get(run.name, 0)),
        )
        self.suites = [r for r in self.shown if r.task == SUITE_TASK and r.headline_by_doc]
        # Those that are scored slice by slice.
        self.sliced = [
            run
            for run in self.shown
            if run.answers and run.kind.headline.is_share and not run.fault
        ]

    @cached_property
    def precisions(self) -> dict[Run, list[Precision]]:
        return {run: [] if run.fault else expected_precision(run.answers) for run in self.all}
