"""What can be told of a document's errors without arithmetic, from how its numbers look."""

import math
import zlib
from collections.abc import Sequence
from statistics import fmean
from typing import Annotated, ClassVar, NamedTuple

from pydantic import BaseModel, Field

from benedect_data.dataset.documents import Document, keeps_magnitude
from benedect_data.dataset.guesses import AT_RANDOM, NONE, OUTSIZED, accuracies_on
from benedect_data.dataset.looks import Looks
from benedect_data.seeding import Rng
from benedect_data.text.notation import value_in

# Raise it whenever the same rows would get other floors.
VERSION = 2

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


class Showing(BaseModel):
    """The shares of errors that also show without arithmetic."""

    by_magnitude: _Share
    # The right number still stands elsewhere in the document.
    by_copy: _Share
    either: _Share

    def __str__(self) -> str:
        return (
            f"{self.either:.1%} ({self.by_magnitude:.1%} change their magnitude, and for "
            f"{self.by_copy:.1%} the right number still stands elsewhere in the document)"
        )


class DocumentFloors(BaseModel):
    version: int
    # The accuracy in benedect_audit of each way of guessing.
    always_none: _Share
    outsized: _Share
    at_random: _Share
    # By what the habit names.
    habits: dict[str, _Share] = Field(min_length=1)
    # None without errors.
    showing: Showing | None
    # On errors that keep their magnitude. None where there are too few.
    of_figures: Classified | None
    of_documents: Classified | None

    name: ClassVar[str] = "floor without arithmetic"
    heading: ClassVar[str] = "Floors without arithmetic"

    @property
    def highest(self) -> float:
        return max(self.always_none, self.outsized, self.at_random, *self.habits.values())

    def lines(self) -> list[str]:
        too_few = f"not estimated below {_FEWEST_OF_EACH} of each"
        where = f"where errors keep their magnitude, {_FOLDS}-fold by document (chance is 50%)"
        habit = max(self.habits, key=self.habits.__getitem__)
        return [
            f"always answering none: {self.always_none:.1%}",
            f"naming each cell that dwarfs the rest of its column, or none: {self.outsized:.1%}",
            f"naming one figure at random: {self.at_random:.1%}",
            f"the best of {len(self.habits)} habits, naming {habit}: {self.habits[habit]:.1%}",
            "a classifier that tells wrong figures from right ones by their looks, place and "
            f"frequency, {where}: {self.of_figures or too_few}",
            f"one that tells clean documents from others by their looks, {where}: "
            f"{self.of_documents or too_few}",
            f"errors that also show without arithmetic: {self.showing or 'there are no errors'}",
        ]


class Example(NamedTuple):
    document: str
    features: list[float]
    is_wrong: bool


def measure_document_floors(rows: Sequence[Document]) -> DocumentFloors:
    figures: list[Example] = []
    documents: list[Example] = []
    guesses, signs = [], []
    for row in rows:
        looks, errors = Looks(row["passage"], row["decimal_mark"]), row["errors"]
        figures += figure_examples(row, looks)
        keep = [keeps_magnitude(error, row["decimal_mark"]) for error in errors]
        if all(keep):
            documents.append(Example(row["id"], looks.of_document(), bool(errors)))
        guesses.append(accuracies_on(row, looks))
        for error, keeps in zip(errors, keep, strict=True):
            is_a_copy = len(error["proof"]["operands"]) == 1
            stands = is_a_copy or looks.has(value_in(error["original_number"], row["decimal_mark"]))
            signs.append((not keeps, stands, stands or not keeps))
    accuracies = {guess: fmean(own[guess] for own in guesses) for guess in guesses[0]}
    shares = [fmean(own) for own in zip(*signs, strict=True)]
    return DocumentFloors(
        version=VERSION,
        always_none=accuracies.pop(NONE),
        outsized=accuracies.pop(OUTSIZED),
        at_random=accuracies.pop(AT_RANDOM),
        habits=accuracies,
        showing=Showing(by_magnitude=shares[0], by_copy=shares[1], either=shares[2])
        if signs
        else None,
        of_figures=classified(figures),
        of_documents=classified(documents),
    )


def figure_examples(row: Document, looks: Looks) -> list[Example]:
    """The errors that keep their magnitude, and for each some right figures that could be errors.

    Where the document has numbers in no relation, those are the operands of its proof. Else a
    classifier would score by telling dates and labels from cells.
    """
    rng = Rng("floor", row["id"])
    errors = [error for error in row["errors"] if keeps_magnitude(error, row["decimal_mark"])]
    # Any copy of an error names it as well as the first.
    copies = ([c for c in (e, *e["carried_into"]) if c["number"] == e["number"]] for e in errors)
    wrong = [(own["start"], own["end"]) for own in map(rng.choice, copies)]
    changed = {own["start"] for error in row["errors"] for own in (error, *error["carried_into"])}
    right = [(at, at + len(own.printed)) for at, own in looks.figures.items() if at not in changed]
    drawn = []
    for error in errors:
        operands = [(own["start"], own["end"]) for own in error["proof"]["operands"]]
        fellows = right if right and len(looks.figures) == row["figures"] else operands
        drawn += [rng.choice(fellows) for _ in range(_RIGHT_FOR_EACH_WRONG)]
    return [Example(row["id"], looks.of_figure(*span), span in wrong) for span in wrong + drawn]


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
