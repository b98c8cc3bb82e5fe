import json
import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import FIXTURES

from benedect_scoring.readers.location import Location, read_location
from benedect_scoring.readers.location.findings import Findings, read_findings
from benedect_scoring.readings import NoAnswer

FOLDER = FIXTURES / "locations"
ACCOUNTS = (FOLDER / "accounts.md").read_text(encoding="utf-8")


def cases(name):
    lines = (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def summary(response, document=ACCOUNTS):
    found = read_findings(response, document)
    return found.rule if isinstance(found, NoAnswer) else found.label


@pytest.mark.parametrize(
    "case", cases("findings-tuning") + cases("findings-smollm3"), ids=lambda case: case["findings"]
)
def test_replies_are_read_as_labelled(case):
    document = case.get("passage") or (FOLDER / case["document"]).read_text(encoding="utf-8")
    found = summary(case["response"], document)
    assert sorted(found.split("; ")) == sorted(case["findings"].split("; "))


def test_findings_keep_their_order_and_say_how_they_were_read():
    reply = "Wrong: 340\nShould be: at least 350\nWrong: -37\nShould be: between -75 and -70"
    assert read_findings(reply, ACCOUNTS) == Findings(
        "field",
        (Location("field", 340, bounds=(350, math.inf)), Location("field", 37, bounds=(70, 75))),
    )
    assert read_findings("Nothing is wrong.", ACCOUNTS) == Findings("prose")


@pytest.mark.parametrize(
    ("response", "reason"), [("", "empty"), (" \n", "empty"), (ACCOUNTS, "passage_continued")]
)
def test_a_reply_that_says_nothing_is_unreadable(response, reason):
    assert summary(response) == reason


def test_neighbouring_cells_stay_apart():
    for document in ("| a | 12 | 345 |", "|a|12|345|"):
        assert summary("Wrong: 12/345", document) == "12; 345"
        assert summary("Wrong: 12,345", document) == "12345"


def test_a_figure_is_scaled_down_only_where_the_document_has_tables_in_thousands():
    reply = "Wrong: 431,000\nShould be: 413,000"
    assert summary(reply, "| Sales (£000) | 431 |") == "431 -> 413"
    assert summary(reply, "| Sales (£) | 431 |") == "431000 -> 413000"


def test_a_quoted_table_is_no_list_of_findings():
    table = "| Item | Reported | Corrected |\n|---|---|---|\n| Stock | 410 | 395 |\n"
    assert summary(table.replace(" | ", "  |  "), f"# Restatement\n\n{table}") == "no_verdict"
    assert summary(table, "Stock was 410.") == "410 -> 395"


def test_real_replies_that_name_one_number_are_read_as_locate_reads_them():
    compared = 0
    for case in cases("smollm3"):
        only = read_location(case["response"], case["passage"])
        if isinstance(only, Location) and (only.wrong is None or only.wrong != only.should_be):
            assert summary(case["response"], case["passage"]) == only.label
            compared += 1
    assert compared > 40


LAYOUTS = [
    ("", "Wrong: {}\nShould be: {}\n"),
    ("Final answer:\n", "- **Wrong:** £{} (North, 2024) / **Should be:** £{}\n"),
    (
        "",
        "### Table 2\nThe rows give another total.\n\nWrong: Total 2024: ({})\nShould be: -{}\n\n",
    ),
    ("Wrong:\n", "* {} -> {}\n"),
    ("| Where | Wrong | Should be |\n|---|---|---|\n", "| Note 3 | {} | {} |\n"),
    ("", '{{"wrong": "{}", "should_be": "{}"}}\n'),
]


@pytest.mark.parametrize(("opening", "each"), LAYOUTS)
def test_any_figures_are_read_back_from_each_layout(opening, each):
    draw = random.Random(0)
    for _ in range(20):
        values = draw.sample(range(1, 10 ** draw.randint(2, 7)), 2 * draw.randint(1, 12))
        form = draw.choice(["{:,}", "{:,}.5"])
        written = [form.format(value) for value in values]
        pairs = list(zip(written[::2], written[1::2], strict=True))
        document = "| In 2024 | " + " | ".join(written[::2]) + " |"
        reply = opening + "".join(each.format(*pair) for pair in pairs)
        expected = "; ".join(" -> ".join(pair).replace(",", "") for pair in pairs)
        assert summary(reply, document) == expected


PIECES = (
    "Wrong: ;\nWrong: ;\nShould be: ;Should be: ;\nWrong: none\n;none;4,231;12;0;2024;1,2,3;(;);,;"
    " ;\n;\n- ;-;/;=;+;->;:;.;%;£;§;|;[;]; or ; and ;third ;million ;m;1e99;<think>;wait ;the ;½;"
    "final answer:;at least ;is wrong;says ; but ;errors:\n;Stated: ;"
    '\n| Wrong | Should be |\n|-|-|\n|;{"wrong": ;}'
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split(";")), max_size=25).map("".join))
def test_any_reply_is_read_without_raising(response):
    found = read_findings(response, ACCOUNTS)
    if isinstance(found, Findings):
        assert len(set(found.locations)) == len(found.locations)
        assert all(location.wrong >= 0 for location in found.locations)
    else:
        assert found.label == "unreadable"
