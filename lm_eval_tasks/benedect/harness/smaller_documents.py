"""The cure for documents that a model cannot hold: data without the largest."""

import re
from collections.abc import Callable

from benedect_data.dataset.edition import Edition
from benedect_data.documents.ledger.config import FEWEST_FIGURES, LedgerConfig
from lm_eval_tasks.benedect.harness.diagnosis import SMALLER_DOCUMENTS

_SEED = re.compile(r"--from ledger --seed (-?\d{1,20}) ")


def smaller_documents(edition: Edition, fits: Callable[[str], bool]) -> str:
    """`fits` takes a passage."""
    if not (seed := _SEED.search(edition.origin.command)):
        return SMALLER_DOCUMENTS
    rows = sorted(edition.rows, key=lambda row: row["figures"])
    too_large = next((row["figures"] for row in rows if not fits(row["passage"])), None)
    kept = [row["figures"] for row in rows if too_large and row["figures"] < too_large]
    if not kept:
        has_smaller = rows[0]["figures"] > FEWEST_FIGURES
        return SMALLER_DOCUMENTS if has_smaller else "Even the smallest documents are too long."
    command = LedgerConfig(int(seed[1]), kept[0], kept[-1], len(kept)).command
    return f"The {len(kept):,} documents of up to {kept[-1]:,} figures fit: `{command}` makes them."
