"""What a label or a sentence says of its figures. Beyond English it knows only a few words."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from benedect_data.documents.real.lines import Line


def _words(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})", re.IGNORECASE)


CHANGE = _words(
    r"chang|chg|increas|decreas|gr[eo]w|declin|rose|fell|up\b|down\b|higher|lower|reduc|improv"
    r"|varia|var\b|diff|movement|vs\b|yoy|drop|ver[äa]nder|abweich|stieg|sank|[ée]volution"
)
QUOTIENT = _words(r"per\b|ratio|average|margin|rate\b|to\b|yield|price|eps\b")
# Counted, and so not rounded.
QUANTITY = _words(r"qty|quantit|menge\b|anzahl|hours\b|stunden")
# A line that a total passes over.
MEMO = _words(r"of which|thereof|hereof|includ|incl\.|davon|dont\b|memo|per\b")
_TOTAL = _words(
    r"(?:sub-?|grand )?tota(?:l[est]?|al|ux)\b|sum(?:me|ma)?\b|\w*summe\b|(?:ins)?gesamt"
    r"|consolidated$|overall|итого|всего|razem|yhteensä|i alt\b|合计|合計|总计"
)
_RESULT = _words(
    r"net|gross|profit|income|loss|earnings|ebit|end(?:ing)?\b|closing|balance|diluted|adjusted"
    rf"|non-gaap|group|all\b|ergebnis|r[ée]sultat|{CHANGE.pattern}"
)
_DEDUCTED = re.compile(r"\W*(?:less|deduct|minus|abzüglich|moins)", re.IGNORECASE)
_OPENING = _words(r"beginning|opening|start of|brought forward|1 january|january 1\b")
_CLOSING = _words(r"end of|ending|closing|carried forward|31 december|december 31")
_DATED = re.compile(r"\b(?:at|as of)\b.*\d{4}", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_⁰¹²³⁴-⁹]{3,}")
_ASIDE = re.compile(r"\([^()]*\)")
_COMMON = re.compile(
    "total|net|and|the|for|from|with|our|other|all|less|per|that|which|was|were|are|years?|ended"
    "|fiscal|january|february|march|april|may|june|july|august|september|october|november|december"
    "|millions?|thousands?|billions?|dollars|months|amount|including|der|die|das|und|des|von|für|mio"
)
_STEM = 5


@lru_cache(maxsize=4096)
def is_total(label: str) -> bool:
    return bool(_TOTAL.search(label)) and not re.search(r"(?:%|percent\w*) of", label, re.I)


def is_bare_total(label: str) -> bool:
    return bool(_TOTAL.fullmatch(label.strip(" .:*")))


def is_result(label: str) -> bool:
    return not label or bool(_RESULT.search(label))


def is_deducted(line: "Line") -> bool:
    return bool(_DEDUCTED.match(line.label) or _DEDUCTED.match(line.section))


def is_opening(label: str) -> bool:
    return bool(_OPENING.search(label))


def is_closing(label: str) -> bool:
    return bool(_CLOSING.search(label))


def rolls_forward(first: str, last: str) -> bool:
    """Whether they label a balance at the start of a period, and at its end."""
    is_one_balance = bool(subject_of(first)) and subject_of(first) == subject_of(last)
    return (is_opening(first) and is_closing(last)) or (
        is_one_balance and first != last and bool(_DATED.search(first))
    )


def are_at_odds(labels: Iterable[str]) -> bool:
    """Basic and diluted figures are often so alike that either fits the other's quotient."""
    kinds = {("basic" in label.lower(), "dilut" in label.lower()) for label in labels}
    return {(True, False), (False, True)} <= kinds


def stems(text: str) -> frozenset[str]:
    words = _WORD.findall(text.lower())
    return frozenset(
        word.removesuffix("s")[:_STEM] for word in words if not _COMMON.fullmatch(word)
    )


def subject_of(label: str) -> frozenset[str]:
    """The stems by which prose would refer to a line."""
    return stems(_ASIDE.sub(" ", label))
