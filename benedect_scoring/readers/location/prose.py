"""What a reply without the two lines says is wrong."""

import re
from collections.abc import Iterator

from benedect_scoring.readers.location.amounts import Amount, Phrase, phrase_of
from benedect_scoring.readers.location.claims import Claim
from benedect_scoring.readers.location.correction import Correction, correction_in, is_same
from benedect_scoring.readers.location.passage import Passage
from benedect_scoring.readers.location.wording import COUNTED, NONE, NOUN, ROUGHLY

_ASIDE = r"(?: ?\([^()]{0,60}\))?"
_NAMED = rf"(?P<wrong>(?:§{COUNTED}(?:,|,? and|,? or) ){{0,3}}§){COUNTED}"
_ONE = rf"(?P<wrong>§){COUNTED}"
_FAULTY = (
    r"(?:wrong|incorrect|erroneous|inconsistent|inaccurate|mistaken|misstated|off\b|impossible"
    r"|too (?:high|low|large|small)|(?:an? )?(?:error|mistake|typo|misprint|culprit))"
)
_OUGHT = r"(?:should|ought to|must|needs to|has to)(?: \w+ly| instead)? (?:be|read|say|have been)"
# Each names the wrong number. What follows `new` may correct it.
_NAMINGS = [
    re.compile(pattern)
    for pattern in (
        rf"{_NAMED}{_ASIDE}[),]? (?:which )?(?:is|are|was|seems|looks|appears|must be)"
        rf"(?: \w+ly| the| to be| therefore){{0,2}} {_FAULTY}",
        rf"{_NAMED} (?:(?:can't|cannot) be|is not|isn't) (?:right|correct)",
        rf"(?:misstated|(?:mistakenly|wrongly|incorrectly) \w+|wrong to (?:say|give))"
        rf"(?: [a-z]+){{0,3}}? {_ONE}",
        rf"is {_FAULTY}: {_ONE}[^\w§]*\Z",
        rf"{_NAMED} (?:does not|doesn't) (?:match|add up|fit|agree)",
        rf"(?:{_FAULTY} (?:{NOUN}|one)|the (?:error|mistake|typo|problem)|that(?: is|'s) {_FAULTY})"
        rf"(?: here| in the passage)? (?:is|was|lies):?(?: in| with| \w+ly)?"
        rf"(?: the(?: [a-z]+){{0,3}}?,?)?(?: of)? \(?{_NAMED}(?! ?[-+×])",
        rf"{_ONE}{_ASIDE}[),]? (?:which |that |but (?:it )?)?{_OUGHT} "
        r"(?:(?:changed|corrected) to )?(?P<new>)",
        rf"(?:replace|change|correct) (?:the )?(?:{NOUN} )?{_NAMED} (?:with|to|by) (?P<new>)",
        rf"\A[^\w§]*{_NAMED} ?(?:->|→|=>) ?(?P<new>)(?={ROUGHLY}§[^§]*\Z)",
    )
]
# These name it only where nothing else does, and the reply has a number to put in its place.
_CONTRASTS = re.compile(
    rf"(?:says|states|gives|claims|lists|reports|has|reads)(?: [a-z]+){{0,5}}? {_NAMED}"
    r"(?:[,;]? (?:but|when|whereas|while|yet)\b|[.;]?\Z)"
)
_INSTEAD = r"(?:instead of|rather than|in place of)"
_OTHER = rf"(?:the (?:[a-z]+ ){{0,2}}(?:of )?|as )?{ROUGHLY}§"
_PAIR = re.compile(
    rf"(?P<new_first>§){COUNTED}{_ASIDE}\)?"
    rf"(?:[,;]? ?[(—–]? ?(?:and )?(?:not|{_INSTEAD})| ?≠) {_OTHER}"
    rf"|\bnot {_OTHER}{COUNTED}[,;]? (?:but|it is|it's)(?: rather)? {ROUGHLY}§"
    rf"|\A{_INSTEAD} {_OTHER}[^§]{{1,60}}§"
)
_OPERATOR = re.compile(r"(?:[-−+×÷/]|\b(?:x|plus|minus|times)|§ \w* ?(?:by|of|to|and)) ?\Z")
_OBJECTS = re.compile(rf"\b(?:but|when|whereas|{_OUGHT}|{_FAULTY})")
_RETELLS = re.compile(r"\b(?:says|state[sd]|give[sn]|wr[io]te|written|lists|reports|mistakenly)\b")
_CORRECTION = re.compile(
    rf"{_OUGHT}:? |(?:correct|right|true|actual|real) \w+(?: \w+){{0,3}}? (?:is|would be|was):? "
)
SUPPOSED = re.compile(
    r"\?|\b(?:if|whether|suppose|unless|either|might|could|don't think|thought|at first)\b"
)
ALL_IS_WELL = re.compile(
    r"\bno (?:\w+ ){0,2}(?:errors?|mistakes?|inconsistenc\w+|discrepanc\w+"
    r"|(?:wrong|incorrect) (?:number|figure)s?)\b"
    r"|\b(?:no number|none of the \w+|nothing)\b[^.]{0,30}\b(?:wrong|amiss|incorrect|off)\b"
    r"|\b(?:all|every(?:thing)?|the (?:numbers|figures|passage))\b(?:(?!not|n't)[^.]){0,60}"
    r"\b(?:correct|consistent|plausible|accurate|fine|right|agree|checks? out|adds? up)\b"
    r"|\b(?:do|did|could|can)(?:n?'t| ?not) (?:see|find|spot|detect) "
    r"a\w* (?:wrong|incorrect|error|mistake)"
    r"|\banswer(?: is|:) none\b|\A[^\w§]*none[^\w§]*\Z"
)
EXCEPTION = re.compile(r"\b(?:except|apart from|but|however|other than|not all|although)\b")
_ANSWER = re.compile(rf"(?:\A|\banswer(?: is)?:?)[^\w§]*(?P<wrong>§){COUNTED}[^\w§]*\Z")
SENTENCE_END = re.compile(r"(?<=[.!?]) |\n")
# A longer "sentence" is read no further.
_LONGEST_SENTENCE = 600


