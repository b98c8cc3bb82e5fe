"""Planting errors that the text decides, and that nothing but arithmetic gives away.

The figure is drawn first, from all alike, and then a mistake that leaves it looking as it did. So
errors stand where figures stand, and look as figures look.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import chain, islice

from more_itertools import map_reduce

from benedect_data.documents import mistakes
from benedect_data.documents.figures import Figure
from benedect_data.documents.graph import Graph
from benedect_data.documents.judging import Mistake, Planted, if_decided, suspects_of
from benedect_data.documents.rules import Tally
from benedect_data.seeding import Rng

KEEPING_MAGNITUDE = 0.8
CLEAN_EVERY = 4
# In a document with errors, taken in turn. It is the same at every size that has the room.
_ERRORS = (1, 2, 3, 1, 4, 2, 1, 5, 2, 3, 1, 2, 4, 1, 3)
_FIGURES_FOR_AN_ERROR = 8
_STAND_INS, _MISTAKES_TRIED, _OF_ONE_KIND = 6, 10, 3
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


def error_count(turn: int, figures: int) -> int:
    return min(_ERRORS[turn % len(_ERRORS)], 1 + figures // _FIGURES_FOR_AN_ERROR)


class Planter:
    def __init__(
        self,
        graph: Graph,
        mix_ups: mistakes.MixUps,
        other_numbers: Collection[float],
        rng: Rng,
        judge: Callable[[Graph, list[Mistake]], Planted | None] = if_decided,
    ) -> None:
        """`other_numbers` are those of the document that are no figures, such as its years."""
        self._graph, self._mix_ups, self._rng = graph, mix_ups, rng
        self._other_numbers, self._judge = other_numbers, judge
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
        keeps_magnitude = self._rng.happens(KEEPING_MAGNITUDE)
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
        judged = (self._judge(self._graph, [*earlier, own]) for own in options)
        return next(filter(None, judged), None)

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
        taken = {graph.figures[at].size for at in suspects_of(graph, [index])}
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


def _have_one_magnitude(first: Figure, second: Figure) -> bool:
    return first.decimals == second.decimals and len(str(first.digits)) == len(str(second.digits))
