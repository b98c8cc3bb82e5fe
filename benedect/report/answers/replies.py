"""What a card says of one attempt: its answer, its thinking, and how it was read."""

from benedect_scoring import thinking
from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt
from benedect_scoring.kinds.pairs import Pairs
from benedect_scoring.kinds.yesno import YesNo
from benedect_scoring.readings import REFUSED, UNREADABLE, LogOdds

_EDGE = 1000
# By rule.
_READ_FROM = {
    "self_correction": "what it says after correcting itself",
    "final_answer": "its final answer",
    "field": "a labelled line",
    "yes_no": "its yes or no",
    "statement": "its verdict in words",
    "leaning": "what it implies",
    "prose": "its prose",
}
_UNREADABLE_BECAUSE = {
    "empty": "it has no text",
    "cut_off": "it ends in its thinking or in mid-sentence",
    "hedge": "it says that it cannot tell",
    "passage_continued": "it goes on with the passage, or with a new question",
    "repetition": "it repeats a few words",
    "several": "it names more than one number as wrong",
    "contradiction": "it names wrong figures and also says that there are none",
    "bad_number": "it gives a number that cannot be read whole, or corrects one without naming it",
    "no_verdict": "it gives no verdict",
}


def reply_of(attempt: Answer) -> dict[str, str]:
    if not isinstance(response := attempt.response, Attempt):
        return {"preference": _preference(attempt)}
    reply = {"answer": _shortened("\n".join(thinking.outside(response.text)))}
    if thought := response.text[: thinking.answer_start(response.text)]:
        reply["thinking"] = _shortened(thought)
    return reply | {"reading": " ".join([_reading(attempt), *_costs(response)])}


def _shortened(text: str) -> str:
    if (left_out := len(text) - 2 * _EDGE) < 100:
        return text
    note = f"[{left_out:,} characters are left out here. answers.csv has them.]"
    return f"{text[:_EDGE]}\n\n{note}\n\n{text[-_EDGE:]}"


def _reading(attempt: Answer) -> str:
    if attempt.label == REFUSED:
        return "The server refused or filtered the reply."
    in_words = attempt.rule.replace("_", " ")
    if attempt.label == UNREADABLE:
        return f"The reply cannot be read: {_UNREADABLE_BECAUSE.get(attempt.rule, in_words)}."
    if attempt.rule == "person":
        return f"The person's verdict was “{attempt.label}”."
    verdict = attempt.label.replace("->", "→")
    said = f"“{verdict if len(verdict) < 200 else verdict[:200] + '…'}”"
    if verdict == "none":
        said = "naming no number"
    return f"The reply was read as {said}, from {_READ_FROM.get(attempt.rule, in_words)}."


def _costs(response: Attempt) -> list[str]:
    found = []
    if tokens := response.tokens:
        thought = f", {tokens.thinking:,} of them thinking" if tokens.thinking else ""
        found.append(f"It took {tokens.generated:,} token{'s' * (tokens.generated != 1)}{thought}.")
    return found + ["The budget cut it off."] * (response.finish_reason == "length")


def _preference(attempt: Answer) -> str:
    if attempt.fault:
        return f"The {attempt.fault}"
    reading = attempt.score.reading
    if isinstance(attempt.kind, Pairs):
        sides = "the correct twin", "the wrong twin"
    elif isinstance(attempt.kind, YesNo):
        sides = "calling the number an error", "calling the number correct"
    else:
        return f"The log-likelihoods are {attempt.stored}."
    assert isinstance(reading, LogOdds)
    if attempt.score.values["accuracy"] == 0.5:
        return "The model finds both equally likely, which counts as half right."
    first, second = sides if reading.value > 0 else reversed(sides)
    return f"The model prefers {first} to {second}, by {abs(reading.value):.3g} nats."
