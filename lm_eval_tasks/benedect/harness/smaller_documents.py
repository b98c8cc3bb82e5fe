"""The cure for documents that a model cannot hold: data without the largest."""

import re
from bisect import bisect
from collections.abc import Callable

from benedect_data.dataset.edition import Edition
from benedect_data.documents.ledger.config import FEWEST_FIGURES, LedgerConfig

_SEED = re.compile(r"--from ledger --seed (-?\d{1,20}) ")
_CUT = "`benedect build OUT --corpus NAME=PATH --errors provable --words {}` cuts them at sections."
# Of the words that fit, since some sections take more tokens to a word than others.
_SAFE_SHARE = 0.7
_WORDS_IN_A_STEP = 100


def smaller_documents(edition: Edition, fits: Callable[[str], bool] | None = None) -> str | None:
    """`fits` takes a passage. None where the data cannot be made smaller, as `tatqa` cannot."""
    if seed := _SEED.search(edition.origin.command):
        return _smaller_ledger(edition, int(seed[1]), fits)
    if "--corpus" not in edition.origin.command:
        return None
    passages = sorted((row["passage"] for row in edition.rows), key=_words_in)
    shortest = next((passage for passage in passages if fits and not fits(passage)), None)
    if not (fits and shortest):
        return _CUT.format("N")
    length = bisect(range(len(shortest)), False, key=lambda end: not fits(shortest[:end]))
    steps = int(_SAFE_SHARE * _words_in(shortest[:length]) / _WORDS_IN_A_STEP)
    return _CUT.format(steps * _WORDS_IN_A_STEP) if steps else None


def _words_in(passage: str) -> int:
    return len(passage.replace("|", " ").split())


def _smaller_ledger(edition: Edition, seed: int, fits: Callable[[str], bool] | None) -> str | None:
    rows = sorted(edition.rows, key=lambda row: row["figures"])
    too_large = next((row["figures"] for row in rows if fits and not fits(row["passage"])), None)
    kept = [row["figures"] for row in rows if too_large and row["figures"] < too_large]
    if kept:
        command = LedgerConfig(seed, kept[0], kept[-1], len(kept)).command
        fitting = f"{len(kept):,} documents of up to {kept[-1]:,} figures"
        return f"The {fitting} fit: `{command}` makes them."
    most = min((too_large or rows[-1]["figures"]) // 2, 128)
    sizes = f"--figures {FEWEST_FIGURES}..{most}"
    cure = f"`benedect build OUT --from ledger --seed {seed} {sizes}` makes smaller documents."
    return cure if most >= FEWEST_FIGURES else None
