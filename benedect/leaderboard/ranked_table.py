"""What all of the leaderboard's tables share: rank, model, figures, and then settings."""

from collections.abc import Iterable, Mapping, Sequence

from benedect.analysis.columns import CHANCE, FLOOR, Result
from benedect.analysis.ranking import Ranking
from benedect.leaderboard.entrants import Entrant
from benedect.leaderboard.horizons import HORIZON_HEADING
from benedect.leaderboard.spending import ATTEMPTS_HEADING, TOKENS_HEADING
from benedect.render.tables import Cell, Row, Table
from benedect.report import terms

_EXPLANATIONS = {
    HORIZON_HEADING: terms.HORIZON.brief,
    TOKENS_HEADING: terms.TOKENS.brief,
    ATTEMPTS_HEADING: terms.ATTEMPTS.brief,
}
_REFERENCES = {FLOOR: f"({terms.FLOOR.brief})", CHANCE: f"({terms.CHANCE.brief})"}


def model_row(
    entrant: Entrant,
    result: Result | None,
    ranking: Ranking,
    figures: Iterable[str | Cell],
    mark: str = "",
) -> Row:
    rank = Cell(ranking.rank_text(result), order=ranking.results.index(result)) if result else ""
    detail = f"{entrant.label.removeprefix(entrant.name)} {mark}".strip()
    return [rank, Cell(entrant.name, detail, link=entrant.page), *figures, entrant.settings]


def reference_row(name: str, figures: Iterable[str]) -> Row:
    return ["", Cell(name, _REFERENCES.get(name, "")), *figures, ""]


def ranked_table(
    title: str,
    figures: Iterable[str],
    rows: Sequence[Row],
    note: str,
    references: Sequence[Row],
    explanations: Mapping[str, str],
) -> Table:
    """`figures` are headings. Ranks and settings get a column only if some model has them."""
    header = ("Rank", "Model", *figures, "Settings")
    explained = {
        k: f"{v[0].upper()}{v[1:]}" for k, v in {**_EXPLANATIONS, **explanations}.items() if v
    }
    table = Table(title, header, rows, note, 2, references, 1, explained)
    return table.only([i for i in range(len(header)) if any(row[i] for row in rows)])
