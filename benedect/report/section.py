"""The runs on one dataset. Scores on different data never share a table."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from benedect.analysis import paper
from benedect.analysis.answers import doc_id
from benedect.analysis.runs import Run
from benedect.formatting import percent
from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_data.dataset.floors import Floors
from lm_eval_tasks.benedect import diagnosis
from lm_eval_tasks.benedect.prompts import MAIN_TASK, load_prompt

_LABEL_FIELDS = ("error_classes", "label_source", "votes")


def best(runs: Iterable[Run]) -> Run:
    return max(runs, key=lambda run: -1 if math.isnan(run.accuracy.value) else run.accuracy.value)


@dataclass(frozen=True)
class Section:
    runs: list[Run]

    @property
    def signature(self) -> str:
        named = [run for run in self.runs if paper.applies_to(run.data_name)]
        return (named or self.runs)[0].signature

    @property
    def floors(self) -> Floors:
        return self.runs[0].floors

    @property
    def caption(self) -> str:
        """For tables that are pasted elsewhere."""
        versions = " and ".join(map(str, sorted({run.task_version for run in self.runs})))
        return f"Data {self.signature}, task version {versions}."

    @property
    def has_paper_rows(self) -> bool:
        return any(paper.applies_to(run.data_name) for run in self.runs)

    def prompted_by_model(self) -> dict[str, list[Run]]:
        models: dict[str, list[Run]] = defaultdict(list)
        for run in self.runs:
            if run.is_prompted and run.scores:
                models[run.label].append(run)
        return models

    def featured(self) -> list[Run]:
        """For each model, the run that the summary and the figures show."""
        return [
            next((run for run in runs if run.task == MAIN_TASK), None) or best(runs)
            for runs in self.prompted_by_model().values()
        ]

    def summary(self) -> list[str]:
        """The scores in plain words."""
        models = self.prompted_by_model()
        likelihood = [run for run in self.runs if not run.is_prompted and run.scores]
        sentences = []
        for run in [*self.featured(), *likelihood]:
            prompts = models[run.label] if run.is_prompted else [run]
            sentences.append(
                " ".join([self._headline(run, len(prompts)), *_cautions(run, prompts)])
            )
        return sentences

    def _headline(self, run: Run, tried: int) -> str:
        score = run.accuracy
        if math.isnan(score.value):
            return f"{run.label} has no score in {run.task}."
        chosen = tried > 1 and run.task != MAIN_TASK
        choice = f" (its best of {tried} prompts, chosen on the test data)" if chosen else ""
        interval = (
            "no interval"
            if math.isnan(score.low)
            else f"95% interval {percent(score.low)} to {percent(score.high)}"
        )
        unit = "pairs" if run.task == "benedect_pairs" else "passages"
        return (
            f"{run.label} is right on {percent(score.value)}% of {score.n:,} {unit} in "
            f"{run.task}{choice} ({interval}): {self._standing(run)}."
        )

    def _standing(self, run: Run) -> str:
        low, high, floor = run.accuracy.low, run.accuracy.high, self.floors.highest
        if math.isnan(low):
            return "too little to tell it from chance"
        if high < 0.5:
            return "below chance"
        if low <= 0.5:
            return "no different from chance"
        if self.floors.matched:
            return "above chance and the floor"
        if run.task == "benedect_pairs":
            return "above chance, but on unmatched errors the numbers alone can do that"
        if low > floor:
            return "above chance and above the passage-blind floor"
        return f"above chance, but {'below' if high < floor else 'not clearly above'} the floor"

    def baselines(self) -> str:
        if self.floors.matched:
            return "Chance is 50%. The errors are matched, so the passage-blind floor is 50% too."
        return (
            f"Chance is 50%. The passage-blind floor is {percent(self.floors.highest)}%: that much "
            "can be scored on this data from the number alone, without reading the passage."
        )


def _cautions(run: Run, prompts: list[Run]) -> list[str]:
    cautions = [*filter(None, [run.version_note]), *run.cautions]
    if others := sum(bool(other.cautions) for other in prompts if other is not run):
        cautions.append(f"See the notes on {others} of its other prompts.")
    return cautions


def sections_of(runs: Iterable[Run]) -> list[Section]:
    by_data: dict[str, list[Run]] = defaultdict(list)
    for run in runs:
        by_data[run.data_hash].append(run)
    return [Section(members) for members in by_data.values()]


def relabel(runs: list[Run], edition: Edition) -> None:
    """Takes the class labels from a later copy of the same passages."""
    same = [run for run in runs if run.data_hash == edition.hash]
    if not same:
        raise BenedectError(
            f"--data is {edition.signature}, but the runs used {runs[0].signature}. "
            "Labels apply only to the passages that they were made for."
        )
    rows = {row["id"]: row for row in edition.docs}
    rows |= {row["pair_id"]: row for row in edition.docs if row["is_error"]}
    for run in same:
        for index, answer in enumerate(run.answers):
            row = dict(rows[doc_id(answer.doc)])
            doc = (
                row if "id" in answer.doc else {**answer.doc, **{k: row[k] for k in _LABEL_FIELDS}}
            )
            run.answers[index] = answer._replace(doc=doc)


def warnings_about(run: Run) -> list[str]:
    if run.is_human:
        return []
    found: list[str | None] = [*run.cautions]
    if run.docs_scored < run.docs_in_data:
        found.append(f"scored {run.docs_scored:,} of {run.docs_in_data:,} docs.")
    if run.prompt_digest != load_prompt(run.task).digest:
        found.append("its prompt or its number of shots is not the standard one.")
    if cut := run.record.get("prompts_cut"):
        found.append(f"{cut:,} prompts were too long for the model, and were cut.")
    found.append(diagnosis.unreadable_warning(run.unreadable, run.docs_scored))
    logged = run.logged.get("accuracy")
    if run.answers and logged and abs(logged.value - run.accuracy.value) > 1e-9:
        found.append(
            f"read again, its accuracy is {run.accuracy.value:.2%}; lm-eval logged "
            f"{logged.value:.2%} with task version {run.task_version}."
        )
    return [f"{run.label}, {run.task}: {warning}" for warning in found if warning]
