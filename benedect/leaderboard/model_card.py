"""A submission's scores in a Hugging Face model card, whose other bytes stay as they are."""

import codecs
import re
from pathlib import Path
from typing import Any

import yaml

from benedect.leaderboard import yaml_edit
from benedect.leaderboard.storage import Submission
from benedect_data.exceptions import BenedectError
from benedect_data.text import markdown

# Cards with hundreds of benchmark results have a tenth of this.
MAX_METADATA_CHARACTERS = 4 * 2**20

_INDEX = "model-index"
_OPENING = re.compile(r"\ufeff?\s*---[ \t]*\r?\n")
_CLOSING = re.compile(r"^---[ \t]*\r?$", re.MULTILINE)
# These keep the mark as a character, so that it is written back.
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def card_with_scores(submission: Submission, path: Path) -> bytes:
    """The card at `path`, if any, with these results in place of ours for that task and data."""
    new_card = f"\n# {markdown.escape(submission.model)}\n".encode()
    content = path.read_bytes() if path.exists() else new_card
    encoding = _ENCODINGS.get(content[:2], "utf-8")
    try:
        # Bytes that are not UTF-8 pass through unread.
        before, metadata, after = _split(content.decode(encoding, "surrogateescape"))
        for task in submission.tasks:
            metadata = _with_result(metadata, submission.model, _result(submission, task))
        return (before + metadata + after).encode(encoding, "surrogateescape")
    except (yaml.YAMLError, UnicodeError) as error:
        raise BenedectError(
            f"{path}: its front matter cannot take the scores ({' '.join(str(error).split())}). "
            "Mend it, or give --model-card a new file and copy the scores from there."
        ) from error


def _split(card: str) -> tuple[str, str, str]:
    """The front matter, from the end of its opening line, and the text on either side."""
    opening = _OPENING.match(card)
    if opening is None:
        if re.match(r"\ufeff?\s*---[ \t]*\r", card):  # new front matter would hide the card's own
            raise yaml.YAMLError("its lines end in a bare carriage return")
        mark = "\ufeff" if card.startswith("\ufeff") else ""
        newline = "\r\n" if "\r\n" in card else "\n"
        return f"{mark}---", newline, f"---{newline}{card.removeprefix(mark)}"
    closing = _CLOSING.search(card, opening.end())
    if closing is None:
        raise yaml.YAMLError("no line of --- closes it")
    start, end = len(opening[0].rstrip("\r\n")), closing.start()
    if end - start > MAX_METADATA_CHARACTERS:
        raise yaml.YAMLError(f"it has over {MAX_METADATA_CHARACTERS:,} characters")
    return card[:start], card[start:end], card[end:]


def _result(submission: Submission, task: str) -> dict[str, Any]:
    entry, data_name = submission.tasks[task], submission.signature.partition(":")[0]
    return {
        "task": {"type": "text-generation"},
        "dataset": {
            "name": f"BeNEDect {data_name} ({task}, task version {entry.task_version})",
            "type": "benedect",
            "config": task,
            "split": "test",
            "revision": submission.signature,
            "args": {"task_version": entry.task_version},
        },
        "metrics": [{"type": name, "value": round(v, 4)} for name, v in entry.scores.items()],
    }


def _with_result(metadata: str, model: str, result: dict[str, Any]) -> str:
    models = _listed(yaml_edit.load(metadata), _INDEX)
    own_entry = {"name": model, "results": [result]}
    if not models:
        return yaml_edit.with_value(metadata, (_INDEX,), [own_entry])
    index = _index_of(model, models)
    if index is None:
        return yaml_edit.with_value(metadata, (_INDEX, len(models)), own_entry)
    results = _listed(models[index], "results")
    if not results:
        return yaml_edit.with_value(metadata, (_INDEX, index, "results"), [result])
    kinds = [_kind(other) for other in results]
    position = kinds.index(_kind(result)) if _kind(result) in kinds else len(results)
    return yaml_edit.with_value(metadata, (_INDEX, index, "results", position), result)


def _listed(fields: object, key: str) -> list[dict[str, Any]]:
    if not isinstance(fields, dict):
        raise yaml.YAMLError("it is not a set of keys and values")
    if key not in fields and "<<" in fields:
        raise yaml.YAMLError(f"a new {key} could hide one that << brings in")
    entries = fields.get(key) or []
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise yaml.YAMLError(f"{key} is not a list of entries with keys and values")
    return entries


def _index_of(model: str, models: list[dict[str, Any]]) -> int | None:
    """A card's only model is this one, whatever it is called. Among several, the name decides."""
    if len(models) == 1:
        return 0
    names = [str(entry.get("name")).lower() for entry in models]
    spellings = (model.lower(), model.lower().rpartition("/")[2])
    return next((names.index(name) for name in spellings if name in names), None)


def _kind(result: dict[str, Any]) -> tuple[object, ...] | None:
    """The benchmark, the task and the data's hash."""
    dataset = result.get("dataset")
    if not isinstance(dataset, dict):
        return None
    data_hash = str(dataset.get("revision")).rpartition(":")[2]
    return dataset.get("type"), dataset.get("config"), data_hash
