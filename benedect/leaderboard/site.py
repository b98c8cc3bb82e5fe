"""The leaderboard's folder: static pages, and the same tables in Markdown."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from benedect.analysis.columns import headings_of
from benedect.leaderboard.board import Division
from benedect.leaderboard.entrants import Entrant
from benedect.leaderboard.example import EXAMPLE
from benedect.leaderboard.joining import Address, recipes_for
from benedect.leaderboard.token_claims import CLAIM_NOTE
from benedect.outputs import publishing
from benedect.render.pages import write_page
from benedect.render.tables import Table, to_markdown
from benedect.report import terms
from benedect.report.attempts_table import attempts_table
from benedect.report.section import sections_of
from benedect_data.text import markdown
from benedect_data.text.printable import one_line

_NO_ADDRESS = Address()
# What the pages and the Markdown both say.
_WORDS = {
    "question": "Does a language model notice a wrong number in a text like this?",
    "twin": "The text's twin has the right number, and a model must call that one correct.",
    "scores": (
        "A score is the percentage that a model gets right in the task that its heading names. The "
        "brackets hold its 95% interval."
    ),
    "ranks": terms.RANK.meaning,
    "trust": (
        "Every score is recomputed from the submitted answers. That the named model gave them is "
        "taken on trust."
    ),
    "divisions": "Models are ranked together only if they had the same texts and the same rules.",
    "install": (
        "Install benedect with `pip install '.[hf]'` in a clone of its repository. Then set "
        "`MODEL` to your model's Hugging Face id or folder, and `NAME` to a plain name for its "
        "files, and run these commands. For vLLM or a hosted model, change `--model` and "
        "`--model_args` as benedect's manual says."
    ),
    "files": "The .json files hold your model's answers, which may quote the passages.",
    "hand_in": "Hand them in at",
    "no_address": "Send them to whoever published this leaderboard, who has given no address here.",
}


def write_site(divisions: Sequence[Division], out: Path, address: Address = _NO_ADDRESS) -> None:
    runs = (entry.run for own in divisions for e in own.entrants for entry in e.entries)
    glossary = terms.used_by(runs)
    with publishing(out, "leaderboard") as folder:
        write_page(
            folder / "index.html",
            "leaderboard.html",
            divisions=divisions,
            words=_WORDS,
            example=EXAMPLE,
            glossary=glossary,
            recipes=recipes_for(divisions),
            address=address,
        )
        text = "\n\n".join(filter(None, _markdown(divisions, glossary, address))) + "\n"
        (folder / "leaderboard.md").write_text(text, encoding="utf-8")
        for division in divisions:
            for entrant in division.entrants:
                _write_model_page(entrant, division, divisions, folder)


def _markdown(
    divisions: Sequence[Division], glossary: list[terms.Term], address: Address
) -> Iterator[str]:
    escape, own = markdown.escape, EXAMPLE
    yield from ("# BeNEDect leaderboard", _WORDS["question"])
    yield f"> {escape(own.before)}**{own.wrong}**{own.after}"
    yield f"{own.sum} is {own.right}, not {own.wrong}. {_WORDS['twin']}"
    yield " ".join(_WORDS[name] for name in ("scores", "ranks", "trust", "divisions"))
    for division in divisions:
        yield from (f"## {division.title}", division.remark)
        for table in division.tables:
            yield f"### {escape(table.title)}"
            explained = [name for name in dict.fromkeys(table.header) if name in table.explanations]
            yield _definitions((name, f"{table.explanations[name]}.") for name in explained)
            yield to_markdown(table)
    yield from ("## Terms", _definitions((term.name, term.meaning) for term in glossary))
    yield from ("## Submit a model", _WORDS["install"])
    for recipe in recipes_for(divisions):
        yield from (f"### {recipe.title}", *map(escape, recipe.remarks))
        yield f"```bash\n{recipe.script}\n```"
    where = f"<{address.text}>" if address.is_link else escape(address.text)
    yield _WORDS["files"]
    yield f"{_WORDS['hand_in']} {where}" if where else _WORDS["no_address"]


def _definitions(meanings: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"- **{markdown.escape(a)}**: {markdown.escape(b)}" for a, b in meanings)


def _write_model_page(
    entrant: Entrant, division: Division, divisions: Sequence[Division], folder: Path
) -> None:
    """It holds no passage and no answer, so any data's licence allows it."""
    runs = [entry.run for entry in entrant.entries]
    remarks = [
        f"{entry.run.task} on {division.names.names[entry.run.data.key]}: {remark}"
        for entry in entrant.entries
        for remark in entry.remarks
    ]
    remarks += [CLAIM_NOTE] * any(run.tokens for run in runs)
    write_page(
        folder / entrant.page,
        "model.html",
        entrant=entrant,
        division=division,
        standings=[(c, own) for c in division.contests if (own := c.standing_of(entrant))],
        namesakes=[
            (own, other)
            for own in divisions
            for other in own.entrants
            if other is not entrant and other.name.lower() == entrant.name.lower()
        ],
        words=_WORDS,
        glossary=terms.used_by(runs),
        remarks=remarks,
        sections=sections_of(runs, names=division.names.names),
        attempts=_attempts(entrant, division),
        settings=_settings(entrant),
    )


def _attempts(entrant: Entrant, division: Division) -> Table:
    """Without the model's name, and with the number of attempts after the scores."""
    results = entrant.results
    table = attempts_table(
        {division.names.heading(c): [results[c]] for c in headings_of([results])}
    )
    names = sorted(table.header[1:], key=lambda name: name == "Attempts")
    return table.only([table.header.index(name) for name in names])


def _settings(entrant: Entrant) -> Table:
    rows = []
    for entry in entrant.entries:
        given = (f"{k}={json.dumps(v)}" for k, v in entry.run.settings.items() if v is not None)
        rows.append(list(map(one_line, (entry.run.task, entry.file_name, ", ".join(given)))))
    return Table("How it was run", ("Task", "Submission", "Settings"), rows, text_columns=3)
