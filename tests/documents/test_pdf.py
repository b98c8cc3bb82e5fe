"""PDFs that reportlab draws: their prose, their pages and their faults."""

import io

import pytest
from pdf_pages import PROSE, Pages, plain
from PIL import Image
from reportlab.lib.pagesizes import letter
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.lib.utils import ImageReader
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph, SimpleDocTemplate

from benedect_data.sources.documents import pdf
from benedect_data.sources.documents.blocks import Heading, UnreadableError
from benedect_data.sources.documents.pdf import read_pdf

STYLES = getSampleStyleSheet()
SALES = [["Region", "2024", "2023"], ["North", "1,200", "1,350"], ["South", "800", "950"]]


@pytest.fixture
def pages(tmp_path):
    return Pages(tmp_path / "a.pdf")


def test_headings_and_paragraphs_over_pages_with_no_furniture(tmp_path):
    def furniture(canvas, document):
        canvas.setFont("Helvetica", 8)
        canvas.drawString(72, 760, "Harbour Ferries Ltd")
        canvas.drawCentredString(306, 40, f"Annual report 2024 | {document.page}")

    long = " ".join([PROSE] * 45)
    story = [("The year", "Heading1"), (PROSE, "BodyText"), ("Routes", "Heading2")]
    story += [(long, "BodyText"), ("Fares rose by 4%.", "BodyText")]
    SimpleDocTemplate(str(tmp_path / "a.pdf"), pagesize=letter).build(
        [Paragraph(text, STYLES[style]) for text, style in story],
        onFirstPage=furniture,
        onLaterPages=furniture,
    )
    (source,) = read_pdf(tmp_path / "a.pdf")
    assert plain(source) == [text for text, _ in story]
    assert [block.level for block in source.blocks if isinstance(block, Heading)] == [1, 2]


@pytest.mark.parametrize("columns", [2, 3])
def test_columns_of_prose_are_read_one_after_the_other(tmp_path, columns):
    width = 540 / columns
    frames = [Frame(36 + index * width, 500, width, 200) for index in range(columns)]
    texts = [f"Route {number} was busy. {PROSE}" for number in range(7)]
    style = STYLES["BodyText"].clone("justified", alignment=4)
    BaseDocTemplate(
        str(tmp_path / "a.pdf"), pagesize=letter, pageTemplates=[PageTemplate(frames=frames)]
    ).build([Paragraph(text, style) for text in texts])
    assert " ".join(plain(read_pdf(tmp_path / "a.pdf")[0])) == " ".join(texts)


def test_marks_hyphens_and_numbers_in_prose(tmp_path, pages):
    text = "We sold 1,234<super>1</super> tickets and saved 1 234 567 kg of CO<sub>2</sub> in all."
    SimpleDocTemplate(str(tmp_path / "b.pdf")).build([Paragraph(text, STYLES["BodyText"])])
    assert plain(read_pdf(tmp_path / "b.pdf")[0]) == [
        "We sold 1,234¹ tickets and saved 1 234 567 kg of CO₂ in all."
    ]
    pages.line("The first ferry of the day carried more passen-")
    pages.line("gers than any other did in the season of 2023-")
    pages.line("2024.")
    assert pages.read() == [
        "The first ferry of the day carried more passengers than any other did in the season of "
        "2023-2024."
    ]


def test_page_numbers_go_and_a_total_at_the_foot_stays(pages):
    for number in (1, 2):
        pages.rows(
            [["Tickets", "Sold"], ["Adult", "70"], ["Child", f"2{number}"], ["", f"9{number}"]]
        )
        if number == 1:
            pages.line("All were sold on board.")
            pages.canvas.drawCentredString(306, 40, "1")
            pages.turn()
    first, note, second = pages.read()
    assert (first[-1], note, second[-1]) == (["", "91"], "All were sold on board.", ["", "92"])


@pytest.mark.parametrize(("turn", "rotate"), [(90, 0), (90, 90), (270, 0), (180, 180)])
def test_rotated_pages(pages, turn, rotate):
    pages.canvas.setPageSize((792, 792))
    pages.canvas.setPageRotation(rotate)
    pages.canvas.translate(396, 396)
    pages.canvas.rotate(turn)
    pages.canvas.translate(-396, -396)
    pages.rows(SALES)
    assert pages.read() == [SALES]


