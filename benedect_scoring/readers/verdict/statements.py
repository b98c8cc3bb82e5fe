"""What a sentence claims about the target number, in words other than yes and no."""

import re
from typing import NamedTuple

from benedect_scoring.prompts import Asks
from benedect_scoring.readers.verdict import vocabulary as words
from benedect_scoring.readers.verdict.clauses import OTHER_NUMBER, Clause
from benedect_scoring.readers.verdict.judgements import (
    FIRM,
    JUDGEMENT,
    MEANS_ERROR,
    VERBS,
    has_another_sense,
)
from benedect_scoring.readers.verdict.vocabulary import TARGET

_ASIDE = re.compile(
    r", (?:however|therefore|then|though|in fact|indeed|of course|on the other hand"
    r"|i think|i believe|as \w+|(?:in|by) (?:this|that|any"
    r"|my) \w+),| \([^()§]{0,60}\)|\bnot (?:only|just)\b"
    r"|, [^,§]{1,40},(?= that §| that it| that the )"
)
_THE_ONE_ASKED = re.compile(
    r"\bthe (?:one|number|figure|value) (?:you(?:'re| are)? ask\w+ about|in question)"
)
_NUMBER = (
    r"(?P<number>[$€£]?§|-?[$€£]?(?:\d|(?:two|three|four|five|six|seven|eight|nine|ten|eleven"
    r"|twelve)\b))"
)
_NAMES_A_NUMBER = re.compile(
    r"(?: \w+){0,3}? (?:is(?: not [^,.]{1,30} but)?|was|are|with|in|(?:should|would|must) be)"
    rf"(?: (?:the|about|indeed|in fact|\w+ly))?(?: {words.THING})? {_NUMBER}"
)
_IS_A_LABEL = re.compile(
    r" ?:(?! (?!.*should)[a-z]+ [a-z])"
    r"| (?!as |here|in |for |and |with |by |to me|from |detected|found|identified|confirmed"
    rf"|{words.THING}[.!]|(?:is|would be) my (?:answer|verdict))\w"
)
_DEFINITION = re.compile(r"(?: in [\w ]{1,30})? (?:would|is|means|occurs)\b(?!(?: be)? my )")
_INTERJECTIONS = {"ok", "okay", "right", "alright", "good", "fine"}
_EXCEPTS_THE_TARGET = re.compile(r"\b(?:except|apart from|other than|aside from)(?: for)? \W?§")
_DEFINITE_NOUN = re.compile(r"\W*(?:the|those) (?!question|following)")
_SOMEBODY = re.compile(r"\W*(?:the \w+|he|she) [^§]*\Z")
_COUNTS_THINGS = re.compile(r"(?: [a-z]+){1,2} § (?!is|was|here|in )\w")
_CORRECTION = re.compile(
    rf"the (?:actual|real) {words.THING} (?:is|was) \d"
    r"|(?:sentence|passage|it) should (?:read|say)\b"
)
_BLAMES_ANOTHER = re.compile(r"\b(?:error|mistake|typo|problem) (?:is|lies)(?: with| in| the)* \d")
_OUGHT = re.compile(
    r"\b(?:(?:should|ought to|must|has to)(?: \w+ly)? (?:be|read|say|have been)|meant(?: to \w+)?"
    rf"|intended \w+ (?:is|was)(?: \w+ly)?)(?: (?:a|about|around|roughly))? {_NUMBER}"
    r"|(?:(?:, |\band )(?:not|never)|\b(?:rather than|instead of)) [$€£]?§"
)

# `_CORRECTION` and `_OUGHT` need one of these, which are much quicker to look for.
_PROPOSAL_CUE = re.compile(
    "should|ought|must|has to|meant|intended|the actual|the real|not |never |rather than|instead of"
)


class Claim(NamedTuple):
    is_error: bool
    # False for words such as "plausible", which lean one way and decide nothing.
    firm: bool
    # How surely it is about the target: 2 names it, 1 is "it" or "the number", 0 is "the age".
    directness: int = 1

    @property
    def side(self) -> Asks:
        return "error" if self.is_error else "correct"


def claim_of(sentence: str) -> Claim | None:
    """The sentence's last firm claim about the target, or failing that its last leaning."""
    first = JUDGEMENT.search(sentence)
    proposes = _PROPOSAL_CUE.search(sentence)
    if not (first or (proposes and (_OUGHT.search(sentence) or _CORRECTION.search(sentence)))):
        return _stance(sentence)
    sentence = words.CONFIDENCE.sub("", _ASIDE.sub("", sentence))
    sentence = _THE_ONE_ASKED.sub(TARGET, sentence)
    sentence = words.ROUNDABOUT_NOT.sub("is not", sentence)
    unchanged = first and sentence == first.string
    predicates = JUDGEMENT.finditer(sentence, first.start() if first and unchanged else 0)
    claims = [claim for found in predicates if (claim := _claim(found))]
    if proposes:
        if _CORRECTION.search(sentence):
            claims.append(Claim(is_error=True, firm=False))
        claims += filter(None, map(_replacement, _OUGHT.finditer(sentence)))
    if not claims:
        return _stance(sentence)
    return max(reversed(claims), key=lambda claim: (claim.firm, claim.directness))


def _stance(sentence: str) -> Claim | None:
    """Stressing or denying the fact that the number states."""
    found = TARGET in sentence and (words.DENIES.search(sentence) or words.INSISTS.search(sentence))
    if not found:
        return None
    clause = Clause(found)
    if words.ABOUT_THE_TEXT.search(clause.lead) or not clause.is_asserted:
        return None
    return Claim(is_error=found.re is words.DENIES, firm=False)


