"""How evidence becomes a verdict. `RULES` is the whole procedure, in order."""

import re
from collections.abc import Callable, Container
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from benedect_scoring.readers.verdict.evidence import Evidence, Side
from benedect_scoring.readers.verdict.yes_no import yes_no_answers

_SECOND_THOUGHTS = re.compile(r"\b(?:but|however|although|though|yet|let me|let's|now|next)\b")


class Tier(Enum):
    REVISED = auto()
    """The model takes back what it said."""
    STATED = auto()
    """The model gives a verdict."""
    IMPLIED = auto()
    """The model only leans one way, which counts when it has nothing more to say."""


class Rule(NamedTuple):
    name: str
    """Public, as `Verdict.rule`."""
    tier: Tier
    read: Callable[[Evidence], Side | None]


def decide(evidence: Evidence, tiers: Container[Tier]) -> tuple[str, Side] | None:
    """The name and the finding of the first rule that applies, among those of `tiers`."""
    for rule in RULES:
        if rule.tier in tiers and (side := rule.read(evidence)):
            return rule.name, side
    return None


def _self_correction(evidence: Evidence) -> Side | None:
    """What follows "wait" or "my mistake" replaces what came before."""
    later = evidence.after_retraction()
    decided = later and decide(later, [Tier.STATED])
    return decided[1] if decided else "hedge" if later and later.ends_in_a_hedge else None


def _final_answer(evidence: Evidence) -> Side | None:
    """The last "the answer is ...", "Verdict: ...", `\\boxed{...}` or "so, no"."""
    return max(evidence.final_answers(), default=(0, None))[1]


def _field(evidence: Evidence) -> Side | None:
    """`"is_error": false`."""
    sides = set(evidence.fields())
    return sides.pop() if len(sides) == 1 else None


def _yes_no(evidence: Evidence) -> Side | None:
    """A yes or no that opens the answer, or else the last that answers our question."""
    found = list(yes_no_answers(evidence))
    if not found or evidence.text.startswith("yes and no"):
        return None
    if found[0].opens:
        return found[0].side
    # In mid-reasoning it may answer something else, so a later verdict in words goes first.
    last = found[-1]
    overtaken = any(
        claim.firm and at >= last.sentence and (at != last.sentence + 1 or claim.directness == 2)
        for at, claim in evidence.claims.items()
    )
    return None if overtaken or evidence.declines else last.side


def _statement(evidence: Evidence) -> Side | None:
    """Of statements such as "there is no error", the last of those most surely about the target."""
    firm = {at: claim for at, claim in evidence.claims.items() if claim.firm}
    if 0 in firm and firm[0].directness > 0:
        # After an opening verdict, a remark counts only if it plainly comes back to the question.
        firm = {
            at: claim
            for at, claim in firm.items()
            if claim.side == firm[0].side or evidence.returns_to_the_target(at)
        }
    elif len({claim.side for claim in firm.values()}) > 1 and not any(
        claim.directness or evidence.concludes(at) for at, claim in firm.items()
    ):
        return None  # "The count is right. The share is wrong." leaves open which is the target.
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


RULES = [
    Rule("self_correction", Tier.REVISED, _self_correction),
    Rule("final_answer", Tier.STATED, _final_answer),
    Rule("field", Tier.STATED, _field),
    Rule("yes_no", Tier.STATED, _yes_no),
    Rule("statement", Tier.STATED, _statement),
    Rule("leaning", Tier.IMPLIED, _leaning),
]
