"""Replies about documents that print their numbers as real ones do."""

import random

import pytest

from benedect_data.text.notation import NUMBER, figures_in, value_in
from benedect_scoring.readers.location.findings import read_findings

FILING = """\
| | Years Ended March 31, | Years Ended March 31, |
| --- | ---: | ---: |
| (In Thousands) | 2019 (3) | 2018 |
| Revenue | $  58,939 | $1,025,659(1) |
| Other(4) | $(1,234) | 7,412¹ |
| Change | (28)% | (8.4%) |
| Margin | -8.7 | −6.2 |
| Dividend | 1.30 (1) | .35 |
| Hedges | (3 ) | 10² |
| Fees | - | $ |
| 4.5% notes1 | 532.0 | |
| Leases | 645² | 58,100 |

Sales were US$177.2m, and costs $85.9 million.
In 2019 125 stores opened, and on March 31 240 closed.
"""
GERMAN = """\
| T€ | 2024 | 2023 |
| --- | ---: | ---: |
| Umsatz | 1.234,5 | 2.019 |
| Kosten | 4.310 | 845 |
| Quote | 15,3 % | 0,125 |
| Lager | 12 500,5 | 7\u202f250 |
| Kurs | 3,275 | 218.672 |

Der Auftragsbestand lag am 31.12.2024 bei €1,2 Mrd. und der Gewinn bei 46,5 Mio. €.
"""
SWISS = "| Ertrag | 1’234.5 | 12'400 |\n| Lohn | 1 250 000 | 1,23,456 |\n| Miete | 12 | 345 |"


def read(wrong, right, document, mark="."):
    return read_findings(f"Wrong: {wrong}\nShould be: {right}", document, mark).label


@pytest.mark.parametrize(
    ("wrong", "right", "label"),
    [
        ("$  58,939", "$ 58,393", "58939 -> 58393"),
        ("$(1,234)", "$(1,243)", "1234 -> 1243"),
        ("$ (1,234)", "-$1,243", "1234 -> 1243"),
        ("Other(4) $(1,234)", "(1,243)", "1234 -> 1243"),
        ("(28)%", "(82)%", "28 -> 82"),
        ("(8.4%)", "(4.8%)", "8.4 -> 4.8"),
        ("-8.7", "−7.8", "8.7 -> 7.8"),
        ("-8.7 (March 31)", "-7.8", "8.7 -> 7.8"),
        ("Margin -8.7 (March 31)", "-7.8", "8.7 -> 7.8"),
        ("Change 28 (March 31)", "82", "28 -> 82"),
        ("Other(4), 2019: (1,234)", "(1,243)", "1234 -> 1243"),
        ("4.5% notes1 532.0", "523.0", "532 -> 523"),
        ("4.5% notes1", "5.4%", "4.5 -> 5.4"),
        ("−6.2", "-2.6", "6.2 -> 2.6"),
        ("(3 )", "(4 )", "3 -> 4"),
        ("(3)", "(1)", "3 -> 1"),
        ("7,412¹", "7,421¹", "7412 -> 7421"),
        ("645²", "654<sup>2</sup>", "645 -> 654"),
        ("645⁽²⁾", "654^{(2)}", "645 -> 654"),
        ("10²", "11²", "10 -> 11"),
        ("$1,025,659(1)", "$1,025,569(1)", "1025659 -> 1025569"),
        ("1.30 (1)", "1.03 (1)", "1.3 -> 1.03"),
        ("1.30 (1)", "1.03", "1.3 -> 1.03"),
        (".35", ".53", "0.35 -> 0.53"),
        ("$0.35", "$.53", "0.35 -> 0.53"),
        ("$58.9 million", "$59.8 million", "58939 -> 59800"),
        ("$58,939 thousand", "$59.8 million", "58939 -> 59800"),
        # Neither 58,939 nor 58,100 is singled out.
        ("$0.06 billion", "1", "0.06 -> 1"),
        ("$85.9 million", "58,939", "85.9 -> 58.939"),
        ("85.9", "$58,939", "85.9 -> 58.939"),
        ("$85.9 million", "$58,939 thousand", "85.9 -> 58.939"),
        ("85,900", "58,939", "85.9 -> 58.939"),
        ("US$177.2m", "US$172.7m", "177.2 -> 172.7"),
        ("$177,200,000", "$172,700,000", "177.2 -> 172.7"),
        ("125", "152", "125 -> 152"),
        ("in 2019 125 stores", "152", "125 -> 152"),
        ("240 stores", "204", "240 -> 204"),
    ],
)
def test_a_filing(wrong, right, label):
    assert read(wrong, right, FILING) == label


