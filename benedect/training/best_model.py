"""Letting one of our scores be a Trainer's `metric_for_best_model`.

The Trainer chooses the best model, and stops early, by what its own `evaluate` returns.
"""

from collections.abc import Callable
from typing import Any

from transformers import IntervalStrategy

from benedect.training.evaluation import Evaluation
from benedect_data.exceptions import BenedectError

# W&B and TensorBoard file a key under train/ unless it begins with this.
EVAL = "eval_"


def task_named_in(args: Any) -> str | None:
    task, slash, _ = (args.metric_for_best_model or "").removeprefix(EVAL).partition("/")
    return task if slash and task.startswith("benedect_") else None


def check_metric(args: Any, evaluation: Evaluation) -> None:
    task, key = str(task_named_in(args)), args.metric_for_best_model.removeprefix(EVAL)
    known = evaluation.metrics(task)
    if key not in known:
        raise BenedectError(f"metric_for_best_model is {key}. Use one of {', '.join(known)}.")
    if args.greater_is_better != (direction := known[key].higher_is_better):
        raise BenedectError(
            f"The Trainer would keep the model with the worst {key}. "
            f"Set greater_is_better={direction}."
        )


def schedule_evaluations(args: Any, every: int | None) -> None:
    """A Trainer without an evaluation set has none. They must fall on saves, to be loaded again."""
    if args.eval_strategy != "no":
        return
    if args.save_strategy == "epoch":
        args.eval_strategy = IntervalStrategy.EPOCH
        return
    steps = args.save_steps if args.save_strategy == "steps" else every
    if not steps:
        raise BenedectError(
            "Nothing says when to look for the best model. Pass BenedectCallback(every=N)."
        )
    args.eval_strategy, args.eval_steps = IntervalStrategy.STEPS, steps


def join_evaluations(trainer: Any, scores: Callable[[], dict[str, float]]) -> None:
    handler = trainer.callback_handler

    def evaluate(*args: Any, **kwargs: Any) -> dict[str, float]:
        metrics: dict[str, float] = {}
        if trainer.eval_dataset is not None or args or kwargs.get("eval_dataset"):
            # Several sets are evaluated by recursion. Early stopping must hear of them once, with
            # our scores among them.
            leave_evaluations(trainer)
            handler.on_evaluate = lambda *_: trainer.control
            try:
                metrics = trainer.evaluate(*args, **kwargs)
            finally:
                trainer.evaluate = evaluate
                del handler.on_evaluate
        metrics |= scores()
        trainer.control = handler.on_evaluate(trainer.args, trainer.state, trainer.control, metrics)
        return metrics

    trainer.evaluate = evaluate


def leave_evaluations(trainer: Any) -> None:
    del trainer.evaluate
