"""Scoring from a transformers `Trainer`."""

import inspect
import math
from collections.abc import Sequence
from typing import Any

import torch.distributed as dist
from transformers import Trainer, TrainerCallback

from benedect.training.evaluation import DEFAULT_DATA, DEFAULT_TASKS, headline, load_tasks, score
from benedect_data.exceptions import BenedectError
from benedect_data.named import Data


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
    ) -> None:
        if every is not None and (not isinstance(every, int) or every < 1):
            raise BenedectError(f"every is {every}. Give a number of steps, or None for each save.")
        self._tasks, self._data, self._limit, self._every = tasks, data, limit, every
        self._batch_size, self._apply_chat_template = batch_size, apply_chat_template
        self._scored_step: int | None = None

    def on_train_begin(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self._trainer, self._scored_step = _calling_trainer(), None
        if problem := self._problem(args):
            raise BenedectError(f"BenedectCallback cannot serve this run: {problem}")
        # A trial on a few rows, so that whatever else is wrong shows now.
        self._score(limit=min(self._limit, 2) if self._limit is not None else 2)

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        # Before the save, so that the checkpoint's own log holds its score.
        if state.global_step % self._every == 0 if self._every else control.should_save:
            self._log(state, control)

    def on_epoch_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if self._every is None and control.should_save:
            self._log(state, control)

    def on_save(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if self._every is None:
            self._log(state, control)

    def _problem(self, args: Any) -> str | None:
        trainer = self._trainer
        zero_stage = getattr(trainer.accelerator.state.deepspeed_plugin, "zero_stage", 0)
        split = any(hasattr(weight, "device_mesh") for weight in trainer.model.parameters())
        if args.fsdp or trainer.is_fsdp_enabled or zero_stage == 3 or split:
            return (
                "no rank holds the whole model (FSDP, ZeRO-3 or tensor parallelism). "
                "Score the checkpoints with `benedect sweep` instead."
            )
        if trainer.processing_class is None:
            return "it needs the tokenizer. Pass Trainer(processing_class=tokenizer)."
        if self._every is None and args.save_strategy == "no":
            return 'it scores at each save, and save_strategy is "no". Pass every=N.'
        return None

    def _score(self, limit: int | None) -> dict[str, float]:
        ranks = dist.get_world_size() if dist.is_initialized() else 1
        tasks = load_tasks(self._tasks, self._data)["tasks"].values()
        docs = min(limit or math.inf, *(len(task.eval_docs) for task in tasks))
        processor = self._trainer.processing_class
        results = score(
            self._trainer.model,
            getattr(processor, "tokenizer", processor),
            self._tasks,
            self._data,
            limit,
            self._batch_size,
            self._apply_chat_template,
            # A rank without docs would fail and leave the others waiting.
            sharded=1 < ranks <= docs,
        )
        return headline(results)

    def _log(self, state: Any, control: Any) -> None:
        if self._scored_step == state.global_step:
            return
        self._scored_step = state.global_step
        scores = self._score(self._limit)
        # Logging clears this flag, and the Trainer would skip its own loss for the step.
        should_log = control.should_log
        self._trainer.log(scores)
        control.should_log = should_log


def _calling_trainer() -> Any:
    """Callbacks are not handed the Trainer, and only it knows where the logs go."""
    frame = inspect.currentframe()
    while frame is not None:
        if isinstance(caller := frame.f_locals.get("self"), Trainer):
            return caller
        frame = frame.f_back
    raise BenedectError("BenedectCallback needs a Trainer. In your own loop use benedect.evaluate.")
