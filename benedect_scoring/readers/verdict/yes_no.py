"""Finding each yes or no that answers our question, and not one of the model's own."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from benedect_scoring.prompts import Asks
from benedect_scoring.readers.verdict import vocabulary as words
from benedect_scoring.readers.verdict.clauses import OTHER_NUMBER, Clause
from benedect_scoring.readers.verdict.evidence import LETTER, MAIN_QUESTION, YES_NO, Evidence, Side
from benedect_scoring.readers.verdict.judgements import (
    FIRM,
    JUDGEMENT,
    MEANS_ERROR,
    has_another_sense,
)
from benedect_scoring.readers.verdict.statements import claim_of
from benedect_scoring.readers.verdict.vocabulary import TARGET

_OPENS_WITH_YES_NO = re.compile(
    r"[^\w§]{0,6}(?:(?:assistant|ai|well|hmm|ok|okay|oh|ah|\w+ly|[ab]"
    r"|(?:it is|it isn't|it is not)(?=,))\W{1,3}"
    r"|(?:based on|according to|as for §|as far as|given|in (?:this|the) (?:case|context|passage))"
    r"[^,.?]{0,50}, )?" + YES_NO
)
_SHORT_ANSWER = re.compile(
    rf"(?:(?P<no>{words.SHORT_NO})|{words.SHORT_YES})(?:[.!,;:](?! but| though)|$| ?[—–]| - )"
)
_COURTESY = re.compile(r"(?:certainly|absolutely|definitely)[!.,]")
_GETS_TO_WORK = re.compile(r"\s*(?:here|let|i(?:'d|'ll|'m| can| will| would)|happy|to \w+|first)\b")
_ANNOUNCES = re.compile(rf"\b(?:{words.ANSWER_NOUNS}|review|check|look)")

_LED_IN = re.compile(
    r"\b(?:(?P<no>no|nope|nah)|yes|yep|yeah)"
    r"(?=(?: here| on this(?: one)?| from me| to th\w+(?: one| question)?| indeed)?"
    r"(?: ?[^\w\s§'/?-]| *$| -|--)| it is| it's| because| since)"
    rf"(?![.:] ?[\d§]|, no\b|{words.OFFER_OF_HELP})"
)
_TURNS = re.compile(r"\b(?:but|though|so(?! would| maybe))\b")
# "For a kitten?" has no verb, and only sets the scene for the answer.
_SETS_THE_SCENE = re.compile(
    r"(?:for|in|at|on|as|with|from|given|an?|§)(?!\w)(?!.*\b(?:is|are|does)\b)"
)
_SENTENCES_OF_A_LEAD_IN = 3


class YesOrNo(NamedTuple):
    side: Side
    sentence: int
    opens: bool


def yes_no_answers(evidence: Evidence) -> Iterator[YesOrNo]:
    previous = ""
    for index, sentence in enumerate(evidence.sentences):
        said, is_asked = sentence[0], previous.endswith("?")
        asks = _asked_by(previous, evidence) if is_asked else evidence.asks
        if asks and not said.endswith("?"):
            answer = _OPENS_WITH_YES_NO.match(said)
            if not answer and (index == 0 or is_asked):
                answer = _short_answer(said, evidence)
            if answer:
                # "1. Yes, it is a year" is a step, even where it comes first.
                yield YesOrNo(evidence.side(answer, asks), index, opens=sentence.start() == 0)
            elif answer := _led_in_answer(index, evidence):
                yield YesOrNo(evidence.side(answer, asks), index, opens=False)
        if said.strip(".") != "the passage":
            previous = said


def _asked_by(question: str, evidence: Evidence) -> Asks | None:
    """Which of our two questions this is, in whatever words. None if it only settles a step."""
    if found := MAIN_QUESTION.search(question):
        return "error" if found["error"] else "correct"
    is_short = question.count(" ") < 5 and not question.startswith(("is ", "does "))
    if is_short and (words.ANNOUNCEMENT.search(question) or question == f"{TARGET}?"):
        return evidence.asks
    if evidence.text.startswith(question) and _SETS_THE_SCENE.match(question):
        return evidence.asks
    if TARGET not in question or " or " in question or words.NEGATION.search(question):
        return None
    kinds = [
        found.lastgroup
        for found in JUDGEMENT.finditer(question)
        if (found.lastgroup in FIRM or found[0] in ("problem", "issue"))
        and not has_another_sense(found, question[: found.start()])
    ]
    if not kinds or words.SOMETHING_ELSE.search(question.replace("you", "")):
        return None
    return "error" if kinds[-1] in MEANS_ERROR else "correct"


def _short_answer(said: str, evidence: Evidence) -> re.Match[str] | None:
    """Words such as "I doubt it", which are an answer only right after the question."""
    answer = _SHORT_ANSWER.match(said) or LETTER.match(said)
    if not answer:
        return _short_answer_after_a_lead_in(said, evidence)
    if courtesy := _COURTESY.match(evidence.text):  # "Certainly! Here is my analysis."
        goes_on = _GETS_TO_WORK.match(evidence.text, courtesy.end())
        breaks_off = evidence.is_cut_off and _ANNOUNCES.search(evidence.text)
        says_more = any(claim.firm for claim in evidence.claims.values())
        return None if goes_on or breaks_off or says_more else answer
    claim = claim_of(said)
    return None if claim and claim.firm else answer  # "Indeed, it is wrong" says what it means


def _short_answer_after_a_lead_in(said: str, evidence: Evidence) -> re.Match[str] | None:
    """As in "On this evidence, I think so". It is weak, so any verdict in words goes first."""
    lead_in, comma, rest = said.rpartition(", ")
    answer = _SHORT_ANSWER.fullmatch(rest) if comma and said.endswith((".", "!")) else None
    if not answer or evidence.hedges or evidence.claims:
        return None
    is_about_more = words.NOT_MY_ANSWER.search(lead_in) or JUDGEMENT.search(lead_in)
    return None if is_about_more else answer


def _led_in_answer(index: int, evidence: Evidence) -> re.Match[str] | None:
    """A yes or no after other words, as in "To be brief, no"."""
    sentence = evidence.sentences[index]
    answers = _LED_IN.finditer(sentence[0])
    answer = next((found for found in answers if _is_meant(Clause(found))), None)
    # In "No. 5", the number lies beyond the end of the sentence.
    if not answer or not _LED_IN.match(evidence.text, sentence.start() + answer.start()):
        return None
    clause = Clause(answer)
    # Elsewhere than at the start or the end, it is a step or a remark.
    follows_a_verdict = any(claim.firm and at < index for at, claim in evidence.claims.items())
    opens = index < _SENTENCES_OF_A_LEAD_IN and not follows_a_verdict
    closes = index == len(evidence.sentences) - 1 and not OTHER_NUMBER.search(clause.lead)
    return answer if opens or closes else None


def _is_meant(answer: Clause) -> bool:
    return not (answer.is_negated or words.NOT_MY_ANSWER.search(_TURNS.split(answer.before)[-1]))
