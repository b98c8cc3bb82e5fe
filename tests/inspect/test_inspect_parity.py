"""lm-eval and Inspect send the same requests, and give the same replies the same scores."""

import json
import random
from collections import Counter
from itertools import product

import pytest
from inspect_runs import answer_key, metrics, question_in, served, spent
from loopback import serving
from support import run

from benedect.analysis.logs import read_logs

pytestmark = pytest.mark.slow


def moody(name, data):
    """The nth reply to a question is the same for both runners, and often not right."""
    key, asked = answer_key(name, data), Counter()
    others = [answer for _, answer in key.values()]

    def reply(body):
        question = question_in(body)
        asked[question] += 1
        doc, right = key.get(question, ({"id": ""}, "OK"))
        draw = random.Random(f"{doc['id']} {asked[question]}")
        replies = [
            *[spent(right, tokens=draw.randint(20, 60))] * 6,
            *[spent(draw.choice(others))] * 3,
            spent("It is hard to say."),
            spent(right, refusal=""),
            spent("", refusal="I cannot help with that."),
            spent(right, "content_filter"),
            spent(f"{right}\n{question[:60]}\nWrong: 7\nNo", tokens=50),
        ]
        found = draw.choice(replies)
        # So that neither runner suspects the server of cutting prompts.
        counted = len(json.dumps(body["messages"])) // 2
        usage = found.body["usage"]
        usage |= {"prompt_tokens": counted, "total_tokens": counted + usage["completion_tokens"]}
        return (
            found
            if doc["id"]
            else found._replace(body=found.body | spent("OK").body | {"usage": usage})
        )

    return reply


def requests_in(received, key):
    asked = (body for body in received if question_in(body) in key)
    fields = ("messages", "max_tokens", "temperature")
    return sorted(json.dumps([body[field] for field in fields], sort_keys=True) for body in asked)


@pytest.mark.parametrize(
    ("name", "attempts"),
    [*product(["locate", "suite", "zero_correct", "audit"], [1, 3]), ("few_step_cot", 1)],
)
def test_the_same_replies_get_the_same_scores(
    inspect_ai, twins, documents, tmp_path, name, attempts
):
    from lm_eval.models.openai_completions import LocalChatCompletion

    data, task = documents if name == "audit" else twins, f"benedect_{name}"
    limit = {"suite": 96 if attempts == 1 else 16, "audit": 7}.get(name, 15)
    sampling = {"temperature": 0.5} if attempts > 1 else {}
    log, ours = served(name, data, moody(name, data), limit=limit, epochs=attempts, **sampling)
    with serving(moody(name, data)) as (address, theirs):
        results = run(
            LocalChatCompletion(base_url=address, model="m"),
            task,
            data,
            out=tmp_path / "results",
            metadata={"benedect_attempts": attempts},
            apply_chat_template=True,
            fewshot_as_multiturn=True,
            limit=limit,
            gen_kwargs=sampling or None,
        )

    key = answer_key(name, data)
    assert requests_in(ours, key) == requests_in(theirs, key)
    assert len(requests_in(ours, key)) == limit * attempts
    assert log.eval.task_version == results["versions"][task]
    for reader in ("flexible", "strict")[: 1 + (name not in ("locate", "audit"))]:
        logged = results["results"][task].items()
        expected = {k.partition(",")[0]: v for k, v in logged if k.endswith(f",{reader}")}
        found = metrics(log, reader)
        assert found.pop("rows") == (limit if name == "audit" else limit // 2 * 2)
        found = {k: v for k, v in found.items() if k not in ("refusal_rate", "cut_off_rate")}
        assert found == pytest.approx({k: v for k, v in expected.items() if v != "N/A" and v == v})
        assert ("majority_accuracy" in found) == (attempts > 1)
    assert 0 < metrics(log)["accuracy"] < 1

    (a,), (b,) = (read_logs([tmp_path / folder]).runs for folder in ("logs", "results"))
    assert (a.data, a.thinking, a.mode, a.attempts) == (b.data, b.thinking, b.mode, b.attempts)
    assert a.record.generation == b.record.generation
    assert a.has_standard_prompt and a.prompt_digest == b.prompt_digest
    assert [answer.doc for answer in a.answers] == [answer.doc for answer in b.answers]
    for ours, theirs in zip(a.answers, b.answers, strict=True):
        assert Counter(ours.responses) == Counter(theirs.responses)
