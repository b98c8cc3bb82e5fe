"""The adapters for a transformers model in this process."""

import inspect
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from benedect_data.exceptions import BenedectError
from benedect_scoring import thinking
from lm_eval_tasks.benedect.harness.attempts import Request
from lm_eval_tasks.benedect.harness.attributes import replace_attributes
from lm_eval_tasks.benedect.harness.backends.base import Backend, Replacements
from lm_eval_tasks.benedect.harness.routing import route

_HALF_PRECISION = ("torch.float16", "torch.bfloat16")
# Of a model's generation_config, these say how its texts are formed, and not which it writes.
_FORM = {
    *("bos_token_id", "eos_token_id", "pad_token_id", "decoder_start_token_id"),
    *("forced_bos_token_id", "use_cache", "cache_implementation", "transformers_version"),
}


class Transformers(Backend):
    """Any LM whose `model` is one, such as a wrapper around `hf`.

    - Refused are a model whose output layer was overwritten, one that is split into a pipeline,
      and a softmax_dtype of half precision.
    - Markers of thinking that are special tokens stay in the text.
    - The model's own penalties do not bend greedy decoding, nor its own length a budget.
    """

    @property
    def _model(self) -> Any:
        return getattr(self.lm, "model", None)

    @property
    def default_sampling(self) -> Mapping[str, Any]:
        own = getattr(self._model, "generation_config", None)
        return {name: getattr(own, name, None) for name in ("top_k", "top_p")}

    def check(self, chat: bool, generates: bool) -> None:
        if self._has_lost_its_output_layer():
            raise BenedectError(
                "--model hf has overwritten this model's output layer, as it does to FLAN-T5 under "
                "transformers 5, so its scores would mean nothing. Use --model hf-prefix."
            )
        if str(getattr(self.lm, "softmax_dtype", None)) in _HALF_PRECISION:
            raise BenedectError(
                "In half precision, the likelihoods of close texts round into ties. Leave out "
                "softmax_dtype from --model_args."
            )
        if hasattr(self._model, "_pp_stage"):
            raise BenedectError(
                "Under pipeline parallelism, transformers generates wrong text for padded prompts. "
                "Use tp_plan=auto in --model_args, or --model vllm."
            )

    def _has_lost_its_output_layer(self) -> bool:
        """FLAN-T5 and mT5 have their own, which `hf` ties away under transformers 5."""
        model = self._model
        config = getattr(model, "config", None)
        is_mt5 = getattr(config, "model_type", None) == "mt5"
        if getattr(config, "scale_decoder_outputs", True) and not is_mt5:
            return False
        return model.get_output_embeddings().weight is model.get_input_embeddings().weight

    def _generate_texts(self, requests: list[Request]) -> Sequence[str]:
        if (own := getattr(self._model, "generation_config", None)) is None:
            return self._ask_lm(requests)
        stock = type(own)()

        def generate_without(names: set[str], group: list[Request]) -> Sequence[str]:
            known = [name for name in names if hasattr(stock, name) and not name.startswith("_")]
            with replace_attributes(own, **{name: getattr(stock, name) for name in known}):
                return self._ask_lm(group)

        if seeds := [request.seed for request in requests if request.seed]:
            from transformers import set_seed

            # For draws that we cannot reach. After a restart they would else repeat earlier ones.
            set_seed(sum(seeds) % 2**32)
        sampled = partial(generate_without, {"max_new_tokens"})
        greedy = partial(generate_without, own.to_diff_dict().keys() - _FORM)
        return route(requests, lambda request: request.args[1].get("do_sample"), sampled, greedy)

    def _ask_lm(self, requests: list[Request]) -> Sequence[str]:
        return self.lm.generate_until(requests)

    def _while_generating(self) -> Replacements:
        return super()._while_generating() | self._keeping_markers()

    def _without_appended_eos(self) -> Replacements:
        if (eos := self._appended_eos()) is None or not hasattr(self.lm, "tok_batch_encode"):
            return super()._without_appended_eos()
        own_encode = self.lm.tok_batch_encode

        def encode(*args: Any, **kwargs: Any) -> tuple[Any, Any]:
            ids, mask = own_encode(*args, **kwargs)  # padded on the left
            return (ids[:, :-1], mask[:, :-1]) if (ids[:, -1] == eos).all() else (ids, mask)

        return super()._without_appended_eos() | {"tok_batch_encode": encode}

    def _keeping_markers(self) -> Replacements:
        """`hf` decodes without special tokens, and some models mark their thinking with those."""
        if not (hasattr(self.lm, "tok_batch_encode") and hasattr(self.lm, "tok_decode")):
            return {}
        own_decode, closer = self.lm.tok_decode, self.think_end_token

        def is_marked(text: str) -> bool:
            return thinking.has_marker(text) or bool(closer and closer in text)

        def is_padding(token: int) -> bool:
            return not own_decode([token]) and not is_marked(own_decode([token], False))

        def decode(tokens: Any, skip_special_tokens: bool = True) -> str:
            if not (skip_special_tokens and is_marked(own_decode(tokens, False))):
                return own_decode(tokens, skip_special_tokens)
            # A decoder's output begins with a token of its own.
            start, end = 1 if self.is_encoder_decoder else 0, len(tokens)
            while end and is_padding(tokens[end - 1]):
                end -= 1
            return own_decode(tokens[start:end], False)

        return {"tok_decode": decode}


