"""How far the prompt tokens that `benedect stats` estimates are from real tokenizers' counts."""

import argparse
from itertools import product

from benedect.cost import Plan
from benedect.token_counts import Estimator, Tokenizer
from benedect_data.named import resolve

TASKS = ("benedect_suite", "benedect_zero_correct", "benedect_locate", "benedect_pairs")
CHAT_MODELS = ("HuggingFaceTB/SmolLM2-135M-Instruct", "HuggingFaceTB/SmolLM3-3B")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="*", default=["provable", "public"])
    parser.add_argument("--limit", type=int, default=480)
    options = parser.parse_args()
    tokenizers = {name: Tokenizer(name) for name in (*CHAT_MODELS, "openai-community/gpt2")}
    for chat, edition, task in product((False, True), map(resolve, options.data), TASKS):
        plan = Plan(limit=options.limit, apply_chat_template=chat)
        estimate = plan.cost(task, edition, Estimator()).prompt_tokens
        errors = (
            f"{name} {estimate / plan.cost(task, edition, tokenizer).prompt_tokens - 1:+.0%}"
            for name, tokenizer in tokenizers.items()
            if name in CHAT_MODELS or not chat
        )
        print(f"{task} on {edition.name}{', as a chat' * chat}: {', '.join(errors)}")
