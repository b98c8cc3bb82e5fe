"""`benedect_scoring`, as a program without lm-eval uses it."""

import pytest
from support import oracle, right_on, run

import benedect
from benedect_data.exceptions import BenedectError
from benedect_scoring import Attempt, kind_of

TASKS = ["benedect_zero_correct", "benedect_few_cot", "benedect_locate"]


@pytest.mark.parametrize("task", TASKS)
def test_a_row_as_load_gives_it_scores_as_in_lm_eval(small, task):
    kind, model = kind_of(task), oracle if task == "benedect_locate" else right_on(0.6)
    samples = [s for s in run(model, task, small)["samples"][task] if s["filter"] == "flexible"]
    for row, sample in zip(benedect.load(small), samples, strict=True):
        assert kind.prompt_for(row).text(row) == sample["arguments"][0][0]
        score = kind.score(row, kind.read(row, Attempt(sample["resps"][0][0])))
        assert score.values == {metric.name: sample[metric.name] for metric in kind.metrics}
        assert [score.reading.label] == sample["filtered_resps"]


@pytest.mark.parametrize("task", TASKS)
def test_reading_needs_no_label(task):
    shown = {"passage": "It has 240 and 60, so 320.", "number": "320"}
    reading = kind_of(task).read(shown, Attempt("320 is wrong.\nWrong: 320\nShould be: 300"))
    assert reading.label == ("320 -> 300" if task == "benedect_locate" else "error")


def test_a_wrong_task_or_row_is_refused_with_the_cure(small):
    with pytest.raises(BenedectError, match=r"Choose one of .*benedect_locate"):
        kind_of("locate")
    with pytest.raises(TypeError, match=r"Attempt\(text\)"):
        kind_of("benedect_locate").read(benedect.load(small)[0], "Wrong: none")
    with pytest.raises(BenedectError, match="needs `prompt`"):
        kind_of("benedect_suite").read(benedect.load(small)[0], Attempt("Yes"))
