"""A run of the main task against a scripted chat server."""

from lm_eval.models.openai_completions import (
    LocalChatCompletion,
)
from loopback import serving
from support import run

from benedect_scoring.paper_prompts import MAIN_TASK


def chat(reply, data, backend=LocalChatCompletion, arguments=None, **options):
    with serving(reply) as (address, received):
        lm = backend(base_url=address, **{"model": "m", **(arguments or {})})
        return run(lm, MAIN_TASK, data, apply_chat_template=True, **options), received


def accuracy(results):
    return results["results"][MAIN_TASK]["accuracy,flexible"]


def settings(results):
    return results["configs"][MAIN_TASK]["generation_kwargs"]
