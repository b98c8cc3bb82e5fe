"""The same answers get the same scores for as long as the task version stays the same."""

import json
import random
from functools import cache

import pytest
from support import FIXTURES, REFUSAL_MARK

from benedect_data.named import resolve
from benedect_data.provable import proofs
from benedect_data.provable.config import ProvableConfig
from benedect_data.provable.generator import provable_edition
from benedect_data.provable.relations import FAMILIES
from benedect_data.seeding import digest
from benedect_scoring.answers import Answer
from benedect_scoring.kinds import KINDS, kind_of
from benedect_scoring.kinds.base import LikelihoodKind
from benedect_scoring.paper_prompts import PROMPT_TASKS, PROMPTS
from benedect_scoring.version import TASK_VERSION
from lm_eval_tasks.benedect.harness.scoring import other_filters

# Add a version here when TASK_VERSION is raised. Never change the line of a released one.
FINGERPRINTS = {
    2: {
        "locate": "eb9c72251ad69b77",
        "pairs": "a5dafbe49d731670",
        "suite": "791079aeee90f336",
        "verdict": "ebf9020f92871a75",
        "yesno": "2d2530ee45beb783",
    },
    3: {
        "audit": "93777eaa4cf78282",
        "locate": "64cba4978360b253",
        "pairs": "8a8363eeaf4e1cb6",
        "suite": "4649f5152e58e03e",
        "verdict": "ff7f342d50eb2c64",
        "yesno": "b46d97cb18f52be3",
    },
}
# How many lines of each file count, so that cases can be added at its end.
VERDICT_CASES = {"prose.jsonl": 1097, "styles.jsonl": 800, "tuning.jsonl": 4100}
LOCATION_CASES = {"tuning.jsonl": 450, "notations.jsonl": 150, "smollm3.jsonl": 60}
FINDINGS_CASES = {"findings-tuning.jsonl": 170}
VERDICTS = [
    "Yes.",
    "No.",
    "No.<reasoning>Yes.</reasoning>",
    "<think>Yes.",
    REFUSAL_MARK + "No.",
    "Hm.",
]


def cases(folder, counts):
    for name, count in counts.items():
        lines = (FIXTURES / folder / name).read_text(encoding="utf-8").splitlines()
        yield from map(json.loads, lines[:count])


