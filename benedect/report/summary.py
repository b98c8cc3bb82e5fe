"""The scores on one dataset, in plain words."""

import math
from collections.abc import Container, Iterator
from typing import NamedTuple

from benedect.analysis.audits import tokens_per_figure
from benedect.analysis.cautions import cautions_of, version_notes
from benedect.analysis.columns import Result
from benedect.analysis.horizon import NO_HORIZON, Horizon
from benedect.analysis.presentation import floor_of, presentation_of, short_task
from benedect.analysis.runs import Run
from benedect.render.formatting import percent, token_count, token_rate, with_interval
from benedect.report import terms
from benedect.report.dataset_runs import DatasetRuns
from benedect.report.precision_table import precision_in_words
from benedect_data.dataset.document_floors import DocumentFloors
from benedect_data.dataset.edition import AnyFloors
from benedect_data.dataset.floors import Floors
from benedect_scoring.paper_prompts import MAIN_TASK

_NO_DIFFERENCE = "no detectable difference from"


class Headline(NamedTuple):
    task: str
    about: str
    text: str
    cautions: list[str]


def headlines_of(runs: DatasetRuns, names: Container[str]) -> list[Headline]:
    return [
        Headline(
            short_task(run.task),
            terms.of_task(run.task).brief,
            f"It {_score(run, runs)}" + (f" {_horizon(run.horizon)}" if run.horizon else ""),
            cautions_of(run),
        )
        for run in runs.shown
        if run.name in names
    ]


def summary_of(runs: DatasetRuns) -> list[str]:
    """A paragraph for each model and task, but one for all of the paper's prompts."""
    return [" ".join(_sentences(run, runs)) for run in runs.shown]


def _prompts_beside(run: Run, runs: DatasetRuns) -> list[Run]:
    return runs.prompted[run.name] if run in runs.featured else [run]


def _sentences(run: Run, runs: DatasetRuns) -> Iterator[str]:
    yield f"{run.name} {_score(run, runs, f' in {run.task}')}"
    if run.attempts > 1 and not run.fault:
        yield _over_attempts(run)
    if baseline := presentation_of(run.kind).baseline(run.answers):
        yield baseline
    if run.horizon:
        yield _horizon(run.horizon)
    if expected := runs.precisions[run]:
        yield precision_in_words(run, expected)
    if run.thinking:
        budget = run.record.thinking_budget
        room = f", with room for {budget:,} tokens of thinking" if budget else ""
        yield f"It thought before it answered{room}."
    if run.tokens:
        spent = tokens_per_figure(run.answers)
        each = f", or {token_rate(spent.value)} for each figure" if spent else ""
        yield f"An attempt took {with_interval(*run.tokens[:3], shown=token_count)} tokens{each}."
    yield from (*version_notes(run), *cautions_of(run))
    prompts = _prompts_beside(run, runs)
    if others := sum(bool(cautions_of(other)) for other in prompts if other is not run):
        yield f"See the notes on {others} of its other prompts."


def _horizon(horizon: Horizon) -> str:
    if horizon.estimate.side == "unknown":
        return NO_HORIZON
    meaning = {
        "at": "the size at which it audits half of the documents exactly",
        "below": "since it audits fewer than half exactly even at the smallest size",
        "above": "since it audits more than half exactly even at the largest size",
    }[horizon.estimate.side]
    return (
        f"Its horizon is {horizon.text} figures (95% interval {horizon.interval_text}), {meaning}."
    ) + horizon.guessable_note


def _over_attempts(run: Run) -> str:
    mean = f"That is the mean of {run.attempts} attempts at each"
    if not (scores := Result([run]).over_attempts):
        return f"{mean}."
    most, some, every = (metric.with_unit(score.value) for metric, score in scores.items())
    return f"{mean}: their majority is right on {most}, any of them on {some}, and all on {every}."


