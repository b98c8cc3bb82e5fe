"""Pools of passages in, a dataset out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from benedect_data.dataset.edition import NAMES, Edition, Origin
from benedect_data.dataset.rows import Pair, interleave
from benedect_data.exceptions import BenedectError
from benedect_data.perturbation.error_classes import ACCURACY_NOTE, with_automatic_label
from benedect_data.perturbation.matched_errors import matched_pairs
from benedect_data.perturbation.paper_errors import paper_pairs
from benedect_data.sources.passages import Pool, make_pool
from benedect_data.text.numbers import Notation

ErrorKind = Literal["paper", "matched"]
PAIRS_PER_DOMAIN = 1000

_MATCHED_NOTE = (
    "Matched errors: passages exchanged their targets. Some of these errors no reader could "
    "notice, so the data suits benedect_pairs best."
)


def make_pairs(pool: Pool, size: int | None, seed: int, errors: ErrorKind) -> list[Pair]:
    """With no `size`, as many pairs as the pool gives."""
    if len(pool.passages) < (size or 1):
        smaller = f", or use --pairs-per-domain {len(pool.passages)}" if pool.passages else ""
        raise BenedectError(f"{pool.summary()}, but {size or 1:,} are needed. Add text{smaller}.")
    return (matched_pairs if errors == "matched" else paper_pairs)(pool, size, seed)


def build(
    name: str,
    pools: Sequence[tuple[Pool, int | None]],
    origin: Origin,
    seed: int,
    errors: ErrorKind,
) -> Edition:
    """Each pool comes with the number of pairs to draw from it."""
    rows = interleave(pair for pool, size in pools for pair in make_pairs(pool, size, seed, errors))
    notes = [*origin.notes, *(pool.summary() for pool, _ in pools), ACCURACY_NOTE]
    if errors == "matched":
        notes.append(_MATCHED_NOTE)
    return Edition(name, [with_automatic_label(row) for row in rows], replace(origin, notes=notes))


def pools_of(edition: Edition) -> list[Pool]:
    """The correct passages, without their old errors and the labels that belong to those."""
    correct = [row for row in edition.rows if not row["is_error"]]
    notation = Notation.NAMED_DATA if edition.name in NAMES else None
    return [
        make_pool(domain, (row["passage"] for row in correct if row["domain"] == domain), notation)
        for domain in sorted({row["domain"] for row in correct})
    ]
