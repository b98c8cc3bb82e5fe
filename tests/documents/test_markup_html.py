import pytest

from benedect_data.sources.documents.blocks import Fact, Heading, Table, UnreadableError
from benedect_data.sources.documents.html import blocks_of_html, read_html


def shown(markup):
    return [
        [[cell.text for cell in row] for row in block.rows]
        if isinstance(block, Table)
        else ("#" * block.level + " " if isinstance(block, Heading) else "") + block.content.text
        for block in blocks_of_html(markup)
    ]


@pytest.mark.parametrize(
    "unseen",
    [
        "<script>9</script>",
        '<script src="a.js"/>',
        "<style>p{top:9px}</style>",
        "<!-- 9 -->",
        "<template><b>9</b></template>",
        "<span hidden>9</span>",
        '<span style="DISPLAY: none !important; display: inline">9</span>',
        '<span style="visibility:hidden">9</span>',
        '<style>.a, b.off {display:none}</style><b class="x off">9</b>',
        "<ix:header><ix:hidden>9</ix:hidden></ix:header>",
        "<style>a:hover + note {display:block} note {display:none}</style><note>9</note>",
        '<a href="#fnref9" role="doc-backlink">9</a>',
        "<del>9</del>",
        '<span style="text-decoration:line-through">9</span>',
        "&shy;&#8203;&#xfeff;",
        '<img alt="9" src="a.png">',
    ],
)
def test_markup_is_never_text(unseen):
    assert shown(f"<title>9</title><p>It cost 1,2{unseen}34.</p>") == ["It cost 1,234."]


@pytest.mark.parametrize(
    ("markup", "lines"),
    [
        ("<span>1,</span><b>234</b>&nbsp; &amp;\n more", ["1,234 & more"]),
        ("12<br>345<div>6</div>7", ["12", "345", "6", "7"]),
        ("It rose<br>by half.", ["It rose by half."]),
        ("1,234<sup>1</sup> m<sup>2</sup> 5<sup>1,2</sup>", ["1,234¹ m² 5¹,²"]),
        ("7<sup>(</sup><sup>1)</sup> 7<sup>a</sup> 1<sup>st</sup>", ["7 (1) 7 a 1st"]),
        ('7<span style="position:relative;top:-3pt;font-size:6pt">2</span>', ["7²"]),
        ('7<font style="vertical-align:top;font-size:smaller">2</font> CO<sub>2</sub>', ["7² CO₂"]),
        ('<span>[a]</span><span style="padding-left:8pt">Net</span>', ["[a] Net"]),
        ('<div style="display:flex"><span>1</span><span>2</span></div>', ["1 2"]),
        ("<ol><li><p>One<p>More<li>Two</ol><p>• Three", ["- One", "More", "- Two", "- Three"]),
        ("<pre>a   12   345\nb</pre>", ["a 12; 345", "b"]),
        ("<p><![CDATA[1 < 2]]></p>", ["1 < 2"]),
        ("<html><body>1</body></html><p>2", ["1", "2"]),
        ("<title>T</title><main>Kept</main>", ["Kept"]),
        ("<style>body{display:none}</style><body>Kept", ["Kept"]),
        ('<style>.t{display:none}.t.on{display:block}</style><p class="t on">Kept', ["Kept"]),
        ("<style>@media print{p{display:none}}</style><p>Kept", ["Kept"]),
        ('<!DOCTYPE p [<!ENTITY e SYSTEM "other.txt">]><p>&e;', ["]>", "&e;"]),
        ("", []),
    ],
)
def test_text_is_as_a_reader_sees_it(markup, lines):
    assert shown(markup) == lines


def test_nothing_is_lost_to_depth_or_length():
    assert shown("<div>" * 3000 + "1" + "</div>" * 3000 + "2") == ["1", "2"]
    assert [len(line) for line in shown("<p>" + "x" * 10_500_000 + "<p>2")] == [10_500_000, 1]
    with pytest.raises(UnreadableError, match="nest more than 5,000 deep"):
        shown("<div>" * 6000)


@pytest.mark.parametrize(
    ("head", "encoding"),
    [
        ("", "utf-8"),
        ("", "utf-8-sig"),
        ("", "utf-16"),
        ("", "cp1252"),
        ('<meta charset="ISO-8859-1">', "cp1252"),
        ('<meta charset="ISO-8859-1">', "utf-8"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=windows-1250">', "cp1250"),
        ('<?xml version="1.0" encoding="ISO-8859-15"?>', "iso-8859-15"),
    ],
)
def test_encodings(tmp_path, head, encoding):
    path = tmp_path / "a.html"
    path.write_bytes(f"{head}<p>Café €5".encode(encoding))
    assert [block.content.text for block in read_html(path)[0].blocks] == ["Café €5"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'<meta charset="utf-8">\n\xa35', "line 2 is not utf-8"),
        (b'<meta charset="runes">\xa35', "runes, is unknown"),
        (b"PK\3\4\0\0", "not text"),
    ],
)
def test_bytes_that_are_no_text_are_refused(tmp_path, data, cause):
    (tmp_path / "a.html").write_bytes(data)
    with pytest.raises(UnreadableError, match=cause):
        read_html(tmp_path / "a.html")


