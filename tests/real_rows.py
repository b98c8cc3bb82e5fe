"""Invented documents with what real ones have: rivals, slips, footnotes and decimal commas."""

from benedect_data.dataset.edition import Edition, Origin
from benedect_data.storage.folder import write_folder

COMMAND = "benedect build OUT --corpus books=reports --errors provable --seed 1"
GERMAN = """\
# Bericht zum 31.12.2024

| Tsd. € | 2024 | 2023 |
| --- | ---: | ---: |
| Saal | 1.402,5 | 1.100,0 |
| Kurse | 530,2 | 610,4 |
| Zinsen | (12,3) | (9,9) |
| Summe | 1.722,4 | 1.703,5 |

Im Jahr 2024 kamen 12.450 Gäste.
"""


def member(passage, number):
    start = passage.index(number)
    return {"start": start, "end": start + len(number), "number": number}


def error(passage, number, original, formula, operands, rivals=None):
    """Its operands are a, b, c and so on, and are all rivals unless some are named."""
    spans = [member(passage, own) for own in operands]
    named = [
        {"name": name, "start": span["start"], "end": span["end"]}
        for name, span in zip("abcdefgh", spans, strict=False)
    ]
    return member(passage, number) | {
        **{"original_number": original, "proof": {"formula": formula, "operands": named}},
        **{"tolerance": 0.2, "kind": "transposed digits", "relation": "total", "carried_into": []},
        "rivals": [own["name"] for own in named] if rivals is None else list(rivals),
    }


def slip(passage, *numbers):
    return {"relation": "total", "members": [member(passage, number) for number in numbers]}


def row(name, passage, figures, errors=(), slips=(), mark="."):
    about = {"id": name, "domain": "books", "passage": passage, "decimal_mark": mark}
    return about | {"figures": figures, "errors": list(errors), "slips": list(slips)}


def german(name="faulty", is_clean=False):
    """Any figure of 2024 could be the error, and the total of 2023 is 3 too high in the source."""
    passage = GERMAN.replace("1.402,5", "1.204,5") if is_clean else GERMAN
    wrong = ("1.402,5", "1.204,5", "abs(x + a - b - c) <= 0.2", ["530,2", "12,3", "1.722,4"])
    slips = [slip(passage, "1.100,0", "610,4", "9,9", "1.703,5")]
    return row(name, passage, 8, [] if is_clean else [error(passage, *wrong)], slips, ",")


def total(index, parts, is_clean=False):
    """One column with a wrong total, and a sentence with numbers that are in no relation."""
    cells = [f"{1000 + 37 * index + 101 * part:,}" for part in range(parts)]
    right = sum(int(cell.replace(",", "")) for cell in cells)
    shown = f"{right + 90 * (not is_clean):,}"
    lines = "".join(f"| Hall | {cell} |\n" for cell in cells)
    passage = f"| | 2024 |\n| --- | ---: |\n{lines}| Total | {shown} |\n\nSee note 7 of 31 March.\n"
    formula = f"abs(x - {' - '.join('abcdefgh'[:parts])}) <= 1"
    errors = [] if is_clean else [error(passage, shown, f"{right:,}", formula, cells)]
    return row(f"total-{index}", passage, parts + 1, errors)


def folder_of(folder, rows, command=COMMAND):
    write_folder(Edition(folder.name, rows, Origin(command)), folder)
    return folder
