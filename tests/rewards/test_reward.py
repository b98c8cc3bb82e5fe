"""The format that a reply must end in, and the forms in which it may arrive."""

import subprocess
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reward_rows import (
    ASKS_CORRECT,
    ASKS_ERROR,
    AUDIT,
    LOCATE,
    TASKS,
    answer,
    document,
    keyed,
    twin,
)

import benedect
from benedect_data.exceptions import BenedectError
from benedect_scoring.rewards.keys import key_of

WRONG, CLEAN = key_of(LOCATE, twin()), key_of(LOCATE, twin(is_error=False))
RIGHT = "Wrong: 1,640\nShould be: 1,650"
FIRST, SECOND = "Wrong: 6,9\nShould be: 6,6", "Wrong: 190\nShould be: 180"


def graded(key, reply):
    """The reward, with the outcome or the reason why the reply is unreadable."""
    grade = benedect.score(key, reply)
    assert grade.explanation.endswith(".")
    return (
        grade.reward,
        grade.reading.rule if grade.reading.label == "unreadable" else grade.outcome,
    )


@pytest.mark.parametrize("task", TASKS)
def test_the_right_answer_earns_1_after_any_working(task):
    for key, doc in keyed(task):
        for working in ("", "We add them: 3 + 4 = 7.\n", "<think>Wrong: 3? Yes. No.</think>\n"):
            assert benedect.score(key, working + answer(task, doc)).reward == 1


@pytest.mark.parametrize(
    ("reply", "reward", "outcome"),
    [
        (RIGHT, 1, "corrected"),
        ("WRONG: 1640 \r\n\r\nshould be: 1650.0\n", 1, "corrected"),
        ("Wrong: 1,640 km\nShould be: 1,650 km", 1, "corrected"),
        ("Wrong: 700\nShould be: 690", 1, "corrected"),
        (f"The total is wrong, as \\(700 + 950 \\neq 1640\\).\n{RIGHT}<|im_end|>", 1, "corrected"),
        (f"The total should be:\n700 + 950 = 1,650\n{RIGHT}", 1, "corrected"),
        (f"Wrong: 700, I guess</think>{RIGHT}", 1, "corrected"),
        ("Wrong: 700\nShould be: 1,650", 0, "found"),
        ("Wrong: 1,640\nShould be: 1,640", 0, "found"),
        ("Wrong: 1,640\nShould be: -1,650", 0, "found"),
        ("Wrong: 1,650\nShould be: 1,650", 0, "misplaced"),
        ("Wrong: none", 0, "missed"),
        ("Wrong: 1,640", 0, "no_ending"),
        ("1,640 is wrong, and should be 1,650.", 0, "no_ending"),
        ("**Wrong:** 1,640\n**Should be:** 1,650", 0, "no_ending"),
        (f"{RIGHT}\nOr perhaps not.", 0, "no_ending"),
        (f"{RIGHT} or 1,660", 0, "no_ending"),
        (f"{RIGHT} million", 0, "no_ending"),
        (f"{RIGHT}+", 0, "no_ending"),
        (f"{RIGHT}-1,700", 0, "no_ending"),
        (f"{RIGHT}\nShould be: 1,660", 0, "no_ending"),
        ("Wrong: 1,640\nShould be: at least 1,650", 0, "no_ending"),
        ("Wrong: 1,640, 700\nShould be: 1,650", 0, "no_ending"),
        ("Wrong: １,６４０\nShould be: １,６５０", 0, "no_ending"),
        (f"{RIGHT}\n{RIGHT}", 0, "several"),
        (f"Wrong: none\n{RIGHT}", 0, "several"),
        (f"Wrong: 700\nShould be: 690\n{RIGHT}", 0, "several"),
        (f"Wrong: none\n<think>Wait.</think>{RIGHT}", 0, "several"),
        (f"Ｗｒｏｎｇ: 950\n{RIGHT}", 0, "ambiguous"),
        (f"Wro\u200bng: none\n{RIGHT}", 0, "ambiguous"),
        (f"<think>{RIGHT}", 0, "cut_off"),
        (f"<think>{RIGHT}</think>", 0, "cut_off"),
        (f"{RIGHT}<think>{RIGHT}", 0, "cut_off"),
        (f"{RIGHT}<think>Is it?</think>", 0, "cut_off"),
        (f"<|refused|></think>{RIGHT}", 0, "refused"),
        (" \n", 0, "empty"),
    ],
)
def test_locate(reply, reward, outcome):
    assert graded(WRONG, reply) == (reward, outcome)


@pytest.mark.parametrize(
    ("unit", "written", "reward"),
    [
        (" square km", " square km", 1),
        (" km/h", " km/h", 1),
        ("°C", "°C", 1),
        (" per cent", " per cent", 1),
        (" per cent", "%", 1),
        (" km", "%", 0),
        (" km", " km or more", 0),
    ],
)
def test_a_number_may_keep_the_unit_that_the_passage_gives_it(unit, written, reward):
    doc = twin()
    doc["passage"] = doc["passage"].removesuffix(" km.") + f"{unit}."
    reply = f"Wrong: 1,640{written}\nShould be: 1,650{written}"
    assert benedect.score(key_of(LOCATE, doc), reply).reward == reward


def test_a_clean_passage_takes_only_none():
    assert graded(CLEAN, "Wrong: none") == (1, "passed")
    for nothing in ("none", "N/A", "-", ""):
        assert graded(CLEAN, f"Wrong: None\nShould be: {nothing}") == (1, "passed")
    assert graded(CLEAN, "Wrong: 700\nShould be: 700") == (0, "false_alarm")
    assert graded(CLEAN, "Wrong: none\nShould be: 700") == (0, "no_ending")


