"""A planted error as format 3 stores it."""

from collections.abc import Callable, Mapping

from benedect_data.dataset.documents import CarriedFigure, Error
from benedect_data.dataset.rows import Operand, Proof
from benedect_data.documents.evidence import formula_of
from benedect_data.documents.graph import Graph
from benedect_data.documents.judging import Planted
from benedect_data.text.numbers import Span


def errors_of(
    right: Graph, planted: Planted, spans: Mapping[int, Span], original: Callable[[int], str]
) -> list[Error]:
    """`spans` are the figures as the faulty text has them. In the order of that text."""
    errors = []
    for mistake, evidence in planted.errors:
        own, *followers = (
            CarriedFigure(
                start=spans[index].start,
                end=spans[index].end,
                number=spans[index].number,
                original_number=original(index),
            )
            for index in mistake.changes
        )
        formula, names = formula_of(right, evidence.relation, mistake.figure)
        operands = [
            Operand(name=name, start=spans[member].start, end=spans[member].end)
            for name, member in names.items()
        ]
        error = Error(
            **own,
            proof=Proof(formula=formula, operands=operands),
            tolerance=evidence.tolerance,
            kind=mistake.kind,
            relation=evidence.relation.name,
            carried_into=followers,
            rivals=[name for name, member in names.items() if member in evidence.rivals],
        )
        errors.append(error)
    return sorted(errors, key=lambda error: error["start"])
