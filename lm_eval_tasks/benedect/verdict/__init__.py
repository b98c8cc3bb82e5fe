"""Reading a model's answer."""

from dataclasses import dataclass

from lm_eval_tasks.benedect.prompts import Asks
from lm_eval_tasks.benedect.verdict.strict import Label, read_strictly


@dataclass(frozen=True)
class Verdict:
    label: Label
    rule: str


def read_verdict(
    response: str | None, asks: Asks, number: str | None = None, passage: str | None = None
) -> Verdict:
    label = read_strictly(response, asks)
    return Verdict(label, "no_verdict" if label == "unreadable" else "statement")