def prose_claims(text: str, passage: Passage) -> list[Claim]:
    sentences = [
        phrase_of(part, passage.has_decimal_commas).part(0, _LONGEST_SENTENCE)
        for part in SENTENCE_END.split(text)
        if part.strip() and not SUPPOSED.search(part)
    ]
    if not sentences:
        return []
    claims = [claim for sentence in sentences for claim in _namings(sentence, passage)]
    says_none = any(map(_says_none, (sentences[0], sentences[-1])))
    if says_none and not claims and not any(EXCEPTION.search(s.words) for s in sentences):
        return [Claim([])]
    if claims or not says_none:
        claims += [claim for sentence in sentences for claim in _pairs(sentence, passage)]
        claims = claims or _implied(sentences, passage)
    if claims and not any(claim.should_be for claim in claims):
        claims[-1] = claims[-1]._replace(
            should_be=_correction(sentences, claims[-1].wrong[0], passage)
        )
    return claims


def _says_none(sentence: Phrase) -> bool:
    is_about_the_rest = re.search(r"\b(?:other|others|else|rest|remaining)\b", sentence.words)
    return not is_about_the_rest and bool(
        NONE.match(sentence.words) or ALL_IS_WELL.search(sentence.words)
    )


def _namings(sentence: Phrase, passage: Passage) -> Iterator[Claim]:
    for pattern in _NAMINGS if sentence.amounts else ():
        for found in pattern.finditer(sentence.words):
            wrong = sentence.at(found, "wrong")
            if "new" not in pattern.groupindex:
                yield Claim(wrong)
            elif passage.meant_by(wrong[-1]) and not _ends_a_sum(sentence, found):
                new = correction_in(sentence.part(found.end()), wrong[-1], passage)
                if new and not (new.amount and is_same(new.amount, wrong[-1])):
                    yield Claim(wrong, new)


def _pairs(sentence: Phrase, passage: Passage) -> Iterator[Claim]:
    for found in _PAIR.finditer(sentence.words):
        amounts = sentence.at(found)
        new, old = (amounts[0], amounts[-1]) if found["new_first"] else (amounts[-1], amounts[0])
        # "320 instead of 300" goes either way, but only the wrong number is in the passage.
        has_new, has_old = (passage.meant_by(amount) is not None for amount in (new, old))
        before = sentence.words[: found.start()]
        is_quoted = _RETELLS.search(before) and not re.search(_OUGHT, before)
        retells = is_quoted and re.search(_INSTEAD, found[0])
        if has_new > has_old or (has_new == has_old and retells):
            new, old = old, new
        if (has_new or has_old) and not is_same(new, old):
            yield Claim([old], Correction(new))


def _ends_a_sum(sentence: Phrase, found: re.Match[str]) -> bool:
    """ "240 + 60 should be 300" does not blame the 60."""
    return bool(_OPERATOR.search(sentence.words, max(found.start() - 30, 0), found.start()))


def _implied(sentences: list[Phrase], passage: Passage) -> list[Claim]:
    """A bare number, or one that is quoted against the reply's own result."""
    found = _ANSWER.search(sentences[-1].words)
    if found and (len(sentences) == 1 or "answer" in found[0]):
        named = sentences[-1].at(found, "wrong")
        # A number that the passage lacks may as well be the correction.
        return [Claim(named)] if passage.meant_by(named[0]) else []
    claims = [
        Claim(sentence.at(found, "wrong"))
        for sentence in sentences
        for found in _CONTRASTS.finditer(sentence.words)
        if all(map(passage.meant_by, sentence.at(found, "wrong")))
    ]
    if claims and any(_OBJECTS.search(sentence.words) for sentence in sentences):
        return claims if _correction(sentences, claims[0].wrong[0], passage) else []
    return []


def _correction(sentences: list[Phrase], wrong: Amount, passage: Passage) -> Correction | None:
    """The last that is stated, or else the one number that the passage lacks."""
    for sentence in reversed(sentences):
        for found in _CORRECTION.finditer(sentence.words):
            if new := correction_in(sentence.part(found.end()), wrong, passage):
                return new
    amounts = (amount for sentence in sentences for amount in sentence.amounts)
    news = {a.in_terms_of(wrong): a for a in amounts if not (a.is_spelt or passage.meant_by(a))}
    news.pop(None, None)
    return Correction(news.popitem()[1]) if len(news) == 1 else None
