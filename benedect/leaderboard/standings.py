"""Where one model stands in a ranking, as its page says it."""

from collections.abc import Mapping
from typing import NamedTuple

from benedect.analysis.columns import Result
from benedect.analysis.ranking import Ranking
from benedect.leaderboard.entrants import Entrant
from benedect.render.tables import Cell, cell_of


class Standing(NamedTuple):
    rank: str
    out_of: int
    score: Cell
    # Those from which it has no detectable difference. Each adds one place to its rank's range.
    tied_with: list[Entrant]


class Contest(NamedTuple):
    """A ranking, with the heading and the id under which the front page has it."""

    title: str
    id: str
    explanation: str
    ranking: Ranking
    entrants: Mapping[Result, Entrant]

    def standing_of(self, entrant: Entrant) -> Standing | None:
        results, gaps = self.ranking.results, self.ranking.gaps
        own = next((result for result in results if self.entrants[result] is entrant), None)
        if own is None:
            return None
        tied = [
            self.entrants[other]
            for other in results
            if other is not own and not (gaps.get((own, other)) or gaps[other, own]).is_significant
        ]
        score = cell_of(*own.score[:3], own.metric.format)
        return Standing(self.ranking.rank_text(own), len(results), score, tied)
