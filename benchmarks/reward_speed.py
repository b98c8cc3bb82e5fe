"""How many replies are scored in a second of CPU? Usage: python benchmarks/reward_speed.py

Each reply has its own key, and all are right, which costs most. It gives the best of five batches,
since other work on the machine only ever slows one.
"""

import sys
import time

from more_itertools import divide

import benedect
from benedect_data.provable import proofs

LIMIT = 5000
# By task: how many rows, and their dials.
ROWS = {
    "benedect_locate": (2500, {}),
    "benedect_zero_correct_step": (2500, {}),
    "benedect_audit": (250, {"figures": "16..32"}),
}
THINKING = "Let me see whether the parts give the total: 412 + 97 = 509, so that one holds. " * 25
LEADS = {
    "worked solution": "",
    "after thinking": f"<think>{THINKING}</think>",
    "with LaTeX": "We need \\(a + b\\).\n",
}
HELD_TO_THE_LIMIT = [
    (task, lead)
    for task in ("benedect_locate", "benedect_zero_correct_step")
    for lead in ("worked solution", "after thinking")
]


def rate(batch: list[tuple[str, str]]) -> float:
    completions, keys = zip(*batch, strict=True)
    # Writing the rows has compiled their formulas.
    proofs.compiled.cache_clear()
    start = time.process_time()
    rewards = benedect.reward(completions, keys)
    seconds = time.process_time() - start
    assert min(rewards) == 1
    return len(batch) / seconds


def main() -> None:
    rates = {}
    for task, (size, dials) in ROWS.items():
        rows = benedect.training_rows(task, size, **dials).to_list()
        for name, lead in LEADS.items():
            replies = [(lead + row["completion"][0]["content"], row["key"]) for row in rows]
            rates[task, name] = max(rate(list(batch)) for batch in divide(5, replies))
            length = sum(len(reply) for reply, _ in replies) / size
            print(f"{task}, {name}: {rates[task, name]:,.0f} a second, {length:,.0f} characters")
    if min(rates[case] for case in HELD_TO_THE_LIMIT) < LIMIT:
        sys.exit(f"Under {LIMIT:,} worked solutions to short passages a second.")


if __name__ == "__main__":
    main()
