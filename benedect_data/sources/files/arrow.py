"""Parquet, and the Arrow files of a Hugging Face dataset's `save_to_disk`."""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.text_column import pick_text_column
from benedect_data.sources.files.text_files import check_size

_TEXT_TYPES = ("string", "large_string", "string_view", "null")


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
    column = pick_text_column(table.column_names, text_column, str(path))
    texts = table.column(column)
    held = texts.type.value_type if pa.types.is_dictionary(texts.type) else texts.type
    if str(held) not in _TEXT_TYPES:
        raise BenedectError(
            f"{path}: {table.column_names[column]!r} is not plain text. "
            "Choose another column with --text-column."
        )
    return [text or "" for text in texts.to_pylist()]
