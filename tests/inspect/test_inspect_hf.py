"""Inspect's `hf` provider, with a tiny model."""

from types import SimpleNamespace

import pytest
from inspect_runs import evaluate, metrics
from support import SMOL, smol_tokenizer, tiny_model

from benedect.analysis.logs import read_logs

pytestmark = pytest.mark.slow


@pytest.fixture
def run(inspect_ai, twins, tmp_path):
    def start(tokenizer=None, context=2048, max_tokens=6, **arguments):
        from inspect_ai.model import get_model

        folder = tmp_path / "tiny"
        tiny_model(max_position_embeddings=context).save_pretrained(folder)
        (tokenizer or smol_tokenizer()).save_pretrained(folder)
        model = get_model(f"hf/{folder}", memoize=False, device="cpu", **arguments)
        # With one connection it does not wait for a batch to fill.
        options = {"limit": 2, "max_tokens": max_tokens, "max_connections": 1}
        return evaluate("zero_correct", twins, model, **options)

    return start


def test_it_is_greedy_by_default(run, tmp_path):
    ours, its_own = run(), run(do_sample=False)
    assert metrics(ours)["answer_tokens"] == 6
    assert [s.output.completion for s in ours.samples] == [
        s.output.completion for s in its_own.samples
    ]
    (found,) = read_logs([tmp_path / "logs"]).runs
    assert (found.name, found.is_sampled, found.settings["backend"]) == ("tiny", False, "hf")


def test_a_model_of_the_hub_has_its_commit(inspect_ai):
    from benedect.adapters.inspect.hf import _commit_of

    smol_tokenizer()  # which puts its configuration in the cache
    assert len(_commit_of(SimpleNamespace(name=SMOL, model_args={}))) == 40


def test_thinking_that_its_template_opens_is_no_answer(run):
    tokenizer = smol_tokenizer()
    tokenizer.chat_template += "<think>\n"
    assert metrics(run(tokenizer))["cut_off_rate"] == 1


def test_markers_that_it_would_drop_are_refused(run):
    tokenizer = smol_tokenizer()
    tokenizer.add_tokens(["[THINK]", "[/THINK]"], special_tokens=True)
    assert "drops this model's [THINK]" in run(tokenizer).error.message


def test_a_prompt_beyond_its_context_stops_the_run(run):
    assert "do not fit the model's context" in run(context=64).error.message
