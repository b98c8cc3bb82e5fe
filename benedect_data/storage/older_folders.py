"""What folders of earlier releases lack. It is made up for in memory, and never in the folder."""

import contextlib

from pydantic import ValidationError

from benedect_data.dataset.edition import Edition
from benedect_data.dataset.floors import VERSION, Floors, measure_floors
from benedect_data.dataset.stats import Stats
from benedect_data.exceptions import BenedectError
from benedect_data.storage import atomic
from benedect_data.storage.cache_folder import cache_folder
from benedect_data.storage.manifest import Manifest


def upgrade(manifest: Manifest, edition: Edition) -> None:
    """Gives the manifest of `edition` a labels hash if it has none, and today's floors."""
    if manifest.labels_hash is None:
        manifest.labels_hash = edition.labels_hash
    if isinstance(manifest.stats, Stats) and not manifest.stats.floors.are_current:
        manifest.stats.floors = _measured_once(edition)


def _measured_once(edition: Edition) -> Floors:
    """The cache only saves time, so a folder also opens where none can be read or written."""
    name = f"floors-{VERSION}/{edition.hash}-{edition.labels_hash}.json"
    with contextlib.suppress(BenedectError, OSError, ValidationError):
        return Floors.model_validate_json((cache_folder() / name).read_bytes())
    floors = measure_floors(edition.rows)
    with contextlib.suppress(BenedectError, OSError):
        atomic.write_file(cache_folder() / name, floors.model_dump_json())
    return floors
