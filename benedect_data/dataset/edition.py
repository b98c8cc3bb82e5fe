"""A dataset in memory: its rows, and what is known about them."""

import json
import shlex
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

import pyarrow as pa

from benedect_data.dataset.document_floors import DocumentFloors
from benedect_data.dataset.document_stats import DocumentStats, describe_documents
from benedect_data.dataset.documents import DOCUMENT_SCHEMA, are_documents, hash_documents
from benedect_data.dataset.floors import Floors
from benedect_data.dataset.rows import TWIN_SCHEMAS, clusters_by_pair, hash_rows, have_proofs
from benedect_data.dataset.stats import Stats, describe
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest

if TYPE_CHECKING:
    import datasets

DOCUMENT_NAMES = ("ledger", "ledger-long", "tatqa")
NAMES = (
    *("official", "official-full", "official-matched", "public", "public-matched"),
    *("provable", "provable-1k", "provable-4k", "provable-16k"),
    *DOCUMENT_NAMES,
)
# By dataset format.
SCHEMAS = {**TWIN_SCHEMAS, 3: DOCUMENT_SCHEMA}
AnyFloors = Floors | DocumentFloors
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
    # Each a `Row`, a `ProvableRow` or a `Document`, as its format has it.
    rows: list[Any] = field(repr=False)
    origin: Origin
    stored_stats: Stats | DocumentStats | None = None

    @property
    def format(self) -> Literal[1, 2, 3]:
        return 3 if self.has_documents else 2 if have_proofs(self.rows) else 1

    @property
    def has_documents(self) -> bool:
        return are_documents(self.rows)

    def require_twins(self, use: str) -> None:
        if self.has_documents:
            raise BenedectError(
                f"{use} takes passages in twins, and {self.name} holds whole documents. Name other "
                "data, such as provable or public."
            )

    @cached_property
    def hash(self) -> str:
        return hash_documents(self.rows) if self.has_documents else hash_rows(self.rows)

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
    def stats(self) -> Stats | DocumentStats:
        if self.stored_stats:
            return self.stored_stats
        return describe_documents(self.rows) if self.has_documents else describe(self.rows)

    @cached_property
    def pair_clusters(self) -> dict[str, str]:
        return clusters_by_pair(self.rows)

    @cached_property
    def docs(self) -> list[dict[str, Any]]:
        """The rows as they are scored, each with its `cluster`."""
        if self.has_documents:
            return [{**row, "cluster": row["id"]} for row in self.rows]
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
