"""What one run of `benedect_suite` says about each prompt, and about each part of the prompts."""

import math
from collections import defaultdict
from statistics import fmean, stdev
from typing import NamedTuple

from benedect.analysis.paired import Difference, tested
from benedect.analysis.runs import Measurement, Run
from benedect_scoring.estimates import Estimate, Observation, stratified_mean
from benedect_scoring.metrics import Metric
from benedect_scoring.paper_prompts import PROMPT_PARTS, PROMPT_TASKS

ByPrompt = dict[str, list[Observation]]


class Spread(NamedTuple):
    lowest: str
    highest: str
    deviation: float
    # The prompts' scores would differ by chance alone, since each has rows of its own.
    deviation_less_noise: float


def rows_by_prompt(run: Run, metric: Metric) -> ByPrompt:
    rows = defaultdict(list)
    for answer in run.answers:
        rows[answer.doc["prompt"]].append(answer.observation(metric))
    return {prompt: rows[prompt] for prompt in PROMPT_TASKS if prompt in rows}


def scores_by_prompt(run: Run, metric: Metric) -> dict[str, Measurement]:
    rows = rows_by_prompt(run, metric)
    return {prompt: Measurement.of(metric, metric.estimate(own)) for prompt, own in rows.items()}


def spread_of(scores: dict[str, Measurement]) -> Spread | None:
    if len(scores) < 2:
        return None
    ranked = sorted(scores, key=lambda prompt: scores[prompt].value)
    deviation = stdev(score.value for score in scores.values())
    beyond_noise = deviation**2 - fmean(score.stderr**2 for score in scores.values())
    return Spread(
        ranked[0], ranked[-1], deviation, math.sqrt(0 if beyond_noise < 0 else beyond_noise)
    )


def part_effects(rows: ByPrompt) -> dict[str, tuple[int, Difference]]:
    """For each part: the number of prompt pairs that differ in it alone, and their mean gap."""
    effects = {}
    for part in ("few", *PROMPT_PARTS):
        pairs = [
            (rows[prompt], rows[without])
            for prompt in rows
            if (without := _without(part, prompt)) != prompt and without in rows
        ]
        if pairs:
            sides = zip(*pairs, strict=True)
            means = [stratified_mean(row for own in side for row in own) for side in sides]
            effects[part] = len(pairs), tested(_unpaired_gap(*means)).of_shares()
    return effects


def _without(part: str, prompt: str) -> str:
    """A `cot` prompt less its shots is no prompt, so `few` is measured on the others."""
    return prompt.replace(f"_{part}", "_zero" if part == "few" else "")


def _unpaired_gap(first: Estimate, second: Estimate) -> Estimate:
    stderr = math.hypot(first.stderr, second.stderr)
    clusters = min(first.clusters, second.clusters)
    return Estimate(first.value - second.value, stderr, first.n + second.n, clusters)
