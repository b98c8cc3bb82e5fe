"""With default flags, a model that thinks gets room for it, and one that does not gets none."""

import json

import pytest
from lm_eval.models.openai_completions import LocalChatCompletion, OpenAIChatCompletion
from loopback import rejects, says, serving
from support import make_dataset, oracle, record_in, run, scripted
from thinkers import byte_tokenizer

from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_scoring.paper_prompts import MAIN_TASK


def thinker(needs, opener="<think>", thinks=lambda _: True):
    """A perfect model that writes a word a token."""

    def answer(request):
        thought = [opener, *["Yes?"] * needs, "</think>"] if thinks(request) else []
        return " ".join([*thought, oracle(request)][: request.args[1]["max_gen_toks"]])

    model = scripted(answer)
    model.apply_chat_template = lambda chat, **_: chat[-1]["content"] + "<think>" * (not opener)
    return model


def budgets(model):
    return [request.args[1]["max_gen_toks"] for request in model.requests]


@pytest.mark.parametrize("task", [MAIN_TASK, "benedect_locate", "benedect_suite"])
@pytest.mark.parametrize(("opener", "chat"), [("<think>", True), ("", True), ("<think>", False)])
def test_thinking_gets_room_of_its_own(small, task, opener, chat):
    model = thinker(3000, opener)
    results = run(model, task, small, limit=24, apply_chat_template=chat)
    assert results["results"][task]["accuracy,flexible"] == 1
    record = record_in(results, task)
    assert (record["thinking"], record["thinking_budget"]) == (True, 8192)
    assert len(model.requests) == 24 + (0 if not opener else 1 if chat else 16)


@pytest.mark.parametrize("opening", ["", "<think>\n\n</think>\n\n"])
def test_a_model_that_does_not_think_keeps_the_tasks_budget(small, opening):
    model = scripted(lambda request: opening + oracle(request))
    record = record_in(run(model, MAIN_TASK, small, apply_chat_template=True), MAIN_TASK)
    assert budgets(model) == [128] * 80
    assert record["thinking"] is False
    assert "thinking_budget" not in record


def test_a_model_that_thinks_only_on_some_rows(small):
    model = thinker(3000, thinks=lambda request: request.doc_id in range(40, 60))
    results = run(model, MAIN_TASK, small, apply_chat_template=True)
    assert results["results"][MAIN_TASK]["accuracy,flexible"] == 1
    assert record_in(results, MAIN_TASK)["thinking"]


@pytest.mark.parametrize("budget", [{"max_gen_toks": 128}, {"max_tokens": 128}])
def test_the_users_budget_holds(small, budget):
    model = thinker(100)
    results = run(model, MAIN_TASK, small, apply_chat_template=True, gen_kwargs=budget)
    assert budgets(model) == [128] * 80
    assert record_in(results, MAIN_TASK)["thinking"]
    assert "thinking_budget" not in record_in(results, MAIN_TASK)


def test_the_room_is_what_the_context_allows(small):
    model = thinker(1500)
    model.max_length, model.tok_encode = 2048, lambda text: [0] * len(text.split())
    results = run(model, MAIN_TASK, small, limit=4, apply_chat_template=True)
    assert results["results"][MAIN_TASK]["accuracy,flexible"] == 1
    assert set(budgets(model)[1:]) == {1984}
    assert record_in(results, MAIN_TASK)["thinking_budget"] == 1984 - 128
    model.max_length = 1024
    with pytest.raises(BenedectError, match="longer context"):
        run(model, MAIN_TASK, small, apply_chat_template=True)


@pytest.mark.parametrize("options", [{}, {"gen_kwargs": {"max_gen_toks": 1500}}])
def test_it_stops_when_most_of_the_first_answers_are_cut_off(small, options):
    model = thinker(9000)
    with pytest.raises(BenedectError, match=r"16 of the first 16 .* --gen_kwargs max_gen_toks="):
        run(model, MAIN_TASK, small, apply_chat_template=True, **options)
    assert len(model.requests) <= 17


