"""What a reply to `benedect_audit` earns, and how the documents add up."""

import random

import pytest
from support import FIXTURES, REFUSAL_MARK

from benedect_data.dataset.document_validation import fault_of_document
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_scoring.answers import Answer
from benedect_scoring.estimates import Observation
from benedect_scoring.kinds import kind_of, known_tasks

KIND = kind_of("benedect_audit")
METRICS = {metric.name: metric for metric in KIND.metrics_with(attempts=2, has_tokens=False)}
PASSAGE = """\
| £000 | 2024 | 2023 | Change |
| --- | ---: | ---: | ---: |
| Hall hire | 1,402 | 1,100 | 104 |
| Lessons | 530 | 610 | (70) |
| Total | 1,932 | 1,710 | 24 |
"""


def span(number, /, **more):
    start = PASSAGE.index(number)
    return {"start": start, "end": start + len(number), **more}


def error(number, original, formula, operands, carried_into=()):
    named = [span(own, name=name) for name, own in zip("ab", operands, strict=True)]
    return span(number, number=number, original_number=original, kind="", relation="") | {
        "proof": {"formula": formula, "operands": named},
        "tolerance": 2.5,
        "carried_into": list(carried_into),
        "rivals": [],
    }


FAULTY = {
    **{"id": "faulty", "cluster": "faulty", "domain": "club", "passage": PASSAGE, "figures": 9},
    **{"decimal_mark": ".", "slips": []},
    "errors": [
        error(
            *("1,402", "1,204", "abs(x - a - b) <= 1.5", ["1,100", "104"]),
            [span("1,932", number="1,932", original_number="1,734")],
        ),
        error("70", "80", "abs(a - b - (-x)) <= 1.5", ["530", "610"]),
    ],
}
CLEAN = FAULTY | {"id": "clean", "cluster": "clean", "errors": []}


def reply(*claims):
    return "\n".join(f"Wrong: {wrong}\nShould be: {right}" for wrong, right in claims)


BOTH = [("1,402", "1,204"), ("(70)", "(80)")]


def test_the_example_is_a_valid_document():
    assert fault_of_document(FAULTY) is None


@pytest.mark.parametrize(
    ("response", "outcome", "accuracy", "detection", "correction", "precision"),
    [
        (reply(*BOTH), "all_found", 1, 1, 1, 1),
        (reply(*BOTH, BOTH[0]), "all_found", 1, 1, 1, 1),
        (reply(("1402", "1,206"), ("-70", "-80")), "all_found", 1, 1, 1, 1),
        (reply(("1,402", "1,207"), BOTH[1]), "all_found", 1, 1, 0.5, 1),
        # The total is wrong only because the mistake was carried into it.
        (reply(*BOTH, ("1,932", "1,734")), "all_found", 1, 1, 1, 1),
        (reply(("1,932", "1,734")), "missed", 0, 0, 0, None),
        (reply(BOTH[0]), "some_found", 0, 0.5, 0.5, 1),
        (reply(*BOTH, ("1,710", "1,700")), "too_many", 0, 1, 1, 2 / 3),
        # Another member of the broken relation.
        (reply(("104", "302")), "misplaced", 0, 0, 0, 0),
        (reply(("98,765", "3")), "misplaced", 0, 0, 0, 0),
        ("Wrong: none", "missed", 0, 0, 0, None),
        ("<think>" + reply(*BOTH), "unreadable", 0, 0, 0, None),
        (REFUSAL_MARK + reply(*BOTH), "refused", 0, 0, 0, None),
    ],
)
def test_a_document_with_errors(response, outcome, accuracy, detection, correction, precision):
    score = Answer.of(KIND, FAULTY, response).score
    assert score.outcome == outcome
    assert score.values == {
        **{"accuracy": accuracy, "detection_rate": detection, "correction_rate": correction},
        **{"precision": precision, "false_alarm_rate": None},
        "generation_error": outcome == "unreadable",
    }


