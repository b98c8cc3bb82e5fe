"""Rewards for training: a reply is read strictly, and scored by the benchmark's own kinds."""

from typing import Any, NamedTuple

from benedect_scoring import thinking
from benedect_scoring.attempts import Attempt
from benedect_scoring.kinds.locate import Locate
from benedect_scoring.kinds.verdict import Verdicts
from benedect_scoring.prompts import Doc
from benedect_scoring.readers.location import unreadable
from benedect_scoring.readings import REFUSAL, UNREADABLE, Reading
from benedect_scoring.rewards import doubts, endings
from benedect_scoring.rewards.keys import RewardedKind, read_key
from benedect_scoring.rewards.replies import text_of
from benedect_scoring.scores import Score

_UNREAD = (UNREADABLE, "generation_error")
# By outcome or, for an unreadable reply, by the reading's rule.
_FAULTS = {
    "empty": "The reply holds no text.",
    "cut_off": "No answer follows the thinking.",
    "no_ending": "The reply gives no answer in the asked format.",
    "several": "The reply gives several answers.",
    "ambiguous": "The benchmark's reader takes the reply as a whole to give another answer.",
    "refused": "The reply is marked as refused.",
    "false_alarm": "No number is wrong.",
    "correct_flagged": "The number is right.",
    "error_missed": "The number is wrong.",
    "missed": "A number is wrong, and the reply names none.",
    "misplaced": "A number is wrong, and the reply names another.",
    "found": "The wrong number is found, and the correction does not mend it.",
    "all_found": "Every error is found, and a correction does not mend its own.",
    "some_found": "Only some of the errors are found.",
    "too_many": "Every error is found, and a right figure is named too.",
}


class Grade(NamedTuple):
    # 1 or 0.
    reward: float
    # As in the benchmark's logs, such as "corrected" or "false_alarm".
    outcome: str
    # What was read. Its `label` is such as "640 -> 650", "none" or "unreadable".
    reading: Reading
    explanation: str


def score(key: str, reply: object) -> Grade:
    """What a reply earns: 1 if it is fully right, with every correction, and otherwise 0.

    After any thinking, it must give its answer in the format of docs/rewards.md. If the chat
    template opened the thinking, put `<think>` before the reply, as the adapters do.

    No reply makes this raise. A key that is damaged or too new raises `BenedectError`, since every
    reward would otherwise be a silent 0.
    """
    kind, doc = read_key(key)
    attempt = Attempt.from_stored(text_of(reply))
    text = _without_plain_thinking(attempt.text)
    reading, in_doubt = (REFUSAL, False) if attempt.is_refusal else _read(kind, doc, text)
    scored = kind.score(doc, reading)
    if in_doubt and _is_right(scored) and not _benchmark_agrees(kind, doc, text):
        scored = kind.score(doc, unreadable("ambiguous"))
    return Grade(float(_is_right(scored)), str(scored.outcome), scored.reading, _why(scored))


def _without_plain_thinking(text: str) -> str:
    """It changes no reading, and spares each reader a slow search for markers."""
    head, closer, rest = text.partition(thinking.CLOSER)
    if not closer or thinking.has_marker(head.removeprefix(thinking.OPENER)):
        return text
    needs_it = thinking.has_marker(rest) or not thinking.outside(rest)
    return (thinking.OPENER + closer) * needs_it + rest


def _read(kind: RewardedKind, doc: Doc, text: str) -> tuple[Any, bool]:
    """The strict reading, and whether the benchmark's might differ."""
    *earlier, last = thinking.outside(text) or [""]
    # Finding markers is slow, and an answer that occurs only at the very end needs no second look.
    is_at_the_end = text.find(last) == len(text.rstrip()) - len(last)
    if not last or not (is_at_the_end or last in text[thinking.answer_start(text) :]):
        return unreadable("cut_off" if thinking.has_marker(text) else "empty"), False
    said, passage = "\n".join([*earlier, last]).lower(), doc["passage"].lower()
    if isinstance(kind, Verdicts):
        verdict = endings.verdict_in(said, kind.prompt.asks)
        return verdict, bool(earlier) or doubts.verdict_is_doubtful(said, passage)
    working, ending = endings.parted(said)
    read = endings.location_in if isinstance(kind, Locate) else endings.findings_in
    return read(ending, doc), bool(earlier) or doubts.lines_are_doubtful(working, ending, passage)


def _benchmark_agrees(kind: RewardedKind, doc: Doc, text: str) -> bool:
    stops = [stop for stop in kind.prompt.generation["until"] if stop in text]
    reading: Any = kind.read(doc, Attempt(thinking.until_stop(text, stops) if stops else text))
    return _is_right(kind.score(doc, reading))


def _is_right(scored: Score) -> bool:
    return scored.values["accuracy"] == 1 and scored.values.get("correction_rate") in (1, None)


def _why(scored: Score) -> str:
    if _is_right(scored):
        return "The answer is right."
    return _FAULTS[scored.reading.rule if scored.outcome in _UNREAD else str(scored.outcome)]
