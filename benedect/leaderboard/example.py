"""The passage with which the leaderboard opens. It is the end of a row of `provable`."""

from typing import NamedTuple


class Example(NamedTuple):
    row: str
    before: str
    wrong: str
    after: str
    sum: str
    right: str


EXAMPLE = Example(
    row="finance-7ad8834e72-a-e",
    before=(
        "The reserve fund opened the year at $151,200, received $67,400, paid out $15,800 and "
        "closed at $"
    ),
    wrong="202,200",
    after=".",
    sum="151,200 + 67,400 − 15,800",
    right="202,800",
)
