"""What must be true of documents before they are scored, whoever made them."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import TypeAdapter, ValidationError

from benedect_data.dataset.documents import Document
from benedect_data.dataset.proof_validation import NUMBER, fault_of_formula, fault_of_spans
from benedect_data.exceptions import BenedectError
from benedect_data.provable import proofs
from benedect_data.text.numbers import to_float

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
    for own in changed:
        if own["start"] < 0 or row["passage"][own["start"] : own["end"]] != own["number"]:
            return "passage[start:end] is not the number"
        if not (NUMBER.fullmatch(own["number"]) and NUMBER.fullmatch(own["original_number"])):
            return "number and original_number hold only digits, commas and a point"
    if len({to_float(error["number"]) for error in row["errors"]}) < len(row["errors"]):
        return "two errors have one number, so a reply could not tell them apart"
    starts = {own["start"] for own in changed}
    for number, own_error in enumerate(row["errors"], 1):
        try:
            fault = _fault_of_error({**own_error, "passage": row["passage"]}, starts)
        except BenedectError as error:
            fault = str(error).rstrip(".")
        if fault:
            return f"in error {number}, {fault}"
    return None


def _fault_of_error(error: Mapping[str, Any], changed: set[int]) -> str | None:
    """`error` has its passage, as a row of format 2 does."""
    if fault := fault_of_spans(error, _MOST_OPERANDS) or fault_of_formula(error, is_error=True):
        return fault
    if any(operand["start"] in changed for operand in error["proof"]["operands"]):
        return "an operand of the proof is itself wrong"
    original = to_float(error["original_number"])
    if not proofs.holds(
        error["proof"]["formula"], proofs.values(error) | {proofs.TARGET: original}
    ):
        return "the proof is false with the original number"
    gap = abs(to_float(error["number"]) - original)
    if not (math.isfinite(error["tolerance"]) and 0 <= error["tolerance"] < gap):
        return "the tolerance must be less than the error, and not negative"
    return None
