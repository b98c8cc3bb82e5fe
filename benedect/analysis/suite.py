"""What the suite, or the 24 full tasks, say about each prompt and each part of the prompts."""

import math
from collections.abc import Collection, Iterable
from statistics import fmean, stdev
from typing import NamedTuple

from more_itertools import map_reduce

from benedect.analysis.paired import Difference, differences, tested
from benedect.analysis.runs import Measurement, Run, measure
from benedect_scoring.estimates import Estimate, Observation, clustered_mean, stratified_mean
from benedect_scoring.metrics import GENERATION_ERROR
from benedect_scoring.paper_prompts import PROMPT_PARTS, PROMPT_TASKS

# For each part: the number of prompt pairs that differ in it alone, and their mean gap.
Effects = dict[str, tuple[int, Difference]]


class Spread(NamedTuple):
    lowest: str
    highest: str
    deviation: float
    # The prompts' scores would differ by chance alone, since each has rows of its own.
    deviation_less_noise: float


class ByPrompt:
    """One run of the suite."""

    def __init__(self, run: Run) -> None:
        grouped = map_reduce(run.answers, lambda answer: answer.doc["prompt"])
        answers = {prompt: grouped[prompt] for prompt in PROMPT_TASKS if prompt in grouped}
        metric = run.kind.headline
        self.accuracy = {prompt: measure(metric, own) for prompt, own in answers.items()}
        self.unreadable = {p: measure(GENERATION_ERROR, own).value for p, own in answers.items()}
        self.spread = _spread(self.accuracy) if len(answers) > 1 else None
        self.effects = part_effects(
            {prompt: [a.observation(metric) for a in own] for prompt, own in answers.items()}
        )


def _spread(scores: dict[str, Measurement]) -> Spread:
    ranked = sorted(scores, key=lambda prompt: scores[prompt].value)
    deviation = stdev(score.value for score in scores.values())
    beyond_noise = deviation**2 - fmean(score.stderr**2 for score in scores.values())
    return Spread(ranked[0], ranked[-1], deviation, math.sqrt(max(beyond_noise, 0)))


def part_effects(rows: dict[str, list[Observation]]) -> Effects:
    """In the suite, where each prompt has rows of its own."""
    effects = {}
    for part in ("few", *PROMPT_PARTS):
        if pairs := _pairs(part, rows):
            sides = (pairs.keys(), pairs.values())
            a, b = (stratified_mean(row for p in side for row in rows[p]) for side in sides)
            stderr, clusters = math.hypot(a.stderr, b.stderr), min(a.clusters, b.clusters)
            gap = Estimate(a.value - b.value, stderr, a.n + b.n, clusters)
            effects[part] = len(pairs), tested(gap).of_shares()
    return effects


def paired_part_effects(runs: Iterable[Run]) -> Effects:
    """In one model's full tasks, which all ask the same rows."""
    rows = {run.task: run.headline_by_doc for run in runs if run.headline_by_doc}
    effects = {}
    for part in PROMPT_PARTS:
        if pairs := _pairs(part, rows):
            gaps = (gap for a, b in pairs.items() for gap in differences(rows[a], rows[b]))
            effects[part] = len(pairs), tested(clustered_mean(gaps)).of_shares()
    return effects


def _pairs(part: str, prompts: Collection[str]) -> dict[str, str]:
    """Each prompt that has the part, and the same without it."""
    # A `cot` prompt less its shots is no prompt, so `few` is measured on the others.
    without = {p: p.replace(f"_{part}", "_zero" if part == "few" else "") for p in prompts}
    return {p: other for p, other in without.items() if other != p and other in prompts}
