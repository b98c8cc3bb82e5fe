"""A document's budget grows with it, and what a context or a server takes from that is said."""

import json
import shlex
from contextlib import contextmanager

import pytest
from lm_eval.models.openai_completions import LocalChatCompletion
from loopback import rejects, says, serving
from support import make_documents, oracle, record_in, run, scripted, warnings_in

from benedect.analysis.cautions import cautions_of
from benedect.analysis.logs import read_logs
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_scoring.kinds import kind_of
from lm_eval_tasks.benedect.harness.backends.api.limits import Limit, lower_limit

TASK = "benedect_audit"
KIND = kind_of(TASK)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """Six documents each of 16, 32, 64 and 128 figures."""
    return make_documents(tmp_path_factory.mktemp("data") / "books", most=128)


def writer(words_a_figure, thinks=False, context=None):
    """A perfect model that writes a word a token, and reads a character a token."""

    def answer(request):
        working = ["next"] * (words_a_figure * request.doc["figures"])
        words = [*["<think>"] * thinks, *working, "</think>" if thinks else "\n", oracle(request)]
        return " ".join(words[: request.args[1]["max_gen_toks"]])

    model = scripted(answer)
    model.apply_chat_template = lambda chat, **_: chat[-1]["content"]
    if context:
        model.max_length, model.tok_encode = context, lambda text: [0] * len(text)
    return model


def tight_context(data):
    """It leaves the longest document little more than the least budget."""
    return max(len(KIND.prompt.question(doc)) for doc in resolve(data).docs) + 1100


def only_run(out):
    (found,) = read_logs([out]).runs
    return found


def test_the_budget_grows_unless_the_user_sets_one(data, tmp_path):
    model = writer(30)
    run(model, TASK, data, tmp_path / "own")
    assert all(r.args[1]["max_gen_toks"] == KIND.budget_for(r.doc) for r in model.requests)
    found = only_run(tmp_path / "own")
    assert (found.headline.value, cautions_of(found)) == (1, [])
    assert found.record.generation["max_gen_toks"] == "by document"

    model = writer(30)
    run(model, TASK, data, tmp_path / "set", gen_kwargs={"max_gen_toks": 1024})
    assert {request.args[1]["max_gen_toks"] for request in model.requests} == {1024}
    found = only_run(tmp_path / "set")
    assert found.record.generation["max_gen_toks"] == 1024
    assert [c[:39] for c in cautions_of(found)] == ["50.0% of answers were cut off before a "]


@pytest.mark.parametrize("thinks", [False, True])
@pytest.mark.parametrize("samples", [False, True])
def test_what_the_context_cut_off_has_its_own_cure(data, tmp_path, caplog, thinks, samples):
    model = writer(38, thinks, tight_context(data))
    results = run(model, TASK, data, tmp_path, apply_chat_template=True, log_samples=samples)
    last = {request.doc_id: request for request in model.requests}.values()
    short = sum(r.args[1]["max_gen_toks"] < 38 * r.doc["figures"] + 3 for r in last)
    assert 0 < short == record_in(results, TASK)["cut_by_context"]
    assert record_in(results, TASK).get("thinking_budget") == (0 if thinks else None)
    (caution,) = cautions_of(only_run(tmp_path))
    assert caution.startswith(f"{short / 24:.1%} of answers were cut off where the context")
    assert "max_gen_toks" not in caution and caution in " ".join(warnings_in(caplog))


def test_a_run_stops_with_the_cure_for_what_ended_the_thinking(data):
    with pytest.raises(BenedectError, match="longer context"):
        run(writer(999, True, tight_context(data)), TASK, data, apply_chat_template=True)
    with pytest.raises(BenedectError, match=r"at 13,312 tokens.*max_gen_toks=53248"):
        run(writer(999, True), TASK, data, apply_chat_template=True)


def test_the_cure_for_documents_that_do_not_fit_works(data, tmp_path, cli):
    context = tight_context(data) - 200
    with pytest.raises(BenedectError, match="18 documents of up to 64 figures fit") as refusal:
        run(writer(1, context=context), TASK, data)
    command = str(refusal.value).split("`")[1].replace("OUT", str(tmp_path / "less"))
    cli(*shlex.split(command)[1:])
    assert resolve(tmp_path / "less").rows == [r for r in resolve(data).rows if r["figures"] <= 64]
    results = run(writer(1, context=context), TASK, tmp_path / "less")
    assert results["results"][TASK]["accuracy,flexible"] == 1


