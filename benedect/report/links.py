"""The address, within a report's page, of the answers behind a cell or a bar."""

from collections.abc import Iterable
from urllib.parse import urlencode

from more_itertools import always_iterable

from benedect.analysis.presentation import outcome_in_words, short_task
from benedect.analysis.runs import Run
from benedect.report import filters

_OF_ERRORS = ("detection_rate", "correction_rate")
_NAMING_A_FIGURE = ("all_found", "too_many", "some_found", "misplaced", "false_alarm")
_AS_SHOWN = {"outcome": outcome_in_words, "prompt": short_task}


def answers_of(runs: Run | Iterable[Run], **slices: str | Iterable[str]) -> str:
    """Empty where the runs kept no answers.

    The keys are those of `filters.TITLES`, and several values of one key select any of them:
    `answers_of(run, family="sum", row=filters.ERROR_ROWS)`, or `outcome="error_missed"`.
    """
    if unknown := slices.keys() - filters.TITLES.keys():
        raise KeyError(f"{unknown} is not among the filters, {list(filters.TITLES)}")
    own = [runs] if isinstance(runs, Run) else list(runs)
    if not (own and all(run.answers for run in own)):
        return ""
    query = [(key, value) for run in own for key, (value,) in filters.of_run(run).items()]
    for key, values in slices.items():
        query += [(key, _AS_SHOWN.get(key, str)(value)) for value in always_iterable(values)]
    return f"?{urlencode(list(dict.fromkeys(query)))}#answers"


def behind_metric(run: Run, metric: str, **slices: str | Iterable[str]) -> str:
    """The rows that have a part in it: for the false alarms, only the correct ones."""
    is_audit = run.kind.takes_documents
    if metric in _OF_ERRORS:
        slices["row"] = filters.WITH_ERRORS if is_audit else filters.ERROR_ROWS
    elif metric == "false_alarm_rate":
        slices["row"] = filters.CLEAN if is_audit else filters.CORRECT_ROWS
    elif metric == "precision" and is_audit:
        # The page would take an outcome that no attempt had for a stale address.
        had = {score.outcome for answer in run.answers for score in answer.scores}
        slices["outcome"] = [outcome for outcome in _NAMING_A_FIGURE if outcome in had]
        if not slices["outcome"]:
            return ""
    return answers_of(run, **slices)
