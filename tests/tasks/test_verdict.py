import json

import pytest
from support import FIXTURES

from benedect import Verdict, read_verdict
from lm_eval_tasks.benedect.verdict.strict import read_strictly


def readings(path):
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    return [
        (read_verdict(c["response"], c["asks"], c["number"], c.get("passage")).label, c["verdict"])
        for c in cases
    ]


@pytest.mark.parametrize("name", ["tuning", "held_out"])
def test_model_labelled_answers(name):
    pairs = readings(FIXTURES / f"verdicts/{name}.jsonl")
    assert sum(ours == theirs for ours, theirs in pairs) >= 0.97 * len(pairs)
    assert sum(set(pair) == {"error", "correct"} for pair in pairs) < 0.01 * len(pairs)


def test_the_seed_cases(corpora):
    pairs = readings(corpora.parent / "verdict_cases.jsonl")
    assert [ours for ours, _ in pairs] == [theirs for _, theirs in pairs]


@pytest.mark.parametrize(
    ("response", "label", "rule"),
    [
        ("Yes. Wait, I misread it. No, it is fine.", "correct", "self_correction"),
        ("No.\n\n**Final answer:** Yes", "error", "final_answer"),
        ('{"is_correct": false}', "error", "field"),
        ("No, though the 5 is wrong.", "correct", "yes_no"),
        ("Is it even? Yes.\nThe 12 isn't a mistake, but 5 is incorrect.", "correct", "statement"),
        ("That is impossible.", "error", "leaning"),
        (None, "unreadable", "empty"),
        ("<think>Yes, it is wrong", "unreadable", "cut_off"),
        ("Yes, surely.</think>", "unreadable", "cut_off"),
        ("I cannot confirm that 12 is correct.", "unreadable", "hedge"),
        ("No, said Ann, 12 is an error.", "unreadable", "passage_continued"),
        ("la la la la la la la la la", "unreadable", "repetition"),
        ("Eggs come in boxes.", "unreadable", "no_verdict"),
    ],
)
def test_each_verdict_names_its_rule(response, label, rule):
    verdict = read_verdict(
        response, asks="error", number="12", passage="No, said Ann, 12 is an error."
    )
    assert verdict == Verdict(label, rule)


@pytest.mark.parametrize(
    "unit",
    ["a", " ", '"', "likely ", "not correct ", "the answer is ", "<think>", "? no. ", "12 is,"],
)
def test_a_megabyte_of_repetition_is_read_to_its_end(unit):
    response = unit * (2**20 // len(unit)) + "x correct.</think>" * (unit == "<think>")
    assert read_verdict(response + "\n\nFinal answer: yes", "error", "12").label == "error"


@pytest.mark.parametrize(
    ("response", "label"),
    [
        ("Yes, it is correct.", "correct"),
        ("That is not correct.", "error"),
        ("Yes. Final answer: no.", "unreadable"),
        ("Yes, it is an error.", "unreadable"),
        ("Nobody knows.", "unreadable"),
    ],
)
def test_strict_needs_patterns_for_one_side_only(response, label):
    assert read_strictly(response, "correct") == label


def test_a_wrong_question_is_refused():
    with pytest.raises(ValueError, match="asks"):
        read_verdict("Yes", asks="yes")
