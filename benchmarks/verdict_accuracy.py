"""How the readers do on labelled answers. Usage: python benchmarks/verdict_accuracy.py [FILE]"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from scipy.stats import binomtest

from benedect import read_verdict
from benedect_scoring.readers.verdict.strict import read_strictly

CASES = Path(__file__).parents[1] / "tests/fixtures/verdicts/prose_unseen.jsonl"
OUTCOMES = ("right", "reversed", "missed", "guessed")


def flexible(case: dict) -> str:
    return read_verdict(case["response"], case["asks"], case["number"], case.get("passage")).label


def strict(case: dict) -> str:
    return read_strictly(case["response"], case["asks"])


def last_yes_or_no(case: dict) -> str:
    words = re.findall(r"\b(?:yes|no)\b", case["response"].lower())
    return read_strictly(words[-1] if words else "", case["asks"])


def outcome(read: str, label: str) -> str:
    if read == label:
        return "right"
    return "missed" if read == "unreadable" else "guessed" if label == "unreadable" else "reversed"


def share(count: int, total: int) -> str:
    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return f"{count / total:.1%} ({low:.1%} to {high:.1%})"


if __name__ == "__main__":
    path = Path(sys.argv[1]) if sys.argv[1:] else CASES
    with path.open(encoding="utf-8") as lines:
        cases = [json.loads(line) for line in lines]
    print(f"{len(cases)} answers, with 95% Wilson intervals")
    for reader in (flexible, last_yes_or_no, strict):
        counts = Counter(outcome(reader(case), case["verdict"]) for case in cases)
        print(reader.__name__, *(f"{o} {share(counts[o], len(cases))}" for o in OUTCOMES), sep="  ")
    print("flexible, right by kind:")
    kinds = Counter(case.get("kind", "all") for case in cases)
    right = Counter(case.get("kind", "all") for case in cases if flexible(case) == case["verdict"])
    for kind, total in kinds.items():
        print(f"  {kind} {right[kind]}/{total}")
