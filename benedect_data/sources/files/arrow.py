"""Parquet, and the Arrow files of a Hugging Face dataset's `save_to_disk`."""

from collections import deque
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.text_column import is_nested, pick_text_column, pick_text_path
from benedect_data.sources.files.text_files import check_size

_TEXT_TYPES = ("string", "large_string", "string_view", "null")
_LIST_TYPES = (pa.ListType, pa.LargeListType, pa.FixedSizeListType)


def read_arrow(path: Path, text_column: str | None) -> list[str]:
    check_size(path)
    try:
        if path.suffix.lower() == ".parquet":
            file = pq.ParquetFile(path)
            groups = map(file.metadata.row_group, range(file.num_row_groups))
            check_size(path, sum(group.total_byte_size for group in groups))
            table = file.read(use_threads=False)
        else:
            table = pa.ipc.open_stream(pa.memory_map(str(path))).read_all()
        table.validate(full=True)
    except (pa.ArrowException, OSError) as error:
        raise BenedectError(f"{path} is damaged ({error}). Export it again.") from error
    names = table.column_names
    nested = {field.name for field in table.schema if pa.types.is_nested(field.type)}
    if is_nested(names, nested, text_column):
        leaves = _text_leaves(table)
        sizes = {at: texts.nbytes for at, texts in leaves.items()}
        texts = leaves[pick_text_path(sizes, names, text_column, str(path))]
    else:
        column = pick_text_column(names, text_column, str(path))
        texts = table.column(column)
        if not _holds_text(texts.type):
            raise BenedectError(
                f"{path}: {names[column]!r} is not plain text. "
                "Choose another column with --text-column."
            )
    return [text or "" for text in texts.to_pylist()]


def _holds_text(kind: pa.DataType) -> bool:
    return str(kind.value_type if pa.types.is_dictionary(kind) else kind) in _TEXT_TYPES


def _text_leaves(table: pa.Table) -> dict[str, pa.ChunkedArray]:
    """By dotted path, through any lists. A column with a dot in its name wins."""
    leaves: dict[str, pa.ChunkedArray] = {}
    waiting = deque(zip(table.column_names, table.columns, strict=True))
    while waiting:
        path, values = waiting.popleft()
        while isinstance(values.type, _LIST_TYPES) and not pa.types.is_map(values.type):
            values = pc.list_flatten(values)
        if pa.types.is_struct(values.type):
            paths = (f"{path}.{field.name}" for field in values.type)
            waiting.extend(zip(paths, values.flatten(), strict=True))
        elif _holds_text(values.type):
            leaves.setdefault(path, values)
    return leaves
