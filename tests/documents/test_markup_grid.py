import random
import re

import pytest

from benedect_data.sources.documents.blocks import Table, Text, UnreadableError
from benedect_data.sources.documents.grid import Cell, table_of
from benedect_data.sources.documents.texts import is_figure


def seen(*rows):
    """Each > after a cell's text adds a column to it, and each ^ a row."""
    cells = [
        [Cell(Text(c.rstrip(">^")), 1 + c.count(">"), 1 + c.count("^")) for c in row.split("|")]
        for row in rows
    ]
    lines = []
    for block in table_of(cells):
        if isinstance(block, Table):
            lines += ["|".join(cell.text for cell in row) for row in block.rows]
        else:
            lines.append(f"¶ {block.content.text}")
    return lines


@pytest.mark.parametrize(
    ("rows", "clean"),
    [
        (
            ["|Year>>>>>", "|2024>>||2023>", "||", "A|$|(1|)||2|%", "B|3>|||4>"],
            ["|Year|Year", "|2024|2023", "A|$(1)|2%", "B|3|4"],
        ),
        (["A|1,5|€|2|€", "B|3||4|"], ["A|1,5€|2€", "B|3|4"]),
        (["|2024|%", "A|10|50"], ["|2024|%", "A|10|50"]),
        (["|Cost|", "A|$|1", "B||2"], ["|Cost", "A|$1", "B|2"]),
        (["A>|1", "|B|2", "C||3"], ["A|1", "B|2", "C|3"]),
        (["|In|Out", "A|1|", "B||2", "Net|3>"], ["|In|Out", "A|1|", "B||2", "Net|3|"]),
        (["A|1|2", "B|2010>"], ["A|1|2", "B|2010|"]),
        (["|X|Y", "Assets>>", "A|1|2"], ["|X|Y", "Assets||", "A|1|2"]),
        (["North^|A|5^|1", "B|2"], ["North|A|5|1", "North|B||2"]),
        (["A|1", "(1) Net.>", "|", "Rounded.>"], ["A|1", "¶ (1) Net.", "¶ Rounded."]),
        (["Level 1|234"], ["Level 1|234"]),
        (["Title>>", "|Words|"], ["¶ Title", "¶ Words"]),
        (["|", "|"], []),
    ],
)
def test_a_table_is_as_a_reader_sees_it(rows, clean):
    assert seen(*rows) == clean


def test_figures_and_headings():
    for text in ["$(1,234)", "1 234,5 €", "−3%", "—", "$—", "12 (a)", "5¹", "2.5 million", "3x"]:
        assert is_figure(text), text
    for text in ["3 months", "31 March", "1st", "Level 1", "- Other", "2024 vs 2023", "$"]:
        assert not is_figure(text), text


def test_every_figure_stands_once_whatever_the_spans():
    for seed in range(400):
        rng = random.Random(seed)
        numbers = iter(range(100, 999))
        rows = [
            "|".join(
                rng.choice([str(next(numbers))] * 3 + ["", "$", "%", "Label"])
                + rng.choice(["", "", "", ">", ">>", "^", ">^"])
                for _ in range(rng.randint(1, 6))
            )
            for _ in range(rng.randint(1, 6))
        ]
        assert re.findall(r"\d+", str(seen(*rows))) == re.findall(r"\d+", str(rows)), rows


def test_huge_spans():
    assert table_of([[Cell(Text("A"), 1, 10**9), Cell(Text("1"))]]) == [
        Table([[Text("A"), Text("1")]])
    ]
    with pytest.raises(UnreadableError, match="more than 2,000,000 cells"):
        table_of([[Cell(Text("A"), 10**9)]])
