"""Errors in real documents: their proofs, their rivals and their notation."""

import random
import re

import pytest
from real_support import REPORT, blocks_of, stock_report, surveyed, table

from benedect_data.dataset.document_validation import fault_of_document
from benedect_data.dataset.documents import rivals_of
from benedect_data.documents import mistakes
from benedect_data.documents.real.cutting import cut
from benedect_data.documents.real.errors import plant, row_of
from benedect_data.documents.real.page import Page, notations_of
from benedect_data.seeding import Rng
from benedect_data.sources.documents.blocks import Heading


def rows_of(text, seeds, count=2):
    found = surveyed(text)
    rows = [row_of("a", "b", found, plant(found, count, Rng(seed))) for seed in range(seeds)]
    assert [fault_of_document(row) for row in rows] == [None] * seeds
    return rows


def errors_in(rows):
    return [error for row in rows for error in row["errors"]]


def test_only_the_listed_figures_change_and_every_kind_occurs():
    text = REPORT.replace("as Note 7 explains.", "as Note 7 explains.\n\nBran made 7,352 in 2031.")
    rows, clean = rows_of(text, 150, count=3), surveyed(text).page.text
    for row in rows:
        passage = row["passage"]
        changed = [own for error in row["errors"] for own in (error, *error["carried_into"])]
        for own in sorted(changed, key=lambda own: -own["start"]):
            passage = passage[: own["start"]] + own["original_number"] + passage[own["end"] :]
        assert passage == clean and row["errors"]
    assert {error["kind"] for error in errors_in(rows)} == set(mistakes.KINDS)
    assert not {"1", "2", "7", "2031", "2030"} & {own["original_number"] for own in errors_in(rows)}


def test_any_member_of_a_lone_sum_counts():
    text = table("Crop | Tonnes", "Wheat | 4,121", "Rye | 3,772", "Total | 7,893")
    for row in rows_of(text, 10):
        (error,) = row["errors"]
        rivals = {own["number"] for own in rivals_of(error, row["passage"]).values()}
        assert rivals | {error["original_number"]} == {"4,121", "3,772", "7,893"}


def test_a_cell_where_two_sums_cross_has_no_rival():
    errors = errors_in(rows_of(stock_report(random.Random(0)), 20))
    assert errors and not any(error["rivals"] for error in errors)


@pytest.mark.parametrize(
    ("cells", "notation"),
    [
        (("41.213,5", "977,2", "42.190,7"), r"\d{1,3}(\.\d{3})*,\d"),
        (("41 213,5", "977,2", "42 190,7"), r"\d{1,3}( \d{3})*,\d"),
        (("41'213.5", "977.2", "42'190.7"), r"\d{1,3}('\d{3})*\.\d"),
        (("41213.5", "977.2", "42190.7"), r"\d+\.\d"),
        (("4,12,135", "9,772", "4,21,907"), r"(\d\d?,)?(\d\d,)*\d{1,3}(\.\d)?"),
    ],
)
def test_errors_are_in_the_notation_of_their_document(cells, notation):
    rows = (f"{label} | {cell}" for label, cell in zip(("A", "B", "Total"), cells, strict=True))
    numbers = {error["number"] for error in errors_in(rows_of(table("x | y", *rows), 40))}
    assert len(numbers) > 20 and all(re.fullmatch(notation, number) for number in numbers)


def test_prose_shows_the_notation_where_the_cells_do_not():
    text = "Es waren 3,5 % mehr.\n\n" + table("x | y", "A | 412", "B | 385", "Summe | 797")
    rows = rows_of(text, 60)
    assert {row["decimal_mark"] for row in rows} == {","}
    assert all(error["number"].isdigit() for error in errors_in(rows))


def test_no_error_hides_in_evident_rounding():
    text = table("x | y", "A | 128,400", "B | 37,500", "C | 51,700", "Total | 217,600")
    for error in errors_in(rows_of(text, 40)):
        new, old = (int(error[key].replace(",", "")) for key in ("number", "original_number"))
        assert new % 100 == 0 and abs(new - old) > 400
    rough = table("x | 2031", "Food | 38,517", "Rent | 1,240") + "Food was about $38,517."
    errors = errors_in(rows_of(rough, 40))
    assert errors and all(abs(int(e["number"].replace(",", "")) - 38_517) > 1900 for e in errors)


def test_no_error_rests_on_a_slip():
    for row in rows_of(REPORT.replace("21,874", "21,784"), 30, count=3):
        slipped = {member["start"] for slip in row["slips"] for member in slip["members"]}
        used = {own["start"] for e in row["errors"] for own in (e, *e["proof"]["operands"])}
        assert slipped and used and not slipped & used


def test_cutting_loses_nothing_and_repeats_only_the_headings_above():
    blocks = blocks_of(REPORT)
    first, second = cut(blocks, 60)
    assert first + second[1:] == blocks and second[0] == blocks[0]
    assert Page(second, notations_of(blocks)[0]).text.startswith(
        "# Harrowby Mill: the year in figures\n\n## 2. Stock\n\n| Tonnes |"
    )
    assert list(cut(blocks, 1000)) == [blocks]


def test_a_long_section_is_cut_between_blocks_and_a_table_keeps_its_caption():
    blocks = blocks_of(REPORT)
    pieces = list(cut(blocks, 5))
    body = [[block for block in piece if not isinstance(block, Heading)] for piece in pieces]
    assert body == [blocks[2:4], blocks[4:5], blocks[6:]]
    captioned = blocks_of("Table 1: Costs\n\n(in millions)\n\n" + table("x | y", "A | 412"))
    assert list(cut(captioned, 2)) == [captioned]
