"""The promises of the provable editions, checked on the rows with none of the product's logic."""

import re
from collections import Counter
from itertools import product
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import brentq

import benedect
from benedect_data.named import resolve
from benedect_data.provable.config import ProvableConfig
from benedect_data.provable.exchanges import SizeRange
from benedect_data.provable.generator import provable_edition

SIGNATURES = [
    "provable:10000:7985535a86e7",
    "provable-1k:1000:4ed44192ba38",
    "provable-4k:1000:480543b0b4e9",
    "provable-16k:1000:a9d53ad336e8",
]
LONG_WORDS = {"provable-1k": 1000, "provable-4k": 4000, "provable-16k": 16000}
FAMILIES = {"restatement", "order", "sum", "share", "rate", "duration"}
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


def spans(row):
    target = {"name": "x", "start": row["start"], "end": row["end"]}
    return {
        span["name"]: (span["start"], span["end"]) for span in [*row["proof"]["operands"], target]
    }


def written(row):
    return {name: row["passage"][start:end] for name, (start, end) in spans(row).items()}


def value(number):
    return float(number.replace(",", ""))


def last_digit(number):
    return 10 ** -len(number.partition(".")[2])


def evaluate(row, formula=None, **changes):
    names = {name: value(number) for name, number in written(row).items()}
    functions = {"__builtins__": {}, "abs": abs, "min": min, "max": max}
    return eval(formula or row["proof"]["formula"], functions, names | changes)


def residual(row, **changes):
    """How far an equation is from exact, with its sign. A comparison has none."""
    equation = re.fullmatch(r"abs(\(.*\)) <= [\d.]+", row["proof"]["formula"])
    return equation and evaluate(row, equation[1], **changes)


def exchanges(rows):
    return [rows[start : start + 4] for start in range(0, len(rows), 4)]


def blanked(row):
    return row["passage"][: row["start"]] + "_" + row["passage"][row["end"] :]


def check_proof(row):
    assert evaluate(row) is not row["is_error"], row["id"]
    if row["is_error"]:
        x, unit = value(row["number"]), last_digit(row["number"])
        assert not evaluate(row, x=x - unit) and not evaluate(row, x=x + unit), row["id"]
        assert evaluate(row, x=value(row["original_number"])), row["id"]


def check_passage(row):
    passage, numbers = row["passage"], written(row)
    assert passage[row["start"] : row["end"]] == row["number"]
    assert passage.count(row["number"]) == 1, row["id"]
    assert row["original_number"] not in blanked(row), row["id"]
    every = Counter(map(value, NUMBER.findall(passage)))
    assert all(NUMBER.fullmatch(n) and every[value(n)] == 1 for n in numbers.values()), row["id"]
    assert every.total() >= len(numbers) + 2
    assert "1" not in NUMBER.findall(passage), "a plural would be wrong"
    assert not any(mark in passage for mark in [*"{}[]<>|", "  ", " .", ".."]), row["id"]


def check_exchange(four):
    assert [row["is_error"] for row in four] == [False, True, False, True]
    for column in ("exchange_id", "domain", "family", "relation", "steps", "error_size"):
        assert len({row[column] for row in four}) == 1
    for feature in (lambda row: row["number"], blanked):
        seen = Counter((feature(row), row["is_error"]) for row in four)
        assert len(seen) == 4 and len({key for key, _ in seen}) == 2


def check_all(rows):
    assert len({row["id"] for row in rows}) == len(rows)
    assert len({row["exchange_id"] for row in rows}) == len(rows) // 4
    for four in exchanges(rows):
        check_exchange(four)
    for row in rows:
        check_proof(row)
        check_passage(row)


@pytest.fixture(
    scope="module",
    params=[pytest.param(s, marks=pytest.mark.slow, id=s.split(":")[0]) for s in SIGNATURES],
)
def edition(request):
    edition = resolve(request.param.split(":")[0])
    assert edition.signature == request.param
    return edition


@pytest.fixture(scope="module")
def short():
    return resolve("provable")


def test_every_row_keeps_every_promise(edition):
    check_all(edition.rows)
    assert {row["operation"] for row in edition.rows} == {"swap"}
    labels = {(row["is_error"], *row["error_classes"], row["label_source"]) for row in edition.rows}
    assert labels == {(False, "none"), (True, "relationship", "construction")}


def test_a_small_limit_is_balanced(edition):
    first = edition.rows[:120:4]
    assert len({row["domain"] for row in first[:5]}) == 5
    assert {row["family"] for row in first[:6]} == FAMILIES
    assert len({(row["domain"], row["family"]) for row in first}) == 30


def test_lengths(edition):
    lengths = [len(row["passage"].split()) for row in edition.rows[::2]]
    words = LONG_WORDS.get(edition.name)
    fewest, most = (0.95 * words, 1.15 * words) if words else (40, 150)
    assert fewest <= min(lengths) and max(lengths) <= most


def test_a_third_of_the_errors_are_small_and_a_fifth_of_correct_rows_are_rounded(edition):
    assert fmean(row["error_size"] < 0.25 for row in edition.rows) >= 1 / 3
    assert fmean(abs(residual(row) or 0) > 1e-6 for row in edition.rows[::2]) >= 1 / 5


