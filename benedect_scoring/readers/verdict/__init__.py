"""Reading a model's answer as a careful reader would."""

import re
from dataclasses import dataclass
from typing import Literal

from benedect_scoring import thinking
from benedect_scoring.attempts import Attempt
from benedect_scoring.prompts import Asks
from benedect_scoring.readers.verdict import cleaning, continuations
from benedect_scoring.readers.verdict.evidence import Evidence, Side
from benedect_scoring.readers.verdict.rules import Tier, decide
from benedect_scoring.readers.verdict.strict import Label
from benedect_scoring.readings import REFUSED

# A verdict stands at the start or the end. The middle of a longer answer is not read.
_EDGE_CHARACTERS = 6000
_RESTARTS_TRIED = 5
_EXPLICIT_TIERS = (Tier.REVISED, Tier.STATED)
_ALL_TIERS = tuple(Tier)


@dataclass(frozen=True)
class Verdict:
    label: Label | Literal["refused"]
    """`error`, `correct`, `unreadable`, or `refused` if a server withheld the answer."""
    rule: str
    """The rule that decided or, for an unreadable answer, why none did."""


def read_verdict(
    response: str | None,
    asks: Asks,
    number: str | None = None,
    passage: str | None = None,
) -> Verdict:
    """Whether `response` calls the number an error or correct.

    `asks` is what the question asked: "Is it an error?" or "Is it correct?". Given `number` and
    `passage`, remarks on other numbers and quotations are told apart from the verdict.
    """
    if asks not in ("error", "correct"):
        raise ValueError(f'asks must be "error" or "correct", not {asks!r}')
    attempt = Attempt.from_stored(response or "")
    if attempt.is_refusal:
        return Verdict(REFUSED, REFUSED)
    return parse_verdict(attempt.text, asks, number, passage)


def parse_verdict(response: str, asks: Asks, number: str | None, passage: str | None) -> Verdict:
    said = [stretch.lower() for stretch in thinking.outside(response)]
    if not said:
        return Verdict("unreadable", "cut_off" if thinking.has_marker(response) else "empty")
    # What follows the thinking has the last word, if it gives a verdict.
    verdict = _read(said[-1], asks, number, passage)
    if len(said) > 1 and verdict.label == "unreadable" and verdict.rule != "hedge":
        verdict = _read("\n".join(said), asks, number, passage)
    if verdict.label == "unreadable" and thinking.ends_inside(response):
        return Verdict("unreadable", "cut_off")
    return verdict


def _read(visible: str, asks: Asks, number: str | None, passage: str | None) -> Verdict:
    if len(visible) > 2 * _EDGE_CHARACTERS:
        visible = f"{visible[:_EDGE_CHARACTERS]}\n{visible[-_EDGE_CHARACTERS:]}"
    text = cleaning.plain_words(visible, number, passage)
    decided, evidence = _read_up_to_a_new_question(text, asks, knows_the_target=bool(number))
    if decided is None:
        return Verdict("unreadable", _why_unreadable(evidence, visible, passage))
    rule, side = decided
    return Verdict("unreadable", "hedge") if side == "hedge" else Verdict(side, rule)


def _read_up_to_a_new_question(
    text: str, asks: Asks, knows_the_target: bool
) -> tuple[tuple[str, Side] | None, Evidence]:
    """An answer is over once the model, having given it, poses a question again."""
    if paragraph := continuations.paragraph_before_other_matters(text):
        evidence = Evidence(paragraph.strip(), asks)
        if decided := decide(evidence, _EXPLICIT_TIERS):
            return decided, evidence
    for start, is_another in [
        *continuations.new_questions(text)[:_RESTARTS_TRIED],
        (len(text), True),
    ]:
        evidence = Evidence(text[:start].strip(), asks)
        decided = decide(evidence, _ALL_TIERS if is_another else _EXPLICIT_TIERS)
        if decided or evidence.hedges or (is_another and (knows_the_target or evidence.text)):
            break
    return decided, evidence


def _why_unreadable(evidence: Evidence, visible: str, passage: str | None) -> str:
    words = visible.split()
    if len(words) >= 8 and len(set(words)) <= len(words) / 4:
        return "repetition"
    if evidence.hedges:
        return "hedge"
    prefix = " ".join(words[:6]).strip('"')
    echoes = len(words) > 2 and prefix in " ".join((passage or "").lower().split())
    reasons = re.search(
        r"§|\b(?:number|passage|sentence|question|step|first,|we|let)\b", evidence.text
    )
    if echoes or not evidence.text or (evidence.is_cut_off and len(words) > 2 and not reasons):
        return "passage_continued"
    return "cut_off" if evidence.is_cut_off and len(words) > 2 else "no_verdict"
