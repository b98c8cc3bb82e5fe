"""Every family thinks "yes" and answers "no", which on the main task calls the number an error."""

import json

import pytest
from lm_eval.models.huggingface import HFLM
from lm_eval.models.openai_completions import LocalChatCompletion, LocalCompletionsAPI
from loopback import serving
from support import make_dataset, oracle, run, scripted, warnings_in
from thinkers import (
    ANSWER,
    BUDGET,
    ENDLESS,
    FAMILIES,
    THOUGHT,
    Family,
    byte_tokenizer,
    completion,
    reciting,
)

from benedect import read_verdict
from benedect.prefix.model import PrefixHFLM
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_scoring.kinds import kind_of
from benedect_scoring.paper_prompts import MAIN_TASK

ERROR, CUT_OFF = ("error", "error"), ("cut_off", "unreadable")
# Two stand for the rest in quick runs: an opened block, and markers that are special tokens.
ON_A_LOCAL_MODEL = [
    pytest.param(name, marks=() if name in ("deepseek", "mistral") else pytest.mark.slow)
    for name in FAMILIES
]


def answers(lm, data, limit=2, **options):
    options = {"apply_chat_template": True, "gen_kwargs": {"max_gen_toks": BUDGET}, **options}
    samples = run(lm, MAIN_TASK, data, limit=limit, **options)["samples"][MAIN_TASK]
    return [(sample["resps"][0][0], sample["filtered_resps"][0]) for sample in samples]


def readings(lm, data, limit=2, **options):
    """For each row, the flexible and the strict verdict. The stored text alone gives the first."""
    found = answers(lm, data, limit, **options)
    flexible, strict = found[:limit], found[limit:]
    stored = [read_verdict(text, "correct") for text, _ in flexible]
    assert [verdict.label for verdict in stored] == [label for _, label in flexible]
    return [
        (verdict.rule if verdict.label == "unreadable" else verdict.label, label)
        for verdict, (_, label) in zip(stored, strict, strict=True)
    ]


def local(backend, family, finishes, data, **arguments):
    tokenizer = byte_tokenizer(family)
    model = reciting(tokenizer, family.says(finishes))
    lm = backend(model, tokenizer=tokenizer, **arguments)
    question = kind_of(MAIN_TASK).prompt.text(resolve(data).rows[0])
    prompt = lm.apply_chat_template([{"role": "user", "content": question}])
    model.prompt_length = len(lm.tok_encode(prompt))
    return lm


@pytest.mark.parametrize("backend", [HFLM, PrefixHFLM])
@pytest.mark.parametrize("family", ON_A_LOCAL_MODEL)
def test_every_family_on_a_local_model(small, backend, family):
    for finishes, expected in ((True, ERROR), (False, CUT_OFF)):
        assert readings(local(backend, FAMILIES[family], finishes, small), small, 1) == [expected]


@pytest.mark.parametrize("backend", [HFLM, PrefixHFLM])
@pytest.mark.parametrize(
    ("family", "closer"),
    [
        (FAMILIES["deepseek"], "</think>"),
        (FAMILIES["prefilled-special"], 260),
        (Family("<|ponder|>", "<|speak|>", special=("<|ponder|>", "<|speak|>")), "<|speak|>"),
    ],
)
def test_think_end_token_hides_finished_thinking_only(small, backend, family, closer):
    lm = local(backend, family, True, small, think_end_token=closer)
    assert answers(lm, small, 1)[0] == (ANSWER, "error")
    assert lm.think_end_token == closer
    assert not {"generate_until", "tok_decode"} & vars(lm).keys()
    lm = local(backend, family, False, small, think_end_token=closer)
    assert readings(lm, small, 1) == [CUT_OFF]


