"""CSV, TSV and xlsx: rows of cells, with a header somewhere near the top."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.text_column import NoTextError, pick_text_column, text_columns
from benedect_data.sources.files.text_files import MAX_FILE_BYTES, check_size, read_text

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
    """The rows, and the line on which each starts."""
    lines = text.split("\n")
    rows: list[list[str]] = []
    first_lines = []
    # Of the rows with a cell of several lines: those that may be several rows, and the others.
    doubtful, sound = [], 0
    start = 0
    while start < len(lines):
        row, length = _quoted_row(lines, start, delimiter)
        merged = row is not None and any(_holds_rows(cell, delimiter) for cell in row)
        if row is None or (merged and delimiter == "\t"):
            if delimiter not in ("\t", _NO_DELIMITER):
                raise _open_quote(path, start + 1)
            # These files are often written with no quoting at all.
            row, length = lines[start].split(delimiter), 1
        elif merged or (length > 1 and delimiter == _NO_DELIMITER and _is_tsv(path)):
            doubtful.append(start + 1)
        elif length > 1:
            sound += 1
        rows.append(row)
        first_lines.append(start + 1)
        start += length
    if doubtful and len(doubtful) >= sound:
        raise _open_quote(path, doubtful[0])
    return rows, first_lines


def _quoted_row(lines: list[str], start: int, delimiter: str) -> tuple[list[str] | None, int]:
    """The row that starts at a line, or None if its quotes are wrong, and how many lines it has."""
    rest = (lines[index] + "\n" for index in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, strict=True, skipinitialspace=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None, 1


def _holds_rows(cell: str, delimiter: str) -> bool:
    """A stray quote that a later one closes makes one cell of the rows between them.

    That cell has a delimiter for each line break, and not where prose has one: at the start of a
    line, as punctuation before a space, or in 1,000.
    """
    if "\n" not in cell:
        return False
    before_space = "" if delimiter == "\t" else "(?! )"
    between_cells = rf"(?<!\s)(?!(?<=\d),\d{{3}}\b){re.escape(delimiter)}{before_space}"
    return len(re.findall(between_cells, cell)) >= len(re.findall("\n+", cell))


def _is_tsv(path: Path) -> bool:
    return path.suffix.lower() == ".tsv"


def _open_quote(path: Path, line: int) -> BenedectError:
    return BenedectError(
        f"{path}, line {line}: a quote is not closed properly, and would join several rows. Put "
        "the whole cell in quotes, and double the quotes inside it. If the cell does have several "
        "lines, save the file as .xlsx or .jsonl."
    )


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
    except BenedectError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        LookupError,
        SyntaxError,
        TypeError,
        ValueError,
    ) as error:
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
