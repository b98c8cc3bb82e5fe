"""What can be told of a document's errors without arithmetic, from how its numbers look."""

import math
import zlib
from collections.abc import Sequence
from statistics import fmean
from typing import Annotated, ClassVar, NamedTuple

from pydantic import BaseModel, Field

from benedect_data.dataset.documents import Document, keeps_magnitude
from benedect_data.dataset.looks import Looks
from benedect_data.seeding import Rng

# Raise it whenever the same rows would get other floors.
VERSION = 1

_FOLDS = 5
_FEWEST_OF_EACH = 50
_RIGHT_FOR_EACH_WRONG = 8

_Share = Annotated[float, Field(ge=0, le=1)]


class Classified(BaseModel):
    """A classifier's accuracy, with both classes weighted alike so that chance is 50%.

    It is never below that. Cross-validation falls below it where every stratum is balanced.
    """

    accuracy: _Share
    # Half the width of its 95% interval.
    margin: _Share

    def __str__(self) -> str:
        return f"{self.accuracy:.1%} ± {100 * self.margin:.1f}"


class DocumentFloors(BaseModel):
    version: int
    # The accuracy in benedect_audit of always answering none, and of naming outsized cells.
    always_none: _Share
    outsized: _Share
    # On errors that keep their magnitude. None where there are too few.
    of_figures: Classified | None
    of_documents: Classified | None

    name: ClassVar[str] = "floor without arithmetic"
    heading: ClassVar[str] = "Floors without arithmetic"

    @property
    def highest(self) -> float:
        return max(self.always_none, self.outsized)

    def lines(self) -> list[str]:
        too_few = f"not estimated below {_FEWEST_OF_EACH} of each"
        where = f"where errors keep their magnitude, {_FOLDS}-fold by document (chance is 50%)"
        return [
            f"always answering none: {self.always_none:.1%}",
            f"naming each cell that dwarfs the rest of its column, or none: {self.outsized:.1%}",
            "a classifier that tells wrong figures from right ones by their looks, place and "
            f"frequency, {where}: {self.of_figures or too_few}",
            f"one that tells clean documents from others by their looks, {where}: "
            f"{self.of_documents or too_few}",
        ]


class Example(NamedTuple):
    document: str
    features: list[float]
    is_wrong: bool


def measure_document_floors(rows: Sequence[Document]) -> DocumentFloors:
    figures: list[Example] = []
    documents: list[Example] = []
    found = []
    for row in rows:
        looks, errors = Looks(row["passage"]), row["errors"]
        figures += figure_examples(row, looks)
        if all(keeps_magnitude(error, row["decimal_mark"]) for error in errors):
            documents.append(Example(row["id"], looks.of_document(), bool(errors)))
        found.append(looks.outsized() == {error["start"] for error in errors})
    return DocumentFloors(
        version=VERSION,
        always_none=fmean(not row["errors"] for row in rows),
        outsized=fmean(found),
        of_figures=classified(figures),
        of_documents=classified(documents),
    )


def figure_examples(row: Document, looks: Looks) -> list[Example]:
    """The errors that keep their magnitude, and for each some right figures of its document."""
    rng = Rng("floor", row["id"])
    # Any copy of an error names it as well as the first.
    wrong = [
        rng.choice([own for own in (e, *e["carried_into"]) if own["number"] == e["number"]])[
            "start"
        ]
        for e in row["errors"]
        if keeps_magnitude(e, row["decimal_mark"])
    ]
    changed = {own["start"] for error in row["errors"] for own in (error, *error["carried_into"])}
    right = [start for start in looks.figures if start not in changed]
    drawn = [rng.choice(right) for _ in range(_RIGHT_FOR_EACH_WRONG * len(wrong)) if right]
    return [Example(row["id"], looks.of_figure(start), start in wrong) for start in wrong + drawn]


def classified(examples: Sequence[Example]) -> Classified | None:
    import numpy as np
    from sklearn.ensemble import HistGradientBoostingClassifier
    from sklearn.model_selection import PredefinedSplit, cross_val_predict
    from threadpoolctl import threadpool_limits

    labels = np.array([example.is_wrong for example in examples], dtype=bool)
    if min(labels.sum(), (~labels).sum()) < _FEWEST_OF_EACH:
        return None
    trees = HistGradientBoostingClassifier(
        max_iter=40, max_depth=4, early_stopping=False, random_state=0
    )
    folds = PredefinedSplit(
        [zlib.crc32(example.document.encode()) % _FOLDS for example in examples]
    )
    features = np.array([example.features for example in examples])
    # More threads only spin where the cores are shared, as between the ranks of a run.
    with threadpool_limits(1, "openmp"):
        chances = cross_val_predict(trees, features, labels, cv=folds, method="predict_proba")
    is_right = (chances[:, 1] > labels.mean()) == labels
    classes = is_right[labels], is_right[~labels]
    variance = sum(own.var() / len(own) for own in classes) / 4
    return Classified(
        accuracy=max(fmean(own.mean() for own in classes), 0.5), margin=1.96 * math.sqrt(variance)
    )
