"""Is any number in the passage wrong, which one, and what should it be?"""

from collections.abc import Mapping
from typing import ClassVar

from benedect_data.dataset.decimal_commas import row_with_points
from benedect_data.dataset.edition import AnyFloors
from benedect_data.dataset.floors import Floors
from benedect_data.provable import proofs
from benedect_data.text.numbers import value_of
from benedect_scoring.kinds.base import TextKind
from benedect_scoring.kinds.corrections import range_mends, value_mends
from benedect_scoring.metrics import (
    ACCURACY,
    DETECTION_RATE,
    FALSE_ALARM_RATE,
    GENERATION_ERROR,
    Metric,
)
from benedect_scoring.prompts import Doc, Prompt, greedy
from benedect_scoring.readers.location import Location, read_location
from benedect_scoring.readings import UNREADABLE, NoAnswer
from benedect_scoring.scores import Score

_PROMPT = Prompt(
    question_template=(
        "Question: At most one number in the following passage is wrong, and there may be none. "
        "A figure that is rightly rounded is not wrong.\n"
        '"{{passage}}"\n'
        "Which number is wrong, if any, and what should it be? "
        "End your reply with these two lines:\n"
        "Wrong: <the number as it is written, or none>\n"
        "Should be: <the right number>\n"
        "Answer:"
    ),
    answer_template=(
        "Wrong: {{number if is_error else 'none'}}\n"
        "Should be: {{original_number if is_error else 'none'}}"
    ),
    generation=greedy("\nQuestion: At most one", 512),
)


class Locate(TextKind[Location]):
    name = "locate"
    prompts: ClassVar[Mapping[str, Prompt]] = {"benedect_locate": _PROMPT}
    metrics = (
        ACCURACY,
        DETECTION_RATE,
        Metric("correction_rate", "Correction", docs_per_value=2),
        FALSE_ALARM_RATE,
        GENERATION_ERROR,
    )

    def floor(self, floors: AnyFloors) -> float | None:
        assert isinstance(floors, Floors)
        return floors.locate

    def parse(self, doc: Doc, text: str) -> Location | NoAnswer:
        return read_location(text, doc["passage"])

    def vote(self, doc: Doc, reading: Location | NoAnswer) -> str:
        """The number that is named, whatever the correction."""
        return reading.label.partition(" -> ")[0]

    def score(self, doc: Doc, reading: Location | NoAnswer) -> Score:
        doc = row_with_points(doc)
        outcome = reading.label if isinstance(reading, NoAnswer) else _outcome(doc, reading)
        found, is_error = outcome in ("corrected", "found"), doc["is_error"]
        values = {
            "accuracy": float(found or outcome == "passed"),
            "detection_rate": float(found) if is_error else None,
            "correction_rate": float(outcome == "corrected") if is_error else None,
            "false_alarm_rate": None if is_error else float(outcome == "false_alarm"),
            "generation_error": float(outcome == UNREADABLE),
        }
        return Score(reading, values, outcome)


def members(doc: Doc) -> dict[str, float]:
    """The numbers that may be named. The text cannot tell which of a relation's is at fault."""
    if doc.get("proof"):
        return proofs.values(doc)
    target = value_of(doc["number"])
    return {} if target is None else {proofs.TARGET: target}


def _outcome(doc: Doc, location: Location) -> str:
    if not doc["is_error"]:
        return "passed" if location.wrong is None else "false_alarm"
    if location.wrong is None:
        return "missed"
    # Without the sign, which text does not tell from a dash.
    named = [name for name, value in members(doc).items() if abs(value) == abs(location.wrong)]
    if not named:
        return "misplaced"
    return "corrected" if any(_mends(doc, name, location) for name in named) else "found"


def _mends(doc: Doc, member: str, location: Location) -> bool:
    if location.bounds:
        return range_mends(doc, member, *location.bounds)
    return location.should_be is not None and value_mends(doc, member, location.should_be)
