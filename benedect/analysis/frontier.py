"""Scores against tokens: the models that no other beats on both."""

import math
from collections.abc import Callable, Iterable, Sequence

from benedect.analysis.columns import PEOPLE, Result
from benedect.render.charts import FrontierChart, Point

FRONTIER_NOTE = (
    "A model is on the frontier if no other scores at least as well with fewer tokens, or better "
    "with as many. That goes by the means, so mind the intervals."
)
TOKENIZER_NOTE = (
    "Each model counts in its own tokens, so the counts of different tokenizers are not the same "
    "unit of text."
)


def frontier(results: Iterable[Result]) -> list[Result]:
    """Of the results of one column that have a score and a count of tokens."""
    merits = {
        result: (result.merit, -result.tokens.value)
        for result in results
        if result.tokens and not math.isnan(result.score.value)
    }

    def is_beaten(own: tuple[float, float]) -> bool:
        return any(o != own and o[0] >= own[0] and o[1] >= own[1] for o in merits.values())

    return [result for result, own in merits.items() if not is_beaten(own)]


def frontier_chart(
    results: Iterable[Result],
    name: str,
    title: str,
    label: Callable[[Result], str] = lambda result: result.run.name,
    is_claimed: Callable[[Result], bool] = lambda _: False,
    colour: Callable[[Result], str] = lambda _: "",
) -> FrontierChart | None:
    """For the results of one column. None if none of them has a count of tokens."""
    scored = [r for r in results if r.metric.is_share and not math.isnan(r.score.value)]
    best = frontier(scored)
    points = [
        Point(label(r), r.tokens[:3], r.score[:3], r in best, is_claimed(r), colour(r))
        for r in scored
        if r.tokens
    ]
    if not points:
        return None
    return FrontierChart(name, title, f"{scored[0].metric.label} (%)", points, baselines(scored))


def references_of(results: Sequence[Result]) -> dict[str, float]:
    """Of one column. A partial audit has a floor of its own, so the fullest run stands for all."""
    return max(results, key=lambda result: result.score.n).references


def baselines(results: Sequence[Result]) -> dict[str, float]:
    """Chance, and the floor if it is higher."""
    by_value = {value: name for name, value in references_of(results).items() if name != PEOPLE}
    return {name.lower(): value for value, name in by_value.items()}
