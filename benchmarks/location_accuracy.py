"""How replies are read. Usage: python benchmarks/location_accuracy.py [FILE]

A reply to benedect_locate has a `passage`, `response`, `wrong` and `should_be`. One to
benedect_audit has a `response`, its `findings` as a label, and a `passage` or else the
name of a `document` among the fixtures.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from verdict_accuracy import share

from benedect_data.text.numbers import value_of
from benedect_scoring.readers.location import read_location
from benedect_scoring.readers.location.findings import read_findings
from benedect_scoring.readings import NoAnswer

FOLDER = Path(__file__).parents[1] / "tests/fixtures/locations"
CASES = (FOLDER / "unseen.jsonl", FOLDER / "findings-unseen.jsonl")
OUTCOMES = ("right", "right but for the correction", "missed", "misread")


def audit_outcome(case: dict) -> str:
    passage = case.get("passage") or (FOLDER / case["document"]).read_text(encoding="utf-8")
    found = read_findings(case["response"], passage)
    if isinstance(found, NoAnswer):
        return "right" if case["findings"] == "unreadable" else "missed"
    read, meant = (set(label.split("; ")) for label in (found.label, case["findings"]))
    if {own.split()[0] for own in read} != {own.split()[0] for own in meant}:
        return "misread"
    return OUTCOMES[read != meant]


def outcome(case: dict) -> str:
    if "findings" in case:
        return audit_outcome(case)
    found = read_location(case["response"], case["passage"])
    if isinstance(found, NoAnswer):
        return "right" if case["wrong"] == "unreadable" else "missed"
    if case["wrong"] == "unreadable" or found.wrong != value_of(case["wrong"]):
        return "misread"
    return OUTCOMES[found.should_be != value_of(case["should_be"] or "")]


if __name__ == "__main__":
    for path in [Path(sys.argv[1])] if sys.argv[1:] else CASES:
        with path.open(encoding="utf-8") as lines:
            counts = Counter(outcome(json.loads(line)) for line in lines)
        print(f"{path.name}: {counts.total()} replies, with 95% Wilson intervals")
        for name in OUTCOMES:
            print(f"  {name}: {counts[name]}, {share(counts[name], counts.total())}")
