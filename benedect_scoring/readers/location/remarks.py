"""What an audit without the asked lines says is wrong."""

import re
from collections.abc import Iterator

from benedect_scoring.readers.location.claims import Claim, figures_in
from benedect_scoring.readers.location.correction import Correction
from benedect_scoring.readers.location.cues import says_all_is_well, sentences_of
from benedect_scoring.readers.location.document import Document
from benedect_scoring.readers.location.listing import claims_in
from benedect_scoring.readers.location.prose import EXCEPTION, SUPPOSED, prose_claims
from benedect_scoring.readers.location.wording import COUNTED

_QUOTED_AGAINST = re.compile(
    r"\b(?:(?:given|stated|shown|reported|listed|written|printed) as|says|states|gives|shows"
    rf"|reads|lists|reports)(?: [a-z]+){{0,4}} \(?(?P<wrong>§)\)?{COUNTED}[,;]? "
    r"(?:but|whereas|when|yet|however)\b(?:[^=]*=|[^§]*) ?\(?(?P<new>§)[^§]*\Z"
)
_IS_NO_FAULT = re.compile(r"\?|\b(?:if|round\w*|consistent|fine|might|could|because)\b")
_ANNOUNCES_A_LIST = re.compile(
    r"\b(?:wrong|incorrect|errors?|mistakes?|corrections?)\b[^.:\n]{0,60}:?\n"
    r"(?P<items>(?:\n? ?(?:[-•] |\d{1,3}[.)] )?[^\n=]{0,200}(?:→|->).*\n?)+)"
)


def remarked(text: str, document: Document) -> list[Claim]:
    """A claim that names no figure says that nothing is wrong."""
    placeless = document.without_places(text)
    claims = prose_claims(placeless, document)
    more = [*_quoted_against(placeless, document), *_listed(text, document)]
    if named := [*(claim for claim in claims if claim.wrong), *more]:
        return named
    last = "".join(sentences_of(text)[-1:])
    is_qualified = EXCEPTION.search(last) or SUPPOSED.search(last)
    return [Claim([])] if says_all_is_well(last) and not is_qualified else claims


def _quoted_against(text: str, document: Document) -> Iterator[Claim]:
    """ "The total is given as 320, but the rows add up to 300." """
    for words in sentences_of(text):
        if not _IS_NO_FAULT.search(words) and re.search(
            r"\b(?:but|whereas|when|yet|however)\b", words
        ):
            sentence = figures_in(words, document.has_decimal_commas)
            if found := _QUOTED_AGAINST.search(sentence.words):
                wrong, new = (sentence.at(found, name)[0] for name in ("wrong", "new"))
                if document.meant_by(wrong) and wrong.value != new.value:
                    yield Claim([wrong], Correction(new))


def _listed(text: str, document: Document) -> Iterator[Claim]:
    """Arrows also stand in working, so they count only in a list of errors."""
    for found in _ANNOUNCES_A_LIST.finditer(text):
        for item in found["items"].splitlines():
            yield from claims_in(re.sub(r"\A ?(?:[-•]|\d+[.)]) ", "", item), "", document) or []