def _score(run: Run, runs: DatasetRuns, where: str = "") -> str:
    """The rest of a sentence that begins with the model."""
    score, metric = run.headline, run.kind.headline
    if math.isnan(score.value):
        return f"has no score{where}."
    tried = len(_prompts_beside(run, runs))
    chosen = tried > 1 and run.task != MAIN_TASK
    choice = f" (its best of {tried} prompts, chosen on the test data)" if chosen else ""
    interval = (
        "no interval"
        if math.isnan(score.low)
        else f"95% interval {metric.format(score.low)} to {metric.format(score.high)}"
    )
    result = metric.phrase.format(value=metric.with_unit(score.value), label=metric.name)
    verdict = "" if metric.chance is None else f": {_against(metric.chance, runs.floors, run)}"
    if run.kind.takes_documents:
        verdict = _against_the_floor(run)
    docs = f"{score.n:,} {presentation_of(run.kind).docs_are}"
    return f"{result} {docs}{where}{choice} ({interval}){verdict}."


def _against_the_floor(run: Run) -> str:
    """What a guess scores depends on the documents, so an audit has a floor and no chance."""
    (_, low, high, *_), floor = run.headline, floor_of(run)
    if floor is None or math.isnan(low):
        return ""
    side = "above" if low > floor else "below" if high < floor else _NO_DIFFERENCE
    own = " that guessing scores on these" * run.is_partial
    return f": {side} the floor of {percent(floor)}%{own}"


def _against(chance: float, floors: AnyFloors, run: Run) -> str:
    if math.isnan(run.headline.low):
        return "too little to tell it from chance"
    merit, floor = run.kind.headline.merit, run.kind.floor(floors)
    low, high = sorted([merit(run.headline.low), merit(run.headline.high)])
    if high < merit(chance):
        return "below chance"
    if low <= merit(chance):
        return f"{_NO_DIFFERENCE} chance"
    if floor is None and isinstance(floors, Floors) and floors.matched:
        return "above chance, but its log is too old to hold this task's floor, which --data gives"
    if floor is None:
        return "above chance, but on unmatched errors the numbers alone can do that"
    if floor == chance:
        return "above chance and the floor"
    if low > merit(floor):
        return f"above chance and above the {floors.name}"
    return f"above chance, but {'below' if high < merit(floor) else 'not clearly above'} the floor"


def baselines_of(runs: DatasetRuns) -> str:
    """Each task has a floor of its own, so none is given without its task."""
    floors = runs.floors
    if isinstance(floors, DocumentFloors):
        return (
            "An audit is right if it names every error and nothing else. On all of this data, "
            f"always answering none scores {percent(floors.always_none)}%, naming each cell that "
            f"dwarfs the rest of its column {percent(floors.outsized)}%, naming one figure at "
            f"random {percent(floors.at_random)}%, and the best of a few fixed habits "
            f"{percent(max(floors.habits.values()))}%. The highest is the {floors.name}."
        )
    by_task = {
        "the paper's prompts" if run in runs.featured else short_task(run.task): floor
        for run in runs.shown
        if (floor := floor_of(run)) is not None
    }
    if not by_task:
        return "Chance is 50%."
    *first, last = (f"{percent(floor)}% in {task}" for task, floor in by_task.items())
    if floors.magnitudes is not None:
        how = "A classifier scores that from the numbers' sizes, zeros and leading digits."
    elif floors.matched:
        how = "The errors are matched, so a number alone gives nothing away."
    else:
        how = "That much can be scored from the number alone, without reading the passage."
    listed = f"{', '.join(first)}{' and ' * bool(first)}{last}"
    own = (presentation_of(r.kind).about_its_floor for r in runs.shown if floor_of(r) is not None)
    remarks = dict.fromkeys(remark or how for remark in own)
    return " ".join(
        [f"Chance is 50%. The {floors.name} is {listed}.", *sorted(remarks, key=how.__ne__)]
    )
