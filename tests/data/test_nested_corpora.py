import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from benedect_data.exceptions import BenedectError
from benedect_data.sources.files import read_corpus

TEXTS = ["The mill has 42 looms.", "Its kiln fired 310 pots.", "All 9 carts left."]
RECORDS = [
    {"id": "a", "sections": [{"paragraphs": [{"order": 1, "text": t} for t in TEXTS[:2]]}]},
    {"id": "b", "sections": None},
    {"id": "c", "sections": [{"paragraphs": []}, {"paragraphs": [{"order": 1, "text": TEXTS[2]}]}]},
]


@pytest.fixture(params=["a.json", "a.jsonl", "a.parquet", "a.arrow"])
def saved(request, tmp_path):
    def save(records):
        path = tmp_path / request.param
        if path.suffix == ".json":
            path.write_text(json.dumps(records))
        elif path.suffix == ".jsonl":
            path.write_text("\n".join(map(json.dumps, records)))
        elif path.suffix == ".parquet":
            pq.write_table(pa.Table.from_pylist(records), path)
        else:
            table = pa.Table.from_pylist(records)
            with pa.ipc.new_stream(str(path), table.schema) as stream:
                stream.write_table(table)
        return path

    return save


@pytest.mark.parametrize("path", ["sections.paragraphs.text", "Sections.Paragraphs.Text"])
def test_a_dotted_path_goes_through_lists(saved, path):
    assert read_corpus(saved(RECORDS), path).texts == TEXTS


def test_a_path_may_end_in_lists_of_text(saved):
    records = [{"doc": {"lines": [TEXTS[:1], TEXTS[1:2]]}}, {"doc": {"lines": [TEXTS[2:]]}}]
    assert read_corpus(saved(records), "doc.lines").texts == TEXTS
    assert read_corpus(saved([record["doc"] for record in records]), "lines").texts == TEXTS


def test_a_key_with_a_dot_wins(saved):
    records = [{"a": {"b": "Other 1"}, "a.b": text} for text in TEXTS]
    assert read_corpus(saved(records), "a.b").texts == TEXTS
    assert read_corpus(saved([{"top": [r]} for r in records]), "top.a.b").texts == TEXTS


@pytest.mark.parametrize("path", [None, "sections", "sections.text"])
def test_the_error_names_the_paths_that_hold_text(saved, path):
    with pytest.raises(BenedectError, match=r"hold text: 'sections\.paragraphs\.text', 'id'\.$"):
        read_corpus(saved(RECORDS), path)


@pytest.mark.parametrize("top", ["", "data."])
def test_a_path_starts_at_the_records_or_at_the_top(tmp_path, top):
    (tmp_path / "a.json").write_text(json.dumps({"version": 1, "data": RECORDS}))
    assert read_corpus(tmp_path / "a.json", f"{top}sections.paragraphs.text").texts == TEXTS


def test_deep_lists_are_read(tmp_path):
    (tmp_path / "a.json").write_text('[{"a": {"b": ' + "[" * 800 + '"A 1"' + "]" * 800 + "}}]")
    assert read_corpus(tmp_path / "a.json", "a.b").texts == ["A 1"]


def test_the_paragraphs_of_tatqa(corpora):
    path = corpora / "tatqa/tatqa_dataset_dev.json"
    with pytest.raises(BenedectError, match=r"hold text: 'paragraphs\.text'"):
        read_corpus(path)
    count = sum(len(record["paragraphs"]) for record in json.loads(path.read_text()))
    assert len(read_corpus(path, "paragraphs.text").texts) == count
