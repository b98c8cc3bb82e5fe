import pytest
from support import REFUSAL_MARK, oracle, run

from benedect import Verdict, read_verdict
from benedect_data.named import resolve
from benedect_scoring import Attempt
from benedect_scoring.answers import Answer
from benedect_scoring.kinds import kind_of
from benedect_scoring.readings import REFUSED

TASKS = ["benedect_zero_correct", "benedect_suite", "benedect_locate"]


@pytest.mark.parametrize("task", TASKS)
def test_a_refused_reply_earns_nothing_and_is_no_fault_of_form(small, task):
    results = run(lambda request: REFUSAL_MARK + oracle(request), task, small, limit=96)
    assert {sample["filtered_resps"][0] for sample in results["samples"][task]} == {REFUSED}
    kind = kind_of(task)
    for way in ("flexible", *kind.variants()):
        assert {results["results"][task][f"{m.name},{way}"] for m in kind.metrics} == {0}


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize("text", ["", "No.\nWrong: 5", "<think>Hm.</think>No.\nWrong: 5"])
def test_it_has_an_outcome_of_its_own(small, task, text):
    kind = kind_of(task)
    for doc in kind.docs(resolve(small))[:2]:
        answer = Answer.of(kind, doc, REFUSAL_MARK + text)
        assert answer.score.outcome == answer.label == REFUSED
        assert (answer.response, answer.stored) == (Attempt(text, "refusal"), REFUSAL_MARK + text)


def test_the_public_reader_knows_the_mark():
    assert read_verdict(REFUSAL_MARK + "Yes", "correct") == Verdict(REFUSED, REFUSED)
