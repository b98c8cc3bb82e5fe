"""Loading the model and the tokenizer of a checkpoint."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benedect.sweep import layout
from benedect.sweep.failures import HalfWrittenError, UnusableError
from benedect_data.exceptions import BenedectError

_VOCABULARIES = ("tokenizer.json", "tokenizer.model", "vocab.json", "spiece.model", "vocab.txt")


def _has_tokenizer(folder: Path) -> bool:
    """From a folder without one, transformers may make an empty tokenizer and not say so."""
    return any((folder / name).exists() for name in _VOCABULARIES)


@dataclass(frozen=True)
class Loader:
    dtype: str
    # Whether the chat template is applied.
    chat: bool
    device: str | None
    trust_remote_code: bool
    named_tokenizer: str | None

    def __post_init__(self) -> None:
        """What would fail on every checkpoint, before any is read or downloaded."""
        try:
            import torch
            import transformers  # noqa: F401
        except ImportError as error:
            raise BenedectError(f"{error}. Scoring needs the `hf` extra of benedect.") from error
        dtype = torch.float32 if self.dtype == "auto" else getattr(torch, self.dtype, None)
        if not (isinstance(dtype, torch.dtype) and dtype.is_floating_point and dtype.itemsize > 1):
            raise BenedectError(f"--dtype is {self.dtype}. Use auto, float32, bfloat16 or float16.")
        try:
            torch.zeros(1, device=self._device).item()
        except (RuntimeError, AssertionError, ImportError) as error:
            raise BenedectError(
                f"--device {self._device} cannot be used: {str(error).splitlines()[0][:200]}. "
                "Name one that this machine has, such as cpu or cuda:0."
            ) from error

    @property
    def _device(self) -> str:
        import torch

        return self.device or ("cuda" if torch.cuda.is_available() else "cpu")

    def model(self, folder: Path, vocabulary: int) -> Any:
        if adapter := layout.adapter_in(folder):
            model = self._whole(adapter.base_model_name_or_path, None, adapter.revision)
            return _adapted(model, folder, adapter, vocabulary).to(self._device)
        holder = layout.config_folder(folder)
        shards = layout.shard_files(folder)
        is_sharded = layout.weight_files(folder) == shards
        if not (holder / "config.json").exists():
            cure = "Save the model's config.json in it, or in the run's folder."
            raise UnusableError(f"it has weights but no config. {cure}")
        if not is_sharded:
            return self._whole(folder, holder).to(self._device)
        from benedect.sweep.shards import load_shards

        config, kind = self._config(holder)
        dtype = {} if self.dtype == "auto" else {"dtype": self.dtype}
        model = kind.from_config(config, trust_remote_code=self.trust_remote_code, **dtype)
        load_shards(model, shards[0].parent)
        return model.to(self._device)

    def _config(self, source: str | Path, revision: str | None = None) -> tuple[Any, Any]:
        import transformers

        config = transformers.AutoConfig.from_pretrained(
            source, revision=revision, trust_remote_code=self.trust_remote_code
        )
        kind = "AutoModelForSeq2SeqLM" if config.is_encoder_decoder else "AutoModelForCausalLM"
        return config, getattr(transformers, kind)

    def _whole(self, source: str | Path, holder: Path | None, revision: str | None = None) -> Any:
        config, kind = self._config(holder or source, revision)
        model, loading = kind.from_pretrained(
            source,
            config=config,
            revision=revision,
            dtype=self.dtype,
            trust_remote_code=self.trust_remote_code,
            output_loading_info=True,
        )
        if missing := sorted(loading["missing_keys"]):  # which transformers fills at random
            raise UnusableError(f"{len(missing)} weights are missing, such as {missing[0]}.")
        return model

    def tokenizer(self, folder: Path, others: Iterable[Path], fallback: str | None = None) -> Any:
        """The named one; else the checkpoint's, one of `others` or an adapter's base model's."""
        folders = [folder, *others]
        if adapter := layout.adapter_in(folder):
            base = adapter.base_model_name_or_path
            folders += [Path(base)]
            fallback = None if Path(base).is_dir() else base
        source = self.named_tokenizer or next(filter(_has_tokenizer, folders), None) or fallback
        if source is None:
            raise BenedectError(f"No tokenizer is saved with {folder}. Name it: --tokenizer.")
        return self.tokenizer_from(source, is_own=source == folder)

    def tokenizer_from(self, source: str | Path, is_own: bool = False) -> Any:
        import transformers

        try:
            return transformers.AutoTokenizer.from_pretrained(
                source, trust_remote_code=self.trust_remote_code
            )
        except Exception as error:  # `tokenizers` raises nothing more specific
            if "trust_remote_code" in str(error) or isinstance(error, ImportError):
                raise
            cause = f"{type(error).__name__}: {str(error).partition(chr(10))[0]}"
            if is_own:
                raise HalfWrittenError(f"its tokenizer gives {cause}") from error
            raise BenedectError(
                f"Cannot load the tokenizer {source} ({cause}). Name one: --tokenizer."
            ) from error


def _adapted(model: Any, folder: Path, adapter: layout.AdapterConfig, vocabulary: int) -> Any:
    """Where training added tokens, the base's embeddings must first grow as they did then."""
    import torch
    from peft import PeftModel, load_peft_weights

    if not any(folder.glob("adapter_model.*")):  # or peft would ask the Hub for it
        raise HalfWrittenError("the adapter's weights are missing")
    embeddings = model.get_input_embeddings()
    own = next(name for name, module in model.named_modules() if module is embeddings)
    sizes = [
        len(weight)
        for name, weight in load_peft_weights(str(folder), device="cpu").items()
        if f"{own}." in name and name.endswith(".weight")
    ]
    if not sizes and adapter.trainable_token_indices:
        sizes = [max(vocabulary, len(embeddings.weight))]
    if sizes and sizes[0] != len(embeddings.weight):
        with torch.random.fork_rng([]):
            torch.manual_seed(0)  # for any new row that the adapter does not bring
            model.resize_token_embeddings(sizes[0], mean_resizing=False)
    return PeftModel.from_pretrained(model, folder)
