"""The rows of format 3: whole documents, each with any number of errors."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any, TypeGuard

import pyarrow as pa
from typing_extensions import TypedDict  # which pydantic needs before Python 3.12

from benedect_data.dataset.rows import PROOF_TYPE, Proof
from benedect_data.text.digits import shape_of


class CarriedFigure(TypedDict):
    """A figure that is wrong only because it was worked out from an error."""

    start: int
    end: int
    number: str
    original_number: str


class Error(CarriedFigure):
    proof: Proof
    # A correction this near to the original is right, whichever rounded figures it came from.
    tolerance: float
    kind: str
    # That of the proof.
    relation: str
    carried_into: list[CarriedFigure]


class Document(TypedDict):
    id: str
    domain: str
    passage: str
    figures: int
    errors: list[Error]


_FIGURE = [
    *(("start", pa.int32()), ("end", pa.int32())),
    *(("number", pa.string()), ("original_number", pa.string())),
]
_ERROR = [
    *_FIGURE,
    *(("proof", PROOF_TYPE), ("tolerance", pa.float64())),
    *(("kind", pa.string()), ("relation", pa.string())),
    ("carried_into", pa.list_(pa.struct(_FIGURE))),
]
DOCUMENT_SCHEMA = pa.schema(
    [
        *(("id", pa.string()), ("domain", pa.string()), ("passage", pa.string())),
        *(("figures", pa.int32()), ("errors", pa.list_(pa.struct(_ERROR)))),
    ]
)


def are_documents(rows: Sequence[Any]) -> TypeGuard[Sequence[Document]]:
    return bool(rows) and "errors" in rows[0]


def keeps_magnitude(error: Mapping[str, Any]) -> bool:
    """Whether it has as many digits as the original, before the point and after it."""
    return shape_of(error["number"])[:2] == shape_of(error["original_number"])[:2]


def hash_documents(rows: Sequence[Document]) -> str:
    """What the model is asked, and the right answer. `Edition.labels_hash` covers the rest."""
    hasher = hashlib.sha256()
    for row in rows:
        errors = [[error["start"], error["end"]] for error in row["errors"]]
        hasher.update(json.dumps([row["id"], row["passage"], errors]).encode())
    return hasher.hexdigest()[:12]
