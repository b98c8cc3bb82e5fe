"""The relations that a real document satisfies, those that it nearly does, and coincidences."""

import random
import re

import pytest
from real_support import REPORT, relations, slips, table

from benedect_data.documents.real.amounts import amount_in_cell


@pytest.mark.parametrize(
    ("cell", "mark", "value"),
    [
        *(("$(1,234)", ".", -1234), ("($ 1,234.5 )", ".", -1234.5), ("−8.7", ".", -8.7)),
        *(("(28)%", ".", -28), ("1,234¹", ".", 1234), ("$1,025(1)", ".", 1025)),
        *(("1.30 (2), (3)", ".", 1.3), ("US$177.2m", ".", 177.2), (".35", ".", 0.35)),
        *(("1.234,5 €", ",", 1234.5), ("1 234,5", ",", 1234.5), ("1.234-", ",", -1234)),
        *(("45 (37.5%)", ".", 45), ("Fr. 11’302.–", ".", 11302), ("163ᵃ", ".", 163)),
        *(("CHF 1'234.50", ".", 1234.5), ("₹12,34,567", ".", 1234567)),
    ],
)
def test_a_cell_is_read_as_it_is_printed(cell, mark, value):
    assert amount_in_cell(cell, mark).figure.value == pytest.approx(value)


@pytest.mark.parametrize("cell", ["8-K", "3-5", "1:1", "30/9/2031", "007", "12 weeks", "4(c) x"])
def test_a_cell_that_is_no_amount(cell):
    assert amount_in_cell(cell, ".") is None


def test_a_report():
    found = relations(REPORT)
    assert found >= {
        "total: 48,216 + 7,352 + 21,874 = 77,442",
        "total: 6,639 + 757 + 2,638 = 8,520",
        "difference: 7,352 - 8,109 = 757",
        "growth: (77,442 - 68,922) / 68,922 * 100 = 12.4",
        "restatement: 48,216 / 1000 = 48.2",
        "roll-forward: 3,418 + 61,235 + 60,772 = 3,881",
        "carried figure: 3,418 = 3,418",
    }
    assert len(found) == 15 and not slips(REPORT)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["Total | 7,893", "Wheat | 4,121", "Rye | 3,772"], {"total: 4,121 + 3,772 = 7,893"}),
        (["Wheat | 4,121", "Rye | 3,772", " | 7,893"], {"total: 4,121 + 3,772 = 7,893"}),
        (["Wheat | 412.1", "Rye | 377.2", "Total | 789.4"], {"total: 412.1 + 377.2 = 789.4"}),
        (
            ["Wheat | 4,121", "Rye | —", "Oats | 917", "Total | 5,038"],
            {"total: 4,121 + 917 = 5,038"},
        ),
        (
            ["Cost | 9,517", "Less wear | 3,724", "Net | 5,793"],
            {"difference: 9,517 - 3,724 = 5,793"},
        ),
        (
            ["Weizen | 1.412,5", "Roggen | 377,2", "Summe | 1.789,7"],
            {"total: 1.412,5 + 377,2 = 1.789,7"},
        ),
        (["Weizen | 1.412", "Roggen | 377", "Summe | 1.789"], {"total: 1.412 + 377 = 1.789"}),
        (["Wheat | 2010", "Rye | 3772", "Total | 5782"], {"total: 2010 + 3772 = 5782"}),
        (
            ["Wheat | 41,213", "of which durum | 9,377", "Rye | 37,729", "Total | 78,942"],
            {"total: 41,213 + 37,729 = 78,942"},
        ),
        (
            [
                *("Wheat | 4,121", "Rye | 3,772", "Total grain | 7,893"),
                *("Peas | 1,354", "Beans | 2,863", "Total pulses | 4,217", "Total | 12,110"),
            ],
            {
                "total: 4,121 + 3,772 = 7,893",
                "total: 1,354 + 2,863 = 4,217",
                "total: 7,893 + 4,217 = 12,110",
            },
        ),
    ],
)
def test_totals_in_one_column(rows, expected):
    assert relations(table("Crop | Tonnes", *rows)) == expected


def test_shares_margins_and_products():
    shares = table(
        "Crop | Tonnes | Share", "Wheat | 4,121 | 46.8%", "Rye | 3,772 | 42.8", "Oats | 917 | 10.4",
        "Total | 8,810 | 100.0%",
    )  # fmt: skip
    assert "share: 3,772 / 8,810 * 100 = 42.8" in relations(shares)
    margin = table(
        " | 2031 | 2030",
        "Sales | 9,517 | 8,863",
        "Profit | 3,724 | 3,108",
        "Margin | 39.1% | 35.1%",
    )
    assert "share: 3,108 / 8,863 * 100 = 35.1" in relations(margin)
    invoice = table(
        "Item | Sacks | Price | Amount", "Flour | 143 | 18.35 | 2,624.05",
        "Bran | 217 | 6.42 | 1,393.14", "Feed | 386 | 9.17 | 3,539.62",
    )  # fmt: skip
    assert len(relations(invoice)) == 3
    small = table(
        "Item | Qty | Price | Amount", "Flour | 12 | 4.50 | 54.00", "Bran | 7 | 8.25 | 57.75"
    )
    assert relations(small) == {"product: 4.50 * 12 = 54.00", "product: 8.25 * 7 = 57.75"}


