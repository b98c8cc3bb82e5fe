"""Stopping a run that would give a misleading score, before anything is paid for."""

import logging
from collections import Counter
from dataclasses import dataclass

from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSpec
from inspect_ai.model import CachePolicy, GenerateConfig, ModelName, get_model
from inspect_ai.scorer import SampleScore
from pydantic import JsonValue

from benedect.adapters.inspect import hf
from benedect.adapters.inspect.insides import users_config
from benedect.analysis.inspect_settings import generation_of
from benedect_data.exceptions import BenedectError
from benedect_scoring.attempts import MOST_ATTEMPTS
from benedect_scoring.kinds.base import AnyKind
from lm_eval_tasks.benedect.harness.attempts import require_sampling

logger = logging.getLogger(__name__)

# The first two apply no chat template, and the others do not say when they cut a reply off.
_UNFIT_PROVIDERS = ("openai-api-completions", "vllm-completions", "nnterp", "transformer_lens")


@dataclass
class Preflight:
    """An `EarlyStopping`, since that alone is told the chosen rows and epochs before they run."""

    kind: AnyKind

    async def start_task(self, task: EvalSpec, samples: list[Sample], epochs: int) -> str:
        model = get_model()
        config = users_config(model)
        self._check_balance(task, samples)
        self._check_sampling(task, config, epochs)
        _check_options(config)
        _check_provider(ModelName(model).api)
        if hf.runs(model):
            hf.check_markers(model)
        elif task.config.log_model_api is False:
            raise BenedectError(
                "Some providers drop the temperature, and with --no-log-model-api the run could "
                "not record what was really sent. Leave out that option."
            )
        return "benedect"

    async def schedule_sample(self, id: str | int, epoch: int) -> None:
        pass

    async def complete_sample(
        self, id: str | int, epoch: int, scores: dict[str, SampleScore]
    ) -> None:
        pass

    async def complete_task(self) -> dict[str, JsonValue]:
        return {}

    def _check_balance(self, task: EvalSpec, samples: list[Sample]) -> None:
        """On any other mix, a model that always says the same would not score 50%."""
        if self.kind.takes_documents:
            return
        docs = [sample.metadata or {} for sample in samples]
        if isinstance(task.config.limit, int) and len(docs) % 2 and len(docs) > 1:
            logger.warning("--limit is odd, so the last row has no twin, and is not scored.")
            docs.pop()
        correct, errors = (
            Counter(self.kind.own_prompt_of(doc) for doc in docs if doc["is_error"] is side)
            for side in (False, True)
        )
        if correct != errors:
            raise BenedectError(
                f"The chosen samples are {correct.total():,} correct passages and "
                f"{errors.total():,} with an error. Unless each prompt has as many of both, "
                "guessing would pay. Take both twins of each pair, as an even --limit does."
            )

    def _check_sampling(self, task: EvalSpec, config: GenerateConfig, epochs: int) -> None:
        if epochs > MOST_ATTEMPTS:
            raise BenedectError(f"--epochs is {epochs:,}. Give at most {MOST_ATTEMPTS:,}.")
        if epochs > 1 and isinstance(config.cache, CachePolicy) and not config.cache.per_epoch:
            raise BenedectError(
                "With per_epoch=False, the cache would give every attempt the same reply. Leave "
                "that out of its policy."
            )
        options = generation_of(self.kind, config.model_dump(exclude_none=True), task.model_args)
        try:
            require_sampling(epochs, options)
        except BenedectError:
            raise BenedectError(
                f"--epochs is {epochs}, but decoding is greedy, so every attempt would be the "
                "same. Sample as the model's makers advise, such as with --temperature 0.6 "
                "--top-p 0.95. For a model that allows no other, give --temperature 1."
            ) from None


def _check_provider(provider: str) -> None:
    if provider in _UNFIT_PROVIDERS:
        raise BenedectError(
            f"With Inspect's {provider} provider, a score would not be that of the same model "
            "under lm-eval. Use openai-api, vllm or hf, or run a base model with lm-eval."
        )


def _check_options(config: GenerateConfig) -> None:
    # As under lm-eval, one such as <|im_end|> ends the turn, and may be sent.
    if stops := [stop for stop in config.stop_seqs or () if not stop.startswith(("<", "["))]:
        raise BenedectError(
            f"--stop-seqs has {stops[0]!r}, which could end a model's thinking, and that would be "
            "read as its answer. Leave it out: each answer is cut at its prompt's own stop string."
        )
    if (config.num_choices or 1) > 1:
        raise BenedectError(
            f"Only one of --num-choices would be scored. Use --epochs {config.num_choices}."
        )
    if config.fallback_models:
        raise BenedectError(
            "With --fallback-models, another model's answers would count as this one's. Leave it "
            "out, and a refusal is counted as such."
        )
