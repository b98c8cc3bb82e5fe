"""From lm-eval's requests for generation to tokens and settings."""

import json
from functools import cached_property
from typing import Any, NamedTuple

from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM
from lm_eval.models.utils import normalize_gen_kwargs

from benedect.prefix.scheduler import GenerationSettings
from lm_eval_tasks.benedect.harness.stops import Stops

# Settings that greedy decoding ignores, or that the shared path applies itself.
_SUPPORTED = {
    *("until", "max_gen_toks", "max_new_tokens", "do_sample", "repetition_penalty", "use_cache"),
    *("temperature", "top_p", "top_k", "min_p", "cache_implementation", "transformers_version"),
    *("bos_token_id", "eos_token_id", "pad_token_id", "output_attentions", "output_hidden_states"),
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
        supported = _SUPPORTED - {"do_sample"} if self._asked["do_sample"] else _SUPPORTED
        return sorted((in_force | set(self._asked)) - supported)

    @cached_property
    def stops(self) -> Stops:
        return Stops(self._lm, self._asked["until"], self._in_force("eos_token_id"))

    @cached_property
    def settings(self) -> GenerationSettings:
        penalty = self._in_force("repetition_penalty") or 1.0
        return GenerationSettings(self._asked["max_gen_toks"], self.stops.is_finished, penalty)

    def _in_force(self, name: str) -> Any:
        """As in `generate`, the request's settings replace the model's."""
        return self._asked.get(name, getattr(self._lm.model.generation_config, name))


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
    for request in requests:
        context, given = request.args
        if (key := json.dumps(given, sort_keys=True, default=str)) not in known:
            known[key] = RequestOptions(lm, given)
        room = known[key].room_for_prompt
        tokens = lm.tok_batch_encode([context], truncation=lm.truncation)[0][0].tolist()
        encoded.append(EncodedRequest(request, tokens[-room:], len(tokens) > room, known[key]))
    return encoded
