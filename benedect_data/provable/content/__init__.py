"""The relations, names, stories and outlines. The named editions rest on every word of them."""

from pathlib import Path
from typing import Any

import yaml

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_content(name: str, folder: Path = Path(__file__).parent) -> Any:
    return yaml.load((folder / f"{name}.yaml").read_bytes(), _LOADER)
