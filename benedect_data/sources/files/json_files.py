"""JSON and JSON Lines, which covers Numeracy-600K, DROP, QA-text and FinNum."""

import json
from collections import defaultdict, deque
from pathlib import Path
from typing import Any

from more_itertools import collapse

from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.text_column import (
    is_nested,
    pick_text_column,
    pick_text_path,
    text_columns,
)
from benedect_data.sources.files.text_files import read_text


def load_json(path: Path) -> Any:
    """One JSON value, or a list of the values where the file has one a line."""
    text, line = read_text(path), None
    try:
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            if not error.msg.startswith("Extra data"):
                raise
        values = []
        for line, content in enumerate(text.split("\n"), 1):  # noqa: B007
            values += [json.loads(content)] if content.strip() else []
        return values
    except (ValueError, RecursionError) as error:
        raise BenedectError(_unreadable(path, line, error)) from error


def _unreadable(path: Path, line: int | None, error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return (
            f"{path}, line {line or error.lineno}, column {error.colno}: not valid JSON "
            f"({error.msg}). Mend that place, or get the file again if it is cut off."
        )
    place = f"{path}, line {line}" if line else path
    if isinstance(error, RecursionError):
        return f"{place}: nested too deeply to read. Export it flat."
    return f"{place}: an integer has thousands of digits. Remove it, or put it in quotes."


def read_json(path: Path, text_column: str | None) -> list[str]:
    content = load_json(path)
    records = [record for record in _records(content, text_column) if record is not None]
    if all(isinstance(record, str) for record in records):
        return records
    if not all(isinstance(record, dict) for record in records):
        raise BenedectError(f"{path} must hold a list of passages, or objects with a text field.")
    keys = list(dict.fromkeys(key for record in records for key in record))
    nested = {key for r in records for key, value in r.items() if isinstance(value, list | dict)}
    # A path may also start at the top of the file, above the records.
    from_top = _leaves([content]) if "." in (text_column or "") and text_column not in keys else {}
    if text_column in from_top:
        texts = from_top[text_column]
    elif is_nested(keys, nested, text_column):
        leaves = _leaves(records)
        sizes = {at: sum(len(v) for v in own if isinstance(v, str)) for at, own in leaves.items()}
        texts = leaves[pick_text_path(sizes, keys, text_column, str(path))]
    else:
        key = keys[pick_text_column(keys, text_column, str(path))]
        texts = [record.get(key) for record in records]
    return ["" if text is None else str(text) for text in texts]


def _leaves(records: list[Any]) -> dict[str, list[Any]]:
    """The plain values by dotted path, through any lists. A key with a dot in it wins."""
    leaves: dict[str, list[Any]] = {}
    waiting = deque([("", records)])
    while waiting:
        path, values = waiting.popleft()
        inner = defaultdict(list)
        plain = []
        for value in collapse(values, base_type=dict):
            if isinstance(value, dict):
                for key, item in value.items():
                    inner[f"{path}.{key}" if path else key].append(item)
            else:
                plain.append(value)
        if any(value is not None for value in plain):
            leaves.setdefault(path, plain)
        waiting.extend(inner.items())
    return leaves


def _records(value: Any, text_column: str | None) -> list[Any]:
    if isinstance(value, list):
        # The Hugging Face rows API wraps each record.
        return [r.get("row", r) if isinstance(r, dict) and "row_idx" in r else r for r in value]
    if not isinstance(value, dict):
        return [value]
    if found := text_columns(list(value), text_column):
        content = list(value.values())[found[0]]
        if isinstance(content, list) and any(isinstance(item, dict) for item in content):
            return content
        if isinstance(content, list | dict):  # by column, as pandas writes it
            key = list(value)[pick_text_column(list(value), text_column, "The JSON object")]
            return [{key: t} for t in (content.values() if isinstance(content, dict) else content)]
        return [value]
    lists = [name for name, item in value.items() if isinstance(item, list)]
    if "rows" in lists or len(lists) == 1:
        return _records(value["rows" if "rows" in lists else lists[0]], text_column)
    if all(isinstance(item, dict) for item in value.values()):  # by id, as in DROP
        return list(value.values())
    return [value]
