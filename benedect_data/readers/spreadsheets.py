"""CSV, TSV and xlsx: rows of cells, with a header somewhere near the top."""

import csv
import io
import zipfile
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from benedect_data.errors import BenedectError
from benedect_data.readers.columns import NoTextError, pick_text_column, text_columns
from benedect_data.readers.decoding import MAX_FILE_BYTES, check_size, read_text

Cells = Sequence[str]

_DELIMITERS = ",;\t|"
_NO_DELIMITER = "\x1f"
_ROWS_SEARCHED = 30


def read_delimited(path: Path, text_column: str | None) -> list[str]:
    """The delimiter is the one that shows the header. Sniffers are misled by commas in prose."""
    text = read_text(path)
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))
    tops = {
        delimiter: list(islice(csv.reader(io.StringIO(text[: 2**20]), delimiter=delimiter), 200))
        for delimiter in _DELIMITERS
    }

    def fit(delimiter: str) -> tuple[bool, int]:
        top = tops[delimiter]
        header = _find_header(top, text_column)
        return header is not None, len(top[header or 0]) if top else 0

    delimiter = max(_DELIMITERS, key=fit)
    if fit(delimiter) == (True, 1):
        delimiter = _NO_DELIMITER
    rows, lines = _parse(path, text, delimiter)
    header = _find_header(rows, text_column) or 0
    texts = _column(rows, header, text_column, str(path))
    for row, line in zip(rows[header:], lines[header:], strict=True):
        if _filled(row[len(rows[header]) :]):
            raise BenedectError(
                f"{path}, line {line}: {len(row)} cells under a header of {len(rows[header])}. "
                f"Put quotes around text that contains {delimiter!r}."
            )
    return texts


def _parse(path: Path, text: str, delimiter: str) -> tuple[list[list[str]], list[int]]:
    rows, lines = [], [1]
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    try:
        for row in reader:
            rows.append(row)
            lines.append(reader.line_num + 1)
    except csv.Error as error:
        if delimiter not in ("\t", _NO_DELIMITER):
            raise BenedectError(
                f"{path}, line {lines[-1]}: a quote is not closed properly. Put the whole cell "
                "in quotes, and double the quotes inside it."
            ) from error
        # These files are often written with no quoting at all.
        rows = [line.split(delimiter) for line in text.split("\n")]
        return rows, list(range(1, len(rows) + 1))
    return rows, lines[:-1]


def read_workbook(path: Path, text_column: str | None) -> list[str]:
    import openpyxl

    check_size(path)
    try:
        with zipfile.ZipFile(path) as archive:
            check_size(path, sum(member.file_size for member in archive.infolist()))
        with path.open("rb") as file:
            sheets = {}
            for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs record a wrong extent
                if sheet.sheet_state == "visible":
                    sheets[sheet.title] = [
                        ["" if cell is None else str(cell) for cell in row]
                        for row in sheet.iter_rows(values_only=True)
                    ]
    except (zipfile.BadZipFile, KeyError, SyntaxError) as error:
        raise BenedectError(f"{path} is not a whole xlsx workbook. Save it again.") from error
    headers = {title: _find_header(rows, text_column) for title, rows in sheets.items()}
    with_text = [title for title, header in headers.items() if header is not None]
    if len(with_text) > 1:
        raise BenedectError(
            f"{path}: the sheets {', '.join(map(repr, with_text))} all have a text column. "
            "Save the one that you mean as its own file."
        )
    if not sheets:
        raise NoTextError(f"{path} has no visible sheet.")
    title = (with_text or list(sheets))[0]
    return _column(sheets[title], headers[title] or 0, text_column, f"{path}, sheet {title!r}")


def _filled(row: Cells) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _find_header(rows: Sequence[Cells], text_column: str | None) -> int | None:
    """The widest row that names a text column. Only titles, which are narrower, come before it."""
    header, widest = None, 0
    for index, row in islice(filter(lambda row: _filled(row[1]), enumerate(rows)), _ROWS_SEARCHED):
        width = _filled(row)
        if text_columns(row, text_column) and (width > widest or (header is None and widest == 1)):
            header = index
        widest = max(widest, width)
    return header


def _column(rows: Sequence[Cells], header: int, text_column: str | None, place: str) -> list[str]:
    names, *body = [row for row in rows[header:] if _filled(row)] or [[]]
    column = pick_text_column(names, text_column, place)
    return [row[column] if column < len(row) else "" for row in body]
