"""Errors by the paper's method: a random target and a random operation for each passage."""

from itertools import count

from benedect_data.dataset.rows import Pair
from benedect_data.perturbation.operations import SWAP, WEIGHTED_OPERATIONS, apply_arithmetic
from benedect_data.seeding import choose, digest, shuffled
from benedect_data.sources.passages import Pool
from benedect_data.text.numbers import Span, find_targets, in_digits_of, same_value


def paper_pairs(pool: Pool, size: int | None, seed: int) -> list[Pair]:
    passages = shuffled(pool.passages, seed, pool.domain)[:size]
    targets = [find_targets(passage, pool.notation) for passage in passages]
    donors = [(i, span.number) for i, spans in enumerate(targets) for span in spans]
    pairs = []
    for index, passage in enumerate(passages):
        pair_id = f"{pool.domain}-{digest(passage)}"
        target = choose(targets[index], seed, pair_id, "target")
        operation, error = _draw_error(target, index, donors, f"{seed}/{pair_id}")
        pairs.append(Pair(pair_id, pool.domain, passage, target, error, operation))
    return pairs


def _draw_error(
    target: Span, passage_index: int, donors: list[tuple[int, str]], key: str
) -> tuple[str, str]:
    """Draws again when the value stays the same, as with 0 * 2. Adding 1000 always changes it."""
    draws = count()
    while True:
        draw = next(draws)
        operation = choose(WEIGHTED_OPERATIONS, key, "operation", draw)
        if operation == SWAP:
            donor_index, error = choose(donors, key, "donor", draw)
            if donor_index == passage_index:
                continue
        else:
            error = apply_arithmetic(target.number, operation)
        if not same_value(error, target.number):
            return operation, in_digits_of(target.number, error)
