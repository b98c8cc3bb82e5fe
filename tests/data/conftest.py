import hashlib
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest


@pytest.fixture
def rewrite_rows():
    """As another program would: the checksum in the manifest is made to fit."""

    def rewrite(folder, rows, schema):
        pq.write_table(pa.Table.from_pylist(rows, schema), folder / "test.parquet")
        checksum = hashlib.sha256((folder / "test.parquet").read_bytes()).hexdigest()
        manifest = json.loads((folder / "benedect.json").read_text())
        manifest["sha256"]["test.parquet"] = checksum
        (folder / "benedect.json").write_text(json.dumps(manifest))

    return rewrite