SALES = table("(in thousands) | 2031 | 2030", "Flour | 48,216 | 41,577", "Bran | 7,352 | 8,109")


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Bran brought in $7.35 million in 2031.", {"restatement: 7,352 / 1000 = 7.35"}),
        (
            "Flour rose by $6.64 million, or 16.0%, in 2031.",
            {
                "difference: (48,216 - 41,577) / 1000 = 6.64",
                "growth: (48,216 - 41,577) / 41,577 * 100 = 16.0",
            },
        ),
        ("Bran brought in more than $7.35 million in 2031.", set()),
        # Equal values, of another thing, year or scale.
        ("The new silo cost $7.35 million in 2031.", set()),
        ("Bran brought in $7.35 million in 2028.", set()),
        ("Bran brought in $7.35 billion in 2031.", set()),
    ],
)
def test_prose_must_name_what_it_restates(sentence, expected):
    assert relations(SALES + sentence) == expected


def fact(number, scale, context="now"):
    tag = f'name="m:Debt" contextRef="{context}" unitRef="usd" scale="{scale}" decimals="-6"'
    return f"<ix:nonFraction {tag}>{number}</ix:nonFraction>"


def test_facts_that_tags_state_twice():
    def page(number, context):
        return (
            f"<table><tr><td>Loans</td><td>{fact('9,517', 6)}</td></tr>"
            "<tr><td>Cash</td><td>812</td></tr></table>"
            f"<p>The mill owes ${fact(number, 9, context)} billion.</p>"
        )

    assert relations(page("9.5", "now"), ".html") == {"restatement: 9,517 / 1000 = 9.5"}
    assert not relations(page("9.5", "before"), ".html")
    assert slips(page("9.7", "now"), ".html") == {"restatement: 9,517 / 1000 = 9.7"}


@pytest.mark.parametrize(
    ("text", "slip"),
    [
        (REPORT.replace("61,235", "67,235"), "roll-forward: 3,418 + 67,235 + 60,772 = 3,881"),
        (REPORT.replace("13.7%", "17.3%"), "growth: (21,874 - 19,236) / 19,236 * 100 = 17.3"),
        (REPORT.replace("$48.2", "$48.3"), "restatement: 48,216 / 1000 = 48.3"),
        (
            table("Crop | Tonnes", "Wheat | 4,121", "Rye | 3,772", "Total | 7,839"),
            "total: 4,121 + 3,772 = 7,839",
        ),
        (
            table("x | y", "A | 140", "B | 185", "C | 57", "Total | 328"),
            "total: 140 + 185 + 57 = 328",
        ),
        (table("x | y", "A | 1,240", "B | 385", "Total | 2,397"), "total: 1,240 + 385 = 2,397"),
        (
            table("x | y", "A | 1,243", "B | 385", "C | 172", "Total | 1,628"),
            "total: 1,243 + 385 + 172 = 1,628",
        ),
        (
            table("x | 2031", "Food | 385", "Rent | 1,240") + "Food was $358.",
            "restatement: 385 = 358",
        ),
    ],
)
def test_a_slip_is_listed_and_is_no_relation(text, slip):
    assert slips(text) == {slip} and slip not in relations(text)


def test_figures_that_are_merely_alike_have_no_relation():
    alike = table(
        "Age at death | Men 2031 | Women 2031 | Men 2030 | Women 2030",
        "Aged 65 | 84.6 | 87.9 | 85.1 | 88.4",
        "Aged 45 | 86.3 | 89.7 | 86.8 | 90.2",
    )
    assert not relations(alike)
    buying = table(
        "Month | Total shares bought | Price | Total under the plan",
        "April | 41,377 | 213.15 | 41,377",
        "May | 38,092 | 224.61 | 38,092",
    )
    assert not relations(buying) and not slips(buying)


def test_a_coincidence_among_the_parts_does_not_hide_their_total():
    text = table(
        " | 2031 | 2030", "Wheat | 3,179.3 | 3,087.1", "Rye | 693.4 | 743.5",
        "Oats | 834.7 | 954.8", "Spelt | 1,528.1 | —", "Total | 6,235.5 | 4,785.4",
    )  # fmt: skip
    assert relations(text) == {
        "total: 3,179.3 + 693.4 + 834.7 + 1,528.1 = 6,235.5",
        "total: 3,087.1 + 743.5 + 954.8 = 4,785.4",
    }


@pytest.mark.slow
def test_a_long_table_gives_chance_no_more_room():
    rng = random.Random(0)
    rows = [f"Lot | {rng.randrange(100, 9999):,}" for _ in range(1500)]
    assert not relations(table("Name | Sacks", *rows))


def test_amounts_that_look_like_years():
    text = table(" | 2031 | 2030", "Rye | 2010 | 1985", "Oats | 3772 | 3516", "Total | 5782 | 5501")
    assert relations(text) == {"total: 2010 + 3772 = 5782", "total: 1985 + 3516 = 5501"}


def test_scrambled_digits_leave_almost_nothing():
    rng = random.Random(0)

    def scrambled(number):
        is_a_year = number[0] in ("2030", "2031")
        return (
            number[0] if is_a_year else re.sub(r"\d", lambda _: rng.choice("123456789"), number[0])
        )

    copies = [re.sub(r"\d[\d,.]*\d", scrambled, REPORT) for _ in range(40)]
    assert sum(len(relations(copy)) for copy in copies) < 0.01 * 40 * len(relations(REPORT))
