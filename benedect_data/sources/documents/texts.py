"""Lines of text: decoding them, joining them with their facts, and telling figures from words."""

import codecs
import re
from collections.abc import Iterable

from benedect_data.sources.documents.blocks import Fact, Text, UnreadableError

EMPTY = Text("")
BULLET = r"[•●○◦▪■□‣⁃·∙►➢\uf0a7\uf0b7]"
CURRENCY = r"(?:[A-Z]{0,3}[$€£¥₹₩₽₺₪]|USD|EUR|GBP|CHF|JPY|RMB|CNY|CAD|AUD|SEK|NOK|DKK|Rs\.?|kr\.?)"
SCALE = re.compile(r"(?i)\b(?:thousands|millions|billions)\b|[$€£'’]000")
SENTENCE_END = re.compile(r"[.!?:;][)\"”’]*[⁰¹²³⁴-⁹]*$")

# After a number, these make a heading, such as "3 months" or "31 March".
_PERIOD = r"(?i:(?:day|week|month|year|quarter)s?|jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|q)"
# A word with a capital is no unit, as in "1. Overview" or "(1) Restated".
_NAME = r"(?![MB]illion|Mio|Mrd)[A-Z][a-z]{2}"
_FIGURE = re.compile(
    rf"(?:[-+−–(~<>≈± ]|{CURRENCY}){{0,6}}"
    rf"(?:\.?\d[\d.,'’ ]*(?<! )|[-–—−]{{1,3}}(?! ?\w))"
    rf"(?:[)%*†‡⁰¹²³⁴-⁹ ]|{CURRENCY}|[(\[]\w\w?[)\]])*"
    rf"(?:(?!{_PERIOD}|st$|nd$|rd$|th$|{_NAME})[^\W\d]{{1,8}}[).]?)?"
)


def is_figure(text: str) -> bool:
    """Whether a cell is one number or a dash, with at most its signs, unit and footnote marks."""
    return len(text) < 50 and _FIGURE.fullmatch(text) is not None


def joined(texts: Iterable[Text], gap: str = " ") -> Text:
    parts: list[str] = []
    facts: list[Fact] = []
    at = 0
    for text, own in texts:
        if text:
            parts.append(text)
            facts += (fact._replace(start=fact.start + at, end=fact.end + at) for fact in own)
            at += len(text) + len(gap)
    return Text(gap.join(parts), tuple(facts))


def decoded(data: bytes, encoding: str = "utf-8") -> str:
    """A byte order mark overrules the encoding."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UnreadableError(f"line {line} is not {encoding} text. Save it as UTF-8") from None
    except (LookupError, UnicodeError):
        raise UnreadableError(f"its encoding, {encoding}, is unknown. Save it as UTF-8") from None
    if "\0" in text[:1000]:
        raise UnreadableError(
            "it is not text. Give it the suffix of its format, or save it as UTF-8"
        )
    return text
