"""The adapter for `vllm`, which needs no changes beyond those of `Backend`.

lm-eval has it keep special tokens, and builds its sampling settings from the request alone.
"""

from collections.abc import Mapping
from typing import Any

from lm_eval_tasks.benedect.harness.backends.base import Backend


class VLLM(Backend):
    @property
    def seed(self) -> object:
        return self.lm.model_args.get("seed")

    def _settings(self) -> list[Mapping[str, Any]]:
        """Its weights are in other processes, so their files stand for them, and a LoRA's too."""
        lora = {"lora_path": getattr(self.lm.lora_request, "lora_path", None)}
        return [*super()._settings(), lora]
