"""Tables in PDFs, where each figure must come out in its own row and column."""

import random

import pytest
from pdf_pages import PROSE, Pages, plain
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from benedect_data.sources.documents.pdf import read_pdf

BODY = getSampleStyleSheet()["BodyText"]
HEADER = ["", "2024", "2023"]


@pytest.fixture
def pages(tmp_path):
    return Pages(tmp_path / "a.pdf")


@pytest.fixture
def built(tmp_path):
    def built(*story):
        SimpleDocTemplate(str(tmp_path / "b.pdf")).build(list(story))
        return plain(read_pdf(tmp_path / "b.pdf")[0])

    return built


def test_a_statement_with_no_rules(pages):
    pages.line("The accounts were as follows.")
    pages.y -= 8
    pages.canvas.drawCentredString(420, pages.y, "Year ended 31 March")
    pages.y -= 14
    pages.rows([["", "2024", "2023", "2022"], ["Income:"]])
    for x in (285, 354, 434):
        pages.canvas.drawString(x, pages.y, "$")
    pages.rows([["Fares", "1,200", "1,100", "(950)"], ["Grants", "—", "", "75"]])
    pages.line("Sale of the old ferry and of")
    pages.rows([["   its moorings", "", "310", "—"]])
    pages.rows([["Total " + "." * 60, "1,200", "1,410", "(875)"]])
    pages.y -= 8
    pages.line("Fares rose by 9% in 2024.")
    assert pages.read() == [
        "The accounts were as follows.",
        [
            ["", *["Year ended 31 March"] * 3],
            ["", "2024", "2023", "2022"],
            ["Income:", "", "", ""],
            ["Fares", "$1,200", "$1,100", "$(950)"],
            ["Grants", "—", "", "75"],
            ["Sale of the old ferry and of its moorings", "", "310", "—"],
            ["Total", "1,200", "1,410", "(875)"],
        ],
        "Fares rose by 9% in 2024.",
    ]


@pytest.mark.parametrize("font", ["Helvetica", "Times-Roman", "Courier"])
def test_spaced_thousands_stay_whole_and_close_columns_apart(pages, font):
    rows = [["Nord", "1 234 567", "123", "456"], ["Sud", "12 000,5", "789", "012,5"]]
    pages.canvas.setFont(font, 10)
    step = pages.canvas.stringWidth("012,5  ", font, 10)
    pages.rows(rows, edges=(300, 300 + step, 300 + 2 * step))
    assert pages.read() == [rows]


def test_the_last_dot_of_a_leader_is_no_decimal_point(pages):
    rows = [["Rent", "1,200"], ["Wages", "300"], ["Rate", ".25"]]
    for row, end in zip(rows, (320, 331, 330), strict=True):
        pages.rows([row[:1]])
        pages.y += 14
        for x in range(end - 200, end + 1, 5):
            pages.canvas.drawString(x, pages.y, ".")
        pages.rows([["", row[1]]], edges=(351,))
    assert pages.read() == [rows]


def test_counts_with_shares_and_means_with_errors_keep_one_cell(built):
    rows = [["", "Treated", "Control"], ["Women", "45 (12%)", "131 (7.5%)"]]
    rows += [["Age", "61.5 ± 9.1", "60 ± 8"], ["Total", "2010", "1995"]]
    assert built(Table(rows, 90, style=[("ALIGN", (1, 0), (-1, -1), "CENTRE")])) == [rows]


@pytest.mark.parametrize("valign", ["TOP", "MIDDLE", "BOTTOM"])
def test_a_figure_that_wraps_below_its_sign_stays_in_its_row(built, valign):
    rows = [HEADER, ["Fares", Paragraph("$ 1,460,116", BODY), "$ 90"], ["Fuel", "56", "78"]]
    (table,) = built(Table(rows, [90, 60, 60], style=[("VALIGN", (0, 0), (-1, -1), valign)]))
    assert table == [HEADER, ["Fares", "$1,460,116", "$ 90"], ["Fuel", "56", "78"]]


def test_a_page_number_right_under_a_column_is_no_figure(pages):
    rows = [[f"Pier {n}", str(n * 37 % 100), str(n * 59 % 100)] for n in range(1, 10)]
    for page in range(3):
        pages.y = 100
        pages.rows([*rows[page * 3 : page * 3 + 3], ["", str(page + 1)]])
        pages.turn()
    assert pages.read() == [rows]


def test_footnote_marks_do_not_fuse_with_figures(built):
    marked = [Paragraph(f"1,234<super>{mark}</super>", BODY) for mark in ("1", "(2)")]
    (table,) = built(Table([HEADER, ["Fares", *marked], ["Fuel", "56", "78"]], [150, 80, 80]))
    assert table[1] == ["Fares", "1,234¹", "1,234 (2)"]


@pytest.mark.parametrize("valign", ["TOP", "MIDDLE", "BOTTOM"])
def test_wrapped_labels_and_headings(built, valign):
    rows = [
        ["Route", "Tickets sold on board", "Tickets sold ashore"],
        ["Quay to Mill", "120", "135"],
        ["Quay to the lighthouse by way of Seal Rock", "80", "95"],
        ["Total", "200", "230"],
    ]
    cells = [[Paragraph(cell, BODY) for cell in row] for row in rows]
    assert built(Table(cells, [130, 70, 70], style=[("VALIGN", (0, 0), (-1, -1), valign)])) == [
        rows
    ]


