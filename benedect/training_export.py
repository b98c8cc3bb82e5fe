"""Training rows as a Parquet file, in the columns that a framework expects."""

import glob
import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from more_itertools import consume

from benedect.outputs import destination
from benedect.training_data import MESSAGES, SCHEMA, Row, TrainingConfig, batches, row_at
from benedect_data.exceptions import BenedectError

FORMAT = 1

_SCHEMAS = {
    "trl": SCHEMA,
    "verl": pa.schema(
        [
            ("prompt", MESSAGES),
            ("data_source", pa.string()),
            ("reward_model", pa.struct([("style", pa.string()), ("ground_truth", pa.string())])),
            ("extra_info", pa.struct([("index", pa.int64()), ("solution", pa.string())])),
        ]
    ),
}
# In the file's metadata: the format, and a hash of the rows as they were written.
_STAMP = b"benedect_export"
_ROWS_READ_AT_ONCE = 64
# Loaders choose a format by these.
_OTHER_FORMATS = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".txt", ".arrow", ".gz")


def export_rows(config: TrainingConfig, indices: Iterable[int], layout: str, path: Path) -> None:
    """The file appears whole or not at all."""
    if path.suffix.lower() in _OTHER_FORMATS:
        raise BenedectError(
            f"export writes only Parquet. Name the file {path.with_suffix('.parquet')}."
        )
    target, schema, hasher = destination(path), _SCHEMAS[layout], hashlib.sha256()
    _check_replaceable(target)
    before = _state(target)
    target.parent.mkdir(parents=True, exist_ok=True)
    prefix = f".{target.name}.partial-benedect-"
    for left_by_a_kill in target.parent.glob(f"{glob.escape(prefix)}*"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    rows = (_laid_out(config, index, layout) for index in indices)
    with tempfile.TemporaryDirectory(prefix=prefix, dir=target.parent) as scratch:
        staged = Path(scratch) / "rows"
        with staged.open("wb") as file:
            with pq.ParquetWriter(file, schema, compression="zstd") as writer:
                for batch in batches(rows, hasher.update):
                    writer.write_batch(pa.RecordBatch.from_pylist(batch, schema))
                writer.add_key_value_metadata({_STAMP: _stamp(hasher.hexdigest())})
            file.flush()
            os.fsync(file.fileno())
        if _state(target) != before:
            _check_replaceable(target)
        staged.replace(target)


def _laid_out(config: TrainingConfig, index: int, layout: str) -> Row:
    row = row_at(config, index)
    if layout == "trl":
        return row
    return {
        "prompt": row["prompt"],
        "data_source": f"benedect/{config.task}",
        "reward_model": {"style": "rule", "ground_truth": row["key"]},
        "extra_info": {"index": index, "solution": row["completion"][0]["content"]},
    }


def _stamp(rows_hash: str) -> bytes:
    return f"{FORMAT}:{rows_hash}".encode()


def _state(path: Path) -> tuple[int, int] | None:
    return (path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None


def _check_replaceable(path: Path) -> None:
    if path.is_dir():
        raise BenedectError(f"{path} is a folder. Name a file, such as {path / 'train.parquet'}.")
    if path.exists() and not (path.is_file() and _is_an_unchanged_export(path)):
        raise BenedectError(
            f"{path} exists, and is not as `benedect export` wrote it. Name another file, or "
            "remove this one yourself."
        )


def _is_an_unchanged_export(path: Path) -> bool:
    """Some tools keep the metadata of a file whose rows they change."""
    hasher = hashlib.sha256()
    try:
        with pq.ParquetFile(path) as file:
            stamp = (file.metadata.metadata or {}).get(_STAMP)
            if stamp is None or not any(map(file.schema_arrow.equals, _SCHEMAS.values())):
                return False
            stored = file.iter_batches(_ROWS_READ_AT_ONCE, use_threads=False)
            consume(batches((row for own in stored for row in own.to_pylist()), hasher.update))
    except pa.ArrowException:
        return False
    return stamp == _stamp(hasher.hexdigest())
