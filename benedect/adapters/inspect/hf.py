"""Inspect's `hf` provider, which runs the model in this process, and checks little."""

from pathlib import Path
from typing import Any

from huggingface_hub import try_to_load_from_cache
from inspect_ai.model import ChatMessage, ChatMessageSystem, Model, ModelName

from benedect.adapters.inspect.insides import users_config
from benedect.analysis.runners import INSPECT_IN_PROCESS
from benedect_data.exceptions import BenedectError
from benedect_scoring import thinking


def runs(model: Model) -> bool:
    return ModelName(model).api == INSPECT_IN_PROCESS


def greedy(model: Model) -> dict[str, float]:
    """It samples unless it was made with do_sample=false, and then fails at temperature 0."""
    leaving_one_token = {"temperature": 1.0, "top_p": 1e-9}
    return leaving_one_token if _api(model).do_sample else {}


def opens_thinking(model: Model, messages: list[ChatMessage], passage: str) -> bool:
    return thinking.left_open(_prompt(model, messages), passage)


def room_in_context(model: Model, messages: list[ChatMessage]) -> int | None:
    """What the prompt leaves. The provider would go on beyond it, where a model writes noise."""
    api = _api(model)
    context = getattr(api.model.config.get_text_config(), "max_position_embeddings", None)
    prompt = api.tokenizer.encode(_prompt(model, messages), add_special_tokens=False)
    return context - len(prompt) if context else None


def check_markers(model: Model) -> None:
    api = _api(model)
    special = (str(t) for t in api.tokenizer.added_tokens_decoder.values() if t.special)
    markers = [token for token in special if thinking.has_marker(token) or token == "<|channel>"]
    if markers and api.enable_thinking is not False:
        raise BenedectError(
            f"Inspect's hf provider drops this model's {markers[0]}, so its thinking would be "
            "read as its answer. Serve it with a reasoning parser, or run it with lm-eval. If it "
            "does not think, say so with -M enable_thinking=false."
        )


def settings_of(model: Model) -> dict[str, Any]:
    """What the model's own files decide, and the header of a log does not hold."""
    api = _api(model)
    penalty = api.model.generation_config.repetition_penalty
    found = {
        "revision": _commit_of(model),
        "chat_template": (api.repo_config.chat_template.sha256 or "none")[:8],
        "repetition_penalty": None if penalty == 1 else penalty,
    }
    return {name: value for name, value in found.items() if value is not None}


def _commit_of(model: Model) -> str | None:
    """The Hub's cache names a snapshot after it."""
    arguments = model.model_args
    name = arguments.get("model_path") or model.name
    if Path(name).exists():
        return None
    found = try_to_load_from_cache(
        name, "config.json", arguments.get("cache_dir"), arguments.get("revision")
    )
    return Path(found).parent.name if isinstance(found, str) else None


def _prompt(model: Model, messages: list[ChatMessage]) -> str:
    system = users_config(model).system_message
    before = [ChatMessageSystem(content=system)] if system else []
    return _api(model).hf_chat([*before, *messages], [])


def _api(model: Model) -> Any:
    return model.api
