"""PDF with a text layer, whose structure has to be told from where its words stand."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benedect_data.sources.documents.blocks import Source, UnreadableError
from benedect_data.sources.documents.outline import blocks_of
from benedect_data.sources.documents.pdf.furniture import without_furniture
from benedect_data.sources.documents.pdf.paragraphs import with_paragraphs
from benedect_data.sources.documents.pdf.phrases import Line, lines_of
from benedect_data.sources.documents.pdf.reading_order import flows_of
from benedect_data.sources.documents.pdf.tables import with_tables
from benedect_data.sources.documents.pdf.words import BLACKED_OUT, UNKNOWN, Fault, Page, read_page

MAX_PAGES = 2_000

_ORIGINAL = "Use the file that it was made from, such as Word, Excel or HTML"
_REFUSALS = {
    Fault.SCAN: f"it is a scan, with no text layer. {_ORIGINAL}, or a PDF exported from that",
    Fault.OCR: f"it is a scan, and its text is from OCR, whose digits may be wrong. {_ORIGINAL}",
    Fault.UNMAPPED: (
        f"its fonts do not map to Unicode, so its text layer is garbled. {_ORIGINAL}, "
        "or export it again with other fonts"
    ),
}
_STAND_INS = {UNKNOWN: "do not map to Unicode", BLACKED_OUT: "were blacked out"}


def read_pdf(path: Path) -> list[Source]:
    pages: list[list[Line]] = []
    faults: dict[Fault, list[int]] = {}
    for number, page in enumerate(_pages(path), 1):
        pages.append(lines_of(page.words))
        if page.fault:
            faults.setdefault(page.fault, []).append(number)
    if not any(pages):
        worst = max(faults, key=lambda fault: len(faults[fault]), default=Fault.SCAN)
        raise UnreadableError(_REFUSALS[worst])
    notes = [f"{_listed(numbers)} left out as {fault.value}" for fault, numbers in faults.items()]
    lost = {number for numbers in faults.values() for number in numbers}
    flows = [
        flow
        for number, page in enumerate(without_furniture(pages), 1)
        for flow in ([[]] if number in lost else flows_of(page))
    ]
    for char, meaning in _STAND_INS.items():
        if any(char in line.text for flow in flows for line in flow):
            notes.append(f"{char} stands for characters that {meaning}")
    return [Source(blocks_of(with_paragraphs(with_tables(flows))), notes=tuple(notes))]


def _pages(path: Path) -> Iterator[Page]:
    """PDFium runs no script and follows no link unless forms are set up, and here they are not."""
    import pypdfium2 as pdfium

    try:
        with path.open("rb") as file, closing(pdfium.PdfDocument(file)) as document:
            if len(document) > MAX_PAGES:
                raise UnreadableError(
                    f"it has {len(document):,} pages, and the limit is {MAX_PAGES:,}. Split it"
                )
            for page in document:
                with closing(page):
                    yield read_page(page)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise UnreadableError("it needs a password. Save a copy without one") from error
        raise UnreadableError(
            "it is damaged, or is not a PDF. Download or export it again"
        ) from error


def _listed(numbers: list[int]) -> str:
    if len(numbers) == 1:
        return f"page {numbers[0]} was"
    more = f" and {len(numbers) - 10:,} more" if len(numbers) > 10 else ""
    return f"pages {', '.join(map(str, numbers[:10]))}{more} were"
