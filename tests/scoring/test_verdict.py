import json
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import FIXTURES

from benedect import Verdict, read_verdict
from benedect_scoring.readers.verdict.patterns import any_of
from benedect_scoring.readers.verdict.rules import RULES
from benedect_scoring.readers.verdict.strict import read_strictly


def cases_in(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def readings(cases):
    return [
        (read_verdict(c["response"], c["asks"], c["number"], c.get("passage")).label, c["verdict"])
        for c in cases
    ]


# `prose_unseen.jsonl` stays out of the tests, so that nothing pushes the reader towards it.
@pytest.mark.parametrize(
    ("name", "most_misread", "most_reversed"),
    [("tuning", 49, 2), ("styles", 8, 3), ("prose", 34, 1), ("smollm3", 0, 0)],
)
def test_model_labelled_answers_are_read_no_worse(name, most_misread, most_reversed):
    pairs = readings(cases_in(FIXTURES / f"verdicts/{name}.jsonl"))
    assert sum(ours != theirs for ours, theirs in pairs) <= most_misread
    assert sum(set(pair) == {"error", "correct"} for pair in pairs) <= most_reversed


@pytest.mark.parametrize("name", ["verdict_cases", "verdict_cases_prose"])
def test_the_seed_cases(corpora, name):
    pairs = readings(cases_in(corpora.parent / f"{name}.jsonl"))
    assert [ours for ours, _ in pairs] == [theirs for _, theirs in pairs]


def test_of_two_nouns_judged_apart_the_target_must_be_known_to_be_one():
    response = "The date is correct. The count, however, is wrong."
    assert read_verdict(response, "correct", "1863").label == "correct"
    assert read_verdict(response, "correct", "48").label == "unreadable"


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


@pytest.mark.slow
@pytest.mark.parametrize(
    "unit",
    ["a", " ", '"', "likely ", "not correct ", "the answer is ", "<b>", "? no. ", "12 is,"],
)
def test_of_a_megabyte_only_the_edges_are_read(unit):
    filler = "x" + unit * (2**19 // len(unit)) + "x\n"

    def label(*parts):
        return read_verdict("".join(parts), "error", "12").label

    for answer, side in [("yes", "error"), ("no", "correct")]:
        final = f"\nFinal answer: {answer}.\n"
        assert label(filler, filler, final) == side
        assert label(final, filler, filler) == side
        assert label(filler, final, filler) == label(filler, filler)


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


def test_the_question_must_be_given():
    with pytest.raises(TypeError, match="asks"):
        read_verdict("Yes")
    with pytest.raises(ValueError, match="asks"):
        read_verdict("Yes", None)


@pytest.mark.parametrize(
    "response",
    [
        "No.\n<reasoning>Yes, I checked it.</reasoning>",
        "<answer>No</answer>\n<analysis>Yes, I checked it.</analysis>\n",
        "No.\n<reasoning>Yes, I checked it and",
        "No. [THINK]Yes?[/THINK]",
        "No.\n<analysis>Yes.</analysis>\nI hope that this helps!",
        "<think>Yes.</think>No.\n<reasoning>Yes.</reasoning><|im_end|>",
        "Yes? <analysis>Yes.</analysis> Yes.</think>No.",
        "<think>Yes. <reasoning>Yes.</reasoning> Yes.</think>No.",
        "<think>I may use <reasoning> tags. Yes.</thinking>No.",
        "[Analysis]\nYes, it is a count.\n[Answer]\nNo",
    ],
)
def test_an_answer_counts_on_either_side_of_the_reasons(response):
    assert read_verdict(response, "correct").label == read_strictly(response, "correct") == "error"


def test_an_answer_after_the_reasons_replaces_one_before_them():
    assert read_verdict("Yes.<reasoning>But 2 + 2 = 4.</reasoning>No.", "correct").label == "error"


@pytest.mark.parametrize(
    "response",
    [
        "<think>No. <reasoning>No.</reasoning> No.",
        "<think>No.\n<answer>No</answer>",
        "<think>No.</analysis> No.",
        "<reasoning>No. <think>No.</think> No.",
        "<think>No.</think>\n<reasoning>No.",
        "No. <analysis>No.</analysis> No.</think>",
        "Let me look at it.\n<think>No.",
        "<|channel|>analysis<|message|>No. <analysis>No.</analysis> No.",
    ],
)
def test_unfinished_thinking_is_no_answer(response):
    assert read_verdict(response, "correct") == Verdict("unreadable", "cut_off")
    assert read_strictly(response, "correct") == "unreadable"


seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
# Random characters alone would seldom get past the first pattern.
PIECES = (
    "yes|no|not|it is|12|5|an error|correct|should be|wait|answer:|but|if|cannot tell|Question:"
    "|<think>|</think>|\\boxed{|[x]|\"|'|(|)|?|.|,|:|\n|§"
)
pieces = st.sampled_from(PIECES.split("|"))
texts = st.lists(pieces | st.text(max_size=3), max_size=25).flatmap(
    lambda parts: st.sampled_from([" ".join(parts), "".join(parts)])
)


@seeded
@given(st.none() | texts, st.sampled_from(["error", "correct"]), st.none() | pieces, texts)
def test_any_text_gets_a_verdict_with_a_rule_that_fits_it(response, asks, number, passage):
    verdict = read_verdict(response, asks, number, passage)
    deciding = {rule.name for rule in RULES}
    assert (verdict.rule in deciding) == (verdict.label in ("error", "correct"))


@seeded
@given(
    word=st.sampled_from(["yes", "no"]),
    case=st.sampled_from([str.lower, str.upper, str.title]),
    frame=st.sampled_from(["{}", "{}.", "{}!", "**{}**", '"{}"', "Answer: {}", "\\boxed{{{}}}"]),
    space=st.text(" \t\n", max_size=3),
    number=st.none() | st.integers(-(10**6), 10**6).map(str),
)
def test_a_bare_yes_or_no_flips_with_the_question(word, case, frame, space, number):
    response = space + frame.format(case(word)) + space
    labels = [read_verdict(response, asks, number).label for asks in ("error", "correct")]
    assert labels == (["error", "correct"] if word == "yes" else ["correct", "error"])


atoms = st.sampled_from(
    ["a", "b", "a?", "b+", "(?:a|b)", "(?:ab|c)?", "(?:a|c){2}", "[(|b]", r"\|"]
)


@seeded
@given(st.lists(st.lists(atoms, min_size=1, max_size=3).map("".join), min_size=1, max_size=4))
def test_filing_phrases_by_their_first_letter_keeps_what_they_match(phrases):
    plain = "|".join(phrases)
    filed = any_of(plain)
    for text in ("".join(letters) for size in range(4) for letters in product("abc|", repeat=size)):
        assert bool(re.fullmatch(filed, text)) == bool(re.fullmatch(plain, text))
