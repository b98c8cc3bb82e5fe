"""Inspect's two forms of log: a ZIP archive of JSON files, and one JSON object."""

import json
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benedect.analysis.results_file import MALFORMED
from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.text_files import read_text

if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError, zipfile

# Its time, its task and its id. A file of that name is a log, even if it is damaged.
_NAME = re.compile(r"\d{4}-\d\d-\d\dT[\d+-]+_.+_[A-Za-z0-9]{22}")
# Its first fields, as Inspect writes them or sorted, after any byte order mark.
_START = re.compile(rb'\W*\{\s*"(?:version":\s*\d+,\s*"status|eval)"\s*:')
_DAMAGED = (*MALFORMED, zipfile.BadZipFile, ZstdError, zlib.error, EOFError, NotImplementedError)


def is_inspect_log(path: Path) -> bool:
    if path.suffix.lower() not in (".eval", ".json") or not path.is_file():
        return False
    if path.suffix.lower() == ".eval" or _NAME.fullmatch(path.stem):
        return True
    with path.open("rb") as file:
        return bool(_START.match(file.read(400).replace(b"\0", b"")))


@contextmanager
def opened(path: Path) -> Iterator[tuple[dict[str, Any], Iterable[dict[str, Any]]]]:
    """Its header and its samples. Whatever is malformed in them is reported as damage."""
    try:
        if path.suffix.lower() == ".json":
            log = json.loads(read_text(path))
            yield log, log.get("samples") or ()
            return
        with zipfile.ZipFile(path) as archive:
            names = dict.fromkeys(archive.namelist())  # of which a retry may repeat some
            header = "header.json" if "header.json" in names else "_journal/start.json"
            samples = (name for name in names if re.fullmatch(r"samples/.*\.json", name, re.S))
            yield json.loads(archive.read(header)), map(json.loads, map(archive.read, samples))
    except BenedectError:
        raise
    except _DAMAGED as error:
        raise BenedectError(
            f"{path} is cut off or damaged, or is not a log of Inspect. Copy it again, or repeat "
            "the run."
        ) from error
