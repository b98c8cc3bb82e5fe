"""Reading which number a reply to `benedect_locate` calls wrong, and what it would put there."""

import math
import re
from itertools import chain
from typing import NamedTuple

from lm_eval_tasks.benedect.location.amounts import Amount, amounts_in
from lm_eval_tasks.benedect.location.claims import Claim, prose_claims, stated_claims
from lm_eval_tasks.benedect.verdict import thinking

# The answer is asked for last, so of a longer reply only the end is read.
_MOST_READ = 12_000
_MARKUP = re.compile(
    r"""[*`"“”{}~≈] | (?<!\w)[_'] | [_'](?!\w) | </?answer> | \\(?:boxed|text\w*|[()\[\]])?""",
    re.VERBOSE,
)
# Other layouts of the two lines.
_TAG = re.compile(r"<(wrong|should[_ ]?be)>([^<]*)</\1>")
_TABLE = re.compile(r"\| ?wrong[^|]*\| ?should be[^|]*\|\s*\|[-:| ]+\|\s*\|([^|]*)\|([^|]*)\|")
# A base model goes on to invent the next passage.
_NEXT_ITEM = re.compile(r"\n\s*(?:passage|question)(?: \d+)?:")
_ENDS_MID_SENTENCE = re.compile(r"[\w,:=+×(-]\Z")
_SHORT_REPLY_WORDS = 12


class Location(NamedTuple):
    """`rule` says what was read, or why nothing could be."""

    rule: str
    is_readable: bool = True
    # As the passage has it, without its scale or unit. None where no number is named.
    wrong: float | None = None
    should_be: float | None = None


def read_location(response: str, passage: str) -> Location:
    answer = thinking.after_thinking(response)
    if answer is None:
        return Location("cut_off", is_readable=False)
    text = _cleaned(answer, passage)
    if not text:
        return Location("empty" if not answer else "passage_continued", is_readable=False)
    if claims := stated_claims(text):
        return _located("field", claims, amounts_in(passage))
    if _ENDS_MID_SENTENCE.search(text) and len(text.split()) > _SHORT_REPLY_WORDS:
        return Location("cut_off", is_readable=False)
    if claims := prose_claims(text):
        written = amounts_in(passage)
        return _located("prose", _with_new_number(claims, amounts_in(text), written), written)
    return Location("no_verdict", is_readable=False)


def _cleaned(answer: str, passage: str) -> str:
    text = answer.replace(passage.lower(), "")[-_MOST_READ:].replace("’", "'").replace("{,}", ",")
    text = re.sub(r"[^\S\n]+", " ", _MARKUP.sub("", text))
    text = _TABLE.sub(r"wrong:\1\nshould be:\2", _TAG.sub(r"\1: \2\n", text))
    own, *invented = _NEXT_ITEM.split(text, maxsplit=1)
    return (own if invented and stated_claims(own) else text).strip()


def _with_new_number(claims: list[Claim], said: list[Amount], written: list[Amount]) -> list[Claim]:
    """In prose, the one number that the passage lacks is the correction."""
    new = {amount.value: amount for amount in said if _as_written(amount, written) is None}
    if len(new) != 1 or any(claim.should_be for claim in claims):
        return claims
    return [claim._replace(should_be=next(iter(new.values()))) for claim in claims]


def _located(rule: str, claims: list[Claim], written: list[Amount]) -> Location:
    named = (_as_written(amount, written) or amount for claim in claims for amount in claim.wrong)
    if (first := next(named, None)) is None:
        return Location(rule)
    if any(other.value != first.value for other in named) or not all(c.wrong for c in claims):
        return Location("several", is_readable=False)
    corrections = [claim.should_be.in_terms_of(first) for claim in claims if claim.should_be]
    should_be = next((value for value in reversed(corrections) if math.isfinite(value)), None)
    return Location(rule, wrong=first.value, should_be=should_be)


def _as_written(amount: Amount, written: list[Amount]) -> Amount | None:
    """The passage's number that is meant: with these digits, this size, or these without a sign."""
    candidates = chain(
        (own for own in written if own.value == amount.value),
        (own for own in written if own.value == amount.in_terms_of(own)),
        (own for own in written if abs(own.value) == abs(amount.value)),
    )
    return next(candidates, None)
