"""Reading whole documents, with their headings and tables. Nothing in them is fetched or run."""

from collections.abc import Callable
from pathlib import Path

from benedect_data.sources.documents.blocks import Source, UnreadableError
from benedect_data.sources.documents.html import read_html
from benedect_data.sources.documents.markdown import read_markdown
from benedect_data.sources.documents.pdf import read_pdf
from benedect_data.sources.documents.tatqa import read_tatqa
from benedect_data.sources.documents.word import read_word
from benedect_data.sources.documents.workbook import read_workbook

# The largest annual reports, pictures and all, are about a third of this.
MAX_DOCUMENT_BYTES = 200 * 2**20

_READERS: dict[str, Callable[[Path], list[Source]]] = {
    **dict.fromkeys((".html", ".htm", ".xhtml"), read_html),
    **dict.fromkeys((".md", ".markdown"), read_markdown),
    ".docx": read_word,
    ".xlsx": read_workbook,
    ".pdf": read_pdf,
    ".json": read_tatqa,
}
SUFFIXES = tuple(_READERS)


def read_documents(path: Path) -> list[Source]:
    reader = _READERS.get(path.suffix.lower())
    if reader is None:
        raise UnreadableError(f"it is of another kind. Save it as one of {', '.join(SUFFIXES)}")
    try:
        if (size := path.stat().st_size) > MAX_DOCUMENT_BYTES:
            raise UnreadableError(
                f"it has {size / 2**20:,.0f} MiB, and the limit for a document is "
                f"{MAX_DOCUMENT_BYTES // 2**20} MiB. Split it"
            )
        return reader(path)
    except OSError as error:
        raise UnreadableError(
            f"it cannot be opened ({error.strerror}). Close it in other programs, and check that "
            "you may read it"
        ) from error
