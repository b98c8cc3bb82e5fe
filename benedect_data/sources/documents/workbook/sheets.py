"""The filled cells of each visible sheet, as Excel displays them."""

import re
import warnings
import zipfile
import zlib
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benedect_data.sources.documents.blocks import UnreadableError
from benedect_data.sources.documents.lines import Run, line_of
from benedect_data.sources.documents.styles import Font
from benedect_data.sources.documents.texts import is_figure
from benedect_data.sources.documents.workbook.number_formats import displayed

MAX_CELLS = 200_000
MAX_UNPACKED_BYTES = 64 * 2**20

_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, LookupError, SyntaxError, TypeError, ValueError
# A workbook with a password is wrapped in the container that .xls files have.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_VALUE_END = re.compile(rb"</(?:\w+:)?(?:v|is)>")
_SHIFTS = {"superscript": 1, "subscript": -1}
_TRUE = ("1", "true")
_RECALCULATE = "Open it in Excel or LibreOffice, recalculate it and save it"


@dataclass(slots=True)
class SheetCell:
    row: int
    column: int
    text: str
    figure: bool
    # The far corner, if it is merged.
    last_row: int
    last_column: int
    # By its row, its column or its number format.
    hidden: bool = False


def read_sheets(path: Path) -> tuple[dict[str, list[SheetCell]], int]:
    """Also counts the hidden sheets, which are not read at all."""
    import openpyxl

    with path.open("rb") as file, warnings.catch_warnings():
        # openpyxl warns of each feature that it would lose on saving.
        warnings.simplefilter("ignore")
        if file.read(4) == _COMPOUND_FILE:
            raise UnreadableError(
                "it needs a password, or is an old .xls file. Save it as .xlsx with no password"
            )
        try:
            archive = zipfile.ZipFile(file)
            size = sum(m.file_size for m in archive.infolist() if "/media/" not in m.filename)
            if size > MAX_UNPACKED_BYTES:
                raise UnreadableError(
                    f"it unpacks to {size / 2**20:,.0f} MiB, and the limit is "
                    f"{MAX_UNPACKED_BYTES // 2**20} MiB. Save the sheets that you need on their own"
                )
            book = openpyxl.load_workbook(file, read_only=True, keep_links=False, rich_text=True)
            reader = _Reader(book)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            _check_cells(visible)
            sheets = {sheet.title: reader.cells(sheet) for sheet in visible}
            # XlsxWriter stores 0 for every formula, and asks Excel to work them out on opening.
            if reader.results == {0} and b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml"):
                raise UnreadableError(f"its formulas all store 0 for a value. {_RECALCULATE}")
        except UnreadableError:
            raise
        except (*_DAMAGE, OSError, AttributeError) as error:
            raise UnreadableError(
                "it is damaged, or is not a whole xlsx workbook. Open it in Excel, and save it "
                "as an Excel Workbook (.xlsx)"
            ) from error
    return sheets, len(book.worksheets) - len(visible)


def _check_cells(sheets: list[Any]) -> None:
    """Counts them in the XML, since parsing that many would take seconds."""
    count = 0
    for sheet in sheets:
        with sheet._get_source() as source:
            count += sum(1 for _ in _VALUE_END.finditer(source.read()))
    if count > MAX_CELLS:
        raise UnreadableError(
            f"it has {count:,} filled cells, and the limit is {MAX_CELLS:,}. "
            "Save the sheets that you need on their own"
        )


