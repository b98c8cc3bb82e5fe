"""Putting answers together into the rows that are scored."""

from collections import Counter
from collections.abc import Sequence

from more_itertools import flatten

from benedect_scoring.answers import Answer


def joined(row: Sequence[Answer]) -> Answer:
    """Answers to one doc, as its attempts."""
    responses, scores = flatten(a.responses for a in row), flatten(a.scores for a in row)
    return row[0]._replace(responses=tuple(responses), scores=tuple(scores))


def balanced(answers: Sequence[Answer]) -> list[Answer]:
    """Rows on which always giving one answer scores 50%, as chance and the floors assume.

    All of them if each prompt has as many errors as correct twins, and else the whole pairs.
    """
    surplus: Counter[str | None] = Counter()
    for answer in answers:
        if answer.is_error is not None:
            surplus[answer.kind.own_prompt_of(answer.doc)] += 1 if answer.is_error else -1
    if not any(surplus.values()):
        return list(answers)
    twins = Counter(answer.doc["pair_id"] for answer in answers)
    return [answer for answer in answers if twins[answer.doc["pair_id"]] == 2]
