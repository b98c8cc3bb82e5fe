"""What the models of one column spend: their attempts, their tokens, and the frontier."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from benedect.analysis.columns import Result
from benedect.analysis.frontier import FRONTIER_NOTE, TOKENIZER_NOTE, frontier, frontier_chart
from benedect.leaderboard.entrants import Entrant
from benedect.leaderboard.token_claims import CLAIM_NOTE, CLAIMED
from benedect.render.charts import FrontierChart
from benedect.render.formatting import MISSING, token_count
from benedect.render.tables import Cell
from benedect.report import terms

ON_FRONTIER = "◆"
TOKENS_HEADING, ATTEMPTS_HEADING = f"Tokens, {CLAIMED}", "Attempts"
TOKENS_NOTE = f"{terms.TOKENS.meaning} {CLAIM_NOTE} {TOKENIZER_NOTE} {ON_FRONTIER} {FRONTIER_NOTE}"


class Spending:
    def __init__(self, heading: str, entrants: Mapping[Result, Entrant]) -> None:
        self._heading, self._entrants = heading, entrants
        self._frontier = frontier(entrants)
        self.has_tokens = any(result.tokens for result in entrants)

    def cell(self, result: Result | None) -> Cell:
        if result is None or result.tokens is None:
            return Cell(MISSING)
        mark = f"{ON_FRONTIER} " * (result in self._frontier)
        return Cell(f"{mark}{token_count(result.tokens.value)}", order=result.tokens.value)

    def as_json(self, result: Result) -> dict[str, Any]:
        return {
            "attempts": result.attempts,
            "claimed_tokens": result.tokens and result.tokens._asdict(),
            "on_frontier": result.tokens and result in self._frontier,
        }

    @cached_property
    def chart(self) -> FrontierChart | None:
        title = f"Accuracy against tokens: {self._heading}"
        return frontier_chart(self._entrants, "tokens", title, self._label, lambda _: True)

    @property
    def left_out(self) -> str:
        names = [self._label(result) for result in self._entrants if not result.tokens]
        return f"Left out, for lack of counts of tokens: {'; '.join(names)}." * bool(names)

    def _label(self, result: Result) -> str:
        return self._entrants[result].label


def attempts_cell(results: Iterable[Result]) -> Cell:
    """A range, if the results differ."""
    counts = {run.attempts for result in results for run in result.runs if run.is_in_words}
    if not counts:
        return Cell(MISSING)
    return Cell("–".join(map(str, sorted({min(counts), max(counts)}))), order=max(counts))
