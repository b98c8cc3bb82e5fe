"""Whether `benedect_suite` agrees with the mean of the 24 full tasks, on a real model.

It fails if the suite's interval misses that mean. The full tasks also show what the suite would
have scored had its rotation begun at any other prompt.
"""

import argparse
import sys

from lm_eval import simple_evaluate
from lm_eval.tasks import TaskManager

from benedect.prefix.model import PrefixHFLM
from benedect_scoring.answers import Answer
from benedect_scoring.kinds import kind_of
from benedect_scoring.kinds.rotation import ORDER
from benedect_scoring.kinds.suite import SUITE_TASK
from lm_eval_tasks.benedect.harness.task_files import FOLDER

SUITE = kind_of(SUITE_TASK)


def answers_to(tasks: str, lm: PrefixHFLM, options: argparse.Namespace) -> list[Answer]:
    metadata = {"benedect_data": options.data}
    results = simple_evaluate(
        model=lm,
        tasks=[tasks],
        task_manager=TaskManager(include_path=FOLDER, include_defaults=False, metadata=metadata),
        limit=options.rows,
        gen_kwargs=options.budget and {"max_gen_toks": options.budget},
        apply_chat_template=options.chat,
    )
    return [
        Answer.of(SUITE, {"prompt": task} | s["doc"], s["resps"][0][0])
        for task, samples in results["samples"].items()
        for s in samples
        if s["filter"] == "flexible"
    ]


def turned(answer: Answer, turns: int) -> tuple[str, str]:
    return ORDER[(ORDER.index(answer.doc["prompt"]) + turns) % len(ORDER)], answer.id


def main(options: argparse.Namespace) -> None:
    settings = {"device": options.device, "dtype": "float32", "max_length": options.max_length}
    lm = PrefixHFLM(options.model, batch_size=16, **settings)
    ours = answers_to(SUITE_TASK, lm, options)
    full = {turned(answer, 0): answer for answer in answers_to("benedect", lm, options)}
    same = sum(answer.stored == full[turned(answer, 0)].stored for answer in ours)
    print(f"{same:,} of {len(ours):,} answers equal those of the prompt's own task.")
    rotations = [[full[turned(a, turns)] for a in ours] for turns in range(len(ORDER))]
    for metric in SUITE.metrics:
        whole, own, *others = (
            metric.estimate(answer.observation(metric) for answer in answers)
            for answers in (full.values(), ours, *rotations)
        )
        low, high = metric.interval(own)
        covered = [a <= whole.value <= b for a, b in map(metric.interval, others)]
        print(
            f"{metric.name}: 24 tasks {whole.value:.1%}, suite {own.value:.1%} ({low:.1%} to "
            f"{high:.1%}). From {sum(covered)} of the 24 starts, its interval covers the first."
        )
        if metric is SUITE.headline:
            agrees = low <= whole.value <= high
    if not agrees:
        sys.exit("The suite's interval misses the mean of the 24 tasks.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--data", default="public")
    parser.add_argument("--rows", type=int, default=480)
    parser.add_argument("--budget", type=int, help="In place of each prompt's own max_gen_toks.")
    parser.add_argument("--max-length", type=int)
    parser.add_argument("--chat", action="store_true")
    main(parser.parse_args())
