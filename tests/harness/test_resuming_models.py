"""Resuming a model in this process, and the models of which nothing may be kept."""

import pytest
from lm_eval.models.huggingface import HFLM
from lm_eval_command import SCRIPT, command, full_disk
from support import read_output, run, scripted, tiny_model
from thinkers import byte_tokenizer
from two_ranks import launch

from benedect import evaluate
from benedect.prefix.model import PrefixHFLM
from benedect_data.exceptions import BenedectError
from benedect_scoring.paper_prompts import MAIN_TASK
from lm_eval_tasks.benedect.harness.backends import adapter_for
from lm_eval_tasks.benedect.harness.resuming import folders
from lm_eval_tasks.benedect.harness.resuming.journal import Journal

ATTEMPTS = {"metadata": {"benedect_attempts": 2}, "gen_kwargs": {"temperature": 0.9}}


class Interrupted(BaseException):
    pass


@pytest.mark.parametrize("backend", [HFLM, PrefixHFLM])
@pytest.mark.parametrize("task", [MAIN_TASK, "benedect_pairs"])
def test_a_model_in_this_process_goes_on_and_other_weights_do_not(
    small, backend, task, monkeypatch
):
    own_add, kept = Journal.add, []

    def evaluated(stop_after=None, change=0.0):
        def add(*arguments):
            own_add(*arguments)
            kept.append(arguments)
            if len(kept) == stop_after:
                raise Interrupted

        kept.clear()
        monkeypatch.setattr(Journal, "add", add)
        model = tiny_model(vocab_size=259)
        model.model.norm.weight.data[0] += change
        options = ATTEMPTS | {"gen_kwargs": {"temperature": 0.9, "max_gen_toks": 5}}
        lm = backend(model, tokenizer=byte_tokenizer(), batch_size=3)
        return run(lm, task, small, limit=4, **options)["results"][task], len(kept)

    afresh, total = evaluated()
    with pytest.raises(Interrupted):
        evaluated(stop_after=5)
    assert evaluated(change=1.0)[1] == total == 8
    assert evaluated() == (pytest.approx(afresh, abs=1e-4), 3)


def test_hf_keeps_an_answer_before_its_batch_has_ended(small, unfinished):
    def stop_once_one_is_kept():
        if any(unfinished.rglob("*.jsonl")):
            raise Interrupted

    lm = HFLM(tiny_model(vocab_size=259), tokenizer=byte_tokenizer(), batch_size=8)
    own_forward = lm.model.model.forward
    lm.model.model.forward = lambda **inputs: stop_once_one_is_kept() or own_forward(**inputs)
    options = {"temperature": 2.0, "until": [*"abcdefghij"]}
    with pytest.raises(Interrupted):
        run(lm, MAIN_TASK, small, limit=8, gen_kwargs=options)


def test_nothing_is_kept_of_a_model_that_cannot_be_told_from_another(small):
    def fails_late(request):
        assert request.doc_id < 19, "late"
        return "No"

    with pytest.raises(AssertionError, match="late"):
        run(scripted(fails_late), MAIN_TASK, small, limit=20)
    samples = run(lambda _: "Yes", MAIN_TASK, small, limit=20)["samples"][MAIN_TASK]
    assert {sample["resps"][0][0] for sample in samples} == {"Yes"}


def test_what_acts_on_a_model_beside_its_weights_is_never_overlooked():
    from peft import LoraConfig, get_peft_model

    def identity(model):
        lm = HFLM(tiny_model(vocab_size=259), tokenizer=byte_tokenizer())
        lm._model = model
        return adapter_for(lm).identity

    adapted = get_peft_model(tiny_model(vocab_size=259), LoraConfig(target_modules=["q_proj"]))
    first = identity(adapted)
    with adapted.disable_adapter():
        assert identity(adapted) != first
    assert identity(adapted) == first and first.is_whole
    adapted.register_forward_hook(lambda *_: None)
    assert not identity(adapted).is_whole
    offloaded = tiny_model(vocab_size=259)
    offloaded.model.layers[0].to("meta")
    assert identity(offloaded) != identity(offloaded) and not identity(offloaded).is_whole


def test_nothing_is_kept_of_a_model_in_training(small, unfinished):
    evaluate(tiny_model(vocab_size=259), byte_tokenizer(), data=small, limit=2)
    assert not unfinished.exists()


@pytest.mark.slow
def test_a_run_goes_on_with_another_number_of_ranks(small, tmp_path, unfinished):
    tiny_model(vocab_size=259).save_pretrained(tmp_path / "model")
    byte_tokenizer().save_pretrained(tmp_path / "model")

    def arguments(out):
        return [
            *("--model", "hf-prefix", "--model_args", f"pretrained={tmp_path / 'model'}"),
            *("--metadata", f"benedect_data={small}", "benedect_attempts=2", "--limit", "21"),
            *("--gen_kwargs", "temperature=0.9,max_gen_toks=5", "--tasks", MAIN_TASK),
            *("--device", "cpu", "--log_samples", "--output_path", str(tmp_path / out)),
        ]

    def texts(out):
        return {s["doc_id"]: s["resps"] for s in read_output(tmp_path / out)[1][MAIN_TASK]}

    # It stops first on one rank, and then on two.
    with full_disk(1000), pytest.raises(BenedectError, match="Cannot keep"):
        command(*arguments("out"))
    folders.release(folder := next(unfinished.iterdir()))
    kept_alone = len(Journal(folder).entries)
    with pytest.raises(AssertionError, match="SIGKILL"):
        launch(SCRIPT, *arguments("out"), KILL_AFTER="5")
    assert 0 < kept_alone <= (kept := len(Journal(folder).entries)) - 5
    assert f"with {kept} answers kept" in launch(SCRIPT, *arguments("out")).stderr
    assert not [*unfinished.iterdir()]
    command(*arguments("afresh"))
    assert texts("out") == texts("afresh")
