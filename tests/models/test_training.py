import gc
import random
import weakref

import numpy as np
import pytest
import torch
from support import run, smol_tokenizer, tiny_model
from training_run import make_trainer, train_twice

import benedect
from benedect.prefix.model import PrefixHFLM
from benedect_data.exceptions import BenedectError


def test_evaluate_gives_lm_evals_scores_and_disturbs_nothing(matched):
    model, tokenizer = tiny_model("gpt2").train(), smol_tokenizer()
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
    model = tiny_model()
    options = {"tasks": "benedect_yesno", "data": matched, "limit": 2, "apply_chat_template": True}
    benedect.evaluate(model, smol_tokenizer(), **options)
    alive = weakref.ref(model)
    del model
    gc.collect()
    assert alive() is None


@pytest.mark.parametrize(("adapter", "every", "steps"), [(False, None, [2, 4]), (True, 3, [3])])
def test_training_is_bit_identical_with_the_callback(matched, tmp_path, adapter, every, steps):
    _, scores = train_twice(tmp_path, matched, adapter, every)
    assert list(scores) == steps
    assert "benedect_yesno/auroc" in (tmp_path / "checkpoint-4/trainer_state.json").read_text()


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
