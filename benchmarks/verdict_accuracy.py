"""How the readers do on labelled answers. Usage: python benchmarks/verdict_accuracy.py [FILE]"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from benedect import read_verdict
from lm_eval_tasks.benedect.verdict.strict import read_strictly

CASES = Path(__file__).parents[1] / "tests/fixtures/verdicts/styles.jsonl"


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
    return "missed" if read == "unreadable" else "guessed" if label == "unreadable" else "opposite"


if __name__ == "__main__":
    path = Path(sys.argv[1]) if sys.argv[1:] else CASES
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    for reader in (flexible, strict, last_yes_or_no):
        counts = Counter(outcome(reader(case), case["verdict"]) for case in cases)
        print(
            reader.__name__, {name: f"{n / len(cases):.2%}" for name, n in sorted(counts.items())}
        )
