"""Draws text on PDF pages line by line, and reads it back."""

from reportlab.lib.pagesizes import letter
from reportlab.pdfgen.canvas import Canvas

from benedect_data.sources.documents.blocks import Table
from benedect_data.sources.documents.pdf import read_pdf

PROSE = (
    "The ferries carried 48,210 people in 2024, which is 7% more than in the year before, and "
    "the crews lost only 12 days to fog and to the gales of a long and bitter winter."
)


def plain(source):
    return [
        [[cell.text for cell in row] for row in block.rows]
        if isinstance(block, Table)
        else block.content.text
        for block in source.blocks
    ]


class Pages:
    def __init__(self, path, **options):
        self.path = path
        self.canvas = Canvas(str(path), pagesize=letter, **options)
        self.canvas.setFont("Helvetica", 10)
        self.y = 700

    def line(self, text, x=72):
        self.canvas.drawString(x, self.y, text)
        self.y -= 12

    def rows(self, rows, edges=(350, 430, 510), left=72):
        """Labels on the left, and the other cells with their right ends at `edges`."""
        for label, *cells in rows:
            self.canvas.drawString(left, self.y, label)
            for edge, cell in zip(edges, cells, strict=False):
                self.canvas.drawRightString(edge, self.y, cell)
            self.y -= 14

    def turn(self):
        self.canvas.showPage()
        self.canvas.setFont("Helvetica", 10)
        self.y = 700

    def read(self):
        self.canvas.save()
        (self.source,) = read_pdf(self.path)
        return plain(self.source)
