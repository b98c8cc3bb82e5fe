"""Workbooks as people lay them out."""

import re
import zipfile
from datetime import date

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from benedect_data.sources.documents.blocks import Table, UnreadableError
from benedect_data.sources.documents.workbook import read_workbook, sheets

SALES = [["Region", "Q1", "Q2"], ["North", 120, 135], ["South", 80, 95], ["Total", 200, 230]]
COSTS = [["Cost", "Plan"], ["Rent", 40], ["Wages", 75]]


def texts(rows):
    return [[str(cell) for cell in row] for row in rows]


def book_of(rows, title="Sales"):
    book = openpyxl.Workbook()
    book.active.title = title
    for row in rows:
        book.active.append(row)
    return book


@pytest.fixture
def source(tmp_path):
    def source(book, edit=None):
        """`edit` changes the first sheet's XML, to get what openpyxl does not write."""
        path = tmp_path / "book.xlsx"
        book.save(path)
        if edit:
            with zipfile.ZipFile(path) as archive:
                members = {name: archive.read(name) for name in archive.namelist()}
            name = "xl/worksheets/sheet1.xml"
            members[name] = edit(members[name].decode())
            with zipfile.ZipFile(path, "w") as archive:
                for name, content in members.items():
                    archive.writestr(name, content)
        (only,) = read_workbook(path)
        return only

    return source


def plain(source):
    return [
        [[cell.text for cell in row] for row in block.rows]
        if isinstance(block, Table)
        else block.content.text
        for block in source.blocks
    ]


def test_each_sheet_has_a_heading_and_titles_and_notes_are_paragraphs(source):
    book = book_of([["Sales by region"], ["In thousands"], *SALES, ["Source: the till"]])
    book.active["E4"] = "Checked in May"
    book.create_sheet("Empty")
    costs = book.create_sheet("Costs")
    for row in COSTS:
        costs.append([None, None, *row])
    assert plain(source(book)) == [
        *("Sales", "Sales by region", "In thousands", texts(SALES), "Source: the till"),
        *("Checked in May", "Costs", texts(COSTS)),
    ]


@pytest.mark.parametrize("between", [[[]], [[], []], [[], ["Costs"]], [[], ["Costs"], []]])
def test_stacked_tables_are_separate(source, between):
    titles = [row[0] for row in between if row]
    found = plain(source(book_of(SALES + between + COSTS)))
    assert found == ["Sales", texts(SALES), *titles, texts(COSTS)]


def test_tables_side_by_side_are_separate_below_a_wide_one(source):
    wide = [["Shop", *"ABCDE"], ["Quay", 1, 2, 3, 4, 5], ["Mill", 6, 7, 8, 9, 10]]
    rows = [[*left, None, *right] for left, right in zip(SALES, [*COSTS, []], strict=True)]
    found = plain(source(book_of([*wide, [], *rows])))
    assert found == ["Sales", texts(wide), texts(SALES), texts(COSTS)]


def test_blank_rows_and_spacer_columns_do_not_split_a_statement(source):
    rows = [
        [None, None, 2024, None, 2023],
        [],
        ["Income"],
        ["Fees", None, 900, None, 800],
        ["Grants", None, 1110, None, 1195],
        [],
        ["Total income", None, 2010, None, 1995],
        [],
        [],
        ["Spending"],
        ["Wages", None, 700, None, None],
    ]
    assert plain(source(book_of(rows)))[1:] == [
        [
            ["", "2024", "2023"],
            ["Income", "", ""],
            ["Fees", "900", "800"],
            ["Grants", "1110", "1195"],
            ["Total income", "2010", "1995"],
            ["Spending", "", ""],
            ["Wages", "700", ""],
        ]
    ]


def test_merged_headings_stand_over_each_column_and_a_figure_stands_once(source):
    book = book_of(
        [["Sales in 2024"], ["Region", "First half"], [None, "Q1", "Q2"], SALES[1], ["South", 175]]
    )
    for area in ("A1:C1", "A2:A3", "B2:C2", "B5:C5"):
        book.active.merge_cells(area)
    title, table = plain(source(book))[1:]
    assert title == "Sales in 2024"
    assert table == [
        ["Region", "First half", "First half"],
        ["", "Q1", "Q2"],
        ["North", "120", "135"],
        ["South", "175", ""],
    ]


