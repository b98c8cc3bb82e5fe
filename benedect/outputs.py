"""Output folders: filled all at once, and never at the cost of a file that is not ours."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benedect_data import atomic
from benedect_data.errors import BenedectError

_LISTING = ".benedect-files"


@contextlib.contextmanager
def publishing(folder: Path) -> Iterator[Path]:
    """Yields a scratch folder, whose files then replace those of our last output in `folder`."""
    if folder.exists() and not folder.is_dir():
        raise BenedectError(f"{folder} is a file. --out takes a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    listing = folder / _LISTING
    listed = listing.read_text(encoding="utf-8").splitlines() if listing.exists() else []
    earlier = {path.name for path in folder.iterdir()} & set(listed)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder) as scratch:
        yield Path(scratch)
        names = {path.name for path in Path(scratch).iterdir()}
        if foreign := sorted(name for name in names - earlier if (folder / name).exists()):
            raise BenedectError(
                f"{folder} already has {', '.join(foreign)}, which benedect did not write. "
                "Choose another --out."
            )
        atomic.write_file(listing, "\n".join(sorted(names | earlier)))
        for name in names:
            (Path(scratch) / name).replace(folder / name)
    for name in earlier - names:
        (folder / name).unlink()
    atomic.write_file(listing, "\n".join(sorted(names)))
