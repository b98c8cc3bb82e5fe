import json
from collections import Counter

import pytest
from support import passages

from benedect_data.builder import pools_of
from benedect_data.dataset.edition import Edition, Origin
from benedect_data.dataset.rows import Pair, interleave
from benedect_data.perturbation.matched_errors import matched_pairs
from benedect_data.perturbation.operations import OPERATIONS, apply_arithmetic
from benedect_data.perturbation.paper_errors import paper_pairs
from benedect_data.sources.passages import make_pool
from benedect_data.text.numbers import Span, find_targets


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("It cost 1,234.5 in 1990.", ["1,234.5", "1990"]),
        ("a 24-17 win at 6:00", ["24", "17", "6"]),
        ("the 109th PS4500, $5 @6.15", ["109", "5", "6.15"]),
        ("0 and 0.5", ["0", "0.5"]),
        ("12,34 or 3.2.1 or .5 or 007", []),
        ("−4 and -4 and (-4) and +4 and -$4 and $-4", []),
        ("1e-5 and 2.5E10", []),
        ("9" * 400, []),
        ("٣٤ and 1٣", []),
        ("1 250 000 and 1\u2009250 and 1\n250 and 3 750,50 and 0.123 456", []),
        ("12.500 and 1.250.000 and 1.250,5 but 0.125 and 1250.125", ["0.125", "1250.125"]),
        ("1,25,000 and 1’250.50 and 1´250 and 1\\,250 and 1{,}250 and 1_000", []),
        ("3/4 and 2 ½ and 10^6 and -¥5", []),
        ("2019年有3,500人，共1250万元。", ["2019", "3,500", "1250"]),
        ("参加者は１２５０人でした", ["１２５０"]),
        ("1億2500万円と3万5000人と３万５千と3万五千と三万5000と1억 2500만", []),
        ("１，２５０人と３．５％と3点5と4分の3", []),
        ("气温-5度と－５と▲5", []),
        ("\u20115 and \u20125 and ．５ and 1\u200e250 but 3\u20114", ["3", "4"]),
        ('<h2>Top 5</h2> <td width="30" span=2> \x1b[32m6 if a<b and 7>c', ["5", "6", "7"]),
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


def test_a_number_that_occurs_once_is_preferred():
    pool = make_pool("a", ["Of 1,000 cows, 1000 ate and 12 slept in Table 3, 3 a stall.", "7 or 7"])
    drawn = {pair.target.number for seed in range(20) for pair in paper_pairs(pool, None, seed)}
    assert drawn == {"12", "7"}


@pytest.mark.parametrize(
    ("frames", "counts"),
    [
        (["去年共有{}人参加。", "这个村里有{}人。"], ["350", "1200"]),
        (["参加者は{}人でした。", "乗客は{}人だった。"], ["３５０", "１２００"]),
        (["참가자는 {}명이다.", "승객은 {}명이었다."], ["350", "1200"]),
    ],
)
def test_numbers_match_in_scripts_without_spaces(frames, counts):
    pool = make_pool("east", map(str.format, frames, counts))
    pairs = matched_pairs(pool, None, 0)
    assert {(p.target.number, p.error_number) for p in pairs} == {(*counts,), (*counts[::-1],)}


def test_named_data_keeps_its_targets_whatever_its_text_holds():
    texts = [
        "A 1 250 000 b.",
        "A 12.500 b.",
        "A 3/4 b.",
        "Note 7 b.",
        "A 8 b.",
        "A 3,5 b.",
        "有350人",
        "有120人",
        "有７人",
    ]
    rows = interleave(Pair(text, "d", text, Span(0, 1, text[0]), "9", "swap") for text in texts)
    [named], [local] = (pools_of(Edition(name, rows, Origin(""))) for name in ("official", "mine"))
    found = [span.number for own in named.notations.items() for span in find_targets(*own)]
    assert found == ["1", "250", "12.500", "3", "4", "7", "8", "350", "120"]
    assert not any("人" in pair.passage for pair in matched_pairs(named, None, 0))
    assert local.passages == texts[-5:]


@pytest.mark.slow
def test_all_27_operations_are_drawn_and_swap_twice_as_often():
    pairs = paper_pairs(make_pool("farm", passages(14000)), None, 0)
    counts = Counter(pair.operation for pair in pairs)
    assert set(counts) == set(OPERATIONS)
    assert len(counts) == 27
    assert 900 < counts.pop("swap") < 1100
    assert all(420 < count < 580 for count in counts.values())
