"""Worked solutions are true, complete and rewarded, and their form gives nothing away."""

import re
from fractions import Fraction

import numpy as np
import pytest
from training_samples import SAMPLES, false_sums, sample, sums_in

from benedect.training_data import configured
from benedect_data.provable.generator import drafted
from benedect_data.provable.relations import relations
from benedect_data.seeding import Rng
from benedect_data.solutions.arithmetic import number, rounded, solved_for, term_of, worked
from benedect_data.solutions.facts import claims
from benedect_data.solutions.passages import can_be_solved, correction_in, stated_in
from benedect_data.solutions.writing import tokens_in
from benedect_data.text.numbers import find_numbers
from benedect_data.training import held_out
from benedect_data.training.documents import document_at
from benedect_data.training.passages import passage_at
from benedect_scoring.attempts import Attempt
from benedect_scoring.rewards import score

each_sample = pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name != "suite")) for name in SAMPLES]
)
FAILED = re.compile(r"clashes with \d|differs from|fails(?:\.| \||\n)")
VERDICT = re.compile(
    r", which |, so the claim|\nThat |\nRounding |\nSo the claim|; text |; holds|; fails"
)


@pytest.mark.parametrize(
    ("expression", "members", "steps"),
    [
        ("(a - b) / b", ("1,250", "1,000"), "(1,250 - 1,000) / 1,000 = 250 / 1,000 = 0.25"),
        ("a - (b - 2)", ("0.3", "-0.1"), "0.3 - (-0.1 - 2) = 0.3 - (-2.1) = 2.4"),
        ("a / b + 1", ("2", "3"), "2 / 3 + 1 ≈ 1.67"),
        ("a * 2 ** b", ("3", "4"), "3 × 2 ^ 4 = 3 × 16 = 48"),
        ("-a + b", ("5", "2"), "-1 × 5 + 2 = -5 + 2 = -3"),
    ],
)
def test_how_a_sum_is_written(expression, members, steps):
    term = term_of(expression, dict(zip("ab", map(number, members), strict=True)))
    assert worked(term, 0, 2).in_steps == steps
    assert not false_sums(steps)


@pytest.mark.parametrize(
    ("value", "places", "text"),
    [("2.345", 2, "2.35"), ("-0.04", 1, "0.0"), ("-1250", -2, "-1,300"), ("999.96", 1, "1,000.0")],
)
def test_halves_are_rounded_up(value, places, text):
    assert rounded(Fraction(value), places) == number(text)


def test_a_member_is_worked_back_only_if_it_occurs_once():
    members = {"a": number("30"), "b": number("6"), "c": number("4")}
    term = term_of("(a - b) / c", members)
    for member in members.values():
        assert worked(solved_for(member, term, number("6")), 0, 2).result == member
    assert solved_for(members["b"], term_of("(a - b) / b", members), number("4")) is None


@pytest.mark.parametrize(
    "text", ["2 + 2 = 5", "10 / 3 ≈ 3.4", "10 / 3 = 3.33", "4 < 3", "6 / 2 ≈ 3", "two = 2"]
)
def test_the_reader_of_sums_notices_a_false_one(text):
    assert false_sums(f"Here {text}, so it holds.")


def test_every_relation_of_training_has_a_claim_over_its_members():
    assert set(claims()) == set(relations()) - held_out.PROVABLE
    for name, claim in claims().items():
        assert set(re.findall(r"{(\w+)}", claim)) == set(relations()[name].quantities)
        assert ("<" in claim) == bool(relations()[name].opposite)


@each_sample
def test_every_sum_is_true(name):
    replies = [own.reply for own in sample(name)]
    assert not [false for reply in replies for false in false_sums(reply)]
    assert sum(map(len, map(sums_in, replies))) > 0.7 * len(replies)


@each_sample
def test_each_earns_the_reward_and_is_right_by_the_benchmark(name):
    for row, kind, doc, reply in sample(name):
        assert score(row["key"], row["completion"]).reward == 1, reply
        values = kind.score(doc, kind.read(doc, Attempt(reply))).values
        assert values["accuracy"] == 1 and values.get("correction_rate") in (1, None), reply


@each_sample
def test_a_check_fails_only_where_there_is_an_error(name):
    for own in sample(name):
        checks = re.split("One (?:check|comparison) fails", own.reply)[0]
        assert own.reply in ("yes", "no") or bool(FAILED.search(checks)) == own.is_error, own.reply


