import json
import random
from collections import Counter

import pytest
from support import passages

from benedect_data.numbers import find_targets, value_of
from benedect_data.operations import OPERATIONS, apply_arithmetic
from benedect_data.paper_errors import paper_pairs
from benedect_data.passages import make_pool


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("It cost 1,234.5 in 1990.", ["1,234.5", "1990"]),
        ("a 24-17 win at 6:00", ["24", "17", "6"]),
        ("the 109th PS4500, $5 @6.15", ["109", "4500", "5", "6.15"]),
        ("0 and 0.5", ["0", "0.5"]),
        ("12,34 or 3.2.1 or .5 or 007", []),
        ("−4 and -4 and (-4) and +4 and -$4 and $-4", []),
        ("1e-5 and 2.5E10", []),
        ("9" * 400, []),
        ("٣٤ and ３４ and 1٣", []),
        ("1'000 and 1\u00a0000 and 2½ and 10²", []),
        ("https://a.example/12 www.x.org/3 bit.ly/4ab &#160; &frac12; @user99 a1@b2.org", []),
    ],
)
def test_targets(text, targets):
    assert [span.number for span in find_targets(text)] == targets


@pytest.mark.parametrize(
    ("number", "operation", "error"),
    [
        ("4.01", "-1000", "-996.0"),
        ("7.70", "*0.001", "0.0"),
        ("400", "*1.1", "440.0"),
        ("4000", "*1.1", "4400"),
        ("1,500", "*1000", "1,500,000"),
        ("1500", "*(-1)", "-1500"),
    ],
)
def test_number_format(number, operation, error):
    assert apply_arithmetic(number, operation) == error


def test_reproduces_the_official_arithmetic(corpora):
    records = json.loads((corpora / "benedect_official/recovered_records.json").read_text())
    arithmetic = [record for record in records.values() if record["operation"] != "swap"]
    assert len(arithmetic) == 447
    for record in arithmetic:
        made = apply_arithmetic(record["correct_number"], record["operation"])
        assert made == record["error_number"]


@pytest.mark.parametrize("seed", range(10))
def test_twins_differ_only_at_the_target_and_in_value(seed):
    draw = random.Random(seed)
    pieces = ["0", "0.0", "0.1", "0.04", "1", "1,000", "9" * 15, "é😀", "-", "$", " ", " a ", "\n"]
    texts = ["A " + "".join(draw.choices(pieces, k=12)) for _ in range(400)]
    pairs = paper_pairs(make_pool("fuzz", texts), None, seed)
    assert len(pairs) > 200
    for right, wrong in (pair.twins() for pair in pairs):
        for row in (right, wrong):
            assert row["passage"][row["start"] : row["end"]] == row["number"]
        assert right["passage"][: right["start"]] == wrong["passage"][: wrong["start"]]
        assert right["passage"][right["end"] :] == wrong["passage"][wrong["end"] :]
        assert value_of(right["number"]) != value_of(wrong["number"])


def test_all_27_operations_are_drawn_and_swap_twice_as_often():
    pairs = paper_pairs(make_pool("farm", passages(14000)), None, 0)
    counts = Counter(pair.operation for pair in pairs)
    assert set(counts) == set(OPERATIONS)
    assert len(counts) == 27
    assert 900 < counts.pop("swap") < 1100
    assert all(420 < count < 580 for count in counts.values())
