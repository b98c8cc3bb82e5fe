"""Which figures in a whole document are wrong, if any, and what should they be?"""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import ClassVar, NamedTuple

from more_itertools import ilen, map_reduce

from benedect_data.dataset.marking import Key
from benedect_data.provable import proofs
from benedect_data.text.notation import figures_in, value_in
from benedect_scoring.estimates import ratio_terms
from benedect_scoring.kinds.base import TextKind
from benedect_scoring.kinds.corrections import holds_with
from benedect_scoring.metrics import (
    ACCURACY,
    DETECTION_RATE,
    FALSE_ALARM_RATE,
    GENERATION_ERROR,
    Metric,
)
from benedect_scoring.prompts import Doc, Prompt, greedy
from benedect_scoring.readers.location import Location
from benedect_scoring.readers.location.findings import Findings, read_findings
from benedect_scoring.readings import UNREADABLE, NoAnswer
from benedect_scoring.scores import Score

_PROMPT = Prompt(
    question_template=(
        "Question: Check the figures in the following document against each other. Any number of "
        "them may be wrong, or none. A figure that is rightly rounded is not wrong, nor is a total "
        "that misses by rounding alone. If several explanations fit, take the one that changes the "
        "fewest figures. If a mistake was carried into other figures, name only the one where it "
        "began.\n\n"
        "<document>\n{{passage}}\n</document>\n\n"
        "Which figures are wrong, if any, and what should they be? "
        "End your reply with these two lines, once for each wrong figure:\n"
        "Wrong: <the number as it is written>\n"
        "Should be: <the right number>\n"
        "If no figure is wrong, end with this line:\n"
        "Wrong: none\n"
        "Answer:"
    ),
    answer_template=(
        "{% for error in errors %}"
        "Wrong: {{error['number']}}\n"
        "Should be: {{error['original_number']}}{{'' if loop.last else '\\n'}}"
        "{% else %}Wrong: none{% endfor %}"
    ),
    generation=greedy("\nQuestion: Check the figures", 1024),
)
# Enough to write out every sum. Few servers allow more than the most.
_TOKENS_FOR_A_FIGURE, _MOST_TOKENS = 32, 100_000


class Marking(NamedTuple):
    """A reply held against the key. The first two have an entry for each error."""

    # The error's own number or a rival's, or None if it was missed.
    finders: list[float | None]
    corrected: list[bool]
    # With the place of the slip that excuses each.
    excused: dict[float, int]
    falsely_named: list[float]

    @property
    def found(self) -> list[bool]:
        return [finder is not None for finder in self.finders]


class Audit(TextKind[Findings]):
    name = "audit"
    prompts: ClassVar[Mapping[str, Prompt]] = {"benedect_audit": _PROMPT}
    takes_documents = True
    metrics = (
        # What guessing gets depends on the documents, and is their floor.
        replace(ACCURACY, chance=None),
        replace(DETECTION_RATE, terms=ratio_terms),
        Metric("correction_rate", "Correction", terms=ratio_terms, docs_per_value=2),
        Metric("precision", "Precision", terms=ratio_terms, docs_per_value=2),
        replace(FALSE_ALARM_RATE, docs_per_value=4),
        GENERATION_ERROR,
    )

    def is_error(self, doc: Doc) -> None:
        return None

    def wrong_number(self, doc: Doc) -> None:
        return None

    def budget_for(self, doc: Doc) -> int:
        # A model cannot know which numbers are in no relation until it has checked them.
        numbers = ilen(figures_in(doc["passage"], doc["decimal_mark"]))
        # In powers of two, since `hf` batches only requests of one budget.
        figures = 1 << (max(doc["figures"], numbers) - 1).bit_length()
        return min(super().budget_for(doc) + _TOKENS_FOR_A_FIGURE * figures, _MOST_TOKENS)

    def parse(self, doc: Doc, text: str) -> Findings | NoAnswer:
        return read_findings(text, doc["passage"], doc["decimal_mark"])

    def vote(self, doc: Doc, reading: Findings | NoAnswer) -> Hashable:
        """The errors that are found, by whichever member, and the false alarms."""
        if isinstance(reading, NoAnswer):
            return reading.label
        marking = mark(doc, reading)
        return tuple(marking.found), frozenset(marking.falsely_named)

    def score(self, doc: Doc, reading: Findings | NoAnswer) -> Score:
        marking, errors = mark(doc, reading), len(doc["errors"])
        outcome = reading.label if isinstance(reading, NoAnswer) else _outcome(marking)
        found = sum(marking.found)
        named = found + len(marking.falsely_named)
        values = {
            "accuracy": float(outcome in ("passed", "all_found")),
            "detection_rate": found / errors if errors else None,
            "correction_rate": sum(marking.corrected) / errors if errors else None,
            "precision": found / named if named else None,
            "false_alarm_rate": None if errors else float(outcome == "false_alarm"),
            "generation_error": float(outcome == UNREADABLE),
        }
        weights = {"detection_rate": errors, "correction_rate": errors, "precision": named}
        return Score(reading, values, outcome, weights)


def mark(doc: Doc, reading: Findings | NoAnswer) -> Marking:
    # Without the sign, which text does not tell from a dash.
    locations = () if isinstance(reading, NoAnswer) else reading.locations
    named = map_reduce(locations, lambda location: abs(location.wrong or 0))
    finders, excused, falsely_named = Key(doc).match(named)
    corrected = [
        finder is not None and _corrects(doc, error, finder, named[finder])
        for error, finder in zip(doc["errors"], finders, strict=True)
    ]
    return Marking(finders, corrected, excused, falsely_named)


def _corrects(doc: Doc, error: Doc, finder: float, claims: list[Location]) -> bool:
    """Every correction that is offered must be right, so that offering several gains nothing."""
    offered = [abs(claim.should_be) for claim in claims if claim.should_be is not None]
    values = proofs.values({**doc, **error})
    original = value_in(error["original_number"], doc["decimal_mark"])

    def holds(name: str, value: float) -> bool:
        return holds_with(error["proof"]["formula"], values, name, value)

    def mends(value: float) -> bool:
        is_near = abs(value - original) <= error["tolerance"] + 1e-9 * original
        if values[proofs.TARGET] == finder and (is_near or holds(proofs.TARGET, value)):
            return True
        # To mend the document, a rival may have to change its sign.
        rivals = (name for name in error["rivals"] if values[name] == finder)
        return any(holds(name, value) or holds(name, -value) for name in rivals)

    return bool(offered) and all(map(mends, offered))


def _outcome(marking: Marking) -> str:
    if not marking.found:
        return "false_alarm" if marking.falsely_named else "passed"
    if all(marking.found):
        return "too_many" if marking.falsely_named else "all_found"
    if any(marking.found):
        return "some_found"
    return "misplaced" if marking.falsely_named else "missed"