@each_sample
def test_each_fits_in_the_budget_of_its_task(name):
    for _, kind, doc, reply in sample(name):
        figures = len(find_numbers(doc["passage"])) // 2
        assert tokens_in(reply) < kind.budget_for(doc | {"figures": figures})


@pytest.mark.slow
def test_the_estimate_of_tokens_is_on_the_safe_side():
    from support import smol_tokenizer

    tokenizer = smol_tokenizer()
    for _, kind, doc, reply in [*sample("suite"), *sample("locate"), *sample("long locate")]:
        assert len(tokenizer.encode(reply)) < kind.budget_for(doc), reply


def test_every_relation_of_a_passage_is_checked_in_its_order():
    config, counts = configured("benedect_locate").content, []
    for index in range(60):
        row, case = passage_at(config, index)
        working = case.on_the_passage(10_000, Rng(index))
        tested = stated_in(case.exchange, case.side, case.is_error).numbers
        facts = [set((own.numbers or tested).values()) for own in case.draft.facts]
        for text in (row["passage"], working):
            numbers = find_numbers(text)
            assert all(members <= set(numbers) for members in facts)
        firsts = [min(map(find_numbers(row["passage"]).index, members)) for members in facts]
        assert firsts == sorted(firsts)
        counts.append(len(facts))
    assert max(counts) >= 4


def test_every_relation_of_a_document_is_checked_or_else_the_solution_says_so():
    config = configured("benedect_audit", figures=64).content
    for index in range(4):
        _, case = document_at(config, index)
        whole, part = (case.on_the_document(room, Rng(index)) for room in (10**6, 1100))
        counts = [len(re.findall(r"(?m)^(?:\| |\()?\d+[.) ]", own)) for own in (whole, part)]
        assert counts[0] == len(case.right.relations) >= counts[1]
        assert bool(re.search("only some|a part of them", part)) == (counts[1] < counts[0])
        assert part.partition("Wrong:")[2] == whole.partition("Wrong:")[2] and not false_sums(part)


def test_a_solution_does_not_know_which_member_was_changed():
    config, others = configured("benedect_locate").content, 0
    for index in range(120):
        _, case = passage_at(config, index)
        if case.is_error:
            working = case.on_the_passage(512, Rng(index))
            assert re.search("cannot show which figure|could be to blame", working)
            others += correction_in(case.exchange, case.side).member != case.exchange.target
    assert others > 15


def test_a_possible_result_is_never_called_impossible():
    config = configured("benedect_locate", seed=7).content
    # (50 + 25) / 4 is 18.75, and the proof takes 18.8 for a hair too much.
    tie = drafted(898, config, drafts=0)[2]
    assert tie.fact.relation.name == "average_of_sum"
    assert {can_be_solved(tie, side) for side in (0, 1)} == {True, False}
    assert all(passage_at(config, at)[1].exchange.sides != tie.sides for at in range(3480, 3600))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "size"),
    [("suite", 1200), ("locate", 1200), ("long locate", 400), ("small audit", 500)],
)
def test_neither_length_nor_opening_predicts_the_label(name, size):
    from sklearn.ensemble import HistGradientBoostingClassifier
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_score

    rows = [own for own in sample(name, size) if own.reply not in ("yes", "no")]
    labels = [own.is_error for own in rows]
    lengths = [
        [len(own.reply), len(own.reply.split()), tokens_in(own.reply), len(own.doc["passage"])]
        for own in rows
    ]
    # A table's first verdict is its first row's last cell.
    openings = [
        VERDICT.split(re.sub(r"(?s)(\n\| 1 (?:\|[^|]*){2}).*", r"\1", own.reply))[0] for own in rows
    ]
    assert not any(map(FAILED.search, openings))
    words = CountVectorizer(token_pattern="[A-Za-z]+", ngram_range=(1, 2)).fit_transform(openings)
    for classifier, features in (
        (HistGradientBoostingClassifier(max_iter=30, max_depth=3), np.array(lengths)),
        (LogisticRegression(max_iter=500), words),
    ):
        accuracy = cross_val_score(classifier, features, labels, cv=3).mean()
        assert accuracy < 0.5 + 3 * 0.5 / len(rows) ** 0.5