@pytest.mark.parametrize("most", [4096, 100_000])
@pytest.mark.parametrize(
    "cut",
    [
        says(None, "length"),
        says("Yes, but", "length", usage={"completion_tokens_details": {"reasoning_tokens": 125}}),
        says(
            "Yes, but",
            "length",
            usage={"prompt_tokens": 60, "completion_tokens": 3, "total_tokens": 188},
        ),
        {"message": {"content": None, "reasoning": "Yes?"}, "finish_reason": "length"},
        says("<think>Yes?", "length"),
        says("Yes? Yes?", "length"),
        rejects(
            "Could not finish the message because max_tokens or model output limit was reached."
        ),
    ],
)
def test_a_server_whose_model_thinks(small, monkeypatch, cut, most):
    monkeypatch.setenv("OPENAI_API_KEY", "not-a-real-key")

    def reply(body):
        budget, text = body["max_completion_tokens"], json.dumps(body)
        if budget > most:
            return rejects(f"max_tokens is too large: {budget}. It supports at most {most} tokens.")
        row = next((row for row in resolve(small).rows if row["passage"] in text), None)
        if row and budget < 3000:
            return cut
        return says(
            "Let me see what it says.</think>" + ("No" if row and row["is_error"] else "Yes")
        )

    with serving(reply) as (address, received):
        lm = OpenAIChatCompletion(address, model="m")
        results = run(lm, MAIN_TASK, small, limit=20, apply_chat_template=True)
    assert results["results"][MAIN_TASK]["accuracy,flexible"] == 1
    assert record_in(results, MAIN_TASK)["thinking_budget"] == min(8192, most - 128)
    assert sum(body["max_completion_tokens"] <= most for body in received) <= 20 + 2
    assert len(received) < 60


def test_a_long_prompt_does_not_limit_the_room_of_short_ones(tmp_path):
    texts = [f"Of {41 + i} crates " + "were sold " * (1 if i else 1400) for i in range(10)]
    data = make_dataset(tmp_path / "mixed", {"mixed": texts}, size=10)

    def reply(body):
        if len(json.dumps(body).split()) + body["max_tokens"] > 4096:
            return rejects("This model's maximum context length is 4096 tokens.")
        if body["max_tokens"] < 1500:
            return says("<think>Yes?", "length")
        return says("<think>It may well be so.</think>Yes")

    with serving(reply) as (address, _):
        results = run(
            LocalChatCompletion(address, model="m"), MAIN_TASK, data, apply_chat_template=True
        )
    assert record_in(results, MAIN_TASK)["unreadable"] == {"cut_off": 2}


def test_a_server_whose_context_ends_the_thinking(small):
    def reply(body):
        return says(
            "<think>Yes?", "length", usage={"completion_tokens": min(body["max_tokens"], 1948)}
        )

    with (
        serving(reply) as (address, _),
        pytest.raises(BenedectError, match=r"1,948 .* longer context"),
    ):
        run(LocalChatCompletion(address, model="m"), MAIN_TASK, small, apply_chat_template=True)


def test_a_wordy_server_is_not_taken_for_a_thinker(small):
    def reply(body):
        return says("Yes, as the", "length") if "Question" in json.dumps(body) else says("OK")

    with serving(reply) as (address, received):
        results = run(
            LocalChatCompletion(address, model="m"), MAIN_TASK, small, apply_chat_template=True
        )
    assert results["results"][MAIN_TASK]["generation_error,flexible"] == 0
    assert record_in(results, MAIN_TASK)["thinking"] is False
    assert len(received) == 80 + 1


@pytest.mark.parametrize(
    ("switch", "system", "reply", "thinks"),
    [
        ({}, None, "Yes", True),
        ({"enable_thinking": None}, None, "Yes", False),  # as vLLM passes it
        ({"enable_thinking": False}, None, "Yes", False),
        ({}, "/no_think", "Yes", False),
        ({}, "Be brief.", "<think></think>Yes", False),
        ({"enable_thinking": False}, None, "<think>It may well be so.</think>Yes", True),
    ],
)
def test_the_mode_that_was_rendered_is_recorded(small, switch, system, reply, thinks):
    model = scripted(lambda _: reply)
    model.tokenizer = tokenizer = byte_tokenizer()
    tokenizer.chat_template += (
        "{% if enable_thinking is defined and not enable_thinking"
        " or messages[0].content == '/no_think' %}<think></think>{% endif %}"
    )
    model.apply_chat_template = lambda chat, **_: tokenizer.apply_chat_template(
        chat, tokenize=False, **switch
    )
    results = run(model, MAIN_TASK, small, apply_chat_template=True, system_instruction=system)
    assert record_in(results, MAIN_TASK)["thinking"] is thinks
