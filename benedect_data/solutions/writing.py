"""From checks to the text of a solution, in one of the styles of styles.yaml."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel

from benedect_data.provable.content import read_content
from benedect_data.seeding import Rng
from benedect_data.solutions.arithmetic import Worked

FOLDER = Path(__file__).parent
# Tokens, as the tokenizers that are worst at numbers make them: those split off every digit.
_TOKEN = re.compile(r"[A-Za-z]{1,7}| (?=[\d ])|[^ ]")
# Each takes one more: an invented name, and a sign such as ≈.
_RARE = re.compile(r"[A-Z][a-z]{3}|[^\0-~]")
# Of a budget, since that count is an estimate.
_SHARE_USED = 0.95
_TERSE = "terse"

# Of an equation, and then of a comparison.
Outcome = Literal["same", "near", "differs", "true", "false"]
# By check, its number in the solution.
Numbers = Mapping[int, int]


class Check(NamedTuple):
    # What is checked, in words.
    topic: str
    worked: Worked
    stated: str
    outcome: Outcome
    # Whom it is about, where a passage has many units.
    unit: str = ""
    # The section that it belongs to, in a document.
    heading: str = ""


class Style(BaseModel, extra="forbid", frozen=True):
    head: str = ""
    lines: list[str]
    joiner: str = "\n"
    shows_steps: bool = False
    verdicts: dict[Outcome, str]

    @property
    def has_numbers(self) -> bool:
        return "{n}" in self.lines[0]

    def line(self, check: Check, number: int, turn: int) -> str:
        worked = check.worked
        return self.lines[turn % len(self.lines)].format(
            n=number,
            topic=check.topic,
            Topic=check.topic[0].upper() + check.topic[1:],
            unit=check.unit and f"{check.unit}: ",
            working=worked.in_steps if self.shows_steps else worked.at_once,
            verdict=self.verdicts[check.outcome].format(stated=check.stated),
        )


class _Wordings(BaseModel, extra="forbid"):
    styles: dict[str, Style]
    phrases: dict[str, list[str]]


@cache
def _wordings() -> _Wordings:
    return _Wordings(**read_content("styles", FOLDER))


def phrase(name: str, rng: Rng, **slots: str) -> str:
    return rng.choice(_wordings().phrases[name]).format(**slots)


def finding(wrong: str, right: str) -> str:
    return f"Wrong: {wrong}\nShould be: {right}"


def tokens_in(text: str) -> int:
    return len(_TOKEN.findall(text)) + len(_RARE.findall(text))


def written(
    checks: Sequence[Check],
    needed: Collection[int],
    opening: str,
    closing: Callable[[Numbers], str],
    budget: int,
    rng: Rng,
    needs_numbers: bool = False,
) -> str:
    """In any style that takes fewer than `budget` tokens, or else tersely.

    If that is too long as well, it has the `needed` checks and as many others as fit, and says so.
    """
    styles = _wordings().styles
    drawn = rng.choice([own for own in styles.values() if own.has_numbers or not needs_numbers])
    terse, turn = styles[_TERSE], rng.below(12)
    room = _SHARE_USED * budget

    def text(style: Style, start: str, shown: Collection[int]) -> str:
        numbers = {at: number for number, at in enumerate(sorted(shown), 1)}
        parts = (start, *_sections(checks, numbers, style, turn), closing(numbers))
        return "\n\n".join(filter(None, parts))

    for style, start in ((drawn, opening), (terse, "")):
        if tokens_in(whole := text(style, start, range(len(checks)))) < room:
            return whole
    if len(needed) == len(checks):
        return whole
    start, shown = phrase("only_some", rng), set(needed)
    # The closing names the checks, whose numbers will have more digits.
    left = room - tokens_in(text(terse, start, shown)) - 2 * len(needed) * len(str(len(checks)))
    headings = {checks[at].heading for at in shown}
    for at in rng.shuffled(at for at in range(len(checks)) if at not in shown):
        heading = f"\n{checks[at].heading}:\n" * (checks[at].heading not in headings)
        left -= tokens_in(f"{heading}{terse.line(checks[at], len(shown) + 1, turn)}\n")
        if left <= 0:
            break
        shown.add(at)
        headings.add(checks[at].heading)
    return text(terse, start, shown)


def _sections(checks: Sequence[Check], numbers: Numbers, style: Style, turn: int) -> list[str]:
    lines: dict[str, list[str]] = {}
    for at, number in numbers.items():
        line = style.line(checks[at], number, turn + number)
        lines.setdefault(checks[at].heading, []).append(line)
    after_heading = ":\n\n" if style.head else ":\n"
    return [
        (heading and heading + after_heading) + style.head + style.joiner.join(own)
        for heading, own in lines.items()
    ]
