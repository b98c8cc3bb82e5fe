"""Finding and loading a training run's checkpoints."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, Field

from benedect_data.exceptions import BenedectError
from benedect_data.storage.versioned import parse_versioned

_WEIGHTS = ("*.safetensors", "pytorch_model*.bin", "adapter_model.bin")
_VOCABULARIES = ("tokenizer.json", "tokenizer.model", "vocab.json", "spiece.model", "vocab.txt")

Schema = TypeVar("Schema", bound=BaseModel)


class _AdapterConfig(BaseModel):
    base_model_name_or_path: str = Field(min_length=1)


def find_checkpoints(folder: Path) -> dict[int, Path]:
    found = {
        int(named[1]): path
        for path in folder.glob("checkpoint-*")
        if path.is_dir() and (named := re.fullmatch(r"checkpoint-([0-9]{1,18})", path.name))
    }
    return dict(sorted(found.items()))


def names(steps: Iterable[int], suffix: str = "") -> str:
    return ", ".join(f"checkpoint-{step}{suffix}" for step in sorted(steps))


def weight_files(folder: Path) -> list[Path]:
    files = sorted(path for pattern in _WEIGHTS for path in folder.glob(pattern))
    if not files:
        raise ValueError(f"{folder} has no weights")
    return files


def read_json(schema: type[Schema], path: Path) -> Schema | None:
    """A damaged file raises ValueError, which costs the sweep only that checkpoint."""
    if not path.exists():
        return None
    try:
        return parse_versioned(schema, sys.maxsize, path.read_bytes(), str(path), "Restore it.")
    except BenedectError as error:
        raise ValueError(error) from error


def base_model(checkpoint: Path) -> str | None:
    adapter = read_json(_AdapterConfig, checkpoint / "adapter_config.json")
    return adapter.base_model_name_or_path if adapter else None


def load_model(checkpoint: Path, device: str | None, dtype: str) -> Any:
    import torch
    import transformers

    base = base_model(checkpoint)
    config = transformers.AutoConfig.from_pretrained(base or checkpoint)
    kind = "AutoModelForSeq2SeqLM" if config.is_encoder_decoder else "AutoModelForCausalLM"
    model, loading = getattr(transformers, kind).from_pretrained(
        base or checkpoint, dtype=dtype, output_loading_info=True
    )
    if loading["missing_keys"]:  # which transformers fills with random numbers
        raise ValueError(f"{len(loading['missing_keys'])} weights are missing")
    if base:
        from peft import PeftModel

        if not any(checkpoint.glob("adapter_model.*")):  # or peft would ask the Hub for it
            raise ValueError("the adapter's weights are missing")
        model = PeftModel.from_pretrained(model, checkpoint)
    return model.to(device or ("cuda" if torch.cuda.is_available() else "cpu"))


def load_tokenizer(checkpoint: Path, named: str | None) -> Any:
    """The named one; else the checkpoint's, the run's, another checkpoint's or the base model's."""
    import transformers

    places = [checkpoint, checkpoint.parent, *find_checkpoints(checkpoint.parent).values()]
    base = base_model(checkpoint)
    if base and Path(base).is_dir():
        places, base = [*places, Path(base)], None
    # From a folder without these, transformers may make an empty tokenizer and not say so.
    saved = (place for place in places if any((place / name).exists() for name in _VOCABULARIES))
    source = named or next(saved, None) or base
    if source is None:
        raise BenedectError(f"No tokenizer is saved in {checkpoint.parent}. Name it: --tokenizer.")
    try:
        return transformers.AutoTokenizer.from_pretrained(source)
    except (OSError, ValueError) as error:
        if source == checkpoint:  # which may still be being written
            raise
        raise BenedectError(
            f"Cannot load the tokenizer {source}. Name one: --tokenizer."
        ) from error
