"""What must be true of rows before they are scored, whoever made them."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from benedect_data.dataset.rows import ProvableRow, Row, have_proofs
from benedect_data.exceptions import BenedectError
from benedect_data.provable.proofs import holds, members, names_in, values
from benedect_data.provable.relations import FAMILIES

_MOST_OPERANDS = 20
_MOST_STEPS = 20
_NUMBER = re.compile(r"[0-9][0-9,]{0,24}(?:\.[0-9]{1,15})?")
_TWINS = [False, True, False, True]


def first_fault(rows: Sequence[Row]) -> str | None:
    """Its place and its cause."""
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
            fault = _fault_of_labels(row) or _fault_of_spans(row) or _fault_of_formula(row)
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


def _fault_of_spans(row: ProvableRow) -> str | None:
    operands = row["proof"]["operands"]
    if None in row["proof"].values() or any(not o or None in o.values() for o in operands):
        return "a value is missing from the proof"
    if not 1 <= len(operands) <= _MOST_OPERANDS:
        return f"a proof must have from 1 to {_MOST_OPERANDS} operands"
    spans = members(row)
    if len(spans) <= len(operands):
        return "each operand needs a name of its own, other than x"
    for name, (start, end, number) in spans.items():
        if not (0 <= start < end <= len(row["passage"]) and _NUMBER.fullmatch(number)):
            return f"the span of {name[:40]!r} is not a number in the passage"
    if any(first.end > second.start for first, second in pairwise(sorted(spans.values()))):
        return "two spans of the proof overlap"
    if row["passage"][row["start"] : row["end"]] != row["number"]:
        return "passage[start:end] is not the number"
    return None


def _fault_of_formula(row: ProvableRow) -> str | None:
    formula, named = row["proof"]["formula"], values(row)
    if names_in(formula) != set(named):
        return "the formula must use x and every operand, and no other name"
    if holds(formula, named) == row["is_error"]:
        return f"the proof is {'true on an error' if row['is_error'] else 'false on a correct'} row"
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
