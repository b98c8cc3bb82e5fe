"""Reading rows with decimal commas. Format 1 names no mark, so a number's form tells it."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from benedect_data.dataset.rows import Row
from benedect_data.text.numbers import has_comma_form, with_points

# The last is in the docs of `benedect_pairs`.
_NUMBERS = ("number", "original_number", "error_number")


def has_decimal_commas(row: Mapping[str, Any]) -> bool:
    """Only a built pair, which is named after its passage. To the paper's authors, 1,2 is 12."""
    is_built = row.get("pair_id") == f"{row.get('domain')}-{row.get('passage_id')}"
    return is_built and any(has_comma_form(row.get(key, "")) for key in _NUMBERS)


def row_with_points(row: Mapping[str, Any]) -> Mapping[str, Any]:
    """For all that takes the value of a row's number. The offsets still hold."""
    return _rewritten(row) if has_decimal_commas(row) else row


def domains_with_commas(rows: Sequence[Row]) -> set[str]:
    return {row["domain"] for row in rows if has_decimal_commas(row)}


def rows_with_points(rows: Sequence[Row]) -> list[Row]:
    """By whole domains, or the rewriting itself would tell an error from its twin."""
    domains = domains_with_commas(rows)
    return [cast(Row, _rewritten(row)) if row["domain"] in domains else row for row in rows]


def _rewritten(row: Mapping[str, Any]) -> dict[str, Any]:
    return {**row, **{key: with_points(row[key]) for key in ("passage", *_NUMBERS) if key in row}}
