"""Which model a score is of: hashes of all that decides it, and evidence of its training run."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from benedect.sweep import layout
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest
from benedect_data.storage.hashing import hash_file

_CONFIGS = ("config.json", "generation_config.json", "adapter_config.json")
# Parts of the set-up that are the same throughout a run. Configs can drift, as on resuming.
RUN_WIDE = ("tokenizer", "chat template", "base model")
REPOSITORY = "repository"

Count = Annotated[int, Field(ge=0, lt=10**18)]


class Hashes(BaseModel):
    """None but `file_times` changes when a checkpoint is copied."""

    weights: str
    # While this stays the same, the weights need not be read again.
    file_times: str
    setup: dict[str, str]
    # The SHA-256 of each file of weights.
    files: dict[str, str] = {}


class Lineage(BaseModel):
    """The Trainer saves no id of a run, but a resumed run carries its log on."""

    # By step: a hash of what training logged.
    # None without a trainer_state.json, and empty before the first logging step.
    log: dict[int, str] | None
    # What a run does not change. It decides where there is no log to compare.
    traits: dict[str, str]
    # How far training had come, where trainer_state.json tells.
    step: Count | None = None
    tokens: Count | None = None


class Identity(BaseModel, validate_by_name=True, serialize_by_alias=True):
    hashes: Hashes = Field(validation_alias="stamps", serialization_alias="stamps")
    lineage: Lineage

    @property
    def weight_keys(self) -> set[str]:
        """Checkpoints with one in common have the same weights."""
        own = self.hashes
        keys = own.weights, own.files and digest(*own.files.values())
        return {digest(key, own.setup.get("base model")) for key in keys if key}


class _LogEntry(BaseModel):
    step: int = 0
    loss: float | None = None
    grad_norm: float | None = None
    learning_rate: float | None = None


class _TrainerState(BaseModel):
    log_history: list[_LogEntry]
    global_step: Count | None = None
    num_input_tokens_seen: Count = 0


class _Architecture(BaseModel):
    model_type: str | None = None
    hidden_size: int | None = None
    num_hidden_layers: int | None = None
    # GPT-2's and T5's names for the same.
    n_embd: int | None = None
    n_layer: int | None = None
    d_model: int | None = None
    num_layers: int | None = None


def read_lineage(model: Path, trainer_state: Path | None, base_hash: str | None) -> Lineage:
    traits = {"base model": base_hash} if base_hash else {}
    if architecture := layout.read_json(_Architecture, layout.config_folder(model) / "config.json"):
        traits["architecture"] = architecture.model_dump_json(exclude_none=True)
    if not (state := trainer_state and layout.read_json(_TrainerState, trainer_state)):
        return Lineage(log=None, traits=traits)
    log = {
        entry.step: digest(entry.loss, entry.grad_norm, entry.learning_rate)
        for entry in state.log_history
        if entry.loss is not None
    }
    tokens = state.num_input_tokens_seen or None
    return Lineage(log=log, traits=traits, step=state.global_step, tokens=tokens)


def hash_model(model: Path, tokenizer: Any, with_template: bool, known: Hashes | None) -> Hashes:
    files = layout.weight_files(model)
    times = digest(*map(_file_times, files))
    holder = layout.config_folder(model)
    setup = {name: _hash_files(list(holder.glob(name))) for name in _CONFIGS}
    setup["tokenizer"] = hash_tokenizer(tokenizer)
    if with_template:
        setup["chat template"] = digest(tokenizer.chat_template)
    if adapter := layout.adapter_in(model):
        setup["base model"] = _hash_base(adapter.base_model_name_or_path, adapter.revision)
    if known and known.file_times == times:
        return known.model_copy(update={"setup": setup})
    hashes = {path.name: _hash_file(path, _file_times(path)) for path in files}
    return Hashes(weights=digest(*hashes.values()), file_times=times, setup=setup, files=hashes)


def hash_tensors(model: Any) -> str | None:
    """The same for the same weights, in whatever files. None for tensors that hide their bytes."""
    import torch

    hasher = hashlib.sha256()
    for _, tensor in sorted(model.state_dict().items()):
        if type(tensor) is not torch.Tensor:
            return None
        hasher.update(tensor.cpu().contiguous().flatten().view(torch.uint8).numpy().data)
    return hasher.hexdigest()


def hash_tokenizer(tokenizer: Any) -> str:
    """Of the loaded tokenizer, since its files also hold the padding of the last training batch."""
    rules = None
    if backend := getattr(tokenizer, "backend_tokenizer", None):
        backend.no_padding()
        backend.no_truncation()
        rules = backend.to_str()
    return digest(
        rules or sorted(tokenizer.get_vocab().items()),
        tokenizer.bos_token,
        tokenizer.eos_token,
        tokenizer.model_max_length,
        tokenizer.encode("Is 1,234.5 right?\nNo, it isn't."),
    )


def _hash_base(base: str, revision: str | None = None) -> str:
    from transformers.utils import cached_file

    folder = Path(base)
    if not folder.is_dir():
        try:  # the commit on the Hub
            return Path(cached_file(base, "config.json", revision=revision)).parent.name
        except (OSError, ValueError) as error:
            raise BenedectError(
                f"The adapter's base model, {base}, is no folder here and was not found on the "
                "Hub. Put it there, or correct base_model_name_or_path in adapter_config.json."
            ) from error
    configs = [path for name in _CONFIGS for path in folder.glob(name)]
    return _hash_files([*layout.weight_files(folder), *configs])


def _file_times(path: Path) -> tuple[int, ...]:
    state = path.stat()
    return state.st_ino, state.st_size, state.st_mtime_ns, state.st_ctime_ns


def _hash_files(paths: Sequence[Path]) -> str:
    return digest(*(_hash_file(path, _file_times(path)) for path in paths))


@cache
def _hash_file(path: Path, times: tuple[int, ...]) -> str:
    """Of every byte: training may change a single small tensor. `times` is the cache's key."""
    return hash_file(path)
