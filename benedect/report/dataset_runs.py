"""The runs on one dataset. Scores on different data never share a table."""

from collections.abc import Iterable

from more_itertools import map_reduce

from benedect.analysis import paper
from benedect.analysis.prevalence import expected_precision
from benedect.analysis.runs import Run
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import MAIN_TASK, PROMPT_TASKS


def best(runs: Iterable[Run]) -> Run:
    return max(runs, key=lambda run: run.kind.headline.merit(run.headline.value))


class DatasetRuns:
    def __init__(self, runs: list[Run]) -> None:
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
        self.suites = [run for run in runs if run.task == SUITE_TASK and run.headline_by_doc]
        self.precisions = {
            run: [] if run.fault else expected_precision(run.answers) for run in runs
        }
