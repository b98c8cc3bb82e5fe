import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import FIXTURES, oracle, run

from benedect_data.named import resolve
from lm_eval_tasks.benedect.kinds import kind_of
from lm_eval_tasks.benedect.location import read_location

TASK = "benedect_locate"
KIND = kind_of(TASK)
SURVEY = "Of the 640 households surveyed in 2019, 112 (22.5%) had no car, and 9 had three."
PROOF = {
    "formula": "abs(x - 100 * b / a) <= 0.05",
    "operands": [{"name": "a", "start": 7, "end": 10}, {"name": "b", "start": 40, "end": 43}],
}
ERROR = {"passage": SURVEY, "number": "22.5", "start": 45, "end": 49, "original_number": "17.5"}
ERROR |= {"cluster": "c", "is_error": True}


def answer(doc, response):
    return KIND.read(KIND.prompt(TASK), doc, response)


@pytest.mark.parametrize(
    ("response", "with_proof", "without"),
    [
        ("Wrong: 22.5\nShould be: 17.5", "corrected", "corrected"),
        ("Wrong: 22.5\nShould be: 18", "found", "found"),
        ("Wrong: 22.5", "found", "found"),
        ("Wrong: 112\nShould be: 144", "corrected", "misplaced"),
        ("Wrong: 112\nShould be: 17.5", "found", "misplaced"),
        ("Wrong: 640\nShould be: 498", "corrected", "misplaced"),
        ("Wrong: 640\nShould be: 0", "found", "misplaced"),
        ("Wrong: 2019\nShould be: 2020", "misplaced", "misplaced"),
        ("Wrong: 17.5\nShould be: 22.5", "misplaced", "misplaced"),
        ("Wrong: none\nShould be: 17.5", "missed", "missed"),
        ("Wrong: 22.5 or 112\nShould be: 17.5", "unreadable", "unreadable"),
        ("Wrong: 22.5\nShould be: 17.5 or 18.5", "found", "found"),
    ],
)
def test_any_member_of_the_relation_finds_the_error(response, with_proof, without):
    assert answer(ERROR | {"proof": PROOF}, response).outcome == with_proof
    assert answer(ERROR, response).outcome == without


@pytest.mark.parametrize(
    ("wrong", "should_be", "outcome"),
    [
        ("31.7", "less than 20.7 ms", "corrected"),
        ("31.7", "< 20.7", "corrected"),
        ("31.7", "a value between 0.7 and 20.7, perhaps 11.7", "corrected"),
        ("20.7", "anything above 31.7", "corrected"),
        ("31.7", "more than 20.7", "found"),
        ("31.7", "no less than 20.7", "found"),
        ("31.7", "20.7", "found"),
    ],
)
def test_a_bound_corrects_a_broken_comparison(wrong, should_be, outcome):
    spans = [{"name": "low", "start": 15, "end": 18}, {"name": "high", "start": 22, "end": 26}]
    doc = ERROR | {"passage": "Times ran from 0.7 to 20.7 ms, and averaged 31.7 ms."}
    doc |= {"number": "31.7", "start": 44, "end": 48, "original_number": "3.3"}
    doc |= {"proof": {"formula": "low < x < high", "operands": spans}}
    assert answer(doc, f"Wrong: {wrong}\nShould be: {should_be}").outcome == outcome


@pytest.mark.parametrize(
    "response",
    [
        "Wrong: 640, 2019, 112, 22.5, 9",
        "Wrong: 22.5% and 9\nShould be: 17.5% and 8",
        "Wrong: 22.5 (or maybe 9)\nShould be: 17.5",
        "Wrong: 22.5/9",
        "Wrong: 9\nShould be: 8\nWrong: 22.5\nShould be: 17.5",
        "Wrong: none\nWrong: 22.5",
        "9 is wrong, and 22.5 is wrong too.",
        "Both 9 and 22.5 are wrong.",
    ],
)
def test_naming_several_numbers_earns_nothing(response):
    scores = answer(ERROR | {"proof": PROOF}, response).scores
    assert (scores["accuracy"].value, scores["generation_error"].value) == (0, 1)


@pytest.mark.parametrize(
    ("passage", "response", "expected"),
    [
        ("It cost $20 million.", "Wrong: $20,000,000\nShould be: $2.5m", (20, 2.5)),
        ("It cost $20 million.", "Wrong: 20\nShould be: 800,000", (20, 0.8)),
        ("It cost $2,000,000.", "Wrong: 2 million\nShould be: 3 million", (2e6, 3e6)),
        ("It is 20 m long.", "Wrong: 20 m\nShould be: 0.2 km", (20, 200)),
        ("It fell to -30 degrees.", "Wrong: 30\nShould be: −3", (-30, -3)),
        ("Signed on May 45, 2020.", "Wrong: May 45, 2020\nShould be: May 15, 2020", (45, 15)),
        ("They won 21-170 at home.", "Wrong: 21-170\nShould be: 21-17", (170, 17)),
        ("It sold 1,200 in 2019.", "Wrong: 1200 units in 2019\nShould be: 120", (1200, 120)),
        ("4 and 5 make 9.", "I see nothing wrong: 4 and 5 make 9.", (None, None)),
    ],
)
def test_numbers_are_read_as_the_passage_writes_them(passage, response, expected):
    found = read_location(response, passage)
    assert (found.is_readable, found.wrong, found.should_be) == (True, *expected)


@pytest.mark.parametrize(
    ("response", "reason"),
    [
        ("<think>Wrong: 22.5\nShould be: 17.5\nBut let me", "cut_off"),
        (
            "Let me check each of the numbers. First, 9 is wrong unless the town is small and",
            "cut_off",
        ),
        (" \n", "empty"),
        (SURVEY, "passage_continued"),
        ("Wrong: <the number as it is written, or none>", "no_verdict"),
    ],
)
def test_an_unreadable_reply_says_why(response, reason):
    assert answer(ERROR, response)[3:] == ("unreadable", reason)


def test_the_replies_that_it_was_tuned_on():
    lines = (FIXTURES / "locations/tuning.jsonl").read_text(encoding="utf-8").splitlines()
    right = 0
    for case in map(json.loads, lines):
        label = answer(case, case["response"]).label.partition(" ")[0]
        if label != "unreadable":
            assert label == case["wrong"] or float(label) == float(case["wrong"].replace(",", ""))
        right += label != "unreadable" or case["wrong"] == "unreadable"
    assert right / len(lines) > 0.97


PIECES = [
    "Wrong:",
    "Should be:",
    "\n",
    " ",
    "none",
    "22.5",
    "112",
    "9" * 400,
    "-",
    "$",
    "k",
    " or ",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12).map("".join))
def test_any_reply_gets_one_outcome(response):
    assert answer(ERROR | {"proof": PROOF}, response).outcome in KIND.outcomes


def scores_of(model, data):
    results = run(model, TASK, data, limit=40)["results"][TASK]
    return [results[f"{metric.name},flexible"] for metric in KIND.metrics]


def test_an_oracle_and_a_model_that_never_objects(small):
    assert scores_of(oracle, small) == [1, 1, 1, 0, 0]
    assert scores_of(lambda _: "Wrong: none", small) == [0.5, 0, 0, 0, 0]
    assert scores_of(lambda r: f"Wrong: {r.doc['number']}", small) == [0.5, 1, 0, 1, 0]


def test_the_prompt_does_not_name_the_target(small):
    first, second = (KIND.prompt(TASK).text(doc) for doc in resolve(small).docs[2:6:2])
    passages = [doc["passage"] for doc in resolve(small).docs[2:6:2]]
    assert first.replace(passages[0], passages[1]) == second
