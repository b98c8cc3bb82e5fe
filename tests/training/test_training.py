import copy
import gc
import math
import random
import weakref
from collections import Counter
from contextlib import ExitStack

import numpy as np
import pytest
import torch
from small_models import endless_thinking, make_trainer, small_model, small_tokenizer
from support import FIXTURES, make_dataset, passages, run
from training_run import train_twice
from transformers import TrainerCallback

import benedect
from benedect.prefix.model import PrefixHFLM
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_scoring.kinds import kind_of


def test_evaluate_gives_lm_evals_scores_and_disturbs_nothing(matched):
    model, tokenizer = small_model().train(), copy.deepcopy(small_tokenizer())
    model.transformer.h[0].eval()
    modes = [module.training for module in model.modules()]
    before = random.getstate(), np.random.get_state()[1].tolist(), torch.get_rng_state().tolist()
    tasks = ["benedect_pairs", "benedect_zero_correct"]
    scores = benedect.evaluate(model, tokenizer, tasks=tasks, data=matched, limit=4)
    after = random.getstate(), np.random.get_state()[1].tolist(), torch.get_rng_state().tolist()
    assert after == before
    assert [module.training for module in model.modules()] == modes
    assert model.lm_head.weight is model.transformer.wte.weight
    assert "tie_weights" not in vars(model)
    results = run(PrefixHFLM(model, tokenizer=tokenizer), tasks[0], matched, limit=4)["results"]
    assert scores["benedect_pairs/margin"] == pytest.approx(
        results[tasks[0]]["margin,none"], abs=1e-4
    )
    assert "benedect_zero_correct/accuracy_stderr" in scores


def test_evaluate_does_not_keep_the_model_in_memory(matched):
    model = small_model()
    options = {"tasks": "benedect_yesno", "data": matched, "limit": 2, "apply_chat_template": True}
    benedect.evaluate(model, small_tokenizer(), **options)
    alive = weakref.ref(model)
    del model
    gc.collect()
    assert alive() is None


@pytest.mark.parametrize(("adapter", "every", "steps"), [(False, None, [2, 4]), (True, 3, [3])])
def test_training_is_bit_identical_with_the_callback(matched, tmp_path, adapter, every, steps):
    _, scores = train_twice(tmp_path, matched, adapter, every)
    assert list(scores) == steps
    assert "eval_benedect_yesno/auroc" in (tmp_path / "checkpoint-4/trainer_state.json").read_text()


@pytest.mark.parametrize(
    ("options", "arguments", "message"),
    [
        ({}, {"save_strategy": "no"}, "every=N"),
        ({"tasks": "benedect_pears"}, {}, "No such task: benedect_pears"),
        ({"data": "nowhere"}, {}, "neither a path"),
        ({}, {}, "processing_class"),
    ],
)
def test_a_bad_set_up_is_refused_at_the_start(matched, tmp_path, options, arguments, message):
    callback = benedect.BenedectCallback(**{"data": matched, **options})
    trainer = make_trainer(tmp_path, [callback], **arguments)
    if message == "processing_class":
        trainer.processing_class = None
    with pytest.raises(BenedectError, match=message):
        trainer.train()
    assert trainer.state.global_step == 0


@pytest.mark.parametrize("task", ["benedect_pairs", "benedect_zero_correct"])
def test_a_late_prompt_that_is_too_long_is_refused_at_the_start(tmp_path, task):
    long = [text + " It was a fine day." * 30 for text in passages(20, "shop")]
    data = make_dataset(tmp_path / "data", {"farm": passages(20), "shop": long}, size=4)
    assert "fine day" not in resolve(data).rows[0]["passage"]
    callback = benedect.BenedectCallback(tasks=task, data=data, max_length=300)
    trainer = make_trainer(tmp_path, [callback])
    with pytest.raises(BenedectError, match=r"(4 of 8|8 of 16) prompts do not fit"):
        trainer.train()
    assert trainer.state.global_step == 0


def test_thinking_that_is_cut_off_stops_a_training_only_at_its_start(matched, tmp_path):
    class LearnsToThink(TrainerCallback):
        def on_save(self, *_, **__):
            later.enter_context(endless_thinking())

    key = "eval_benedect_zero_correct/accuracy"
    tasks = "benedect_pairs,benedect_zero_correct"
    ours = benedect.BenedectCallback(tasks=tasks, data=matched, limit=4)
    options = {"metric_for_best_model": key}
    trainer = make_trainer(tmp_path, [ours, LearnsToThink()], **options)
    with ExitStack() as later:
        trainer.train()
        with pytest.raises(BenedectError, match="cut off in their thinking"):
            make_trainer(tmp_path, [ours], **options).train()
    before, after = (entry for entry in trainer.state.log_history if key in entry)
    assert (after["step"], after.keys()) == (4, before.keys())
    assert math.isnan(after[key]) and math.isfinite(after["eval_benedect_pairs/margin"])
    assert trainer.state.best_global_step == 2


@pytest.mark.slow
def test_the_callback_and_evaluate_default_to_whole_exchanges_of_provable(tmp_path):
    model, tokenizer = small_model(), small_tokenizer()
    scores = benedect.evaluate(model, tokenizer, limit=12)
    assert scores == benedect.evaluate(model, tokenizer, limit=12, data="provable")
    trainer = make_trainer(tmp_path, [benedect.BenedectCallback(limit=12)])
    trainer.train()
    logged = next(entry for entry in trainer.state.log_history if "loss" not in entry)
    assert logged.keys() == {"step", "epoch", *scores, *(f"eval_{key}" for key in scores)}
    pairs = kind_of("benedect_pairs").docs(resolve("provable"))
    for limit in (12, 600, 1200, None):
        assert set(Counter(pair["cluster"] for pair in pairs[:limit]).values()) == {2}
        sizes = Counter(pair["family"] for pair in pairs[:limit]).values()
        assert max(sizes) - min(sizes) <= (0 if limit else 2)


def test_a_family_is_not_scored_on_the_last_row_of_an_odd_limit():
    options = {"tasks": "benedect_yesno", "data": FIXTURES / "dataset-2"}
    even, odd = (
        benedect.evaluate(small_model(), small_tokenizer(), limit=limit, **options)
        for limit in (4, 5)
    )
    assert any(key.count("/") == 2 for key in even)
    assert odd == pytest.approx(even, nan_ok=True)
