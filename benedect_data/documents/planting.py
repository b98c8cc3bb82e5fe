"""Planting errors that the text decides, and that nothing but arithmetic gives away.

The figure is drawn first, from all alike, and then a mistake that leaves it looking as it did. So
errors stand where figures stand, and look as figures look.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import NamedTuple

from benedect_data.documents import mistakes
from benedect_data.documents.evidence import Evidence, evidence_for
from benedect_data.documents.figures import ROUNDED_EITHER_WAY, Figure
from benedect_data.documents.graph import Graph
from benedect_data.documents.solver import Mend, is_only_mend
from benedect_data.seeding import Rng

_KEEPING_MAGNITUDE = 0.8
_FIGURES_TRIED, _MISTAKES_TRIED, _OF_ONE_KIND = 16, 10, 3
_MOST_STEPS = 600
# Few figures allow the first three, so those get their chance first.
_WEIGHTS = {
    mistakes.LAST_YEAR: 8,
    mistakes.NEIGHBOUR: 8,
    mistakes.LEFT_OUT: 4,
    mistakes.CARRIED_ON: 1,
    mistakes.TRANSPOSED: 1.2,
    mistakes.CHANGED: 0.7,
    mistakes.DROPPED: 1,
    mistakes.WRONG_SCALE: 1,
}
_SLIPS: dict[str, Callable[[Figure, Rng], list[Figure]]] = {
    mistakes.TRANSPOSED: mistakes.transposed,
    mistakes.CHANGED: mistakes.changed,
    mistakes.CARRIED_ON: mistakes.changed,
    mistakes.DROPPED: mistakes.dropped,
    mistakes.WRONG_SCALE: mistakes.rescaled,
}


class Mistake(NamedTuple):
    kind: str
    figure: int
    # The wrong figure, and then those into which it was carried.
    changes: dict[int, Figure]


class Planted(NamedTuple):
    graph: Graph
    errors: list[tuple[Mistake, Evidence]]


class Planter:
    def __init__(
        self, graph: Graph, mix_ups: mistakes.MixUps, other_numbers: Collection[float], rng: Rng
    ) -> None:
        """`other_numbers` are those of the document that are no figures, such as its years."""
        self._graph, self._mix_ups, self._rng = graph, mix_ups, rng
        self._other_numbers = other_numbers
        self._frequency = Counter(figure.size for figure in graph.figures)

    def plant(self, count: int) -> Planted | None:
        planted: Planted | None = Planted(self._graph, [])
        for _ in range(count):
            planted = planted and self._one_more([mistake for mistake, _ in planted.errors])
        return planted

    def _one_more(self, earlier: list[Mistake]) -> Planted | None:
        keeps_magnitude = self._rng.happens(_KEEPING_MAGNITUDE)
        for _ in range(_FIGURES_TRIED):
            index = self._rng.below(len(self._graph.figures))
            if planted := self.at(index, earlier, keeps_magnitude):
                return planted
        return None

    def at(self, index: int, earlier: list[Mistake], keeps_magnitude: bool) -> Planted | None:
        options = islice(self._mistakes(index, keeps_magnitude), _MISTAKES_TRIED)
        return next(filter(None, (self._if_decided([*earlier, own]) for own in options)), None)

    def _mistakes(self, index: int, keeps_magnitude: bool) -> Iterator[Mistake]:
        """Those first that leave the number as often repeated as it was."""
        graph, right = self._graph, self._graph.figures[index]
        members = {m for at in graph.relations_of[index] for m in graph.relations[at].members}
        taken = {*self._other_numbers, *(graph.figures[member].size for member in members)}
        last_resort = []
        for kind in self._rng.by_weight(_WEIGHTS):
            options = (
                wrong
                for wrong in self._rng.shuffled(self._options(kind, index))
                if (wrong.sign == right.sign and wrong.digits in right.plausible)
                and wrong.size not in taken
                and _have_one_magnitude(wrong, right) == keeps_magnitude
            )
            alike = 0
            for wrong in options:
                changes = {index: wrong}
                if kind == mistakes.CARRIED_ON:
                    changes |= self._followers(index, wrong)
                    if len(changes) == 1:
                        break
                written = self._frequency[wrong.size] + sum(
                    figure.size == wrong.size for figure in changes.values()
                )
                if keeps_magnitude and (written > 1) != (self._frequency[right.size] > 1):
                    last_resort.append(Mistake(kind, index, changes))
                    continue
                yield Mistake(kind, index, changes)
                if (alike := alike + 1) == _OF_ONE_KIND:
                    break
        yield from self._rng.shuffled(last_resort)

    def _options(self, kind: str, index: int) -> list[Figure]:
        right = self._graph.figures[index]
        if kind in _SLIPS:
            return _SLIPS[kind](right, self._rng)
        if kind == mistakes.LEFT_OUT:
            return list(map(right.showing, mistakes.without_a_part(self._graph, index)))
        return list(map(right.showing, self._mix_ups(index).get(kind, ())))

    def _followers(self, index: int, wrong: Figure) -> dict[int, Figure]:
        copies = mistakes.carried(self._graph, index, wrong, totals=False)
        return copies or mistakes.carried(self._graph, index, wrong, totals=True)

    def _if_decided(self, made: list[Mistake]) -> Planted | None:
        right = self._graph
        changes = {index: figure for mistake in made for index, figure in mistake.changes.items()}
        if len(changes) < sum(len(mistake.changes) for mistake in made):
            return None
        wrong, errors = right.with_figures(changes), []
        for mistake in made:
            evidence = evidence_for(right, wrong, mistake.figure, changes)
            if evidence is None or not _can_be_named(mistake, right, wrong, changes):
                return None
            errors.append((mistake, evidence))
        touched = sorted({at for index in changes for at in right.relations_of[index]})
        broken = [at for at in touched if not wrong.holds(right.relations[at], ROUNDED_EITHER_WAY)]
        is_decided = is_only_mend(wrong, broken, Mend(changes), _MOST_STEPS)
        return Planted(wrong, errors) if is_decided else None


def _have_one_magnitude(first: Figure, second: Figure) -> bool:
    return first.decimals == second.decimals and len(str(first.digits)) == len(str(second.digits))


def _can_be_named(mistake: Mistake, right: Graph, wrong: Graph, changed: Collection[int]) -> bool:
    """A reply names a figure by its number, so no figure that it could mean instead has that."""
    relations = (right.relations[at] for index in changed for at in right.relations_of[index])
    suspects = {member for relation in relations for member in relation.members}
    others = [wrong.figures[index] for index in suspects.difference(mistake.changes)]
    others += [right.figures[index] for index in changed]
    return all(other.size != wrong.figures[mistake.figure].size for other in others)
