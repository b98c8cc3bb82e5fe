"""Reading the answer that a reply ends in, in the asked format and no other."""

import re
from typing import NamedTuple

from benedect_data.dataset.decimal_commas import has_decimal_commas
from benedect_data.text.notation import NUMBER, value_in
from benedect_scoring.prompts import Asks, Doc
from benedect_scoring.readers.location import Location, unreadable
from benedect_scoring.readers.location.findings import Findings
from benedect_scoring.readers.verdict import Verdict
from benedect_scoring.readings import NoAnswer

RULE = "ending"

# Matched in the last characters only, which bounds the work.
_VERDICT = re.compile(r"(?:\A|(?:\bthe answer is|(?:\A|\n)(?:final )?answer:) )(yes|no)\.?\Z")
_VERDICT_LENGTH = 30
_STATES_AN_ANSWER = re.compile(r"answer(?: is|:)\W{0,4}(?:yes|no)\b")
_YES_OR_NO = re.compile(r"\b(?:yes\b|no\b(?! [a-z0-9]))")
_LABEL = re.compile(r"(?:wrong|should be)[ *_]{0,4}:")
_AMOUNT = re.compile(
    r"\(?(?P<sign>[-−]?)[$€£¥₹]?\(?(?P<digits>[0-9](?:[0-9.,'’ \u00a0\u202f\u2009]{0,40}[0-9])?)"
    r"\)?(?P<unit> ?%| ?[a-z]{1,20})?\)?"
)
_NONE = (["wrong: none"], ["wrong: none", "should be: none"])


class Ending(NamedTuple):
    reading: Verdict | Location | Findings | NoAnswer
    # All that stands before the answer.
    working: str = ""


def verdict_ending(said: str, asks: Asks) -> Ending:
    found = _VERDICT.search(said, max(len(said) - _VERDICT_LENGTH, 0))
    if not found:
        return Ending(unreadable("no_ending"))
    working = said[: found.start()]
    if _STATES_AN_ANSWER.search(working) or set(_YES_OR_NO.findall(working)) - {found[1]}:
        return Ending(unreadable("several"))
    is_error = (found[1] == "yes") == (asks == "error")
    return Ending(Verdict("error" if is_error else "correct", RULE), working)


def location_ending(said: str, doc: Doc) -> Ending:
    findings, working = findings_ending(said, doc)
    if not isinstance(findings, Findings):
        return Ending(findings)
    if len(findings.locations) > 1:
        return Ending(unreadable("several"))
    return Ending(findings.locations[0] if findings.locations else Location(RULE), working)


def findings_ending(said: str, doc: Doc) -> Ending:
    label = _LABEL.search(said)
    if not label:
        return Ending(unreadable("no_ending"))
    start = said.rfind("\n", 0, label.start()) + 1
    working = said[:start]
    lines = [line for own in said[start:].split("\n") if (line := own.strip())]
    if lines in _NONE:
        return Ending(Findings(RULE), working)
    locations: dict[float | None, Location] = {}
    for wrong, should_be in zip(lines[::2], [*lines[1::2], ""], strict=False):
        location = _location(wrong, should_be, doc)
        if location is None or location.wrong in locations:
            return Ending(unreadable("several" if said.count("wrong:") > 1 else "no_ending"))
        locations[location.wrong] = location
    return Ending(Findings(RULE, tuple(locations.values())), working)


def _location(first: str, second: str, doc: Doc) -> Location | None:
    wrong, right = _amount(first, "wrong: "), _amount(second, "should be: ")
    if not (wrong and right):
        return None
    mark = doc.get("decimal_mark") or ("," if has_decimal_commas(doc) else ".")
    if not all(NUMBER[mark].fullmatch(amount["digits"]) for amount in (wrong, right)):
        return None
    # Any other word could change the number, or make a bound of it.
    units = {amount["unit"] for amount in (wrong, right)} - {None}
    if any(wrong["digits"] + unit not in doc["passage"].lower() for unit in units):
        return None
    sign = -1 if right["sign"] else 1
    return Location(RULE, value_in(wrong["digits"], mark), sign * value_in(right["digits"], mark))


def _amount(line: str, label: str) -> re.Match[str] | None:
    return _AMOUNT.fullmatch(line, len(label)) if line.startswith(label) else None
