import zipfile

import docx
import pytest
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from benedect_data.sources.documents import word
from benedect_data.sources.documents.blocks import Heading, Table, UnreadableError

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"
MC = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'


@pytest.fixture
def read(tmp_path):
    def lines(document, xml=""):
        document.element.body.extend(parse_xml(f"<w:body {nsdecls('w')} {MC}>{xml}</w:body>"))
        document.save(tmp_path / "a.docx")
        return [
            ["|".join(cell.text for cell in row) for row in b.rows]
            if isinstance(b, Table)
            else (f"{b.level} " if isinstance(b, Heading) else "") + b.content.text
            for b in word.read_word(tmp_path / "a.docx")[0].blocks
        ]

    return lines


def run(text, traits=""):
    return f'<w:r><w:rPr>{traits}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def row(*texts, traits=""):
    cells = "".join(f"<w:tc><w:p>{run(text)}</w:p></w:tc>" for text in texts)
    return f"<w:tr><w:trPr>{traits}</w:trPr>{cells}</w:tr>"


def test_headings_lists_and_comments(read):
    document = docx.Document()
    document.add_heading("Accounts", 1)
    document.add_paragraph().add_run("Costs", "Strong")
    paragraph = document.add_paragraph("They were <b> 1,234")
    paragraph.add_run("2").font.superscript = True
    document.add_comment(paragraph.runs, "Was it 9?")
    document.add_paragraph("Rent", "List Bullet")
    document.sections[0].footer.add_paragraph("Page 9")
    assert read(document) == ["1 Accounts", "2 Costs", "They were <b> 1,234²", "- Rent"]


def test_changes_are_accepted_and_hidden_text_is_gone(read):
    xml = (
        f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('It is 1')}</w:p>"
        f"<w:p><w:del><w:r><w:delText>9</w:delText></w:r></w:del><w:ins>{run('2')}</w:ins>"
        f"<w:moveFrom>{run('9')}</w:moveFrom>{run('9', '<w:vanish/>')}{run('9', '<w:strike/>')}"
        "<w:r><w:instrText>REF 9</w:instrText></w:r>"
        f"<w:sdt><w:sdtContent>{run('3')}</w:sdtContent></w:sdt></w:p>"
    )
    assert read(docx.Document(), xml) == ["It is 123"]


def test_merged_and_nested_cells(read):
    document = docx.Document()
    table = document.add_table(1, 1).cell(0, 0).add_table(3, 3)
    table.cell(0, 1).merge(table.cell(0, 2)).text = "Year"
    table.cell(1, 0).merge(table.cell(2, 0)).text = "North"
    table.cell(1, 1).merge(table.cell(2, 1)).text = "5"
    table.cell(1, 2).text, table.cell(2, 2).text = "1", "2"
    assert read(document) == [["|Year|Year", "North|5|1", "North||2"]]


def test_rows_that_start_late_or_were_deleted(read):
    late = row("X", traits='<w:gridBefore w:val="1"/>')
    xml = f"<w:tbl>{late}{row('B', '9', traits='<w:del/>')}{row('A', '1')}</w:tbl>"
    assert read(docx.Document(), xml) == [["|X", "A|1"]]


def test_figures_set_out_with_tabs(read):
    document = docx.Document()
    for line in ["\t2024\t2023", "\tRent\t\t12\t345", "a)\tWords"]:
        document.add_paragraph(line)
    assert read(document) == [["|2024|2023", "Rent|12|345"], "a) Words"]


def test_footnotes_and_text_boxes_follow_their_paragraph(read):
    document = docx.Document()
    note = f'<w:footnote w:id="7"><w:p>{run("Net of 5.")}</w:p></w:footnote>'
    blob = f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), "application/xml", blob, document.part.package)
    document.part.relate_to(part, RELATIONS + "footnotes")
    box = f"<w:txbxContent><w:p>{run('Boxed.')}</w:p></w:txbxContent>"
    xml = (
        f'<w:p>{run("It is 12")}<w:r><w:footnoteReference w:id="7"/><mc:AlternateContent>'
        f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r>"
        f"</w:p><w:p>{run('End.')}</w:p>"
    )
    assert read(document, xml) == ["It is 12¹", "¹ Net of 5.", "Boxed.", "End."]


def test_only_xml_counts_towards_the_limit(tmp_path, monkeypatch):
    path = tmp_path / "a.docx"
    docx.Document().save(path)
    monkeypatch.setattr(word, "MAX_UNPACKED_BYTES", 2_000_000)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as package:
        package.writestr("word/media/a.png", bytes(3_000_000))
    assert word.read_word(path)[0].blocks == []
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as package:
        package.writestr("word/more.xml", bytes(3_000_000))
    with pytest.raises(UnreadableError, match="unpacks to more than 2 MB"):
        word.read_word(path)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), "old .doc"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        (b"PK\3\4 cut short", "damaged"),
        (b"PK\5\6" + bytes(18), "damaged"),
        (b"", "damaged"),
    ],
)
def test_refusals(tmp_path, data, cause):
    (tmp_path / "a.docx").write_bytes(data)
    with pytest.raises(UnreadableError, match=cause):
        word.read_word(tmp_path / "a.docx")
