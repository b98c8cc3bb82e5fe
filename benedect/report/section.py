"""The runs on one dataset. Scores on different data never share a table."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from benedect.analysis import paper
from benedect.analysis.runs import Run
from benedect.render.formatting import percent
from benedect_data.dataset.edition import Edition
from benedect_data.dataset.floors import Floors
from benedect_data.exceptions import BenedectError
from benedect_scoring import diagnosis
from benedect_scoring.paper_prompts import MAIN_TASK

# No score depends on these.
_CLASS_COLUMNS = ("error_classes", "label_source", "votes")


def best(runs: Iterable[Run]) -> Run:
    return max(runs, key=lambda run: run.merit)


@dataclass(frozen=True)
class Section:
    runs: list[Run]

    @property
    def _namer(self) -> Run:
        return next((run for run in self.runs if paper.applies_to(run.data_name)), self.runs[0])

    @property
    def signature(self) -> str:
        return self._namer.signature

    @property
    def title(self) -> str:
        return self._namer.data_title

    @property
    def labels_hash(self) -> str | None:
        return next((run.labels_hash for run in self.runs if run.labels_hash), None)

    @property
    def floors(self) -> Floors:
        return self.runs[0].floors

    @property
    def caption(self) -> str:
        """For tables that are pasted elsewhere."""
        versions = " and ".join(map(str, sorted({run.task_version for run in self.runs})))
        doubted = ", ".join(dict.fromkeys(run.label for run in self.runs if run.cautions))
        cautions = f" Scores of {doubted} come with cautions." * bool(doubted)
        return f"Data {self.title}, task version {versions}.{cautions}"

    @property
    def has_paper_rows(self) -> bool:
        return any(paper.applies_to(run.data_name) for run in self.runs)

    def prompted_by_model(self) -> dict[str, list[Run]]:
        models: dict[str, list[Run]] = defaultdict(list)
        for run in self.runs:
            if run.is_from_the_paper and run.scores:
                models[run.label].append(run)
        return models

    def other_runs(self) -> list[Run]:
        return [run for run in self.runs if not run.is_from_the_paper and run.scores]

    def featured(self) -> list[Run]:
        """For each model, the run that the summary and the figures show."""
        return [
            next((run for run in runs if run.task == MAIN_TASK), None) or best(runs)
            for runs in self.prompted_by_model().values()
        ]

    def summary(self) -> list[str]:
        """The scores in plain words."""
        models = self.prompted_by_model()
        sentences = []
        for run in [*self.featured(), *self.other_runs()]:
            prompts = models[run.label] if run.is_from_the_paper else [run]
            parts = [
                self._headline(run, len(prompts)),
                run.presentation.baseline(run.answers),
            ]
            sentences.append(" ".join(filter(None, [*parts, *_cautions(run, prompts)])))
        return sentences

    def _headline(self, run: Run, tried: int) -> str:
        score, metric = run.headline, run.kind.headline
        if math.isnan(score.value):
            return f"{run.label} has no score in {run.task}."
        chosen = tried > 1 and run.task != MAIN_TASK
        choice = f" (its best of {tried} prompts, chosen on the test data)" if chosen else ""
        interval = (
            "no interval"
            if math.isnan(score.low)
            else f"95% interval {metric.format(score.low)} to {metric.format(score.high)}"
        )
        result = metric.phrase.format(value=metric.with_unit(score.value), label=metric.name)
        standing = "" if metric.chance is None else f": {self._standing(run, metric.chance)}"
        return (
            f"{run.label} {result} {score.n:,} {run.presentation.docs_are} in {run.task}{choice} "
            f"({interval}){standing}."
        )

    def _standing(self, run: Run, chance: float) -> str:
        if math.isnan(run.headline.low):
            return "too little to tell it from chance"
        merit, floor = run.kind.headline.merit, run.kind.floor(self.floors)
        low, high = sorted([merit(run.headline.low), merit(run.headline.high)])
        if high < merit(chance):
            return "below chance"
        if low <= merit(chance):
            return "no different from chance"
        if floor is None:
            return "above chance, but on unmatched errors the numbers alone can do that"
        if floor == chance:
            return "above chance and the floor"
        if low > merit(floor):
            return f"above chance and above the {self.floors.name}"
        place = "below" if high < merit(floor) else "not clearly above"
        return f"above chance, but {place} the floor"

    def baselines(self) -> str:
        if self.floors.magnitudes is not None:
            return (
                "Chance is 50%, and so is any guess from the number alone or from its context "
                f"alone. The {self.floors.name} is {percent(self.floors.magnitudes)}%, and "
                f"{percent(self.floors.magnitudes_in_pairs)}% in choosing between twins: a "
                "classifier that does no arithmetic, and sees only the numbers' sizes, zeros and "
                "leading digits, scores that."
            )
        if self.floors.matched:
            return "Chance is 50%. The errors are matched, so the passage-blind floor is 50% too."
        return (
            f"Chance is 50%. The passage-blind floor is {percent(self.floors.highest)}%: that much "
            "can be scored on this data from the number alone, without reading the passage."
        )


def _cautions(run: Run, prompts: list[Run]) -> list[str]:
    cautions = [*filter(None, [run.thinking_note, run.version_note]), *run.cautions]
    if others := sum(bool(other.cautions) for other in prompts if other is not run):
        cautions.append(f"See the notes on {others} of its other prompts.")
    return cautions


def sections_of(runs: Iterable[Run]) -> list[Section]:
    by_data: dict[str, list[Run]] = defaultdict(list)
    for run in runs:
        by_data[run.data_key].append(run)
    return [Section(members) for members in by_data.values()]


def relabel(runs: list[Run], edition: Edition) -> None:
    """Takes the class labels from a later copy of the same passages."""
    same = [run for run in runs if run.data_hash == edition.hash]
    if not same:
        raise BenedectError(
            f"--data is {edition.signature}, but the runs used {runs[0].signature}. "
            "Labels apply only to the passages that they were made for."
        )
    same = [run for run in same if run.labels_hash in (None, edition.labels_hash)]
    if not same:
        raise BenedectError(
            f"--data has the runs' passages, but other labels for scoring ({edition.labels_hash}). "
            "Name the data that they ran on, or what `benedect annotate merge` made of it."
        )
    for run in same:
        classes = {
            doc[run.kind.id_column]: {name: doc[name] for name in _CLASS_COLUMNS}
            for doc in run.kind.docs(edition)
        }
        run.answers = [a._replace(doc={**a.doc, **classes[a.id]}) for a in run.answers]


def warnings_about(run: Run) -> list[str]:
    if run.is_human:
        return []
    # Unreadable answers get a longer warning below, with their reasons.
    found: list[str | None] = [note for note in run.cautions if note != run.unreadable_caution]
    if run.is_partial:
        found.append(f"scored {run.docs_scored:,} of {run.docs_in_data:,} docs.")
    if run.prompt_digest != run.kind.prompt.digest:
        found.append("its prompt or its number of shots is not the standard one.")
    if cut := run.record.get("prompts_cut"):
        found.append(f"{cut:,} prompts were too long for the model, and were cut.")
    if shortened := run.passages_cut:
        found.append(f"{shortened:,} passages were too long for the model, and were shortened.")
    found.append(diagnosis.unreadable_warning(run.unreadable, run.docs_scored))
    metric = run.kind.headline
    logged = run.logged.get(metric.name)
    if run.answers and logged and abs(logged.value - run.headline.value) > 1e-9:
        found.append(
            f"read again, its {metric.name} is {metric.with_unit(run.headline.value, 1)}; lm-eval "
            f"logged {metric.with_unit(logged.value, 1)} with task version {run.task_version}."
        )
    return [f"{run.label}, {run.task}: {warning}" for warning in found if warning]
