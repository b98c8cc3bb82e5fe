"""The relations that occur in the tests alone, so that a score on them owes nothing to training."""

from benedect_data.documents import graph

PROVABLE = frozenset(
    {
        *("feet_and_inches", "weeks_in_days", "nested_groups", "higher_rate", "points"),
        *("mean_of_three", "per_thousand", "discount", "speed", "compound_growth", "age"),
        "minutes_between",
    }
)
LEDGER = frozenset({graph.MEAN, graph.RANK, graph.COUNT, graph.FILTERED_SUM, graph.PRODUCT})
