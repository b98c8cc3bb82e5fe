"""Rewards for training: a reply is read strictly, and scored by the benchmark's own kinds."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from benedect_data.exceptions import BenedectError
from benedect_scoring import thinking
from benedect_scoring.kinds.locate import Locate
from benedect_scoring.kinds.verdict import Verdicts
from benedect_scoring.prompts import Doc
from benedect_scoring.readers.location import unreadable
from benedect_scoring.readings import Reading
from benedect_scoring.rewards import endings
from benedect_scoring.rewards.keys import RewardedKind, read_key
from benedect_scoring.rewards.replies import text_of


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

    After any thinking, a reply may work in any words, and must then end as follows. Case does not
    matter, and nothing may follow.

    A yes/no prompt: `the answer is yes.` or `the answer is no.` (as in "So the answer is no."), or
    a line `Answer: yes`, or else the whole reply is `yes` or `no`. The full stop is optional. The
    working must not state an answer too, nor hold the opposite yes or no as a word on its own.

    `benedect_locate`: the two lines `Wrong: 640` and `Should be: 650`, or the line `Wrong: none`,
    which `Should be: none` may follow.

    `benedect_audit`: those two lines once for each wrong figure, or `Wrong: none`.

    Each of those lines holds one number in the passage's notation, which may keep its sign, its
    currency symbol and the unit that follows it in the passage. `Wrong:` and `Should be:` must not
    occur in the working.

    No reply makes this raise. A key that is damaged or too new raises `BenedectError`, since every
    reward would otherwise be a silent 0.
    """
    kind, doc = read_key(key)
    ending = _ending(kind, doc, text_of(reply))
    scored = kind.score(doc, ending.reading)  # type: ignore[arg-type]
    is_right = scored.values["accuracy"] == 1 and scored.values.get("correction_rate") in (1, None)
    outcome = str(scored.outcome)
    return Grade(float(is_right), outcome, ending.reading, outcome)


def reward(completions: Sequence[object], key: Sequence[str], **kwargs: Any) -> list[float]:
    """`score` for a batch, as TRL calls it."""
    if len(completions) != len(key):
        raise BenedectError("Pass one key for each completion.")
    return [score(own, reply).reward for own, reply in zip(key, completions, strict=True)]


def _ending(kind: RewardedKind, doc: Doc, text: str) -> endings.Ending:
    said = "\n".join(thinking.outside(text)).lower()
    if not said or thinking.ends_inside(text):
        return endings.Ending(unreadable("cut_off" if thinking.has_marker(text) else "empty"))
    if isinstance(kind, Verdicts):
        return endings.verdict_ending(said, kind.prompt.asks)
    read = endings.location_ending if isinstance(kind, Locate) else endings.findings_ending
    return read(said, doc)