def test_facts_keep_their_place():
    def tag(name, inner, more=""):
        attributes = f'name="{name}" contextRef="c" unitRef="u" {more}'
        return f"<ix:nonFraction {attributes}>{inner}</ix:nonFraction>"

    nested = tag("A", tag("B", " 1,<b>234</b> "), 'scale="6" decimals="-6" sign="-"')
    cell = tag("C", "56", 'decimals="INF"')
    item, table = blocks_of_html(
        f"<p>•  Lost {nested}{tag('Nil', '')} in all</p>"
        f"<table><tr><td>Tax<td>$<td>({cell}<td>)</table>"
    )
    assert item.content.text == "- Lost 1,234 in all"
    assert item.content.facts == (Fact(7, 12, "A c u", 6, -1, -6), Fact(7, 12, "B c u"))
    assert table.rows[0][1] == ("$(56)", (Fact(2, 4, "C c u"),))


def test_headings_by_style():
    body = "Plain words that go on for longer than all of the headings do."
    lines = [
        "<b>PART I</b>",
        "<table><tr><td><b>Item 1.</b><td><b>Accounts</b></table>",
        "<b>Note 2 – Debt</b>",
        "<b>Loans</b>",
        "<i>Bank loans</i>",
        body,
        "<b>(in millions)</b>",
        "<b>This is a warning.</b>",
        "<b>Leases</b>",
        "Note 3 has more",
        '<span style="font-weight:700">Item 2. Risks</span>',
    ]
    levels = [line.count("#") for line in shown("".join(f"<div>{x}</div>" for x in lines))]
    assert levels == [1, 2, 3, 4, 5, 0, 0, 0, 4, 0, 2]
    assert shown(f"<h2>A<br>B</h2><p><u>Under</u><p>{body}") == ["## A B", "### Under", body]


def test_furniture_goes_and_a_split_sentence_is_joined():
    bodies = ["<p>Sales rose", "<p>by half.", "<p>(In millions)<p>Costs fell.", "<p>All told:<p>77"]
    pages = [
        f'<p><a href="#top">Table of Contents</a><p>Mill Ltd{body}<p>Report | {n + 8}<p>{n}'
        for n, body in enumerate(bodies, 1)
    ]
    assert shown('<hr style="page-break-after:always">'.join(pages)) == [
        "Sales rose by half.",
        "(In millions)",
        "Costs fell.",
        "All told:",
        "77",
    ]


def test_years_that_head_their_pages_are_no_page_numbers():
    pages = [f'<p style="break-before:page">{year}<p>Flat in {year}.' for year in (2022, 2023)]
    assert shown("".join(pages)) == ["2022", "Flat in 2022.", "2023", "Flat in 2023."]


INNER = "<table><tr><td>A<td>1<tr><td>B<td>2</table>"
ROWS = [["A", "1"], ["B", "2"]]


@pytest.mark.parametrize(
    ("rows", "blocks"),
    [
        ("<caption>Costs</caption><tr><td>A<td>1<tr><td>B<td>2", ["Costs", ROWS]),
        ("<tfoot><tr><td>B<td>2</tfoot><tbody><tr><td>A<td>1</tbody>", [ROWS]),
        ("<thead><tr><td rowspan=9>A<td>1</thead><tbody><tr><td>B<td>2", [ROWS]),
        ('<tr><td>A<td style="display:none">9<td>1<tr><td>B<td>2<tr hidden><td>9', [ROWS]),
        ("<tr><td>A<br>B<td>1<br>2", [ROWS]),
        ("<tr><td>A<td>12<br>345<tr><td>B<td>2", [[["A", "12; 345"], ["B", "2"]]]),
        ("<tr><td>A<td>1<td><sup>(2)</sup><tr><td>B<td>2", [[["A", "1 (2)"], ["B", "2"]]]),
        ("<tr><td>•<td>One<tr><td>(1)<td>Two", ["- One", "(1) Two"]),
        (f"<tr><td>Menu<td><h1>T</h1>{INNER}End", ["Menu", "# T", ROWS, "End"]),
        (f"<tr><td>A<td>1<td>{INNER}<tr><td>B<td>2", [ROWS, ROWS]),
    ],
)
def test_tables(rows, blocks):
    assert shown(f"<table>{rows}</table>") == blocks
