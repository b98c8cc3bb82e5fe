"""From a file's bytes to its text, whatever program saved it."""

from pathlib import Path

import charset_normalizer

from benedect_data.exceptions import BenedectError

# Numeracy-600K, the largest of the paper's corpora, is about a tenth of this.
MAX_FILE_BYTES = 2**30

_ENCODINGS = ["utf_8", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "cp1252"]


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
    decoded = charset_normalizer.from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS).best()
    if decoded is None:
        raise BenedectError(
            f"{path} is not text in UTF-8, UTF-16, UTF-32 or Windows-1252. Save it as UTF-8."
        )
    text = str(decoded).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BenedectError(f"{path}, line {line}: a NUL byte. Remove it, or save it as UTF-8.")
    return text
