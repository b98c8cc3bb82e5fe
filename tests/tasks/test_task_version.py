"""The same answers get the same scores for as long as the task version stays the same."""

import json
import random

import pytest
from support import FIXTURES

from benedect_data.named import resolve
from benedect_data.seeding import digest
from lm_eval_tasks.benedect.kinds import kind_of
from lm_eval_tasks.benedect.kinds.base import KINDS, LikelihoodKind
from lm_eval_tasks.benedect.prompts import PROMPT_TASKS, TASK_VERSION, load_prompt

# Add a version here when TASK_VERSION is raised. Never change the line of a released one.
FINGERPRINTS = {
    2: {
        "locate": "eb9c72251ad69b77",
        "pairs": "a5dafbe49d731670",
        "suite": "791079aeee90f336",
        "verdict": "ebf9020f92871a75",
        "yesno": "2d2530ee45beb783",
    },
}
# How many lines of each file count, so that cases can be added at its end.
VERDICT_CASES = {"prose.jsonl": 1097, "styles.jsonl": 800, "tuning.jsonl": 4100}
LOCATION_CASES = {"tuning.jsonl": 300}


def cases(folder, counts):
    for name, count in counts.items():
        lines = (FIXTURES / folder / name).read_text(encoding="utf-8").splitlines()
        yield from map(json.loads, lines[:count])


def as_doc(index, passage, number, original):
    about = {"pair_id": str(index // 2), "cluster": str(index // 4), "is_error": bool(index % 2)}
    return about | {"passage": passage, "number": number, "original_number": original}


def fixed_answers(kind):
    """Each with the labels that lm-eval's other filters give it."""
    if isinstance(kind, LikelihoodKind):
        draw = random.Random(0)
        for doc in kind.docs(resolve(FIXTURES / "dataset-1")) * 20:
            response = [-1 - draw.randrange(40) / 8 for _ in range(kind.requests_per_doc)]
            yield kind.read(kind.prompt(kind.tasks[0]), doc, response), []
    elif kind.name == "locate":
        for index, case in enumerate(cases("locations", LOCATION_CASES)):
            doc = as_doc(index, case["passage"], case["wrong"], case["should_be"] or "")
            yield kind.read(kind.prompt(kind.tasks[0]), doc, case["response"]), []
    else:
        for index, case in enumerate(cases("verdicts", VERDICT_CASES)):
            prompt = kind.prompt("benedect_zero" + "_correct" * (case["asks"] == "correct"))
            doc = as_doc(index, case.get("passage"), case["number"], "")
            if kind.name == "suite":
                alike = [task for task in PROMPT_TASKS if load_prompt(task).asks == case["asks"]]
                doc["prompt"] = alike[index // 4 % len(alike)]
            others = [read(doc, case["response"]) for read in kind.other_filters(prompt).values()]
            yield kind.read(prompt, doc, case["response"]), others


def fingerprint(kind):
    answers = list(fixed_answers(kind))
    rows = [answer.scores for answer, _ in answers]
    estimates = [metric.estimate(row[metric.name] for row in rows) for metric in kind.metrics]
    prompts = [kind_of(task).prompt(task) for task in kind.tasks]
    return digest(
        json.dumps([[answer.label, *others] for answer, others in answers]),
        json.dumps([f"{estimate.value:.9f} {estimate.stderr:.9f}" for estimate in estimates]),
        json.dumps([[prompt.digest, prompt.generation] for prompt in prompts]),
    )


@pytest.mark.parametrize("name", KINDS)
def test_scores_change_only_with_the_version(name):
    assert fingerprint(KINDS[name]) == FINGERPRINTS.get(TASK_VERSION, {}).get(name), (
        "A prompt, a reading or a metric has changed. Raise TASK_VERSION, and pin the new version."
    )
