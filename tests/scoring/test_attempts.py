"""Several attempts at a row: their reducers, their intervals, and smaller budgets."""

import math

import numpy as np
import pytest

from benedect_scoring.answers import Answer, metrics_of
from benedect_scoring.attempts import Attempt, Tokens
from benedect_scoring.budgets import within
from benedect_scoring.estimates import Observation, clustered_mean
from benedect_scoring.kinds import kind_of

VERDICTS, LOCATE = kind_of("benedect_zero"), kind_of("benedect_locate")
REFUSED = Attempt("", "refusal")


def row(is_error=True, pair="p"):
    number = "41" if is_error else "14"
    passage = f"Of 20 boats, {number} sank and 6 came home."
    about = {"pair_id": pair, "cluster": pair, "is_error": is_error}
    return about | {"passage": passage, "number": number, "original_number": "14"}


def scores(kind, *answers):
    metrics = metrics_of(kind, answers)
    return {m.name: m.estimate(a.observation(m) for a in answers).value for m in metrics}


@pytest.mark.parametrize(
    ("replies", "expected"),
    [
        (["Yes", "Yes", "No"], [2 / 3, 1, 1, 0]),
        (["No", "Yes", "No"], [1 / 3, 0, 1, 0]),
        (["Yes", "No"], [1 / 2, 0, 1, 0]),
        (["Yes", "Yes"], [1, 1, 1, 1]),
        (["No", "Hm."], [0, 0, 0, 0]),
        (["Yes", "Hm.", "Hm."], [1 / 3, 0, 1, 0]),
        (["No", "Yes", "Hm.", "Yes", REFUSED], [2 / 5, 1, 1, 0]),
    ],
)
def test_the_reducers(replies, expected):
    found = scores(VERDICTS, Answer.of(VERDICTS, row(), *replies))
    names = ["accuracy", "majority_accuracy", "any_accuracy", "all_accuracy"]
    assert [found[name] for name in names] == pytest.approx(expected)


def test_attempts_agree_on_a_location_whatever_their_corrections():
    named = [f"Wrong: 41\nShould be: {value}" for value in (14, 15, 16)]
    found = scores(LOCATE, Answer.of(LOCATE, row(), *named, "Wrong: none", "Wrong: none"))
    assert (found["majority_accuracy"], found["correction_rate"]) == (1, pytest.approx(1 / 5))


def test_both_twins_are_right_as_often_as_their_attempts_pair_up():
    error = Answer.of(VERDICTS, row(), "Yes", "No")
    correct = Answer.of(VERDICTS, row(False), "No", "Yes")
    assert scores(VERDICTS, error, correct)["pair_accuracy"] == 1 / 4


def test_the_first_attempt_never_stands_for_all():
    answer = Answer.of(VERDICTS, row(), "Yes", "No")
    with pytest.raises(ValueError, match="one item"):
        _ = answer.label
    assert [one.label for one in answer.each_attempt()] == ["error", "correct"]


def test_tokens_need_every_count_but_a_refusals():
    short, long = (Attempt("Yes", "stop", Tokens(count)) for count in (10, 30))
    assert scores(VERDICTS, Answer.of(VERDICTS, row(), short, long, REFUSED))["answer_tokens"] == 20
    assert "answer_tokens" not in scores(VERDICTS, Answer.of(VERDICTS, row(), short, "Yes"))
    assert "answer_tokens" not in scores(VERDICTS, Answer.of(VERDICTS, row(), REFUSED))
    assert "majority_accuracy" not in scores(VERDICTS, Answer.of(VERDICTS, row(), short))


# How often a model is right on each passage, and on average.
MODELS = {
    "mixed": (lambda draw, n: draw.beta(0.7, 0.3, n), 0.7),
    "nearly perfect": (lambda draw, n: draw.beta(0.485, 0.015, n), 0.97),
    "slips, and a few blind spots": (lambda draw, n: (draw.random(n) > 0.02) * 0.99, 0.9702),
}


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("attempts", [4, 16])
def test_intervals_cover_95_percent(model, attempts):
    """On 100 rows in exchanges. Attempts taken as rows of their own would cover far less."""
    draw, (chances, truth), trials = np.random.default_rng(0), MODELS[model], 600
    covered = naively = 0
    for _ in range(trials):
        shares = draw.binomial(attempts, chances(draw, 50).repeat(2)) / attempts
        estimate = clustered_mean(
            Observation(str(i // 4), v) for i, v in enumerate(shares.tolist())
        )
        low, high = estimate.share_interval()
        covered += low <= truth <= high
        naive_error = math.sqrt(truth * (1 - truth) / (100 * attempts))
        naively += abs(estimate.value - truth) <= 1.96 * naive_error
    assert 0.93 < covered / trials < 0.995
    assert naively / trials < 0.8


def label_within(budget, text, tokens):
    answer = within(Answer.of(LOCATE, row(), Attempt(text, "stop", tokens)), budget)
    assert answer.response.tokens.generated == min(budget, tokens.generated)
    return answer.label


@pytest.mark.parametrize("thinking", ["<think>Wrong: 6</think>", ""])
def test_a_smaller_budget_cuts_the_thinking_and_then_the_answer(thinking):
    """With one token a character, and one to end."""
    said = "Wrong: 41\nShould be: 14"
    tokens = Tokens(100 + len(said) + 1, thinking=100)
    found = [label_within(budget, thinking + said, tokens) for budget in (50, 100, 110, 123, 999)]
    assert found == ["unreadable", "unreadable", "41", "41 -> 14", "41 -> 14"]


def test_a_budget_cuts_no_word_in_two():
    def label(text, tokens):
        return within(Answer.of(VERDICTS, row(), Attempt(text, "stop", Tokens(tokens, 0))), 1).label

    assert (label("Yes.", 3), label("Now, yes.", 5)) == ("error", "unreadable")


def test_thinking_that_was_hidden_and_not_counted_is_all_but_the_answer():
    said, tokens = "Wrong: 41\nShould be: 14", Tokens(1000)
    assert [label_within(n, said, tokens) for n in (900, 1000)] == ["unreadable", "41 -> 14"]
