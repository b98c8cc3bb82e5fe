"""`benedect.json`: the format, checksums and statistics of a dataset folder."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationInfo, field_validator

from benedect_data.dataset.document_stats import DocumentStats
from benedect_data.dataset.edition import SCHEMAS, Origin
from benedect_data.dataset.stats import Stats
from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.text_files import check_size
from benedect_data.storage.versioned import parse_versioned

MANIFEST = "benedect.json"
RESTORE = "Restore it, or build the dataset again in a new folder."


class Manifest(BaseModel):
    format: Literal[1, 2, 3]
    name: str
    signature: str
    labels_hash: str | None = None
    sha256: dict[str, str]
    origin: Origin
    stats: Stats | DocumentStats

    @field_validator("stats", mode="wrap")
    @classmethod
    def _of_its_format(cls, given: Any, _: Any, info: ValidationInfo) -> Stats | DocumentStats:
        return (DocumentStats if info.data.get("format") == 3 else Stats).model_validate(given)


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise BenedectError(
            f"{folder} has no {MANIFEST}, so it is not a benedect dataset. To make one from text, "
            "run `benedect build OUT --corpus NAME=PATH`."
        )
    check_size(path)
    return parse_versioned(Manifest, max(SCHEMAS), path.read_bytes(), str(path), RESTORE)
