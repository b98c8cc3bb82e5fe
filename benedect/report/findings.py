"""Each model's weakest slices: which are compared, and how a real difference is told."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from more_itertools import flatten, map_reduce

from benedect.analysis import slices
from benedect.analysis.audits import TRAITS, errors_of
from benedect.analysis.presentation import short_task
from benedect.analysis.runs import Measurement, Run
from benedect.analysis.weaknesses import Slice, weak_slices
from benedect.render.formatting import percent
from benedect.report.bars import SCALES, metric_of
from benedect.report.breakdowns import has_proofs
from benedect.report.filters import TITLES, RowSlices
from benedect.report.links import behind_metric
from benedect_scoring.estimates import Observation
from benedect_scoring.metrics import DETECTION_RATE, Metric

METHOD = (
    "A slice is a group of rows that have something in common. It is named only if the model "
    "scores lower on it than on its other rows by more than chance explains (p < 0.05, corrected "
    "for all the slices tried), and if no clearer weakness accounts for that."
)
# Filters whose slices hold both twins, or whole documents.
_OF_ROWS = ("family", "domain", "prompt", "giveaway", "size")
_OF_PROOFS = ("error_size", "steps", "distance", "seen", "relation")
# Without proofs, these describe the wrong twin alone.
_OF_ERRORS = ("operation", "error_size", "human_class", "rule_class")


class Candidate(NamedTuple):
    key: str
    # One slice of that filter, or several at an end of a scale.
    names: tuple[str, ...]
    metric: Metric
    # Of the slice and of the other rows.
    observations: Sequence[Observation]
    slice: Slice

    def score(self, of_members: bool) -> Measurement:
        kept = compress(self.observations, self.slice.is_member == of_members)
        return Measurement.of(self.metric, self.metric.estimate(kept))


class Weakness(NamedTuple):
    run: Run
    key: str
    names: tuple[str, ...]
    metric: Metric
    score: Measurement
    others: Measurement
    p: float

    @property
    def title(self) -> str:
        first, last = self.names[0], self.names[-1]
        names = f"from “{first}” to “{last}”" if self.names[2:] else " or ".join(self.names)
        return f"{TITLES[self.key]}: {names}"

    @property
    def score_text(self) -> str:
        what = "errors found" if self.metric.name == DETECTION_RATE.name else "right"
        return f"{percent(self.score.value)}% of {self.score.n:,} {what}"

    @property
    def others_text(self) -> str:
        return f"in {short_task(self.run.task)}, against {percent(self.others.value)}% elsewhere"

    @property
    def answers(self) -> str:
        return behind_metric(self.run, self.metric.name, **{self.key: self.names})

    def as_json(self) -> dict[str, Any]:
        return {
            "task": self.run.task,
            "by": self.key,
            "slices": list(self.names),
            "metric": self.metric.name,
            "score": self.score._asdict(),
            "others": self.others._asdict(),
            "p": self.p,
        }


class Findings(NamedTuple):
    """Of one model on one dataset."""

    tested: int
    weaknesses: list[Weakness]

    @property
    def by_slice(self) -> dict[str, list[Weakness]]:
        """One that shows in several tasks is told once."""
        return map_reduce(self.weaknesses, lambda weakness: weakness.title)

    @property
    def if_none(self) -> str:
        if not self.tested:
            return "No slice could be tested for a weakness. That takes enough logged answers."
        return f"No weak slice was found in {self.tested:,} tests, though they can miss one."

    def lines(self) -> list[str]:
        return [
            f"{title}. {'; '.join(f'{w.score_text} {w.others_text}' for w in own)}."
            for title, own in self.by_slice.items()
        ] or [self.if_none]


def findings_of(runs: Sequence[Run], rows: RowSlices) -> dict[str, Findings]:
    """For the runs of one model, by the data's key."""
    candidates = [list(candidates_of(run, rows)) for run in runs]
    searches = weak_slices([[own.slice for own in of_run] for of_run in candidates])
    found: dict[str, Findings] = {}
    for run, of_run, search in zip(runs, candidates, searches, strict=True):
        tested, weaknesses = found.get(run.data.key) or (0, [])
        for place, p in search.weak.items():
            own = of_run[place]
            score, others = own.score(True), own.score(False)
            # The suite's scores weigh its prompts alike, and its test weighs the rows alike.
            if score.value < others.value:
                weaknesses.append(Weakness(run, own.key, own.names, own.metric, score, others, p))
        found[run.data.key] = Findings(tested + search.tested, weaknesses)
    return found


def candidates_of(run: Run, rows: RowSlices) -> Iterator[Candidate]:
    """An accuracy is compared with an accuracy, and errors with other errors."""
    numbers = {c: i for i, c in enumerate(dict.fromkeys(a.doc["cluster"] for a in run.answers))}

    def of_rows(metric: Metric, keys: Sequence[str]) -> Iterator[Candidate]:
        own = [a for a in run.answers if metric is headline or a.is_error]
        values = [rows.of(run, answer) for answer in own]
        clean = [a.is_error is False or a.doc.get("errors") == [] for a in own]
        return _candidates(
            metric, [a.observation(metric) for a in own], clean, values, keys, numbers
        )

    headline, holds_both_twins = run.kind.headline, run.answers[0].is_error is None
    of_errors = headline if holds_both_twins else metric_of(run, DETECTION_RATE.name)
    yield from of_rows(headline, (*_OF_ROWS, *_OF_PROOFS * has_proofs(run)))
    if run.kind.takes_documents:
        errors = list(errors_of(run.answers))
        traits = [
            [(key, name) for key, trait in TRAITS.items() if (name := trait(doc, error))]
            for doc, error, _ in errors
        ]
        found = [observation for *_, observation in errors]
        yield from _candidates(DETECTION_RATE, found, [False] * len(found), traits, TRAITS, numbers)
    elif of_errors and not has_proofs(run):
        yield from of_rows(of_errors, _OF_ERRORS)


def _candidates(
    metric: Metric,
    observations: Sequence[Observation],
    are_clean: Sequence[bool],
    values: Iterable[Iterable[tuple[str, str]]],
    keys: Iterable[str],
    numbers: Mapping[str, int],
) -> Iterator[Candidate]:
    clusters = np.array([numbers[own.cluster] for own in observations], np.intp)
    scores, clean = np.array([own.value for own in observations], float), np.array(are_clean, bool)
    places: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for place, own in enumerate(values):
        for key, name in own:
            places[key][name].append(place)
    for key in keys:
        order = tuple(slices.in_order(places[key]))
        # What is hard at one size is hard beyond it, and that is one weakness.
        ends = ((order[:cut], order[-cut:]) for cut in range(2, len(order)) if key in SCALES)
        for names in (*((name,) for name in order), *flatten(ends)):
            is_member = np.zeros(len(scores), bool)
            is_member[list(flatten(places[key][name] for name in names))] = True
            yield Candidate(
                key, names, metric, observations, Slice(clusters, scores, clean, is_member)
            )
