"""The rows of format 3: whole documents, each with any number of errors."""

import hashlib
import json
import math
from collections.abc import Mapping, Sequence
from typing import Any, TypeGuard

import pyarrow as pa
from typing_extensions import TypedDict  # which pydantic needs before Python 3.12

from benedect_data.dataset.rows import PROOF_TYPE, Proof
from benedect_data.text.digits import shape_of
from benedect_data.text.notation import DecimalMark, plain


class Member(TypedDict):
    """A number of the passage, in the document's own notation."""

    start: int
    end: int
    number: str


class CarriedFigure(Member):
    """A figure that is wrong only because it was worked out from an error."""

    original_number: str


class Error(CarriedFigure):
    proof: Proof
    # A correction this near to the original is right, whichever rounded figures it came from.
    tolerance: float
    kind: str
    # That of the proof.
    relation: str
    carried_into: list[CarriedFigure]
    # The operands that the text cannot tell from the error: changing one would mend it as well.
    rivals: list[str]


class Slip(TypedDict):
    """A relation that nearly holds in the source. Nobody planted it."""

    relation: str
    members: list[Member]


class Document(TypedDict):
    id: str
    domain: str
    passage: str
    decimal_mark: DecimalMark
    figures: int
    errors: list[Error]
    slips: list[Slip]


_MEMBER = [("start", pa.int32()), ("end", pa.int32()), ("number", pa.string())]
_FIGURE = [*_MEMBER, ("original_number", pa.string())]
_ERROR = [
    *_FIGURE,
    *(("proof", PROOF_TYPE), ("tolerance", pa.float64())),
    *(("kind", pa.string()), ("relation", pa.string())),
    *(("carried_into", pa.list_(pa.struct(_FIGURE))), ("rivals", pa.list_(pa.string()))),
]
_SLIP = [("relation", pa.string()), ("members", pa.list_(pa.struct(_MEMBER)))]
DOCUMENT_SCHEMA = pa.schema(
    [
        *(("id", pa.string()), ("domain", pa.string()), ("passage", pa.string())),
        *(("decimal_mark", pa.string()), ("figures", pa.int32())),
        *(("errors", pa.list_(pa.struct(_ERROR))), ("slips", pa.list_(pa.struct(_SLIP)))),
    ]
)


def are_documents(rows: Sequence[Any]) -> TypeGuard[Sequence[Document]]:
    return bool(rows) and "errors" in rows[0]


def rung_of(figures: int) -> int:
    """The nearest power of two."""
    return 2 ** round(math.log2(max(figures, 1)))


def keeps_magnitude(error: Mapping[str, Any], decimal_mark: str) -> bool:
    """Whether it has as many digits as the original, before the point and after it."""
    wrong, right = (plain(error[key], decimal_mark) for key in ("number", "original_number"))
    return shape_of(wrong)[:2] == shape_of(right)[:2]


def rivals_of(error: Mapping[str, Any], passage: str) -> dict[str, Member]:
    """By their names in the proof, in the order of the passage."""
    operands = sorted(error["proof"]["operands"], key=lambda operand: operand["start"])
    return {
        o["name"]: Member(start=o["start"], end=o["end"], number=passage[o["start"] : o["end"]])
        for o in operands
        if o["name"] in error["rivals"]
    }


def hash_documents(rows: Sequence[Document]) -> str:
    """What the model is asked, and the right answer. `Edition.labels_hash` covers the rest."""
    hasher = hashlib.sha256()
    for row in rows:
        errors = [[error["start"], error["end"]] for error in row["errors"]]
        hasher.update(json.dumps([row["id"], row["passage"], errors]).encode())
    return hasher.hexdigest()[:12]
