"""Errors by the paper's method: a random target and a random operation for each passage."""

from collections import Counter
from itertools import count

from benedect_data.dataset.rows import Pair
from benedect_data.perturbation.operations import SWAP, WEIGHTED_OPERATIONS, apply_arithmetic
from benedect_data.seeding import choose, digest, shuffled
from benedect_data.sources.passages import Pool
from benedect_data.text.numbers import (
    Notation,
    Span,
    find_numbers,
    find_targets,
    in_digits_of,
    same_value,
    value_under,
    with_points,
    written_in,
)


def paper_pairs(pool: Pool, size: int | None, seed: int) -> list[Pair]:
    passages = shuffled(pool.passages, seed, pool.domain)[:size]
    targets = [_best_targets(passage, pool.notations[passage]) for passage in passages]
    donors = [(i, with_points(span.number)) for i, spans in enumerate(targets) for span in spans]
    pairs = []
    for index, passage in enumerate(passages):
        pair_id = f"{pool.domain}-{digest(passage)}"
        target = choose(targets[index], seed, pair_id, "target")
        key = f"{seed}/{pair_id}"
        operation, error = _draw_error(passage, target, pool.notations[passage], index, donors, key)
        pairs.append(Pair(pair_id, pool.domain, passage, target, error, operation))
    return pairs


def _best_targets(passage: str, notation: Notation) -> list[Span]:
    """A prompt names its number by value, so one that is repeated makes an unclear question."""
    targets = find_targets(passage, notation)
    if notation is Notation.NAMED_DATA:
        return targets
    counts = Counter(value_under(notation, number) for number in find_numbers(passage))
    return [span for span in targets if counts[value_under(notation, span.number)] == 1] or targets


def _draw_error(
    passage: str,
    target: Span,
    notation: Notation,
    passage_index: int,
    donors: list[tuple[int, str]],
    key: str,
) -> tuple[str, str]:
    """Draws again if the value stays, as with 0 * 2, or cannot be written."""
    original, draws = with_points(target.number), count()
    # A reply that names the passage's 12.500 must not pass for naming an error of 12,5.
    taken = find_numbers(with_points(passage)) if notation is Notation.DECIMAL_COMMA else []
    while True:
        draw = next(draws)
        operation = choose(WEIGHTED_OPERATIONS, key, "operation", draw)
        if operation == SWAP:
            donor_index, error = choose(donors, key, "donor", draw)
            if donor_index == passage_index:
                continue
        else:
            error = apply_arithmetic(original, operation)
        written = written_in(notation, in_digits_of(original, error))
        if written and not any(same_value(error, number) for number in (original, *taken)):
            return operation, written
