"""Clauses that stop at their verb: "Is § correct? It is." or "5 is wrong, but § is not"."""

import re

from benedect_scoring.readers.verdict import vocabulary as words
from benedect_scoring.readers.verdict.clauses import OTHER_NUMBER, Clause
from benedect_scoring.readers.verdict.judgements import JUDGEMENT
from benedect_scoring.readers.verdict.statements import Claim
from benedect_scoring.readers.verdict.vocabulary import TARGET

_IS = r"(?: \w+ly)? ?(?:is|was|are|can't(?: be)?|cannot|'s(?= not))(?: \w+ly)?(?: not|n't)?"
_END = r"(?=[.,;:!]|(?<=not)$|(?<=n't)$|(?<=it is)$| because| since| ?[—–]| - )"
_ABOUT_THE_TARGET = re.compile(
    rf"§\S{{0,3}}(?:,? (?!i[st] )[a-z]+,?){{0,3}}?{_IS}(?: indeed| it| one(?: of them)?)?{_END}"
)
_TARGET_LAST = re.compile(
    rf"\b(?:it{_IS}|so is|(?<=but )not|(?:(?<=, )|(?<=and ))not(?= the)) (?:the )?§{_END}"
)
_ABOUT_IT = re.compile(rf"\b(?:it|there|the {words.THING}){_IS}(?: indeed| one)?{_END}")
# Unlike those of "leave it as it is", these words let a clause of its own begin.
_BEGINS_A_CLAUSE = re.compile(
    r"(?:\A\W*|(?:\band|therefore|hence|thus|ly"
    r"|think|believe|afraid|say|say that|answer is that|turns out) )\Z"
)
_DOUBTED = re.compile(r"(?<=, but )i (?:\w+ly )?(?:doubt it|don't think so)")
_ASKS_AGAIN = re.compile(r"[.?\n].*\?", re.DOTALL)


def elliptical_claim(sentence: str, earlier: str) -> Claim | None:
    """Such a clause takes the last word of judgement before it, in `sentence` or in `earlier`."""
    gap = _gap(sentence)
    if not gap:
        return None
    clause = Clause(gap)
    candidates = JUDGEMENT.finditer(earlier + clause.before)
    judged = [found for found in candidates if found.lastgroup in ("right", "wrong")]
    if not judged or not clause.is_asserted or JUDGEMENT.search(clause.words):
        return None
    if TARGET not in clause.words and not _is_still_the_topic(Clause(judged[-1])):
        return None
    is_doubted = clause.lead.endswith(("think ", "believe ")) and clause.is_negated
    is_negated = bool(words.NEGATION.search(clause.words)) != is_doubted
    return Claim(is_error=(judged[-1].lastgroup == "wrong") != is_negated, firm=True, directness=2)


def _gap(sentence: str) -> re.Match[str] | None:
    if TARGET in sentence and (
        gap := _ABOUT_THE_TARGET.search(sentence) or _TARGET_LAST.search(sentence)
    ):
        return gap
    if ", but i " in sentence and JUDGEMENT.search(sentence) and (gap := _DOUBTED.search(sentence)):
        return gap
    gap = _ABOUT_IT.search(sentence)
    return gap if gap and _BEGINS_A_CLAUSE.search(Clause(gap).lead) else None


def _is_still_the_topic(judgement: Clause) -> bool:
    """It is the target only if that was judged, and nothing else was asked since."""
    return not (
        judgement.is_bare
        or OTHER_NUMBER.search(judgement.lead)
        or _ASKS_AGAIN.search(judgement.after)
    )
