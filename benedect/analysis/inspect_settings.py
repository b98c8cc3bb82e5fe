"""The settings in the header of an Inspect log, by the names that they have under lm-eval."""

from collections.abc import Mapping
from typing import Any

from benedect.analysis.runners import INSPECT, RUNNER
from benedect.analysis.settings import (
    Setting,
    publishable,
    query_hash,
    revision_name,
    without_secrets,
)
from benedect_scoring.kinds.base import AnyKind
from lm_eval_tasks.benedect.harness.gen_kwargs import BY_DOCUMENT

_RENAMED = {"max_tokens": "max_gen_toks", "stop_seqs": "until"}
# Beside those that have none in lm-eval either.
_WITHOUT_EFFECT = {
    *("max_connections", "adaptive_connections", "max_transient_retries", "attempt_timeout"),
    *("stream_idle_timeout", "client_timeout", "stream", "streaming", "batch", "cache"),
    *("cache_prompt", "logprobs", "top_logprobs", "prompt_logprobs", "hidden_states"),
    *("fail_on_refusal", "parallel_tool_calls", "internal_tools", "max_tool_output"),
    *("model_path", "host", "port", "system_message"),
}


def model_in(spec: Mapping[str, Any]) -> str:
    """Without its provider, and without the name that the user gave an OpenAI-style service."""
    provider, _, name = spec["model"].partition("/")
    name = name.partition("/")[2] if provider == "openai-api" else name
    return str((spec.get("model_args") or {}).get("model_path") or name)


def generation_of(
    kind: AnyKind, config: Mapping[str, Any], model_args: Mapping[str, Any]
) -> dict[str, Any]:
    """The task's own options, with the user's laid over them."""
    own = {name: value for name, value in kind.prompt.generation.items() if value != []}
    if kind.takes_documents:
        own["max_gen_toks"] = BY_DOCUMENT
    users = _counted(config)
    if users.get("temperature"):
        users["do_sample"] = model_args.get("do_sample", True)
        users["temperature"] *= bool(users["do_sample"])
    return own | users


def settings_of(
    kind: AnyKind,
    spec: Mapping[str, Any],
    config: Mapping[str, Any],
    sent_otherwise: Mapping[str, Any],
    of_its_files: Mapping[str, Any],
) -> tuple[dict[str, Setting], dict[str, Setting]]:
    """Also gives the options for generation that were really sent."""
    provider, service, *_ = spec["model"].split("/")
    arguments = spec.get("model_args") or {}
    sent = publishable({**generation_of(kind, config, arguments), **sent_otherwise})
    if "temperature" in sent_otherwise:
        sent.pop("do_sample", None)
    place = {
        "service": service if provider == "openai-api" else None,
        "base_url": spec.get("model_base_url"),
    }
    settings = {
        RUNNER: INSPECT,
        "backend": provider,
        "revision": arguments.get("revision"),
        "revision_name": revision_name(str(arguments.get("revision") or "main")),
        "chat_template": "server",
        "system_instruction": config.get("system_message"),
        "query": query_hash(model_in(spec)),
        **publishable(place | _counted(arguments) | _counted(config)),
        **of_its_files,
        **sent_otherwise,
        "temperature": sent.get("temperature") or None,
        "do_sample": None,
    }
    chosen = {name: value for name, value in settings.items() if value not in (None, "")}
    return without_secrets(chosen), without_secrets(sent)


def _counted(options: Mapping[str, Any]) -> dict[str, Any]:
    return {_RENAMED.get(k, k): value for k, value in options.items() if k not in _WITHOUT_EFFECT}
