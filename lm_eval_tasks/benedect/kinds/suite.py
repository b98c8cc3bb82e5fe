"""All 24 prompts for the price of one: each row is asked once, and the prompts take turns."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from typing import Any

from benedect_data.dataset.edition import Edition
from benedect_data.seeding import digest
from lm_eval_tasks.benedect import rotation
from lm_eval_tasks.benedect.kinds.base import Answer, Response, register
from lm_eval_tasks.benedect.kinds.estimates import RowScore, stratified_mean, worse_twins
from lm_eval_tasks.benedect.kinds.verdict import Verdicts
from lm_eval_tasks.benedect.prompts import Doc, Prompt, load_prompt
from lm_eval_tasks.benedect.verdict.strict import read_strictly

SUITE_TASK = "benedect_suite"


def _worse_twins_by_prompt(scores: Iterable[RowScore]) -> list[RowScore]:
    """The tag is the prompt, a space and the pair's id."""
    by_prompt: dict[str, list[RowScore]] = defaultdict(list)
    for score in scores:
        by_prompt[str(score.tag).partition(" ")[0]].append(score)
    return [
        pair._replace(tag=prompt) for prompt, own in by_prompt.items() for pair in worse_twins(own)
    ]


@register
class Suite(Verdicts):
    name = "suite"
    title = "The mean over the paper's prompts"
    tasks = (SUITE_TASK,)
    is_from_the_paper = False
    is_on_front_page = True
    metrics = tuple(
        replace(
            metric, mean=stratified_mean, terms=list if metric.is_mean else _worse_twins_by_prompt
        )
        for metric in Verdicts.metrics
    )

    def prompt(self, task: str) -> Prompt:
        return _with_rotation(task)

    def docs(self, edition: Edition) -> list[dict[str, Any]]:
        prompts = rotation.prompts_by_cluster(edition.docs)
        return [doc | {"prompt": prompts[doc["cluster"]]} for doc in edition.docs]

    def own_prompt_of(self, doc: Doc) -> str:
        if doc["prompt"] not in rotation.ORDER:  # a log can come from a stranger
            raise ValueError("not one of the paper's prompts")
        return doc["prompt"]

    def read(self, prompt: Prompt, doc: Doc, response: Response) -> Answer:
        return super().read(load_prompt(self.own_prompt_of(doc)), doc, response)

    def other_filters(self, prompt: Prompt) -> dict[str, Callable[[Doc, str], str]]:
        def strictly(doc: Doc, text: str) -> str:
            return read_strictly(text, load_prompt(self.own_prompt_of(doc)).asks)

        return {"strict": strictly}

    def scores(self, answer: Answer) -> dict[str, RowScore]:
        prompt = answer.doc["prompt"]
        return {
            name: RowScore(cluster, value, prompt if pair is None else f"{prompt} {pair}")
            for name, (cluster, value, pair) in super().scores(answer).items()
        }


@cache
def _with_rotation(task: str) -> Prompt:
    members = [[prompt.digest, prompt.generation] for prompt in map(load_prompt, rotation.ORDER)]
    identity = digest(rotation.VERSION, json.dumps(members, sort_keys=True))
    return replace(load_prompt(task), rotation=identity)
