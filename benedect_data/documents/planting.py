"""Planting errors that the text decides, and that nothing but arithmetic gives away.

The figure is drawn first, from all alike, and then a mistake that leaves it looking as it did. So
errors stand where figures stand, and look as figures look.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import chain, islice
from typing import NamedTuple

from more_itertools import map_reduce

from benedect_data.documents import mistakes
from benedect_data.documents.evidence import Evidence, evidence_for
from benedect_data.documents.figures import ROUNDED_EITHER_WAY, Figure
from benedect_data.documents.graph import Graph
from benedect_data.documents.rules import Tally
from benedect_data.documents.solver import Mend, could_mend, is_only_mend
from benedect_data.seeding import Rng

_KEEPING_MAGNITUDE = 0.8
_STAND_INS, _MISTAKES_TRIED, _OF_ONE_KIND = 6, 10, 3
_MOST_STEPS = 600
# Repeated cells, and ranks and counts in prose, more often allow no error. So much more is drawn
# from each, to make up for it.
_MORE_REPEATED, _MORE_TALLIES = 0.035, 0.02
# Few figures allow the first three, so those get their chance first.
_WEIGHTS = {
    mistakes.LAST_YEAR: 8,
    mistakes.NEIGHBOUR: 8,
    mistakes.LEFT_OUT: 4,
    mistakes.CARRIED_ON: 0.6,
    mistakes.TRANSPOSED: 1,
    mistakes.CHANGED: 0.6,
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
        self._alike = map_reduce(range(len(graph.figures)), self._class_of)
        self._repeated = [at for at in graph.table_of if self._class_of(at)[1]]
        tallies = (own.members[-1] for own in graph.relations if isinstance(own.rule, Tally))
        self._tallies = [at for at in tallies if at not in graph.table_of]

    def plant(self, count: int) -> Planted | None:
        planted: Planted | None = Planted(self._graph, [])
        for _ in range(count):
            planted = planted and self._one_more([mistake for mistake, _ in planted.errors])
        return planted

    def _one_more(self, earlier: list[Mistake]) -> Planted | None:
        keeps_magnitude = self._rng.happens(_KEEPING_MAGNITUDE)
        figures = range(len(self._graph.figures))
        drawn = self._rng.choice(figures)
        for scarce, share in ((self._repeated, _MORE_REPEATED), (self._tallies, _MORE_TALLIES)):
            if scarce and self._rng.happens(share):
                drawn = self._rng.choice(scarce)
        # If another must stand in for it, that is one like it where possible.
        alike = self._alike[self._class_of(drawn)]
        stand_ins = (self._rng.choice(own) for own in (alike, figures) for _ in range(_STAND_INS))
        tries = (self.at(index, earlier, keeps_magnitude) for index in chain([drawn], stand_ins))
        return next(filter(None, tries), None)

    def _class_of(self, index: int) -> tuple[bool, bool, int]:
        figure = self._graph.figures[index]
        is_repeated = self._frequency[figure.size] > 1
        return index in self._graph.table_of, is_repeated, len(str(figure.digits))

    def at(self, index: int, earlier: list[Mistake], keeps_magnitude: bool) -> Planted | None:
        options = islice(self._mistakes(index, keeps_magnitude), _MISTAKES_TRIED)
        return next(filter(None, (self._if_decided([*earlier, own]) for own in options)), None)

    def _mistakes(self, index: int, keeps_magnitude: bool) -> Iterator[Mistake]:
        is_repeated = self._frequency[self._graph.figures[index].size] > 1

        def looks_alike(mistake: Mistake) -> bool:
            wrong, *followers = (figure.size for figure in mistake.changes.values())
            will_repeat = wrong in self._frequency or wrong in followers
            return will_repeat == is_repeated or not keeps_magnitude

        for kind in self._rng.by_weight(_WEIGHTS):
            options = self._of_kind(kind, index, keeps_magnitude)
            yield from islice(filter(looks_alike, options), _OF_ONE_KIND)

    def _of_kind(self, kind: str, index: int, keeps_magnitude: bool) -> Iterator[Mistake]:
        graph, is_carried = self._graph, kind == mistakes.CARRIED_ON
        index = mistakes.source_of(graph, index) if is_carried else index
        right = graph.figures[index]
        taken = {graph.figures[at].size for at in _suspects(graph, [index])}
        taken.update(self._other_numbers)
        for wrong in self._rng.shuffled(self._options(kind, index)):
            is_possible = wrong.sign == right.sign and wrong.digits in right.plausible
            is_wanted = _have_one_magnitude(wrong, right) == keeps_magnitude
            if is_possible and is_wanted and not (wrong.size in taken or wrong.could_round(right)):
                followers = mistakes.carried(graph, index, wrong) if is_carried else {}
                if is_carried and not followers:
                    return
                yield Mistake(kind, index, {index: wrong, **followers})

    def _options(self, kind: str, index: int) -> list[Figure]:
        right = self._graph.figures[index]
        if kind in _SLIPS:
            return _SLIPS[kind](right, self._rng)
        if kind == mistakes.LEFT_OUT:
            return list(map(right.showing, mistakes.without_a_part(self._graph, index)))
        return list(map(right.showing, self._mix_ups(index).get(kind, ())))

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
        if not is_decided or any(has_a_rival(own, wrong, broken, Mend(changes)) for own in made):
            return None
        return Planted(wrong, errors)


def _have_one_magnitude(first: Figure, second: Figure) -> bool:
    return first.decimals == second.decimals and len(str(first.digits)) == len(str(second.digits))


def _can_be_named(mistake: Mistake, right: Graph, wrong: Graph, changed: Collection[int]) -> bool:
    """A reply names a figure by its number, so no figure that it could mean instead has that."""
    suspects = _suspects(right, changed).difference(mistake.changes)
    others = [*(wrong.figures[at] for at in suspects), *(right.figures[at] for at in changed)]
    return all(other.size != wrong.figures[mistake.figure].size for other in others)


def has_a_rival(mistake: Mistake, wrong: Graph, broken: list[int], changed: Mend) -> bool:
    """A mistake that was carried changes more figures, but would be one error as well."""
    members = (set(wrong.relations[at].members) for at in broken)
    own = [figures for figures in members if not figures.isdisjoint(mistake.changes)]
    others = changed.difference(mistake.changes)
    for rival in sorted(set.intersection(*own) - changed):
        figure = wrong.figures[rival]
        followers = mistakes.carried(wrong, rival, figure._replace(digits=figure.digits + 10))
        if followers and could_mend(wrong, broken, others.union([rival], followers)):
            return True
    return False


def _suspects(graph: Graph, changed: Collection[int]) -> set[int]:
    """Those that share a relation or a table with any of these."""
    related = (graph.relations[at].members for index in changed for at in graph.relations_of[index])
    return set().union(*related, *(graph.table_of.get(index, ()) for index in changed))
