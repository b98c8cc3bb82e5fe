"""The relations, names, stories and outlines.

The named editions rest on every word of them, except for the folder `training`.
"""

from pathlib import Path
from typing import Any

import yaml

TRAINING = "training"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def in_split(name: str, is_training: bool) -> str:
    return f"{TRAINING}/{name}" if is_training else name


def read_content(name: str, folder: Path = Path(__file__).parent) -> Any:
    return yaml.load((folder / f"{name}.yaml").read_bytes(), _LOADER)
