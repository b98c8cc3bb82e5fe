"""How many tokens `benedect_suite` sends, without a chat template, and how many it may generate."""

import argparse

from transformers import AutoTokenizer

from benedect_data.named import resolve
from lm_eval_tasks.benedect.kinds import kind_of
from lm_eval_tasks.benedect.kinds.suite import SUITE_TASK
from lm_eval_tasks.benedect.prompts import load_prompt

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="*", default=["public", "provable"])
    parser.add_argument("--tokenizer", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    options = parser.parse_args()
    tokenizer = AutoTokenizer.from_pretrained(options.tokenizer)
    for edition in map(resolve, options.data):
        asked = [(load_prompt(doc["prompt"]), doc) for doc in kind_of(SUITE_TASK).docs(edition)]
        sent = sum(len(tokenizer.encode(prompt.text(doc))) for prompt, doc in asked)
        budget = sum(prompt.generation["max_gen_toks"] for prompt, _ in asked)
        print(f"{edition.signature}: {sent:,} prompt tokens, at most {budget:,} generated")
