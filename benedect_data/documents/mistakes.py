"""The mistakes that people make in a figure. Each gives what could stand in its place."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from benedect_data.documents.figures import Figure
from benedect_data.documents.graph import CARRIED, RESTATEMENT, Graph, Relation
from benedect_data.seeding import Rng

TRANSPOSED, CHANGED, DROPPED = "transposed digits", "changed digit", "dropped digit"
WRONG_SCALE, LAST_YEAR, NEIGHBOUR = "wrong scale", "last year's figure", "neighbouring cell"
LEFT_OUT, CARRIED_ON = "part left out", "carried mistake"
KINDS = (TRANSPOSED, CHANGED, DROPPED, WRONG_SCALE, LAST_YEAR, NEIGHBOUR, LEFT_OUT, CARRIED_ON)

# For a figure, by kind of mistake: the values that a writer could have taken for it.
MixUps = Callable[[int], Mapping[str, Sequence[float]]]

_MOST_FOLLOWERS = 3


def transposed(figure: Figure, rng: Rng) -> list[Figure]:
    digits = str(figure.digits)
    places = range(_first_to_slip(digits, rng), len(digits) - 1)
    swaps = (digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :] for at in places)
    return _with_a_likely_start(figure, swaps)


def changed(figure: Figure, rng: Rng) -> list[Figure]:
    digits = str(figure.digits)
    places = range(_first_to_slip(digits, rng), len(digits))
    options = (digits[:at] + new + digits[at + 1 :] for at in places for new in "0123456789")
    return _with_a_likely_start(figure, options)


def _first_to_slip(digits: str, rng: Rng) -> int:
    """A slip in the first digit mostly shows without arithmetic, so it is the rare one."""
    return 0 if len(digits) <= 2 or rng.happens(0.15) else 1


def _with_a_likely_start(figure: Figure, options: Iterable[str]) -> list[Figure]:
    """Small first digits are the common ones, so a large step in that digit would show."""
    first = int(str(figure.digits)[0])
    likely = (own for own in options if own[0] != "0" and abs(int(own[0]) - first) <= 2)
    return [Figure(int(own), *figure[1:]) for own in likely]


def dropped(figure: Figure, rng: Rng) -> list[Figure]:
    digits = str(figure.digits)
    whole = len(digits) - max(figure.decimals, 0)
    if len(digits) < 3 or whole < 2:
        return []
    rests = (digits[:at] + digits[at + 1 :] for at in range(whole))
    return [figure._replace(digits=int(rest)) for rest in rests if rest[0] != "0"]


def rescaled(figure: Figure, rng: Rng) -> list[Figure]:
    """A slipped point, or thousands taken for units or for millions."""
    digits, decimals = figure.digits, figure.decimals
    if digits < 100:
        return []
    if decimals < 0:
        return [figure._replace(decimals=decimals + shift) for shift in (-1, 1, -decimals)]
    if decimals > 0:
        return [
            figure._replace(digits=own) for own in (digits * 10 + rng.below(10), (digits + 5) // 10)
        ]
    if figure.is_exact:
        return [figure._replace(digits=digits * 10)]
    in_millions = [figure._replace(digits=(digits + 50) // 100, decimals=1)] * (digits >= 1000)
    return [figure._replace(digits=digits * 1000 + rng.below(1000)), *in_millions]


def without_a_part(graph: Graph, index: int) -> Iterator[float]:
    for relation in (graph.relations[own] for own in graph.relations_of[index]):
        *parts, result = relation.members
        if result == index and relation.rule.is_linear and len(parts) >= 3:
            for at in range(len(parts)):
                boxes = [graph.figures[member].box(0) for member in relation.members]
                boxes[at] = 0.0, 0.0
                yield from (relation.rule.solve(len(parts), boxes) or ())[:1]


def source_of(graph: Graph, index: int) -> int:
    """The figure that this one repeats, or else itself."""
    for relation in (graph.relations[own] for own in graph.relations_of[index]):
        if relation.members[-1] == index and _is_copy(graph, relation):
            return source_of(graph, relation.members[0])
    return index


def carried(graph: Graph, index: int, wrong: Figure) -> dict[int, Figure]:
    """What follows a wrong figure: its copies, or else the totals below it."""
    copies = _followers(graph, index, wrong, lambda relation: _is_copy(graph, relation))
    return copies or _followers(graph, index, wrong, lambda relation: relation.foots)


def _followers(
    graph: Graph, index: int, wrong: Figure, carries: Callable[[Relation], bool]
) -> dict[int, Figure]:
    """None where they would be many, or one would change its sign."""
    changes, waiting = {index: wrong}, [index]
    while waiting:
        source = waiting.pop(0)
        for relation in (graph.relations[own] for own in graph.relations_of[source]):
            result = relation.members[-1]
            if result == source or not carries(relation):
                continue
            before = graph.figures[result]
            shift = _result(graph.with_figures(changes), relation) - _result(graph, relation)
            after = before.showing(before.value + shift)
            if after.sign != before.sign or len(changes) > _MOST_FOLLOWERS:
                return {}
            if after != before:
                changes[result] = after
                waiting.append(result)
    return {other: figure for other, figure in changes.items() if other != index}


def _is_copy(graph: Graph, relation: Relation) -> bool:
    sizes = (graph.figures[member].size for member in relation.members)
    return relation.name in (CARRIED, RESTATEMENT) and len(set(sizes)) == 1


def _result(graph: Graph, relation: Relation) -> float:
    return (graph.solve(relation, relation.members[-1], rounding=0) or (0.0,))[0]
