"""Which figures must change for a document to be consistent. It sees the relations, and no key.

It searches by branch and bound. A set of figures is ruled out only by a contradiction that holds
whatever values they take, so it may give a set that mends nothing, but never misses one that does.
"""

from collections.abc import Collection, Iterator
from itertools import islice

from benedect_data.documents.figures import ROUNDED_EITHER_WAY, Box
from benedect_data.documents.graph import Graph, fit
from benedect_data.documents.rules import ANYTHING, Range, Tally, overlap

Mend = frozenset[int]
# Figures of which at least one must change.
_Conflict = frozenset[int]
_NONE = Mend()


class SearchTooLongError(Exception):
    pass


def smallest_mends(graph: Graph, most_steps: int = 10**6) -> list[Mend]:
    solver = Solver(graph, graph.broken(ROUNDED_EITHER_WAY), most_steps)
    return next(filter(None, (list(solver.mends(size)) for size in range(len(graph.figures) + 1))))


def is_only_mend(graph: Graph, broken: Collection[int], mend: Mend, most_steps: int) -> bool:
    """False also if that takes too long to tell."""
    try:
        return list(islice(Solver(graph, broken, most_steps).mends(len(mend)), 2)) == [mend]
    except SearchTooLongError:
        return False


def could_mend(graph: Graph, broken: Collection[int], figures: Mend) -> bool:
    return any(Solver(graph, broken, most_steps=1).mends(len(figures), figures))


class Solver:
    def __init__(self, graph: Graph, broken: Collection[int], most_steps: int) -> None:
        self._graph, self._steps_left = graph, most_steps
        self._broken = [frozenset(graph.relations[index].members) for index in broken]
        self._boxes: dict[int, list[Box]] = {}
        self._clashes: dict[Mend, _Conflict | None] = {}

    def mends(self, most: int, free: Mend = _NONE, spared: Mend = _NONE) -> Iterator[Mend]:
        """Those of at most so many figures that have all of `free`, and none of `spared`."""
        self._steps_left -= 1
        if self._steps_left < 0:
            raise SearchTooLongError
        conflicts = [members - spared for members in self._broken if free.isdisjoint(members)]
        if _fewest_changes(conflicts) > most - len(free):
            return
        clashes = filter(None, map(self._clash, self._linked(free)))
        conflicts += [members - free - spared for members in clashes]
        if not conflicts:
            yield free
        elif _fewest_changes(conflicts) <= most - len(free):
            smallest = min(conflicts, key=len)
            for figure in sorted(smallest):
                yield from self.mends(most, free | {figure}, spared)
                spared |= {figure}

    def _linked(self, free: Mend) -> list[Mend]:
        """In groups that share no relation, and so can be solved one by one."""
        groups: list[tuple[Mend, set[int]]] = []
        for figure in sorted(free):
            group, relations = Mend([figure]), set(self._graph.relations_of[figure])
            for other in [other for other in groups if not relations.isdisjoint(other[1])]:
                groups.remove(other)
                group, relations = group | other[0], relations | other[1]
            groups.append((group, relations))
        return [group for group, _ in groups]

    def _clash(self, free: Mend) -> _Conflict | None:
        if free not in self._clashes:
            relations = self._graph.relations
            members = (m for index in self._contradiction(free) for m in relations[index].members)
            self._clashes[free] = _Conflict(members) or None
        return self._clashes[free]

    def _contradiction(self, free: Mend) -> set[int]:
        """Relations that no values of the free figures can satisfy together, if it finds any."""
        graph = self._graph
        # What is known of a free figure, and from which relations.
        known: dict[int, tuple[Range, set[int]]] = {}
        touched = {index for figure in free for index in graph.relations_of[figure]}
        for index in sorted(touched, key=self._counts_last) * len(free):
            relation, boxes, reasons = graph.relations[index], self._boxes_of(index), {index}
            places = [(at, figure) for at, figure in enumerate(relation.members) if figure in free]
            for at, figure in places:
                boxes[at] = ANYTHING
                if figure in known:
                    (low, high), sources = known[figure]
                    boxes[at] = (low + high) / 2, (high - low) / 2
                    reasons |= sources
            if isinstance(relation.rule, Tally) and not fit(relation.rule, boxes):
                return reasons
            for at, figure in places:
                if allowed := relation.rule.solve(at, boxes):
                    before = known[figure][0] if figure in known else None
                    narrowed = overlap(allowed, before or allowed)
                    if narrowed is None:
                        return reasons
                    if narrowed != before:
                        known[figure] = narrowed, reasons
        return set()

    def _counts_last(self, index: int) -> tuple[bool, int]:
        """A rank or a count can only check what the equations have found."""
        return isinstance(self._graph.relations[index].rule, Tally), index

    def _boxes_of(self, index: int) -> list[Box]:
        if index not in self._boxes:
            members, figures = self._graph.relations[index].members, self._graph.figures
            self._boxes[index] = [figures[member].box(ROUNDED_EITHER_WAY) for member in members]
        return list(self._boxes[index])


def _fewest_changes(conflicts: list[_Conflict]) -> float:
    """A lower bound: conflicts that share no figure need a change each."""
    if not all(conflicts):
        return float("inf")
    by_size = sorted(conflicts, key=len)
    return max(_disjoint(by_size), _disjoint(by_size[::-1]))


def _disjoint(conflicts: list[_Conflict]) -> int:
    taken: set[int] = set()
    count = 0
    for conflict in conflicts:
        if taken.isdisjoint(conflict):
            taken |= conflict
            count += 1
    return count