@contextmanager
def server(data, reply):
    """`reply` takes the doc, its prompt's tokens and its budget."""
    docs = {json.dumps(doc["passage"])[1:-1]: doc for doc in resolve(data).docs}

    def answer(body):
        text = json.dumps(body["messages"])
        doc = next((doc for passage, doc in docs.items() if passage in text), None)
        return reply(doc, len(text) // 2, body["max_tokens"]) if doc else says("OK")

    def audit(out=None, **options):
        lm = LocalChatCompletion(address, model="m")
        return run(lm, TASK, data, out, apply_chat_template=True, **options)

    with serving(answer) as (address, received):
        yield audit, received


def served(data, reply):
    with server(data, reply) as (audit, received):
        return audit(), received


def test_a_limit_on_replies_is_learnt_once(data):
    def reply(doc, _, budget):
        if budget > 1800:
            return rejects(f"max_tokens is too large: {budget}. It supports at most 1800 tokens.")
        return says(KIND.prompt.answer(doc))

    results, received = served(data, reply)
    assert results["results"][TASK]["accuracy,flexible"] == 1
    assert len(received) == 24 + 1
    assert {body["max_tokens"] for body in received[1:]} == {1536, 1800}


def test_each_document_gets_what_its_own_prompt_leaves(data):
    context, given = tight_context(data) // 2 + 1500, {}

    def reply(doc, prompt, budget):
        if prompt + budget > context:
            return rejects(
                f"This model's maximum context length is {context} tokens. However, you requested "
                f"{prompt + budget} tokens ({prompt} in the messages, {budget} in the completion)."
            )
        given[doc["id"]] = budget / min(KIND.budget_for(doc), context - prompt)
        return says(KIND.prompt.answer(doc))

    _, received = served(data, reply)
    assert len(given) == 24 < len(received) <= 24 + 12
    assert min(given.values()) > 0.8


def test_a_document_that_a_server_cannot_hold_stops_the_run_at_once(data):
    sent = []

    def reply(doc, prompt, budget):
        sent.append(budget)
        return rejects(f"prompt is too long: {prompt} tokens > 1000 maximum")

    with pytest.raises(BenedectError, match=r"longer context.*benedect build OUT --from ledger"):
        served(data, reply)
    assert sent == [5120, 1024]


def test_a_list_that_a_server_broke_off_is_not_charged_silently_nor_cached(data, tmp_path):
    broken = next(doc for doc in resolve(data).docs if len(doc["errors"]) > 1)
    limit = 200

    def reply(doc, *_):
        if doc != broken or limit is None:
            return says(KIND.prompt.answer(doc))
        first = KIND.prompt.answer({"errors": doc["errors"][:1]})
        return says(first, "length", usage={"completion_tokens": limit})

    with server(data, reply) as (audit, received):
        audit(tmp_path / "a", use_cache=str(tmp_path / "cache"))
        found = only_run(tmp_path / "a")
        assert not found.unreadable
        assert cautions_of(found)[0].startswith("4.2% of answers were cut off where the context")
        limit = None
        audit(tmp_path / "b", use_cache=str(tmp_path / "cache"))
    assert only_run(tmp_path / "b").headline.value == 1
    assert len(received) == 24 + 1


def test_a_run_goes_on_with_the_answers_that_it_has(data):
    def reply(doc, *_):
        return rejects("No credit", 402) if len(received) == 20 else says(KIND.prompt.answer(doc))

    with server(data, reply) as (audit, received):
        with pytest.raises(BenedectError, match="No credit"):
            audit()
        assert audit()["results"][TASK]["accuracy,flexible"] == 1
    assert len(received) == 24 + 1


@pytest.mark.parametrize(("limits", "attempts"), [((900, 900), 2), ((900, 1400), 1)])
def test_runs_that_a_server_limited_differently_are_not_pooled(data, tmp_path, limits, attempts):
    def reply(doc, *_):
        text, spent = f"Draft {len(received)}.\n{KIND.prompt.answer(doc)}", 10 * doc["figures"]
        if spent > limit:
            return says("so " * 300 + "on", "length", usage={"completion_tokens": limit})
        return says(text, usage={"completion_tokens": spent})

    with server(data, reply) as (audit, received):
        for seed, limit in enumerate(limits):  # noqa: B007
            audit(tmp_path / str(seed), gen_kwargs={"temperature": 1}, torch_random_seed=seed)
    assert only_run(tmp_path).attempts == attempts


@pytest.mark.parametrize(
    ("reason", "limit"),
    [
        ("max_tokens: 99000 > 64000, which is the maximum allowed number", Limit(64000, True)),
        ("max_tokens=99000 cannot be greater than max_model_len=8192.", Limit(8192, True)),
        ("exceed context limit: 150000 + 99000 > 200000, decrease input", Limit(49920)),
        ("context length is 8192 tokens and your request has 4096 input tokens", Limit(4096)),
        ("context length is 8192 tokens. It has at least 4096 input tokens", Limit(8192, True)),
        ("context length is 8192 tokens. Your messages resulted in 9000 tokens", Limit(1)),
        ("Too large, with 1200 tokens of prompt", Limit(86625)),
    ],
)
def test_only_a_number_that_bounds_the_budget_is_taken_at_once(reason, limit):
    assert lower_limit(99000, reason) == limit
