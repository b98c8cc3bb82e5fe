"""All 24 prompts for the price of one: each row is asked once, and the prompts take turns."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from operator import itemgetter
from typing import Any, ClassVar

from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest
from benedect_scoring.estimates import Observation, both_twins, stratified_mean
from benedect_scoring.kinds import rotation
from benedect_scoring.kinds.verdict import Verdicts
from benedect_scoring.metrics import Metric
from benedect_scoring.paper_prompts import PROMPTS, SHOTS
from benedect_scoring.prompts import Doc, Prompt

SUITE_TASK = "benedect_suite"


def _by_prompt(metric: Metric) -> Metric:
    if metric.is_mean:
        return replace(metric, mean=stratified_mean, tag=itemgetter("prompt"))
    return replace(
        metric,
        mean=stratified_mean,
        tag=lambda doc: f"{doc['prompt']} {doc['pair_id']}",
        terms=_both_twins_by_prompt,
    )


def _both_twins_by_prompt(observations: Iterable[Observation]) -> list[Observation]:
    by_prompt: dict[str, list[Observation]] = defaultdict(list)
    for observation in observations:
        by_prompt[str(observation.tag).partition(" ")[0]].append(observation)
    return [
        pair._replace(tag=prompt) for prompt, own in by_prompt.items() for pair in both_twins(own)
    ]


def _rotating_prompt() -> Prompt:
    """It asks nothing itself, and identifies the 24 prompts and their turns."""
    members = [[PROMPTS[task].digest, PROMPTS[task].generation] for task in rotation.ORDER]
    identity = digest(rotation.VERSION, json.dumps(members, sort_keys=True))
    return Prompt("prompt", "prompt", SHOTS, {"until": []}, rotation=identity)


class Suite(Verdicts):
    name = "suite"
    prompts: ClassVar[Mapping[str, Prompt]] = {SUITE_TASK: _rotating_prompt()}
    metrics = tuple(map(_by_prompt, Verdicts.metrics))

    def docs(self, edition: Edition) -> list[dict[str, Any]]:
        docs = super().docs(edition)
        prompts = rotation.prompts_by_cluster(docs)
        return [doc | {"prompt": prompts[doc["cluster"]]} for doc in docs]

    def own_prompt_of(self, doc: Doc) -> str:
        if doc.get("prompt") not in PROMPTS:
            raise BenedectError(
                f"A row of {SUITE_TASK} needs `prompt`, the name of one of the paper's 24 tasks. "
                "Take the rows from the kind's `docs`."
            )
        return doc["prompt"]

    def prompt_for(self, doc: Doc) -> Prompt:
        return PROMPTS[self.own_prompt_of(doc)]
