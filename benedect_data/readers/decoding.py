"""From a file's bytes to its text, whatever program saved it."""

import codecs
import re
from pathlib import Path

import charset_normalizer

from benedect_data.errors import BenedectError

# Numeracy-600K, the largest of the paper's corpora, is about a tenth of this.
MAX_FILE_BYTES = 2**30

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 2**20
_LETTER_RUN = re.compile("[À-ÿ]{4}")


def check_size(path: Path, size: int | None = None) -> None:
    """`size` is the unpacked size, where the format is compressed."""
    size = path.stat().st_size if size is None else size
    if size > MAX_FILE_BYTES:
        raise BenedectError(
            f"{path} holds {size / 2**30:.1f} GiB, and the limit for one file is "
            f"{MAX_FILE_BYTES / 2**30:g} GiB. Use a sample of it, or split it."
        )


def read_text(path: Path) -> str:
    """With `\\n` for every kind of line end."""
    check_size(path)
    content = path.read_bytes()
    encoding = _evident_encoding(content)
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or not _is_windows_1252(content):
            line = content.count(b"\n", 0, error.start) + 1
            raise BenedectError(
                f"{path}, line {line}: not valid {(encoding or 'utf-8').upper()}, and the file is "
                "not Windows-1252 either. A guess could garble the text: save it as UTF-8."
            ) from error
        text = content.decode("cp1252")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BenedectError(
            f"{path}, line {line}: a NUL byte. Remove it, or save the file as text."
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _evident_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    first, second = content[:2000:2].count(0), content[1:2000:2].count(0)
    if max(first, second) > len(content[:2000]) / 16:  # more than a stray NUL
        return "utf-16-be" if first > second else "utf-16-le"
    return None


def _is_windows_1252(content: bytes) -> bool:
    """Almost any bytes decode as Windows-1252, so ask whether the result looks like writing."""
    as_utf8 = content.decode(errors="replace")
    stray_bytes = as_utf8.count("\ufffd")
    if len(as_utf8) - len(as_utf8.encode("ascii", errors="ignore")) - stray_bytes >= stray_bytes:
        return False  # UTF-8 with some damage
    try:
        if _LETTER_RUN.search(content.decode("cp1252")):
            return False  # another alphabet
    except UnicodeDecodeError:
        return False
    return bool(
        charset_normalizer.from_bytes(
            content[:_SAMPLE_BYTES], cp_isolation=["cp1252"], threshold=0.5, enable_fallback=False
        )
    )
