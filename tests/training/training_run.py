"""Trains twice, without and with the callback, and checks that nothing differs.

The tests call it directly, and as a script under torchrun.
"""

import copy
import sys

import torch
from small_models import make_trainer
from transformers import TrainerCallback

from benedect import BenedectCallback

MARGIN = "eval_benedect_pairs/margin"


class Logged(TrainerCallback):
    """Hears what any logging integration would."""

    def __init__(self):
        self.logs = []

    def on_log(self, args, state, control, logs, **kwargs):
        self.logs.append((state.global_step, copy.copy(logs)))


def train_twice(out, data, adapter=False, every=None):
    outcomes = []
    tasks = ["benedect_pairs", "benedect_yesno"]
    for extra in ([], [BenedectCallback(tasks=tasks, data=data, limit=5, every=every)]):
        logged = Logged()
        trainer = make_trainer(out, [*extra, logged], adapter)
        trainer.train()
        losses = [logs["loss"] for _, logs in logged.logs if "loss" in logs]
        outcomes.append((losses, trainer.model.state_dict(), torch.get_rng_state()))
    (losses, weights, state), (our_losses, our_weights, our_state) = outcomes
    assert our_losses == losses
    assert len(losses) == 4
    assert all(torch.equal(weights[name], our_weights[name]) for name in weights)
    assert torch.equal(state, our_state)
    assert trainer.processing_class.pad_token is None
    return trainer, {step: logs for step, logs in logged.logs if MARGIN in logs}


if __name__ == "__main__":
    from benedect import evaluate

    trained, scores = train_twice(*sys.argv[1:])
    assert trained.args.world_size == 2
    if trained.is_world_process_zero():
        alone = evaluate(trained.model, trained.processing_class, data=sys.argv[2], limit=5)
        assert abs(alone["benedect_pairs/margin"] - scores[4][MARGIN]) < 1e-4
        print("two ranks agree")
    torch.distributed.barrier()
    torch.distributed.destroy_process_group()
