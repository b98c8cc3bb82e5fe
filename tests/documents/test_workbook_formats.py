"""Values as their number formats display them."""

import pytest
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from benedect_data.sources.documents.workbook.number_formats import displayed

ACCOUNTING = BUILTIN_FORMATS[41]


@pytest.mark.parametrize(
    ("code", "value", "shown"),
    [
        ("General", 0.1 + 0.2, "0.3"),
        ("General", 1200.0, "1200"),
        ("General", -1 / 3, "-0.333333333"),
        ("General", 123456789012, "123456789012"),
        ("General", -5e-17, "0"),
        ("General", True, "TRUE"),
        ("0", 2.5, "3"),
        ("0", -2.5, "-3"),
        ("0.00", 2.675, "2.68"),
        ("0.0", -0.01, "0.0"),
        ("#,##0", 1234567, "1,234,567"),
        ("#,##0", 0, "0"),
        ("#,##0.0#", 1234.5, "1,234.5"),
        ("0.##", 5, "5"),
        ("00000", 42, "00042"),
        ("0.0%", 0.1235, "12.4%"),
        ('0.0"%"', 12.35, "12.4%"),
        ("#,##0,", 1234567, "1,235"),
        ('0.0,,"m"', 1250000, "1.3m"),
        ("#,##0,;(#,##0,)", -1500, "(2)"),
        (r"#\ ###\ ##0", 1234567, "1 234 567"),
        (r"#\ ###\ ##0", -567, "-567"),
        (ACCOUNTING, -1234, "(1,234)"),
        (ACCOUNTING, 0, "-"),
        (ACCOUNTING, "n/a", "n/a"),
        (BUILTIN_FORMATS[43], 0, "-"),
        (BUILTIN_FORMATS[44], 1234.5, "$1,234.50"),
        (BUILTIN_FORMATS[44], -1234.5, "$(1,234.50)"),
        ("[$£-809]#,##0.00", -12, "-£12.00"),
        (r"#,##0.00\ [$€-407]", 1234.5, "1,234.50 €"),
        ("#,##0 USD", 1234, "1,234 USD"),
        ("#,##0;[Red]#,##0", -1234, "-1,234"),
        ("#,##0;[Red]-#,##0", -1234, "-1,234"),
        ("+0.0;-0.0;0.0", 1.25, "+1.3"),
        ('[>=1000000]0.0,,"M";[>=1000]0,"K";0', 45600, "46K"),
        ('[>=1000000]0.0,,"M";[>=1000]0,"K";0', -5, "-5"),
        ("0.00E+00", 99990, "1.00E+05"),
        ("# ?/?", 2.75, "2 3/4"),
        ('"FY"0', 2024, "FY2024"),
        ("@", 12.5, "12.5"),
        (";;;", "secret", ""),
        ("mm-dd-yy", 45382, "2024-03-31"),
        ("[$-409]d mmmm yyyy;@", 45382, "31 March 2024"),
        ("mmm-yy", 45382, "Mar-24"),
        ("dd.mm.yyyy hh:mm", 45382.76, "31.03.2024 18:14"),
        ("h:mm AM/PM", 0.75, "6:00 PM"),
        ("[h]:mm", 1.5, "36:00"),
    ],
)
def test_display(code, value, shown):
    assert displayed(value, code, WINDOWS_EPOCH) == shown


def test_dates_count_from_the_workbooks_epoch():
    assert displayed(43920, "yyyy-mm-dd", MAC_EPOCH) == "2024-03-31"