@pytest.mark.parametrize("backend", [HFLM, PrefixHFLM])
@pytest.mark.parametrize("flag", ["max_gen_toks", "max_new_tokens", "max_tokens"])
def test_the_recorded_budget_is_the_one_used(small, backend, flag):
    lm = local(backend, Family("", ""), False, small)
    lm.model.generation_config.max_new_tokens = 3
    results = run(lm, MAIN_TASK, small, limit=1, apply_chat_template=True, gen_kwargs={flag: 9})
    assert results["samples"][MAIN_TASK][0]["resps"] == [[ENDLESS[:9]]]
    assert results["configs"][MAIN_TASK]["generation_kwargs"]["max_gen_toks"] == 9
    assert lm.model.generation_config.max_new_tokens == 3


def is_first(body, data):
    return resolve(data).rows[0]["passage"] in json.dumps(body)


@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_on_a_server_without_a_parser(small, tmp_path, family):
    family = FAMILIES[family]
    byte_tokenizer(family).save_pretrained(tmp_path)

    def chat(body):
        text, reason = completion(family, body, is_first(body, small))
        return {"message": {"content": text}, "finish_reason": reason}

    with serving(chat) as (address, received):
        lm = LocalChatCompletion(base_url=address, model="m", num_concurrent=2)
        assert readings(lm, small) == [ERROR, CUT_OFF]
        assert len(received) == 2

    def complete(body):
        text, reason = completion(family, body, len(received) == 1)
        return {"text": text, "finish_reason": reason}

    with serving(complete) as (address, received):
        lm = LocalCompletionsAPI(address, "huggingface", model=str(tmp_path))
        assert readings(lm, small) == [ERROR, CUT_OFF]


def parts(thought, *answer):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": thought}]}
    return {"content": [thinking, *({"type": "text", "text": text} for text in answer)]}


@pytest.mark.parametrize("closer", [None, "</think>"])
@pytest.mark.parametrize(
    ("finished", "cut"),
    [
        ({"content": ANSWER, "reasoning": THOUGHT}, {"content": None, "reasoning": ENDLESS}),
        ({"content": ANSWER, "reasoning_content": THOUGHT}, {"content": ENDLESS}),
        ({"content": ANSWER}, {"content": ""}),
        (parts(THOUGHT, "N", "o."), parts(ENDLESS)),
    ],
)
def test_a_server_that_parses_the_thinking(small, finished, cut, closer):
    def reply(body):
        if "skip_special_tokens" in body:
            return 400  # as hosted servers do
        if is_first(body, small):
            return {"message": finished, "finish_reason": "stop"}
        return {"message": cut, "finish_reason": "length"}

    with serving(reply) as (address, _):
        lm = LocalChatCompletion(base_url=address, model="m", think_end_token=closer)
        assert readings(lm, small) == [ERROR, CUT_OFF]


def test_a_completions_server_that_takes_the_thinking_out(small, tmp_path):
    byte_tokenizer(FAMILIES["deepseek"]).save_pretrained(tmp_path)
    replies = iter([(ANSWER, "stop"), (ENDLESS, "length")])

    def reply(body):
        return dict(zip(("text", "finish_reason"), next(replies), strict=True))

    with serving(reply) as (address, _):
        lm = LocalCompletionsAPI(address, "huggingface", model=str(tmp_path))
        assert readings(lm, small) == [ERROR, CUT_OFF]


@pytest.mark.parametrize(("to_ok", "label"), [("Easy.</think>OK", "cut_off"), ("OK", "correct")])
def test_when_no_reply_finishes_a_trivial_request_tells(small, tmp_path, to_ok, label):
    def reply(body):
        if "Question" in json.dumps(body["messages"]):
            return {"message": {"content": ENDLESS}, "finish_reason": "length"}
        return {"message": {"content": to_ok}, "finish_reason": "stop"}

    with serving(reply) as (address, received):
        for _ in range(2):
            lm = LocalChatCompletion(base_url=address, model="m")
            found = readings(lm, small, use_cache=str(tmp_path / "cache"))
            assert [flexible for flexible, _ in found] == [label] * 2
        assert len(received) == 3


@pytest.mark.parametrize("chat", [False, True])
def test_the_stop_string_ends_the_answer_and_not_the_thinking(small, chat):
    whole = FAMILIES["qwen"].says(True)

    def model(request):
        text = whole + "\nQuestion: Answer the following.<think></think>Yes"
        for stop in request.args[1]["until"]:
            text = text.partition(stop)[0]
        return text

    assert answers(model, small, 1, apply_chat_template=chat)[0] == (whole, "error")


