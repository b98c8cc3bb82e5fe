"""What an answer would have been under a smaller budget. A model does not know its budget, so it
would have written the same tokens, and been cut off."""

import re

from benedect_scoring import thinking
from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt, Tokens

# Of answers that are full of numbers. It is used only where thinking was hidden and not counted.
_CHARACTERS_PER_TOKEN = 3.5
_REST_OF_WORD = re.compile("[A-Za-z]*")


def within(answer: Answer, budget: int) -> Answer:
    """Its attempts need their tokens, unless they were refused."""
    responses, scores = list(answer.responses), list(answer.scores)
    for index, attempt in enumerate(responses):
        if isinstance(attempt, Attempt) and (short := _cut(attempt, budget)):
            responses[index] = short
            scores[index] = answer.kind.score(answer.doc, answer.kind.read(answer.doc, short))
    return answer._replace(responses=tuple(responses), scores=tuple(scores))


def _cut(attempt: Attempt, budget: int) -> Attempt | None:
    """What came after the thinking is cut in proportion, since it may have had its verdict."""
    text, tokens = attempt.text, attempt.tokens
    if attempt.is_refusal or tokens is None or tokens.generated <= budget:
        return None
    start = thinking.answer_start(text)
    thought = _thinking_tokens(tokens, text, start)
    spent = Tokens(budget, min(thought, budget), tokens.prompt)
    if budget <= thought:
        return Attempt(thinking.OPENER, "length", spent)
    # The token that ends a reply has no text.
    written = tokens.generated - thought - (tokens.tail or attempt.finish_reason == "stop")
    kept = round((len(text) - start) * min((budget - thought) / max(written, 1), 1))
    # A common word is one token, and half of "Now" would be a verdict.
    rest_of_word = next(_REST_OF_WORD.finditer(text, start + kept))
    return Attempt(text[: rest_of_word.end()], "length", spent)


def _thinking_tokens(tokens: Tokens, text: str, start: int) -> int:
    if tokens.thinking is not None:
        return tokens.thinking
    if start:
        return round((tokens.generated - (tokens.tail or 0)) * start / len(text))
    return max(
        tokens.generated - (tokens.tail or 0) - round(len(text) / _CHARACTERS_PER_TOKEN) - 1, 0
    )
