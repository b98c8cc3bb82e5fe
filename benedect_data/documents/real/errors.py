"""Planting errors in a surveyed document, and writing it out as a row."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice

from benedect_data.dataset.documents import Document, Member, Slip
from benedect_data.documents import mistakes
from benedect_data.documents.evidence import formula_of
from benedect_data.documents.figures import Figure
from benedect_data.documents.graph import CARRIED, RESTATEMENT, Graph, Relation
from benedect_data.documents.judging import Mistake, Planted, with_rivals
from benedect_data.documents.planting import KEEPING_MAGNITUDE, Planter
from benedect_data.documents.real.amounts import YEAR
from benedect_data.documents.real.lines import View, is_amount
from benedect_data.documents.real.search import Survey
from benedect_data.documents.records import errors_of
from benedect_data.provable import proofs
from benedect_data.seeding import Rng
from benedect_data.text.numbers import Span

# For the first error, and for each further one.
_FIGURES_TRIED = 40, 16
# How far a figure that is called approximate must be off.
_BEYOND_ROUGH = 0.05
_YEARS = range(1900, 2100)


def plant(survey: Survey, count: int, rng: Rng) -> Planted:
    """As many as the document allows, up to `count`."""
    judge = _Judge(survey)
    planter = Planter(survey.graph, _MixUps(survey), (), rng, judge)
    planted = Planted(survey.graph, [])
    for _ in range(count):
        earlier, keeps = [own for own, _ in planted.errors], rng.happens(KEEPING_MAGNITUDE)
        drawn = list(islice(rng.shuffled(survey.related), _FIGURES_TRIED[bool(earlier)]))
        tries = (planter.at(index, earlier, own) for own in (keeps, True) for index in drawn)
        if (more := next(filter(None, tries), None)) is None:
            break
        planted = more
    return planted


class _Judge:
    def __init__(self, survey: Survey) -> None:
        self._beside, self._amounts = survey.page.beside, survey.page.amounts
        self._slipped = {index for slip in survey.slips for index in slip.relation.members}
        self._slipped_sizes = {survey.graph.figures[index].size for index in self._slipped}

    def __call__(self, right: Graph, made: list[Mistake]) -> Planted | None:
        planted = with_rivals(right, made) if self._stands_clear(right, made[-1]) else None
        counted: set[float] = set()
        for mistake, evidence in planted.errors if planted else ():
            sizes = {right.figures[rival].size for rival in evidence.rivals}
            sizes.update(figure.size for figure in mistake.changes.values())
            formula, names = formula_of(right, evidence.relation, mistake.figure)
            values = {name: right.figures[member].size for name, member in names.items()}
            # A source's own slip may lie in any of its members, so none can prove anything.
            if (
                not counted.isdisjoint(sizes)
                or not self._slipped.isdisjoint(evidence.relation.members)
                or self._hides_in_rounding(right, mistake, evidence.relation)
                or proofs.holds(formula, values | {"x": mistake.changes[mistake.figure].size})
                or not proofs.holds(formula, values | {"x": right.figures[mistake.figure].size})
            ):
                return None
            counted |= sizes
        return planted

    def _hides_in_rounding(self, right: Graph, mistake: Mistake, proof: Relation) -> bool:
        """Figures are rounder than their digits if all end in zeros, or one is called rough."""
        old, new = right.figures[mistake.figure], mistake.changes[mistake.figure]
        grain = 10 ** min(right.figures[member].zeros for member in proof.members)
        change = abs(new.size - old.size)
        if grain >= 100 and (new.digits % grain or change <= len(proof.members) * grain * old.unit):
            return True
        is_rough = any(self._amounts[member].is_rough for member in proof.members)
        return is_rough and change < _BEYOND_ROUGH * old.size

    def _stands_clear(self, right: Graph, mistake: Mistake) -> bool:
        """Of slips and of its paragraph's numbers. Nor may it look like a year, or out of place."""
        wrong = mistake.changes[mistake.figure]
        beside = [right.figures[at] for at in self._beside[mistake.figure]]
        return (
            self._slipped.isdisjoint(mistake.changes)
            and wrong.size not in self._slipped_sizes
            and not (wrong.decimals == 0 and wrong.digits in _YEARS)
            and all(own.size != wrong.size for own in beside)
            and wrong.decimals == right.figures[mistake.figure].decimals
        )


class _MixUps:
    """What a figure that repeats a cell would be, had its writer looked beside that cell."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey

    @cached_property
    def _places(self) -> dict[int, tuple[View, int, int]]:
        return {
            entry: (view, row, column)
            for view in self._survey.views
            for row, line in enumerate(view.lines)
            for column, entry in enumerate(line.entries)
            if entry is not None
        }

    def __call__(self, index: int) -> Mapping[str, Sequence[float]]:
        graph = self._survey.graph
        found: dict[str, list[float]] = {}
        for relation in (graph.relations[at] for at in graph.relations_of[index]):
            source = relation.members[0]
            is_a_copy = relation.name in (CARRIED, RESTATEMENT) and source != index
            if is_a_copy and source in self._places:
                for kind, cell in self._beside(*self._places[source]):
                    if not _are_alike(graph.figures[source], graph.figures[cell]):
                        continue
                    boxes = [graph.figures[cell].box(0), graph.figures[index].box(0)]
                    found.setdefault(kind, []).extend((relation.rule.solve(1, boxes) or ())[:1])
        return found

    def _beside(self, view: View, row: int, column: int) -> Iterator[tuple[str, int]]:
        for own, at, place in ((view, row, column), (view.turned, column, row)):
            line, years = own.lines[at], YEAR.findall(own.lines[at].label)
            for other in own.lines[max(at - 2, 0) : at + 3]:
                entry, theirs = other.entries[place], YEAR.findall(other.label)
                if not is_amount(entry) or other.is_percent != line.is_percent:
                    continue
                if years and theirs and int(theirs[-1]) == int(years[-1]) - 1:
                    yield mistakes.LAST_YEAR, entry
                elif any(other is near for near in own.lines[max(at - 1, 0) : at + 2]):
                    yield from [(mistakes.NEIGHBOUR, entry)] * (other is not line)


def _are_alike(first: Figure, second: Figure) -> bool:
    """Nobody takes a ratio for the amount above it."""
    return first.decimals == second.decimals and first.size / 10 < second.size < first.size * 10


def row_of(name: str, domain: str, survey: Survey, planted: Planted) -> Document:
    page, right = survey.page, survey.graph
    changes = {at: own for mistake, _ in planted.errors for at, own in mistake.changes.items()}
    pieces, spans, position, shift = [], {}, 0, 0
    for index, amount in enumerate(page.amounts):
        start, end, number = amount.span
        if index in changes:
            habit = page.notation.shown_by(
                page.amounts[at].span.number for at in page.beside[index]
            )
            number = habit.write(changes[index], number)
            pieces += [page.text[position:start], number]
            position = end
        spans[index] = Span(start + shift, start + shift + len(number), number)
        shift += len(number) - (end - start)
    slips = [
        Slip(
            relation=slip.relation.name,
            members=[Member(**spans[at]._asdict()) for at in slip.relation.members],  # type: ignore[typeddict-item]
        )
        for slip in survey.slips
    ]
    return Document(
        id=name,
        domain=domain,
        passage="".join(pieces) + page.text[position:],
        decimal_mark=page.notation.mark,
        figures=len(survey.related),
        errors=errors_of(right, planted, spans, lambda index: page.amounts[index].span.number),
        slips=slips,
    )
