"""`benedect build --errors provable`, and `tatqa`."""

import json
import random
import re
import shutil

import docx
import openpyxl
import pytest
from markdown_it import MarkdownIt
from real_support import REPORT, stock_report
from reportlab.platypus import SimpleDocTemplate, Table
from support import oracle, run, scripted

from benedect_data.documents.real import errata
from benedect_data.named import PINS, resolve
from benedect_data.sources import documents, tatqa_files


@pytest.fixture
def reports(tmp_path):
    folder, rng = tmp_path / "reports", random.Random(0)
    folder.mkdir()
    for number in range(8):
        (folder / f"secret-{number}.md").write_text(stock_report(rng, ",."[number % 2]))
    return folder


@pytest.fixture
def build(cli, tmp_path):
    def built(path, *options, name="out", **expect):
        corpus = f"--corpus=mill={path}"
        return cli("build", tmp_path / name, corpus, "--errors=provable", *options, **expect)

    return built


@pytest.mark.slow
def test_a_folder_becomes_an_audit_that_the_key_passes(build, reports, tmp_path):
    build(reports)
    edition = resolve(tmp_path / "out")
    assert [bool(row["errors"]) for row in edition.rows] == [True, True, True, False] * 2
    assert "secret" not in str(edition.rows) + (tmp_path / "out/README.md").read_text()
    results = run(scripted(oracle), ["benedect_audit"], tmp_path / "out")["results"]
    scores = results["benedect_audit"]
    assert scores["accuracy,flexible"] == scores["correction_rate,flexible"] == 1


def test_rows_depend_on_the_text_and_the_seed_alone(build, reports, tmp_path):
    def rows(name, *options):
        build(reports, *options, name=name)
        return resolve(tmp_path / name).rows

    first = rows("first")
    for number, file in enumerate(sorted(reports.iterdir(), reverse=True)):
        file.rename(reports / f"{number}.MD")
    shutil.copytree(tmp_path / "first", reports / "earlier build")
    assert rows("again") == first != rows("other", "--seed=1")


def test_every_format_gives_the_same_document(build, tmp_path):
    text = stock_report(random.Random(0))
    cells = [re.findall(r"(?<=\| )[^|]+(?= \|)", line) for line in text.split("\n") if "| " in line]
    (tmp_path / "a.md").write_text(text)
    (tmp_path / "a.html").write_text(MarkdownIt().enable("table").render(text))
    word, workbook = docx.Document(), openpyxl.Workbook()
    for row, own in zip(word.add_table(len(cells), len(cells[0])).rows, cells, strict=True):
        workbook.active.append([int(c.replace(",", "")) if c[0].isdigit() else c for c in own])
        for cell, content in zip(row.cells, own, strict=True):
            cell.text = content
    for cell in (cell for row in workbook.active.rows for cell in row):
        cell.number_format = "#,##0"
    word.save(tmp_path / "a.docx")
    workbook.save(tmp_path / "a.xlsx")
    SimpleDocTemplate(str(tmp_path / "a.pdf")).build([Table(cells, colWidths=80)])
    record = {"table": {"uid": "a", "table": cells}, "paragraphs": [{"order": 1, "text": "Stock"}]}
    (tmp_path / "a.json").write_text(json.dumps([record]))
    for file in tmp_path.glob("a.*"):
        (found,) = json.loads(build(file, "--json").out)["files"]
        assert (found["figures"], found["relations"]) == (12, {"total": 7}), file


def test_build_says_what_it_found_in_each_file_and_why_it_skipped_one(build, tmp_path):
    folder = tmp_path / "reports"
    folder.mkdir()
    for name, text in {
        "a.md": REPORT.replace("61,235", "61,325"),
        "b.md": REPORT.replace("61,235", "61,325"),
        "c.md": "The mill has 12 wheels.",
        "d.md": "| Crop | Price |\n|---|---|\n| Rye | 377 |\n| Oats | 912 |",
        "e.pptx": "",
        "f.docx": "not Word",
        "g.json": "[{}]",
        "h.html": "",
    }.items():
        (folder / name).write_text(text)
    shown = build(folder).out
    for said in (
        "a.md: 1 document, with 1 error planted.\n  Found 2 tables, and ",
        'Nearly holds: 3,881 in the row "Closing stock", where the roll-forward gives 3,971.',
        "b.md: skipped, since it repeats an earlier document.",
        "c.md: skipped, since it has no table.",
        "d.md: skipped, since no relation was found",
        "e.pptx: skipped, since it is of another kind. Save it as one of .html",
        "f.docx: skipped, since ",
        "g.json: skipped, since it is not in TAT-QA's layout (0.table: Field required)",
        "h.html: skipped, since it has no text.",
    ):
        assert said in shown


def test_words_cuts_a_document_at_its_sections(build, tmp_path):
    (tmp_path / "a.md").write_text(REPORT)
    build(tmp_path / "a.md", "--words=60")
    passages = [row["passage"] for row in resolve(tmp_path / "out").rows]
    assert sorted(re.findall("## (.*)", own) for own in passages) == [["1. Sales"], ["2. Stock"]]


def test_what_cannot_be_built_is_refused_and_nothing_is_written(build, cli, tmp_path, monkeypatch):
    (tmp_path / "prose.md").write_text("The mill has 12 wheels.")
    (tmp_path / "a.md").write_text(REPORT)
    assert "use --errors paper" in build(tmp_path / "prose.md", fails=True).err
    assert "does not exist" in build(tmp_path / "gone", fails=True).err
    for option in ("--words=3", "--text-column=x", "--pairs-per-domain=2", "--from=public"):
        assert option.split("=")[0] in build(tmp_path / "a.md", option, fails=True).err
    assert "--corpus NAME" in cli("build", tmp_path / "out", "--errors=provable", fails=True).err
    monkeypatch.setattr(documents, "MAX_DOCUMENT_BYTES", 100)
    assert "a.md cannot be used, since it has" in build(tmp_path / "a.md", fails=True).err
    assert not (tmp_path / "out").exists()


def test_tatqa_without_its_files_names_the_offline_way(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("BENEDECT_CACHE", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert "benedect fetch tatqa --file" in cli("stats", "tatqa", fails=True).err


@pytest.mark.slow
def test_tatqa_has_its_pinned_rows_and_credits_its_authors(cli, corpora, tmp_path, monkeypatch):
    monkeypatch.setenv("BENEDECT_CACHE", str(tmp_path))
    copies = [f"--file={corpora / 'tatqa' / file.name}" for file in tatqa_files.FILES]
    assert PINS["tatqa"][0] in cli("fetch", "tatqa", *copies).out
    (card,) = tmp_path.glob("named-1/tatqa-*/README.md")
    assert all(own in card.read_text() for own in ("Zhu", "CC BY 4.0", "show without arithmetic"))
    rows = resolve("tatqa").rows
    assert len(rows) >= 450
    noted = [slip for row in rows for slip in row["slips"] if slip["relation"] == "model-labelled"]
    assert len(noted) == sum(map(len, errata.ERRATA.values()))


@pytest.mark.slow
def test_real_filings_have_many_relations_and_few_slips(build, corpora):
    for found in json.loads(build(corpora / "filings", "--json").out)["files"]:
        assert found["figures"] > 800 and found["relations"]["carried figure"] > 100
        assert len(found["slips"]) < 5 and found["errors"]
