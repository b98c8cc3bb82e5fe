"""Reading a model's answer as a careful reader would. `RULES` is the whole procedure, in order."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from lm_eval_tasks.benedect.prompts import Asks
from lm_eval_tasks.benedect.verdict import cleaning, thinking
from lm_eval_tasks.benedect.verdict.evidence import Evidence, Side
from lm_eval_tasks.benedect.verdict.strict import Label

# A verdict stands at the start or the end. The middle of a longer answer is not read.
_EDGE_CHARACTERS = 6000
_RESTARTS_TRIED = 5
_SECOND_THOUGHTS = re.compile(r"\b(?:but|however|although|though|yet|let me|let's|now|next)\b")


@dataclass(frozen=True)
class Verdict:
    label: Label
    """`error`, `correct` or `unreadable`."""
    rule: str
    """The rule that decided or, for an unreadable answer, why none did."""


def _self_correction(evidence: Evidence) -> Side | None:
    """What follows "wait" or "my mistake" replaces what came before."""
    later = evidence.after_retraction()
    decided = later and _decide(later, RULES[1:-1])
    return decided[1] if decided else "hedge" if later and later.ends_in_a_hedge else None


def _final_answer(evidence: Evidence) -> Side | None:
    """The last "the answer is ...", "Verdict: ...", `\\boxed{...}` or "so, no"."""
    return max(evidence.final_answers(), default=(0, None))[1]


def _field(evidence: Evidence) -> Side | None:
    """`"is_error": false`."""
    sides = set(evidence.fields())
    return sides.pop() if len(sides) == 1 else None


def _yes_no(evidence: Evidence) -> Side | None:
    """A yes or no that opens the answer, or else the last that stands on its own."""
    replies = list(evidence.replies())
    if not replies or evidence.text.startswith("yes and no"):
        return None
    if replies[0].opens:
        return replies[0].side
    # In mid-reasoning it may answer something else, so a later verdict in words goes first.
    last = replies[-1]
    overtaken = any(
        claim.firm and at >= last.sentence and (at != last.sentence + 1 or claim.directness == 2)
        for at, claim in evidence.claims.items()
    )
    return None if overtaken or evidence.declines else last.side


def _statement(evidence: Evidence) -> Side | None:
    """Of statements such as "there is no error", the last of those most surely about the target."""
    firm = {at: claim for at, claim in evidence.claims.items() if claim.firm}
    direct = [claim for claim in firm.values() if claim.directness == 2]
    changes = sum(a.side != b.side for a, b in pairwise(direct or firm.values()))
    if not firm or (evidence.declines and not direct) or changes > (0 if evidence.hedges else 3):
        return None
    at = max(firm, key=lambda at: (2 if evidence.concludes(at) else firm[at].directness, at))
    later = [sentence[0] for sentence in evidence.sentences[at + 1 :]]
    in_passing = len(later) > 2 and firm[at].directness < 2
    unsettled = in_passing or _SECOND_THOUGHTS.search(" ".join(later))
    if evidence.is_cut_off and at > 0 and unsettled and not evidence.concludes(at):
        return None
    return firm[at].side


def _leaning(evidence: Evidence) -> Side | None:
    """A finished answer that only says "plausible" or "impossible", one way and with no hedge."""
    sides = {claim.side for claim in evidence.claims.values()}
    return sides.pop() if len(sides) == 1 and not (evidence.is_cut_off or evidence.hedges) else None


Rule = tuple[str, Callable[[Evidence], Side | None]]
RULES: list[Rule] = [
    ("self_correction", _self_correction),
    ("final_answer", _final_answer),
    ("field", _field),
    ("yes_no", _yes_no),
    ("statement", _statement),
    ("leaning", _leaning),
]


def read_verdict(
    response: str | None,
    asks: Asks = "error",
    number: str | None = None,
    passage: str | None = None,
) -> Verdict:
    """Whether `response` calls the number an error or correct.

    `asks` is what the question asked: "Is it an error?" or "Is it correct?". Given `number` and
    `passage`, remarks on other numbers and quotations are told apart from the verdict.
    """
    if asks not in ("error", "correct"):
        raise ValueError(f'asks must be "error" or "correct", not {asks!r}')
    visible = thinking.after_thinking(response or "")
    if not visible:
        return Verdict("unreadable", "cut_off" if visible is None else "empty")
    if len(visible) > 2 * _EDGE_CHARACTERS:
        visible = f"{visible[:_EDGE_CHARACTERS]}\n{visible[-_EDGE_CHARACTERS:]}"
    text = cleaning.plain_words(visible, number, passage)

    decided = None
    # An answer is over once the model, having given it, poses a question again.
    for place, is_invented in [*cleaning.question_marks(text)[:_RESTARTS_TRIED], (len(text), True)]:
        evidence = Evidence(text[:place].strip(), asks)
        decided = _decide(evidence, RULES if is_invented else RULES[:-1])
        if decided or evidence.hedges or (is_invented and (number or evidence.text)):
            break
    if decided is None:
        return Verdict("unreadable", _why_unreadable(evidence, visible, passage))
    rule, side = decided
    return Verdict("unreadable", "hedge") if side == "hedge" else Verdict(side, rule)


def _decide(evidence: Evidence, rules: list[Rule]) -> tuple[str, Side] | None:
    return next(((name, side) for name, rule in rules if (side := rule(evidence))), None)


def _why_unreadable(evidence: Evidence, visible: str, passage: str | None) -> str:
    words = visible.split()
    if len(words) >= 8 and len(set(words)) <= len(words) / 4:
        return "repetition"
    if evidence.hedges:
        return "hedge"
    opening = " ".join(words[:6]).strip('"')
    echoes = len(words) > 2 and opening in " ".join((passage or "").lower().split())
    reasons = re.search(
        r"§|\b(?:number|passage|sentence|question|step|first,|we|let)\b", evidence.text
    )
    if echoes or not evidence.text or (evidence.is_cut_off and len(words) > 2 and not reasons):
        return "passage_continued"
    return "cut_off" if evidence.is_cut_off and len(words) > 2 else "no_verdict"
