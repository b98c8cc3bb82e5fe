"""A digest of all that decides a back end's answers: the model, its weights and its settings."""

import json
import re
import uuid
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any, NamedTuple

import xxhash
from huggingface_hub import try_to_load_from_cache

from benedect_data.seeding import digest
from benedect_data.storage.hashing import hash_file
from lm_eval_tasks.benedect.harness import credentials

# Any setting counts unless it is known to change only where and how fast the model runs.
_NOT_IN_THE_KEY = {
    *("batch_size", "batch_size_per_gpu", "batch_sizes", "batch_schedule", "max_batch_size"),
    *("device", "rank", "world_size", "num_concurrent", "concurrent", "max_retries", "timeout"),
    *("gpu_memory_utilization", "max_num_seqs", "verify_certificate", "data_parallel_size"),
}
_ADAPTER_STATE = ("disable_adapters", "active_adapters", "merged_adapters", "scaling")
_LIBRARIES = ("torch.", "transformers.", "accelerate.", "peft.")
_SOURCES = ("pretrained", "model", "peft", "delta", "lora_local_path", "lora_path", "root", "id")
# What lies beside the weights, and changes while they do not: our cache, results, training state.
_NO_WEIGHTS = re.compile(
    r"^(?:results|samples_|optimizer|scheduler|rng_state|trainer_state|training_args)"
    r"|_rank\d+\.db|\.(?:log|out|err|md)$"
)


class Identity(NamedTuple):
    digest: str
    # Whether it covers the weights, and no code of a program's own acts on them.
    is_whole: bool


def identity_of(lm: Any, given: Sequence[Mapping[str, Any]], seeds: Sequence[object]) -> Identity:
    """`given` are the settings that it has beside its attributes."""
    # What an LM works out when it is first asked is no setting.
    own = {
        name: value
        for name, value in vars(lm).items()
        if not isinstance(getattr(type(lm), name, None), cached_property)
    }
    model, steering = getattr(lm, "model", None), given[0].get("steer_path")
    weights = _weights_in_memory(model) or [*_stored_weights([*given, own])]
    found = digest(
        type(lm).__qualname__,
        json.dumps([*map(_settings, [*given, own]), seeds], sort_keys=True, default=str),
        _tokenizer(vars(lm).get("tokenizer")),
        weights,
        *_stored_weights([{"root": steering}]),
        *map(_version, ("lm-eval", "transformers", "vllm")),
    )
    if not weights and hasattr(model, "state_dict"):  # so nothing tells it from the next
        return Identity(digest(found, uuid.uuid4()), is_whole=False)
    return Identity(found, bool(weights) and not _has_foreign_hooks(model))


def _has_foreign_hooks(model: Any) -> bool:
    """Such as steer a model's activations."""
    modules = model.modules() if hasattr(model, "state_dict") else ()
    hooks = (
        h for m in modules for h in (*m._forward_hooks.values(), *m._forward_pre_hooks.values())
    )
    return any(not str(getattr(hook, "__module__", "")).startswith(_LIBRARIES) for hook in hooks)


def _settings(given: Mapping[Any, Any]) -> dict[str, Any]:
    """The plain values. A new key is the same model, so keys are left out."""
    found: dict[str, Any] = {}
    for name, value in given.items():
        if str(name).lstrip("_") in _NOT_IN_THE_KEY or credentials.is_secret(name):
            continue
        if isinstance(value, Mapping):
            found[str(name)] = _settings(value)
        elif _is_plain(value):
            found[str(name)] = value
    return found


def _is_plain(value: object) -> bool:
    if isinstance(value, list | tuple):
        return all(map(_is_plain, value))
    return isinstance(value, str | int | float | Path) or type(value).__name__ == "dtype"


def _tokenizer(tokenizer: Any) -> str | None:
    """Its pipeline's own JSON would also hold the padding of the last call."""
    if not hasattr(tokenizer, "get_vocab"):
        return None
    return digest(sorted(tokenizer.get_vocab().items()), tokenizer.encode("Is 1,234.5 right?"))


def _weights_in_memory(model: Any) -> str | None:
    """None where they cannot be read there, as when they are offloaded, or in vLLM's workers."""
    if not hasattr(model, "state_dict"):
        return None
    import torch

    adapters = _adapters(model) if hasattr(model, "peft_config") else None
    settings = [getattr(model, name, None) for name in ("config", "generation_config")]
    hasher = xxhash.xxh3_128(f"{settings} {adapters}".encode())
    try:
        for name, tensor in model.state_dict().items():
            local = tensor.to_local() if hasattr(tensor, "to_local") else tensor
            hasher.update(f"{name} {local.dtype} {local.shape}".encode())
            hasher.update(local.detach().cpu().contiguous().view(-1).view(torch.uint8).numpy())
    except (RuntimeError, TypeError, AttributeError):
        return None
    return hasher.hexdigest()


def _adapters(model: Any) -> list[object]:
    """Of PEFT's adapters, the weights do not tell which are in use, or how they are scaled."""
    layers = (part for part in model.modules() if hasattr(part, "base_layer"))
    states = ([getattr(layer, name, None) for name in _ADAPTER_STATE] for layer in layers)
    return [_called(model.active_adapters), getattr(model, "_adapters_disabled", None), *states]


def _called(value: Any) -> Any:
    """PEFT has a property where transformers has a method."""
    return value() if callable(value) else value


def _stored_weights(settings: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    named = {one.get(n) for one in settings for n in _SOURCES if isinstance(one.get(n), str)}
    revision = next((str(one["revision"]) for one in settings if one.get("revision")), None)
    subfolder = next((one["subfolder"] for one in settings if one.get("subfolder")), "")
    for source in sorted(filter(None, named)):
        path = Path(source).expanduser()
        if path.is_file():
            yield _file(path)
        elif path.is_dir():
            files = (file for file in sorted((path / subfolder).iterdir()) if file.is_file())
            yield from (_file(file) for file in files if not _NO_WEIGHTS.search(file.name))
        else:
            yield from _commits(source, revision)


def _commits(repository: str, revision: str | None) -> Iterator[str]:
    """A file's place in the Hub's cache names the commit that was loaded."""
    for file in ("config.json", "adapter_config.json"):
        try:
            place = try_to_load_from_cache(repository, file, revision=revision)
        except ValueError:  # no name of a repository
            return
        if isinstance(place, str):
            yield Path(place).parent.name


def _file(path: Path) -> str:
    return f"{path.name} {hash_file(path, xxhash.xxh3_128)}"


def _version(package: str) -> str | None:
    try:
        return version(package)
    except PackageNotFoundError:
        return None