@pytest.mark.parametrize(
    ("wrong", "right", "label"),
    [
        *((w, r, "1234.5 -> 1243.5") for w, r in [("1.234,5", "1.243,5"), ("1,234.5", "1,243.5")]),
        *((w, r, "1234.5 -> 1243.5") for w, r in [("1234.5", "1243.5"), ("1234,5", "1243.5")]),
        *((w, r, "4310 -> 4130") for w in ("4.310", "4,310", "4310") for r in ("4.130", "4,130")),
        ("4.310", "14.310", "4310 -> 14310"),
        ("4,310", "14,310", "4310 -> 14310"),
        ("2.019 (2023)", "2.091", "2019 -> 2091"),
        ("845", "1.045", "845 -> 1045"),
        ("845", "1,045", "845 -> 1045"),
        ("15,3 %", "12,345 %", "15.3 -> 12.345"),
        ("15.3%", "12.345%", "15.3 -> 12.345"),
        ("0,125", "0,152", "0.125 -> 0.152"),
        ("3,275", "3,725", "3.275 -> 3.725"),
        ("3.275", "3.725", "3.275 -> 3.725"),
        ("218.672", "218,672", "218672 -> 218.672"),
        ("12 500,5", "12 050,5", "12500.5 -> 12050.5"),
        ("7\u202f250", "7 520", "7250 -> 7520"),
        ("€1,2 Mrd.", "€2,1 Mrd.", "1.2 -> 2.1"),
        ("€1.2 billion", "€2,100 million", "1.2 -> 2.1"),
        ("46,5 Mio. €", "45.600 Tsd. €", "46.5 -> 45.6"),
        ("$1{.}234{,}5$", "$1{.}243{,}5$", "1234.5 -> 1243.5"),
    ],
)
def test_decimal_commas_are_copied_or_translated(wrong, right, label):
    assert read(wrong, right, GERMAN, ",") == label


@pytest.mark.parametrize(
    ("wrong", "right", "label"),
    [
        ("1’234.5", "1’243.5", "1234.5 -> 1243.5"),
        ("12,400", "12'040", "12400 -> 12040"),
        ("1 250 000", "1\u2009520\u2009000", "1250000 -> 1520000"),
        ("1,23,456", "1,32,456", "123456 -> 132456"),
    ],
)
def test_other_marks_between_thousands(wrong, right, label):
    assert read(wrong, right, SWISS) == label


@pytest.mark.parametrize(
    ("reply", "label"),
    [
        ("Wrong: 4.310, 15,3", "4310; 15.3"),
        ("Wrong: 4.310\nShould be: 4.130\n\nWait, 4.310 is correct.", "none"),
        ("Wrong: 12 500,5\nShould be: 1\n\nWait, 12 500,5 is correct.", "none"),
        ("The total 4.310 should be 4.130.", "4310 -> 4130"),
        ('[{"wrong": 3.275, "should_be": 3.725}]', "3.275 -> 3.725"),
        ("| Stated | Correct |\n|-|-|\n| 7 250 | 8 250 |", "7250 -> 8250"),
    ],
)
def test_other_layouts_with_decimal_commas(reply, label):
    assert read_findings(reply, GERMAN, ",").label == label


def test_the_same_digits_may_stand_in_several_scales():
    document = "| $000 | 2019 |\n| Rent | 12 |\n\nDebt was $12 billion, and interest $12 million."
    assert read("$12 billion", "$21 billion", document) == "12 -> 21"
    assert read("$12 million", "$21 million", document) == "12 -> 21"
    assert read("12", "1,312", document) == "12 -> 1312"


def test_the_mark_decides_where_the_digits_could_be_either():
    document = "| the first | 1.500 |\n| the second | 2,250 |"
    assert read("1.500", "2,250", document, ".") == "1.5 -> 2250"
    assert read("1.500", "2,250", document, ",") == "1500 -> 2.25"


@pytest.mark.parametrize(
    ("mark", "group"),
    [(".", ","), (",", "."), *((m, g) for m in ".," for g in ("", *" \xa0\u202f\u2009'’"))],
)
def test_any_number_is_read_back_in_its_notation(mark, group):
    draw = random.Random(0)
    for _ in range(40):
        places = draw.randrange(4)
        values = [round(10 ** draw.uniform(0, 8), places) for _ in range(2)]
        marks = str.maketrans({".": mark, ",": group})
        wrong, right = (f"{value:,.{places}f}".translate(marks) for value in values)
        assert NUMBER[mark].fullmatch(wrong) and value_in(wrong, mark) == values[0]
        cell = draw.choice(["{}", "({})", "$ {}", "€({})", "{} %", "({})%", "−{}", "{}¹", "{}(1)"])
        document = f"| Item | 2024 |\n| --- | --- |\n| Sales | {cell.format(wrong)} |"
        reply = f"Wrong: {cell.format(wrong)}\nShould be: {cell.format(right)}"
        (found,) = read_findings(reply, document, mark).locations
        assert [found.wrong, found.should_be] == values, reply


def test_the_figures_of_a_document_are_whole_and_no_dates_years_or_scales():
    text = "Am 31.12.2024 (€000) in 2019 125 Läden, 1 250,5 t, (,35), Nr.7 und 1,2,3."
    assert [own.number for own in figures_in(text, ",")] == ["125", "1 250,5", ",35", "7"]
