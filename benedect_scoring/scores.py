"""What one reading earns on one row."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from benedect_scoring.readings import Reading


class Score(NamedTuple):
    reading: Reading
    # By metric: every one of its kind, with None where it does not apply to the row.
    values: Mapping[str, float | None]
    # What happened, such as "false_alarm". None for likelihoods.
    outcome: str | None = None
    # By metric that is a share of errors or of claims, not of rows: how many of those the row has.
    weights: Mapping[str, float] = MappingProxyType({})
