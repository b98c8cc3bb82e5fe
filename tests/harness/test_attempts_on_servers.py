"""What servers do to attempts: hidden thinking, caches, ignored seeds and early ends."""

import random

import pytest
from lm_eval.models.openai_completions import LocalChatCompletion
from loopback import says, serving
from served import chat
from support import record_in, run

from benedect.analysis.logs import read_logs
from benedect_scoring.budgets import within
from benedect_scoring.paper_prompts import MAIN_TASK


def attempts(count):
    return {"metadata": {"benedect_attempts": count}, "gen_kwargs": {"temperature": 1.0}}


def after_thinking(tokens, text="Yes", reason="stop", **beside):
    details = {"reasoning_tokens": tokens - 2}
    usage = {"prompt_tokens": 90, "completion_tokens": tokens, "completion_tokens_details": details}
    return says(text, reason, usage=usage, **beside)


def pooled(small, out, *replies):
    """The attempts of what the report makes of one run for each way to reply."""
    current = []
    with serving(lambda body: current[-1](body)) as (address, _):
        for seed, reply in enumerate(replies):
            current.append(reply)
            options = {"limit": 4, "apply_chat_template": True, "torch_random_seed": seed}
            lm = LocalChatCompletion(address, model="m")
            run(
                lm,
                MAIN_TASK,
                small,
                out,
                model_args={"base_url": address},
                **attempts(1),
                **options,
            )
    (found,) = read_logs([out]).runs
    return found.attempts


def drawing(body, **beside):
    return after_thinking(1000 + body["seed"] % 999, **beside)


def test_a_model_that_thinks_only_sometimes_keeps_its_share_of_thinking(small):
    draw, asked = random.Random(0), []

    def reply(body):
        asked.append(body)
        if len(asked) == 1 or draw.random() > 0.4:
            return says("No", usage={"prompt_tokens": 90, "completion_tokens": 2})
        return (
            after_thinking(600) if body["max_tokens"] > 600 else after_thinking(128, "", "length")
        )

    results, _ = chat(reply, small, limit=16, **attempts(8))
    assert results["results"][MAIN_TASK]["answer_tokens,flexible"] == pytest.approx(241, abs=70)


def test_copies_are_noticed_where_the_thinking_is_hidden(small, tmp_path):
    def cached(body):
        return after_thinking(1000 + len(str(body["messages"])))

    results, _ = chat(cached, small, limit=4, **attempts(2))
    assert "All attempts are the same" in record_in(results, MAIN_TASK)["cautions"][0]
    assert pooled(small, tmp_path, cached, cached) == 1


def test_runs_whose_replies_name_other_models_are_not_pooled(small, tmp_path):
    old, new = (lambda body, name=name: drawing(body, model=name) for name in ("m-1", "m-2"))
    assert pooled(small, tmp_path / "a", old, old) == 2
    assert pooled(small, tmp_path / "b", old, new) == 1


def test_a_reply_that_ends_early_does_not_keep_runs_apart(small, tmp_path):
    def ending(tokens, reason):
        return lambda body: (
            after_thinking(tokens, "", reason) if next(turns) == 3 else drawing(body)
        )

    turns = iter(range(99))
    results, _ = chat(ending(300, "repetition"), small, limit=4, **attempts(1))
    assert record_in(results, MAIN_TASK)["thinking_budget"] == 8192
    turns = iter(range(99))
    assert pooled(small, tmp_path, ending(2000, "length"), drawing) == 2


def test_what_follows_a_stop_string_takes_no_budget_from_the_answer(small, tmp_path):
    text = "I would say yes.\nQuestion: Answer the following" + " and so on" * 40
    reply = says(text, usage={"prompt_tokens": 90, "completion_tokens": 128})
    chat(lambda _: reply, small, limit=2, out=tmp_path)
    answer = read_logs([tmp_path]).runs[0].answers[0]
    assert answer.response.tokens.generated == 128
    assert within(answer, 8).label == answer.label == "correct"


def test_predict_only_keeps_all_attempts_with_their_tokens(small, tmp_path):
    chat(drawing, small, limit=2, out=tmp_path, predict_only=True, **attempts(3))
    (found,) = read_logs([tmp_path]).runs
    assert found.attempts == 3 and found.scores["answer_tokens"].value > 1000
