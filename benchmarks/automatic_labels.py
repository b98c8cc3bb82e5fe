"""Automatic labels against the labels of the paper's annotators.

Usage: python benchmarks/automatic_labels.py error_records.jsonl [tuning|held-out]
"""

import json
import re
import sys
from pathlib import Path

from scipy.stats import binomtest

from benedect_data.dataset.floors import looks_wrong
from benedect_data.perturbation.error_classes import is_type_error
from benedect_data.seeding import choose
from benedect_data.sources.official.release import read_votes
from benedect_data.text.numbers import Span


def labelled_errors(path: Path, half: str) -> list[tuple[dict, Span, set[str]]]:
    """Halves are drawn by passage, so that no passage is in both."""
    errors = []
    for record in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        votes = read_votes(record["error_annotation"])
        passage, number = record["error_passage"], record["error_number"]
        words = " ".join(re.findall("[A-Za-z]+", passage))
        if any(votes.values()) and choose(["tuning", "held-out"], words) == half:
            # The records have no offsets: take the first place where the number stands alone.
            alone = re.search(rf"(?<![\d.,]){re.escape(number)}(?![.,]?\d)", passage)
            start = alone.start() if alone else passage.index(number)
            classes = {name for name, n in votes.items() if n == max(votes.values())}
            errors.append((record, Span(start, start + len(number), number), classes))
    return errors


def is_inflated(number: str, operation: str) -> bool:
    """The candidate for `anomaly`, which the builder does not use."""
    return not looks_wrong(number) and operation in ("*10", "*100", "*1000", "+1000")


def breaks_a_relationship(passage: str, error: Span) -> bool:
    """The candidate for `relationship`, also unused: a share among shares, or a bad range."""
    before, after = passage[: error.start], passage[error.end :]
    if error.number.startswith("-"):
        return False
    if after.startswith("%") and (before[-120:] + after[1:120]).count("%") >= 3:
        return True
    value = float(error.number.replace(",", ""))
    low = re.search(r"(\d{4})(?:[-–]| to | and )$", before)
    high = re.match(r"(?:[-–]| to | and )(\d{4})", after)
    return bool((low and value < int(low[1])) or (high and value > int(high[1])))


def measure(path: Path, half: str) -> dict[str, tuple[int, int, int]]:
    """For each heuristic: how many it got right, how many it labelled, how many people labelled."""
    errors = labelled_errors(path, half)
    # The records lack the original number, which the builder's heuristic also consults.
    heuristics = {
        "type": [is_type_error(r["error_passage"], span) for r, span, _ in errors],
        "type (negative, decimal or zero)": [looks_wrong(span.number) for _, span, _ in errors],
        "anomaly": [is_inflated(span.number, r["operation"]) for r, span, _ in errors],
        "relationship": [breaks_a_relationship(r["error_passage"], span) for r, span, _ in errors],
    }
    counts = {}
    for name, said in heuristics.items():
        truth = [name.split()[0] in classes for _, _, classes in errors]
        hits = sum(a and b for a, b in zip(said, truth, strict=True))
        counts[name] = hits, sum(said), sum(truth)
    return counts


def share(hits: int, n: int) -> str:
    low, high = binomtest(hits, n).proportion_ci(method="wilson")
    return f"{hits / n:.2f} ({low:.2f}-{high:.2f}), n={n}"


if __name__ == "__main__":
    records, half = Path(sys.argv[1]), (sys.argv[2:] or ["held-out"])[0]
    print(f"{len(labelled_errors(records, half))} labelled errors in the {half} half")
    for name, (hits, said, truth) in measure(records, half).items():
        f1 = 2 * hits / (said + truth)
        print(f"{name}: precision {share(hits, said)}; recall {share(hits, truth)}; F1 {f1:.2f}")
