"""Scoring a model that is in memory, and leaving it and the process exactly as they were."""

import contextlib
import copy
import logging
import math
import random
import weakref
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import torch
import torch.distributed as dist
from lm_eval.evaluator import evaluate as run_lm_eval
from lm_eval.tasks import TaskManager

from benedect.prefix.model import PrefixHFLM
from benedect_data.exceptions import BenedectError
from benedect_data.named import Data, resolve
from lm_eval_tasks.benedect.harness.task import DATA_KEY
from lm_eval_tasks.benedect.kinds import kind_of
from lm_eval_tasks.benedect.prompts import FOLDER

DEFAULT_TASKS = ("benedect_pairs",)
DEFAULT_DATA = "public-matched"

_tokenizer_copies: weakref.WeakKeyDictionary[Any, tuple[object, Any]] = weakref.WeakKeyDictionary()


def evaluate(
    model: Any,
    tokenizer: Any,
    *,
    tasks: str | Sequence[str] = DEFAULT_TASKS,
    data: Data = DEFAULT_DATA,
    limit: int | None = None,
    batch_size: int = 8,
    apply_chat_template: bool = False,
) -> dict[str, float]:
    """Scores such as `{"benedect_pairs/accuracy": 0.74, "benedect_pairs/accuracy_stderr": ...}`.

    It runs in the calling process alone, so it is safe to call on one rank of many.
    """
    return headline(score(model, tokenizer, tasks, data, limit, batch_size, apply_chat_template))


def score(
    model: Any,
    tokenizer: Any,
    tasks: str | Sequence[str],
    data: Data,
    limit: int | None,
    batch_size: int,
    apply_chat_template: bool,
    *,
    sharded: bool = False,
    log_samples: bool = False,
) -> dict[str, Any] | None:
    """lm-eval's own results. If `sharded`, every rank must call it, and only rank 0 gets them."""
    if limit is not None and limit <= 0:
        raise BenedectError(f"limit is {limit}. Give a positive number, or None for all rows.")
    while isinstance(model, torch.nn.parallel.DistributedDataParallel | torch.nn.DataParallel):
        model = model.module
    model = getattr(model, "_orig_mod", model)  # torch.compile would recompile for every shape
    if not getattr(model, "can_generate", bool)():
        raise BenedectError(
            f"{type(model).__name__} is not a transformers language model. "
            "benedect scores causal and sequence-to-sequence models."
        )
    with _undisturbed(model):
        loaded = load_tasks(tasks, data)
        backend = _ShardedLM if sharded else PrefixHFLM
        lm = backend(model, tokenizer=_private_copy(tokenizer), batch_size=batch_size)
        return run_lm_eval(
            lm=lm,
            task_dict=loaded,
            limit=limit,
            bootstrap_iters=0,
            log_samples=log_samples,
            apply_chat_template=apply_chat_template,
            fewshot_as_multiturn=apply_chat_template,
        )


def headline(results: dict[str, Any] | None) -> dict[str, float]:
    scores = {}
    for task, metrics in (results or {}).get("results", {}).items():
        for key, value in metrics.items():
            name, _, filter_name = key.partition(",")
            if filter_name == kind_of(task).main_filter and not name.endswith("_stderr_stderr"):
                scores[f"{task}/{name}"] = math.nan if isinstance(value, str) else float(value)
    return scores


def load_tasks(tasks: str | Sequence[str], data: Data) -> dict[str, Any]:
    names = tuple(tasks.split(",") if isinstance(tasks, str) else tasks)
    return _load_tasks(names, str(data), resolve(data).signature)


@lru_cache(maxsize=4)
def _load_tasks(names: tuple[str, ...], data: str, signature: str) -> dict[str, Any]:
    """`signature` is only part of the cache's key."""
    manager = TaskManager(include_path=FOLDER, include_defaults=False, metadata={DATA_KEY: data})
    unknown = [name for name in names if not manager.match_tasks([name])]
    if unknown or not names:
        raise BenedectError(
            f"No such task: {', '.join(unknown) or 'none was given'}. Use names such as "
            "benedect_pairs, benedect_yesno or benedect_zero_correct."
        )
    return manager.load(manager.match_tasks(list(names)))


def _private_copy(tokenizer: Any) -> Any:
    """lm-eval gives a tokenizer a pad token, and encoding resets its truncation and padding."""
    if not hasattr(tokenizer, "encode"):
        raise BenedectError(f"Expected a transformers tokenizer, not {type(tokenizer).__name__}.")
    state = (len(tokenizer), tokenizer.chat_template, str(tokenizer.special_tokens_map))
    if _tokenizer_copies.get(tokenizer, (None,))[0] != state:
        _tokenizer_copies[tokenizer] = state, copy.deepcopy(tokenizer)
    return _tokenizer_copies[tokenizer][1]


@contextlib.contextmanager
def _undisturbed(model: Any) -> Iterator[None]:
    modes = [(module, module.training) for module in model.modules()]
    python_state, numpy_state = random.getstate(), np.random.get_state()
    # It warns at every call that the model is already loaded.
    backend_logger = logging.getLogger("lm_eval.models.huggingface")
    level = backend_logger.level
    backend_logger.setLevel(logging.ERROR)
    try:
        with torch.random.fork_rng([model.device] if model.device.type == "cuda" else []):
            yield
    finally:
        backend_logger.setLevel(level)
        random.setstate(python_state)
        np.random.set_state(numpy_state)
        for module, training in modes:
            module.training = training


class _ShardedLM(PrefixHFLM):
    """Shares the docs among the ranks of the process group that training has set up."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._rank, self._world_size = dist.get_rank(), dist.get_world_size()

    def all_gather(self, tensor: torch.Tensor) -> torch.Tensor:
        gathered = [torch.empty_like(tensor.reshape(-1)) for _ in range(self.world_size)]
        dist.all_gather(gathered, tensor.reshape(-1))
        return torch.cat(gathered)

    def barrier(self) -> None:
        dist.barrier()
