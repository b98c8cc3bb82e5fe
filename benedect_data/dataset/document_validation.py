"""What must be true of documents before they are scored, whoever made them."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import TypeAdapter, ValidationError

from benedect_data.dataset.documents import Document, rivals_of
from benedect_data.dataset.proof_validation import fault_of_formula, fault_of_spans
from benedect_data.exceptions import BenedectError
from benedect_data.provable import proofs
from benedect_data.text.notation import NUMBER, value_in

_DOCUMENT = TypeAdapter(Document)
_MOST_OPERANDS = 200


def fault_of_documents(rows: Sequence[Document]) -> str | None:
    """Its place and its cause."""
    seen = set()
    for number, row in enumerate(rows, 1):
        if fault := fault_of_document(row) or ("its id is taken" if row["id"] in seen else None):
            return f"row {number}: {fault}"
        seen.add(row["id"])
    return None


def fault_of_document(given: Mapping[str, Any]) -> str | None:
    try:
        row = _DOCUMENT.validate_python(given, strict=True)
    except ValidationError as error:
        return f"{'.'.join(map(str, error.errors()[0]['loc']))} is missing, or of another type"
    changed = [own for error in row["errors"] for own in (error, *error["carried_into"])]
    if row["figures"] < max(len(changed), 1):
        return "figures must count at least one, and all that are wrong"
    if not all(slip["members"] for slip in row["slips"]):
        return "a slip has no members"
    passage, mark = row["passage"], row["decimal_mark"]
    spans = [*changed, *(member for slip in row["slips"] for member in slip["members"])]
    if any(s["start"] < 0 or passage[s["start"] : s["end"]] != s["number"] for s in spans):
        return "passage[start:end] is not the number"
    for number in [*(s["number"] for s in spans), *(own["original_number"] for own in changed)]:
        if not NUMBER[mark].fullmatch(number):
            return f"{number[:40]!r} is not a bare number with {mark!r} as its decimal mark"
    starts = {own["start"] for own in changed}
    for place, own_error in enumerate(row["errors"], 1):
        try:
            fault = _fault_of_error({**own_error, "passage": passage, "decimal_mark": mark}, starts)
        except BenedectError as error:
            fault = str(error).rstrip(".")
        if fault:
            return f"in error {place}, {fault}"
    return _fault_of_naming(row)


def _fault_of_naming(row: Document) -> str | None:
    """A reply names a figure by its number alone."""
    mark = row["decimal_mark"]
    counted: set[float] = set()
    for error in row["errors"]:
        members = (error, *rivals_of(error, row["passage"]).values())
        values = {value_in(member["number"], mark) for member in members}
        if values & counted:
            return "one number counts for two errors, so a reply could not tell them apart"
        counted |= values
    slipped = {value_in(own["number"], mark) for slip in row["slips"] for own in slip["members"]}
    if any(value_in(error["number"], mark) in slipped for error in row["errors"]):
        return "a slip has the number of an error, so a reply could not tell them apart"
    return None


def _fault_of_error(error: Mapping[str, Any], changed: set[int]) -> str | None:
    """`error` has its passage, as a row of format 2 does, and its decimal mark."""
    mark = error["decimal_mark"]
    fault = fault_of_spans(error, _MOST_OPERANDS, NUMBER[mark])
    if fault := fault or fault_of_formula(error, is_error=True):
        return fault
    if len(rivals_of(error, error["passage"])) != len(error["rivals"]):
        return "each rival must be the name of an operand, given once"
    if any(operand["start"] in changed for operand in error["proof"]["operands"]):
        return "an operand of the proof is itself wrong"
    original = value_in(error["original_number"], mark)
    if not proofs.holds(
        error["proof"]["formula"], proofs.values(error) | {proofs.TARGET: original}
    ):
        return "the proof is false with the original number"
    gap = abs(value_in(error["number"], mark) - original)
    if not (math.isfinite(error["tolerance"]) and 0 <= error["tolerance"] < gap):
        return "the tolerance must be less than the error, and not negative"
    return None
