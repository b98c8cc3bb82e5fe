"""The ways to group rows: by domain, operation, error class and the error's size."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from benedect.analysis.answers import Answer
from benedect_data.text.numbers import value_of
from benedect_data.perturbation.operations import OPERATIONS
from benedect_data.dataset.rows import ERROR_CLASSES
from lm_eval_tasks.benedect.prompts import Doc

Grouping = Callable[[Doc], Sequence[str]]

_SIZES = (("under 1%", 1.01), ("1-10%", 1.1), ("10% to 2x", 2.0), ("2x to 10x", 10.0))
_HUGE, _QUALITATIVE = "10x or more", "sign or zero"
_ORDER = (*ERROR_CLASSES, *OPERATIONS, *(name for name, _ in _SIZES), _HUGE, _QUALITATIVE)


def _has_error(doc: Doc) -> bool:
    return doc.get("is_error", True)  # a doc of benedect_pairs holds both twins


def by_domain(doc: Doc) -> list[str]:
    return [doc["domain"]]


def by_truth(doc: Doc) -> list[str]:
    return ["error rows" if doc["is_error"] else "correct rows"] if "is_error" in doc else []


def by_operation(doc: Doc) -> list[str]:
    return [doc["operation"]] if _has_error(doc) else []


def by_class(source: str) -> Grouping:
    return lambda doc: doc["error_classes"] if doc["label_source"] == source else []


def undetectable_by_domain(doc: Doc) -> list[str]:
    return [doc["domain"]] if "undetectable" in by_class("human")(doc) else []


def by_size(doc: Doc) -> list[str]:
    """The ratio of the larger number to the smaller."""
    right, wrong = (
        value_of(doc["original_number"]),
        value_of(doc.get("error_number", doc["number"])),
    )
    if not _has_error(doc) or right is None or wrong is None:
        return []
    if right * wrong <= 0:
        return [_QUALITATIVE]
    ratio = round(max(right / wrong, wrong / right), 9)
    return [next((name for name, bound in _SIZES if ratio < bound), _HUGE)]


def in_order(names: Iterable[str]) -> list[str]:
    return sorted(
        names, key=lambda name: (_ORDER.index(name) if name in _ORDER else len(_ORDER), name)
    )


def group(answers: Iterable[Answer], grouping: Grouping) -> dict[str, list[Answer]]:
    groups: dict[str, list[Answer]] = defaultdict(list)
    for answer in answers:
        for name in grouping(answer.doc):
            groups[name].append(answer)
    return {name: groups[name] for name in in_order(groups)}