@pytest.mark.parametrize(
    ("reply", "reward", "outcome"),
    [
        (f"{FIRST}\n{SECOND}", 1, "all_found"),
        (f"{SECOND}\n\nWrong: €6,9\nShould be: €6,6", 1, "all_found"),
        (f"{FIRST}\nWrong: 190\nShould be: 170", 0, "all_found"),
        (FIRST, 0, "some_found"),
        (f"{FIRST}\n{SECOND}\nWrong: 300\nShould be: 310", 0, "too_many"),
        (f"{FIRST}\n{SECOND}\nWrong: 190\nShould be: 170", 0, "several"),
        (f"{FIRST}\n{SECOND}\nWrong: none", 0, "several"),
        (f"{FIRST}\nAnd the staff do not add up.\n{SECOND}", 0, "no_ending"),
        (f"{SECOND}\nWrong: 6.9\nShould be: 6.6", 0, "no_ending"),
    ],
)
def test_an_audit_is_all_or_nothing(reply, reward, outcome):
    assert graded(key_of(AUDIT, document()), reply) == (reward, outcome)


@pytest.mark.parametrize(
    ("reply", "reward", "outcome"),
    [
        ("Yes.", 1, "error_flagged"),
        ("700 + 950 = 1,650. So the answer is yes.", 1, "error_flagged"),
        ("It leaves no doubt.\nAnswer: Yes", 1, "error_flagged"),
        ("The legs make 1,650.\n\n**Answer:** Yes", 1, "error_flagged"),
        ("The legs make 1,650.\nYes.", 1, "error_flagged"),
        ("Yes, because the legs make 1,650.", 1, "error_flagged"),
        ("**Yes**\n\nThe legs make 1,650.", 1, "error_flagged"),
        ("No. The legs add up.", 0, "error_missed"),
        ("Yes, or rather no.", 0, "several"),
        ("Yes. Wait, the number is correct.", 0, "ambiguous"),
        ("No doubt it is wrong.", 0, "no_ending"),
        ("no", 0, "error_missed"),
        ("Yes or no", 0, "no_ending"),
        ("The answer is yes, perhaps.", 0, "no_ending"),
        ("No. So the answer is yes.", 0, "several"),
        ("The answer is yes. The answer is yes.", 0, "several"),
        ("It is right. Only if the legs are exact, the answer is yes.", 0, "ambiguous"),
    ],
)
def test_yes_or_no(reply, reward, outcome):
    assert graded(key_of(ASKS_ERROR, twin()), reply) == (reward, outcome)


def test_yes_means_what_the_prompt_asks():
    keys = [key_of(task, twin()) for task in (ASKS_ERROR, ASKS_CORRECT)]
    assert benedect.reward(["Yes", "Yes"], keys, prompts=["", ""], trainer_state=None) == [1, 0]


def said(content, **beside):
    return {"role": "assistant", "content": content, **beside}


@pytest.mark.parametrize(
    ("reply", "reward"),
    [
        (RIGHT.encode(), 1),
        (b"\xff\n" + RIGHT.encode(), 1),
        (f"\ud800\0\n{RIGHT}", 1),
        (said(RIGHT), 1),
        (SimpleNamespace(**said(RIGHT)), 1),
        ([said("Wrong: none"), {"role": "user", "content": "Sure?"}, said(RIGHT)], 1),
        ([said(RIGHT, reasoning_content="Wrong: none")], 1),
        (
            [said([{"type": "thinking", "thinking": "Wrong: 7"}, {"type": "text", "text": RIGHT}])],
            1,
        ),
        ([said([{"type": "reasoning", "text": RIGHT}])], 0),
        ([said(None, reasoning_content=RIGHT)], 0),
        ([said(RIGHT), {"role": "tool", "content": RIGHT}], 0),
        (None, 0),
        ([], 0),
        (1650, 0),
    ],
)
def test_the_forms_of_a_reply(reply, reward):
    assert benedect.score(WRONG, reply).reward == reward


FIELDS = st.sampled_from(["role", "content", "type", "text", "reasoning_content"])
ANYTHING = st.recursive(
    st.none() | st.floats() | st.binary() | st.text() | st.sampled_from(["assistant", "text"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner),
    max_leaves=6,
)


@pytest.mark.slow
@settings(max_examples=100, derandomize=True, deadline=None)
@given(ANYTHING, st.text("0123456789.,' -−($%)e", max_size=30))
def test_no_reply_makes_it_raise(anything, number):
    for key in (WRONG, key_of(AUDIT, document()), key_of(ASKS_ERROR, twin(is_error=False))):
        assert benedect.score(key, anything).reward == 0
        for wrong in ("1,640", "190", number):
            assert benedect.score(key, f"Wrong: {wrong}\nShould be: {number}").reward == 0


@pytest.mark.parametrize("filler", ["9", "1,", " ", "\n", "wrong ", "Wrong: 5\n", "<think>", "a*"])
def test_a_huge_reply_is_read(filler):
    huge = filler * 20_000
    assert benedect.score(WRONG, f"Wrong: 1,640\nShould be: {huge}").reward == 0
    assert benedect.score(WRONG, f"<think>{huge}</think>{RIGHT}").reward == 1


def test_completions_and_keys_must_pair_up():
    for completions, keys in ((RIGHT, WRONG), ([RIGHT] * 2, [WRONG])):
        with pytest.raises(BenedectError, match="a key for each"):
            benedect.reward(completions, keys)


@pytest.mark.slow
def test_it_needs_neither_torch_nor_lm_eval():
    program = f"""
import sys
sys.modules.update(torch=None, lm_eval=None, transformers=None, datasets=None)
import benedect, benedect.adapters.verl
print(benedect.reward([{RIGHT!r}], [{WRONG!r}]))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[1.0]\n"
