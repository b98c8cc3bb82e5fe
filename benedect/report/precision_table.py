"""The precision to expect where errors are rare, as a table and in words."""

import math
from collections.abc import Mapping, Sequence

from benedect.analysis.presentation import presentation_of, short_task
from benedect.analysis.prevalence import PREVALENCES, Precision
from benedect.analysis.runs import Run
from benedect.render.formatting import percent
from benedect.render.tables import Cell, Row, Table, cell_of

_NOTE = (
    "The share of alarms that would be right, in percent with 95% intervals, if so few of the "
    "{docs} were wrong and all were otherwise like these. Where a task asks for the wrong number, "
    "an alarm at another number is a false one."
)


def precision_table(runs: Mapping[Run, Sequence[Precision]]) -> Table:
    rows: list[Row] = [
        [run.name, short_task(run.task), *map(_cell, own)] for run, own in runs.items() if own
    ]
    docs = next((presentation_of(run.kind).docs_are for run, own in runs.items() if own), "")
    header = ("Model", "Task", *(f"{share:.0%} wrong" for share in PREVALENCES))
    return Table("Precision to expect", header, rows, _NOTE.format(docs=docs), text_columns=2)


def _cell(precision: Precision) -> Cell:
    return Cell("no alarms") if math.isnan(precision.value) else cell_of(*precision[1:])


def precision_in_words(run: Run, expected: Sequence[Precision]) -> str:
    rare, common = expected
    if math.isnan(rare.value):
        return "It raised no alarm, so its precision is unknown."
    alarms = "the figures that it names to be errors"
    alarms = alarms if run.kind.takes_documents else "its alarms to be right"
    return (
        f"Where {rare.prevalence:.0%} of {presentation_of(run.kind).docs_are} are wrong, expect "
        f"{_share(rare)} of {alarms}, and {_share(common)} where {common.prevalence:.0%} are."
    )


def _share(precision: Precision) -> str:
    _, value, low, high = precision
    if value == 1:  # which says only that the run was too small to show a false alarm
        return f"at least {percent(low)}%"
    return f"{percent(value)}% ({percent(low)} to {percent(high)})"
