"""Every slice that a report shows. Cells' links, the page's menus and `answers.csv` share them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from more_itertools import map_reduce

from benedect.analysis import slices
from benedect.analysis.audits import Trait
from benedect.analysis.presentation import short_task
from benedect.analysis.runs import Run
from benedect.analysis.shortcut import Shortcut, shortcut_among
from benedect.analysis.slices import BY_PROOF, Grouping
from benedect.report.dataset_runs import DatasetRuns
from benedect_data.dataset.floors import Floors
from benedect_scoring.answers import Answer

ERROR_ROWS, CORRECT_ROWS = "error rows", "correct rows"
WITH_ERRORS, CLEAN = "documents with errors", "clean documents"
# By accuracy, for likelihoods, which have no outcome of their own.
_WINS: dict[float | None, str] = {1.0: "right_one_likelier", 0.5: "tie", 0.0: "wrong_one_likelier"}


def _nothing(answer: Answer) -> list[str]:
    return []


class Filter(NamedTuple):
    title: str
    of_twins: Grouping = _nothing
    of_documents: Grouping = _nothing

    def __call__(self, answer: Answer) -> Sequence[str]:
        """It is a grouping for any kind of answer."""
        return (self.of_documents if answer.kind.takes_documents else self.of_twins)(answer)


def _of_errors(trait: Trait) -> Grouping:
    """A document is in the slice of each of its errors."""
    return lambda a: sorted(set(filter(None, (trait(a.doc, error) for error in a.doc["errors"]))))


def _by_prompt(answer: Answer) -> list[str]:
    own = answer.kind.own_prompt_of(answer.doc)
    return [short_task(own)] if own else []


def _by_error_size(answer: Answer) -> Sequence[str]:
    """With a proof, a correct row has the size of its twin's error."""
    return BY_PROOF[slices.ERROR_SIZE](answer) or slices.by_size(answer)


def outcome_of(attempt: Answer) -> str:
    if attempt.score.outcome:
        return attempt.score.outcome
    won = None if attempt.fault else attempt.score.values.get("accuracy")
    return _WINS.get(won, "no_score")


# By their keys in a page's address. These depend on the row alone.
FILTERS = {
    "prompt": Filter("Prompt in the suite", _by_prompt),
    "row": Filter("Row", slices.by_truth, lambda a: [WITH_ERRORS if a.doc["errors"] else CLEAN]),
    "domain": Filter("Domain", slices.by_domain, slices.by_domain),
    "family": Filter("Family", slices.by_family),
    "relation": Filter("Relation", BY_PROOF["relation"], _of_errors(lambda _, e: e["relation"])),
    "error_size": Filter("Error size", _by_error_size),
    "distance": Filter("Distance", BY_PROOF["distance"]),
    "steps": Filter("Steps", BY_PROOF["steps"]),
    "seen": Filter(
        "Seen or unseen relation",
        BY_PROOF[slices.USE_IN_TRAINING],
        _of_errors(slices.use_in_training),
    ),
    "operation": Filter("Operation", slices.by_operation),
    "human_class": Filter("Class, by people", slices.by_class("human")),
    "rule_class": Filter("Class, by rule", slices.by_class("rule")),
    "size": Filter("Document size", of_documents=slices.by_rung),
    "kind": Filter("Kind of error", of_documents=_of_errors(lambda _, error: error["kind"])),
    "error_count": Filter("Number of errors", of_documents=slices.by_error_count),
}
# With those that depend on the run, on the attempt, and on all the rows of the data.
TITLES = {
    **{"model": "Model", "task": "Task", "data": "Data", "outcome": "Outcome"},
    **{key: own.title for key, own in FILTERS.items()},
    "giveaway": "What the number gives away",
}

Values = dict[str, Sequence[str]]
# A key and one of its values.
Slice = tuple[str, str]


def of_run(run: Run) -> Values:
    return {"model": [run.name], "task": [short_task(run.task)], "data": [run.data.title]}


def shortcut_on(on_data: DatasetRuns) -> Shortcut | None:
    """The one whose `slice_of` is the `giveaway` filter. Matched errors give nothing away."""
    runs = [*on_data.featured, *on_data.others]
    runs = [run for run in runs if run.answers and run.kind.headline.is_share and not run.fault]
    if not runs or not isinstance(on_data.floors, Floors) or on_data.floors.matched:
        return None
    return shortcut_among(answer for run in runs for answer in run.answers)


class RowSlices:
    """The slices of each row, worked out once however many runs answered it."""

    def __init__(self, runs: Iterable[Run]) -> None:
        by_data = map_reduce(runs, lambda run: run.data.key)
        self._shortcuts = {key: shortcut_on(DatasetRuns(own)) for key, own in by_data.items()}
        self._known: dict[tuple[str, ...], tuple[Slice, ...]] = {}

    def of(self, run: Run, answer: Answer) -> tuple[Slice, ...]:
        # Runs on the same data differ in its classes if people labelled it between them.
        classes = answer.doc.get("label_source", ""), *answer.doc.get("error_classes", ())
        key = (run.data.key, run.kind.name, answer.id, *classes)
        if key not in self._known:
            found: Values = {name: own(answer) for name, own in FILTERS.items()}
            if shortcut := self._shortcuts[run.data.key]:
                found["giveaway"] = shortcut.slice_of(answer)
            self._known[key] = tuple((name, own) for name in found for own in found[name])
        return self._known[key]


def by_key(slices: Iterable[Slice]) -> dict[str, list[str]]:
    return map_reduce(slices, lambda own: own[0], lambda own: own[1])
