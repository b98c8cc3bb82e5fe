"""The files that hold an unfinished run's answers: a folder, in which each process appends lines.

Nothing is ever rewritten, so a kill or a full disk can damage only the last line of a file.
"""

import json
import os
import time
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

from benedect_data.exceptions import BenedectError

# Part of each file's name. Files of another format are passed over.
_SUFFIX = ".1.jsonl"
# A kill loses nothing that was written. A power cut may lose about so many seconds.
_SECONDS_BETWEEN_SYNCS = 5


class Journal:
    """Not for several threads at once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.entries: dict[str, Any] = {}
        for file in sorted(folder.glob(f"*{_SUFFIX}")):
            with file.open("rb") as lines:
                for line in lines:
                    with suppress(ValueError, TypeError):
                        key, value = json.loads(line)
                        self.entries[key] = value
        self._file = folder / f"{uuid.uuid4().hex}{_SUFFIX}"
        self._synced = time.monotonic()

    def add(self, key: str, value: Any) -> None:
        try:
            # A process that has the same docs may have finished, and removed it.
            self.folder.parent.mkdir(mode=0o700, exist_ok=True)
            self.folder.mkdir(exist_ok=True)
            with self._file.open("a", encoding="ascii") as file:
                # The break comes first, so that a line that was torn takes no other with it.
                file.write("\n" + json.dumps([key, value]))
                file.flush()
                if time.monotonic() - self._synced > _SECONDS_BETWEEN_SYNCS:
                    os.fsync(file.fileno())
                    self._synced = time.monotonic()
        except OSError as error:
            raise BenedectError(
                f"Cannot keep the answers in {self.folder} ({error.strerror}), so the run has "
                "stopped before more are paid for. Make room there, and run the same command to "
                "go on."
            ) from None

    def clear(self) -> None:
        for file in self.folder.glob(f"*{_SUFFIX}"):
            file.unlink(missing_ok=True)
