from collections import Counter

import pytest
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score
from support import passages

from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_data.perturbation.matched_errors import matched_pairs
from benedect_data.sources.passages import make_pool


@pytest.fixture(params=["a few", pytest.param("public-matched", marks=pytest.mark.slow)])
def rows(request, matched):
    return resolve(matched if request.param == "a few" else request.param).rows


def test_each_number_is_as_often_right_as_wrong(rows):
    right, wrong = (Counter((row["domain"], row["number"]) for row in rows[i::2]) for i in (0, 1))
    assert right == wrong


def test_targets_occur_once_and_are_not_glued_to_letters(rows):
    for row in rows:
        passage = f" {row['passage']} "
        assert passage.count(row["number"]) == 1
        assert not (passage[row["start"]].isalpha() or passage[row["end"] + 1].isalpha())


@pytest.mark.slow
def test_the_number_and_three_characters_on_each_side_give_little_away():
    rows = resolve("public-matched").rows

    def features(row):
        number, passage = row["number"], f"\0\0\0{row['passage']}\0\0\0"
        around = passage[row["start"] :][:3] + passage[row["end"] + 3 :][:3]
        form = [float(number.replace(",", "")), len(number), "." in number, "," in number]
        return form + [ord(character) for character in number[-2:].rjust(2) + around]

    # An exchange stays in one fold, or the score would be flattered by falling below chance.
    exchanges = [(index // 20, row["domain"]) for index, row in enumerate(rows)]
    scores = cross_val_score(
        RandomForestClassifier(30, min_samples_leaf=5, random_state=0),
        [features(row) for row in rows],
        [row["is_error"] for row in rows],
        groups=[str(exchange) for exchange in exchanges],
        cv=GroupKFold(5),
    )
    assert 0.48 < scores.mean() < 0.55


@pytest.mark.parametrize(
    "texts",
    [
        [f"Room 7 is called {'a' * (i % 60)} {'b' * (i // 60)}." for i in range(3000)],
        ["It cost $5 then.", "It rose 6% then."],
    ],
)
def test_ends_with_a_message_where_no_matching_exists(texts):
    with pytest.raises(BenedectError, match=r"only 0 of .* could be matched"):
        matched_pairs(make_pool("rooms", texts), 2, 0)


def test_an_odd_size_is_refused():
    with pytest.raises(BenedectError, match="--pairs-per-domain 6"):
        matched_pairs(make_pool("farm", passages(20)), 5, 0)
