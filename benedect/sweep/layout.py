"""Finding a training run's checkpoints in its folder, and the model in each."""

import sys
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, Field

from benedect.sweep.checkpoints import Checkpoint
from benedect.sweep.failures import HalfWrittenError, UnusableError
from benedect_data.exceptions import BenedectError
from benedect_data.storage.versioned import parse_versioned

_WEIGHTS = ("*.safetensors", "pytorch_model*.bin", "adapter_model.bin")
# Where torch.distributed.checkpoint has saved: by itself, or for the Trainer under FSDP.
_SHARDS = ("*.distcp", "pytorch_model_fsdp_0/*.distcp", "model/*.distcp")
_CONFIGS = ("config.json", "adapter_config.json")
# nanotron and torchtitan keep their checkpoints one folder down.
_CONTAINERS = ("checkpoints", "checkpoint")
# Models that reinforcement learning saves beside the one that it trains.
_AUXILIARY = {"critic", "ref", "reward_model", "value_model"}
_OTHER_FORMATS = {
    "model_world_size_*.pt": "verl's shards. Merge them with `python -m verl.model_merger`",
    "*model_states.pt": "DeepSpeed's own files. Convert them with its zero_to_fp32.py",
    "mp_rank_*": "Megatron's own files. Export them in transformers' format",
    "model_config.json": "nanotron's own files. Export them in transformers' format",
}

Schema = TypeVar("Schema", bound=BaseModel)


class AdapterConfig(BaseModel):
    base_model_name_or_path: str = Field(min_length=1)
    revision: str | None = None
    trainable_token_indices: object = None


def find_checkpoints(run: Path) -> tuple[dict[Checkpoint, Path], list[str]]:
    """The checkpoints in their order, and the names of the other folders."""
    for folder in (run, *(run / name for name in _CONTAINERS)):
        inside = {
            path: Checkpoint.named(path.name) for path in folder.glob("[!.]*") if path.is_dir()
        }
        found = {at: path for path, at in inside.items() if at}
        if any(at.scheme for at in found):  # then a bare number is more likely a date
            found = {at: path for at, path in found.items() if at.scheme or at.is_final}
        if found:
            others = sorted(path.name for path in inside.keys() - found.values())
            return dict(sorted(found.items())), others
    return {}, []


def model_folder(checkpoint: Path) -> Path:
    """The checkpoint itself, or the one folder in it that holds a model."""
    below = [path for pattern in ("*/", "*/*/") for path in sorted(checkpoint.glob(pattern))]
    if _files(checkpoint, _WEIGHTS):
        return checkpoint
    models = [
        folder
        for folder in below
        if _files(folder, _WEIGHTS) and _files(folder, _CONFIGS)
        if not _AUXILIARY.intersection(folder.relative_to(checkpoint).parts)
    ]
    # verl saves an adapter beside the whole model, and peft one adapter inside another's folder.
    models = [folder for folder in models if folder.name == "huggingface"] or models
    if len(models) > 1:
        listed = ", ".join(str(folder.relative_to(checkpoint)) for folder in models)
        raise UnusableError(f"it holds several models ({listed}). Leave one in it.")
    if models or shard_files(checkpoint):
        return models[0] if models else checkpoint
    for pattern, cure in _OTHER_FORMATS.items():
        if any(_files(folder, (pattern,)) for folder in (checkpoint, *below)):
            raise UnusableError(f"it holds {cure}, and save the config with them.")
    raise HalfWrittenError(f"{checkpoint} has no weights")


def weight_files(folder: Path) -> list[Path]:
    """Whole weights where there are any, or else shards."""
    if files := _files(folder, _WEIGHTS) or shard_files(folder):
        return files
    raise HalfWrittenError(f"{folder} has no weights")


def shard_files(folder: Path) -> list[Path]:
    return next(filter(None, (_files(folder, (pattern,)) for pattern in _SHARDS)), [])


def config_folder(folder: Path) -> Path:
    """Trainers that save only weights at each step leave the config in the run's folder."""
    run = folder.parent.parent if folder.parent.name in _CONTAINERS else folder.parent
    holders = (folder, folder.parent, run)
    return next((holder for holder in holders if _files(holder, _CONFIGS)), folder)


def _files(folder: Path, patterns: tuple[str, ...]) -> list[Path]:
    return sorted(path for pattern in patterns for path in folder.glob(pattern))


def read_json(schema: type[Schema], path: Path) -> Schema | None:
    """A damaged file costs the sweep only that checkpoint."""
    if not path.exists():
        return None
    try:
        return parse_versioned(schema, sys.maxsize, path.read_bytes(), str(path), "Restore it.")
    except BenedectError as error:
        raise HalfWrittenError(error) from error


def adapter_in(folder: Path) -> AdapterConfig | None:
    return read_json(AdapterConfig, folder / "adapter_config.json")
