"""The relations, names, stories and outlines. The named editions rest on every word of them."""

from pathlib import Path
from typing import Any

import yaml

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_content(name: str) -> Any:
    return yaml.load((Path(__file__).parent / f"{name}.yaml").read_bytes(), _LOADER)