class _Reader:
    """Uses openpyxl's parser itself. Its read-only sheets do not tell what is hidden or merged,
    and its full ones make an object for every cell that a merged range or a link covers."""

    def __init__(self, book: Any) -> None:
        self.book = book
        self.results: set[object] = set()
        self.styles: dict[int, tuple[str, int]] = {}

    def cells(self, sheet: Any) -> list[SheetCell]:
        from openpyxl.worksheet._reader import WorkSheetParser

        class Parser(WorkSheetParser):
            def parse_cell(self, element: Any) -> dict[str, Any]:
                formula = any(child.tag.endswith("}f") for child in element)
                return super().parse_cell(element) | {"formula": formula}

        cells: list[SheetCell] = []
        with sheet._get_source() as source:
            parser = Parser(source, sheet._shared_strings, data_only=True, rich_text=True)
            for number, row in parser.parse():
                hidden = _is_hidden(parser.row_dimensions.pop(str(number), {}), "ht")
                for cell in self._filled(sheet, row):
                    cell.hidden |= hidden
                    cells.append(cell)
        hidden_columns = {
            column
            for group in parser.column_dimensions.values()
            if _is_hidden(group, "width")
            for column in range(int(group["min"]), min(int(group["max"]), 2**14) + 1)
        }
        for cell in cells:
            cell.hidden |= cell.column in hidden_columns
        cells.sort(key=lambda cell: (cell.row, cell.column))
        return _merged(cells, parser.merged_cells.mergeCell if parser.merged_cells else [])

    def _filled(self, sheet: Any, row: list[dict[str, Any]]) -> Iterator[SheetCell]:
        from openpyxl.utils import get_column_letter

        for cell in row:
            value, place = cell["value"], (cell["row"], cell["column"])
            if cell["formula"]:
                # A formula whose result is the empty text has the type "str".
                if value is None and cell["data_type"] != "str":
                    raise UnreadableError(
                        f"the formula in {sheet.title}!{get_column_letter(place[1])}{place[0]} "
                        f"has no stored value, as in files that a script wrote. {_RECALCULATE}"
                    )
                self.results.add(0 if value == 0 else 1)
            if value is None:
                continue
            if text := self._text(value, *self._style(sheet, cell["style_id"] or 0)):
                yield SheetCell(*place, text, is_figure(text), *place)
            elif isinstance(value, int | float) and value:
                yield SheetCell(*place, "", True, *place, hidden=True)

    def _style(self, sheet: Any, index: int) -> tuple[str, int]:
        """The number format, and whether the whole cell is raised."""
        from openpyxl.cell.read_only import ReadOnlyCell

        if index not in self.styles:
            cell = ReadOnlyCell(sheet, 1, 1, None, style_id=index)
            self.styles[index] = cell.number_format, _SHIFTS.get(cell.font.vertAlign, 0)
        return self.styles[index]

    def _text(self, value: Any, code: str, shift: int) -> str:
        if isinstance(value, list):
            fonts = (getattr(part, "font", None) for part in value)
            shifts = (_SHIFTS.get(font.vertAlign, 0) if font else shift for font in fonts)
            line = line_of([Run(str(p), Font(shift=s)) for p, s in zip(value, shifts, strict=True)])
            value, shift = line.content.text if line else "", 0
        if isinstance(value, str):
            value = value.replace("_x000D_", "")
        text = displayed(value, code, self.book.epoch)
        if not shift and text.isascii():
            return " ".join(text.split())
        line = line_of([Run(text, Font(shift=shift))])
        return line.content.text if line else ""


def _is_hidden(attributes: dict[str, str], size: str) -> bool:
    return attributes.get("hidden") in _TRUE or float(attributes.get(size, 1)) == 0


def _merged(cells: list[SheetCell], ranges: list[Any]) -> list[SheetCell]:
    """Gives the first cell of each range its extent. Values under the others cannot be seen."""
    rows: dict[int, list[SheetCell]] = defaultdict(list)
    for cell in cells:
        rows[cell.row].append(cell)
    numbers = list(rows)
    for area in ranges:
        for number in numbers[
            bisect_left(numbers, area.min_row) : bisect_right(numbers, area.max_row)
        ]:
            row = rows[number]
            start = bisect_left(row, area.min_col, key=lambda cell: cell.column)
            end = bisect_right(row, area.max_col, key=lambda cell: cell.column)
            if start < end and (number, row[start].column) == (area.min_row, area.min_col):
                row[start].last_row, row[start].last_column = area.max_row, area.max_col
                start += 1
            del row[start:end]
    return [cell for row in rows.values() for cell in row]
