"""The paper's published figures, as reference rows for the data that they were measured on."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

from more_itertools import map_reduce

# The columns of its Table 3.
CELLS = ("error_flagged", "error_missed", "correct_flagged", "correct_passed", "generation_error")
CITATION = "Sakamoto, Sugawara and Aizawa, COLING 2025"
# Its Table 7, in percent.
UNDETECTABLE_DOMAINS = ("Numeracy-600K", "ACLsent", "DROP", "QA-text", "FinNum")
UNDETECTABLE = {
    "GPT-4 Turbo": (43.9, 38.9, 54.8, 57.1, 45.4),
    "Llama-3-8B-Instruct": (37.8, 65.6, 45.2, 37.4, 46.6),
    "FLAN-T5-xl": (71.4, 66.7, 60.2, 74.7, 76.7),
    "Human": (5.1, 11.1, 8.6, 15.4, 11.0),
}


class PaperRow(NamedTuple):
    model: str
    # Empty for people, and `best_zero_shot` or `best_few_shot` for T0.
    prompt: str
    accuracy: float
    cells: dict[str, float]


def applies_to(data_name: str) -> bool:
    return data_name in ("official", "official-full")


def caveat(signature: str) -> str:
    name, rows, _ = signature.split(":")
    withheld = ", without the withheld passages" if name == "official" else ""
    return (
        f"Rows marked (paper) are from {CITATION}. The paper reports 10,000 passages, and 600 for "
        f"people; this data has {int(rows):,}{withheld}. It read answers with patterns that are "
        "unpublished, and its five shares do not always sum to 100."
    )


@cache
def paper_rows() -> list[PaperRow]:
    with Path(__file__).with_name("paper_results.csv").open(encoding="utf-8") as file:
        return [
            PaperRow(
                row["model"],
                row["prompt"],
                float(row["accuracy"]) / 100,
                {cell: float(row[cell]) / 100 for cell in CELLS},
            )
            for row in csv.DictReader(file)
        ]


def people() -> PaperRow:
    return next(row for row in paper_rows() if not row.prompt)


def best_rows() -> list[PaperRow]:
    """Its Table 3: each model's best zero-shot and few-shot prompt, and people."""
    tried = map_reduce(paper_rows(), lambda row: (not row.prompt, row.model, "few" in row.prompt))
    return [max(tried[key], key=lambda row: row.accuracy) for key in sorted(tried)]


def rows_for(task: str) -> list[PaperRow]:
    """The models that were given this prompt, and people."""
    prompt = task.removeprefix("benedect_")
    return [row for row in paper_rows() if row.prompt in (prompt, "")]