def test_headings_over_groups_of_columns(built):
    rows = [["", "Summer", "", "Winter", ""], ["", "2024", "2023", "2024", "2023"]]
    rows += [["Fares", "10", "11", "12", "13"], ["Fuel", "4", "5", "6", "7"]]
    style = [
        ("SPAN", (1, 0), (2, 0)),
        ("SPAN", (3, 0), (4, 0)),
        ("ALIGN", (1, 0), (-1, -1), "CENTRE"),
    ]
    assert built(Table(rows, 70, style=style)) == [
        [["", "Summer", "Summer", "Winter", "Winter"], *rows[1:]]
    ]


@pytest.mark.parametrize("repeated", [0, 1])
def test_a_table_goes_on_over_pages(built, repeated):
    rows = [HEADER] + [[f"Pier {n}", f"{n * 137:,}", f"{n * 59:,}"] for n in range(1, 130)]
    table = Table(rows, 120, repeatRows=repeated, style=[("ALIGN", (1, 0), (-1, -1), "RIGHT")])
    assert built(table) == [rows]


def test_a_table_goes_on_where_the_next_page_has_another_margin(pages):
    pages.rows([HEADER, ["Fares", "10", "11"], ["Fuel", "4", "5"]])
    pages.turn()
    pages.rows([["Total", "14", "16"]], edges=(320, 400), left=42)
    assert pages.read() == [
        [HEADER, ["Fares", "10", "11"], ["Fuel", "4", "5"], ["Total", "14", "16"]]
    ]


def test_a_new_header_begins_a_new_table(pages):
    first = [HEADER, ["Fares", "10", "11"], ["Fuel", "4", "5"]]
    second = [["Crew", "Men", "Women"], ["Deck", "7", "8"], ["Shore", "3", "2"]]
    pages.rows([*first, [""], *second])
    pages.turn()
    pages.rows(first)
    assert pages.read() == [first, second, first]


def test_a_table_across_two_columns_of_prose_is_not_cut(pages):
    words = PROSE.split()
    for x in (72, 320):
        pages.y = 700
        for start in range(0, len(words), 8):
            pages.line(" ".join(words[start : start + 8]), x)
    rows = [["Fares", "10", "11"], ["Fuel", "4", "5"], ["Total", "14", "16"]]
    pages.y -= 10
    pages.rows(rows, edges=(250, 430))
    assert pages.read() == [PROSE, PROSE, rows]


def test_a_figure_between_two_columns_gives_paragraphs_and_no_wrong_table(pages):
    pages.rows([["Fares", "100", "110"], ["Fuel", "400", "500"]], edges=(300, 330))
    pages.rows([["Both years", "1,110,000"]], edges=(328,))
    assert pages.read() == ["Fares 100; 110", "Fuel 400; 500", "Both years 1,110,000"]


@pytest.mark.parametrize("seed", range(30))
def test_random_tables_come_back_the_same(built, seed):
    draw = random.Random(seed)
    width = draw.randint(2, 6)

    def figure():
        number = f"{draw.randrange(1, 10 ** draw.randint(1, 6)):,}"
        return draw.choice([number] * 5 + [f"({number})", number.replace(",", " "), "—", ""])

    rows = [["Item", *(f"Pier {letter}" for letter in "ABCDEF"[:width])]]
    rows += [[f"Line {n}", *(figure() for _ in range(width))] for n in range(draw.randint(2, 12))]
    rows += [["Total", *(str(draw.randint(1, 999)) for _ in range(width))]]
    style = [
        ("ALIGN", (1, 0), (-1, -1), draw.choice(["LEFT", "CENTRE", "RIGHT"])),
        ("FONT", (0, 0), (-1, -1), draw.choice(["Helvetica", "Times-Roman", "Courier"]), 9),
        *[("GRID", (0, 0), (-1, -1), 0.5, "black")] * draw.randint(0, 1),
    ]
    story = Paragraph(PROSE, BODY), Table(rows, style=style, spaceBefore=8, spaceAfter=8)
    assert built(*story, story[0]) == [PROSE, rows, PROSE]


def test_a_list_above_a_table_is_no_part_of_its_header(pages):
    for item in ("Fares rose", "Costs fell"):
        pages.canvas.drawString(96, pages.y, item)
        pages.line("•", 78)
    rows = [HEADER, ["Fares", "1,200", "1,100"], ["Costs", "800", "950"]]
    pages.rows(rows)
    assert pages.read() == ["- Fares rose", "- Costs fell", rows]


def test_signs_and_percentages_that_stand_apart_from_their_columns(pages):
    pages.rows([["Fares", "1,200", "7%$", "2,410"]], edges=(300, 380, 430))
    pages.rows([["Grants", "310", "(4)", "655"]], edges=(300, 345, 430))
    assert pages.read() == [[["Fares", "1,200", "7%", "$2,410"], ["Grants", "310", "(4)", "655"]]]


def test_a_table_goes_on_past_the_footnotes_of_its_page(pages):
    rows = [["Fares", "1,200", "1,100"], ["Grants", "310", "75"], ["Rents", "40", "45"]]
    pages.rows([HEADER, *rows[:2]])
    pages.y -= 30
    pages.line("¹ The fares were restated.")
    pages.turn()
    pages.rows([HEADER, rows[2], total := ["Total", "1,550", "1,220"]])
    assert pages.read() == [[HEADER, *rows, total], "¹ The fares were restated."]


def test_columns_that_a_page_had_no_room_for_join_their_rows(pages):
    rows = [["", "Q1", "Q2", "Q3", "Total"], ["Fares", "120", "110", "95", "325"]]
    rows.append(["Rents", "40", "45", "42", "127"])
    pages.rows([row[:3] for row in rows], edges=(430, 510))
    pages.turn()
    pages.rows([["", *row[3:]] for row in rows], edges=(120, 200))
    assert pages.read() == [rows]
