"""A stranger's JSON file, plain or gzipped, read a value at a time and in bounded memory."""

import codecs
import contextlib
import gzip
import json
import re
import zlib
from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import Any

import ijson

from benedect_data.exceptions import BenedectError

# For one item of a long list, and for all that stands outside such lists.
MAX_KEPT_BYTES = 16 * 2**20

_MAX_DEPTH = 20
# Even an empty value takes memory.
_BYTES_PER_VALUE = 100
# The parser starts a long string over with each block, so blocks are large.
_BLOCK = 2**20


class MalformedError(BenedectError):
    """Its message follows the file's name, and the caller knows the cure."""


class NotFiniteError(MalformedError):
    """Python writes NaN and Infinity, though JSON has neither."""


@contextlib.contextmanager
def opened(path: Path, max_bytes: int) -> Iterator["JsonStream"]:
    """What goes wrong in reading it becomes a `MalformedError`."""
    try:
        with path.open("rb") as packed:
            is_gzip = packed.peek(2).startswith(b"\x1f\x8b")
            file = gzip.GzipFile(fileobj=packed) if is_gzip else packed
            yield JsonStream(file, max_bytes)
    except (OSError, EOFError, zlib.error) as error:
        raise MalformedError(f"cannot be read ({error})") from error
    except (ijson.JSONError, UnicodeError) as error:
        if re.search(r"invalid char in json text.*(NaN|Infinity)", str(error), re.DOTALL):
            raise NotFiniteError("holds a number that is not finite") from error
        raise MalformedError(f"is not valid JSON ({str(error).splitlines()[0]})") from error


class JsonStream:
    """A cursor. After each of `keys` and `items`, the caller reads the value that follows."""

    def __init__(self, file: BufferedIOBase, max_bytes: int) -> None:
        encoding = json.detect_encoding(file.read(4))
        file.seek(0)
        self._blocks = codecs.iterdecode(_blocks_of(file, max_bytes), encoding)
        self._room = MAX_KEPT_BYTES
        self._events = self._parse()
        self._value: Any = None
        self._advance()

    def keys(self, name: str) -> Iterator[str]:
        self._enter("start_map", f"{name} is not an object")
        seen = set()
        while self._event != "end_map":
            key = self._take()
            if key in seen:  # programs differ in which of the two they read
                raise MalformedError(f"has the key {key[:60]!r} twice")
            seen.add(key)
            yield key
        self._advance()

    def items(self, name: str) -> Iterator[int]:
        """Numbers the items of a list of any length, which the caller must not keep."""
        self._enter("start_array", f"{name} is not a list")
        room, number = self._room, 0
        while self._event != "end_array":
            self._room, number = MAX_KEPT_BYTES, number + 1
            yield number
        self._room = room
        self._advance()

    def value(self, depth: int = 0) -> Any:
        if depth > _MAX_DEPTH:
            raise MalformedError(f"is nested more than {_MAX_DEPTH} levels deep")
        if self._event == "start_map":
            return {key: self.value(depth + 1) for key in self.keys("")}
        if self._event != "start_array":
            return self._take()
        self._take()
        values = []
        while self._event != "end_array":
            values.append(self.value(depth + 1))
        self._advance()
        return values

    def _enter(self, event: str, otherwise: str) -> None:
        if self._event != event:
            raise MalformedError(f"is not valid JSON of its format: {otherwise}")
        self._take()

    def _take(self) -> Any:
        value = self._value
        self._room -= _BYTES_PER_VALUE + (len(value) if isinstance(value, str) else 0)
        if self._room < 0:
            raise _too_large()
        self._advance()
        return value

    def _advance(self) -> None:
        self._event, self._value = next(self._events, ("end", None))

    def _parse(self) -> Iterator[tuple[str, Any]]:
        events = ijson.sendable_list()
        # Without `use_float`, an integer of thousands of digits crashes the parser.
        parser = ijson.basic_parse_coro(events, use_float=True)
        unfinished = 0
        for block in map(str.encode, self._blocks):
            parser.send(block)
            unfinished = 0 if events else unfinished + len(block)
            if unfinished > MAX_KEPT_BYTES:
                raise _too_large()
            yield from events
            events.clear()
        parser.close()
        yield from events


def _blocks_of(file: BufferedIOBase, max_bytes: int) -> Iterator[bytes]:
    while block := file.read(_BLOCK):
        if file.tell() > max_bytes:
            raise MalformedError(f"holds more than the limit of {max_bytes >> 30} GiB")
        yield block


def _too_large() -> MalformedError:
    return MalformedError(f"has a part that is over the limit of {MAX_KEPT_BYTES >> 20} MiB")
