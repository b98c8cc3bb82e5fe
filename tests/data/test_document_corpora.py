import json

import pytest

from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_data.sources.files import read_corpus

TEXTS = ["The mill has 42 looms & a kiln.", "The yard has 310 pots, marked &amp;."]
ESCAPED = [text.replace("&", "&amp;") for text in TEXTS]
TABLE = "<table><tr><td>Item<td>Sum<tr><td>Rent<td>12<tr><td>Fuel<td>30</table>"
HTML = f"<h1>Report 2024</h1><p>{ESCAPED[0]}</p>{TABLE}<p>{ESCAPED[1]}</p>"
MARKDOWN = f"# Report 2024\n\n{ESCAPED[0]}\n\n|Item|Sum|\n|-|-|\n|Rent|12|\n\n{ESCAPED[1]}\n"


@pytest.mark.parametrize(("name", "content"), [("a.HTM", HTML), ("a.md", MARKDOWN)])
def test_the_paragraphs_of_a_document_are_its_passages(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    corpus = read_corpus(tmp_path / name)
    assert corpus.texts == TEXTS
    assert "--errors provable" in corpus.notes[-1]


def test_a_word_file_is_a_corpus(tmp_path):
    import docx

    document = docx.Document()
    for text in TEXTS:
        document.add_paragraph(text)
    document.save(tmp_path / "a.docx")
    corpus = read_corpus(tmp_path / "a.docx")
    assert (corpus.texts, corpus.notes) == (TEXTS, [])


def test_a_document_of_tables_names_the_errors_that_suit_it(tmp_path):
    (tmp_path / "a.html").write_text(TABLE)
    with pytest.raises(BenedectError, match=r"a\.html: .*--errors provable"):
        read_corpus(tmp_path / "a.html")


@pytest.mark.parametrize("errors", ["paper", "matched"])
def test_a_folder_of_documents_builds_and_says_what_it_left_out(cli, tmp_path, errors):
    folder = tmp_path / "reports"
    folder.mkdir()
    for name, content in {"a.html": HTML, "b.md": MARKDOWN, "c.docx": "no zip"}.items():
        (folder / name).write_text(content.replace("310 pots", "310 looms"))
    options = (f"--corpus=mill={folder}", "--pairs-per-domain=2", f"--errors={errors}", "--json")
    notes = json.loads(cli("build", tmp_path / "out", *options).out)["notes"]
    assert {row["original_number"] for row in resolve(tmp_path / "out").rows} == {"42", "310"}
    assert sum("--errors provable" in note for note in notes) == 1
    assert any(note.startswith("Left out c.docx: ") for note in notes)
    assert str(tmp_path) not in "".join(notes)