def test_text_drawn_twice_is_read_once_and_a_watermark_never(pages):
    for shift in (0, 0.3):
        pages.y = 700
        pages.canvas.translate(shift, 0)
        pages.rows(SALES)
    pages.canvas.rotate(40)
    pages.canvas.drawString(600, 300, "DRAFT 2")
    assert pages.read() == [SALES]


def scan(pages):
    picture = io.BytesIO()
    Image.new("L", (20, 20), 200).save(picture, "PNG")
    pages.canvas.drawImage(ImageReader(picture), 0, 0, *letter)


def ocr(pages):
    scan(pages)
    text = pages.canvas.beginText(72, 700)
    text.setTextRenderMode(3)
    text.textLine("Sales were 1,200 in the north")
    pages.canvas.drawText(text)


def ocr_under_the_picture(pages):
    pages.rows(SALES * 4)
    scan(pages)


def stamped_scan(pages):
    scan(pages)
    pages.line("Received 3 May")


def unmapped(pages):
    pages.canvas.addLiteral(r"BT /F1 10 Tf 72 700 Td (\001\003 \004\005 \006\007 \016\017) Tj ET")


FAULTS = [
    (scan, "scan, with no text layer"),
    (stamped_scan, "scan, with no text layer"),
    (ocr, "OCR"),
    (ocr_under_the_picture, "OCR"),
    (unmapped, "do not map to Unicode"),
]


@pytest.mark.parametrize(("draw", "cause"), FAULTS)
def test_a_file_with_no_text_to_trust_is_refused(pages, draw, cause):
    draw(pages)
    with pytest.raises(UnreadableError, match=cause):
        pages.read()


@pytest.mark.parametrize("draw", [draw for draw, _ in FAULTS])
def test_such_a_page_among_others_is_left_out_with_a_note(pages, draw):
    pages.rows(SALES)
    pages.turn()
    draw(pages)
    assert pages.read() == [SALES]
    assert pages.source.notes[0].startswith("page 2 was left out")


def test_a_table_is_not_joined_over_a_page_that_was_left_out(pages):
    pages.rows(SALES)
    pages.turn()
    scan(pages)
    pages.turn()
    rest = [["West", "10", "20"], ["Total", "9,000", "9,500"]]
    pages.rows(rest)
    assert pages.read() == [SALES, rest]


def test_text_that_was_blacked_out_stays_hidden(pages):
    pages.canvas.rect(60, 696, 400, 14, fill=1)
    pages.canvas.setFillColor("white")
    pages.rows(SALES[:1])
    pages.canvas.setFillColor("black")
    pages.rows(SALES[1:])
    pages.canvas.rect(330, 669, 22, 12, fill=1)
    assert pages.read() == [[*SALES[:2], ["South", "███", "950"]]]
    assert pages.source.notes == ("█ stands for characters that were blacked out",)


@pytest.mark.parametrize("filled", [False, True])
def test_a_tracked_deletion_is_left_out(pages, filled):
    def stroke(before, text, rise):
        left, width = (pages.canvas.stringWidth(own) for own in (before, text))
        pages.canvas.rect(72 + left, pages.y + rise, width, 0.5 * filled, not filled, filled)

    stroke("Fares were ", "71.9", 3)
    stroke("Fares were 71.9", "77.4", -1)
    pages.line("Fares were 71.977.4 million.")
    # A rule of the page is no deletion.
    pages.canvas.line(20, pages.y + 3, 590, pages.y + 3)
    pages.line("Costs were 12.")
    assert " ".join(pages.read()) == "Fares were 77.4 million. Costs were 12."


def test_text_on_a_background_picture_is_no_scan(pages):
    scan(pages)
    pages.rows(SALES)
    assert pages.read() == [SALES]


def test_passwords_damage_and_length_are_refused(tmp_path, pages, monkeypatch):
    locked = Pages(tmp_path / "locked.pdf", encrypt="secret")
    locked.rows(SALES)
    with pytest.raises(UnreadableError, match="password"):
        locked.read()
    pages.rows(SALES)
    pages.turn()
    pages.rows(SALES)
    monkeypatch.setattr(pdf, "MAX_PAGES", 1)
    with pytest.raises(UnreadableError, match="2 pages, and the limit is 1"):
        pages.read()
    for content in (b"", b"<html>Not found</html>", pages.path.read_bytes()[:300]):
        pages.path.write_bytes(content)
        with pytest.raises(UnreadableError, match="damaged"):
            read_pdf(pages.path)
