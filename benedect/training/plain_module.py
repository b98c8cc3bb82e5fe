"""A module from tokens to logits, dressed as much like a transformers model as lm-eval needs."""

from collections.abc import Callable, Mapping
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import GenerationConfig, PretrainedConfig
from transformers.modeling_outputs import CausalLMOutput

from benedect_data.exceptions import BenedectError

_TRIAL_LENGTH = 8


class PlainModel:
    """Rows are padded on the right, which a causal model cannot see, so it needs no mask."""

    def __init__(
        self, call: Callable[[Tensor], Any], device: torch.device, max_length: int, end: int | None
    ) -> None:
        self._call, self.device = call, device
        self.config = PretrainedConfig(max_position_embeddings=max_length)
        self.generation_config = GenerationConfig(eos_token_id=end)

    def __call__(self, tokens: Tensor) -> CausalLMOutput:
        with torch.no_grad():
            output = self._call(tokens)
        if isinstance(output, Mapping):
            output = output.get("logits")
        logits = (
            output[0] if isinstance(output, tuple | list) else getattr(output, "logits", output)
        )
        if not (isinstance(logits, Tensor) and logits.shape[:-1] == tokens.shape):
            got = list(logits.shape) if isinstance(logits, Tensor) else type(logits).__name__
            raise BenedectError(
                f"For tokens of shape {list(tokens.shape)} the model returned {got}. It must "
                "return logits for every position, as [rows, positions, vocabulary]. Wrap it in a "
                "module that does."
            )
        return CausalLMOutput(logits=logits)

    def require_causal(self) -> None:
        """A model that sees later tokens would be scored on what it has already been shown."""
        tokens = torch.arange(_TRIAL_LENGTH, device=self.device)[None]
        other = torch.cat([tokens[:, :2], tokens[:, 2:] + _TRIAL_LENGTH], dim=1)
        first, second = (self(row).logits[0, :2].float() for row in (tokens, other))
        if (first - second).abs().max() > 0.01 * first.std():
            raise BenedectError(
                "The model's logits depend on later tokens. benedect scores a plain module as a "
                "causal language model, so give it a causal mask."
            )

    def generate(
        self,
        input_ids: Tensor,
        attention_mask: Tensor,
        max_length: int,
        stopping_criteria: Callable[[Tensor, None], Tensor],
        pad_token_id: int,
        **_: Any,
    ) -> Tensor:
        """Greedily and with no cache, on rows that lm-eval has padded on the left."""
        starts = (attention_mask == 0).sum(dim=1)
        done = torch.zeros_like(starts, dtype=torch.bool)
        while input_ids.shape[1] < max_length and not done.all():
            rows = [row[start:] for row, start in zip(input_ids, starts, strict=True)]
            logits = self(pad_sequence(rows, batch_first=True)).logits
            last = logits[torch.arange(len(rows)), input_ids.shape[1] - 1 - starts]
            chosen = last.argmax(dim=-1).masked_fill(done, pad_token_id)
            input_ids = torch.cat([input_ids, chosen[:, None]], dim=1)
            done |= stopping_criteria(input_ids, None)
            done |= chosen == self.generation_config.eos_token_id
        return input_ids
