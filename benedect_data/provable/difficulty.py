"""What makes a provable error hard: how small it is, and how far apart its evidence lies."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import Any

from benedect_data.provable.proofs import members

ERROR_SIZES = ("under 5%", "5% to 25%", "25% to 2x", "2x to 10x", "10x or more")
ERROR_SIZE_EDGES = (0.05, 0.25, 1.0, 9.0)

DISTANCES = (
    "under 25 words",
    "25 to 99 words",
    "100 to 499 words",
    "500 to 1,999 words",
    "2,000 to 7,999 words",
    "8,000 words or more",
)
_DISTANCE_EDGES = (25, 100, 500, 2000, 8000)


def size_between(first: float, second: float) -> float:
    """By what share the larger exceeds the smaller: 0.25 for 80 and 100, 9 for 3 and 30."""
    smaller, larger = sorted((abs(first), abs(second)))
    # Rounded, so that 0.3 and 3 are tenfold apart and not a hair less.
    return round(larger / smaller - 1, 9) if smaller else float("inf")


def error_size_band(row: Mapping[str, Any]) -> str:
    """The same for all four rows of an exchange.

    The size is a column because the two numbers do not always give it: a year, a date or an hour
    is measured from the other end of its period.
    """
    return ERROR_SIZES[bisect_right(ERROR_SIZE_EDGES, row["error_size"])]


def distance(row: Mapping[str, Any]) -> int:
    """The words from the first number of the relation to its last."""
    starts = [span.start for span in members(row).values()]
    return len(row["passage"][min(starts) : max(starts)].split())


def distance_band(row: Mapping[str, Any]) -> str:
    return DISTANCES[bisect_right(_DISTANCE_EDGES, distance(row))]
