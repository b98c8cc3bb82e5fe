"""Scoring a model that is in memory, and leaving it and the process exactly as they were."""

import contextlib
import copy
import logging
import math
import random
import weakref
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

import numpy as np
import torch
import torch.distributed as dist
from lm_eval.evaluator import evaluate as run_lm_eval
from lm_eval.tasks import TaskManager

from benedect.analysis import slices
from benedect.analysis.presentation import tracked_metrics
from benedect.analysis.runs import measure
from benedect.training import CUT_OFF, DEFAULT_DATA, DEFAULT_TASKS
from benedect.training.backends import back_end, unwrapped
from benedect.training.sharding import is_sharded, require_data_parallelism
from benedect_data.exceptions import BenedectError
from benedect_data.named import Data, resolve
from benedect_scoring.answers import Answer
from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.kinds.base import TextKind
from benedect_scoring.metrics import Metric
from lm_eval_tasks.benedect.harness.diagnosis import ThinkingCutOffError
from lm_eval_tasks.benedect.harness.samples import responses_in
from lm_eval_tasks.benedect.harness.scoring import main_filter
from lm_eval_tasks.benedect.harness.task import DATA_KEY
from lm_eval_tasks.benedect.harness.task_files import FOLDER, fitting_tasks

logger = logging.getLogger("lm_eval.benedect")

_tokenizer_copies: weakref.WeakKeyDictionary[Any, tuple[object, Any]] = weakref.WeakKeyDictionary()


@dataclass(frozen=True)
class Evaluation:
    """What a model is scored on, and how."""

    tasks: str | Sequence[str]
    data: Data
    limit: int | None
    batch_size: int
    apply_chat_template: bool
    max_length: int | None = None

    def __post_init__(self) -> None:
        if self.limit is not None and self.limit <= 0:
            raise BenedectError(
                f"limit is {self.limit}. Give a positive number, or None for all rows."
            )

    def load_tasks(self) -> dict[str, Any]:
        names = tuple(self.tasks.split(",") if isinstance(self.tasks, str) else self.tasks)
        edition = resolve(self.data)
        loaded = _load_tasks(names, str(self.data), edition.signature, edition.has_documents)
        in_twins = fitting_tasks(loaded["tasks"], has_documents=False)
        if self.limit == 1 and any(kind_of(task).id_column == "id" for task in in_twins):
            raise BenedectError("A limit of 1 takes a row without its twin. Give 2 or more.")
        return loaded

    def results(self, model: Any, tokenizer: Any, *, on_all_ranks: bool = False) -> Any:
        """lm-eval's own. Of ranks that share the docs, only the first gets them."""
        with self._running(model, tokenizer) as (lm, run):
            tasks = self.load_tasks()["tasks"].values()
            docs = min(self.limit or math.inf, *(len(task.eval_docs) for task in tasks))
            # A rank without docs would fail and leave the others waiting.
            if on_all_ranks and dist.get_world_size() <= docs:
                lm.share_docs()
            return run()

    def check_prompts(self, model: Any, tokenizer: Any) -> None:
        """Raises if any is too long, and has the model answer none."""
        with self._running(model, tokenizer) as (lm, run), contextlib.suppress(_RequestsBuilt):
            lm.loglikelihood = lm.generate_until = _stop_at_first_request
            run()

    @contextlib.contextmanager
    def _running(self, model: Any, tokenizer: Any) -> Iterator[tuple[Any, Callable[..., Any]]]:
        wrapped, model = model, unwrapped(model)
        require_data_parallelism(wrapped)
        options = {"batch_size": self.batch_size, "max_length": self.max_length}
        with _undisturbed(model), back_end(model, _private_copy(tokenizer), **options) as lm:
            run = partial(
                run_lm_eval,
                lm=lm,
                task_dict=self.load_tasks(),
                limit=self.limit,
                bootstrap_iters=0,
                apply_chat_template=self.apply_chat_template,
                fewshot_as_multiturn=self.apply_chat_template,
            )
            yield lm, run

    def scores(self, model: Any, tokenizer: Any, *, on_all_ranks: bool) -> dict[str, float]:
        try:
            results = self.results(model, tokenizer, on_all_ranks=on_all_ranks)
        except ThinkingCutOffError:  # which must not end a training run
            return self._scores_without_answers(model, tokenizer, on_all_ranks)
        found = [results and _scores_in(results)]
        if on_all_ranks:  # each of which may have to decide whether to stop or save
            dist.broadcast_object_list(found, src=0)
        return found[0]

    def _scores_without_answers(
        self, model: Any, tokenizer: Any, on_all_ranks: bool
    ) -> dict[str, float]:
        tasks = self.load_tasks()["tasks"]
        in_words = [task for task in tasks if isinstance(kind_of(task), TextKind)]
        logger.warning("The scores of %s are NaN, because %s", ", ".join(in_words), CUT_OFF)
        keys = [key + end for t in in_words for key in self.metrics(t) for end in ("", "_stderr")]
        scores = dict.fromkeys(keys, math.nan)
        if others := [task for task in tasks if task not in in_words]:
            rest = replace(self, tasks=others)
            scores |= rest.scores(model, tokenizer, on_all_ranks=on_all_ranks)
        return scores

    def metrics(self, task: str) -> dict[str, Metric]:
        """By the key of their score."""
        kind, docs = kind_of(task), self.load_tasks()["tasks"][task].eval_docs
        families = sorted({doc["family"] for doc in docs[: self.limit] if "family" in doc})
        known = {f"{task}/{metric.name}": metric for metric in kind.metrics}
        return known | {f"{task}/{f}/{m.name}": m for f in families for m in tracked_metrics(kind)}


