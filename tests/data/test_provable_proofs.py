import pytest
from hypothesis import given
from hypothesis import strategies as st

from benedect_data.exceptions import BenedectError
from benedect_data.provable.difficulty import distance, distance_band, error_size_band, size_between
from benedect_data.provable.proofs import holds, members, names_in, values

ROW = {
    "passage": "Of the 1,280 households surveyed in Tarnwick, 224 (17.5%) had no car.",
    "start": 51,
    "end": 55,
    "proof": {
        "formula": "abs(x - 100 * b / a) <= 0.05",
        "operands": [{"name": "a", "start": 7, "end": 12}, {"name": "b", "start": 46, "end": 49}],
    },
}


def test_a_row_gives_its_members_and_their_values():
    assert members(ROW)["a"] == (7, 12, "1,280")
    assert values(ROW) == {"a": 1280, "b": 224, "x": 17.5}
    assert names_in(ROW["proof"]["formula"]) == {"a", "b", "x"}
    assert holds(ROW["proof"]["formula"], values(ROW))
    assert not holds(ROW["proof"]["formula"], {**values(ROW), "x": 22.5})


@given(st.lists(st.integers(1, 9), min_size=3, max_size=3))
@pytest.mark.parametrize(
    "formula",
    ["a < x <= b", "x == a * b - 2", "-x + a ** 2 >= b / 2", "min(a, b) < x and x != max(a, b, 4)"],
)
def test_a_formula_means_what_it_means_in_python(formula, numbers):
    named = dict(zip("abx", map(float, numbers), strict=True))
    assert holds(formula, named) is eval(formula, {}, named)


@pytest.mark.parametrize(
    "formula", ["1 / (x - 2) > 0", "9 ** 9 ** 9 ** 9 > x", "(-x) ** 0.5 < 9", "1e308 * 10 > x"]
)
def test_arithmetic_without_a_result_is_false(formula):
    assert holds(formula, {"x": 2}) is False


@pytest.mark.parametrize(
    "formula",
    [
        *("", "x >", "y > 1", "x.real > 1", "round(x) > 1", "x > 1 or x < 1", "x % 2 == 0", "True"),
        *("x > 'a'", "min(x) > 1", "x < 0 and [x]", "x\0", "-" * 400 + "x", "x+" * 2500 + "1"),
        "x < " + "9" * 400,
    ],
)
def test_a_formula_outside_the_grammar_is_refused(formula):
    with pytest.raises(BenedectError, match="cannot be used"):
        holds(formula, {"x": 2})


@pytest.mark.parametrize(
    ("number", "other", "band"),
    [
        (1248, 1284, "under 5%"),
        (20, 21, "5% to 25%"),
        (80, 100, "25% to 2x"),
        (4, 8, "2x to 10x"),
        (0.07, 0.7, "10x or more"),
    ],
)
def test_the_size_of_an_error_is_the_same_both_ways(number, other, band):
    assert size_between(number, other) == size_between(other, number)
    assert error_size_band({"error_size": size_between(number, other)}) == band


def test_distance_counts_words_from_the_first_member_to_the_last():
    assert (distance(ROW), distance_band(ROW)) == (7, "under 25 words")
