"""Which figures in a whole document are wrong, if any, and what should they be?"""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar, NamedTuple

from more_itertools import map_reduce

from benedect_data.provable import proofs
from benedect_data.text.numbers import to_float
from benedect_scoring.estimates import ratio_terms
from benedect_scoring.kinds.base import TextKind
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

    found: list[bool]
    corrected: list[bool]
    falsely_named: list[float]


class Audit(TextKind[Findings]):
    name = "audit"
    prompts: ClassVar[Mapping[str, Prompt]] = {"benedect_audit": _PROMPT}
    takes_documents = True
    metrics = (
        # Always answering none is right on the quarter of the documents that are clean.
        replace(ACCURACY, chance=0.25),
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
        # In powers of two, since `hf` batches only requests of one budget.
        figures = 1 << (doc["figures"] - 1).bit_length()
        return min(super().budget_for(doc) + _TOKENS_FOR_A_FIGURE * figures, _MOST_TOKENS)

    def parse(self, doc: Doc, text: str) -> Findings | NoAnswer:
        return read_findings(text, doc["passage"])

    def vote(self, reading: Findings | NoAnswer) -> frozenset[float] | str:
        """The numbers that are named, whatever their order and their corrections."""
        return reading.label if isinstance(reading, NoAnswer) else frozenset(_by_number(reading))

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
    """A figure into which an error was carried is wrong too, so naming it costs nothing."""
    named = {} if isinstance(reading, NoAnswer) else _by_number(reading)
    claims = [named.get(to_float(error["number"]), []) for error in doc["errors"]]
    wrong = {to_float(own["number"]) for e in doc["errors"] for own in (e, *e["carried_into"])}
    return Marking(
        found=list(map(bool, claims)),
        corrected=[_corrects(doc, *pair) for pair in zip(doc["errors"], claims, strict=True)],
        falsely_named=[number for number in named if number not in wrong],
    )


def _by_number(findings: Findings) -> dict[float, list[Location]]:
    """Without the sign, which text does not tell from a dash."""
    return map_reduce(findings.locations, lambda location: abs(location.wrong or 0))


def _corrects(doc: Doc, error: Doc, claims: list[Location]) -> bool:
    """Every correction that is offered must be right, so that offering several gains nothing."""
    offered = [abs(claim.should_be) for claim in claims if claim.should_be is not None]
    values = proofs.values({**error, "passage": doc["passage"]})
    original = to_float(error["original_number"])
    return bool(offered) and all(
        abs(value - original) <= error["tolerance"] + 1e-9 * original
        or proofs.holds(error["proof"]["formula"], values | {proofs.TARGET: value})
        for value in offered
    )


def _outcome(marking: Marking) -> str:
    if not marking.found:
        return "false_alarm" if marking.falsely_named else "passed"
    if all(marking.found):
        return "too_many" if marking.falsely_named else "all_found"
    if any(marking.found):
        return "some_found"
    return "misplaced" if marking.falsely_named else "missed"