class HF(Transformers):
    """`hf`, and the back ends that are built on it.

    - Likelihoods are added up in float32.
    - A batch size of `auto` is found once.
    - An encoder-decoder keeps its budget, to which `hf` would add the padded prompt's length.
    - Each attempt is sampled from its own seed, and kept as soon as its row of the batch ends.
    """

    _most_at_once = None
    shows_tokens = honours_seeds = True
    _batch_size: int | None = None

    def _ask_lm(self, requests: list[Request]) -> Sequence[str]:
        from lm_eval_tasks.benedect.harness.backends.hf_batches import tracking_rows

        has_switch = "disable_tqdm" in inspect.signature(self.lm.generate_until).parameters
        with tracking_rows(self.lm):
            return self.lm.generate_until(requests, **{"disable_tqdm": True} if has_switch else {})

    def _while_scoring(self) -> Replacements:
        import torch

        # Without one, `hf` would add up log-probabilities in the type of the logits.
        dtype = getattr(self.lm, "softmax_dtype", None) or torch.float32
        replacements = super()._while_scoring() | {"softmax_dtype": dtype}
        if self.is_resumed and self.ranks > 1 and getattr(self.lm, "batch_size", None) == "auto":
            # Ranks would wait for each other to agree on one, though some have nothing left.
            replacements["_detect_batch_size"] = self._detect_alone
        return replacements

    def _detect_alone(self, *args: Any, **kwargs: Any) -> int:
        with replace_attributes(self.lm, _world_size=1):
            return type(self.lm)._detect_batch_size(self.lm, *args, **kwargs)

    def _while_generating(self) -> Replacements:
        return super()._while_generating() | self._with_one_batch_size() | self._within_budget()

    def _within_budget(self) -> Replacements:
        if not self.is_encoder_decoder:
            return {}
        own_generate = self.lm._model_generate

        def generate(context: Any, max_length: int, **options: Any) -> Any:
            budget = max(max_length - context.shape[1], 1)
            return own_generate(context=context, max_length=budget + 1, **options)

        return {"_model_generate": generate}

    def _with_one_batch_size(self) -> Replacements:
        """`hf` would find it at every call, together with ranks that may make fewer calls."""
        if getattr(self.lm, "batch_size", None) != "auto":
            return {}
        own_detect = self.lm._detect_batch_size

        def detect() -> int:
            self._batch_size = self._batch_size or own_detect()
            return self._batch_size

        if self.lm.world_size > 1 and self._batches_as_hf():
            detect()  # now, since a rank's answers may all be cached
        return {"_detect_batch_size": detect}

    def _batches_as_hf(self) -> bool:
        return True


class HFPrefix(HF):
    """`hf-prefix` never ties weights, keeps any budget, and when it shares finds a batch size."""

    def _has_lost_its_output_layer(self) -> bool:
        return False

    def _within_budget(self) -> Replacements:
        return {}

    def _batches_as_hf(self) -> bool:
        return self.lm.engine is None
