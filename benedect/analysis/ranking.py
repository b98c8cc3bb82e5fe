"""Many models on one task: every paired difference, and the ranks that they leave possible."""

import math
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import combinations
from typing import Any

from benedect.analysis.columns import Result
from benedect.analysis.paired import ALPHA, Difference, holm, paired_difference, tested
from benedect.analysis.runs import estimate_without_rows

RANKS_NOTE = (
    "A rank is a range, which leaves out only the places that paired tests rule out (p < 0.05, "
    "corrected by Holm's method for all pairs of models)."
)

# The higher-placed minus the other. Intervals are Bonferroni's, and p is Holm's.
Gaps = dict[tuple[Result, Result], Difference]


class Ranking:
    def __init__(self, results: Iterable[Result]) -> None:
        scored = (result for result in results if not math.isnan(result.score.value))
        self.results = sorted(scored, key=lambda result: (-result.merit, result.run.name))
        self.gaps = _all_gaps(self.results, _gap)
        self._beats = {
            (first, second) if first.metric.merit(gap.value) > 0 else (second, first)
            for (first, second), gap in self.gaps.items()
            if gap.is_significant
        }

    @cached_property
    def token_gaps(self) -> Gaps:
        """Among the results that have their answers and counts of tokens."""
        counts = {
            result: result.observations(result.column.kind.answer_tokens)
            for result in self.results
            if result.tokens and result.by_doc
        }

        def gap(first: Result, second: Result, alpha: float) -> Difference:
            metric = first.column.kind.answer_tokens
            return paired_difference(metric, counts[first], counts[second], alpha)

        return _all_gaps(counts, gap)

    def range_of(self, result: Result) -> tuple[int, int]:
        better = sum((other, result) in self._beats for other in self.results)
        worse = sum((result, other) in self._beats for other in self.results)
        return 1 + better, len(self.results) - worse

    def rank_text(self, result: Result) -> str:
        best, worst = self.range_of(result)
        return str(best) if best == worst else f"{best}–{worst}"

    def is_among_the_best(self, result: Result) -> bool:
        """The best, or not significantly worse. A lone result is neither."""
        if len(self.results) < 2 or result not in self.results:
            return False
        # A lucky run on a few rows beats nobody, so the best of the fullest runs leads too.
        leaders = (self.results[0], max(self.results, key=lambda other: other.score.n))
        return not any((leader, result) in self._beats for leader in leaders)

    def as_json(self) -> dict[str, Any]:
        first = self.results[0]
        return {
            "task": first.column.task,
            "signature": first.run.data.signature,
            "metric": first.metric.name,
            "models": [
                {"model": result.run.name, "task_version": result.run.task_version}
                | {"thinking": result.run.thinking, "refused": result.refused}
                | {"rank_range": self.range_of(result), **result.score._asdict()}
                | result.attempts_and_tokens
                | result.horizon_as_json
                for result in self.results
            ],
            "differences": _listed(self.gaps),
            **({"token_differences": _listed(self.token_gaps)} if self.token_gaps else {}),
        }


def _listed(gaps: Gaps) -> list[dict[str, Any]]:
    return [
        {"model": model.run.name, "minus": other.run.name, **gap._asdict()}
        for (model, other), gap in gaps.items()
    ]


def _all_gaps(
    results: Iterable[Result], gap: Callable[[Result, Result, float], Difference]
) -> Gaps:
    pairs = list(combinations(results, 2))
    gaps = [gap(*pair, ALPHA / len(pairs)) for pair in pairs]
    corrected = (g._replace(p=p) for g, p in zip(gaps, holm([g.p for g in gaps]), strict=True))
    return dict(zip(pairs, corrected, strict=True))


def _gap(first: Result, second: Result, alpha: float) -> Difference:
    if not first.by_doc.keys().isdisjoint(second.by_doc.keys()):
        return paired_difference(first.metric, first.by_doc, second.by_doc, alpha)
    # Without samples there is nothing to pair.
    a, b = first.score, second.score
    stderr = math.hypot(a.stderr, b.stderr)
    return tested(estimate_without_rows(a.value - b.value, stderr, 0, min(a.n, b.n)), alpha)
