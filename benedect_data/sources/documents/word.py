"""Word documents: opening the package safely, and reading it as HTML."""

import io
import zipfile
import zlib
from pathlib import Path

from benedect_data.sources.documents.blocks import Source, UnreadableError
from benedect_data.sources.documents.html import blocks_of_html
from benedect_data.sources.documents.word_markup import Converter, W

# Of XML. Images do not count.
MAX_UNPACKED_BYTES = 100_000_000

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_SAVE_AGAIN = "Open it in Word, and save it as a Word Document (.docx)"


def read_word(path: Path) -> list[Source]:
    import docx
    from docx.opc.exceptions import OpcError
    from docx.oxml import parse_xml

    _check_container(path)
    try:
        document = docx.Document(_without_media(path))
        related = {
            relation.reltype.rpartition("/")[2]: relation.target_part
            for relation in document.part.rels.values()
            if not relation.is_external
        }
        notes = [parse_xml(related[k].blob) for k in ("footnotes", "endnotes") if k in related]
        body = document.element.body
        markup = Converter(document.styles.element, notes).html(body)
    except UnreadableError:
        raise
    except (
        *(zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError),
        *(OpcError, SyntaxError, KeyError, ValueError, AttributeError),
    ) as error:
        raise UnreadableError(
            f"it is damaged, or is no ordinary Word document. {_SAVE_AGAIN}"
        ) from error
    embedded = sum(1 for _ in body.iter(W + "altChunk", W + "object"))
    note = f"embedded files, such as spreadsheets, were left out: {embedded}"
    return [Source(blocks_of_html(markup), notes=(note,) if embedded else ())]


def _check_container(path: Path) -> None:
    with path.open("rb") as file:
        if file.read(4) != _COMPOUND_FILE:
            return
        if "EncryptedPackage".encode("utf-16-le") in file.read():
            raise UnreadableError("it is encrypted. Save a copy without the password")
    raise UnreadableError(f"it is an old .doc file under another name. {_SAVE_AGAIN}")


def _without_media(path: Path) -> io.BytesIO:
    """The package with only its XML unpacked, since python-docx would load every part."""
    copy = io.BytesIO()
    with zipfile.ZipFile(path) as package, zipfile.ZipFile(copy, "w") as lean:
        members = {member.filename: member for member in package.infolist()}
        if any(member.flag_bits & 1 for member in members.values()):
            raise UnreadableError("it is encrypted. Save a copy without the password")
        sizes = {n: m.file_size for n, m in members.items() if n.endswith((".xml", ".rels"))}
        if sum(sizes.values()) > MAX_UNPACKED_BYTES:
            raise UnreadableError(
                f"its text unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB. Split it"
            )
        for name in members:
            with package.open(name) as part:
                lean.writestr(name, part.read(sizes.get(name, 0)))
    return copy
