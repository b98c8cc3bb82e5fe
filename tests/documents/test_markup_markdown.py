from textwrap import dedent

import pytest

from benedect_data.sources.documents.blocks import Heading, Table, Text, UnreadableError
from benedect_data.sources.documents.markdown import read_markdown


@pytest.fixture
def read(tmp_path):
    def blocks(text, encoding="utf-8"):
        (tmp_path / "a.md").write_bytes(text.encode(encoding))
        return read_markdown(tmp_path / "a.md")[0].blocks

    return blocks


def texts(blocks):
    return [
        ["|".join(c.text for c in row) for row in b.rows]
        if isinstance(b, Table)
        else b.content.text
        for b in blocks
    ]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("---\ntitle: 9\n---\nIt is **1**,[234](a.md) ~~9~~ ![9](a.png)", ["It is 1,234"]),
        ("---\n\nKept 1\n\n---\n", ["Kept 1"]),
        ("It is 12[^1] or 3[^a]\n[^1]: 45\n[^a]: Net", ["It is 12¹ or 3 [a]", "¹ 45", "[a] Net"]),
        ("```\n# 1 *2*\n| a |\n| b |\n```", ["# 1 *2*", "| a |", "| b |"]),
        ("1. One\n2. Two", ["- One", "- Two"]),
        ("So 2*3*4 = 24<!-- 9 --><script>9</script>", ["So 2*3*4 = 24"]),
        ("Set <title> to 1.\n\nThen 2.", ["Set <title> to 1.", "Then 2."]),
        ("It is 12^2^ or 3^\\(a\\)^, and x^2+y^2", ["It is 12² or 3 (a), and x^2+y^2"]),
        (
            '# A {#a-1 .unnumbered}\n::: note\n![](a.png){width="6in"\nheight="2in"}[1]{.underline}'
            '[9]{.deletion author="B"} {in 2}\n:::\n\n: Sales',
            ["A", "1 {in 2}", "Sales"],
        ),
        ("--- ---\nA rule and some prose\n\n---\n", ["A rule and some prose"]),
        ("Either a | b\nor c | d", ["Either a | b or c | d"]),
    ],
)
def test_text(read, text, lines):
    assert texts(read(text)) == lines


@pytest.mark.parametrize(
    "table",
    [
        "\n| | X | Y |\n|:--|--:|---|\n| A | **1** | 2 |\n| B | - | - |\n",
        "| | X | Y |\n|-|\n| A | 1 | 2\n|---|---|---|\n| B | - | - |",
        " | X | Y\n-|-|-\nA | 1 | 2\nB | - | -",
        "| | X | Y |\n| A | 1 | 2 |\n| B | - | - |",
        "\n> | | X | Y |\n> |-|-|-|\n> | A | 1 | 2 |\n> | B | - | - |\n",
        "\n        X     Y\n  --- ----- ---\n  A   **1**   2\n  B   -       -\n",
        "\n--- --- ---\n    X   Y\nA   1   2\n--- --- ---\nB   -   -\n--- --- ---\n",
        "\n-----------\n    X   Y\n--- --- ---\nA   1   2\n\nB   -   -\n-----------\n",
        "+--+--+--+\n|  |X |Y |\n+==+==+==+\n|A |1 |2 |\n+--+--+--+\n|B |- |- |\n+--+--+--+",
        "+--+--+--+\n|  |X |Y |\n+--+--+--+\n|A |1 |2 |\n|B |- |- |\n+--+--+--+",
        "\n<table><tr><th><th>X<th>Y<tr><td>A<td>1<td>2<tr><td>B<td>-<td>-</table>\n",
    ],
)
def test_tables_as_people_type_them(read, table):
    assert texts(read(f"Costs:\n{table}\nEnd.")) == ["Costs:", ["|X|Y", "A|1|2", "B|-|-"], "End."]


def test_pandocs_tables_wrap_and_merge_their_cells(read):
    ruled = "----------\nCrop   t\n------ ---\nWinter 12\nrye\n\nOats   7\n----------\n"
    assert texts(read(ruled)) == [["Crop|t", "Winter rye|12", "Oats|7"]]
    grid = """
        +--------+-------+
        | Crop   | Year  |
        |        +---+---+
        |        | A | B |
        +========+===+===+
        | Winter | 1 | 2 |
        | rye    |   |   |
        +--------+---+---+
    """
    assert texts(read(dedent(grid))) == [["Crop|Year|Year", "|A|B", "Winter rye|1|2"]]


def test_a_row_keeps_its_extra_cells(read):
    assert texts(read("|A|B|\n|-|-|\n|a\\|b|1|2|")) == [["A|B|", "a|b|1|2"]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_as_windows_saves_it(read, encoding):
    assert read("---\r\na: 1\r\n---\r\n## Café\r\n", encoding) == [Heading(2, Text("Café"))]


def test_refusals(read):
    with pytest.raises(UnreadableError, match="line 2 is not utf-8"):
        read("a\n£5", "cp1252")
    with pytest.raises(UnreadableError, match="nest 100 deep"):
        read(">" * 120 + " 5")
