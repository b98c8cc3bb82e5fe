"""Reading weights that torch.distributed.checkpoint saved, in one process."""

import warnings
from pathlib import Path
from typing import Any

from more_itertools import map_reduce
from torch.distributed.checkpoint.api import CheckpointException
from torch.distributed.checkpoint.filesystem import FileSystemReader
from torch.distributed.checkpoint.state_dict_loader import load

from benedect.sweep.failures import HalfWrittenError, UnusableError


def load_shards(model: Any, folder: Path) -> None:
    if not (folder / ".metadata").exists():  # which is written last
        raise HalfWrittenError(f"{folder} has no .metadata")
    reader = FileSystemReader(folder)
    saved = reader.read_metadata().state_dict_metadata.keys()
    weights = model.state_dict(keep_vars=True)
    prefix = _prefix(set(saved), next(iter(weights)))
    # Of tied weights, one name is enough.
    names = map_reduce(weights, lambda name: id(weights[name]), lambda name: prefix + name)
    missing = [own[0] for own in names.values() if not saved & set(own)]
    parts = tuple({prefix + name.partition(".")[0] + "." for name in weights})
    extra = [n for n in saved if n.startswith(parts) and n.removeprefix(prefix) not in weights]
    if missing or extra:
        raise UnusableError(
            f"its shards do not fit its config: they {'lack' if missing else 'also hold'} "
            f"{(missing or extra)[0]}. Save the config that they were trained with."
        )
    wanted = {prefix + n: weight.data for n, weight in weights.items() if prefix + n in saved}
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "torch.distributed is ")
            load(wanted, storage_reader=reader, no_dist=True)
    except CheckpointException as error:  # which is no Exception
        cause = next(iter(error.failures.values()))[0]
        if "Size mismatch" in str(cause):
            raise UnusableError(f"its shards do not fit its config. {cause}") from error
        raise HalfWrittenError(f"{type(cause).__name__}: {cause}") from error


def _prefix(saved: set[str], first: str) -> str:
    """What the trainer has put before the model's own names, such as `model.`."""
    prefixes = [name.removesuffix(first) for name in saved if f".{name}".endswith(f".{first}")]
    if not prefixes:
        raise UnusableError(
            f"its shards do not use transformers' names, and have no {first}. Export them in "
            "transformers' format with the tool that trained them."
        )
    return min(prefixes, key=lambda prefix: ("ema" in prefix, len(prefix), prefix))
