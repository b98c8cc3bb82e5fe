"""The horizon of an audit run, as `compare`, the leaderboard and the exports show it."""

from benedect.analysis.columns import Result
from benedect.analysis.horizon import NO_HORIZON
from benedect.analysis.runs import Run
from benedect.render.formatting import MISSING
from benedect.render.tables import Cell
from benedect.report import terms

HORIZON_HEADING = "Horizon, in figures"
HORIZON_NOTE = terms.HORIZON.meaning


def horizon_cell(result: Result | None) -> Cell:
    if result is None or result.run.horizon is None:
        return Cell(MISSING)
    horizon = result.run.horizon
    return Cell(horizon.text, f"[{horizon.interval_text}]", order=horizon.sort_key)


def horizon_sentence(run: Run) -> str | None:
    if (own := run.horizon) is None:
        return None
    if own.estimate.side == "unknown":
        return NO_HORIZON
    interval = f"95% interval: {own.interval_text}"
    return f"Its horizon is {own.text} figures ({interval}).{own.guessable_note}"
