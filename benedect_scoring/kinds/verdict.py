"""The paper's task: the model says in words whether a given number is an error."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import ClassVar

from benedect_scoring.estimates import both_twins
from benedect_scoring.kinds.base import TextKind
from benedect_scoring.metrics import (
    ACCURACY,
    DETECTION_RATE,
    FALSE_ALARM_RATE,
    GENERATION_ERROR,
    Metric,
)
from benedect_scoring.paper_prompts import PROMPTS
from benedect_scoring.prompts import Doc, Prompt
from benedect_scoring.readers.verdict import Verdict, parse_verdict
from benedect_scoring.readers.verdict.strict import read_strictly
from benedect_scoring.readings import REFUSED, UNREADABLE, NoAnswer
from benedect_scoring.scores import Score

# The cells of the paper's tables, by whether the row is an error and by the verdict.
_OUTCOMES = {
    (True, "error"): "error_flagged",
    (True, "correct"): "error_missed",
    (False, "error"): "correct_flagged",
    (False, "correct"): "correct_passed",
}
_WITHOUT_A_VERDICT = {UNREADABLE: "generation_error", REFUSED: REFUSED}


@dataclass(frozen=True)
class Verdicts(TextKind[Verdict]):
    # Whether it reads by the paper's rule.
    is_strict: bool = False

    name = "verdict"
    prompts: ClassVar[Mapping[str, Prompt]] = PROMPTS
    metrics: ClassVar[tuple[Metric, ...]] = (
        ACCURACY,
        DETECTION_RATE,
        FALSE_ALARM_RATE,
        GENERATION_ERROR,
        Metric(
            "pair_accuracy",
            "Both twins right",
            tag=itemgetter("pair_id"),
            terms=both_twins,
            docs_per_value=2,
            needs_both_twins=True,
        ),
    )

    def variants(self) -> dict[str, TextKind[Verdict]]:
        return {"strict": replace(self, is_strict=True)}

    def parse(self, doc: Doc, text: str) -> Verdict:
        asks = self.prompt_for(doc).asks
        if self.is_strict:
            return Verdict(read_strictly(text, asks), "strict")
        return parse_verdict(text, asks, doc["number"], doc["passage"])

    def score(self, doc: Doc, reading: Verdict | NoAnswer) -> Score:
        is_error, label = doc["is_error"], reading.label
        right = float(label == ("error" if is_error else "correct"))
        flagged = float(label == "error")
        values = {
            "accuracy": right,
            "detection_rate": flagged if is_error else None,
            "false_alarm_rate": None if is_error else flagged,
            "generation_error": float(label == UNREADABLE),
            "pair_accuracy": right,
        }
        return Score(reading, values, _WITHOUT_A_VERDICT.get(label) or _OUTCOMES[is_error, label])
