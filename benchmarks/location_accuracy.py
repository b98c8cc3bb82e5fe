"""How replies to benedect_locate are read. Usage: python benchmarks/location_accuracy.py [FILE]"""

import json
import sys
from collections import Counter
from pathlib import Path

from verdict_accuracy import share

from benedect_data.text.numbers import value_of
from benedect_scoring.readers.location import read_location
from benedect_scoring.readings import NoAnswer

CASES = Path(__file__).parents[1] / "tests/fixtures/locations/unseen.jsonl"
OUTCOMES = ("right", "right but for the correction", "missed", "misread")


def outcome(case: dict) -> str:
    found = read_location(case["response"], case["passage"])
    if isinstance(found, NoAnswer):
        return "right" if case["wrong"] == "unreadable" else "missed"
    if case["wrong"] == "unreadable" or found.wrong != value_of(case["wrong"]):
        return "misread"
    return OUTCOMES[found.should_be != value_of(case["should_be"] or "")]


if __name__ == "__main__":
    path = Path(sys.argv[1]) if sys.argv[1:] else CASES
    with path.open(encoding="utf-8") as lines:
        counts = Counter(outcome(json.loads(line)) for line in lines)
    print(f"{counts.total()} replies, with 95% Wilson intervals")
    for name in OUTCOMES:
        print(f"{name}: {counts[name]}, {share(counts[name], counts.total())}")