def test_a_passage_that_names_a_marker_opens_nothing(tmp_path):
    data = make_dataset(tmp_path / "tags", {"tags": ["It wrote 14 words after <think>"]}, size=1)
    assert readings(lambda _: "No.", data, apply_chat_template=False) == [ERROR] * 2


def test_a_null_answer_is_empty(small):
    assert answers(lambda _: None, small, 1)[0] == ("", "unreadable")


# Two stand for the rest in quick runs: an opened block, and markers that are special tokens.
ON_A_LOCAL_MODEL = [
    pytest.param(name, marks=() if name in ("deepseek", "mistral") else pytest.mark.slow)
    for name in FAMILIES
]


def test_a_budget_that_leaves_no_room_for_the_prompt(small, tmp_path):
    byte_tokenizer().save_pretrained(tmp_path)
    with serving(lambda _: 500) as (address, _), pytest.raises(BenedectError, match="max_length"):
        lm = LocalCompletionsAPI(address, "huggingface", model=str(tmp_path), max_length=4096)
        answers(lm, small, gen_kwargs={"max_gen_toks": 8192})


def prefilling(answer, opener):
    lm = scripted(answer)
    lm.apply_chat_template = lambda chat, **_: chat[-1]["content"] + opener
    return lm


def test_a_section_in_unfinished_thinking_does_not_end_it(small):
    thought = "Let me see. <analysis>It adds up.</analysis> So the answer is yes."
    assert readings(prefilling(lambda _: thought, "<think>\n"), small) == [CUT_OFF] * 2


@pytest.mark.parametrize(("cut", "warns"), [(1, False), (2, True)])
def test_run_report_and_submission_agree_and_warn(small, tmp_path, cli, caplog, cut, warns):
    def think(request):
        return oracle(request) + ("" if request.doc_id < cut else f"</think>{oracle(request)}")

    logs, entry = tmp_path / "logs", tmp_path / "entry.json"
    results = run(prefilling(think, "<think>\n"), MAIN_TASK, small, logs, apply_chat_template=True)
    accuracy = results["results"][MAIN_TASK]["accuracy,flexible"]
    assert accuracy == 1 - cut / 80
    caution = "2.5% of answers were cut off before a verdict. Raise max_gen_toks"
    assert (caution in " ".join(warnings_in(caplog))) == warns
    (data,) = json.loads(cli("report", logs, "--json").out)["datasets"]
    assert data["runs"][0]["scores"]["accuracy"]["value"] == accuracy
    assert data["runs"][0]["unreadable"] == {"cut_off": cut}
    assert (caution in data["summary"][0]) == warns
    cli("submit", logs, "--out", entry)
    verified = json.loads(cli("verify", entry, "--data", small, "--json").out)
    assert verified["tasks"][MAIN_TASK]["accuracy"]["value"] == accuracy


@pytest.mark.parametrize(
    ("ending", "continued"),
    [
        ("<think>\n", "<think>\n\n</think>\n\n"),
        ("<think>\n\n</think>\n\n", "<think>\n\n</think>\n\n"),
        ("[THINK]", "[THINK][/THINK]"),
        ("<|channel>thought\n", "<|channel>thought\n<channel|>"),
        ("<|start|>assistant", "<|start|>assistant<|channel|>final<|message|>"),
    ],
)
def test_yes_and_no_are_scored_after_the_thinking(small, ending, continued):
    lm = prefilling(lambda _: -1.0, ending)
    run(lm, "benedect_yesno", small, limit=1, apply_chat_template=True)
    assert [request.args[0].partition("Answer:")[2] for request in lm.requests] == [continued] * 4


def test_yes_and_no_where_the_model_would_rather_think(small, caplog):
    run(lambda _: -20.0, "benedect_yesno", small, limit=4, apply_chat_template=True)
    assert "enable_thinking=False" in warnings_in(caplog)[0]
