"""A submission's scores in a Hugging Face model card, whose other bytes stay as they are."""

import codecs
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any

import yaml

from benedect.analysis.cautions import cautions_of
from benedect.analysis.runs import Run
from benedect.leaderboard import yaml_edit
from benedect.leaderboard.horizons import horizon_sentence
from benedect.leaderboard.overwriting import require_same_owner
from benedect.leaderboard.submission_file import Submission
from benedect.leaderboard.token_claims import CLAIMED
from benedect_data.exceptions import BenedectError
from benedect_data.text import markdown

# Cards with hundreds of benchmark results have a tenth of this.
MAX_METADATA_CHARACTERS = 4 * 2**20

_INDEX = "model-index"
_START = re.compile(r"\ufeff?\s*---[ \t]*\r?\n")
_END = re.compile(r"^---[ \t]*\r?$", re.MULTILINE)
# These keep the mark as a character, so that it is written back.
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def card_with_scores(submission: Submission, runs: Sequence[Run], path: Path) -> bytes:
    """The card at `path`, if any, with these results in place of ours for that task and mode."""
    new_card = f"\n# {markdown.escape(submission.model)}\n".encode()
    content = path.read_bytes() if path.exists() else new_card
    encoding = _ENCODINGS.get(content[:2], "utf-8")
    try:
        # Bytes that are not UTF-8 pass through unread.
        before, metadata, after = _split(content.decode(encoding, "surrogateescape"))
        index = _own_index(submission, runs, metadata, path)
        for run in runs:
            metadata = _with_result(metadata, submission.model, index, _result(submission, run))
        return (before + metadata + after).encode(encoding, "surrogateescape")
    except (yaml.YAMLError, UnicodeError) as error:
        raise BenedectError(
            f"{path}: its front matter cannot take the scores ({' '.join(str(error).split())}). "
            "Mend it, or give --model-card a new file and copy the scores from there."
        ) from error


def require_own_card(submission: Submission, runs: Sequence[Run], path: Path) -> None:
    """For a folder's card that is not to be edited. One that cannot be read tells nothing."""
    if path.is_file():
        with suppress(yaml.YAMLError):
            _own_index(submission, runs, _split(path.read_text("utf-8", "replace"))[1], path)


def _split(card: str) -> tuple[str, str, str]:
    """The front matter, from the end of its first line, and the text on either side."""
    first = _START.match(card)
    if first is None:
        if re.match(r"\ufeff?\s*---[ \t]*\r", card):  # new front matter would hide the card's own
            raise yaml.YAMLError("its lines end in a bare carriage return")
        mark = "\ufeff" if card.startswith("\ufeff") else ""
        newline = "\r\n" if "\r\n" in card else "\n"
        return f"{mark}---", newline, f"---{newline}{card.removeprefix(mark)}"
    last = _END.search(card, first.end())
    if last is None:
        raise yaml.YAMLError("no line of --- closes it")
    start, end = len(first[0].rstrip("\r\n")), last.start()
    if end - start > MAX_METADATA_CHARACTERS:
        raise yaml.YAMLError(f"it has over {MAX_METADATA_CHARACTERS:,} characters")
    return card[:start], card[start:end], card[end:]


def _result(submission: Submission, run: Run) -> dict[str, Any]:
    attempts = [f"{run.attempts} attempts"] * (run.attempts > 1)
    about = ", ".join([run.task, f"task version {run.task_version}", *run.mode, *attempts])
    # The Hub shows a result's name and none of its `args`, so the name has each caution's gist.
    gists = (caution.partition(". ")[0].removesuffix(".") for caution in cautions_of(run))
    details = {
        "task_version": run.task_version,
        "origin": submission.origin,
        "labels_hash": submission.labels_hash,
        "attempts": run.attempts if attempts else None,
        "thinking": run.thinking,
        "thinking_budget": run.record.thinking_budget or None,
        "horizon": horizon_sentence(run),
        "cautions": " ".join(cautions_of(run)) or None,
    }
    scores = submission.tasks[run.task].scores
    names = {run.kind.answer_tokens.name: {"name": f"Tokens an attempt, {CLAIMED}"}}
    return {
        "task": {"type": "text-generation"},
        "dataset": {
            "name": f"BeNEDect {run.data.name} ({'; '.join([about, *gists])})",
            "type": "benedect",
            "config": run.task,
            "split": "test",
            "revision": submission.signature,
            "args": {name: value for name, value in details.items() if value is not None},
        },
        "metrics": [
            {"type": k, "value": round(v, 4), **names.get(k, {})} for k, v in scores.items()
        ],
    }


def _with_result(metadata: str, model: str, index: int, result: dict[str, Any]) -> str:
    models = _listed(yaml_edit.load(metadata), _INDEX)
    if not models:
        return yaml_edit.with_value(metadata, (_INDEX,), [{"name": model, "results": [result]}])
    results = _listed(models[index], "results")
    if not results:
        return yaml_edit.with_value(metadata, (_INDEX, index, "results"), [result])
    replaced = (position for position, other in enumerate(results) if _is_replaced(other, result))
    position = next(replaced, len(results))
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


def _own_index(submission: Submission, runs: Sequence[Run], metadata: str, path: Path) -> int:
    """Among the models of the card's index. If it has none, the first is free."""
    models = _listed(yaml_edit.load(metadata), _INDEX)
    if not models:
        return 0
    for entry in models:
        _listed(entry, "results")
    names = [str(entry.get("name") or submission.model) for entry in models]
    index = _index_of(submission.model, runs[0].model, names)
    if index is None:
        raise BenedectError(
            f"{path} is the card of {' and '.join(names[:3])}, and these are the scores of "
            f"{submission.model}. Nothing was written. Name that model's own card or folder, or, "
            "if they are one model, give --name the card's name for it."
        )
    cure = "Name this model's own card or folder, or delete BeNEDect's results from that card."
    for result in _listed(models[index], "results"):
        held = {"source of the weights": _ours(result).get("origin")}
        require_same_owner(path, names[index], held, submission, cure)
    return index


def _index_of(model: str, as_run: str, names: list[str]) -> int | None:
    """Either name may lack its owner. The Trainer names a card after its checkpoints' folder."""
    model, names = model.lower(), [name.lower() for name in names]
    spellings = [model, model.rpartition("/")[2]]
    spellings += [name for name in names if name.rpartition("/")[2] == model]
    if re.fullmatch(r"checkpoint-\d+", model):
        spellings.append(PurePath(as_run.lower()).parent.name)
    return next((names.index(name) for name in spellings if name in names), None)


def _ours(result: dict[str, Any]) -> dict[str, Any]:
    """What one of our results says of itself. Empty for any other."""
    dataset = result.get("dataset")
    if not isinstance(dataset, dict) or dataset.get("type") != "benedect":
        return {}
    details = dataset["args"] if isinstance(dataset.get("args"), dict) else {}
    data_hash = str(dataset.get("revision")).rpartition(":")[2]
    thinks = str(details.get("thinking")).lower() == "true"
    return {**details, "asked": (dataset.get("config"), data_hash, thinks)}


def _is_replaced(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """By a result of the same task, data and thinking mode."""
    labels = {str(own["labels_hash"]) for own in map(_ours, (old, new)) if "labels_hash" in own}
    return _ours(old).get("asked") == _ours(new)["asked"] and len(labels) <= 1
