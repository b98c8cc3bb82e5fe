"""How many tokens `benedect_suite` sends, without a chat template, and how many it may generate."""

import argparse

from transformers import AutoTokenizer

from benedect_data.named import resolve
from benedect_scoring.kinds import kind_of
from benedect_scoring.kinds.suite import SUITE_TASK

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="*", default=["public", "provable"])
    parser.add_argument("--tokenizer", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    options = parser.parse_args()
    tokenizer = AutoTokenizer.from_pretrained(options.tokenizer)
    suite = kind_of(SUITE_TASK)
    for edition in map(resolve, options.data):
        asked = [(suite.prompt_for(doc), doc) for doc in suite.docs(edition)]
        sent = sum(len(tokenizer.encode(prompt.text(doc))) for prompt, doc in asked)
        budget = sum(prompt.generation["max_gen_toks"] for prompt, _ in asked)
        print(f"{edition.signature}: {sent:,} prompt tokens, at most {budget:,} generated")
