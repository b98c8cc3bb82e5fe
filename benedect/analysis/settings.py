"""Which settings of a run can change its answers, in a form that is safe to publish.

A setting counts unless it is known not to matter. Its text is shown only if it is known to be
public, and otherwise stands as a short hash: --model_args and --gen_kwargs may hold secrets.
"""

import json
import math
import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from benedect.analysis.keys import without_keys
from benedect.analysis.runners import INSPECT, INSPECT_IN_PROCESS, RUNNER
from benedect_data.seeding import digest
from lm_eval_tasks.benedect.harness import diagnosis
from lm_eval_tasks.benedect.harness.gen_kwargs import BY_DOCUMENT

Setting = str | bool | int | float | list[str]

# Where and how fast a model runs, and what the run's name and revision already say.
_WITHOUT_EFFECT = {
    *("batch_size", "max_batch_size", "device", "device_map", "parallelize", "gpus", "tp_plan"),
    *("max_memory_per_gpu", "max_cpu_memory", "offload_folder", "low_cpu_mem_usage", "cache_dir"),
    *("tensor_parallel_size", "data_parallel_size", "pipeline_parallel_size", "enforce_eager"),
    *("gpu_memory_utilization", "swap_space", "max_num_seqs", "max_num_batched_tokens"),
    *("enable_prefix_caching", "distributed_executor_backend", "download_dir", "logits_cache"),
    *("num_concurrent", "max_retries", "timeout", "trust_remote_code", "local_files_only"),
    *("pretrained", "model", "peft", "delta", "lora_local_path", "revision"),
}
# These change answers, but users set them task by task, for one and the same model.
WAYS_OF_ASKING = {
    *("chat_template", "single_turn_shots", "max_gen_toks", "max_length", "max_model_len"),
    *("backend", "softmax_dtype", "until", "thinking_budget"),
}
# These choose a draw, and not what it is drawn from.
SEEDS = ("seed", "torch_seed")
# Beside its name, these say which weights a model has.
WEIGHTS = ("revision_name", "subfolder", "gguf_file", "base", "base_url", "query")
# What the task logs for a field that the server refused, and that it then left out.
SERVER_DEFAULT = "server default"
_SERVED = re.compile("completions|anthropic|litellm|gguf|ggml|sglang-generate|textsynth|watsonx")
_SECRET = re.compile(r"(?:key|(?<!end_)(?<!os_)token)$|secret|passw|auth|header|cert|credential")
_PUBLIC_TEXT = re.compile(
    r"dtype|thinking|reasoning|effort|quant|verbosity"
    r"|^(?:until|stop|think_end_token|eos_string|attn_implementation|truncation_side)$"
)
# These choose among the files of a model, and a file's name tells no secret.
_FILE_NAMES = ("subfolder", "gguf_file", "tokenizer")
_ADAPTERS = ("peft", "delta", "lora_local_path")
_LONGEST_TEXT = 200
_DEEPEST = 4


def model_of(results: Mapping[str, Any]) -> str:
    return without_keys(name_as_given(results))


def origin_of(model: str, arguments: Mapping[str, Any], settings: Mapping[str, Setting]) -> str:
    """A hash of where the weights came from. Unlike a commit, it outlasts an edit of the card."""
    revision = str(arguments.get("revision") or "main")
    weights = [settings.get(name) for name in WEIGHTS]
    return digest(posixpath.normpath(model).lower(), revision, json.dumps(weights))[:12]


def is_served(settings: Mapping[str, Any]) -> bool:
    if settings.get(RUNNER) == INSPECT:
        return settings.get("backend") != INSPECT_IN_PROCESS
    return bool(_SERVED.search(str(settings.get("backend")))) or "base_url" in settings


def is_in_process(settings: Mapping[str, Any]) -> bool:
    backend = str(settings.get("backend"))
    return backend.startswith(("hf", "huggingface", "vllm", "sglang")) and not is_served(settings)


def thinking_shown(thoughts: int, answers: int, settings: Mapping[str, Any]) -> bool | None:
    """Whether stored answers show a thinking model. None where it may have been taken out."""
    if diagnosis.is_thinking(thoughts, answers):
        return True
    return None if is_served(settings) or "think_end_token" in settings else False


def backend_of(results: Mapping[str, Any]) -> str:
    return str(results.get("model_source") or results["config"]["model"])


def name_as_given(results: Mapping[str, Any]) -> str:
    # lm-eval names a run after its adapter for `hf`, but after the base model for vLLM.
    adapter = model_arguments(results).get("lora_local_path")
    return str(adapter or results.get("model_name") or results["config"]["model"])


def settings_of(
    results: Mapping[str, Any], task: str, chat: bool, overrides: Mapping[str, Any]
) -> tuple[dict[str, Setting], dict[str, Setting]]:
    """Also gives the options for generation that the back end really used."""
    config, settings = results["configs"][task], _asked_for(results, chat)
    if config["num_fewshot"] != len((config.get("fewshot_config") or {}).get("samples") or []):
        settings["num_fewshot"] = config["num_fewshot"]
    sent = without_secrets(publishable({**(config.get("generation_kwargs") or {}), **overrides}))
    # A server never sees do_sample, and samples at any temperature but 0.
    if sent.get("temperature") and sent.get("do_sample") is False and not is_in_process(settings):
        del sent["do_sample"]
    # What was sent stands in place of what was asked for.
    settings |= {name: sent[name] for name in settings.keys() & sent.keys() - WAYS_OF_ASKING}
    if sent.get("temperature"):
        settings["temperature"] = sent["temperature"]
        if "do_sample" not in sent:
            settings.pop("do_sample", None)
    return settings, sent


