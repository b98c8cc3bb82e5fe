"""The ways to group rows: by domain, by the errors that they hold, by their proof and size."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from benedect_data.dataset.decimal_commas import row_with_points
from benedect_data.dataset.documents import rung_of
from benedect_data.dataset.guesses import best_guess
from benedect_data.dataset.rows import ERROR_CLASSES
from benedect_data.documents.ledger.config import is_ledger
from benedect_data.perturbation.operations import OPERATIONS
from benedect_data.provable.difficulty import DISTANCES, ERROR_SIZES, distance_band, error_size_band
from benedect_data.text.numbers import value_of
from benedect_data.training import held_out
from benedect_scoring.answers import Answer
from benedect_scoring.prompts import Doc

Grouping = Callable[[Answer], Sequence[str]]

_SIZES = (("under 1%", 1.01), ("1-10%", 1.1), ("10% to 2x", 2.0), ("2x to 10x", 10.0))
_HUGE, _QUALITATIVE = "10x or more", "sign or zero"
_SEEN, _UNSEEN = "seen in training rows", "only in the tests"
_COUNT = re.compile("[0-9][0-9,]{0,12}(?= )")
_ORDER = (
    *(*ERROR_CLASSES, *OPERATIONS, *DISTANCES, _SEEN, _UNSEEN),
    # The two scales of size end in the same two bands.
    *(*ERROR_SIZES[:-2], *(name for name, _ in _SIZES), _HUGE, _QUALITATIVE),
)


def by_domain(answer: Answer) -> list[str]:
    return [answer.doc["domain"]]


def by_truth(answer: Answer) -> list[str]:
    return {True: ["error rows"], False: ["correct rows"], None: []}[answer.is_error]


def by_operation(answer: Answer) -> list[str]:
    return [] if answer.is_error is False else [answer.doc["operation"]]


def by_class(source: str) -> Grouping:
    return lambda a: a.doc["error_classes"] if a.doc["label_source"] == source else []


def undetectable(answer: Answer) -> list[str]:
    """By domain."""
    return by_domain(answer) if "undetectable" in by_class("human")(answer) else []


def by_size(answer: Answer) -> list[str]:
    """The ratio of the larger number to the smaller."""
    if answer.doc.get("proof"):
        return [] if answer.is_error is False else [error_size_band(answer.doc)]
    doc = row_with_points(answer.doc)
    right, wrong = value_of(doc["original_number"]), value_of(answer.kind.wrong_number(doc) or "")
    if right is None or wrong is None:
        return []
    if right * wrong <= 0:
        return [_QUALITATIVE]
    ratio = round(max(right / wrong, wrong / right), 9)
    return [next((name for name, bound in _SIZES if ratio < bound), _HUGE)]


def by_rung(answer: Answer) -> list[str]:
    return [f"{rung_of(answer.doc['figures']):,} figures"]


def by_error_count(answer: Answer) -> list[str]:
    count = len(answer.doc["errors"])
    return [f"{count} error{'s' * (count != 1)}"]


def floor_among(answers: Sequence[Answer]) -> float:
    """The accuracy of the best way of guessing on these documents."""
    return best_guess(answer.doc for answer in answers)


def use_in_training(doc: Doc, error: Doc) -> str | None:
    """Of an error's relation. None in real documents, where no relation has a learnt template."""
    if not is_ledger(doc):
        return None
    return _UNSEEN if error["relation"] in held_out.LEDGER else _SEEN


def _with_proof(name_of: Callable[[Doc], str]) -> Grouping:
    return lambda answer: [name_of(answer.doc)] if answer.doc.get("proof") else []


by_family = _with_proof(lambda doc: doc["family"])
ERROR_SIZE, USE_IN_TRAINING = "error size", "seen and unseen relations"
OF_USE_IN_TRAINING = (
    "Some relations occur in no row of `benedect export`. After training on such rows, a gain on "
    "those shows more than learnt templates. The two sets differ in difficulty, so compare each "
    "with its own score before training."
)
# Each of these slices holds whole exchanges, so chance is 50% within it.
BY_PROOF = {
    "family": by_family,
    ERROR_SIZE: _with_proof(error_size_band),
    "distance": _with_proof(distance_band),
    "steps": _with_proof(lambda doc: f"{doc['steps']} step{'s' * (doc['steps'] != 1)}"),
    USE_IN_TRAINING: _with_proof(
        lambda d: _UNSEEN if d["relation"] in held_out.PROVABLE else _SEEN
    ),
    "relation": _with_proof(lambda doc: doc["relation"]),
}


def in_order(names: Iterable[str]) -> list[str]:
    def place(name: str) -> tuple[int, int, str]:
        count = _COUNT.match(name)
        known = _ORDER.index(name) if name in _ORDER else len(_ORDER)
        return known, int(count[0].replace(",", "")) if count else 0, name

    return sorted(names, key=place)


def group(answers: Iterable[Answer], grouping: Grouping) -> dict[str, list[Answer]]:
    groups: dict[str, list[Answer]] = defaultdict(list)
    for answer in answers:
        for name in grouping(answer):
            groups[name].append(answer)
    return {name: groups[name] for name in in_order(groups)}
