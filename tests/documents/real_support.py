"""Invented reports, and short ways to search them."""

import re
import tempfile
from pathlib import Path

from benedect_data.documents.real.page import Page, notations_of
from benedect_data.documents.real.search import survey
from benedect_data.sources.documents import read_documents

REPORT = """\
# Harrowby Mill: the year in figures

## 1. Sales

Sales by product were as follows (in thousands):

| | 2031 | 2030 | Change | % change |
|---|--:|--:|--:|--:|
| Flour | $48,216 | $41,577 | $6,639 | 16.0% |
| Bran | 7,352 | 8,109 | (757) | (9.3)% |
| Animal feed | 21,874 | 19,236 | 2,638 | 13.7% |
| Total sales | $77,442 | $68,922 | $8,520 | 12.4% |

Flour sales were $48.2 million in 2031, as Note 7 explains.

## 2. Stock

| Tonnes | 2031 | 2030 |
|---|--:|--:|
| Opening stock | 3,418 | 2,957 |
| Bought | 61,235 | 57,804 |
| Milled | (60,772) | (57,343) |
| Closing stock | 3,881 | 3,418 |
"""


def table(*rows):
    """Each row as "label | cell | cell"."""
    rule = "|" + "---|" * (rows[0].count("|") + 1)
    return "\n".join([f"| {rows[0]} |", rule, *(f"| {row} |" for row in rows[1:])]) + "\n\n"


def blocks_of(text, suffix=".md"):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"report{suffix}")
        path.write_text(text, encoding="utf-8")
        return read_documents(path)[0].blocks


def surveyed(text, suffix=".md"):
    blocks = blocks_of(text, suffix)
    surveys = (survey(Page(blocks, notation)) for notation in notations_of(blocks))
    return max(surveys, key=lambda own: len(own.related))


def spelt(found, relation):
    """Such as "total: 412 + 377 = 789", in the numbers as they are printed."""
    numbers = [found.page.amounts[member].span.number for member in relation.members]
    expression = re.sub(r"v\[(\d+)\]", lambda own: numbers[int(own[1])], relation.rule.expression)
    return f"{relation.name}: {expression} = {numbers[-1]}"


def relations(text, suffix=".md"):
    found = surveyed(text, suffix)
    return {spelt(found, relation) for relation in found.graph.relations}


def slips(text, suffix=".md"):
    found = surveyed(text, suffix)
    return {spelt(found, slip.relation) for slip in found.slips}


def stock_report(rng, group=","):
    """Another each time, with totals down and across."""
    cells = [[rng.randrange(1000, 90_000) for _ in range(2)] for _ in range(3)]
    cells = [[*row, sum(row)] for row in [*cells, [sum(own) for own in zip(*cells, strict=True)]]]
    rows = [
        " | ".join([label, *(f"{cell:,}".replace(",", group) for cell in row)])
        for label, row in zip(["Wheat", "Rye", "Oats", "Total"], cells, strict=True)
    ]
    return "# Stock\n\n" + table("Tonnes | North | South | Total", *rows)
