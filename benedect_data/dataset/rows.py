"""The rows of formats 1 and 2: twins, their order, their schema and their hash."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from typing import Any, TypeGuard

import pyarrow as pa
from typing_extensions import TypedDict  # which pydantic needs before Python 3.12

from benedect_data.seeding import digest
from benedect_data.text.numbers import Span

ERROR_CLASSES = ("factual", "type", "anomaly", "relationship", "undetectable", "improper")


class Row(TypedDict):
    id: str
    pair_id: str
    passage_id: str
    domain: str
    passage: str
    number: str
    start: int
    end: int
    is_error: bool
    original_number: str
    operation: str
    error_classes: list[str]
    label_source: str
    votes: dict[str, int]


class Operand(TypedDict):
    name: str
    start: int
    end: int


class Proof(TypedDict):
    formula: str
    operands: list[Operand]


class ProvableRow(Row):
    """A row of format 2."""

    exchange_id: str
    family: str
    relation: str
    steps: int
    error_size: float
    proof: Proof


def have_proofs(rows: Sequence[Row]) -> TypeGuard[Sequence[ProvableRow]]:
    return bool(rows) and "proof" in rows[0]


_OPERAND = pa.struct([("name", pa.string()), ("start", pa.int32()), ("end", pa.int32())])
PROOF_TYPE = pa.struct([("formula", pa.string()), ("operands", pa.list_(_OPERAND))])
_COLUMN_TYPES = {
    "start": pa.int32(),
    "end": pa.int32(),
    "is_error": pa.bool_(),
    "error_classes": pa.list_(pa.string()),
    "votes": pa.struct([(name, pa.int32()) for name in ERROR_CLASSES]),
    "steps": pa.int32(),
    "error_size": pa.float64(),
    "proof": PROOF_TYPE,
}
# By format.
TWIN_SCHEMAS = {
    version: pa.schema([(key, _COLUMN_TYPES.get(key, pa.string())) for key in row.__annotations__])
    for version, row in {1: Row, 2: ProvableRow}.items()
}


@dataclass(frozen=True)
class Pair:
    """A correct passage and the one change that makes its erroneous twin."""

    id: str
    domain: str
    passage: str
    target: Span
    error_number: str
    operation: str
    votes: Mapping[str, int] = field(default_factory=dict)

    def twins(self) -> tuple[Row, Row]:
        return self._row(is_error=False), with_votes(self._row(is_error=True), self.votes)

    def _row(self, *, is_error: bool) -> Row:
        start, end, original = self.target
        number = self.error_number if is_error else original
        return Row(
            id=f"{self.id}-{'e' if is_error else 'c'}",
            pair_id=self.id,
            passage_id=digest(self.passage),
            domain=self.domain,
            passage=self.passage[:start] + number + self.passage[end:],
            number=number,
            start=start,
            end=start + len(number),
            is_error=is_error,
            original_number=original,
            operation=self.operation,
            error_classes=[],
            label_source="none",
            votes=dict.fromkeys(ERROR_CLASSES, 0),
        )


def with_votes(row: Row, votes: Mapping[str, int]) -> Row:
    """Appendix A: most votes win, a tie keeps all, and no votes leave the row as it is."""
    most = max(votes.values(), default=0)
    if most == 0:
        return row
    return {
        **row,
        "error_classes": [name for name in ERROR_CLASSES if votes.get(name) == most],
        "label_source": "human",
        "votes": {name: votes.get(name, 0) for name in ERROR_CLASSES},
    }


def interleave(pairs: Iterable[Pair]) -> list[Row]:
    """Twins adjacent and domains in turn, so that `--limit` takes a balanced sample."""
    by_domain: dict[str, list[Pair]] = defaultdict(list)
    for pair in pairs:
        by_domain[pair.domain].append(pair)
    rounds = zip_longest(*(by_domain[domain] for domain in sorted(by_domain)))
    return [row for pair in chain.from_iterable(rounds) if pair for row in pair.twins()]


def are_matched(rows: Sequence[Row]) -> bool:
    """Whether, within each domain, every number is as often right as wrong."""
    right = Counter((row["domain"], row["number"]) for row in rows if not row["is_error"])
    wrong = Counter((row["domain"], row["number"]) for row in rows if row["is_error"])
    return right == wrong


def clusters_by_pair(rows: Sequence[Row]) -> dict[str, str]:
    """By pair id: what the pair's scores are not independent of."""
    if have_proofs(rows):
        return {row["pair_id"]: row["exchange_id"] for row in rows[1::2]}
    exchanges = find_exchanges(rows[1::2]) if are_matched(rows) else {}
    return {row["pair_id"]: exchanges.get(row["pair_id"], row["passage_id"]) for row in rows[1::2]}


def find_exchanges(error_rows: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """By pair id, for matched rows in their order: the first passage of the pair's exchange."""
    exchanges = {}
    waiting: dict[tuple[str, str, str], str] = {}
    for row in error_rows:
        domain, old, new = row["domain"], row["original_number"], row["number"]
        partner = waiting.pop((domain, new, old), None)
        exchanges[row["pair_id"]] = partner or row["passage_id"]
        if not partner:
            waiting[domain, old, new] = row["passage_id"]
    return exchanges


def hash_rows(rows: Sequence[Row]) -> str:
    """What the model is asked, and the right answer. `Edition.labels_hash` covers the rest."""
    hasher = hashlib.sha256()
    for row in rows:
        asked = [row["id"], row["passage"], row["start"], row["end"], row["is_error"]]
        hasher.update(json.dumps(asked).encode())
    if have_proofs(rows):
        for provable in rows:
            asked = [provable["exchange_id"], provable["proof"]]
            hasher.update(json.dumps(asked, sort_keys=True).encode())
    return hasher.hexdigest()[:12]
