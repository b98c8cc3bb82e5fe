"""The horizon: the size of document at which a model audits half of them exactly.

The fit assumes only that accuracy does not rise with size. `benchmarks/horizon_coverage.py` checks
the interval.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from benedect_data.dataset.guesses import guessed
from benedect_scoring.answers import Answer

LEVEL = 0.5
NO_HORIZON = "It has no horizon, since a guess is right on half of these documents at every size."

_RESAMPLES = 2000
# Less than 2.5%, since a curve that is flat near 50% has a chance to mislead at every size.
_TAIL = 0.01
# Where sizes differ within a rung, it is split into steps of about so many documents.
_DOCUMENTS_IN_A_STEP = 50
# There, an outer step has at least so many, or a tenth of all. One stray document is no crossing.
_DOCUMENTS_AT_AN_END = 10
# A fall so large between two sizes may be a cliff anywhere between them.
_CLIFF = 0.5
_TIE = 1e-9

_Floats = NDArray[np.float64]


class Size(NamedTuple):
    figures: float
    # Where the data does not bracket it, `figures` is the end of the data.
    side: Literal["below", "at", "above", "unknown"] = "at"

    @property
    def text(self) -> str:
        if self.side == "unknown":
            return self.side
        return f"{self.side} {self.figures:,.0f}".removeprefix("at ")


class Horizon(NamedTuple):
    estimate: Size
    # The ends of its 95% interval.
    low: Size
    high: Size
    # Documents of up to so many figures are left out, since a guess is right on half of them.
    guessable: int = 0

    @property
    def text(self) -> str:
        return self.estimate.text

    @property
    def interval_text(self) -> str:
        return " to ".join(dict.fromkeys([self.low.text, self.high.text]))

    @property
    def guessable_note(self) -> str:
        """To follow a sentence. It is empty where all sizes count."""
        sizes = f"documents of up to {self.guessable:,} figures"
        return f" That leaves out {sizes}, on half of which a guess is right." * bool(
            self.guessable
        )

    @property
    def sort_key(self) -> float:
        """Finite, and higher for a better horizon on the same data."""
        return self.estimate.figures + {"below": -0.5, "above": 0.5}.get(self.estimate.side, 0)

    def as_json(self) -> dict[str, Any]:
        sizes = {name: getattr(self, name)._asdict() for name in ("estimate", "low", "high")}
        texts = {"text": self.text, "interval_text": self.interval_text}
        return {**texts, **sizes, "guessable": self.guessable}


def horizon_of(answers: Sequence[Answer]) -> Horizon | None:
    """Of one run. None without answers to whole documents."""
    if not (answers and answers[0].kind.takes_documents):
        return None
    figures = [answer.doc["figures"] for answer in answers]
    guessable = guessable_size(figures, guessed(answer.doc for answer in answers).values())
    kept = [answer for answer in answers if answer.doc["figures"] > guessable]
    if not kept:
        unknown = Size(guessable, "unknown")
        return Horizon(unknown, unknown, unknown, guessable)
    accuracies = [answer.observation(answer.kind.headline).value or 0.0 for answer in kept]
    horizon = fit_horizon([answer.doc["figures"] for answer in kept], accuracies)
    return horizon._replace(guessable=guessable)


def guessable_size(figures: Sequence[int], guesses: Iterable[Sequence[float]]) -> int:
    """The size beyond which none of these ways of guessing has a horizon, or 0."""
    sizes, accuracies, guessable = np.asarray(figures), np.array(list(guesses)), 0
    while (kept := sizes > guessable).any():
        places, steps = _steps(sizes[kept])
        means = np.stack([accuracies[:, kept][:, step].mean(axis=1) for step in steps], axis=1)
        furthest = _crossings(places, np.sum(steps, axis=1), means + _TIE).max()
        if furthest == -np.inf:
            break
        # Up to the last step before the crossing.
        guessable = int(sizes[kept][steps[np.sum(places <= furthest) - 1]].max())
    return guessable


def fit_horizon(figures: Sequence[int], accuracies: Sequence[float]) -> Horizon:
    """Both have an entry for each document. An accuracy is the mean over its attempts."""
    (places, steps), scores = _steps(np.asarray(figures)), np.asarray(accuracies, dtype=float)
    counts = np.array([step.sum() for step in steps])

    # Along a stretch at exactly 50%, these are its two ends.
    means = np.array([[scores[step].mean() for step in steps]])
    first, last = (_crossings(places, counts, means + tie)[0] for tie in (-_TIE, _TIE))
    estimate = first if first == last else np.clip([first, last], *places[[0, -1]]).mean()

    rng = np.random.default_rng(0)
    worst, best = np.stack([_resampled(scores[step], rng) for step in steps], axis=-1)
    low = np.quantile(_crossings(places, counts, worst, lean=0), _TAIL, method="lower")
    high = np.quantile(_crossings(places, counts, best, lean=1), 1 - _TAIL, method="higher")
    low, high = min(low, estimate), max(high, estimate)
    return Horizon(_size(estimate, places), _size(low, places), _size(high, places))


def _steps(figures: NDArray[np.int_]) -> tuple[_Floats, list[NDArray[np.bool_]]]:
    """Groups of like size: the mean logarithm of each, and which documents it has."""
    logs = np.log2(np.maximum(figures, 1))
    steps_in_a_rung = math.ceil(len(logs) / len(set(logs.round())) / _DOCUMENTS_IN_A_STEP)
    step_of = (logs * steps_in_a_rung).round()
    if len(set(logs)) > len(set(step_of)):
        inner = min(_DOCUMENTS_AT_AN_END, math.ceil(len(logs) / 10))
        step_of = np.clip(step_of, *np.sort(step_of)[[inner - 1, -inner]])
    steps = [step_of == step for step in np.unique(step_of)]
    return np.array([logs[step].mean() for step in steps]), steps


def _resampled(scores: _Floats, rng: np.random.Generator) -> _Floats:
    """Means under Rubin's Bayesian bootstrap: with one more document that is wrong, and right.

    Without it, documents that all agree would seem to leave no doubt. With it, the interval of one
    step alone is Clopper and Pearson's.
    """
    values, counts = np.unique(scores, return_counts=True)
    weights = rng.dirichlet([*counts, 1], _RESAMPLES)
    seen = weights[:, :-1] @ values
    return np.stack([seen, seen + weights[:, -1]])


def _crossings(
    places: _Floats, counts: NDArray[np.int_], means: _Floats, lean: int | None = None
) -> _Floats:
    """Where the isotonic fit to each row of `means` falls through 50%; infinite if it does not.

    The fit is joined by straight lines, which the truth need not follow. So `lean` moves a crossing
    towards the size before it (0) or after it (1), and the further the steeper the fall is.
    """
    docs = np.concatenate([[0], counts.cumsum()])
    surplus = np.pad(((means - LEVEL) * counts).cumsum(axis=1), ((0, 0), (1, 0)))
    # The fit is the slope of the least concave curve over `surplus`, so it crosses at the peak.
    peaks = surplus.argmax(axis=1)
    found = np.where(peaks == 0, -np.inf, np.inf)
    for peak in range(1, len(places)):
        own = surplus[peaks == peak]
        rise, run = own - own[:, [peak]], docs - docs[peak]
        before = (rise[:, :peak] / run[:peak]).min(axis=1)
        after = (rise[:, peak + 1 :] / run[peak + 1 :]).max(axis=1)
        way = before / (before - after)
        if lean is not None:
            way += (lean - way) * np.minimum((before - after) / _CLIFF, 1) ** 2
        found[peaks == peak] = places[peak - 1] + way * (places[peak] - places[peak - 1])
    return found


def _size(place: float, places: _Floats) -> Size:
    figures = round(float(2 ** np.clip(place, places[0], places[-1])), 3)
    return Size(figures, "at" if math.isfinite(place) else "below" if place < 0 else "above")