def _claim(predicate: re.Match[str]) -> Claim | None:
    """What one word such as "wrong" claims, given its clause."""
    kind, clause = predicate.lastgroup, Clause(predicate)
    if has_another_sense(predicate, clause.lead) or _retells(clause) or not clause.is_asserted:
        return None
    claim = Claim(is_error=(kind in MEANS_ERROR) != clause.is_negated, firm=kind in FIRM)

    named = kind not in VERBS and _NAMES_A_NUMBER.match(clause.after)
    if named and TARGET not in clause.lead and not OTHER_NUMBER.search(clause.lead):
        return _naming_a_number(claim, kind, clause.lead, named["number"])
    if clause.is_bare:
        is_apposition = clause.earlier and clause.lead.startswith((" a ", " an "))  # ", a fair sum"
        if kind in ("right", "sound", "wrong") and _IS_A_LABEL.match(clause.after):
            if is_apposition:
                return _attributed(claim._replace(firm=False), kind, clause)
            return claim if clause.is_negated and kind == "wrong" else None  # "correct value: 5"
        if not _stands_alone(clause):
            return None
    elif not (kind in VERBS or clause.is_adverb or words.LINKING_VERB.search(clause.lead)):
        return None
    if _EXCEPTS_THE_TARGET.search(clause.lead + clause.rest):
        return claim._replace(is_error=not claim.is_error)
    return _attributed(claim, kind, clause)


def _retells(clause: Clause) -> bool:
    """In "the witness was wrong about § things", the number belongs to a story about another."""
    return bool(
        _COUNTS_THINGS.match(clause.rest)
        and _SOMEBODY.match(clause.lead)
        and not words.PERHAPS_THE_TARGET.search(clause.lead)
    )


def _stands_alone(clause: Clause) -> bool:
    """Whether a word without a subject is a verdict, as "Wrong." is and "Okay, so..." is not."""
    explains_the_word = not clause.is_negated and _DEFINITION.match(clause.after)
    is_alone = not (clause.lead + clause.rest).strip(" .!")
    is_interjection = is_alone and clause.words in _INTERJECTIONS
    return not (explains_the_word or is_interjection)


def _attributed(claim: Claim, kind: str | None, clause: Clause) -> Claim | None:
    """The claim, graded by how surely it is about the target. None if it is about another thing."""
    if TARGET in clause.subject + clause.words or re.match("confirms? ", clause.words):
        moved_on = words.SOMETHING_ELSE.search(clause.lead.partition(TARGET)[2])
        return None if moved_on else claim._replace(directness=2)
    if clause.is_adverb and TARGET in clause.rest:
        return claim
    if _is_about_something_else(kind, clause):
        return None
    if kind == "right" and clause.rest.startswith(" for "):  # "that is correct for rugby"
        claim = claim._replace(firm=False)
    if clause.is_bare or words.SURELY_THE_TARGET.search(clause.own_lead):
        if clause.is_subordinate:
            return claim._replace(directness=0)
        # In "§ is the usual count, so it is correct", the pronoun leaves no doubt.
        is_topic = clause.before.lstrip("-• ").startswith(TARGET)
        return claim._replace(directness=2) if is_topic else claim
    if words.PERHAPS_THE_TARGET.search(clause.lead):
        return claim._replace(directness=0)
    # "The discount is right" may name the number by what it counts.
    named_by_a_noun = claim.firm and _DEFINITE_NOUN.match(clause.lead)
    return claim._replace(firm=False, directness=0) if named_by_a_noun else None


def _is_about_something_else(kind: str | None, clause: Clause) -> bool:
    lead, rest = clause.lead, clause.rest
    is_a_bare_word = clause.is_bare and not clause.is_negated
    return bool(
        words.SOMETHING_ELSE.search(clause.own_lead)
        or OTHER_NUMBER.search(clause.subject if is_a_bare_word else lead)
        or rest.startswith((" elsewhere", " with the other", " in the other"))
        or (rest.startswith(" that ") and TARGET not in rest and clause.words in ("right", "true"))
        or (kind == "right" and re.search(r"\b(?:find|see|get|have) the $", lead))
        or (is_a_bare_word and kind == "wrong" and clause.before.startswith("- a"))  # in a list
    )


def _naming_a_number(claim: Claim, kind: str | None, lead: str, number: str) -> Claim | None:
    if TARGET in number:  # "the error is §", "nothing wrong with §"
        return claim._replace(firm=True, directness=2)
    if claim.is_error and re.search(r"\b(?:only|real|actual) $", lead):  # "the only error is 30"
        return Claim(is_error=False, firm=True)
    if kind == "right" and lead.endswith("the "):  # "the correct year is 1953"
        return Claim(is_error=True, firm=False)
    return None


def _replacement(found: re.Match[str]) -> Claim | None:
    """Both "it should be 50" and "1953, not §" put another number in the target's place."""
    clause = Clause(found)
    if not clause.is_asserted or words.NEGATION.search(clause.lead):
        return None
    if not found["number"] and _BLAMES_ANOTHER.search(clause.lead):  # "the mistake is 90, not §"
        return Claim(is_error=False, firm=True)
    if not found["number"] or TARGET in clause.lead:
        return Claim(is_error=TARGET not in (found["number"] or ""), firm=True)
    if TARGET in found["number"] or OTHER_NUMBER.search(clause.lead):
        return None
    return Claim(is_error=True, firm=False)
