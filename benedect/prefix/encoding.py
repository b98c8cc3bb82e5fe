"""From lm-eval's requests for generation to tokens and settings."""

import json
from functools import cache, cached_property
from typing import Any, NamedTuple

from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM
from lm_eval.models.utils import normalize_gen_kwargs

from benedect.prefix.sampler import Sampler
from benedect.prefix.scheduler import GenerationSettings
from lm_eval_tasks.benedect.harness.stops import Stops

_PENALTIES = ("encoder_repetition_penalty", "repetition_penalty")
_SAMPLING = ("do_sample", "temperature", "top_k", "top_p", "min_p")
# Settings that change no text, or that the shared path applies itself.
_SUPPORTED = {
    *_PENALTIES,
    *_SAMPLING,
    *("until", "max_gen_toks", "max_new_tokens", "use_cache"),
    *("cache_implementation", "transformers_version", "output_attentions", "output_hidden_states"),
    *("bos_token_id", "eos_token_id", "pad_token_id"),
}


class RequestOptions:
    """What some requests ask of one model."""

    def __init__(self, lm: HFLM, given: dict[str, Any]) -> None:
        self._lm, self._asked = lm, normalize_gen_kwargs(given, lm.max_gen_toks)
        budget = self._asked["max_gen_toks"]
        self.room_for_prompt = lm.max_length - (budget if lm.backend == "causal" else 0)
        if self.room_for_prompt < 1:
            raise ValueError(
                f"max_gen_toks={budget} leaves no room for a prompt in the model's "
                f"{lm.max_length} tokens. Lower it with --gen_kwargs, or raise max_length."
            )

    def unsupported(self) -> list[str]:
        """The settings, its own or the model's, that the shared path cannot apply."""
        own = self._lm.model.generation_config.to_diff_dict()
        # `hf` always passes its own max_length.
        in_force = {name for name in own if not name.startswith("_") and name != "max_length"}
        # `generate` has the words for a value that makes no sense.
        return sorted((in_force | set(self._asked)) - _SUPPORTED | self._sampler.out_of_range())

    @cached_property
    def stops(self) -> Stops:
        own = self._lm.model.generation_config.eos_token_id
        return Stops(self._lm, self._asked["until"], self._asked.get("eos_token_id", own))

    @cached_property
    def settings(self) -> GenerationSettings:
        budget = self._asked["max_gen_toks"]
        return GenerationSettings(budget, self.stops.is_finished, self._sampler)

    @cached_property
    def _sampler(self) -> Sampler:
        """The request's settings come first, then the model's, then those of transformers, whose
        top_k is 50. `hf` never takes the model's do_sample or temperature."""
        names = _PENALTIES + _SAMPLING if self._asked["do_sample"] else _PENALTIES
        config, _ = self._lm.model._prepare_generation_config(None)
        asked = {"temperature": 0.0, **self._asked}
        values = {name: asked.get(name, getattr(config, name)) for name in names}
        return Sampler(**{name: value for name, value in values.items() if value is not None})


class EncodedRequest(NamedTuple):
    instance: Instance
    tokens: list[int]
    is_cut: bool
    # One object for all requests that ask the same.
    options: RequestOptions


def encode(lm: HFLM, requests: list[Instance]) -> list[EncodedRequest]:
    """As under `hf`, a prompt that is too long is cut from the left."""
    known: dict[str, RequestOptions] = {}
    encoded = []

    @cache  # for the attempts at one prompt
    def tokens_of(context: str) -> list[int]:
        return lm.tok_batch_encode([context], truncation=lm.truncation)[0][0].tolist()

    for request in requests:
        context, given = request.args
        if (key := json.dumps(given, sort_keys=True, default=str)) not in known:
            known[key] = RequestOptions(lm, given)
        room = known[key].room_for_prompt
        tokens = tokens_of(context)
        encoded.append(EncodedRequest(request, tokens[-room:], len(tokens) > room, known[key]))
    return encoded
