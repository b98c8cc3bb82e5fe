"""What must be true of rows before they are scored, whoever made them."""

import math
from collections.abc import Sequence
from typing import Any

from benedect_data.dataset.document_validation import fault_of_documents
from benedect_data.dataset.documents import are_documents
from benedect_data.dataset.proof_validation import fault_of_formula, fault_of_spans
from benedect_data.dataset.rows import ProvableRow, Row, have_proofs
from benedect_data.exceptions import BenedectError
from benedect_data.provable.relations import FAMILIES

_MOST_OPERANDS = 20
_MOST_STEPS = 20
_TWINS = [False, True, False, True]


def first_fault(rows: Sequence[Any]) -> str | None:
    """Its place and its cause."""
    if are_documents(rows):
        return fault_of_documents(rows)
    for number, row in enumerate(rows, 1):
        if None in row.values() or None in row["error_classes"] or None in row["votes"].values():
            return f"row {number}: a value is missing"
    return _fault_of_proofs(rows) if have_proofs(rows) else _fault_of_twins(rows)


def _fault_of_twins(rows: Sequence[Row]) -> str | None:
    for start in range(0, len(rows), 2):
        twins, pair = rows[start : start + 2], rows[start]["pair_id"]
        if [(row["pair_id"], row["is_error"]) for row in twins] != [(pair, False), (pair, True)]:
            return (
                f"row {start + 1}: twins are adjacent and share a pair_id, with the correct one "
                "first"
            )
    return None


def _fault_of_proofs(rows: Sequence[ProvableRow]) -> str | None:
    """An exchange is two pairs of twins, so this checks those too."""
    for number, row in enumerate(rows, 1):
        try:
            fault = _fault_of_labels(row) or fault_of_spans(row, _MOST_OPERANDS)
            fault = fault or fault_of_formula(row, row["is_error"])
        except BenedectError as error:
            fault = str(error).rstrip(".")
        if fault:
            return f"row {number}: {fault}"
    seen = set()
    for start in range(0, len(rows), 4):
        exchange = rows[start : start + 4]
        if exchange[0]["exchange_id"] in seen or not _is_exchange(exchange):
            return (
                f"row {start + 1}: an exchange is four adjacent rows with an exchange_id of their "
                "own, two pairs of twins in which each number is once right and once wrong"
            )
        seen.add(exchange[0]["exchange_id"])
    return None


def _fault_of_labels(row: ProvableRow) -> str | None:
    if row["family"] not in FAMILIES:
        return f"the family must be one of {', '.join(FAMILIES)}"
    if not 1 <= row["steps"] <= _MOST_STEPS:
        return f"steps must be from 1 to {_MOST_STEPS}"
    if not 0 < row["error_size"] < math.inf:
        return "error_size must be a positive number"
    return None


def _is_exchange(rows: Sequence[ProvableRow]) -> bool:
    if [row["is_error"] for row in rows] != _TWINS:
        return False
    numbers, pairs = [row["number"] for row in rows], [row["pair_id"] for row in rows]
    blanked = [(row["passage"][: row["start"]], row["passage"][row["end"] :]) for row in rows]
    return (
        len({row["exchange_id"] for row in rows}) == 1
        and numbers == numbers[::-1]
        and pairs[0] == pairs[1] != pairs[2] == pairs[3]
        and blanked[::2] == blanked[1::2]
    )
