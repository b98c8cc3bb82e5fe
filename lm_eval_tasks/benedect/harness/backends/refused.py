"""The back ends that we refuse, because no change of ours would mend them."""

from typing import ClassVar

from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness.backends.base import Backend


class _Refused(Backend):
    fault: ClassVar[str]

    def check(self, chat: bool, generates: bool) -> None:
        raise BenedectError(
            f"--model {self.fault}, so its scores would not be the model's. The same server has an "
            "OpenAI-style API: use --model local-chat-completions or local-completions, with a "
            "base_url that ends in /v1/chat/completions or /v1/completions."
        )


class GGUF(_Refused):
    fault = "gguf sends no budget, and takes a failure for an empty answer"


class SGLangGenerate(_Refused):
    fault = "sglang-generate drops the markers of thinking, and ignores failures"
