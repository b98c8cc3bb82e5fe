"""Runs that are scored in memory, and what a report's page holds of them."""

import random
from pathlib import Path
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit

from benedect.analysis.runs import Run, RunData
from benedect.report.assembly import Report
from benedect_data.provable.config import ProvableConfig
from benedect_data.provable.generator import provable_edition
from benedect_scoring.answers import Answer
from benedect_scoring.kinds import kind_of


def provable(pairs=6, **settings):
    return provable_edition("proved", ProvableConfig(seed=5, pairs_per_domain=pairs, **settings))


def made_run(edition, task, reply, name="model", attempts=1):
    """`reply` takes the kind, a doc and the number of the attempt."""
    kind = kind_of(task)
    answers = [
        Answer.of(kind, doc, *(reply(kind, doc, turn) for turn in range(attempts)))
        for doc in kind.docs(edition)
    ]
    data = RunData(edition.signature, edition.stats.floors, edition.labels_hash)
    sizes = {"docs_scored": len(answers), "docs_in_data": len(answers)}
    return Run(name, task, data, Path(name), answers=answers, name=name, row_name=name, **sizes)


def mostly_right(share=0.7):
    def reply(kind, doc, turn):
        draw = random.Random(f"{share}{doc[kind.id_column]}{turn}")
        if not hasattr(kind, "prompt_for"):
            return [-draw.uniform(1, 5) for _ in range(kind.requests_per_doc)]
        if draw.random() < 0.05:
            return ""
        if draw.random() < share:
            return kind.prompt_for(doc).answer(doc)
        if kind.takes_documents:
            return kind.prompt.answer({"errors": doc["errors"][1:]}) + "\nWrong: 0.987654"
        return kind.prompt_for(doc).answer(doc | {"is_error": not doc["is_error"]})

    return reply


def page_of(runs, folder):
    with patch.object(Report, "_draw"):  # the figures' files take seconds
        Report(runs, []).write(folder / "report")
    return folder / "report/index.html"


def selected(page, link):
    """The attempts that a link selects from what the page holds, each by its run and place."""
    wanted = parse_qs(urlsplit(link).query)

    def passes(slices, keys):
        own = {tuple(page["slices"][at]) for at in slices}
        return all(any((key, v) in own for v in wanted[key]) for key in wanted.keys() & keys)

    of_runs = {"model", "task", "data"}
    of_rows = wanted.keys() - of_runs - {"outcome"}
    profiles = [passes(own, of_rows) for own in page["profiles"]]
    letters = {letter for letter, at in page["outcomes"].items() if passes([at], {"outcome"})}
    return {
        (at, place)
        for at, run in enumerate(page["runs"])
        if passes(run["slices"], of_runs)
        for layout in [page["layouts"][run["layout"]]]
        for place, letter in enumerate(run["outcomes"])
        if letter in letters and profiles[layout[place * len(layout) // len(run["outcomes"])]]
    }


def marked(page, card):
    """Each mark's text and role, from the pieces that the page holds."""
    pieces = [(start, page["texts"][at]) for start, at in card["pieces"]]
    return [
        (text[start - first : end - first], role)
        for start, end, role in card["marks"]
        for first, text in pieces
        if first <= start and end <= first + len(text)
    ]
