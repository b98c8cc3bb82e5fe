"""A run whose checkpoints are the revisions of a model on the Hugging Face Hub."""

import math
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.hf_api import RepoFile

from benedect.sweep.checkpoints import Checkpoint, every_nth
from benedect.sweep.failures import UnusableError
from benedect.sweep.identity import REPOSITORY, Hashes, Identity, Lineage, hash_tokenizer
from benedect.sweep.loading import Loader
from benedect.sweep.sources import Source
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest

# The first that a revision has, which is what transformers would load. Many also hold other
# formats, and the optimiser's state.
_WEIGHTS = (
    "model.safetensors",
    "model*.safetensors",
    "adapter_model.safetensors",
    "pytorch_model.bin",
    "pytorch_model*.bin",
    "adapter_*.bin",
)
_SMALL_FILES = (".json", ".txt", ".model", ".jinja", ".tiktoken", ".py")
# Each costs one request, and the Hub limits their rate.
_MOST_UNSELECTED = 200


class Revisions(Source):
    def __init__(self, repository: str, patterns: str, every: int, scratch: Path | None) -> None:
        """With `scratch`, downloads go there and are deleted. The user's cache is left alone."""
        self.name = self.address = repository
        self._api, self._scratch = HfApi(), scratch
        with self._listing():
            refs = self._api.list_repo_refs(repository)
        self._commits = {ref.name: ref.target_commit for ref in (*refs.tags, *refs.branches)}
        wanted = [pattern.strip() for pattern in patterns.split(",")]
        named = {
            name: Checkpoint.named(name)
            for name in sorted(self._commits)
            if any(fnmatchcase(name, pattern) for pattern in wanted)
        }
        self.checkpoints = every_nth(filter(None, named.values()), every)
        self.unnumbered = [name for name in named if named[name] is None]
        if not self.checkpoints:
            raise BenedectError(
                f"No revision of {repository} matches {patterns} and has a step in its name. "
                f"It has {len(self._commits):,}, such as {', '.join(sorted(self._commits)[:6])}."
            )

    @contextmanager
    def _listing(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # which HTTP library's depends on huggingface_hub's version
            raise BenedectError(
                f"Cannot list the revisions of {self.name}: {' '.join(str(error).split())[:300]} "
                "Check its name and the network, and log in if it is private or gated."
            ) from error

    @cached_property
    def _hashes(self) -> dict[Checkpoint, dict[str, str]]:
        """Also of revisions that were not selected: step0 may be a copy of main."""
        every = list(filter(None, map(Checkpoint.named, self._commits)))
        listed = {*self.checkpoints, *every_nth(every, math.ceil(len(every) / _MOST_UNSELECTED))}
        with self._listing(), ThreadPoolExecutor(8) as pool:
            return dict(zip(listed, pool.map(self._weight_hashes, listed), strict=True))

    def _weight_hashes(self, checkpoint: Checkpoint) -> dict[str, str]:
        try:
            weights = _weights_among(self._files(checkpoint))
        except HfHubHTTPError as error:
            if getattr(error.response, "status_code", None) in (403, 404):
                return {}  # nor can it be downloaded, which is where the sweep will stop
            raise
        return {file.path: file.lfs.sha256 for file in weights if file.lfs}

    def _files(self, checkpoint: Checkpoint) -> list[RepoFile]:
        tree = self._api.list_repo_tree(self.name, revision=self._commits[checkpoint.name])
        return sorted((file for file in tree if isinstance(file, RepoFile)), key=lambda f: f.path)

    def identify(self, checkpoint: Checkpoint, loader: Loader, known: Identity | None) -> Identity:
        """The commit stands for all its files, so nothing is downloaded."""
        return self._identity(checkpoint, {"tokenizer": _hash_named_tokenizer(loader)})

    def _identity(self, checkpoint: Checkpoint, setup: dict[str, str]) -> Identity:
        commit, files = self._commits[checkpoint.name], self._hashes[checkpoint]
        hashes = Hashes(weights=commit, file_times="", setup=setup, files=files)
        return Identity(hashes=hashes, lineage=Lineage(log=None, traits={REPOSITORY: self.name}))

    def unselected(self) -> dict[Checkpoint, Identity]:
        return {at: self._identity(at, {}) for at in self._hashes.keys() - self.checkpoints}

    @contextmanager
    def load(self, checkpoint: Checkpoint, loader: Loader) -> Iterator[tuple[Any, Any]]:
        commit, files = self._commits[checkpoint.name], self._files(checkpoint)
        if not (weights := _weights_among(files)):
            raise UnusableError("it has no weights in transformers' format.")
        # After a broken download this stays, so that the next try goes on from there.
        paths = [
            self._api.hf_hub_download(self.name, f.path, revision=commit, cache_dir=self._scratch)
            for f in (*(file for file in files if file.path.endswith(_SMALL_FILES)), *weights)
        ]
        try:
            folder = Path(paths[0]).parent
            tokenizer = loader.tokenizer(folder, [], fallback=self.name)
            yield loader.model(folder, len(tokenizer)), tokenizer
        finally:
            if self._scratch:
                shutil.rmtree(self._scratch, ignore_errors=True)


def _weights_among(files: list[RepoFile]) -> list[RepoFile]:
    kinds = ([file for file in files if fnmatchcase(file.path, kind)] for kind in _WEIGHTS)
    return next(filter(None, kinds), [])


@cache
def _hash_named_tokenizer(loader: Loader) -> str:
    if not loader.named_tokenizer:
        return "its own"
    tokenizer = loader.tokenizer_from(loader.named_tokenizer)
    return digest(hash_tokenizer(tokenizer), loader.chat and tokenizer.chat_template)
