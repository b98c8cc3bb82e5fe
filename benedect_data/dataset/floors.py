"""What can be scored by a shortcut. A model shows understanding only above it."""

import math
from collections.abc import Sequence
from operator import eq, not_
from statistics import fmean
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from benedect_data.dataset.decimal_commas import rows_with_points
from benedect_data.dataset.locate_floor import locate_floor
from benedect_data.dataset.magnitude_floor import accuracy_without_arithmetic
from benedect_data.dataset.rows import Row, are_matched, have_proofs
from benedect_data.text.digits import looks_wrong
from benedect_data.text.numbers import value_of

# Raise it whenever the same rows would get other floors. Stored ones are then measured again.
VERSION = 2

_FOLDS = 5
_FEWEST_PASSAGES = 50
_FEWEST_EXCHANGES = 50

# Left out where there are none, as format 1 has it.
_ShareIfAny = Annotated[float | None, Field(ge=0, le=1, exclude_if=lambda share: share is None)]
_SharesIfAny = Annotated[dict[str, Annotated[float, Field(ge=0, le=1)]], Field(exclude_if=not_)]


class Floors(BaseModel):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    version: int = 1
    matched: bool
    # The accuracy of `looks_wrong`, under the key that format 1 gives it.
    heuristic: float = Field(ge=0, le=1, validation_alias="rule", serialization_alias="rule")
    classifier: float | None = Field(ge=0, le=1)
    # On data with proofs, a classifier that sees the numbers' shapes but cannot do arithmetic.
    magnitudes: _ShareIfAny = None
    by_error_size: _SharesIfAny = {}
    by_family: _SharesIfAny = {}
    # The same classifier, choosing between twins.
    magnitudes_in_pairs: _ShareIfAny = None
    pairs_by_error_size: _SharesIfAny = {}
    pairs_by_family: _SharesIfAny = {}
    # A shortcut that is not told the target, and names one number or none. Never below 50%.
    locate: _ShareIfAny = None

    @property
    def are_current(self) -> bool:
        return self.version == VERSION and self.locate is not None

    @property
    def name(self) -> str:
        return "passage-blind floor" if self.magnitudes is None else "floor without arithmetic"

    @property
    def heading(self) -> str:
        return "Floors without arithmetic" if self.by_error_size else "Passage-blind floors"

    @property
    def highest(self) -> float:
        return max(0.5, self.heuristic, self.classifier or 0.0, self.magnitudes or 0.0)

    def lines(self) -> list[str]:
        locate = f"in benedect_locate, naming the number that looks odd, or none: {self.locate:.1%}"
        return [*self._lines_for_a_target(), locate]

    def _lines_for_a_target(self) -> list[str]:
        if self.magnitudes is not None:
            return [
                "the number alone, or the passage without it: exactly 50%, by construction",
                "a classifier on the numbers' sizes, zeros and shared leading digits, "
                f"{_FOLDS}-fold by exchange: {self.magnitudes:.1%}",
                *(
                    f"that classifier where the error is {band}: {accuracy:.1%}"
                    for band, accuracy in self.by_error_size.items()
                ),
                *(
                    f"that classifier in the family {family}: {accuracy:.1%}"
                    for family, accuracy in self.by_family.items()
                ),
                f"that classifier in choosing between twins: {self.magnitudes_in_pairs or 0.5:.1%}",
            ]
        if self.matched:
            return ["exactly 50%, by construction: every number is as often right as wrong"]
        classifier = (
            f"not estimated below {_FEWEST_PASSAGES} passages"
            if self.classifier is None
            else f"{self.classifier:.1%}"
        )
        return [
            f'the rule "negative, decimal or zero means error": {self.heuristic:.1%}',
            f"a classifier on the number's form, {_FOLDS}-fold by passage: {classifier}",
        ]


def measure_floors(rows: Sequence[Row]) -> Floors:
    rows = rows_with_points(rows)
    # Cross-validation of matched numbers would come out below chance: a number that is right in
    # the training folds is wrong in the held-out one.
    floors = Floors(version=VERSION, matched=are_matched(rows), heuristic=0.5, classifier=0.5)
    floors.locate = locate_floor(rows, _FOLDS)
    if not floors.matched:
        numbers, labels = [row["number"] for row in rows], [row["is_error"] for row in rows]
        guesses = blind_guesses(numbers, [row["passage_id"] for row in rows], labels)
        floors.heuristic = fmean(map(eq, map(looks_wrong, numbers), labels))
        floors.classifier = None if guesses is None else fmean(map(eq, guesses, labels))
    elif have_proofs(rows) and len(rows) >= 4 * _FEWEST_EXCHANGES:
        of_rows, of_pairs = accuracy_without_arithmetic(rows, _FOLDS)
        floors.magnitudes, floors.by_error_size, floors.by_family = of_rows
        floors.magnitudes_in_pairs, floors.pairs_by_error_size, floors.pairs_by_family = of_pairs
    return floors


def blind_guesses(
    numbers: Sequence[str], passage_ids: Sequence[str], are_errors: Sequence[bool]
) -> list[bool] | None:
    """Whether each number looks wrong to a classifier trained on other passages' numbers."""
    passages = sorted(set(passage_ids))
    if len(passages) < _FEWEST_PASSAGES:
        return None

    import numpy as np
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.model_selection import PredefinedSplit, cross_val_predict

    fold_of = {passage: index % _FOLDS for index, passage in enumerate(passages)}
    return cross_val_predict(
        RandomForestClassifier(n_estimators=30, min_samples_leaf=10, random_state=0),
        np.array([_form(number) for number in numbers]),
        np.array(are_errors),
        cv=PredefinedSplit([fold_of[passage] for passage in passage_ids]),
    ).tolist()


def _form(number: str) -> list[float]:
    whole, _, fraction = number.lstrip("-").replace(",", "").partition(".")
    value = value_of(number) or 0.0
    return [
        number.startswith("-"),
        "," in number,
        len(whole),
        len(fraction),
        len(whole) - len(whole.rstrip("0")),
        ord(whole[:1] or " "),
        ord(whole[-1:] or " "),
        ord(fraction[-1:] or " "),
        math.log1p(abs(value)) if math.isfinite(value) else -1.0,
    ]
