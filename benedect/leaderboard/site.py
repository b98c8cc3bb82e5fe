"""The leaderboard's folder: static pages, and the same tables in Markdown."""

import json
from collections.abc import Sequence
from pathlib import Path

from benedect.analysis.columns import headings_of
from benedect.analysis.ranking import RANKS_NOTE
from benedect.leaderboard.board import Division
from benedect.leaderboard.entrants import Entrant
from benedect.leaderboard.token_claims import CLAIM_NOTE
from benedect.outputs import publishing
from benedect.render.pages import write_page
from benedect.render.tables import Table, to_markdown
from benedect.report.attempts_table import attempts_table
from benedect.report.section import sections_of
from benedect_data.text import markdown
from benedect_data.text.printable import one_line

_EXPLANATION = (
    "Does a language model notice a wrong number in a text? Scores are in percent unless their "
    "column says otherwise, with 95% intervals. Each is recomputed from the submitted answers; "
    f"that the named model gave them is taken on trust. {RANKS_NOTE}"
)


def write_site(divisions: Sequence[Division], out: Path) -> None:
    with publishing(out, "leaderboard") as folder:
        page = folder / "index.html"
        write_page(page, "leaderboard.html", divisions=divisions, explanation=_EXPLANATION)
        (folder / "leaderboard.md").write_text(_markdown(divisions), encoding="utf-8")
        for division in divisions:
            for entrant in division.entrants:
                _write_model_page(entrant, division, folder)


def _markdown(divisions: Sequence[Division]) -> str:
    parts = ["# BeNEDect leaderboard", _EXPLANATION]
    for division in divisions:
        parts += [f"## {division.title}", division.remark]
        for table in (*division.front_page, *division.task_tables):
            parts += [f"### {markdown.escape(table.title)}", to_markdown(table)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _write_model_page(entrant: Entrant, division: Division, folder: Path) -> None:
    """It holds no passage and no answer, so any data's licence allows it."""
    remarks = [
        f"{entry.run.task} on {entry.run.data.name}: {remark}"
        for entry in entrant.entries
        for remark in entry.remarks
    ]
    remarks += [CLAIM_NOTE] * any(entry.run.tokens for entry in entrant.entries)
    headings = headings_of([entrant.results])
    write_page(
        folder / entrant.page,
        "model.html",
        name=entrant.name,
        remarks=[f"{division.title}. {division.remark}"] * bool(division.remark) + remarks,
        sections=sections_of(entry.run for entry in entrant.entries),
        attempts=attempts_table({heading: [entrant.results[c]] for c, heading in headings.items()}),
        settings=_settings(entrant),
    )


def _settings(entrant: Entrant) -> Table:
    rows = []
    for entry in entrant.entries:
        given = (f"{k}={json.dumps(v)}" for k, v in entry.run.settings.items() if v is not None)
        rows.append(list(map(one_line, (entry.run.task, entry.file_name, ", ".join(given)))))
    return Table("How it was run", ("Task", "Submission", "Settings"), rows, text_columns=3)
