"""Whether mistakes may stand: each needs a proof, and a reply must be able to name it."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from benedect_data.documents import mistakes
from benedect_data.documents.evidence import Evidence, evidence_for
from benedect_data.documents.figures import ROUNDED_EITHER_WAY, Figure
from benedect_data.documents.graph import Graph
from benedect_data.documents.solver import Mend, could_mend, is_only_mend

_MOST_STEPS = 600


class Mistake(NamedTuple):
    kind: str
    figure: int
    # The wrong figure, and then those into which it was carried.
    changes: dict[int, Figure]


class Planted(NamedTuple):
    graph: Graph
    errors: list[tuple[Mistake, Evidence]]


def if_decided(right: Graph, made: list[Mistake]) -> Planted | None:
    """The mistakes must be the only smallest change that makes the document consistent."""
    planted = _if_proved(right, made)
    if planted is None:
        return None
    wrong, changed = planted.graph, Mend(index for own in made for index in own.changes)
    broken = _broken_by(wrong, changed)
    is_decided = is_only_mend(wrong, broken, changed, _MOST_STEPS)
    if not is_decided or any(has_a_rival(own, wrong, broken, changed) for own in made):
        return None
    return planted


def with_rivals(right: Graph, made: list[Mistake]) -> Planted | None:
    """A mistake that stands apart from the others, and was not carried, need not be decided."""
    errors = []
    for group in _within_reach(right, made):
        is_alone = len(group) == 1 and len(group[0].changes) == 1
        planted = _if_proved(right, group) if is_alone else if_decided(right, group)
        if planted is None:
            return None
        for mistake, evidence in planted.errors:
            rivals = _rivals(planted.graph, mistake.figure) if is_alone else ()
            errors.append((mistake, evidence._replace(rivals=tuple(rivals))))
    changes = {index: figure for own in made for index, figure in own.changes.items()}
    return Planted(right.with_figures(changes), errors)


def _if_proved(right: Graph, made: list[Mistake]) -> Planted | None:
    changes = {index: figure for mistake in made for index, figure in mistake.changes.items()}
    if len(changes) < sum(len(mistake.changes) for mistake in made):
        return None
    wrong, errors = right.with_figures(changes), []
    for mistake in made:
        evidence = evidence_for(right, wrong, mistake.figure, changes)
        if evidence is None or not _can_be_named(mistake, right, wrong, changes):
            return None
        errors.append((mistake, evidence))
    return Planted(wrong, errors)


def _broken_by(wrong: Graph, changed: Collection[int]) -> list[int]:
    touched = sorted({at for index in changed for at in wrong.relations_of[index]})
    return [at for at in touched if not wrong.holds(wrong.relations[at], ROUNDED_EITHER_WAY)]


def _within_reach(graph: Graph, made: list[Mistake]) -> list[list[Mistake]]:
    """In groups whose relations share no figure, so that no one change bears on two groups."""
    groups: list[tuple[list[Mistake], set[int]]] = []
    for mistake in made:
        group, reach = [mistake], _related(graph, mistake.changes)
        for other in [other for other in groups if not reach.isdisjoint(other[1])]:
            groups.remove(other)
            group, reach = other[0] + group, reach | other[1]
        groups.append((group, reach))
    return [group for group, _ in groups]


def _rivals(wrong: Graph, index: int) -> Iterator[int]:
    broken = _broken_by(wrong, [index])
    in_all = set.intersection(*(set(wrong.relations[at].members) for at in broken))
    for rival in sorted(in_all - {index}):
        if could_mend(wrong, broken, Mend([rival])) or _if_carried(wrong, broken, rival, Mend()):
            yield rival


def _can_be_named(mistake: Mistake, right: Graph, wrong: Graph, changed: Collection[int]) -> bool:
    """A reply names a figure by its number, so no figure that it could mean instead has that."""
    suspects = suspects_of(right, changed).difference(mistake.changes)
    others = [*(wrong.figures[at] for at in suspects), *(right.figures[at] for at in changed)]
    return all(other.size != wrong.figures[mistake.figure].size for other in others)


def has_a_rival(mistake: Mistake, wrong: Graph, broken: list[int], changed: Mend) -> bool:
    """A mistake that was carried changes more figures, but would be one error as well."""
    members = (set(wrong.relations[at].members) for at in broken)
    own = [figures for figures in members if not figures.isdisjoint(mistake.changes)]
    others = changed.difference(mistake.changes)
    rivals = sorted(set.intersection(*own) - changed)
    return any(_if_carried(wrong, broken, rival, others) for rival in rivals)


def _if_carried(wrong: Graph, broken: list[int], rival: int, others: Mend) -> bool:
    figure = wrong.figures[rival]
    followers = mistakes.carried(wrong, rival, figure._replace(digits=figure.digits + 10))
    return bool(followers) and could_mend(wrong, broken, others.union([rival], followers))


def suspects_of(graph: Graph, changed: Collection[int]) -> set[int]:
    """Those that share a relation or a table with any of these."""
    return _related(graph, changed).union(*(graph.table_of.get(index, ()) for index in changed))


def _related(graph: Graph, changed: Collection[int]) -> set[int]:
    relations = (at for index in changed for at in graph.relations_of[index])
    return {member for at in relations for member in graph.relations[at].members}