def as_doc(index, passage, number, original):
    about = {"pair_id": str(index // 2), "cluster": str(index // 4), "is_error": bool(index % 2)}
    return about | {"passage": passage, "number": number, "original_number": original}


def other_labels(kind, doc, response):
    return [Answer.of(other, doc, response).label for other in other_filters(kind).values()]


def fixed_answers(kind):
    """Each with the labels that lm-eval's other filters give it."""
    if isinstance(kind, LikelihoodKind):
        draw = random.Random(0)
        for doc in kind.docs(resolve(FIXTURES / "dataset-1")) * 20:
            response = [-1 - draw.randrange(40) / 8 for _ in range(kind.requests_per_doc)]
            yield Answer.of(kind, doc, response), []
    elif kind.takes_documents:
        for case in cases("locations", FINDINGS_CASES):
            passage = (FIXTURES / "locations" / case["document"]).read_text(encoding="utf-8")
            doc = {"id": "", "cluster": case["response"], "passage": passage, "errors": []}
            doc |= {"decimal_mark": ".", "slips": []}
            yield Answer.of(kind, doc, case["response"]), []
    elif kind.name == "locate":
        for index, case in enumerate(cases("locations", LOCATION_CASES)):
            doc = as_doc(index, case["passage"], case["wrong"], case["should_be"] or "")
            yield Answer.of(kind, doc, case["response"]), []
    else:
        for index, case in enumerate(cases("verdicts", VERDICT_CASES)):
            doc, own = as_doc(index, case.get("passage"), case["number"], ""), kind
            if kind.name == "suite":
                alike = [task for task, prompt in PROMPTS.items() if prompt.asks == case["asks"]]
                doc["prompt"] = alike[index // 4 % len(alike)]
            else:
                own = kind_of("benedect_zero" + "_correct" * (case["asks"] == "correct"))
            yield Answer.of(own, doc, case["response"]), other_labels(own, doc, case["response"])


@cache
def provable():
    """The first 120 rows of `provable`, which have each family in each domain."""
    return provable_edition("pinned", ProvableConfig(pairs_per_domain=12))


def locations_for(doc):
    """Each member of the relation, with corrections that are right, near, far and vague."""
    yield from ("Wrong: none", "Wrong: 987,654", REFUSAL_MARK + "Wrong: none")
    values = proofs.values(doc)
    for name, value in values.items():
        others = [other for other in values.values() if other != value]
        shift = float(doc["original_number"].replace(",", "")) - values[proofs.TARGET]
        points = [value + shift, value - shift, value + 1, value * 2, value / 3, value * 10, 0, 1e9]
        ranges = [f"{side} {other}" for side in ("above", "below") for other in others[:2]]
        for correction in (*points, *ranges, f"between 0 and {2 * (value + shift)}"):
            yield f"Wrong: {proofs.members(doc)[name].number}\nShould be: {correction}"


def findings_for(doc):
    """All, some and none of the errors, with corrections that are right, near and far."""
    key = first_of("audit").prompt.answer(doc)
    yield from (key, "Wrong: none", f"{key}\nWrong: 987,654\nShould be: 1", REFUSAL_MARK + key)
    for error in doc["errors"]:
        original = float(error["original_number"].replace(",", ""))
        for own in (error, *error["carried_into"], *error["proof"]["operands"][:1]):
            named = doc["passage"][own["start"] : own["end"]]
            yield from (f"Wrong: {named}\nShould be: {original + gap:g}" for gap in (0, 1, 9))


def first_of(name):
    return kind_of(next(iter(KINDS[name].prompts)))


@cache
def answers_on_proofs(name):
    answers, draw, kind = [], random.Random(0), first_of(name)
    for doc in kind.docs(resolve(FIXTURES / "dataset-3") if kind.takes_documents else provable()):
        if kind.takes_documents:
            responses = list(findings_for(doc))
        elif isinstance(kind, LikelihoodKind):
            responses = [[-1 - draw.randrange(40) / 8 for _ in range(kind.requests_per_doc)]]
        elif kind.name == "locate":
            responses = list(locations_for(doc))[: None if doc["is_error"] else 4]
        else:
            responses = [draw.choice(VERDICTS)]
        for response in responses:
            others = [kind.own_prompt_of(doc), *other_labels(kind, doc, response)]
            answers.append((Answer.of(kind, doc, response), others))
    return answers


def fingerprint(name):
    kind = first_of(name)
    parts = [[[prompt.digest, prompt.generation] for prompt in kind.prompts.values()]]
    for answers in (list(fixed_answers(kind)), answers_on_proofs(name)):
        estimates = [
            m.estimate(answer.observation(m) for answer, _ in answers) for m in kind.metrics
        ]
        parts.append([[answer.label, answer.score.outcome, *others] for answer, others in answers])
        parts.append([f"{estimate.value:.9f} {estimate.stderr:.9f}" for estimate in estimates])
    return digest(*map(json.dumps, parts))


def test_the_pinned_answers_reach_every_family_outcome_and_prompt():
    answers, suite = [answer for answer, _ in answers_on_proofs("locate")], first_of("suite")
    assert {answer.score.outcome for answer in answers} == {
        *("corrected", "found", "misplaced", "missed", "false_alarm", "passed", "refused")
    }
    mended = [answer for answer in answers if answer.score.outcome == "corrected"]
    assert {answer.doc["family"] for answer in mended} == set(FAMILIES)
    assert any(a.score.reading.wrong != proofs.values(a.doc)[proofs.TARGET] for a in mended)
    assert {doc["prompt"] for doc in suite.docs(provable())} == set(PROMPT_TASKS)


@pytest.mark.parametrize("name", KINDS)
def test_scores_change_only_with_the_version(name):
    assert fingerprint(name) == FINGERPRINTS.get(TASK_VERSION, {}).get(name), (
        "A prompt, a reading or a metric has changed. Raise TASK_VERSION, and pin the new version."
    )
