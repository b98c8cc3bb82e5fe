"""From a file's bytes to its text, whatever program saved it."""

from pathlib import Path

from benedect_data.exceptions import BenedectError

# Numeracy-600K, the largest of the paper's corpora, is about a tenth of this.
MAX_FILE_BYTES = 2**30

# For a file with no byte order mark, in this order.
_ENCODINGS = ["utf-8", "windows-1252"]
# UnicodeDammit takes an empty text for a failure.
_EMPTY = ["".encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32")]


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
    from bs4 import UnicodeDammit

    check_size(path)
    content = path.read_bytes()
    if content in _EMPTY:
        return ""
    decoded = UnicodeDammit(content, user_encodings=_ENCODINGS)
    # Where these fail, it goes on to guess with whichever detector is installed.
    allowed = [mark] if (mark := decoded.detector.sniffed_encoding) else _ENCODINGS
    if decoded.original_encoding not in allowed or decoded.contains_replacement_characters:
        raise BenedectError(
            f"{path} is damaged, or is not text in UTF-8, UTF-16, UTF-32 or Windows-1252. "
            "Save it as UTF-8."
        )
    text = str(decoded.unicode_markup).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BenedectError(
            f"{path}, line {line}: a NUL byte, as in UTF-16 with no byte order mark. "
            "Save it as UTF-8, without that byte."
        )
    return text
