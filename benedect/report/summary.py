"""The scores on one dataset, in plain words."""

import math
from collections.abc import Iterator

from benedect.analysis.audits import tokens_per_figure
from benedect.analysis.cautions import cautions_of, version_notes
from benedect.analysis.columns import Result
from benedect.analysis.horizon import NO_HORIZON, Horizon
from benedect.analysis.presentation import floor_of, presentation_of
from benedect.analysis.runs import Run
from benedect.render.formatting import percent, token_count, token_rate, with_interval
from benedect.report.dataset_runs import DatasetRuns
from benedect.report.precision_table import precision_in_words
from benedect_data.dataset.document_floors import DocumentFloors
from benedect_data.dataset.edition import AnyFloors
from benedect_scoring.paper_prompts import MAIN_TASK


def summary_of(runs: DatasetRuns) -> list[str]:
    """A paragraph for each model and task, but one for all of the paper's prompts."""
    return [
        *(" ".join(_sentences(r, runs.prompted[r.name], runs)) for r in runs.featured),
        *(" ".join(_sentences(run, [run], runs)) for run in runs.others),
    ]


def _sentences(run: Run, prompts: list[Run], runs: DatasetRuns) -> Iterator[str]:
    yield _headline(run, len(prompts), runs.floors)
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


def _headline(run: Run, tried: int, floors: AnyFloors) -> str:
    score, metric = run.headline, run.kind.headline
    if math.isnan(score.value):
        return f"{run.name} has no score in {run.task}."
    chosen = tried > 1 and run.task != MAIN_TASK
    choice = f" (its best of {tried} prompts, chosen on the test data)" if chosen else ""
    interval = (
        "no interval"
        if math.isnan(score.low)
        else f"95% interval {metric.format(score.low)} to {metric.format(score.high)}"
    )
    result = metric.phrase.format(value=metric.with_unit(score.value), label=metric.name)
    verdict = "" if metric.chance is None else f": {_against(metric.chance, floors, run)}"
    if run.kind.takes_documents:
        verdict = _against_the_floor(run)
    docs = f"{score.n:,} {presentation_of(run.kind).docs_are}"
    return f"{run.name} {result} {docs} in {run.task}{choice} ({interval}){verdict}."


def _against_the_floor(run: Run) -> str:
    """What a guess scores depends on the documents, so an audit has a floor and no chance."""
    (_, low, high, *_), floor = run.headline, floor_of(run)
    if floor is None or math.isnan(low):
        return ""
    side = "above" if low > floor else "below" if high < floor else "no different from"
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
        return "no different from chance"
    if floor is None:
        return "above chance, but on unmatched errors the numbers alone can do that"
    if floor == chance:
        return "above chance and the floor"
    if low > merit(floor):
        return f"above chance and above the {floors.name}"
    return f"above chance, but {'below' if high < merit(floor) else 'not clearly above'} the floor"


def baselines_of(floors: AnyFloors) -> str:
    if isinstance(floors, DocumentFloors):
        return (
            "An audit is right if it names every error and nothing else. On all of this data, "
            f"always answering none scores {percent(floors.always_none)}%, naming each cell that "
            f"dwarfs the rest of its column {percent(floors.outsized)}%, naming one figure at "
            f"random {percent(floors.at_random)}%, and the best of a few fixed habits "
            f"{percent(max(floors.habits.values()))}%. The highest is the {floors.name}."
        )
    if floors.magnitudes is not None:
        return (
            "Chance is 50%, and so is any guess from the number alone or from its context "
            f"alone. The {floors.name} is {percent(floors.magnitudes)}%, and "
            f"{percent(floors.magnitudes_in_pairs)}% in choosing between twins: a "
            "classifier that does no arithmetic, and sees only the numbers' sizes, zeros and "
            "leading digits, scores that."
        )
    if floors.matched:
        return "Chance is 50%. The errors are matched, so the passage-blind floor is 50% too."
    return (
        f"Chance is 50%. The passage-blind floor is {percent(floors.highest)}%: that much "
        "can be scored on this data from the number alone, without reading the passage."
    )
