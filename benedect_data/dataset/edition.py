"""A dataset in memory: its rows, and what is known about them."""

import json
import shlex
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

import pyarrow as pa

from benedect_data.dataset.rows import SCHEMAS, Row, clusters_by_pair, hash_rows, have_proofs
from benedect_data.dataset.stats import Stats, describe
from benedect_data.seeding import digest

if TYPE_CHECKING:
    import datasets

NAMES = (
    *("official", "official-full", "official-matched", "public", "public-matched"),
    *("provable", "provable-1k", "provable-4k", "provable-16k"),
)
# The signature covers the passage, and people may add classes without making other data.
_NOT_LABELS = ("passage", "error_classes", "label_source", "votes")


@dataclass(frozen=True)
class Origin:
    """For the dataset card."""

    command: str
    sources: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Edition:
    name: str
    rows: list[Row] = field(repr=False)
    origin: Origin
    stored_stats: Stats | None = None

    @property
    def format(self) -> Literal[1, 2]:
        return 2 if have_proofs(self.rows) else 1

    @cached_property
    def hash(self) -> str:
        return hash_rows(self.rows)

    @cached_property
    def fingerprint(self) -> str:
        """Unlike `hash` it covers every column, labels too, so caches can be keyed on it."""
        return digest(json.dumps(self.rows, sort_keys=True))

    @cached_property
    def labels_hash(self) -> str:
        """Of all else that a score, its interval or its slices rest on, clusters included."""
        labels = [{key: doc[key] for key in doc if key not in _NOT_LABELS} for doc in self.docs]
        return digest(json.dumps(labels, sort_keys=True))[:12]

    @property
    def signature(self) -> str:
        return f"{self.name}:{len(self.rows)}:{self.hash}"

    @cached_property
    def stats(self) -> Stats:
        return self.stored_stats or describe(self.rows)

    @cached_property
    def pair_clusters(self) -> dict[str, str]:
        return clusters_by_pair(self.rows)

    @cached_property
    def docs(self) -> list[dict[str, Any]]:
        """The rows as they are scored, each with its `cluster`."""
        return [{**row, "cluster": self.pair_clusters[row["pair_id"]]} for row in self.rows]

    @cached_property
    def table(self) -> pa.Table:
        return pa.Table.from_pylist(self.rows, SCHEMAS[self.format])

    def to_dataset(self) -> "datasets.Dataset":
        import datasets

        # Without a fingerprint it would pickle the whole table to make one.
        return datasets.Dataset(self.table, split=datasets.Split.TEST, fingerprint=self.fingerprint)


def build_command(*options: tuple[str, object]) -> str:
    """Without the options whose value is None."""
    given = [str(word) for option in options if option[1] is not None for word in option]
    return shlex.join(["benedect", "build", "OUT", *given])


def local_name(name: str) -> str:
    """A name for data that came by path. It can never pass for one of ours."""
    plain = "".join(c if c.isalnum() or c in "._-" else "_" for c in name) or "data"
    return f"local-{plain}" if plain.lower() in NAMES else plain