def test_cells_are_as_displayed(source):
    raised = CellRichText("1,234", TextBlock(InlineFont(vertAlign="superscript"), "1"))
    book = book_of([["Item", date(2024, 3, 31), "Share"], ["Two\nlines", -1234.5, 0.125]])
    book.active.append(["Marked", raised, 0.1 + 0.2])
    book.active["B2"].number_format = "#,##0_);(#,##0)"
    book.active["C2"].number_format = "0%"
    assert plain(source(book))[1] == [
        ["Item", "2024-03-31", "Share"],
        ["Two lines", "(1,235)", "13%"],
        ["Marked", "1,234¹", "0.3"],
    ]


def test_hidden_sheets_and_workings_are_left_out(source):
    book = book_of([[*row, 7777] for row in SALES])
    book.active.column_dimensions["D"].hidden = True
    for state in ("hidden", "veryHidden"):
        secret = book.create_sheet(state)
        secret.sheet_state = state
        secret.append(["Salary", "=1+1"])
    found = source(book)
    assert plain(found) == ["Sales", texts(SALES)]
    assert found.notes == ("2 hidden sheets were left out", "4 hidden cells were left out")


@pytest.mark.parametrize(
    "hide",
    [
        lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True),
        lambda sheet: sheet.column_dimensions.group("C", "C", hidden=True),
        lambda sheet: setattr(sheet["C2"], "number_format", ";;;"),
    ],
)
def test_a_table_with_hidden_parts_is_left_out_whole(source, hide):
    rows = [[*row, last] for row, last in zip(SALES, ["Half", 255, 175, 430], strict=True)]
    book = book_of([*rows, [], *COSTS])
    hide(book.active)
    found = source(book)
    assert plain(found) == ["Sales", texts(COSTS)]
    assert "1 table was left out (Sales!A1:D4)" in found.notes[-1]


def test_a_workbook_whose_only_table_has_hidden_parts_is_refused(source):
    book = book_of(SALES)
    book.active.row_dimensions[2].hidden = True
    with pytest.raises(UnreadableError, match="unhide"):
        source(book)


def test_formulas_give_their_stored_values_or_a_refusal(source):
    book = book_of([*SALES[:3], ["Total", "=B2+B3", "=C2+C3"]])

    def storing(*values):
        stored = iter(values)
        return lambda xml: re.sub(r"<v ?/>|<v></v>", lambda _: f"<v>{next(stored)}</v>", xml)

    assert plain(source(book, storing(200, 230)))[1] == texts(SALES)
    with pytest.raises(UnreadableError, match=r"Sales!B4 has no stored value.*recalculate"):
        source(book)
    with pytest.raises(UnreadableError, match=r"all store 0.*recalculate"):
        source(book, storing(0, 0))


def test_a_formula_may_give_the_empty_text(source):
    book = book_of([*SALES[:3], ["Total", 200, '=""']])
    found = source(book, lambda xml: xml.replace('<c r="C4"', '<c r="C4" t="str"'))
    assert plain(found)[1][-1] == ["Total", "200", ""]


def test_empty_reaches_of_a_sheet_cost_nothing(source):
    book = book_of(SALES)
    book.active["XFD1048576"].font = Font(bold=True)
    merged = '</sheetData><mergeCells><mergeCell ref="A9:XFD999999"/></mergeCells>'
    found = source(book, lambda xml: xml.replace("</sheetData>", merged))
    assert plain(found) == ["Sales", texts(SALES)]


@pytest.mark.parametrize(
    ("limit", "message"), [("MAX_CELLS", "12 filled cells"), ("MAX_UNPACKED_BYTES", "unpacks")]
)
def test_limits(source, monkeypatch, limit, message):
    monkeypatch.setattr(sheets, limit, 5)
    with pytest.raises(UnreadableError, match=message):
        source(book_of(SALES))


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "not a whole"), (b"a,b\n1,2", "not a whole"), (b"\xd0\xcf\x11\xe0....", "password")],
)
def test_other_files_are_refused(tmp_path, content, message):
    (tmp_path / "a.xlsx").write_bytes(content)
    with pytest.raises(UnreadableError, match=message):
        read_workbook(tmp_path / "a.xlsx")


def test_a_broken_sheet_and_an_empty_workbook_are_refused(source):
    with pytest.raises(UnreadableError, match="not a whole"):
        source(book_of(SALES), lambda xml: xml[:-80])
    with pytest.raises(UnreadableError, match="no visible cell"):
        source(book_of([]))


def test_a_column_of_words_in_one_table_does_not_cut_the_others(source):
    sales = [[label, first, None, None, None, last] for label, first, last in SALES]
    costs = [["Cost", "Plan", None, "Owner"], ["Rent", 40, None, "Ann"], ["Wages", 75, None, "Bo"]]
    assert plain(source(book_of([*sales, [], *costs])))[1] == texts(SALES)
