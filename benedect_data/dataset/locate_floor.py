"""The floor of finding the wrong number: shortcuts that are not told the target.

They name one number or none, and are scored as `benedect_locate` scores a model.
"""

import re
import zlib
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from more_itertools import map_reduce

from benedect_data.dataset.rows import Row, clusters_by_pair
from benedect_data.provable import proofs
from benedect_data.text.digits import looks_wrong, resemblance, shape_of
from benedect_data.text.numbers import Span, number_spans, value_of

_FEWEST_PAIRS = 50
# Bounds the classifier's cost. The first clusters of any data are a balanced sample.
_ENOUGH_NUMBERS = 100_000
_SIGN = re.compile(r"(?<!\w)-")
_FAR = 200


class _Item(NamedTuple):
    row: Row
    numbers: list[Span]
    cluster: str


def locate_floor(rows: Sequence[Row], folds: int) -> float:
    """The best of always answering none, a rule of thumb and a cross-validated classifier."""
    floor = max(0.5, fmean(_is_right(row, _first_odd(row["passage"])) for row in rows))
    if len(rows) < 2 * _FEWEST_PAIRS:
        return floor
    items = _sample(rows)
    named = _most_suspect(items, folds)
    return max(floor, fmean(map(_is_right, (item.row for item in items), named)))


def _sample(rows: Sequence[Row]) -> list[_Item]:
    cluster_of = clusters_by_pair(rows)
    clusters = map_reduce(rows, lambda row: cluster_of[row["pair_id"]])
    items: list[_Item] = []
    numbers = 0
    for cluster, own in clusters.items():
        for row in own:
            items.append(_Item(row, list(number_spans(row["passage"])), cluster))
            numbers += len(items[-1].numbers)
        if numbers >= _ENOUGH_NUMBERS:
            break
    return items


def _is_right(row: Row, named: Span | None) -> bool:
    return not row["is_error"] if named is None else value_of(named.number) in _at_fault(row)


def _at_fault(row: Row) -> set[float]:
    """Without their signs. Any member of a broken relation may be named."""
    if not row["is_error"]:
        return set()
    values = proofs.values(row).values() if "proof" in row else [value_of(row["number"])]
    return {abs(value) for value in values if value is not None}


def _first_odd(passage: str) -> Span | None:
    for span in number_spans(passage):
        if looks_wrong(span.number) or (span.start and _SIGN.match(passage, span.start - 1)):
            return span
    return None


def _most_suspect(items: list[_Item], folds: int) -> list[Span | None]:
    """In each passage the most suspect number, if it is likelier wrong than right."""
    import numpy as np
    from sklearn.ensemble import HistGradientBoostingClassifier
    from threadpoolctl import threadpool_limits

    counts = [len(item.numbers) for item in items]
    features = np.array(
        [_features(row["passage"], spans, i) for row, spans, _ in items for i in range(len(spans))],
        dtype=np.float32,
    )
    faults = ((_at_fault(item.row), item.numbers) for item in items)
    labels = np.array([value_of(s.number) in wrong for wrong, spans in faults for s in spans])
    fold_of = np.repeat([zlib.crc32(item.cluster.encode()) % folds for item in items], counts)
    suspicion = np.zeros(len(labels))
    trees = HistGradientBoostingClassifier(
        max_iter=50, learning_rate=0.15, l2_regularization=1, early_stopping=False, random_state=0
    )
    # More threads only spin where the cores are shared, as between the ranks of a run.
    with threadpool_limits(1, "openmp"):
        for fold in np.unique(fold_of):
            held_out = fold_of == fold
            if len(np.unique(labels[~held_out])) == 2:
                trees.fit(features[~held_out], labels[~held_out])
                suspicion[held_out] = trees.predict_proba(features[held_out])[:, 1]
    by_item = np.split(suspicion, np.cumsum(counts)[:-1])
    return [
        item.numbers[own.argmax()] if own.max(initial=0) > 0.5 else None
        for item, own in zip(items, by_item, strict=True)
    ]


def _features(passage: str, spans: list[Span], index: int) -> list[float]:
    start, end, number = spans[index]
    around = passage[max(start - 2, 0) : start].rjust(2) + passage[end : end + 2].ljust(2)
    features = [
        *shape_of(number),
        "," in number,
        min(value_of(number) or 0, 1e12),
        ord(number[-1]),
        len(spans),
        *(ord("a" if c.isalpha() else "0" if c.isdigit() else c) for c in around),
    ]
    for neighbour in (index - 1, index + 1):
        other = spans[neighbour] if 0 <= neighbour < len(spans) else None
        features += resemblance(number, other.number if other else None)
        features.append(min(abs(other.start - start), _FAR) if other else _FAR)
    return features
