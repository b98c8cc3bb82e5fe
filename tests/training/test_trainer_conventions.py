"""The callback's scores as the Trainer's own: the best model, early stopping, loggers and bars."""

import pytest
from small_models import make_trainer, small_tokenizer
from transformers import EarlyStoppingCallback

import benedect
from benedect_data.exceptions import BenedectError

MARGIN = "benedect_pairs/margin"
LOGGED = f"eval_{MARGIN}"
ROWS = [[5, 6, 7, 8]] * 2
BY_STEPS = {"eval_strategy": "steps", "eval_steps": 1}


def trainer_for(out, data, *callbacks, every=None, **arguments):
    ours = benedect.BenedectCallback(data=data, limit=4, every=every)
    settings = {"max_steps": 12, "save_steps": 1, "learning_rate": 0.1} | arguments
    return make_trainer(out, [*callbacks, ours], **settings)


@pytest.mark.parametrize(
    "set_up",
    [
        {**BY_STEPS, "eval_dataset": ROWS},
        {**BY_STEPS, "eval_dataset": {"one": ROWS, "two": ROWS}},
        {**BY_STEPS, "eval_dataset": {}},
        {"save_strategy": "best", "every": 1},
    ],
    ids=["one set", "two sets", "empty set", "no set"],
)
def test_the_best_model_is_loaded_and_training_stops_early(matched, tmp_path, set_up):
    best = {"metric_for_best_model": MARGIN, "load_best_model_at_end": True}
    trainer = trainer_for(tmp_path, matched, EarlyStoppingCallback(2), **best, **set_up)
    trainer.train()
    history = trainer.state.log_history
    margins = [entry[LOGGED] for entry in history if LOGGED in entry]
    assert len(margins) == trainer.state.global_step == margins.index(max(margins)) + 3 < 12
    loaded = benedect.evaluate(trainer.model, small_tokenizer(), data=matched, limit=4)
    assert loaded[MARGIN] == pytest.approx(max(margins), abs=1e-5)
    has_loss = any(key.startswith("eval") and key.endswith("loss") for e in history for key in e)
    assert has_loss == bool(set_up.get("eval_dataset"))
    assert "evaluate" not in vars(trainer)
    assert "on_evaluate" not in vars(trainer.callback_handler)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"metric_for_best_model": "benedect_pairs/acc"}, "Use one of benedect_pairs/accuracy"),
        ({"metric_for_best_model": "benedect_yesno/auroc"}, "must have that task"),
        ({"metric_for_best_model": MARGIN, "greater_is_better": False}, "greater_is_better=True"),
        ({"metric_for_best_model": MARGIN, "save_strategy": "best"}, "every=N"),
    ],
)
def test_a_metric_that_cannot_choose_is_refused_at_the_start(matched, tmp_path, arguments, message):
    with pytest.raises(BenedectError, match=message):
        trainer_for(tmp_path, matched, **arguments).train()


def test_loggers_file_the_scores_under_eval(matched, tmp_path, monkeypatch, wandb):
    from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

    trainer = trainer_for(tmp_path, matched, max_steps=1, report_to=["tensorboard", "wandb"])
    wandb.init(mode="disabled")
    sent = {}
    monkeypatch.setattr(wandb, "log", sent.update)
    trainer.train()
    wandb.finish()
    events = EventAccumulator(str(next(tmp_path.rglob("events.out.*")))).Reload()
    for keys in (events.Tags()["scalars"], sent):
        assert f"eval/{MARGIN}" in keys
        assert not [key for key in keys if key.startswith("train/") and "benedect" in key]


@pytest.mark.parametrize("disabled", [True, False])
def test_disable_tqdm(matched, tmp_path, capsys, disabled):
    trainer = trainer_for(tmp_path, matched, max_steps=1, every=1, save_strategy="no")
    trainer.args.disable_tqdm = disabled
    trainer.train()
    printed = capsys.readouterr().err
    assert ("/4 [" in printed, "Scoring" in printed) == (not disabled, not disabled)
