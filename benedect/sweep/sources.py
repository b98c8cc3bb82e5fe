"""Where a run's checkpoints come from. This is the local folder; `hub` has the other source."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from benedect.sweep import layout
from benedect.sweep.checkpoints import Checkpoint
from benedect.sweep.identity import Identity, hash_model, read_lineage
from benedect.sweep.loading import Loader

SCORES_FOLDER = "benedect-sweep"


class Source(ABC):
    # As it was typed, and as it would be from any folder.
    name: str
    address: str
    checkpoints: list[Checkpoint]
    # What else is there, with a name that tells no step.
    unnumbered: list[str]
    exists = True
    # Scores that lie in these are this run's.
    own_folders: tuple[Path, ...] = ()

    @abstractmethod
    def identify(self, checkpoint: Checkpoint, loader: Loader, known: Identity | None) -> Identity:
        """Quickly, if it is `known` and unchanged."""

    @abstractmethod
    def load(self, checkpoint: Checkpoint, loader: Loader) -> AbstractContextManager[Any]:
        """Its model and its tokenizer."""

    def unselected(self) -> dict[Checkpoint, Identity]:
        """Those of the run that are not among `checkpoints`."""
        return {}


class Folder(Source):
    def __init__(self, path: Path, out: Path) -> None:
        self.name, self._path = str(path), path
        self.address, self.exists = str(path.resolve()), path.exists()
        self.own_folders = path.resolve(), (path / SCORES_FOLDER).resolve()
        self.paths, others = layout.find_checkpoints(path)
        self.checkpoints = list(self.paths)
        self.unnumbered = [name for name in others if name not in (SCORES_FOLDER, out.name)]

    def identify(self, checkpoint: Checkpoint, loader: Loader, known: Identity | None) -> Identity:
        model, tokenizer = self._model_folder_and_tokenizer(checkpoint, loader)
        hashes = hash_model(model, tokenizer, loader.chat, known.hashes if known else None)
        # Each stage has a log of its own, which the next does not carry on.
        state = None if checkpoint.stage else self.paths[checkpoint] / "trainer_state.json"
        lineage = read_lineage(model, state, hashes.setup.get("base model"))
        # Deleting trainer_state.json to save space does not undo what it showed.
        if known and known.hashes.weights == hashes.weights and lineage.log is None:
            lineage = known.lineage.model_copy(update={"traits": lineage.traits})
        return Identity(hashes=hashes, lineage=lineage)

    @contextmanager
    def load(self, checkpoint: Checkpoint, loader: Loader) -> Iterator[tuple[Any, Any]]:
        model, tokenizer = self._model_folder_and_tokenizer(checkpoint, loader)
        yield loader.model(model, len(tokenizer)), tokenizer

    def _model_folder_and_tokenizer(self, at: Checkpoint, loader: Loader) -> tuple[Path, Any]:
        path = self.paths[at]
        model = layout.model_folder(path)
        return model, loader.tokenizer(model, [path, path.parent, self._path, *self.paths.values()])
