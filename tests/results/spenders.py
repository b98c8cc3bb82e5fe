"""Runs of a scripted server that samples, thinks and counts its tokens."""

import random

from lm_eval.models.openai_completions import LocalChatCompletion
from loopback import says, serving
from support import run

from benedect_data.named import resolve
from benedect_scoring.kinds import kind_of
from benedect_scoring.paper_prompts import MAIN_TASK


def spender(share, tokens, thought=lambda draw: f"<think>Hmm, {draw.random():.3f}.</think>"):
    """Right in a share of its attempts, each of which takes about so many tokens, if any."""

    def reply(prompt, doc, draw):
        is_error = doc["is_error"] == (draw.random() < share)
        usage = tokens and {"completion_tokens": round(tokens * draw.uniform(0.8, 1.2))}
        return says(thought(draw) + prompt.answer({**doc, "is_error": is_error}), usage=usage)

    return reply


def run_sampled(reply, data, out, attempts, task=MAIN_TASK, **options):
    kind = kind_of(task)
    asked = {kind.prompt_for(doc).question(doc): doc for doc in kind.docs(resolve(data))}

    def serve(body):
        doc = asked[body["messages"][-1]["content"]]
        return reply(kind.prompt_for(doc), doc, random.Random(body["seed"]))

    options |= {"metadata": {"benedect_attempts": attempts}, "gen_kwargs": {"temperature": 0.6}}
    with serving(serve) as (address, _):
        lm = LocalChatCompletion(base_url=address, model="m")
        return run(lm, task, data, out, apply_chat_template=True, **options)
