"""A run whose checkpoints are the revisions of a model on the Hugging Face Hub."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi

from benedect.training.failures import UnusableError
from benedect.training.lineage import REPOSITORY, Lineage
from benedect.training.loading import Loader
from benedect.training.places import NAMING_HINT, Place, every_nth
from benedect.training.stamps import Stamps, tokenizer_stamp
from benedect.training.stored import Identity
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest

# The first that a revision has. Many also hold other formats, and the optimiser's state.
_WEIGHTS = (
    "model*.safetensors",
    "adapter_model.safetensors",
    "pytorch_model*.bin",
    "adapter_*.bin",
)
_SMALL_FILES = (".json", ".txt", ".model", ".jinja", ".tiktoken", ".py")


class Revisions:
    def __init__(self, repository: str, patterns: str, every: int, scratch: Path | None) -> None:
        """With `scratch`, downloads go there and are deleted. The user's cache is left alone."""
        self.name, self._api, self._scratch = repository, HfApi(), scratch
        try:
            refs = self._api.list_repo_refs(repository)
        except Exception as error:  # which HTTP library's depends on huggingface_hub's version
            raise BenedectError(
                f"Cannot list the revisions of {repository}: {' '.join(str(error).split())[:300]} "
                "Check its name and the network, and log in if it is private or gated."
            ) from error
        self._commits = {ref.name: ref.target_commit for ref in (*refs.tags, *refs.branches)}
        wanted = [pattern.strip() for pattern in patterns.split(",")]
        named = {
            name: Place.named(name)
            for name in sorted(self._commits)
            if any(fnmatchcase(name, pattern) for pattern in wanted)
        }
        self.places = every_nth(filter(None, named.values()), every)
        reason = f"its name tells no step. {NAMING_HINT}"
        self.passed_over = {name: reason for name, place in named.items() if place is None}
        if not self.places:
            raise BenedectError(
                f"No revision of {repository} matches {patterns} and has a step in its name. "
                f"It has {len(self._commits):,}, such as {', '.join(sorted(self._commits)[:6])}."
            )

    def identify(
        self, place: Place, loader: Loader, chat: bool, known: Identity | None
    ) -> Identity:
        """The commit stands for all its files, so nothing is downloaded."""
        setup = {"tokenizer": _tokenizer_stamp(loader, chat)}
        stamps = Stamps(weights=self._commits[place.name], file_times="", setup=setup)
        return Identity(stamps=stamps, lineage=Lineage(log=None, traits={REPOSITORY: self.name}))

    @contextmanager
    def opened(self, place: Place, loader: Loader) -> Iterator[tuple[Any, Any]]:
        commit = self._commits[place.name]
        files = [f for f in self._api.list_repo_files(self.name, revision=commit) if "/" not in f]
        kinds = ([file for file in files if fnmatchcase(file, kind)] for kind in _WEIGHTS)
        if not (weights := next(filter(None, kinds), None)):
            raise UnusableError("it has no weights in transformers' format.")
        # After a broken download this stays, so that the next try goes on from there.
        paths = [
            self._api.hf_hub_download(self.name, file, revision=commit, cache_dir=self._scratch)
            for file in (*(file for file in files if file.endswith(_SMALL_FILES)), *weights)
        ]
        try:
            folder = Path(paths[0]).parent
            tokenizer = loader.tokenizer(folder, [], fallback=self.name)
            yield loader.model(folder, len(tokenizer)), tokenizer
        finally:
            if self._scratch:
                shutil.rmtree(self._scratch, ignore_errors=True)


@cache
def _tokenizer_stamp(loader: Loader, chat: bool) -> str:
    if not loader.named_tokenizer:
        return "its own"
    tokenizer = loader.tokenizer_from(loader.named_tokenizer)
    return digest(tokenizer_stamp(tokenizer), chat and tokenizer.chat_template)