class _RequestsBuilt(Exception):
    pass


def _stop_at_first_request(*_: object, **__: object) -> None:
    raise _RequestsBuilt


def evaluate(
    model: Any,
    tokenizer: Any,
    *,
    tasks: str | Sequence[str] = DEFAULT_TASKS,
    data: Data = DEFAULT_DATA,
    limit: int | None = None,
    batch_size: int = 8,
    apply_chat_template: bool = False,
    max_length: int | None = None,
) -> dict[str, float]:
    """Scores such as `{"benedect_pairs/accuracy": 0.74, "benedect_pairs/accuracy_stderr": ...}`.

    `model` is a transformers model, or with `max_length` any module from tokens to logits. If its
    weights are sharded, every rank must call this. Otherwise it runs in the calling process alone.
    """
    evaluation = Evaluation(tasks, data, limit, batch_size, apply_chat_template, max_length)
    return evaluation.scores(model, tokenizer, on_all_ranks=is_sharded(unwrapped(model)))


def _scores_in(results: dict[str, Any]) -> dict[str, float]:
    scores: dict[str, float] = {}
    for task in results["samples"]:
        kind, answers = kind_of(task), answers_in(results, task)
        scores |= _estimates(task, kind.metrics, answers)
        for family, own in slices.group(answers, slices.by_family).items():
            scores |= _estimates(f"{task}/{family}", tracked_metrics(kind), own)
    return scores


def _estimates(part: str, metrics: Sequence[Metric], answers: list[Answer]) -> dict[str, float]:
    scores: dict[str, float] = {}
    for metric in metrics:
        found = measure(metric, answers)
        scores |= {f"{part}/{metric.name}": found.value}
        scores |= {f"{part}/{metric.name}_stderr": found.stderr}
    return scores


def answers_in(results: dict[str, Any], task: str) -> list[Answer]:
    """Those that were scored, which the last row of an odd limit is not."""
    kind = kind_of(task)
    return [
        Answer.of(kind, sample["doc"], *responses_in(kind, sample))
        for sample in results["samples"][task]
        if sample["filter"] == main_filter(kind) and sample[kind.headline.name] is not None
    ]


@lru_cache(maxsize=4)
def _load_tasks(
    names: tuple[str, ...], data: str, signature: str, has_documents: bool
) -> dict[str, Any]:
    """`signature` is only part of the cache's key."""
    manager = TaskManager(include_path=FOLDER, include_defaults=False, metadata={DATA_KEY: data})
    unknown = [name for name in names if not manager.match_tasks([name])]
    if unknown or not names:
        raise BenedectError(
            f"No such task: {', '.join(unknown) or 'none was given'}. Use names such as "
            "benedect_pairs, benedect_yesno or benedect_zero_correct."
        )
    audits = set(fitting_tasks(known_tasks(), has_documents=True))
    misfits = set(manager.all_tasks) - audits if has_documents else audits
    # A pattern leaves those out. One that is named alone is refused, with the cure.
    matches = (set(manager.match_tasks([name])) for name in names)
    return manager.load(sorted({task for own in matches for task in own - misfits or own}))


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
    with contextlib.ExitStack() as undo:
        undo.callback(random.setstate, random.getstate())
        undo.callback(np.random.set_state, np.random.get_state())
        for module in model.modules():
            undo.callback(setattr, module, "training", module.training)
        # It warns at every call that the model is already loaded.
        backend_logger = logging.getLogger("lm_eval.models.huggingface")
        undo.callback(backend_logger.setLevel, backend_logger.level)
        backend_logger.setLevel(logging.ERROR)
        with torch.random.fork_rng([*{w.device for w in model.parameters() if w.is_cuda}]):
            model.eval()
            yield
