"""From a file's bytes to its text, whatever program saved it."""

from pathlib import Path

from benedect_data.exceptions import BenedectError

# Numeracy-600K, the largest of the paper's corpora, is about a tenth of this.
MAX_FILE_BYTES = 2**30

# Beautiful Soup misses a byte order mark with nothing after it.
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
    from bs4.dammit import EncodingDetector

    check_size(path)
    content = path.read_bytes()
    if content in _EMPTY:
        return ""
    content, marked = EncodingDetector.strip_byte_order_mark(content)
    encoding = marked or ("utf-8" if _is_mostly_utf8(content) else "windows-1252")
    try:
        text = _with_line_feeds(content.decode(encoding))
    except UnicodeDecodeError as error:
        line = _with_line_feeds(content[: error.start].decode(encoding)).count("\n") + 1
        raise BenedectError(
            f"{path}, line {line}: the byte 0x{content[error.start]:02X} cannot be decoded as "
            f"{encoding.upper()}. The file is damaged there, or is not text in UTF-8, UTF-16, "
            "UTF-32 or Windows-1252. Save it as UTF-8, with that line mended."
        ) from error
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BenedectError(
            f"{path}, line {line}: a NUL byte, as in UTF-16 with no byte order mark. "
            "Save it as UTF-8, without that byte."
        )
    return text


def _is_mostly_utf8(content: bytes) -> bool:
    """Windows-1252 takes nearly any bytes, so one damaged byte would garble every £ and é."""
    text = content.decode("utf-8", "replace")
    damaged = text.count("\ufffd") - content.count("\ufffd".encode())
    return not damaged or len(text) - len(text.encode("ascii", "ignore")) >= 2 * damaged


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