def _asked_for(results: Mapping[str, Any], chat: bool) -> dict[str, Setting]:
    config, arguments = results["config"], model_arguments(results)
    generation = config.get("gen_kwargs") or {}
    # A server's template has no hash.
    template = (results.get("chat_template_sha") or ("server" if chat else ""))[:8]
    settings = {
        "backend": backend_of(results),
        "revision": config.get("peft_sha") or config.get("model_sha") or arguments.get("revision"),
        "revision_name": revision_name(str(arguments.get("revision") or "main")),
        "chat_template": template,
        "single_turn_shots": (bool(template) and not results.get("fewshot_as_multiturn")) or None,
        "system_instruction": results.get("system_instruction"),
        "query": query_hash(name_as_given(results)),
        **publishable(arguments),
        **publishable(generation),
    }
    if any(arguments.get(name) for name in _ADAPTERS):
        settings["base"] = _file_name(str(arguments.get("pretrained")))
        settings["base_revision"] = config.get("model_sha")
    if generation.get("do_sample") or generation.get("temperature"):
        settings["torch_seed"] = config.get("torch_seed")
    return without_secrets({k: value for k, value in settings.items() if value not in (None, "")})


def without_secrets(settings: Mapping[str, Any]) -> dict[str, Any]:
    def safe(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(safe, value))
        return without_keys(value) if isinstance(value, str) else value

    return {
        without_keys(name): safe(value)
        for name, value in settings.items()
        if not _SECRET.search(name.lower())
    }


def query_hash(name: str) -> str | None:
    """A name is shown without its query, which may still be all that tells two models apart."""
    fields = parse_qsl(name.partition("?")[2])
    public = without_secrets({field: value for field, value in fields if field != "sig"})
    return _hash(json.dumps(public, sort_keys=True)) if public else None


def publishable(arguments: Mapping[str, Any]) -> dict[str, Setting]:
    counted = {name: value for name, value in arguments.items() if name not in _WITHOUT_EFFECT}
    return dict(_flattened(counted, ()))


def short_name(model: str) -> str:
    """A Hub id as it is; a local path, or an address, by its last part."""
    parts = [part for part in model.partition("?")[0].replace("\\", "/").split("/") if part]
    is_local = len(parts) > 2 or model.startswith(("/", ".", "~")) or ":" in model.partition("/")[0]
    has_parts = parts and "/" in model.replace("\\", "/")
    return parts[-1].rpartition("@")[2] if is_local and has_parts else model


def at_revision(model: str, settings: Mapping[str, Any]) -> str:
    return f"{model}@{settings['revision_name']}" if settings.get("revision_name") else model


def revision_name(revision: str) -> str | None:
    """Such as step3000, which says more to a reader than its commit."""
    return None if re.fullmatch("main|[0-9a-f]{40}", revision) else revision[:_LONGEST_TEXT]


def model_arguments(results: Mapping[str, Any]) -> dict[str, Any]:
    arguments = results["config"].get("model_args") or {}
    if isinstance(arguments, str):
        from lm_eval.utils import simple_parse_args_string

        return simple_parse_args_string(arguments)
    return arguments


def _flattened(
    arguments: Mapping[str, Any], path: tuple[str, ...]
) -> Iterator[tuple[str, Setting]]:
    for name, value in arguments.items():
        if value is None or _SECRET.search(name.lower()):
            continue
        if isinstance(value, dict) and len(path) < _DEEPEST and all(map(str.isidentifier, value)):
            yield from _flattened(value, (*path, name))
        else:
            yield ".".join((*path, name))[:_LONGEST_TEXT], _shown(name, value)


def _shown(name: str, value: Any) -> Setting:
    if isinstance(value, int | float) and abs(value) < 1e18 and math.isfinite(value):
        return value
    text = value if isinstance(value, str) else json.dumps(value, sort_keys=True)
    if text in (SERVER_DEFAULT, BY_DOCUMENT):
        return text
    if name in _FILE_NAMES:
        return _file_name(text)
    if "://" in text[:12]:  # without its user, password and query
        address = urlsplit(text)
        return _hash(address.netloc.rpartition("@")[2] + address.path)
    if len(text) > _LONGEST_TEXT or not _PUBLIC_TEXT.search(name):
        return _hash(text)
    is_texts = isinstance(value, list) and all(item and isinstance(item, str) for item in value)
    return value if is_texts else text


def _file_name(path: str) -> str:
    """Two folders of one name stay apart, and neither shows where it lies."""
    path = without_keys(path)
    name = short_name(path)
    return name if name == path else name + _hash(path.rstrip("/"))


def _hash(text: str) -> str:
    return "#" + digest(text)[:6]
