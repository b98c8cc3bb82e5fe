"""Reading the JSON that users store and send: version first, then schema."""

import json
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from benedect_data.errors import BenedectError

Model = TypeVar("Model", bound=BaseModel)


def parse_versioned(
    schema: type[Model], newest: int, content: str | bytes, place: str, cure: str
) -> Model:
    try:
        fields = json.loads(content)
    except (ValueError, RecursionError) as error:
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
