"""Logs of scripted runs that were sampled, with attempts and tokens."""

import json
import random

from log_editing import rewrite_samples
from support import prompt_of, run

from benedect_scoring.paper_prompts import MAIN_TASK


def saying(request, is_right):
    return prompt_of(request).answer({"is_error": request.doc["is_error"] == is_right})


def by_seed(share=0.7, key=""):
    """It honours the seed of each request."""
    return lambda r: saying(r, random.Random(f"{key}{r.seed}").random() < share)


def right_in(*attempts):
    return lambda request: saying(request, request.attempt in attempts)


def sampled(model, data, out, attempts=1, seed=0, task=MAIN_TASK, tokens=None, **options):
    """`tokens` takes a sample and the number of an attempt, and gives that attempt's details."""
    options["gen_kwargs"] = {"temperature": 0.6, **options.get("gen_kwargs", {})}
    seeds = {"random_seed": seed, "torch_random_seed": seed}
    run(model, task, data, out, metadata={"benedect_attempts": attempts}, **seeds, **options)
    if tokens:
        rewrite_samples(
            out, task, lambda s: s | {"attempts": [tokens(s, k) for k in range(attempts)]}
        )
    return out


def spending(generated, thinking=0):
    return {"finish_reason": "stop", "generated_tokens": generated, "thinking_tokens": thinking}


def as_json(cli, *arguments):
    return json.loads(cli(*arguments, "--json").out)
