"""`benedect export`."""

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import benedect
from benedect import training_data, training_export
from benedect.training_data import configured

TASK = ("--task", "benedect_locate")


@pytest.mark.slow
def test_it_writes_the_rows_of_training_rows_in_batches(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(training_data, "_BYTES_IN_A_BATCH", 5000)
    out = tmp_path / "new folder" / "train.parquet"
    cli("export", out, *TASK, "--size", 9, "--seed", 4, "--steps", 2, "--error-size", "5%..50%")
    rows = benedect.training_rows("benedect_locate", 9, seed=4, steps=2, error_size="5%..50%")
    assert pq.read_table(out).to_pylist() == list(rows)
    assert pq.ParquetFile(out).num_row_groups > 2
    assert list(out.parent.iterdir()) == [out]


def test_the_layout_of_verl(cli, tmp_path):
    out = tmp_path / "train.parquet"
    cli("export", out, "--task", "benedect_audit", "--size", 2, "--figures", 16, "--layout", "verl")
    plain = benedect.training_rows("benedect_audit", 2, figures=16)[1]
    assert pq.read_table(out).to_pylist()[1] == {
        "prompt": plain["prompt"],
        "data_source": "benedect/benedect_audit",
        "reward_model": {"style": "rule", "ground_truth": plain["key"]},
        "extra_info": {"index": 1, "solution": plain["completion"][0]["content"]},
    }


@pytest.mark.parametrize("layout", ["trl", "verl"])
def test_it_replaces_its_own_file_through_a_link(cli, tmp_path, layout):
    out, link = tmp_path / "train.parquet", tmp_path / "link"
    cli("export", out, *TASK, "--size", 2, "--layout", layout)
    link.symlink_to(out)
    cli("export", link, *TASK, "--size", 3)
    assert link.is_symlink() and pq.read_table(out).num_rows == 3


def _edited(path):
    table = pq.read_table(path)
    stamp = {b"benedect_export": pq.read_metadata(path).metadata[b"benedect_export"]}
    pq.write_table(table.slice(1).replace_schema_metadata(stamp), path)


@pytest.mark.parametrize(
    "change",
    [
        _edited,
        lambda path: path.write_text("my notes"),
        lambda path: path.write_bytes(b""),
        lambda path: pq.write_table(pa.table({"mine": [1]}), path),
    ],
)
def test_it_replaces_nothing_else(cli, tmp_path, change):
    out = tmp_path / "train.parquet"
    cli("export", out, *TASK, "--size", 2)
    change(out)
    before = out.read_bytes()
    assert "Name another file" in cli("export", out, *TASK, "--size", 2, fails=True).err
    assert out.read_bytes() == before
    assert "is a folder" in cli("export", tmp_path, *TASK, "--size", 2, fails=True).err


def test_parquet_is_not_written_under_the_name_of_another_format(cli, tmp_path):
    error = cli("export", tmp_path / "train.jsonl", *TASK, "--size", 2, fails=True).err
    assert "only Parquet" in error and not list(tmp_path.iterdir())


def test_an_export_that_stops_leaves_the_old_file_and_nothing_else(cli, tmp_path):
    out = tmp_path / "train.parquet"
    cli("export", out, *TASK, "--size", 2)
    before = out.read_bytes()

    def indices():
        yield from range(3)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        training_export.export_rows(configured("benedect_locate"), indices(), "trl", out)
    assert out.read_bytes() == before and list(tmp_path.iterdir()) == [out]


def test_a_file_that_appears_meanwhile_is_kept(tmp_path):
    out = tmp_path / "train.parquet"

    def indices():
        yield 0
        out.write_text("my notes")

    with pytest.raises(training_export.BenedectError, match="Name another file"):
        training_export.export_rows(configured("benedect_locate"), indices(), "trl", out)
    assert out.read_text() == "my notes"
