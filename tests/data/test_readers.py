import csv
import io
import json

import datasets
import openpyxl
import pytest

from benedect_data.errors import BenedectError
from benedect_data.passages import make_pool
from benedect_data.readers import read_corpus

TEXTS = ["The café sold 1,200 cakes; most went early.", 'He said "take 5" – twice.', "Up 3%, at €4"]


def read(path, column=None):
    return make_pool("test", read_corpus(path, column).texts).passages


def delimited(delimiter=",", header=("id", "text"), above=(), ending="\n"):
    text = io.StringIO()
    rows = [*above, header, *([i, t][-len(header) :] for i, t in enumerate(TEXTS)), [], ["", ""]]
    csv.writer(text, delimiter=delimiter, lineterminator=ending).writerows(rows)
    return text.getvalue()


def records(key, **more):
    return [{"id": index, key: text, **more} for index, text in enumerate(TEXTS)]


FILES = {
    "lines.txt": "\n\n".join(TEXTS),
    "plain.csv": delimited(),
    "My Export.CSV": delimited(";", ("ID", " Text "), [["Sales, 2024"], []], "\r\n"),
    "tabs.csv": delimited("\t", ("id", "SENTENCE")),
    "unquoted.tsv": "id\ttext\n" + "\n".join(f"1\t{text}" for text in TEXTS),
    "one_column.csv": "Passage\n" + "\n".join(TEXTS),
    "strings.json": json.dumps(TEXTS),
    "wrapped.json": json.dumps({"version": 1, "data": records("content")}),
    "columns.json": json.dumps({"text": dict(enumerate(TEXTS))}),
    "lines.jsonl": "\n\n".join(map(json.dumps, records("Text", title="Note 1"))),
    "numeracy.json": json.dumps(records("title", number="1", offset=0)),
    "drop.json": json.dumps({f"nfl_{r['id']}": r for r in records("passage", qa_pairs=[])}),
    "drop_rows.json": json.dumps(records("passage", question="How many of 3?") * 2),
    "finnum.json": json.dumps([{"idx": 0}, *records("tweet")]).replace('\\"', "&quot;"),
    "paper.ss": "\n".join(f"s-1\tabstract\t{text}" for text in TEXTS),
    "acl.xml": f"<c><title>Top 10</title><abstract>{' '.join(TEXTS)}</abstract></c>",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", FILES)
def test_files_as_people_save_them(tmp_path, name, encoding):
    (tmp_path / name).write_bytes(FILES[name].encode(encoding))
    assert read(tmp_path / name) == TEXTS


def test_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for row in [["Sales 2024"], [], [None, "id", "TEXT"], *([None, 1, text] for text in TEXTS)]:
        sheet.append(row)
    book.save(tmp_path / "book.XLSX")
    assert read(tmp_path / "book.XLSX") == TEXTS
    book.copy_worksheet(sheet)
    book.save(tmp_path / "two.xlsx")
    with pytest.raises(BenedectError, match="all have a text column"):
        read(tmp_path / "two.xlsx")


def test_parquet_and_saved_datasets(tmp_path):
    rows = datasets.Dataset.from_list(records("note"))
    rows.to_parquet(tmp_path / "rows.parquet")
    datasets.DatasetDict(train=rows).save_to_disk(tmp_path / "saved")
    assert read(tmp_path / "rows.parquet", "NOTE") == read(tmp_path / "saved", "note") == TEXTS


def test_formulae_in_abstracts_are_no_targets(tmp_path):
    (tmp_path / "a.xml").write_text(
        "<abstract>We <i>set</i> <tex-math>k=3</tex-math> on 4.</abstract>"
    )
    assert read(tmp_path / "a.xml") == ["We set MATH on 4."]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", b"text,body\nA 1,B 2", "any of 'text', 'body'.*--text-column"),
        ("a.csv", b"id,note\n1,article\n2,A 1", "found: 'id', 'note'"),
        ("a.csv", b"id,text\n1,In 1990, it rained", "line 2: 3 cells"),
        ("a.csv", b'id,text\n1,"A 1\n2,B 2', "line 2: a quote"),
        ("a.csv", b"", "no column"),
        ("a.json", b'[{"text": "A 1"},\n{"te', "line 2.*cut off"),
        ("a.jsonl", b'{"text": "A 1"}\n{"text": "B 2"}\nnope', "line 3"),
        ("a.json", b'[{"passage": "A 1", "is_error": true}]', "--from"),
        ("a.txt", "Привет, 5 домов".encode("cp1251"), "save it as UTF-8"),
        ("a.txt", "café 1\nété 2\n".encode() + b"\xe9", "line 3"),
        ("a.csv", b"id,text\n1,It rained for 3 days\0", "line 2: a NUL"),
        ("a.xlsx", b"not a zip", "not a whole xlsx"),
        ("a.parquet", b"PAR1", "damaged"),
        ("a.xml", b"<c>", "not readable XML"),
        ("a.pdf", b"%PDF", "unknown kind"),
    ],
)
def test_bad_or_ambiguous_files_say_why(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(BenedectError, match=f"{name}.*{message}"):
        read(tmp_path / name)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(2**31)
    with pytest.raises(BenedectError, match="limit for one file is 1 GiB"):
        read(tmp_path / "huge.txt")