def test_the_floors(edition):
    floors = edition.stats.floors
    assert floors.matched and floors.heuristic == floors.classifier == 0.5
    assert 0.53 < floors.highest == floors.magnitudes < 0.62
    assert floors.by_family["restatement"] > 0.6
    for by_size in (floors.by_error_size, floors.pairs_by_error_size):
        assert max(by_size["under 5%"], by_size["5% to 25%"]) < 0.6


def test_no_rounding_of_a_decimal_mends_an_error(edition):
    for row in edition.rows[1::2]:
        decimals = {name: number for name, number in written(row).items() if "." in number}
        ends = [
            (value(n) - last_digit(n) / 2, value(n) + last_digit(n) / 2) for n in decimals.values()
        ]
        corners = [dict(zip(decimals, corner, strict=True)) for corner in product(*ends)]
        if residual(row) is None:
            assert not any(evaluate(row, **corner) for corner in corners), row["id"]
        else:
            assert len({residual(row, **corner) > 0 for corner in corners}) == 1, row["id"]


@pytest.mark.slow
def test_correcting_any_measure_to_its_printed_digits_mends_an_error(short):
    """A count is another matter: there may be no whole number that fits."""
    mended = []
    for row in short.rows[1:4000:2]:
        for name, number in written(row).items():
            if "." not in number or residual(row) is None:
                continue
            low, high = value(number) / 2000, value(number) * 2000
            if residual(row, **{name: low}) * residual(row, **{name: high}) < 0:
                exact = brentq(lambda v, row=row, name=name: residual(row, **{name: v}), low, high)
                mended.append(evaluate(row, **{name: round(exact, len(number.split(".")[1]))}))
    assert len(mended) > 500 and fmean(mended) > 0.95


@pytest.mark.slow
def test_the_two_passages_differ_only_in_members_and_words_of_direction(short):
    for first, _, second, _ in exchanges(short.rows):
        texts = []
        for row in (first, second):
            text = row["passage"]
            for start, end in sorted(spans(row).values(), reverse=True):
                text = text[:start] + "_" + text[end:]
            texts.append(text)
        assert texts[0] == texts[1] or first["family"] == "order", first["id"]
        assert NUMBER.findall(texts[0]) == NUMBER.findall(texts[1])


@pytest.mark.slow
def test_variety(short):
    rows = short.rows[::4]
    assert len({row["relation"] for row in rows}) >= 60
    assert max(row["error_size"] for row in rows) == 999
    assert min(row["error_size"] for row in rows) < 0.005
    places = Counter(3 * row["start"] // len(row["passage"]) for row in rows)
    assert min(places[third] for third in range(3)) > len(rows) / 10
    ranks = Counter(sorted(spans(row).values()).index(spans(row)["x"]) for row in rows)
    assert min(ranks[rank] for rank in range(3)) > len(rows) / 10


@pytest.mark.slow
def test_error_size_is_the_ratio_except_for_points_in_time(short):
    for row in short.rows[1::2]:
        low, high = sorted([value(row["number"]), value(row["original_number"])])
        if row["family"] != "duration" and row["relation"] != "chronology":
            assert row["error_size"] == pytest.approx(high / low - 1, abs=1e-8)
        elif row["relation"] == "years_between" and low > 1000:
            assert row["error_size"] > 5 * (high / low - 1)


@pytest.mark.slow
@pytest.mark.parametrize("name", LONG_WORDS)
def test_in_long_passages_the_members_lie_paragraphs_apart(name):
    rows = resolve(name).rows[::4]
    for row in rows:
        starts = [start for start, _ in spans(row).values()]
        assert row["passage"].count("\n\n", min(starts), max(starts)) >= 2
    assert min(Counter(row["steps"] for row in rows)[steps] for steps in (1, 2, 3)) >= 40


@pytest.mark.slow
def test_load_and_clusters(short):
    assert benedect.load("provable")[5] == short.rows[5]
    assert all(doc["cluster"] == doc["exchange_id"] for doc in short.docs)


@pytest.mark.slow
@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(
    seed=st.integers(-(10**20), 10**20),
    words=st.none() | st.integers(500, 3000),
    steps=st.sampled_from([None, 1, 2, 3]),
    sizes=st.sampled_from([None, SizeRange(0.01, 0.1), SizeRange(0.05, 0.25), SizeRange(0.5, 2)]),
)
def test_any_seed_and_dials(seed, words, steps, sizes):
    rows = provable_edition("any", ProvableConfig(seed, 12, words, steps, sizes)).rows
    assert len(rows) == 120
    check_all(rows)
    for row in rows:
        assert steps in (None, row["steps"])
        assert not sizes or sizes.least <= row["error_size"] <= sizes.most
        assert not words or 0.95 * words <= len(row["passage"].split()) <= words + 150


@pytest.mark.slow
def test_another_seed_shares_no_passage(short):
    fresh = provable_edition("fresh", ProvableConfig(seed=1, pairs_per_domain=100)).rows
    for column in ("id", "passage"):
        assert not {row[column] for row in fresh} & {row[column] for row in short.rows}
