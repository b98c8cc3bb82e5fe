"""Scoring from a transformers `Trainer`."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from tqdm import tqdm
from transformers import Trainer, TrainerCallback

from benedect.prefix.ranks import has_ranks
from benedect.training import DEFAULT_DATA, DEFAULT_TASKS, best_model, sharding
from benedect.training.evaluation import Evaluation
from benedect_data.exceptions import BenedectError
from benedect_data.named import Data
from lm_eval_tasks.benedect.harness.attributes import replace_attributes

T = TypeVar("T")


class BenedectCallback(TrainerCallback):
    """Scores the model every `every` steps, or at each save, and logs through the Trainer.

    Training is the same with it as without, bit for bit.
    """

    def __init__(
        self,
        *,
        tasks: str | Sequence[str] = DEFAULT_TASKS,
        data: Data = DEFAULT_DATA,
        limit: int | None = None,
        every: int | None = None,
        batch_size: int = 8,
        apply_chat_template: bool = False,
        max_length: int | None = None,
    ) -> None:
        if every is not None and (not isinstance(every, int) or every < 1):
            raise BenedectError(f"every is {every}. Give a number of steps, or None for each save.")
        self._evaluation = Evaluation(
            tasks, data, limit, batch_size, apply_chat_template, max_length
        )
        self._every = every
        self._latest: tuple[int, dict[str, float]] | None = None

    def on_init_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        # Early stopping checks the schedule as training begins, maybe before we are called.
        if self._chooses_best_model(args):
            best_model.schedule_evaluations(args, self._every)

    def on_train_begin(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self._trainer, self._latest = _calling_trainer(), None
        if problem := self._problem(args):
            raise BenedectError(f"BenedectCallback cannot serve this run: {problem}")
        sharding.require_data_parallelism(self._trainer.model_wrapped)
        # All prompts, and a trial on a few rows, so that whatever else is wrong shows now.
        self._call(self._evaluation.check_prompts)
        trial = replace(self._evaluation, limit=min(self._evaluation.limit or 2, 2))
        self._call(partial(trial.results, on_all_ranks=has_ranks()))
        if self._chooses_best_model(args):
            best_model.check_metric(args, self._evaluation)
            best_model.schedule_evaluations(args, self._every)
            state.compute_steps(args, state.max_steps)
            best_model.join_evaluations(self._trainer, self._scores_of_this_step)

    def on_train_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if self._chooses_best_model(args):
            best_model.leave_evaluations(self._trainer)

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        # Before the save, so that the checkpoint's own log holds its score.
        if state.global_step % self._every == 0 if self._every else control.should_save:
            self._scores_of_this_step()

    def on_epoch_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if self._every is None and control.should_save:
            self._scores_of_this_step()

    def on_save(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if self._every is None:
            self._scores_of_this_step()

    def _chooses_best_model(self, args: Any) -> bool:
        """Among several callbacks, the one that has the metric's task does."""
        task = best_model.task_named_in(args)
        return bool(task) and task in self._evaluation.load_tasks()["tasks"]

    def _problem(self, args: Any) -> str | None:
        trainer, task = self._trainer, best_model.task_named_in(args)
        ours = [c for c in trainer.callback_handler.callbacks if isinstance(c, BenedectCallback)]
        if task and sum(callback._chooses_best_model(args) for callback in ours) != 1:
            return (
                f"metric_for_best_model names {task}, so exactly one callback must have that task."
            )
        parallelism = getattr(trainer.accelerator, "parallelism_config", None)
        # DeepSpeed's autotp is in no ParallelismConfig.
        ranks_a_pass = getattr(parallelism, "non_data_parallel_size", 1) * trainer.get_tp_size()
        if ranks_a_pass > 1 or trainer.is_fsdp_xla_enabled:
            return sharding.UNSUPPORTED
        if trainer.processing_class is None:
            return "it needs the tokenizer. Pass Trainer(processing_class=tokenizer)."
        if self._every is None and args.save_strategy == "no":
            return 'it scores at each save, and save_strategy is "no". Pass every=N.'
        return None

    def _call(self, with_model_and_tokenizer: Callable[[Any, Any], T]) -> T:
        trainer = self._trainer
        tokenizer = getattr(trainer.processing_class, "tokenizer", trainer.processing_class)
        with _without_progress_bars() if trainer.args.disable_tqdm else nullcontext():
            return with_model_and_tokenizer(trainer.model, tokenizer)

    def _scores_of_this_step(self) -> dict[str, float]:
        """Scores and logs once a step, however often it is asked."""
        trainer = self._trainer
        if self._latest is None or self._latest[0] != trainer.state.global_step:
            scores = self._call(partial(self._evaluation.scores, on_all_ranks=has_ranks()))
            logs = {best_model.EVAL + key: value for key, value in scores.items()}
            self._latest = trainer.state.global_step, logs
            # Logging clears this flag, and the Trainer would skip its own loss for the step.
            should_log = trainer.control.should_log
            trainer.log(dict(logs))
            trainer.control.should_log = should_log
            # W&B and TensorBoard need the prefix. The history also has the keys of `evaluate`.
            trainer.state.log_history[-1].update(scores)
        return self._latest[1]


def _without_progress_bars() -> ExitStack:
    """The one that lm-eval shows while it builds requests has no switch."""
    own = tqdm.__init__
    return replace_attributes(tqdm, __init__=lambda *a, **kw: own(*a, **kw | {"disable": True}))


def _calling_trainer() -> Any:
    """Callbacks are not handed the Trainer, and only it knows where the logs go."""
    frame = inspect.currentframe()
    while frame is not None:
        if isinstance(caller := frame.f_locals.get("self"), Trainer):
            return caller
        frame = frame.f_back
    raise BenedectError("BenedectCallback needs a Trainer. In your own loop use benedect.evaluate.")
