import csv
import io
import json
import zipfile

import datasets
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import SHARED

from benedect_data.exceptions import BenedectError
from benedect_data.sources.files import read_corpus
from benedect_data.sources.files.text_files import read_text
from benedect_data.sources.passages import make_pool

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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("name", FILES)
def test_files_as_people_save_them(tmp_path, name, encoding):
    (tmp_path / name).write_bytes(FILES[name].encode(encoding))
    assert read(tmp_path / name) == TEXTS


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    text=st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")),
    prefix=st.sampled_from(["", "£5 or €6. ", '<?xml version="1.0" encoding="cp1251"?>']),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_unicode_is_never_taken_for_anything_else(tmp_path_factory, text, prefix, encoding):
    path = tmp_path_factory.getbasetemp() / "unicode.txt"
    path.write_bytes((prefix + text).encode(encoding))
    assert read_text(path) == prefix + text


def test_windows_1252_may_hold_what_looks_like_utf_8(tmp_path):
    (tmp_path / "a.txt").write_bytes("„Spaß“ für 5".encode("cp1252"))
    assert read_text(tmp_path / "a.txt") == "„Spaß“ für 5"


def test_prose_with_pounds_and_euros_is_not_garbled():
    path = SHARED / "cases/utf8-garbled.txt"
    if not path.exists():
        pytest.skip("needs ../shared")
    assert read_text(path) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("row", ["{index}\t{text}", "{text}\t{index}\tx", "{index}\t {text}"])
def test_stray_quotes_in_a_tsv_join_no_rows(tmp_path, row):
    texts = ['"He sold 5', "She sold 6", 'It measures 12"', '"Never closed 7', "Last 8"]
    lines = [row.format(index=i, text=text) for i, text in enumerate(["text", *texts])]
    lines.insert(1, row.format(index=9, text='"Two\nlines, ""3"" words"'))
    (tmp_path / "a.tsv").write_text("\n".join(lines))
    assert read(tmp_path / "a.tsv") == ['Two\nlines, "3" words', *texts]


@pytest.mark.parametrize("delimiter", ",;\t")
def test_cells_of_several_lines_stay_whole(tmp_path, delimiter):
    texts = ["A 1\nthen, 2", "B 2\n\tindented; so", "C 3.\n\n1,250 came", "D 4\nsloppy,comma"]
    with (tmp_path / "a.csv").open("w", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(enumerate(["text", *texts]))
    assert read(tmp_path / "a.csv") == texts


@pytest.mark.parametrize(
    ("name", "layout"), [("a.txt", "{}"), ("a.csv", "id,Tweet\n1,{}"), ("a.json", '["{}"]')]
)
def test_whole_html_entities_are_decoded_in_any_file(tmp_path, name, layout):
    kept = f" R&D a.org/?b&copy=2 &notes; &#{'9' * 5000};"
    (tmp_path / name).write_text(layout.format("It&#39;s &lt;5&#xA0;&amp; 6" + kept))
    assert read(tmp_path / name) == ["It's <5\xa0& 6" + kept]


def test_nulls_are_no_text(tmp_path):
    (tmp_path / "a.json").write_text('[null, {"text": null}, {"text": "A 1"}]')
    datasets.Dataset.from_dict({"text": [None, "A 1"]}).to_parquet(tmp_path / "a.parquet")
    assert read_corpus(tmp_path).texts == ["", "A 1"] * 2


def test_deeply_nested_xml_is_read(tmp_path):
    (tmp_path / "a.xml").write_text(f"<abstract>{'<i>' * 5000}A 1{'</i>' * 5000}</abstract>")
    assert read(tmp_path / "a.xml") == ["A 1"]


def test_a_huge_integer_in_a_workbook_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["text", 987654])
    book.save(tmp_path / "a.xlsx")
    with (
        zipfile.ZipFile(tmp_path / "a.xlsx") as old,
        zipfile.ZipFile(tmp_path / "b.xlsx", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"987654", b"9" * 5000))
    with pytest.raises(BenedectError, match="not a whole xlsx"):
        read(tmp_path / "b.xlsx")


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


def test_a_parquet_column_is_read_only_if_it_holds_text(tmp_path):
    def read_column(texts):
        dates = pa.array([None], pa.date32())
        pq.write_table(pa.table({"text": texts, "date": dates}), tmp_path / "a.parquet")
        return read(tmp_path / "a.parquet")

    assert read_column(pa.array(["A 1"]).dictionary_encode()) == ["A 1"]
    assert read_column(pa.array(["A 1"], pa.large_string())) == ["A 1"]
    for other in (pa.array([2**31 - 1], pa.date32()), pa.array([["A 1"]])):
        with pytest.raises(BenedectError, match="not plain text"):
            read_column(other)
    with pytest.raises(BenedectError, match="damaged"):
        read_column(pa.array([b"A 1\xff"]).view(pa.string()))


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
        ("a.txt", "値段は、5円です。".encode("shift_jis"), "Save it as UTF-8"),
        ("a.xml", '<?xml encoding="sjis"?><a>5円です。</a>'.encode("shift_jis"), "Save it as"),
        (
            "a.txt",
            "café 1\nété 2\n".encode("utf-8-sig") + b"\xe9",
            "line 3: .*damaged.*Save it as UTF-8",
        ),
        ("a.txt", "a\ncafé 1".encode("utf-16")[:-1], "line 2: .*damaged.*Save it as UTF-8"),
        ("a.txt", "£5\r\nA 1\r".encode() + b"caf\xe9 2", "line 3: the byte 0xE9 .* UTF-8"),
        ("a.txt", "£5 or €6\n€7".encode()[:-2], "line 2: the byte 0xE2"),
        ("a.txt", "café 1\nété".encode("cp1252") + b"\x81", "line 2: the byte 0x81"),
        ("a.txt", "café 1".encode("utf-16-be"), "UTF-16 with no byte order mark"),
        ("a.csv", b'id,text\n1,"A 1\n2,B 2\n3,C 12"', "line 2: a quote"),
        ("a.tsv", b'text\n"A 1\nB 2\nC 12"', "line 2: a quote"),
        pytest.param("a.json", b"[" * 100_000, "nested too deeply", id="deep"),
        pytest.param("a.jsonl", b"{}\n" + b"[" * 100_000, "line 2: nested", id="deep line"),
        pytest.param("a.jsonl", b"{}\n" + b"9" * 5000, "line 2: an integer", id="huge"),
        ("a.json", b'[{"row_idx": 0}]', "found: 'row_idx'"),
        ("a.csv", b"id,text\n1,It rained for 3 days\0", "line 2: a NUL"),
        ("a.txt", b"It rained.\nIt rained for 3 days\0", "line 2: a NUL"),
        ("a.xlsx", b"not a zip", "not a whole xlsx"),
        ("a.parquet", b"PAR1", "damaged"),
        ("a.xml", b"<c>", "not readable XML"),
        ("a.zip", b"PK", "unknown kind"),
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
