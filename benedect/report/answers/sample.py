"""Which answers get a card first, so that a cell's link seldom leads to none."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from more_itertools import interleave_longest, map_reduce, unique_everseen

from benedect.report.filters import Slice


class Candidate(NamedTuple):
    # Among its run's attempts.
    place: int
    outcome: str
    slices: tuple[Slice, ...]


class Pool(NamedTuple):
    """The attempts of one run."""

    # They are read once for each round, and come in random order.
    candidates: Callable[[], Iterable[Candidate]]
    # Whether the report breaks the run down by slice.
    is_sliced: bool


_Cells = Callable[[str, tuple[Slice, ...]], Iterable[Hashable]]


def _crossed_with(key: str) -> _Cells:
    return lambda _, slices: [(own, other) for own in slices if own[0] == key for other in slices]


def _outcomes(outcome: str, slices: tuple[Slice, ...]) -> list[Hashable]:
    return [outcome, *(own for own in slices if own[0] == "row")]


# After the outcomes, which every run has in its tables.
_ROUNDS: tuple[_Cells, ...] = (
    lambda _, slices: slices,
    _crossed_with("row"),
    _crossed_with("human_class"),
    lambda outcome, slices: [(outcome, own) for own in slices],
)


def in_turn(pools: Sequence[Pool]) -> Iterator[tuple[int, int]]:
    """Every attempt, by its pool and its place. In each round the runs take turns."""
    everyone = list(enumerate(pools))
    sliced = [(at, pool) for at, pool in everyone if pool.is_sliced]
    taken: dict[int, list[Candidate]] = {at: [] for at, _ in everyone}
    rounds = [(_outcomes, everyone), *((cells, sliced) for cells in _ROUNDS)]
    turns = [[_covering(at, pool, cells, taken[at]) for at, pool in own] for cells, own in rounds]
    turns.append([_by_outcome(at, pool) for at, pool in everyone])
    return unique_everseen(chain.from_iterable(interleave_longest(*own) for own in turns))


def _covering(
    at: int, pool: Pool, cells: _Cells, taken: list[Candidate]
) -> Iterator[tuple[int, int]]:
    """Those that fall in a cell that has no card yet."""
    covered = {cell for own in taken for cell in cells(own.outcome, own.slices)}
    for own in unique_everseen(pool.candidates(), lambda own: own[1:]):
        if not covered.issuperset(its_cells := cells(own.outcome, own.slices)):
            covered.update(its_cells)
            taken.append(own)
            yield at, own.place


def _by_outcome(at: int, pool: Pool) -> Iterator[tuple[int, int]]:
    """An equal share for each, so that rare ones are there too."""
    queues = map_reduce(pool.candidates(), lambda own: own.outcome, lambda own: (at, own.place))
    yield from interleave_longest(*queues.values())
