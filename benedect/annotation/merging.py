"""From people's files to a labelled dataset, and how far they agreed."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import Any

from benedect.annotation.sheet import Sheet, one_for_each_person
from benedect_data.dataset.edition import Edition
from benedect_data.dataset.rows import ERROR_CLASSES, with_votes
from benedect_data.exceptions import BenedectError

# By row and person.
Labels = dict[str, dict[str, frozenset[str]]]


def merge(edition: Edition, sheets: list[Sheet]) -> tuple[Edition, dict[str, Any]]:
    sheets = one_for_each_person(sheets)
    labels: Labels = defaultdict(dict)
    for sheet in sheets:
        if sheet.header.mode == "blind":
            raise BenedectError(
                f"{sheet.path} holds blind answers, not classes. Give it to `benedect report`."
            )
        for row, classes in sheet.answered_rows(edition):
            if row["is_error"]:
                labels[row["id"]][sheet.header.person] = frozenset(classes)
    if not labels:
        raise BenedectError("These files hold no answers yet. Use `benedect annotate run FILE`.")
    rows = [
        with_votes(row, Counter(c for own in labels.get(row["id"], {}).values() for c in own))
        for row in edition.rows
    ]
    summary = {
        "people": len({person for by_person in labels.values() for person in by_person}),
        "rows": len(labels),
        "unanswered": sum(len(sheet.items) - len(sheet.answers) for sheet in sheets),
        "earlier_human_labels_replaced": sum(
            old["label_source"] == "human" and new is not old
            for old, new in zip(edition.rows, rows, strict=True)
        ),
        **agreement(labels),
    }
    note = f"{summary['rows']:,} errors were classified by {summary['people']} people."
    origin = replace(edition.origin, notes=[*edition.origin.notes, note])
    return Edition(edition.name, rows, origin), summary


def agreement(labels: Labels) -> dict[str, Any]:
    """Over the rows that several people saw. Two agree when they chose the same set of classes."""
    shared = [list(by_person.values()) for by_person in labels.values() if len(by_person) > 1]
    largest = [(max(Counter(given).values()), len(given)) for given in shared]

    def share(count: int) -> float:
        return count / len(shared) if shared else math.nan

    return {
        "rows_with_overlap": len(shared),
        "all_agree": share(sum(most == people for most, people in largest)),
        "at_least_two_agree": share(sum(most > 1 for most, _ in largest)),
        "alpha": nominal_alpha(shared),
        "alpha_by_class": {
            name: nominal_alpha([name in classes for classes in given] for given in shared)
            for name in ERROR_CLASSES
        },
    }


def nominal_alpha(units: Iterable[Iterable[Hashable]]) -> float:
    """Krippendorff's alpha, from the values that each unit was given. NaN if they never vary."""
    pairable = [counts for counts in map(Counter, units) if counts.total() > 1]
    expected = _disagreement(sum(pairable, Counter())) if pairable else 0
    return 1 - math.fsum(map(_disagreement, pairable)) / expected if expected else math.nan


def _disagreement(counts: Counter[Hashable]) -> float:
    """The ordered pairs of values that differ, weighted so that each value counts once."""
    total = counts.total()
    return (total**2 - sum(count**2 for count in counts.values())) / (total - 1)
