"""The floor of provable data: a classifier that sees the shapes of numbers, but cannot calculate.

It is even told which numbers belong to the relation, and what the formula looks like.
"""

import re
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from benedect_data.dataset.rows import ProvableRow
from benedect_data.provable.difficulty import ERROR_SIZES, error_size_band
from benedect_data.provable.proofs import TARGET, members
from benedect_data.text.digits import resemblance, shape_of, shared_digits

_OPERANDS = 4
_TOLERANCE = re.compile(r"<= [\d.]+$")


class Accuracy(NamedTuple):
    overall: float
    by_error_size: dict[str, float]
    by_family: dict[str, float]


def accuracy_without_arithmetic(
    rows: Sequence[ProvableRow], folds: int
) -> tuple[Accuracy, Accuracy]:
    """In judging one row, and in choosing between twins. Each exchange lies in one fold."""
    import numpy as np
    from sklearn.ensemble import ExtraTreesClassifier
    from sklearn.model_selection import PredefinedSplit, cross_val_predict

    labels = np.array([row["is_error"] for row in rows])
    # Domains take turns too, so folds in simple rotation would each hold one domain.
    split = PredefinedSplit([zlib.crc32(row["exchange_id"].encode()) % folds for row in rows])
    forest = ExtraTreesClassifier(50, min_samples_leaf=2, max_features=0.4, random_state=0)
    features = np.array([_features(row) for row in rows])
    suspicion = cross_val_predict(forest, features, labels, cv=split, method="predict_proba")[:, 1]
    bands = np.array([error_size_band(row) for row in rows])
    families = np.array([row["family"] for row in rows])

    def accuracy(right: Any) -> Accuracy:
        return Accuracy(
            float(right.mean()),
            {band: float(right[bands == band].mean()) for band in ERROR_SIZES if band in bands},
            {str(name): float(right[families == name].mean()) for name in np.unique(families)},
        )

    # Ties count half, and both twins get their pair's score.
    chosen = np.repeat((np.sign(suspicion[1::2] - suspicion[::2]) + 1) / 2, 2)
    return accuracy((suspicion > 0.5) == labels), accuracy(chosen)


def _features(row: ProvableRow) -> list[int]:
    target, spans = row["number"], members(row)
    operands = [spans[name].number for name in sorted(spans) if name != TARGET]
    own, shapes = shape_of(target), [shape_of(operand) for operand in operands]
    magnitudes = [shape.magnitude for shape in shapes]
    shared = [shared_digits(target, operand) for operand in operands]
    return [
        zlib.crc32(_TOLERANCE.sub("", row["proof"]["formula"]).encode()) % 1000,
        *own,
        max(magnitudes) - own.magnitude,
        min(magnitudes) - own.magnitude,
        # The sizes of a product and of a quotient.
        sum(magnitudes) - own.magnitude,
        max(magnitudes) - min(magnitudes) - own.magnitude,
        max(shared),
        min(shared),
        sum(map(bool, shared)),
        # Zero or more where an operand's digits start the target's, or the reverse.
        max(
            count - min(own.significant_digits, shape.significant_digits)
            for count, shape in zip(shared, shapes, strict=True)
        ),
        # How many operands are like the target, in each respect.
        *(sum(shape[part] == own[part] for shape in shapes) for part in range(len(own))),
        *(
            feature
            for operand in [*operands, *[None] * _OPERANDS][:_OPERANDS]
            for feature in resemblance(target, operand)
        ),
    ]
