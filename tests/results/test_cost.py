"""`benedect stats --task`, against what runs really send."""

import json
import subprocess
import sys

import pytest
from support import FIXTURES, SMOL, oracle, run, scripted, smol_tokenizer, tiny_model

from benedect.cost import Plan, tasks_named
from benedect.token_counts import Estimator, Tokenizer
from benedect_data.named import resolve
from benedect_scoring.kinds import known_tasks
from benedect_scoring.paper_prompts import PROMPT_TASKS

TASKS = ["benedect_suite", "benedect_locate", "benedect_pairs", "benedect_yesno"]


class Recorder:
    """It counts characters, and has the scripted model's chat template."""

    chat = staticmethod(json.dumps)

    def __init__(self):
        self.texts = []

    def counts(self, texts):
        self.texts += texts
        return map(len, self.texts)


def answer(request):
    return oracle(request) if request.request_type == "generate_until" else -1.0 - request.idx


def cost_of(cli, *arguments):
    return json.loads(cli("stats", *arguments, "--json").out)["cost"]


@pytest.mark.parametrize(
    "plan",
    [
        Plan(),
        Plan(attempts=3, limit=0.09, max_gen_toks=77, apply_chat_template=True),
        Plan(limit=7),
    ],
)
def test_it_tells_what_a_run_sends(small, plan):
    model = scripted(answer)
    options = {"temperature": 1} | ({"max_gen_toks": 77} if plan.max_gen_toks else {})
    run(
        model,
        TASKS,
        small,
        limit=plan.limit,
        gen_kwargs=options,
        metadata={"benedect_attempts": plan.attempts},
        apply_chat_template=plan.apply_chat_template,
    )
    for task in TASKS:
        sent = [request.args for request in model.requests if request.task_name == task]
        texts = [first + (rest if isinstance(rest, str) else "") for first, rest in sent]
        budget = sum(rest["max_gen_toks"] for _, rest in sent if isinstance(rest, dict))
        cost = plan.cost(task, resolve(small), recorder := Recorder())
        assert set(recorder.texts) == set(texts)
        assert cost[:4] == (len(sent), sum(map(len, texts)), max(map(len, texts)), budget)


@pytest.mark.parametrize("budget", [None, 300])
def test_it_tells_the_room_that_a_thinking_model_gets(small, cli, budget):
    model = scripted(lambda request: f"<think>Hmm.</think>{oracle(request)}")
    model.think_end_token = "</think>"
    run(model, TASKS[0], small, limit=20, gen_kwargs=budget and {"max_gen_toks": budget})
    options = ("--max-gen-toks", budget) if budget else ()
    total = cost_of(cli, small, "--task", TASKS[0], "--limit", 20, *options)["total"]
    allowed = sum(request.args[1]["max_gen_toks"] for request in model.requests)
    assert total["most_answer_tokens_with_thinking"] == allowed


@pytest.mark.slow
@pytest.mark.parametrize("chat", [False, True])
def test_a_named_tokenizer_counts_what_hf_gives_the_model(small, cli, chat):
    from lm_eval.models.huggingface import HFLM

    model, read = tiny_model(), []
    own = model.generate

    def generate(**inputs):
        read.append(inputs["input_ids"].numel())
        return own(**inputs)

    model.generate = generate
    options = {"limit": 8, "apply_chat_template": chat, "gen_kwargs": {"max_gen_toks": 1}}
    run(HFLM(model, tokenizer=smol_tokenizer()), TASKS[0], small, **options)
    flags = ("--limit", 8, "--tokenizer", SMOL, *["--apply-chat-template"] * chat)
    cost = cost_of(cli, small, "--task", TASKS[0], *flags)
    assert (cost["total"]["requests"], cost["total"]["prompt_tokens"]) == (len(read), sum(read))
    assert not cost["prompt_tokens_are_estimated"]


@pytest.mark.slow
@pytest.mark.parametrize("task", TASKS)
def test_the_estimate_is_near_a_real_count(task):
    plan, edition = Plan(), resolve(FIXTURES / "dataset-2")
    estimate, count = (plan.cost(task, edition, c) for c in (Estimator(), Tokenizer(SMOL)))
    assert estimate.prompt_tokens == pytest.approx(count.prompt_tokens, rel=0.15)


@pytest.mark.slow
def test_an_estimate_is_marked_and_loads_no_model_library(small):
    command = [sys.executable, "-X", "importtime", "-m", "benedect", "stats", small]
    done = subprocess.run(
        [*command, "--task", TASKS[0]], capture_output=True, text=True, check=True
    )
    assert "~ Estimated" in done.stdout
    assert not {"torch", "transformers"} & {line.split()[-1] for line in done.stderr.splitlines()}


def test_tasks_are_named_as_for_lm_eval(small, cli):
    assert tasks_named(["benedect"]) == list(PROMPT_TASKS)
    assert tasks_named(["benedect_*"]) == [t for t in known_tasks() if t != "benedect_audit"]
    assert tasks_named(["benedect_*"], has_documents=True) == ["benedect_audit"]
    cost = cost_of(cli, small, "--task", "benedect_zeroshot,benedect_zero", "--task", TASKS[2])
    assert len(cost["tasks"]) == 9
    assert cost["total"]["requests"] == 9 * 80
    assert cost["prompt_tokens_are_estimated"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--task", "suite"], "benedect_suite"),
        (["--task", ""], "not a task"),
        (["--attempts", 4], "add --task"),
        (["--task", "benedect", "--attempts", 5000], "at most 1024"),
        (["--task", "benedect", "--limit", 0], "number of rows"),
        (["--task", "benedect", "--limit", "nan"], "number of rows"),
    ],
)
def test_what_is_refused(small, cli, options, message):
    assert message in cli("stats", small, *options, fails=True).err


@pytest.mark.slow
def test_a_tokenizer_that_cannot_count_is_named(small, tmp_path, cli):
    command = ("stats", small, "--task", TASKS[1], "--apply-chat-template", "--tokenizer", tmp_path)
    assert "does not load" in cli(*command, fails=True).err
    tokenizer = smol_tokenizer()
    tokenizer.chat_template = None
    tokenizer.save_pretrained(tmp_path)
    assert "no chat template" in cli(*command, fails=True).err
