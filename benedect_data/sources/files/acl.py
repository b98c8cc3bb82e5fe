"""Sentences of scientific papers: AASC's `.ss` files and the ACL Anthology's XML."""

from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.text_column import NoTextError
from benedect_data.sources.files.text_files import read_text
from benedect_data.text.sentences import split_sentences


def read_aasc(path: Path, text_column: str | None) -> list[str]:
    sentences = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        cells = line.split("\t", 2)
        if len(cells) == 3:
            sentences.append(cells[2])
        elif len(cells) == 1 and line.strip():
            raise BenedectError(
                f"{path}, line {number}: expected an id, a section and a sentence, separated by "
                "tabs. For plain text, one passage a line, name the file .txt."
            )
    return sentences


def read_anthology(path: Path, text_column: str | None) -> list[str]:
    try:
        abstracts = list(ElementTree.fromstring(read_text(path).lstrip()).iter("abstract"))
    except (ParseError, DefusedXmlException) as error:
        raise BenedectError(f"{path} is not readable XML ({error}). Get it again.") from error
    if not abstracts:
        raise NoTextError(f"{path} has no <abstract>. Only the ACL Anthology's XML can be read.")
    return [
        sentence
        for abstract in abstracts
        for sentence in split_sentences(" ".join(_prose(abstract).split()))
    ]


def _prose(element: Element) -> str:
    """Formulae become `MATH`, as in the official passages: their digits are not quantities."""
    for formula in list(element.iter("tex-math")):
        formula.text = "MATH"
        del formula[:]
    return "".join(element.itertext())
