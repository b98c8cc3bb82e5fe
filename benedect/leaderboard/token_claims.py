"""Counts of tokens are the submitter's claim. Only one that no model could give is caught."""

from benedect_scoring import thinking
from benedect_scoring.attempts import Attempt

CLAIMED = "as claimed"
CLAIM_NOTE = (
    "Counts of tokens are the submitter's claim, and cannot be checked against the answers."
)

# A token hardly ever spans two words, and no tokenizer comes near this over a whole reply.
_MOST_WORDS_PER_TOKEN = 4


def impossibility(attempt: Attempt) -> str | None:
    """No count is too high: thinking may be hidden, and some servers let it exceed the budget."""
    if attempt.tokens is None or attempt.is_refusal:
        return None
    generated, thought, *_ = attempt.tokens
    if (thought or 0) > generated:
        return "more tokens of thinking than tokens in all"
    # One more, for the markers of thinking that a task puts in.
    words = _MOST_WORDS_PER_TOKEN * (generated + 1)
    is_too_long = len(attempt.text.split(maxsplit=words)) > words
    if is_too_long or (not generated and thinking.outside(attempt.text)):
        return "too few tokens for their text"
    return None
