"""The table of attempts and tokens, for the results that have either."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from benedect.analysis.columns import Result
from benedect.analysis.frontier import FRONTIER_NOTE, TOKENIZER_NOTE, frontier
from benedect.render.formatting import MISSING, token_count
from benedect.render.tables import Cell, Table, cell_of
from benedect.report.grid import MEAN

_ATTEMPTS_NOTE = (
    "The score is the mean over a row's attempts. The majority is the most frequent reading, and "
    "a tie is wrong. Majority, any and all can be compared only at an equal number of attempts."
)
_TOKENS_NOTE = f"Tokens are those generated in an attempt, thinking included. {TOKENIZER_NOTE}"


def attempts_table(
    columns: Mapping[str, Sequence[Result]],
    is_brief: bool = False,
    marks: Callable[[Result], str] = lambda _: "",
) -> Table:
    """`columns` are by heading. A brief table has intervals only for the score and the tokens."""
    rows, has_marks = [], False
    for heading, results in columns.items():
        best = frontier(results) if sum(bool(result.tokens) for result in results) > 1 else []
        if any(result.attempts_and_tokens for result in results):
            rows += [_cells(own, heading, best, is_brief, marks(own)) for own in results]
            has_marks |= any(map(marks, results))
    # The fullest row has the columns in their order, and tokens come last.
    names = dict.fromkeys(name for row in sorted(rows, key=len, reverse=True) for name in row)
    header = sorted(names, key=lambda name: {"Tokens": 1, "Frontier": 2}.get(name, 0))
    notes = [
        "Scores are in percent, with 95% intervals.",
        "Their marks are those of the main table." * has_marks,
        _ATTEMPTS_NOTE * any(row["Attempts"] != "1" for row in rows),
        _TOKENS_NOTE * ("Tokens" in header),
        FRONTIER_NOTE * ("Frontier" in header),
    ]
    filled = [[row.get(name, MISSING) for name in header] for row in rows]
    return Table("Attempts and tokens", header, filled, " ".join(filter(None, notes)), 2)


def _cells(
    result: Result, task: str, best: list[Result], is_brief: bool, marks: str
) -> dict[str, str | Cell]:
    headline = cell_of(*result.score[:3], result.metric.format)
    cells: dict[str, str | Cell] = {
        "Model": result.run.name,
        "Task": task,
        "Attempts": str(result.attempts or "mixed"),
        result.metric.label: replace(headline, text=headline.text + MEAN * result.is_mean + marks),
    }
    for metric, score in result.over_attempts.items():
        cell = cell_of(*score[:3], metric.format)
        cells[metric.label.split()[0]] = cell.text if is_brief else cell
    if result.tokens:
        cells["Tokens"] = cell_of(*result.tokens[:3], token_count)
        cells |= {"Frontier": "yes" if result in best else "no"} if best else {}
    return cells
