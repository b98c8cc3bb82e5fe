"""Keys are stored by users, so each format keeps opening, and a bad one stops the run."""

import json

import pytest
from reward_rows import AUDIT, LOCATE, document, twin
from support import FIXTURES

from benedect import reward, score
from benedect_data.exceptions import BenedectError
from benedect_scoring.rewards.keys import key_of

KEY = key_of(LOCATE, twin())


def test_keys_of_format_1_score_as_they_did():
    cases = [*map(json.loads, (FIXTURES / "keys-1.jsonl").open(encoding="utf-8"))]
    assert len(cases) == 4
    for case in cases:
        assert reward([case["right"], case["wrong"]], [case["key"]] * 2) == [1, 0]


@pytest.mark.parametrize(
    ("key", "message"),
    [
        (None, "None is not a key. Pass the `key` column"),
        ("1,650", "is not a key"),
        (KEY[:-5], "cut short or changed"),
        (KEY.replace("950", "960"), "cut short or changed"),
        (KEY + "\ud800", "cut short or changed"),
        ("benedect-key:2:anything", "format 2, .* Upgrade benedect"),
    ],
)
def test_a_bad_key_is_an_error_and_not_a_zero(key, message):
    with pytest.raises(BenedectError, match=message):
        score(key, "Wrong: none")


@pytest.mark.parametrize(
    ("task", "doc", "message"),
    [
        ("benedect_pairs", twin(), "scored by likelihoods"),
        ("locate", twin(), "is not a task"),
        (AUDIT, twin(), "takes whole documents"),
        (LOCATE, document(), "holds whole documents"),
    ],
)
def test_a_row_must_fit_its_task(task, doc, message):
    with pytest.raises(BenedectError, match=message):
        key_of(task, doc)


def test_a_row_of_the_suite_takes_its_own_prompt():
    task = "benedect_few_correct"
    assert key_of("benedect_suite", twin() | {"prompt": task}) == key_of(task, twin())


def test_a_built_row_with_decimal_commas_is_read_in_its_notation():
    doc = {
        **{"pair_id": "a-b", "domain": "a", "passage_id": "b", "is_error": True},
        **{"passage": "Ein Marathon ist 24,2 km lang.", "start": 17, "end": 21},
        **{"number": "24,2", "original_number": "42,2"},
    }
    replies = ["Wrong: 24,2\nShould be: 42,2", "Wrong: 242\nShould be: 422"]
    assert reward(replies, [key_of(LOCATE, doc)] * 2) == [1, 0]
