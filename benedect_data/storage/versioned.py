"""Reading the JSON that users store and send: version first, then schema."""

import json
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from benedect_data.exceptions import BenedectError

Model = TypeVar("Model", bound=BaseModel)

# Far above what we write, and far below where recursion or conversion to a float would fail.
_MAX_DEPTH = 50
_MAX_INTEGER_DIGITS = 100


def parse_versioned(
    schema: type[Model], newest: int, content: str | bytes, place: str, cure: str
) -> Model:
    try:
        fields = json.loads(content, parse_int=_bounded_integer)
        _check_depth(fields)
    except RecursionError as error:
        raise BenedectError(f"{place} is nested over {_MAX_DEPTH} levels deep. {cure}") from error
    except ValueError as error:
        raise BenedectError(f"{place} is not valid JSON ({error}). {cure}") from error
    version = fields.get("format") if isinstance(fields, dict) else None
    if isinstance(version, int) and version > newest:
        raise BenedectError(
            f"{place} is in format {version}, and this benedect reads up to format {newest}. "
            "Upgrade benedect."
        )
    try:
        return schema.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(str(part)[:60] for part in first["loc"]) or "the top level"
        raise BenedectError(f"{place}, at {field}: {first['msg']}. {cure}") from error


def _bounded_integer(digits: str) -> int:
    if len(digits) > _MAX_INTEGER_DIGITS:
        raise ValueError(f"an integer has over {_MAX_INTEGER_DIGITS} digits")
    return int(digits)


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(_MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    if level:
        raise RecursionError
