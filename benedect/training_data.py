"""Rows to train on: the benchmark's prompt, a worked solution, and the key for a reward."""

import hashlib
import json
import mmap
import operator
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Any

import pyarrow as pa
from more_itertools import constrained_batches

from benedect_data.documents.ledger import config as ledgers
from benedect_data.exceptions import BenedectError
from benedect_data.provable import config as provables
from benedect_data.seeding import Rng
from benedect_data.training.documents import document_at
from benedect_data.training.order import in_turn
from benedect_data.training.passages import passage_at
from benedect_scoring.kinds import rotation
from benedect_scoring.kinds.locate import Locate
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.prompts import Doc
from benedect_scoring.rewards.keys import key_of, rewarded_kind

if TYPE_CHECKING:
    import datasets

Row = dict[str, Any]

MESSAGES = pa.list_(pa.struct([("role", pa.string()), ("content", pa.string())]))
SCHEMA = pa.schema([("prompt", MESSAGES), ("completion", MESSAGES), ("key", pa.string())])

_ROLES = ("user", "assistant")
_BYTES_IN_A_BATCH = 2**22
_FEWEST_TOKENS_FOR_WORKING = 128


@dataclass(frozen=True)
class TrainingConfig:
    task: str
    content: provables.ProvableConfig | ledgers.LedgerConfig


def training_rows(
    task: str,
    size: int,
    *,
    seed: int = 0,
    words: int | None = None,
    steps: int | None = None,
    error_size: str | None = None,
    figures: int | str | None = None,
) -> "datasets.Dataset":
    """`size` rows of `prompt`, `completion` and `key`, from content that no test set uses.

    `task` is a yes/no prompt, `benedect_suite`, `benedect_locate` or `benedect_audit`. The dials
    are those of `benedect build`, such as `error_size="5%..25%"` or `figures="16..128"`. A larger
    size gives the same rows and then more. They are mapped from a temporary file.
    """
    import datasets

    config = configured(task, seed, words, steps, error_size, figures)
    indices, hasher = range(checked_size(size)), hashlib.sha256()
    with tempfile.TemporaryFile() as file:
        with pa.ipc.new_stream(file, SCHEMA) as stream:
            for batch in batches((row_at(config, index) for index in indices), hasher.update):
                stream.write_batch(pa.RecordBatch.from_pylist(batch, SCHEMA))
        file.flush()
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    table = pa.ipc.open_stream(pa.py_buffer(mapped)).read_all()
    return datasets.Dataset(table, split=datasets.Split.TRAIN, fingerprint=hasher.hexdigest()[:16])


def configured(
    task: str,
    seed: int = 0,
    words: int | None = None,
    steps: int | None = None,
    error_size: str | None = None,
    figures: int | str | None = None,
) -> TrainingConfig:
    seed = _whole("seed", seed)
    if rewarded_kind(task).takes_documents:
        _refuse(task, "figures", words=words, steps=steps, error_size=error_size)
        sizes = None if figures is None else str(figures)
        return TrainingConfig(task, ledgers.adjusted(ledgers.CONFIGS["ledger"], seed, sizes, 1))
    _refuse(task, "words, steps and error_size", figures=figures)
    words = None if words is None else _whole("words", words)
    steps = None if steps is None else _whole("steps", steps)
    sizes = None if error_size is None else str(error_size)
    content = provables.adjusted(provables.CONFIGS["provable"], seed, 2, words, steps, sizes)
    return TrainingConfig(task, replace(content, is_training=True))


def checked_size(size: int) -> int:
    if _whole("size", size) < 1:
        raise BenedectError(f"size must be at least 1, and it is {size}.")
    return size


def row_at(config: TrainingConfig, index: int) -> Row:
    """It depends on nothing but the config and the index."""
    task, content = config.task, config.content
    if task == SUITE_TASK:
        task = rotation.ORDER[in_turn(index // 2, len(rotation.ORDER), content.seed, "prompts")]
    kind, rng = rewarded_kind(task), Rng(content.seed, "solution", index)
    doc: Doc
    if isinstance(content, ledgers.LedgerConfig):
        doc, document = document_at(content, index)
        reply = document.on_the_document(kind.budget_for(doc), rng)
    elif isinstance(kind, Locate):
        doc, passage = passage_at(content, index)
        reply = passage.on_the_passage(kind.budget_for(doc), rng)
    else:
        doc, passage = passage_at(content, index)
        reply = "yes" if doc["is_error"] == (kind.prompt.asks == "error") else "no"
        # The prompts with less room show, in their shots, that they want the bare word.
        if kind.budget_for(doc) >= _FEWEST_TOKENS_FOR_WORKING:
            reply = passage.on_the_number(reply, kind.budget_for(doc), rng)
    return {
        "prompt": messages_of(task, doc),
        "completion": [{"role": "assistant", "content": reply}],
        "key": key_of(task, doc),
    }


def batches(rows: Iterable[Row], digest: Callable[[bytes], None]) -> Iterator[list[Row]]:
    """Of a few megabytes each. `digest` is given every row."""

    def length(row: Row) -> int:
        digest(encoded := json.dumps(row).encode())
        return len(encoded)

    return map(list, constrained_batches(rows, _BYTES_IN_A_BATCH, get_len=length, strict=False))


def messages_of(task: str, doc: Doc) -> list[dict[str, str]]:
    """Shots are turns, as lm-eval makes them for a chat template."""
    turns = [*_shots_of(task), rewarded_kind(task).prompt.question(doc)]
    return [{"role": _ROLES[at % 2], "content": text} for at, text in enumerate(turns)]


@cache
def _shots_of(task: str) -> list[str]:
    prompt = rewarded_kind(task).prompt
    return [text for shot in prompt.shots for text in (prompt.question(shot), prompt.answer(shot))]


def _whole(name: str, value: int) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise BenedectError(f"{name} must be a whole number, and it is {value!r}.") from None


def _refuse(task: str, fitting: str, **dials: object) -> None:
    for name, value in dials.items():
        if value is not None:
            raise BenedectError(
                f"{name} (--{name.replace('_', '-')}) does not apply to {task}, which takes "
                f"{fitting}. Leave it out."
            )
