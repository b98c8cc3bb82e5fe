"""What must be true of a proof, in a row of format 2 or in an error of format 3."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from benedect_data.provable.proofs import holds, members, names_in, values

# In format 2.
NUMBER = re.compile(r"[0-9][0-9,]{0,24}(?:\.[0-9]{1,15})?")


def fault_of_spans(
    row: Mapping[str, Any], most_operands: int, form: re.Pattern[str] = NUMBER
) -> str | None:
    operands = row["proof"]["operands"]
    if None in row["proof"].values() or any(not o or None in o.values() for o in operands):
        return "a value is missing from the proof"
    if not 1 <= len(operands) <= most_operands:
        return f"a proof must have from 1 to {most_operands} operands"
    spans = members(row)
    if len(spans) <= len(operands):
        return "each operand needs a name of its own, other than x"
    for name, (start, end, number) in spans.items():
        if not (0 <= start < end <= len(row["passage"]) and form.fullmatch(number)):
            return f"the span of {name[:40]!r} is not a number in the passage"
    if any(first.end > second.start for first, second in pairwise(sorted(spans.values()))):
        return "two spans of the proof overlap"
    if row["passage"][row["start"] : row["end"]] != row["number"]:
        return "passage[start:end] is not the number"
    return None


def fault_of_formula(row: Mapping[str, Any], is_error: bool) -> str | None:
    formula, named = row["proof"]["formula"], values(row)
    if names_in(formula) != set(named):
        return "the formula must use x and every operand, and no other name"
    if holds(formula, named) == is_error:
        return f"the proof is {'true on an error' if is_error else 'false on a correct'} row"
    return None