def test_a_correction_that_makes_the_proof_true_is_right_whatever_the_tolerance():
    strict = FAULTY | {"errors": [FAULTY["errors"][0] | {"tolerance": 0.5}]}
    scores = [Answer.of(KIND, strict, reply(("1,402", own))).score for own in (1205, 1206)]
    assert [score.values["correction_rate"] for score in scores] == [1, 0]


@pytest.mark.parametrize(
    ("response", "accuracy", "false_alarm", "precision"),
    [("Wrong: none", 1, 0, None), (reply(BOTH[0]), 0, 1, 0), ("", 0, 0, None)],
)
def test_a_clean_document(response, accuracy, false_alarm, precision):
    values = Answer.of(KIND, CLEAN, response).score.values
    assert (values["accuracy"], values["false_alarm_rate"]) == (accuracy, false_alarm)
    assert (values["precision"], values["detection_rate"]) == (precision, None)


def estimate(name, answers):
    return METRICS[name].estimate(answer.observation(METRICS[name]) for answer in answers)


def test_detection_is_a_share_of_errors_and_precision_of_named_figures():
    one_error = FAULTY | {"cluster": "other", "errors": FAULTY["errors"][1:]}
    answers = [
        Answer.of(KIND, FAULTY, reply(*BOTH)),
        Answer.of(KIND, one_error, "Wrong: none"),
        Answer.of(KIND, CLEAN, reply(("530", "1"), ("610", "1"), ("104", "1"))),
    ]
    assert estimate("detection_rate", answers).value == pytest.approx(2 / 3)
    assert estimate("precision", answers).value == pytest.approx(2 / 5)
    assert estimate("accuracy", answers).value == pytest.approx(1 / 3)


def test_attempts_pool_their_named_figures_and_vote_on_the_set():
    responses = [reply(*BOTH), reply(BOTH[1], ("1,402", "9")), reply(("530", "1")), "Wrong: none"]
    answers = [Answer.of(KIND, FAULTY, *responses)]
    assert estimate("precision", answers).value == pytest.approx(4 / 5)
    assert estimate("accuracy", answers).value == 0.5
    assert estimate("majority_accuracy", answers).value == 1


@pytest.mark.parametrize(("documents", "skill"), [(30, 0.5), (60, 0.9), (120, 0.98)])
def test_the_interval_of_detection_covers(documents, skill):
    """Half of the documents are understood as a whole, so their errors are not independent."""
    draw, metric, covered = random.Random(0), METRICS["detection_rate"], 0
    for _ in range(300):
        observations = []
        for index in range(documents):
            errors = draw.randint(1, 5)
            found = [draw.random() < skill for _ in range(errors)]
            share = float(found[0]) if draw.random() < 0.5 else sum(found) / errors
            observations.append(Observation(str(index), share, errors))
        low, high = metric.interval(metric.estimate(observations))
        covered += low <= skill <= high
    assert covered >= 0.92 * 300


def test_the_key_earns_everything_and_any_operand_of_a_proof_nothing():
    for doc in KIND.docs(resolve(FIXTURES / "dataset-3")):
        values = Answer.of(KIND, doc, KIND.prompt.answer(doc)).score.values
        assert values["accuracy"] == 1 and values["correction_rate"] in (1, None)
        for own in (own for e in doc["errors"] for own in e["proof"]["operands"]):
            other = Answer.of(KIND, doc, f"Wrong: {doc['passage'][own['start'] : own['end']]}")
            assert other.score.outcome == "misplaced"


def test_the_budget_grows_with_the_document():
    budgets = [KIND.budget_for(CLEAN | {"figures": figures}) for figures in (16, 17, 512, 8192)]
    assert budgets == [1536, 2048, 17_408, 100_000]


@pytest.mark.parametrize("task", known_tasks())
def test_data_that_does_not_fit_is_refused(task):
    is_audit = task == "benedect_audit"
    with pytest.raises(BenedectError, match="benedect_data=ledger" if is_audit else "provable"):
        kind_of(task).docs(resolve(FIXTURES / ("dataset-2" if is_audit else "dataset-3")))
