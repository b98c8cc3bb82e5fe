"""Reading a reply's answer, in the asked format and no other.

Every text here is in lower case.
"""

import re

from benedect_data.dataset.decimal_commas import has_decimal_commas
from benedect_data.text.notation import NUMBER, value_in
from benedect_scoring.prompts import Asks, Doc
from benedect_scoring.readers.location import Location, unreadable
from benedect_scoring.readers.location.findings import Findings
from benedect_scoring.readers.verdict import Verdict
from benedect_scoring.readings import NoAnswer

_RULE = "ending"

# Matched in the last characters only, which bounds the work.
_VERDICT = re.compile(r"(?:(?:\A|\n)(?:(?:final )?answer:\s)?|\bthe answer is:?\s)(yes|no)\.?\Z")
_VERDICT_LENGTH = 30
# The yes/no prompts ask for no ending, and most models give the word first.
_OPENING_VERDICT = re.compile(r"(?:answer: )?(yes|no)(?:[.,!]\s| *\n)")
_STATES_AN_ANSWER = re.compile(r"answer(?: is|:)\W{0,4}(?:yes|no)\b")
# Each of these starts with plain letters, for which a search is many times faster.
_OPPOSITE = {"no": re.compile(r"yes(?<!\wyes)\b"), "yes": re.compile(r"no(?<!\wno)\b(?! \w)")}
# Only at the start of a line, since "the total should be: 3 + 4" is ordinary working.
_LABEL = re.compile(r"\n[^a-z\n]{0,8}(?:wrong|should be)[ *_]{0,4}:")
_AMOUNT = re.compile(
    r"\(?(?P<sign>[-−]?)[$€£¥₹]?\(?(?P<digits>[0-9](?:[0-9.,'’ \u00a0\u202f\u2009]{0,40}[0-9])?)"
    r"\)?(?P<unit>[^0-9()]{1,30})?\)?"
)
# The prompt of `benedect_locate` asks for the second line, and does not say what it holds then.
_NONE = re.compile(r"wrong: none(?:\s*\n\s*should be:(?: (?:none|n/a|not applicable|[-–—]))?)?")
_PER_CENT = ("%", " %", " per cent", " percent")


def verdict_in(said: str, asks: Asks) -> Verdict | NoAnswer:
    said = said.replace("**", "")
    found = _VERDICT.search(said, max(len(said) - _VERDICT_LENGTH, 0))
    if not (found := found or _OPENING_VERDICT.match(said)):
        return unreadable("no_ending")
    working = said[: found.start()] + said[found.end() :]
    if _STATES_AN_ANSWER.search(working) or _OPPOSITE[found[1]].search(working):
        return unreadable("several")
    return Verdict("error" if (found[1] == "yes") == (asks == "error") else "correct", _RULE)


def parted(said: str) -> tuple[str, str]:
    """The working, and all from the first line that begins with a label."""
    start = found.start() if (found := _LABEL.search(f"\n{said}")) else len(said)
    return said[:start], said[start:]


def location_in(ending: str, doc: Doc) -> Location | NoAnswer:
    findings = findings_in(ending, doc)
    if isinstance(findings, NoAnswer):
        return findings
    if len(findings.locations) > 1:
        return unreadable("several")
    return findings.locations[0] if findings.locations else Location(_RULE)


def findings_in(ending: str, doc: Doc) -> Findings | NoAnswer:
    if _NONE.fullmatch(ending.strip()):
        return Findings(_RULE)
    lines = [line for own in ending.split("\n") if (line := own.strip())]
    locations: dict[float | None, Location] = {}
    for wrong, should_be in zip(lines[::2], [*lines[1::2], ""], strict=False):
        location = _location(wrong, should_be, doc)
        if location is None or location.wrong in locations:
            is_repeated = location or ("wrong: none" in lines and ending.count("wrong:") > 1)
            return unreadable("several" if is_repeated else "no_ending")
        locations[location.wrong] = location
    return Findings(_RULE, tuple(locations.values())) if locations else unreadable("no_ending")


def _location(first: str, second: str, doc: Doc) -> Location | None:
    wrong, right = _amount(first, "wrong: "), _amount(second, "should be: ")
    if not (wrong and right):
        return None
    mark = doc.get("decimal_mark") or ("," if has_decimal_commas(doc) else ".")
    if not all(NUMBER[mark].fullmatch(amount["digits"]) for amount in (wrong, right)):
        return None
    # Any other word could change the number, or make a bound of it.
    units = {amount["unit"] for amount in (wrong, right)} - {None}
    if not all(_has_unit(doc["passage"].lower(), wrong["digits"], unit) for unit in units):
        return None
    sign = -1 if right["sign"] else 1
    return Location(_RULE, value_in(wrong["digits"], mark), sign * value_in(right["digits"], mark))


def _has_unit(passage: str, digits: str, unit: str) -> bool:
    return any(digits + own in passage for own in (_PER_CENT if unit in _PER_CENT else [unit]))


def _amount(line: str, label: str) -> re.Match[str] | None:
    return _AMOUNT.fullmatch(line, len(label)) if line.startswith(label) else None
