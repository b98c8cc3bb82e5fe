"""The floor of provable data: a classifier that knows roughly how large each number is.

It is even told which numbers belong to the relation, and what the formula looks like. All that it
lacks is their digits, without which it cannot do the arithmetic.
"""

import re
import zlib
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from benedect_data.dataset.rows import ProvableRow
from benedect_data.provable.measures import ERROR_SIZES, error_size_band
from benedect_data.provable.proofs import TARGET, members
from benedect_data.text.numbers import find_numbers

_CONTEXT = 400
_NEIGHBOURS = 3
_OPERANDS = 4
_NEAR_WORDS = 4
_WORD_BUCKETS = 16
_ABSENT = 99
_WORD = re.compile(r"[^\W\d]+|[%$£€]")
_TOLERANCE = re.compile(r"<= [\d.]+$")


class Accuracy(NamedTuple):
    overall: float
    by_error_size: dict[str, float]


def magnitude_accuracy(rows: Sequence[ProvableRow], folds: int) -> tuple[Accuracy, Accuracy]:
    """In judging one row, and in choosing between twins. Each exchange lies in one fold."""
    import numpy as np
    from sklearn.ensemble import ExtraTreesClassifier
    from sklearn.model_selection import PredefinedSplit, cross_val_predict

    labels = np.array([row["is_error"] for row in rows])
    # Domains take turns too, so folds in simple rotation would each hold one domain.
    split = PredefinedSplit([zlib.crc32(row["exchange_id"].encode()) % folds for row in rows])
    forest = ExtraTreesClassifier(25, min_samples_leaf=2, max_features=0.5, random_state=0)
    features = np.array([_features(row) for row in rows])
    suspicion = cross_val_predict(forest, features, labels, cv=split, method="predict_proba")[:, 1]
    bands = np.array([error_size_band(row) for row in rows])

    def accuracy(right: Any) -> Accuracy:
        by_band = {
            band: float(right[bands == band].mean()) for band in ERROR_SIZES if band in bands
        }
        return Accuracy(float(right.mean()), by_band)

    # Ties count half, and both twins get their pair's score.
    chosen = np.repeat((np.sign(suspicion[1::2] - suspicion[::2]) + 1) / 2, 2)
    return accuracy((suspicion > 0.5) == labels), accuracy(chosen)


def _features(row: ProvableRow) -> list[int]:
    before = row["passage"][max(row["start"] - _CONTEXT, 0) : row["start"]]
    after = row["passage"][row["end"] : row["end"] + _CONTEXT]
    own = _magnitude(row["number"])
    spans = members(row)
    operands = [_magnitude(spans[name].number) for name in sorted(spans) if name != TARGET]

    def relative(magnitudes: list[int], count: int) -> list[int]:
        return [*(magnitude - own for magnitude in magnitudes), *[_ABSENT] * count][:count]

    words = [*_WORD.findall(before)[-_NEAR_WORDS:], *_WORD.findall(after)[:_NEAR_WORDS]]
    buckets = {zlib.crc32(word.lower().encode()) % _WORD_BUCKETS for word in words}
    return [
        own,
        *relative(operands, _OPERANDS),
        max(operands) - own,
        min(operands) - own,
        # The sizes of a product and of a quotient.
        sum(operands) - own,
        max(operands) - min(operands) - own,
        *relative([_magnitude(n) for n in find_numbers(before)[::-1][:_NEIGHBOURS]], _NEIGHBOURS),
        *relative([_magnitude(n) for n in find_numbers(after)[:_NEIGHBOURS]], _NEIGHBOURS),
        zlib.crc32(_TOLERANCE.sub("", row["proof"]["formula"]).encode()) % 1000,
        *(bucket in buckets for bucket in range(_WORD_BUCKETS)),
    ]


def _magnitude(number: str) -> int:
    whole, _, fraction = number.replace(",", "").partition(".")
    return Decimal(f"{whole}.{fraction.partition('.')[0]}").adjusted()
