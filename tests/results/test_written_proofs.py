"""What a card says of a relation is read back from its words, and worked out in fractions."""

import operator
import re
from fractions import Fraction

import pytest
from made_runs import provable
from real_rows import error, german, row

from benedect.report.answers.written_proofs import written
from benedect_data.documents.ledger.config import LedgerConfig
from benedect_data.documents.ledger.generator import ledger_edition
from benedect_data.exceptions import BenedectError
from benedect_data.provable import proofs
from benedect_data.provable.content import read_content

SIGNS = str.maketrans({"−": "-", "×": "*", "÷": "/", "^": "**", ",": ""})
ORDERS = {
    **{"less than": operator.lt, "at most": operator.le},
    **{"more than": operator.gt, "at least": operator.ge},
}
ORDER = re.compile(f"(.*) (is|should be) ({'|'.join(ORDERS)}) (.*?)(?:, but is not)?")


def value(text):
    return eval(re.sub(r"[\d.]+", r"F('\g<0>')", text.translate(SIGNS)), {"F": Fraction})


def check_result(sum_, result):
    gap = abs(value(sum_) - value(result.removeprefix("about ")))
    if not result.startswith("about"):
        assert gap == 0
    elif "×" in result:
        assert gap < abs(value(sum_)) / 100
    else:
        assert 0 < gap <= Fraction(1, 2 * 10 ** len(result.partition(".")[2]))


def side(text):
    sum_, _, result = text.partition(" (which is ")
    if result:
        check_result(sum_, result[:-1])
    return value(sum_)


def says_it_holds(text, tolerance):
    """It fails on any statement that is not true."""
    if all(links := [ORDER.fullmatch(own) for own in text.split("; ")]):
        for left, verb, order, right in (link.groups() for link in links):
            assert ORDERS[order](side(left), side(right)) == (verb == "is")
        return "should" not in text
    text = text.removeprefix("Counting each true comparison as 1, ")
    if found := re.fullmatch(r"(.*) is ([^(]*), (not|close enough to) (.*)", text):
        sum_, result, verb, stated = found.groups()
        check_result(sum_, result)
        assert verb != "not" or value(result.removeprefix("about ")) != side(stated)
    else:
        verbs = "differs from|agrees with|is close enough to|is"
        sum_, verb, stated = re.fullmatch(f"(.*?) ({verbs}) (.*)", text).groups()
    gap = abs(value(sum_) - side(stated))
    assert (gap == 0) == (verb in ("is", "agrees with"))
    assert (gap > tolerance) == (verb in ("not", "differs from"))
    return gap <= tolerance


def check(own, target, holds):
    formula, text = own["proof"]["formula"], written(own, target)
    tolerance = "abs" in formula and Fraction(formula.rpartition("<= ")[2])
    assert says_it_holds(text, tolerance) == holds, text
    numbers = {name: span.number for name, span in proofs.members(own).items()}
    assert all(number in text for number in (numbers | {"x": target}).values())


@pytest.mark.slow
def test_every_provable_relation_is_written_truly():
    docs = provable(pairs=600).docs
    for doc in docs:
        check(doc, doc["number"], holds=not doc["is_error"])
        check(doc, doc["original_number"], holds=True)
    relations = {name for family in read_content("relations").values() for name in family}
    assert {doc["relation"] for doc in docs} == relations


def test_every_proof_of_a_ledger_is_written_truly():
    for doc in ledger_edition("books", LedgerConfig(3, 16, 64, 30)).docs:
        for own in doc["errors"]:
            check(doc | own, own["number"], holds=False)
            check(doc | own, own["original_number"], holds=True)


@pytest.mark.parametrize(
    ("formula", "numbers", "expected"),
    [
        (
            "abs(a + b - c - x) <= 0.5",
            "911,455 8,182 1,302 924",
            "8,182 + 1,302 − 924 is 8,560, not 911,455",
        ),
        ("abs(a + b - x) <= 0.5", "2010 1953 28", "1953 + 28 is 1981, not 2010"),
        (
            "abs(100 * a / b - x) <= 0.5",
            "12 25 214",
            "100 × 25 ÷ 214 is about 11.7, close enough to 12",
        ),
        ("abs((-a) - (-b) - (-x)) <= 1", "9 70 50", "−70 − (−50) is −20, not −9"),
        ("abs(a * 2 ** x - b) <= 0.5", "400 7 56", "7 × 2^400 is about 1.81 × 10^121, not 56"),
        ("a < x < b", "75 15 50", "15 is less than 75; 75 should be less than 50, but is not"),
        ("x + a > b", "8 9 16", "8 + 9 (which is 17) is more than 16"),
        (
            "abs((1 + (a > b)) - x) <= 0.01",
            "3 50 40",
            "Counting each true comparison as 1, 1 + (50 > 40) is 2, not 3",
        ),
        (
            "x == max(a, b) and a != b",
            "7 5 6",
            "7 should be equal to max(5; 6) (which is 6), but is not; 5 is other than 6",
        ),
        ("abs(a / x - b) <= 1", "0 5 6", "The relation of 5; 6; 0 cannot be worked out"),
        (
            "abs(a ** x - b) <= 1",
            "99999999 5 6",
            "The relation of 5; 6; 99999999 cannot be worked out",
        ),
    ],
)
def test_the_wording(formula, numbers, expected):
    target, *operands = numbers.split()
    own = error(numbers, target, "1", formula, operands)
    assert written(row("one", numbers, 3) | own) == expected


def test_a_document_keeps_its_decimal_comma():
    doc = german()
    assert written(doc | doc["errors"][0]) == "1.402,5 + 530,2 − 12,3 is 1.920,4, not 1.722,4"


def test_a_formula_is_only_arithmetic():
    with pytest.raises(BenedectError, match="not allowed"):
        written(row("one", "1 2", 2) | error("1 2", "1", "3", "print(x, a)", ["2"]))
