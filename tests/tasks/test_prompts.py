import json
import runpy
from dataclasses import replace

import pytest
from support import ROOT, make_dataset, oracle, run, scripted

from benedect_data.exceptions import BenedectError
from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.paper_prompts import MAIN_TASK, PROMPT_TASKS
from lm_eval_tasks.benedect.harness.task_files import FOLDER, prompt_in, settings_in

WEDDING = {"number": "0.5", "passage": "0.5 people attended her wedding."}
PLAIN = "Question: Answer the following yes/no question."
FIRM = 'Question: Be sure to answer "Yes" or "No" to the following question.'


@pytest.mark.parametrize("task", PROMPT_TASKS)
def test_each_part_has_its_effect(task):
    parts = task.split("_")

    def question(number, passage):
        noun = "sentence" if task == "benedect_zero" else "passage"
        asked = "correct" if "correct" in parts else "an error"
        step = " Let's think step by step." if "step" in parts else ""
        first = FIRM if "yn" in parts else PLAIN
        return (
            f'{first}\nIs "{number}" in the following {noun} {asked}?\n"{passage}"\nAnswer:{step}'
        )

    *shots, last = kind_of(task).prompt.text(WEDDING).split("\n\n")
    assert last == question(**WEDDING)
    assert len(shots) == (10 if "few" in parts else 0)
    if shots:
        answer = "no" if "correct" in parts else "yes"
        answer = f"Spiders have 8 limbs. So the answer is {answer}." if "cot" in parts else answer
        assert shots[0] == f"{question('9', 'Spiders have 9 limbs.')} {answer}"


def test_the_shots_are_the_papers(corpora):
    paper = " ".join((corpora.parent / "paper/paper.txt").read_text().replace("\n- ", " ").split())
    ours = kind_of("benedect_few_correct_step_cot_yn").prompt.text(WEDDING)
    assert " ".join(ours.split()) in paper


def test_an_oracle_scores_1_on_all_24_and_lm_eval_sends_our_prompts(small):
    model = scripted(oracle)
    results = run(model, "benedect", small, limit=10)["results"]
    assert len(results) == 24
    perfect = {"accuracy": 1, "detection_rate": 1, "false_alarm_rate": 0, "pair_accuracy": 1}
    for scores in results.values():
        for name in ("flexible", "strict"):
            assert {metric: scores[f"{metric},{name}"] for metric in perfect} == perfect
    for request in model.requests:
        assert request.args[0] == kind_of(request.task_name).prompt.text(request.doc)


@pytest.mark.parametrize(("tag", "count"), [("benedect_zeroshot", 8), ("benedect_fewshot", 16)])
def test_always_yes_scores_a_half(small, tag, count):
    results = run(lambda _: "Yes", tag, small, limit=10)["results"]
    assert len(results) == count
    for task, scores in results.items():
        assert (scores["accuracy,flexible"], scores["pair_accuracy,flexible"]) == (0.5, 0)
        assert scores["detection_rate,flexible"] == ("correct" not in task)


def test_passages_are_never_templates(tmp_path):
    text = 'He wrote {{ 7*7 }} and {% raw %} and "quotes",\nthen <b>12</b> \\n lines.'
    model = scripted(oracle)
    run(model, MAIN_TASK, make_dataset(tmp_path / "odd", {"odd": [text]}, size=1))
    assert f'"{text}"' in model.requests[0].args[0]


def test_a_restated_question_does_not_stop_the_answer():
    for task in PROMPT_TASKS:
        prompt = kind_of(task).prompt
        (stop,) = prompt.generation["until"]
        restated = (
            f'\nQuestion: Is "0.5" correct?\n\nThe user says "{prompt.question(WEDDING)}" No.'
        )
        assert stop not in restated
        assert stop in f" no\n\n{prompt.question(WEDDING)}"


def test_the_shot_count_shows_in_the_results(small):
    model = scripted(oracle)
    results = run(model, [MAIN_TASK, "benedect_few"], small, limit=1, num_fewshot=3)
    assert results["n-shot"] == {MAIN_TASK: 0, "benedect_few": 3}
    assert [request.args[0].count("Question:") for request in model.requests] == [1, 4]
    with pytest.raises(BenedectError, match="at most"):
        run(oracle, "benedect_few", small, num_fewshot=11)


@pytest.mark.parametrize("multiturn", [True, False])
def test_chat_templates(small, multiturn):
    task, model = "benedect_few_correct_step_cot", scripted(oracle)
    run(model, task, small, limit=1, apply_chat_template=True, fewshot_as_multiturn=multiturn)
    turns = json.loads(model.requests[0].args[0])
    assert [turn["role"] for turn in turns] == ["user", "assistant"] * 10 * multiturn + ["user"]
    if multiturn:
        assert turns[1]["content"] == "Spiders have 8 limbs. So the answer is no."
    else:
        assert turns[0]["content"] == kind_of(task).prompt.text(model.requests[0].doc)


def test_the_task_files_are_current():
    generated = runpy.run_path(str(ROOT / "scripts/generate_tasks.py"))["task_files"]()
    assert generated == {name: (FOLDER / name).read_text() for name in generated}
    assert {file.stem for file in FOLDER.glob("benedect_*.yaml")} == set(known_tasks())


@pytest.mark.parametrize("task", known_tasks())
def test_a_task_file_has_the_prompt_of_its_kind(task):
    settings, kind = settings_in(FOLDER / f"{task}.yaml"), kind_of(task)
    assert settings["kind"] == kind.name
    assert prompt_in(settings) == replace(kind.prompt, rotation=None)


def test_a_prompt_that_is_a_function_is_refused():
    with pytest.raises(BenedectError, match="Write them as text"):
        prompt_in(settings_in(FOLDER / f"{MAIN_TASK}.yaml") | {"doc_to_text": str})
