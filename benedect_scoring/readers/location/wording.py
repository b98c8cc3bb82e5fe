"""Patterns that the parts of the reader share. They match lower-case text with § for an amount."""

import re

from benedect_scoring.readers.location.amounts import Phrase

NOUN = r"(?:number|figure|value|year|amount|total)"
ROUGHLY = r"(?:(?:about|around|roughly|approx\w*\.?|nearly|exactly|only|just|actually|≈) ?)?"
# The words that say what an amount counts.
COUNTED = r"(?: ?(?!(?:and|or|not|to|is|but)\b)[a-z%°/.$€£]{1,15}\b\.?){0,3}?"
OR = r"\b(?:and/or|or)\b(?:,? (?:possibly|maybe|perhaps|also|alternatively|else|the|even))*"
NONE = re.compile(
    r"[^\w§]*(?:none|nothing|null|nil|n/?a|neither|not applicable"
    r"|no(?=[^\w§]*$|,? (?:all|every|no)"
    r"| (?:\w+ ){0,2}(?:number|error|mistake|figure|one|value|issue|problem))"
    r"|there(?: is|'s| are) no|there (?:isn|aren)'t"
    r"|(?:all|every\w*)\b(?:(?!not|n't)[^.]){0,40}\b(?:correct|right|consistent|fine|out))s?\b"
    r"|\s*[-–—∅]+\s*$"
)
SUM = re.compile(
    rf"§{COUNTED}[ )]*(?:[-−–+×x÷/·^]|plus|minus|times|(?:divided|multiplied) by)[ (]*§|§\(§"
)
# Digits side by side, or beside a macro or a sign that we do not know, may be parts of one number.
IN_PIECES = re.compile(
    r"§ ?§|\\[a-z]+ ?§|§\.? ?\\|[√∛] ?§|§ ?π|§[\^\u0305\u0307]|§-(?:first|second|\w+th)\b"
)
_EXPLANATION = re.compile(
    r"(?<![-−+×x÷/=≈]) [(\[]|[—|]| [-–] (?![§(])|[.;!?](?: |$)|, \w+:"
    r"|\b(?:because|since|which|as|but|not|instead|rather|given|so|if|assuming|based|i\.e"
    r"|to (?:make|match|give|agree|keep|be)|in order|making|when|where)\b"
)


def head_of(value: Phrase) -> Phrase:
    """Up to the explanation that follows its first number."""
    explanation = _EXPLANATION.search(value.words, value.first)
    return value.part(0, explanation.start()) if explanation else value
