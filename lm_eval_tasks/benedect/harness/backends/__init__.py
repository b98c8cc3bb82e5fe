"""One adapter for each family of lm-eval's back ends. Each says what we change in it, and why.

The changes hold for our own requests only. Those of `Backend` apply to all families.
"""

from typing import Any

from lm_eval_tasks.benedect.harness.backends import huggingface, refused, servers, vllm
from lm_eval_tasks.benedect.harness.backends.base import Backend, without_cache

# By the name of a class, since importing it would load torch or vLLM. Its subclasses count too.
_FAMILIES: dict[str, type[Backend]] = {
    "HFLM": huggingface.HF,
    "PrefixHFLM": huggingface.HFPrefix,
    "VLLM": vllm.VLLM,
    "TemplateAPI": servers.Server,
    "LocalChatCompletion": servers.ChatServer,
    "OpenAIChatCompletion": servers.OpenAIChat,
    "AnthropicChat": servers.ChatServer,
    "GGUFLM": refused.GGUF,
    "SGLANGGENERATEAPI": refused.SGLangGenerate,
}
# The subclasses of these speak to other servers, and do not count.
_SINGLE_CLASSES: dict[str, type[Backend]] = {
    "OpenAICompletionsAPI": servers.OpenAICompletions,
    "LocalCompletionsAPI": servers.LocalCompletions,
    "LocalChatCompletion": servers.LocalChat,
}


def adapter_for(evaluated: Any) -> Backend:
    """For what the evaluator holds, or for None."""
    lm = without_cache(evaluated)
    # A user's own class may have one of those names by chance.
    names = [
        family.__name__ if family.__module__.startswith(("lm_eval.", "benedect.")) else ""
        for family in type(lm).__mro__
    ]
    is_transformers = hasattr(getattr(lm, "model", None), "generation_config")
    other = huggingface.Transformers if is_transformers else Backend
    family = next((_FAMILIES[name] for name in names if name in _FAMILIES), other)
    return _SINGLE_CLASSES.get(names[0], family)(evaluated)
